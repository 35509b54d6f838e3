//! Makes the JavaScript glue. Calling wasm-bindgen as a library lets `Cargo.lock` keep it at the version
//! the crate was built with, and leaves nothing for users to install.

mod constants;
mod names;
mod panics;

use std::error::Error;
use std::fs;

use constants::Constants;
use wasm_bindgen_cli_support::Bindgen;

/// The glue's own loader can also fetch and stream, which the script never does.
const LOADER: &str = "
export async function instantiate(module) {
    __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
}
";
const LOADER_TYPE: &str = "\nexport function instantiate(module: WebAssembly.Module): Promise<void>;\n";

fn main() -> Result<(), Box<dyn Error>> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [wasm, folder] => bind(wasm, folder),
        _ => Err("usage: xtask WASM_FILE FOLDER".into()),
    }
}

fn bind(wasm: &str, folder: &str) -> Result<(), Box<dyn Error>> {
    let mut module = walrus::Module::from_file(wasm)?;
    let mut constants = Constants::of(&module);
    if std::env::var_os("QUICK").is_none() {
        let before = constants.used_by(&module);
        panics::strip(&mut module);
        walrus::passes::gc::run(&mut module);
        constants.blank_locations();
        let after = constants.used_by(&module);
        constants.blank(before.difference(&after));
    }
    constants.write(&mut module);
    let mut bindgen = Bindgen::new();
    bindgen.input_bytes("knights_tour", module.emit_wasm()).web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    let glue = output.js().to_owned();
    let glue = names::shorten(output.wasm_mut(), &glue);
    output.emit(folder)?;
    let types = format!("{folder}/knights_tour.d.ts");
    fs::write(&types, fs::read_to_string(&types)? + LOADER_TYPE)?;
    Ok(fs::write(format!("{folder}/knights_tour.js"), glue + LOADER)?)
}
