#!/usr/bin/env bash
# Packs the built package as target/quadrille-VERSION.tgz, with its manual and the licences.
set -euo pipefail
cd "$(dirname "$0")/../.."

folder="$(mktemp -d)"
trap 'rm -r "$folder"' EXIT
cp -R web/package/{package.json,dist,wasm} LICENSE-* "$folder"
# The pages that it links to are not in the package.
sed -E 's|\[([^]]+)\]\(([a-z-]+\.md)[^)]*\)|\1 (`docs/\2`)|g' docs/javascript.md >"$folder/README.md"
mkdir -p target
echo "target/$(npm pack "$folder" --pack-destination "$PWD/target" --loglevel error)"
