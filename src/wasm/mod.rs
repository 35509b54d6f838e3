//! The boundary with JavaScript. `www/engine` is its only caller, and shapes the public API from it.
//!
//! Small records cross through serde, bulk data as typed arrays. Long work takes a time in milliseconds and returns
//! when that is spent.

mod counting;
mod drawing;
mod forecast;
mod options;
mod puzzles;
mod records;
mod review;
mod solving;
mod text;
mod tour;
mod trace;
mod values;
mod verify;

#[cfg(feature = "talc")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "console_error_panic_hook")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
