//! Text to boards and paths, and back. Nothing here knows what makes a tour valid: reading only proposes ways to
//! understand a text, and `verify` lets the knight's moves choose among them.
//!
//! Reading overlooks letter case, quotes, borders, colour codes, any line ending, `.0` after a number and comment marks
//! before lines. Titles, labels and totals are dropped only in proposals that compete with the text as it stands.

mod algebraic;
mod claim;
mod drawing;
mod grid;
mod groups;
mod list;
mod margins;
mod offsets;
mod rows;
mod squares;
mod tokens;
mod write;

pub(crate) use grid::Grid;
pub(crate) use list::List;
pub(crate) use rows::Cell;
pub use write::Format;
#[cfg(target_arch = "wasm32")]
pub(crate) use {drawing::read_drawing, offsets::read_offsets, squares::read_squares};

use crate::error::{Error, Result};
use tokens::{Kind, Token};

const MAX_BYTES: usize = 16 << 20;
const MAX_NESTING: usize = 32;

/// One way to understand one board's text.
pub(crate) enum Reading {
    Grid(Grid),
    List(List),
    /// Goes against the text's layout, so it counts only if most of its jumps are legal.
    Guess(Box<Reading>),
}

/// One way to divide a text into boards, with the possible readings of each.
pub(crate) type Proposal = Vec<Vec<Reading>>;

pub(crate) struct Text {
    tokens: Vec<Token>,
    /// Whether it says only that there is no tour.
    pub claims_no_tour: bool,
}

impl Text {
    pub fn new(text: &str) -> Result<Self> {
        limit_text(text.len())?;
        Self::of_any_length(text)
    }

    pub fn of_any_length(text: &str) -> Result<Self> {
        if text.contains('\0') {
            return Err(Error::new(
                "tour",
                "The text holds NUL characters, as UTF-16 and binary files do. Save it as UTF-8.",
            ));
        }
        let tokens = tokens::tokenise(text);
        let mut depth = 0_usize;
        for token in &tokens {
            depth =
                (depth + usize::from(token.kind == Kind::Open)).saturating_sub(usize::from(token.kind == Kind::Close));
            if depth > MAX_NESTING {
                return Err(Error::new("tour", format!("The brackets nest deeper than the limit of {MAX_NESTING}.")));
            }
        }
        if tokens.iter().any(|token| token.kind == Kind::Elision) {
            let message = "The text has \"...\" in place of some numbers. Print the whole board, and paste that.";
            return Err(Error::new("tour", message));
        }
        Ok(Self { claims_no_tour: claim::says_no_tour(text), tokens })
    }

    /// Offers proposals, the plainest first, until `accept` is satisfied. `size` is the board expected, if any.
    pub fn propose(&self, size: Option<[u32; 3]>, accept: &mut dyn FnMut(Proposal) -> bool) {
        let lists_first = self.looks_like_list();
        let _ = (lists_first && list::propose(&self.tokens, accept))
            || grid::propose(&self.tokens, size, accept)
            || (!lists_first && list::propose(&self.tokens, accept));
    }

    /// Thousands of pairs or triples. Trying grids first would only cost time.
    fn looks_like_list(&self) -> bool {
        let groups = self.tokens.iter().filter(|token| matches!(token.kind, Kind::Open | Kind::Newline)).count();
        let numbers = self.tokens.iter().filter(|token| matches!(token.kind, Kind::Number(_))).count();
        groups > 1_000 && numbers <= 3 * groups
    }

    pub fn has_prose(&self) -> bool {
        self.tokens.iter().any(|token| token.kind == Kind::Word)
    }
}

pub(crate) fn limit_text(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES { Err(Error::new("tour", "The text is longer than the limit of 16 MB.")) } else { Ok(()) }
}
