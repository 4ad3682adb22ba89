//! Does what the `wasm-bindgen` command does. That must have the very version of the library, and
//! this way the workspace's lock file sees to it. It also packs the module with xz, which makes it a
//! quarter smaller than a host's gzip would.

use std::error::Error;
use std::fs::File;
use std::path::Path;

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
    pack(&Path::new(folder).join("quadrille_bg.wasm"))
}

fn pack(module: &Path) -> Result<(), Box<dyn Error>> {
    let mut options = XzOptions::with_preset(6);
    // The one checksum that every decoder has.
    options.set_check_sum_type(CheckType::Crc32);
    let mut packed = XzWriter::new(File::create(module.with_added_extension("xz"))?, options)?;
    std::io::copy(&mut File::open(module)?, &mut packed)?;
    packed.finish()?;
    Ok(())
}
