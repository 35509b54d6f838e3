//! Turns each panic into a bare trap. Every check stays; what goes is the code that words its message and the record
//! of its place in the source, which compress badly. Stable Rust has no flag for this.

use walrus::ir::{Instr, InstrSeq, Unreachable, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, FunctionId, Module};

/// A `Location` is a pointer to a file's name, its length, a line and a column.
const LOCATION_BYTES: usize = 16;

pub fn strip(module: &mut Module) {
    let panics = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    let mut trapper = Trapper { panics: panics.map(|function| function.id()).collect(), last_arguments: Vec::new() };
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut trapper, function, function.entry_block());
    }
    let constants = module.data.iter().find(|data| data.name.as_deref() == Some(".rodata")).map(|data| data.id());
    let constants = module.data.get_mut(constants.expect("the module has constants"));
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = constants.kind else { return };
    let is_location = |&at: &usize| file_name(&constants.value, at, base).is_some_and(|name| name.ends_with(b".rs"));
    let addresses = trapper.last_arguments.iter().filter_map(|address| usize::try_from(address - base).ok());
    for at in addresses.filter(is_location).collect::<Vec<_>>() {
        constants.value[at..at + LOCATION_BYTES].fill(0);
    }
}

/// The standard library's functions that never return, by their mangled names.
fn is_panic(name: &str) -> bool {
    let is_standard =
        ["4core", "5alloc"].iter().any(|library| name.contains(library)) && !name.contains("knights_tour");
    let endings = ["_failed", "_fail", "capacity_overflow", "handle_alloc_error", "raw_vec12handle_error"];
    is_standard && (name.contains("4core9panicking") || endings.iter().any(|ending| name.ends_with(ending)))
}

fn file_name(constants: &[u8], location: usize, base: i32) -> Option<&[u8]> {
    let word = |at: usize| Some(i32::from_le_bytes(*constants.get(at..)?.first_chunk()?));
    let start = usize::try_from(word(location)?.checked_sub(base)?).ok()?;
    constants.get(start..start + usize::try_from(word(location + 4)?).ok()?)
}

struct Trapper {
    panics: Vec<FunctionId>,
    /// The constants that were passed last, as a location is.
    last_arguments: Vec<i32>,
}

impl VisitorMut for Trapper {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let mut constant = None;
        for (instruction, _) in &mut sequence.instrs {
            if matches!(instruction, Instr::Call(call) if self.panics.contains(&call.func)) {
                self.last_arguments.extend(constant);
                *instruction = Unreachable {}.into();
            }
            constant = match instruction {
                Instr::Const(walrus::ir::Const { value: Value::I32(value) }) => Some(*value),
                _ => None,
            };
        }
    }
}
