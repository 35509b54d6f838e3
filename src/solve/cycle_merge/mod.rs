//! A complete solver for any board: cover it with loops, merge them, and branch only where they will not merge.

mod choices;
mod cover;
mod loops;
mod narration;
mod network;

use std::sync::Arc;

use choices::{Choice, Choices, Conflict};
use cover::{Cover, Repair};
use fastrand::Rng;
use loops::Loops;
use narration::Event;
use network::Network;

use super::auto::Refuted;
use super::depth_first::DFS;
use super::outcome::Stats;
use super::registry::Method;
use super::search::Search;
use super::solver::{Edge, Ending, Picture, Solver, Step};
use crate::error::limit_squares;
use crate::feasibility::refutation;
use crate::problem::Goal;
use crate::reason::Reason;
use crate::tour::Route;

pub(super) const MAX_SQUARES: u64 = 100_000;
/// One step repairs the cover until it has searched about this many vertices.
const REPAIR_QUOTA: usize = 20_000;
/// Failures before a restart, times the Luby sequence.
const RESTART_UNIT: u64 = 16;

pub(super) static CYCLE_MERGE: Method = Method {
    id: "cycle-merge",
    label: "Cycle merging",
    summary: "Covers the board with loops and merges them. Takes holes, wraps and boxes, and proves when there is no tour.",
    complexity: "about O(n^1.5), exponential at worst",
    complete: true,
    needs_start: false,
    admit: |problem| limit_squares("cycle-merge", problem.board.area(), MAX_SQUARES),
    begin,
};

fn begin(search: &Search) -> Box<dyn Solver> {
    let problem = &search.problem;
    if let Some(reason) = refutation(problem) {
        return Refuted::boxed(&problem.board, reason);
    }
    // A lone square has no move to make a loop of.
    if problem.board.open_squares() == 1 {
        return (DFS.begin)(&Search { problem: problem.or_first_square(), ..search.clone() });
    }
    let goal = Arc::new(Goal::new(problem, search.move_order));
    let network = Arc::new(Network::new(&goal));
    Box::new(Merger {
        choices: Choices::new(network.clone()),
        cover: Cover::new(network.clone()),
        loops: Loops::default(),
        goal,
        network,
        guesses: Vec::new(),
        random: Rng::with_seed(search.seed),
        luby: (1, 1),
        failures: 0,
        stats: Stats::default(),
        last: None,
        ending: None,
    })
}

#[derive(Clone)]
struct Merger {
    goal: Arc<Goal>,
    network: Arc<Network>,
    choices: Choices,
    cover: Cover,
    loops: Loops,
    /// Edges taken on trial, each with the trail's length before it.
    guesses: Vec<(u32, usize)>,
    random: Rng,
    luby: (u64, u64),
    /// Since the last restart.
    failures: u64,
    stats: Stats,
    last: Option<Event>,
    ending: Option<Ending>,
}

impl Merger {
    fn next_event(&mut self) -> Result<Event, Conflict> {
        match self.last {
            None => {
                self.network.given.iter().try_for_each(|&edge| self.choices.take(edge))?;
                self.propagate()?;
                Ok(Event::Force(self.choices.total_in))
            }
            Some(Event::Backtrack(_)) if self.failures >= RESTART_UNIT * self.luby.1 && !self.guesses.is_empty() => {
                Ok(self.restart())
            }
            Some(Event::Guess(_) | Event::Backtrack(_)) => {
                let before = self.choices.total_in;
                self.propagate()?;
                if self.choices.total_in > before {
                    Ok(Event::Force(self.choices.total_in - before))
                } else {
                    self.repair()
                }
            }
            Some(Event::Force(_) | Event::Repair | Event::Restart) => self.repair(),
            Some(Event::Loops | Event::Merge(_)) => {
                if let Some(vertex) = self.loops.merge(&self.network, &self.choices, &mut self.cover) {
                    return Ok(Event::Merge(vertex));
                }
                let edge = self.loops.way_out(&self.network, &self.choices, &mut self.random).map_err(Conflict)?;
                self.guess(edge)
            }
        }
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        self.choices.propagate()?;
        self.cover.follow(&self.choices);
        Ok(())
    }

