//! Judges the claim that a board has no tour.

use std::time::Duration;

use super::report::{Fault, Report, Verdict};
use crate::error::Result;
use crate::problem::Problem;
use crate::reason::Reason;
use crate::search::{Answer, Search};
use crate::solve::solve;

const TIMEOUT: Duration = Duration::from_secs(2);

pub(super) fn judge(problem: Option<Problem>) -> Result<Report> {
    let reading = "Read as a claim that there is no tour.";
    let Some(problem) = problem else {
        return Ok(Report::bare(
            Verdict::Ambiguous,
            None,
            format!("{reading} Give the board's size to have it judged."),
        ));
    };
    let mut report = Report::bare(Verdict::NoTour, Some(problem.board.clone()), reading.into());
    match solve(&Search { timeout: Some(TIMEOUT), ..Search::new(problem) })?.answer {
        Answer::Impossible(reason) => report.hints.push(reason),
        Answer::Found(tour) => {
            let start = tour.route.order.square_at(0);
            let message = format!("The text says that there is no tour, but there is one from {start}.");
            report.verdict = Verdict::Invalid;
            report.faults.push(Fault { kind: "tour-exists", message, steps: Vec::new(), squares: vec![start] });
        }
        Answer::GaveUp { reason, .. } => {
            report.verdict = Verdict::Ambiguous;
            report
                .hints
                .push(Reason { message: format!("The claim could not be judged. {}", reason.message), ..reason });
        }
    }
    Ok(report)
}
