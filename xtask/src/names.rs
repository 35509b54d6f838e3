//! Gives the module's imports and exports short names. Each is spelt three times in the script, and an import
//! ends in a hash that does not compress.

use std::cmp::Reverse;
use std::mem;

use walrus::{ExportItem, Module};

/// A name of so many letters is left as it is.
const SHORT: usize = 5;

/// Renames the module's functions, and returns the JavaScript glue with the same names.
pub fn shorten(module: &mut Module, glue: &str) -> String {
    let mut renamed = Vec::new();
    for (index, import) in module.imports.iter_mut().enumerate() {
        let long = mem::replace(&mut import.name, format!("${index}"));
        renamed.push((format!("{long}:"), format!("{}:", import.name)));
    }
    let functions = module.exports.iter_mut().filter(|export| matches!(export.item, ExportItem::Function(_)));
    for (index, export) in functions.filter(|export| export.name.len() > SHORT).enumerate() {
        let long = mem::replace(&mut export.name, format!("${index}"));
        renamed.push((format!("wasm.{long}"), format!("wasm.{}", export.name)));
    }
    // One name may begin with another.
    renamed.sort_by_key(|(long, _)| Reverse(long.len()));
    renamed.iter().fold(glue.to_owned(), |glue, (long, short)| glue.replace(long, short))
}
