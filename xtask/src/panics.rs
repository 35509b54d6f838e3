//! Turns each panic into a bare trap. Every check stays; what goes is the code that words its message, which
//! compresses badly. Stable Rust has no flag for this.

use walrus::ir::{Instr, InstrSeq, Unreachable, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionId, Module};

pub fn strip(module: &mut Module) {
    let panics = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    let mut trapper = Trapper { panics: panics.map(|function| function.id()).collect() };
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut trapper, function, function.entry_block());
    }
}

/// By their mangled names: the standard library's functions that never return, and the quoting that `{:?}` does, which
/// only their messages use.
fn is_panic(name: &str) -> bool {
    let is_standard =
        ["4core", "5alloc"].iter().any(|library| name.contains(library)) && !name.contains("knights_tour");
    let endings =
        ["_failed", "_fail", "capacity_overflow", "handle_alloc_error", "raw_vec12handle_error", "escape_debug_ext"];
    is_standard && (name.contains("4core9panicking") || endings.iter().any(|ending| name.ends_with(ending)))
}

struct Trapper {
    panics: Vec<FunctionId>,
}

impl VisitorMut for Trapper {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        for (instruction, _) in &mut sequence.instrs {
            if matches!(instruction, Instr::Call(call) if self.panics.contains(&call.func)) {
                *instruction = Unreachable {}.into();
            }
        }
    }
}
