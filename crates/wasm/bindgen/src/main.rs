//! Does what the `wasm-bindgen` command does. That must have the very version of the library, and
//! this way the workspace's lock file sees to it. It also packs the module in two ways.

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: quadrille-bindgen MODULE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("quadrille")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let folder = Path::new(folder);
    let module = fs::read(folder.join("quadrille_bg.wasm"))?;
    pack_for_site(&module, &folder.join("quadrille_bg.wasm.xz"))?;
    pack_for_package(&module, &folder.join("packed.js"))
}

/// xz makes it a quarter smaller than a host's gzip would.
fn pack_for_site(module: &[u8], path: &Path) -> Result<(), Box<dyn Error>> {
    let mut options = XzOptions::with_preset(6);
    // The one checksum that every decoder has.
    options.set_check_sum_type(CheckType::Crc32);
    let mut packed = XzWriter::new(File::create(path)?, options)?;
    packed.write_all(module)?;
    packed.finish()?;
    Ok(())
}

/// As a string in a script, it reaches Node and every bundler with no setting of theirs.
fn pack_for_package(module: &[u8], path: &Path) -> Result<(), Box<dyn Error>> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(module)?;
    fs::write(path, format!("export default \"{}\";\n", STANDARD.encode(packed.finish()?)))?;
    Ok(fs::write(
        path.with_extension("d.ts"),
        "declare const base64: string;\nexport default base64;\n",
    )?)
}
