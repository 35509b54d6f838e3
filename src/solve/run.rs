use std::time::Duration;

use web_time::Instant;

use crate::board::Board;
use crate::error::Result;
use crate::feasibility::refutation;
use crate::reason::Reason;
use crate::search::{Answer, Beginning, Ending, Outcome, Search, Solver, Stats, Stride};
use crate::tour::MAX_LISTED;
use crate::words::{Thousands, counted};

pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// A solver under a budget, or a search that was refuted before it began.
pub(crate) struct Run {
    pub board: Board,
    solver: Beginning,
    pub position: u64,
    max_steps: u64,
    timeout: Option<Duration>,
    /// Time spent working, not waiting to be called again.
    spent: Duration,
}

impl Run {
    /// The method as written, even where it must fail.
    pub fn as_written(search: &Search) -> Result<Self> {
        Ok(Self::new((search.method.begin)(&search.setup()?), search))
    }

    /// Feasibility first, and never without a time limit.
    pub fn checked(search: &Search) -> Result<Self> {
        let setup = search.setup()?;
        let solver = match refutation(&setup.problem) {
            None => (search.method.begin)(&setup),
            Some(mut reason) => {
                if let Some(assumed) = setup.problem.start().filter(|_| search.problem.start().is_none()) {
                    let name = setup.problem.board.name(assumed);
                    reason.message += &format!(" The search would have started on {name}.");
                }
                Err(reason)
            }
        };
        Ok(Self { timeout: search.timeout.or(Some(DEFAULT_TIMEOUT)), ..Self::new(solver, search) })
    }

    fn new(solver: Beginning, search: &Search) -> Self {
        Self {
            board: search.problem.board.clone(),
            solver,
            position: 0,
            max_steps: search.max_steps.unwrap_or(u64::MAX),
            timeout: search.timeout,
            spent: Duration::ZERO,
        }
    }

    /// `None` if the search was refuted.
    pub fn solver(&self) -> Option<&dyn Solver> {
        self.solver.as_deref().ok()
    }

    /// The id of the method at work, or "feasibility" if none is needed.
    pub fn method(&self) -> &'static str {
        self.solver().map_or("feasibility", Solver::method)
    }

    pub fn stats(&self) -> Stats {
        self.solver().map_or(Stats::default(), Solver::stats)
    }

    /// Takes up to `steps` steps, but no more than pass between two looks at the clock.
    pub fn stride(&mut self, steps: u64) -> Stride {
        let (false, Ok(solver)) = (self.is_over(), &mut self.solver) else { return Stride::EMPTY };
        let began = self.timeout.map(|_| Instant::now());
        let stride = solver.advance(steps.min(solver.pace()).min(self.max_steps - self.position));
        self.spent += began.map_or(Duration::ZERO, |began| began.elapsed());
        self.position += stride.steps;
        stride
    }

    pub fn is_over(&self) -> bool {
        self.solver().is_none_or(|solver| solver.ending().is_some())
            || self.position == self.max_steps
            || self.is_late()
    }

    fn is_late(&self) -> bool {
        self.timeout.is_some_and(|timeout| self.spent >= timeout)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let answer = match self.solver.as_ref().map(|solver| solver.ending()) {
            Ok(Some(Ending::Found(tour))) => Answer::Found(tour.clone()),
            Ok(Some(Ending::Impossible(reason))) | Err(reason) => Answer::Impossible(reason.clone()),
            Ok(Some(Ending::GaveUp(reason))) => self.gave_up(reason.clone()),
            Ok(None) if self.position == self.max_steps => self.cut_short("max-steps", "reached its step limit"),
            Ok(None) if self.is_late() => {
                let limit = Thousands(self.timeout?.as_millis() as u64);
                self.cut_short("timeout", &format!("reached its time limit of {limit} ms"))
            }
            Ok(None) => return None,
        };
        Some(self.report(answer))
    }

    /// The outcome if the run goes no further.
    pub fn outcome_if_stopped(&self) -> Outcome {
        self.outcome().unwrap_or_else(|| self.report(self.cut_short("stopped", "was stopped")))
    }

    fn cut_short(&self, kind: &'static str, what_happened: &str) -> Answer {
        let steps = counted(self.position, "step");
        let message = format!("The search {what_happened} after {steps}. That proves nothing either way.");
        self.gave_up(Reason::new(kind, message, Vec::new()))
    }

    fn gave_up(&self, reason: Reason) -> Answer {
        let route = self.solver().map(|solver| solver.picture().route);
        let listed = route.filter(|route| route.order.length() <= MAX_LISTED);
        Answer::GaveUp { reason, path: listed.map_or(Vec::new(), |route| route.squares().collect()) }
    }

    fn report(&self, answer: Answer) -> Outcome {
        Outcome { method: self.method(), stats: self.stats(), answer }
    }
}