    fn repair(&mut self) -> Result<Event, Conflict> {
        if self.stats.placements == 0 {
            self.cover.draft(&self.choices);
            self.stats.placements = self.goal.length as u64;
        }
        let mut searched = 0;
        while searched < REPAIR_QUOTA {
            match self.cover.repair(&self.choices, &mut self.random) {
                Repair::Progress(cost) => searched += cost,
                Repair::Impossible(vertex) => return Err(Conflict(vertex)),
                Repair::Unsure(vertex) => {
                    let open = self.network.links(vertex).iter().filter(|link| self.choices.is_open(link.edge));
                    let tightest = open.min_by_key(|link| self.choices.options(link.to)).ok_or(Conflict(vertex))?;
                    return self.guess(tightest.edge);
                }
                Repair::Done => {
                    self.loops = Loops::new(&self.network, &self.cover);
                    return Ok(Event::Loops);
                }
            }
        }
        Ok(Event::Repair)
    }

    fn guess(&mut self, edge: u32) -> Result<Event, Conflict> {
        self.guesses.push((edge, self.choices.trail.len()));
        self.stats.placements += 1;
        self.choices.take(edge)?;
        Ok(Event::Guess(edge))
    }

    fn undo_to(&mut self, length: usize) {
        self.choices.undo_to(length);
        self.cover.synced = self.cover.synced.min(length);
    }

    /// Rules out the latest guess. With none to rule out, the conflict is a proof.
    fn backtrack(&mut self, Conflict(vertex): Conflict) -> Event {
        let Some((edge, length)) = self.guesses.pop() else {
            let squares: Vec<_> = self.square(vertex).into_iter().collect();
            let message = narration::proof(
                squares.first().map(|&square| self.goal.graph.board.name(square)),
                self.stats.backtracks,
            );
            self.ending = Some(Ending::Impossible(Reason::new("exhausted", message, squares)));
            return Event::Backtrack(None);
        };
        self.undo_to(length);
        self.choices.reject(edge);
        self.failures += 1;
        self.stats.backtracks += 1;
        Event::Backtrack(Some(edge))
    }

    /// Drops every guess, but keeps the cover and what was proved without guessing.
    fn restart(&mut self) -> Event {
        self.undo_to(self.guesses[0].1);
        self.guesses.clear();
        self.failures = 0;
        let (round, length) = self.luby;
        self.luby = if round & round.wrapping_neg() == length { (round + 1, 1) } else { (round, 2 * length) };
        Event::Restart
    }

    /// Reads the one loop off in the direction and from the square that the goal asks for.
    fn tour(&self) -> Vec<u32> {
        let (goal, network) = (&self.goal, &self.network);
        // Past the real vertices come the dummies, the start's first.
        let anchor = if goal.closed { 0 } else { network.cells.len() as u32 };
        let onward = self.cover.links(anchor).iter().find(|link| network.is_real(link.to)).map_or(0, |link| link.to);
        let real = self.cover.walk(anchor, onward).filter(|&vertex| network.is_real(vertex));
        let mut cells: Vec<u32> = real.map(|vertex| network.cells[vertex as usize]).collect();
        let suits =
            |cells: &[u32]| cells.starts_with(&goal.prefix) && goal.end.is_none_or(|end| cells.ends_with(&[end]));
        for _ in 0..2 {
            let place = |cell: &u32| cells.iter().position(|other| other == cell);
            let first = goal.prefix.first().and_then(place).or(goal.end.as_ref().and_then(place).map(|end| end + 1));
            cells.rotate_left(first.unwrap_or(0));
            if suits(&cells) {
                break;
            }
            cells.reverse();
        }
        cells
    }

    fn square(&self, vertex: u32) -> Option<crate::board::Square> {
        self.network.cells.get(vertex as usize).map(|&cell| self.goal.graph.square(cell))
    }
}

impl Solver for Merger {
    fn method(&self) -> &'static str {
        CYCLE_MERGE.id
    }

    fn tick(&mut self) {
        let event = self.next_event().unwrap_or_else(|conflict| self.backtrack(conflict));
        if matches!(event, Event::Loops | Event::Merge(_)) && self.loops.count == 1 {
            self.ending = Some(Ending::found(&self.goal, self.tour()));
        }
        self.last = Some(event);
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
        let edges = self.network.ends.iter().zip(0..).filter_map(|(&[a, b], edge)| {
            let fixed = self.choices.of(edge) == Choice::In;
            let ends = (fixed || self.cover.holds(edge)).then(|| Some([self.square(a)?, self.square(b)?]))??;
            Some(Edge { ends, group: self.loops.group(a), fixed })
        });
        Picture { edges: edges.collect(), ..Picture::of(Route::empty(&self.goal.graph.board)) }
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
