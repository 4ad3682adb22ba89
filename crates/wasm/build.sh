#!/usr/bin/env bash
# Builds the WebAssembly, its JavaScript and its types into web/package/wasm.
set -euo pipefail
cd "$(dirname "$0")/../.."

crates/wasm/cargo.sh build --profile web -p quadrille-wasm
cargo run --locked --quiet -p quadrille-bindgen --features build -- \
  "${CARGO_TARGET_DIR:-target}/wasm/wasm32-unknown-unknown/web/quadrille_wasm.wasm" web/package/wasm
