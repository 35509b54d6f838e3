//! The two build steps that have Rust libraries. Calling wasm-bindgen as one lets `Cargo.lock` keep it at the version
//! the crate was built with, and leaves nothing for users to install.

mod panics;

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [step, wasm, folder] if step == "bind" => bind(wasm, folder),
        [step, from, to] if step == "compress" => compress(from, to),
        _ => Err("usage: xtask bind WASM_FILE FOLDER | xtask compress FILE XZ_FILE".into()),
    }
}

fn bind(wasm: &str, folder: &str) -> Result<(), Box<dyn Error>> {
    let mut module = walrus::Module::from_file(wasm)?;
    if std::env::var_os("QUICK").is_none() {
        panics::strip(&mut module);
    }
    let mut bindgen = Bindgen::new();
    bindgen.input_bytes("knights_tour", module.emit_wasm()).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}

fn compress(from: &str, to: &str) -> Result<(), Box<dyn Error>> {
    let mut options = XzOptions::with_preset(9);
    options.check_type = CheckType::Crc32;
    // The decoder allocates the whole dictionary, and wasm has no alignment for position bits to exploit.
    (options.lzma_options.dict_size, options.lzma_options.pb, options.lzma_options.nice_len) = (1 << 19, 0, 273);
    let mut writer = XzWriter::new(File::create(to)?, options)?;
    writer.write_all(&fs::read(from)?)?;
    writer.finish()?;
    Ok(())
}
