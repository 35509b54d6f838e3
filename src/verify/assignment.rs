//! What was asked for, and what of it an attempt lacks.

use super::attempt::Attempt;
use super::judges::Judge;
use crate::board::{Board, Naming, Square, Wrap};
use crate::error::Result;
use crate::problem::Problem;
use crate::reason::Reason;

/// What is known about the board, and what was asked of the tour. All of it is optional.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Assignment {
    /// Rows and columns.
    pub size: Option<[u32; 2]>,
    pub layers: Option<u32>,
    pub wrap: Wrap,
    pub holes: Vec<Square>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub prefix: Vec<Square>,
    /// An online judge whose rules apply as well.
    pub judge: Option<Judge>,
    /// How messages name a square, where the text shows no way of its own.
    pub(crate) naming: Naming,
}

impl Assignment {
    pub(super) fn sides(&self) -> Option<[u32; 3]> {
        self.size.map(|[rows, cols]| [rows, cols, self.layers.unwrap_or(1)])
    }

    /// The whole problem, if the size is known.
    pub(crate) fn problem(&self) -> Result<Option<Problem>> {
        let Some([rows, cols, layers]) = self.sides() else { return Ok(None) };
        let board = Board::layered(rows, cols, layers)?.with_naming(self.naming);
        let board = board.with_wrap(self.wrap).with_holes(&self.holes)?;
        let mut problem = Problem::new(board).with_closed(self.closed);
        if let Some(start) = self.start {
            problem = problem.with_start(start)?;
        }
        if let Some(end) = self.end {
            problem = problem.with_end(end)?;
        }
        problem.with_prefix(&self.prefix).map(Some)
    }

    pub(super) fn holes_on(&self, board: &Board) -> Vec<Square> {
        self.holes.iter().copied().filter(|&hole| board.contains(hole)).collect()
    }

    /// The board with the assignment's holes in place of its own.
    pub(super) fn holed(&self, board: &Board) -> Board {
        let holes = self.holes_on(board);
        board.clone().with_holes(&holes).unwrap_or_else(|_| board.clone())
    }

    /// The board's holes that are not the assignment's.
    pub(super) fn extra_holes(&self, board: &Board) -> Vec<Square> {
        let asked = self.holed(board);
        board.holes().filter(|&hole| !asked.is_hole(hole)).collect()
    }

    pub(super) fn unmet_size(&self, sides: [u32; 3]) -> Option<Reason> {
        let asked = self.sides().filter(|&asked| asked != sides)?;
        let name = |[rows, cols, layers]: [u32; 3]| {
            Board::layered(rows, cols, layers).map_or(String::new(), |board| board.to_string())
        };
        Some(Reason::new(
            "size",
            format!("The board is {}, but {} was asked for.", name(sides), name(asked)),
            Vec::new(),
        ))
    }

    /// Of an attempt that is legal as far as it goes.
    pub(super) fn unmet(&self, attempt: &Attempt) -> Vec<Reason> {
        let board = &attempt.board;
        let mut unmet = Vec::new();
        unmet.extend(self.unmet_size(attempt.sides()));
        let extra = self.extra_holes(board);
        if unmet.is_empty() && !extra.is_empty() && (self.size.is_some() || !self.holes.is_empty()) {
            unmet.push(Reason::new("holes", "The text leaves out squares that are not holes.", extra));
        }
        let Some((first, last)) = attempt.ends() else { return unmet };
        let is_whole = attempt.is_full();
        for (kind, asked, actual) in [("start", self.start, first), ("end", self.end.filter(|_| is_whole), last)] {
            if let Some(asked) = asked.filter(|asked| asked.axes() != actual.axes()) {
                let message =
                    format!("The tour {kind}s on {}, but {} was asked for.", board.name(actual), board.name(asked));
                unmet.push(Reason::new(kind, message, vec![actual, asked]));
            }
        }
        let mut steps = attempt.visits.iter().map(|visit| visit.square).zip(&self.prefix);
        if let Some((actual, &asked)) = steps.find(|(actual, asked)| actual.axes() != asked.axes()) {
            let message =
                format!("The tour goes to {} where the given moves go to {}.", board.name(actual), board.name(asked));
            unmet.push(Reason::new("prefix", message, vec![actual, asked]));
        }
        if self.closed && is_whole && !board.closes(first, last) {
            let (from, to) = (board.name(last), board.name(first));
            let message = format!("A closed tour was asked for, but {from} is no knight move from {to}.");
            unmet.push(Reason::new("closed", message, vec![last, first]));
        }
        if let Some(judge) = self.judge {
            unmet.append(&mut judge.unmet(attempt));
        }
        unmet
    }
}
