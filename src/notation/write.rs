//! Writes a tour out. Every text format reads back as the same tour.

use std::fmt::Write;
use std::str::FromStr;

use crate::board::{Naming, Square};
use crate::error::{Error, Result, choose, limit_squares};
use crate::tour::{MAX_LISTED, Route, Tour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Grid,
    Json,
    Csv,
    Algebraic,
    Svg,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        use Format::*;
        choose("format", name, &[("grid", Grid), ("json", Json), ("csv", Csv), ("algebraic", Algebraic), ("svg", Svg)])
    }
}

impl Tour {
    /// `numbering` is the start's number, 0 or 1. Holes are written `X`, or `null` in JSON; layers are blocks.
    pub fn format(&self, format: Format, numbering: u8) -> Result<String> {
        self.route.format(format, numbering)
    }
}

impl Route {
    /// An unvisited square is written -1.
    pub fn format(&self, format: Format, numbering: u8) -> Result<String> {
        limit_squares("format()", self.board.area(), MAX_LISTED)?;
        if numbering > 1 {
            return Err(Error::invalid("numbering", &numbering, "0 or 1"));
        }
        let (first, is_layered) = (u64::from(numbering), self.board.layers() > 1);
        let width = (self.board.open_squares() - 1 + first).to_string().len();
        Ok(match format {
            Format::Grid => self.table(first, width, "X", [" ", "\n", "\n\n"]) + "\n",
            Format::Csv => self.table(first, 0, "X", [",", "\n", "\n\n"]) + "\n",
            Format::Json if is_layered => {
                format!("[[[{}]]]\n", self.table(first, 0, "null", [",", "],\n  [", "]],\n [["]))
            }
            Format::Json => format!("[[{}]]\n", self.table(first, 0, "null", [",", "],\n [", ""])),
            Format::Algebraic => self.algebraic(),
            Format::Svg => self.svg(first),
        })
    }

    /// `between` goes between cells, rows and layers.
    fn table(&self, first: u64, width: usize, hole: &str, between: [&str; 3]) -> String {
        let mut text = String::new();
        for index in 0..self.board.area() {
            let square = self.board.square(index);
            text += if index == 0 {
                ""
            } else {
                between[usize::from(square.col == 0) * (1 + usize::from(square.row == 0))]
            };
            let _ = match self.order.step_at(square) {
                Some(step) => write!(text, "{:>width$}", step + first),
                None => write!(text, "{:>width$}", if self.board.is_hole(square) { hole } else { "-1" }),
            };
        }
        text
    }

    fn algebraic(&self) -> String {
        let board = self.board.clone().with_naming(Naming::Algebraic);
        let names = |squares: &mut dyn Iterator<Item = Square>| {
            squares.map(|square| board.name(square).to_string()).collect::<Vec<_>>().join(" ")
        };
        let (moves, holes) = (names(&mut self.squares()), names(&mut self.board.holes()));
        if holes.is_empty() { moves + "\n" } else { format!("{moves}\nholes: {holes}\n") }
    }

    /// Ten units a square; layers side by side. A move across a joined edge is left as a gap in the line.
    fn svg(&self, first: u64) -> String {
        let board = &self.board;
        let centre =
            |square: Square| (10 * (square.axes()[2] * (board.cols() + 1) + square.col) + 5, 10 * square.row + 5);
        let (width, height) = (10 * (board.layers() * (board.cols() + 1) - 1), 10 * board.rows());
        let (mut shades, mut line, mut numbers) = ([String::new(), String::new()], String::new(), String::new());
        for square in board.squares() {
            let (x, y) = centre(square);
            let _ = write!(shades[square.axes().iter().sum::<u32>() as usize % 2], "M{} {}h10v10h-10z", x - 5, y - 5);
        }
        let mut previous: Option<Square> = None;
        for (square, number) in self.squares().zip(first..) {
            let (x, y) = centre(square);
            let is_straight =
                previous.replace(square).is_some_and(|from| board.jump(from, square) == Some(from.offset_to(square)));
            let _ = write!(line, "{}{x} {y}", if is_straight { 'L' } else { 'M' });
            let _ = write!(numbers, r#"<text x="{x}" y="{y}" dy=".35em">{number}</text>"#);
        }
        let (size, [light, dark]) = (if board.open_squares() < 1000 { "3.6" } else { "2.4" }, shades);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img">
<title>A knight's tour of the {board} board</title>
<path fill="#f6f3ec" d="{light}"/>
<path fill="#e4ded0" d="{dark}"/>
<path fill="none" stroke="#1f7a8c" stroke-width=".5" stroke-linejoin="round" d="{line}"/>
<g font-family="sans-serif" font-size="{size}" text-anchor="middle" fill="#1d232b" stroke="#f6f3ec" stroke-width="1.2" stroke-linejoin="round" paint-order="stroke">{numbers}</g>
</svg>
"##
        )
    }
}
