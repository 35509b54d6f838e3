//! Compresses the solver's wasm for the script, by arithmetic coding of each bit under a model that knows wasm.
//! It exists because the best library that fits in the script, LZMA, leaves the script a tenth over its size limit.
//!
//! It is a small wasm module itself: the build calls it to pack, and the page to unpack.

#![cfg(target_arch = "wasm32")]
#![no_std]

mod coder;
mod contexts;
mod model;

use coder::Coder;
use model::Model;

static mut STATE: (Model, Coder) = (Model::EMPTY, Coder::EMPTY);

#[allow(static_mut_refs, reason = "there is no allocator")]
fn state() -> &'static mut (Model, Coder) {
    // SAFETY: there is one thread, and each export takes this once and is not re-entered.
    unsafe { &mut STATE }
}

#[unsafe(no_mangle)]
extern "C" fn begin(is_packing: bool) {
    let (model, coder) = state();
    model.prepare();
    *coder = Coder::new(is_packing);
}

/// Packs the given byte, or unpacks one. A module's instructions come first, and its data last.
#[unsafe(no_mangle)]
extern "C" fn next(is_data: bool, given: u8) -> u8 {
    let (model, coder) = state();
    model.next_byte(is_data, given, coder)
}

#[unsafe(no_mangle)]
extern "C" fn finish_packing() {
    state().1.finish_packing();
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
