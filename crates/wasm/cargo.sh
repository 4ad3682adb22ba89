#!/usr/bin/env bash
# Runs a cargo command for WebAssembly, and first gets that target if it is missing: from rustup, or
# else with a whole toolchain from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/../.."

target=wasm32-unknown-unknown
folder="${CARGO_TARGET_DIR:-$PWD/target}"
conda="$folder/wasm-toolchain"
version=1.96.0

has_target() { [ -d "$(rustc --print target-libdir --target "$target")" ]; }

if has_target; then
  :
elif [ -d "$conda/lib/rustlib/$target" ]; then
  PATH="$conda/bin:$PATH"
elif rustup target add "$target" && has_target; then
  :
elif micromamba create -qy -p "$conda" -c conda-forge "rust=$version" "rust-std-$target=$version"; then
  PATH="$conda/bin:$PATH"
else
  echo "error: Rust has no $target target. Add it with rustup, or install micromamba." >&2
  exit 1
fi
exec cargo "$1" --locked --target "$target" --target-dir "$folder/wasm" "${@:2}"
