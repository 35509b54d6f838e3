//! Backtracking on at most 64 cells under a [`Guide`] that keeps its own state. Methods that remember or reason as
//! they go are built on this, which keeps their hooks out of the textbook engine's hot loop.

use std::sync::Arc;

use super::outcome::Stats;
use super::registry::Method;
use super::search::Search;
use super::solver::{Candidate, Ending, Picture, Solver, Step};
use crate::problem::Goal;
use crate::tour::Route;

pub(super) trait Guide: Clone + 'static {
    const METHOD: &'static Method;

    /// Drops or reorders the moves from the end of the trail. The last is tried first.
    fn arrange(&mut self, _trail: &Trail, _moves: &mut Vec<u32>) {}
    /// Why the trail, just extended, is not worth following.
    fn objection(&self, trail: &Trail) -> Option<&'static str>;
    /// Notes that the trail led nowhere. It may end the search.
    fn dead_end(&mut self, _trail: &Trail) -> Option<Ending> {
        None
    }
    fn exhausted(&self, goal: &Goal) -> Ending;
    fn variables(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }
}

#[derive(Clone)]
pub(super) struct Trail {
    pub cells: Vec<u32>,
    pub unvisited: u64,
    pub attacks: Arc<[u64; 64]>,
}

impl Trail {
    pub fn exits(&self, cell: u32) -> u32 {
        (self.attacks[cell as usize] & self.unvisited).count_ones()
    }

    fn push(&mut self, cell: u32) {
        self.cells.push(cell);
        self.unvisited ^= 1 << cell;
    }

    fn pop(&mut self) -> u32 {
        let cell = self.cells.pop().expect("the trail is not empty");
        self.unvisited ^= 1 << cell;
        cell
    }
}

pub(super) fn begin<G: Guide>(search: &Search, guide: G) -> Box<dyn Solver> {
    let goal = Goal::new(&search.problem, search.move_order);
    let unvisited = goal.graph.cells().map(|cell| 1 << cell).sum();
    let mut guided = Guided {
        trail: Trail { cells: Vec::new(), unvisited, attacks: Arc::new(goal.graph.attacks()) },
        untried: vec![Vec::new(); goal.length + 1],
        goal: Arc::new(goal),
        guide,
        stats: Stats::default(),
        last: ("place", 0, ""),
        ending: None,
    };
    guided.list_moves();
    Box::new(guided)
}

#[derive(Clone)]
struct Guided<G> {
    goal: Arc<Goal>,
    guide: G,
    trail: Trail,
    /// The moves left at each depth.
    untried: Vec<Vec<u32>>,
    stats: Stats,
    /// The last step's kind, its cell, and the objection if it was pruned.
    last: (&'static str, u32, &'static str),
    ending: Option<Ending>,
}

impl<G: Guide> Guided<G> {
    fn list_moves(&mut self) {
        let (graph, trail) = (&self.goal.graph, &self.trail);
        let moves = &mut self.untried[trail.cells.len()];
        match (self.goal.prefix.get(trail.cells.len()), trail.cells.last()) {
            (Some(&given), _) => return moves.push(given),
            (None, None) => moves.extend(graph.cells()),
            (None, Some(&from)) => {
                moves.extend(graph.neighbours(from).iter().rev().filter(|&&to| trail.unvisited >> to & 1 == 1));
            }
        }
        self.guide.arrange(trail, moves);
    }

    fn try_move(&mut self, cell: u32) {
        self.trail.push(cell);
        if let Some(objection) = self.guide.objection(&self.trail) {
            self.last = ("prune", self.trail.pop(), objection);
            return;
        }
        self.last = ("place", cell, "");
        self.stats.placements += 1;
        if self.trail.unvisited == 0 && self.goal.accepts(self.trail.cells[0], cell) {
            self.ending = Some(Ending::found(&self.goal, self.trail.cells.clone()));
        }
        self.list_moves();
    }
}

impl<G: Guide> Solver for Guided<G> {
    fn method(&self) -> &'static str {
        G::METHOD.id
    }

    fn tick(&mut self) {
        if let Some(cell) = self.untried[self.trail.cells.len()].pop() {
            self.try_move(cell);
        } else {
            self.ending = self.guide.dead_end(&self.trail);
            self.last = ("backtrack", self.trail.pop(), "");
            self.stats.backtracks += 1;
        }
        let depth = self.trail.cells.len();
        if self.ending.is_none() && depth <= self.goal.prefix.len() && self.untried[depth].is_empty() {
            self.ending = Some(self.guide.exhausted(&self.goal));
        }
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn depth(&self) -> u64 {
        self.trail.cells.len() as u64
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn step(&self) -> Step {
        let ((kind, cell, objection), graph) = (self.last, &self.goal.graph);
        let square = graph.name(cell);
        let explanation = match (kind, &self.ending) {
            (_, Some(Ending::Found(_))) => format!("The knight moves to {square}. Every square is visited: a tour."),
            ("place", _) if self.depth() == 1 => format!("The knight starts on {square}."),
            ("place", _) => format!("The knight moves to {square}."),
            ("prune", _) => format!("{square} is skipped: {objection}."),
            _ => format!("{square} led nowhere, so it is undone."),
        };
        let candidate = |&cell| Candidate { square: graph.square(cell), degree: self.trail.exits(cell) };
        let candidates = self.untried[self.trail.cells.len()].iter().rev().map(candidate).collect();
        Step { candidates, ..Step::new(kind, Some(graph.square(cell)), self.depth(), explanation) }
    }

    fn picture(&self) -> Picture {
        Picture::of(Route::of_cells(&self.goal.graph.board, self.trail.cells.clone()))
    }

    fn variables(&self) -> Vec<(&'static str, u64)> {
        self.guide.variables()
    }

    fn heap_bytes(&self) -> usize {
        self.untried.len() * 64
    }

    fn pace(&self) -> u64 {
        1 << 11
    }
}
