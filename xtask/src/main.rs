//! The two build steps that have Rust libraries. Calling wasm-bindgen as one lets `Cargo.lock` keep it at the version
//! the crate was built with, and leaves nothing for users to install.

mod names;
mod panics;

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [step, wasm, folder] if step == "bind" => bind(wasm, folder),
        [step, from, to] if step == "compress" => compress(from, to),
        _ => Err("usage: xtask bind WASM_FILE FOLDER | xtask compress FILE LZMA_FILE".into()),
    }
}

fn bind(wasm: &str, folder: &str) -> Result<(), Box<dyn Error>> {
    let mut module = walrus::Module::from_file(wasm)?;
    if std::env::var_os("QUICK").is_none() {
        panics::strip(&mut module);
    }
    let mut bindgen = Bindgen::new();
    bindgen.input_bytes("knights_tour", module.emit_wasm()).web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    let glue = output.js().to_owned();
    let glue = names::shorten(output.wasm_mut(), &glue);
    output.emit(folder)?;
    Ok(fs::write(format!("{folder}/knights_tour.js"), glue)?)
}

fn compress(from: &str, to: &str) -> Result<(), Box<dyn Error>> {
    let bytes = fs::read(from)?;
    let mut options = LzmaOptions::with_preset(9);
    options.dict_size = 1 << 20;
    options.nice_len = 273;
    // The bytes have no alignment for position bits to exploit.
    options.pb = 0;
    let mut writer = LzmaWriter::new_use_header(File::create(to)?, &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    writer.finish()?;
    Ok(())
}
