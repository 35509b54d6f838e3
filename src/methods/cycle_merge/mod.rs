//! A complete solver for any board: cover it with loops, merge them, and branch only where they will not merge.

mod choices;
mod cover;
mod loops;
mod merger;
mod narration;
mod network;

use merger::Merger;

use super::depth_first::DFS;
use crate::error::limit_squares;
use crate::feasibility::refutation;
use crate::problem::Goal;
use crate::search::{Beginning, Ending, Method, Picture, Setup, Solver, Stats, Step};
use crate::tour::Route;

pub(super) const MAX_SQUARES: u64 = 1_000_000;

pub(super) static CYCLE_MERGE: Method = Method {
    id: "cycle-merge",
    label: "Cycle merging",
    summary: "Covers the board with loops and merges them. Takes holes, wraps and boxes, and proves when there is no tour.",
    complexity: "about O(n^1.5), exponential at worst",
    complete: true,
    needs_start: false,
    supports: Goal::CONSTRAINTS,
    limit: |problem| limit_squares("cycle-merge", problem.board.area(), MAX_SQUARES),
    begin,
};

fn begin(setup: &Setup) -> Beginning {
    let problem = &setup.problem;
    if let Some(reason) = refutation(problem) {
        return Err(reason);
    }
    // A lone square has no move to make a loop of.
    if problem.board.open_squares() == 1 {
        return (DFS.begin)(&setup.or_first_square());
    }
    Ok(Box::new(Merger::new(Goal::new(problem, setup.move_order), setup.seed)))
}

impl Solver for Merger {
    fn method(&self) -> &'static str {
        CYCLE_MERGE.id
    }

    fn tick(&mut self) {
        self.take_step();
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn depth(&self) -> u64 {
        self.loops.main_size().into()
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn step(&self) -> Step {
        narration::step(self)
    }

    fn picture(&self) -> Picture {
        if let Some(Ending::Found(tour)) = &self.ending {
            return Picture::of(tour.route.clone());
        }
        Picture { edges: self.edges().collect(), ..Picture::of(Route::empty(&self.goal.graph.board)) }
    }

    fn variables(&self) -> Vec<(&'static str, u64)> {
        let (loops, guesses) = (self.loops.count as u64, self.guesses.len() as u64);
        vec![("loops", loops), ("fixed moves", self.choices.total_in.into()), ("open guesses", guesses)]
    }

    fn heap_bytes(&self) -> usize {
        self.choices.heap_bytes() + self.cover.heap_bytes() + self.loops.heap_bytes()
    }

    fn pace(&self) -> u64 {
        (20_000 / self.goal.length as u64).max(1)
    }
}
