//! What to draw. The page asks these questions and paints the answers; it knows no rule of the game.

mod drawing;
mod overlays;
mod strokes;

#[cfg(target_arch = "wasm32")]
pub(crate) use {
    drawing::{Content, Drawing, Window},
    strokes::{Stroke, Style},
};
