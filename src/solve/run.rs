use std::time::Duration;

use web_time::Instant;

use super::auto::Refuted;
use super::outcome::{Answer, Outcome};
use super::search::Search;
use super::solver::{Ending, Solver, Stride};
use crate::error::Result;
use crate::feasibility::refutation;
use crate::reason::Reason;
use crate::tour::MAX_LISTED;
use crate::words::{Thousands, counted};

pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// A solver under a budget.
pub(crate) struct Run {
    pub solver: Box<dyn Solver>,
    pub position: u64,
    max_steps: u64,
    timeout: Option<Duration>,
    /// Time spent working, not waiting to be called again.
    spent: Duration,
}

impl Run {
    /// The method as written, even where it must fail.
    pub fn as_written(search: &Search) -> Result<Self> {
        (search.method.admit)(&search.problem)?;
        let mut search = search.clone();
        if search.method.needs_start {
            search.problem = search.problem.or_first_square();
        }
        Ok(Self::new((search.method.begin)(&search), &search))
    }

    /// Feasibility first, and never without a time limit.
    pub fn checked(search: &Search) -> Result<Self> {
        let run = match Self::refuted(search)? {
            Some(run) => run,
            None => Self::as_written(search)?,
        };
        Ok(Self { timeout: run.timeout.or(Some(DEFAULT_TIMEOUT)), ..run })
    }

    /// A finished run, if the search can be ruled out without starting it.
    pub fn refuted(search: &Search) -> Result<Option<Self>> {
        (search.method.admit)(&search.problem)?;
        let assumes_start = search.method.needs_start && search.problem.prefix.is_empty();
        let problem = if assumes_start { &search.problem.or_first_square() } else { &search.problem };
        Ok(refutation(problem).map(|mut reason| {
            if assumes_start {
                reason.message +=
                    &format!(" The search would have started on {}.", problem.board.name(problem.prefix[0]));
            }
            Self::new(Refuted::boxed(&problem.board, reason), search)
        }))
    }

    fn new(solver: Box<dyn Solver>, search: &Search) -> Self {
        let max_steps = search.max_steps.unwrap_or(u64::MAX);
        Self { solver, position: 0, max_steps, timeout: search.timeout, spent: Duration::ZERO }
    }

    /// Takes up to `steps` steps, but no more than pass between two looks at the clock.
    pub fn stride(&mut self, steps: u64) -> Stride {
        if self.is_over() {
            return Stride::EMPTY;
        }
        let began = self.timeout.map(|_| Instant::now());
        let stride = self.solver.advance(steps.min(self.solver.pace()).min(self.max_steps - self.position));
        self.spent += began.map_or(Duration::ZERO, |began| began.elapsed());
        self.position += stride.steps;
        stride
    }

    pub fn is_over(&self) -> bool {
        self.solver.ending().is_some() || self.position == self.max_steps || self.is_late()
    }

    fn is_late(&self) -> bool {
        self.timeout.is_some_and(|timeout| self.spent >= timeout)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let answer = match self.solver.ending() {
            Some(Ending::Found(tour)) => Answer::Found(tour.clone()),
            Some(Ending::Impossible(reason)) => Answer::Impossible(reason.clone()),
            Some(Ending::GaveUp(reason)) => self.gave_up(reason.clone()),
            None if self.position == self.max_steps => {
                return Some(self.cut_short("max-steps", "reached its step limit"));
            }
            None if self.is_late() => {
                let limit = Thousands(self.timeout?.as_millis() as u64);
                return Some(self.cut_short("timeout", &format!("reached its time limit of {limit} ms")));
            }
            None => return None,
        };
        Some(self.report(answer))
    }

    /// The outcome if the run goes no further.
    pub fn cut_short(&self, kind: &'static str, what_happened: &str) -> Outcome {
        let steps = counted(self.position, "step");
        let message = format!("The search {what_happened} after {steps}. That proves nothing either way.");
        self.report(self.gave_up(Reason::new(kind, message, Vec::new())))
    }

    fn gave_up(&self, reason: Reason) -> Answer {
        let route = self.solver.picture().route;
        let path = if route.order.length() <= MAX_LISTED { route.squares().collect() } else { Vec::new() };
        Answer::GaveUp { reason, path }
    }

    fn report(&self, answer: Answer) -> Outcome {
        Outcome { method: self.solver.method(), stats: self.solver.stats(), answer }
    }
}
