//! Solve, trace, count and verify knight's tours.
//!
//! ```
//! use knights_tour::{Board, Problem, Search, Square, solve, trace};
//!
//! let problem = Problem::new(Board::new(5, 5)?).with_start(Square::new(0, 0))?;
//! let outcome = solve(&Search::new(problem.clone()))?;
//! assert_eq!(outcome.tour().map(|tour| tour.length()), Some(25));
//!
//! for step in trace(&Search::new(problem).with_method("dfs")?)?.take(3) {
//!     println!("{}", step.explanation);
//! }
//! # Ok::<(), knights_tour::Error>(())
//! ```

#![forbid(unsafe_code)]
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some items serve only the page; wasm checks them"))]

mod board;
mod count;
mod error;
mod feasibility;
mod forecast;
mod methods;
mod notation;
mod problem;
mod puzzle;
mod reason;
mod review;
mod search;
mod slices;
mod solve;
mod tour;
mod trace;
mod verify;
mod view;
mod walk;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod words;

pub use board::{Board, MoveOrder, Square, Symmetry, Wrap};
pub use count::{Count, CountMethod, Tours, count, tours};
pub use error::Error;
pub use feasibility::{Feasibility, feasibility};
pub use forecast::{Forecast, forecast};
pub use methods::methods;
pub use notation::Format;
#[cfg(fuzzing)]
pub use notation::read_fields;
pub use problem::Problem;
pub use puzzle::{Difficulty, puzzle};
pub use reason::Reason;
pub use review::{Review, SearchFault, SearchFaultKind, SearchVerdict, check_log};
pub use search::{Answer, Candidate, Method, Outcome, Search, Stats, Step, Ties};
pub use solve::{Prognosis, prognosis, solve};
pub use tour::Tour;
pub use trace::{Snapshot, Trace, trace};
pub use verify::{Assignment, Fault, Judge, Report, Verdict, verify};
pub use walk::{Walk, shortest_walk};
