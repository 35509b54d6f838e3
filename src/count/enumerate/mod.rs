//! Counting by visiting every tour, on bitboards.

mod tours;
mod tree;

use std::sync::Arc;

use fastrand::Rng;
#[cfg(target_arch = "wasm32")]
pub(crate) use tours::Sought;
pub use tours::{Tours, tours};
use tree::{Cursor, NODES_PER_CALL, Node, Tree};

use super::job::{Counter, Estimate, Job, Progress, Work};
use crate::board::cells_of;
use crate::error::{Error, Result};
use crate::problem::Problem;

const MAX_SECONDS: f64 = 4.0 * 3600.0;
const NODES_PER_SECOND: f64 = 5e7;
/// Enough jobs to keep workers evenly busy, but none so short that handing it out costs more than running it.
const ENOUGH_JOBS: usize = 256;
const JOBS_PER_SECOND: f64 = 50.0;
const PROBES: u32 = 400;

pub(super) struct Enumeration {
    tree: Arc<Tree>,
    seconds: f64,
}

impl Enumeration {
    pub fn new(problem: &Problem) -> Result<Self> {
        let tree = Tree::new(problem)?;
        let seconds = expected_nodes(&tree) / NODES_PER_SECOND;
        if seconds > MAX_SECONDS {
            return Err(Error::new(
                "size",
                "Listing these tours would take longer than the limit of about four hours.",
            ));
        }
        Ok(Self { tree: Arc::new(tree), seconds })
    }

    fn reach(&self, choices: &[u32]) -> Node {
        let root = self.tree.root(&self.tree.openings[choices[0] as usize]);
        choices[1..].iter().fold(root, |node, &to| self.tree.child(&node, to))
    }
}

/// Knuth's estimate: the mean, over random descents, of the running product of the branching.
fn expected_nodes(tree: &Tree) -> f64 {
    let (mut random, mut total) = (Rng::with_seed(0), 0.0);
    for opening in tree.openings.iter().cycle().take(PROBES as usize) {
        let (mut node, mut width) = (tree.root(opening), tree.openings.len() as f64);
        while node.untried != 0 {
            let branches = node.untried.count_ones();
            width *= f64::from(branches);
            total += width;
            node = tree.child(&node, cells_of(node.untried).nth(random.u32(..branches) as usize).unwrap_or(0));
        }
    }
    total / f64::from(PROBES)
}

/// A job's choices are an opening's index and the moves after it.
impl Counter for Enumeration {
    fn name(&self) -> &'static str {
        "enumerate"
    }

    fn estimate(&self) -> Estimate {
        Estimate { seconds: self.seconds, megabytes: 1.0 }
    }

    fn jobs(&self) -> Vec<Job> {
        let mut jobs: Vec<Vec<u32>> = (0..self.tree.openings.len() as u32).map(|opening| vec![opening]).collect();
        let wanted = ENOUGH_JOBS.min((self.seconds * JOBS_PER_SECOND) as usize);
        while jobs.len() < wanted && jobs.first().is_some_and(|first| self.reach(first).unvisited != 0) {
            let longer = |job: &Vec<u32>| -> Vec<Vec<u32>> {
                cells_of(self.reach(job).untried).map(|to| [&job[..], &[to]].concat()).collect()
            };
            jobs = jobs.iter().flat_map(longer).collect();
        }
        jobs.into_iter().map(|choices| Job { choices }).collect()
    }

    fn begin(self: Arc<Self>, job: &Job) -> Box<dyn Work> {
        Box::new(Tally { cursor: Cursor { tree: self.tree.clone(), stack: vec![self.reach(&job.choices)] }, tours: 0 })
    }
}

struct Tally {
    cursor: Cursor,
    tours: u64,
}

impl Work for Tally {
    fn work(&mut self) -> Result<Progress> {
        let mut nodes = NODES_PER_CALL;
        while self.cursor.seek(&mut nodes, |_, node| node.untried.trailing_zeros()) {
            self.tours += 1;
            self.cursor.stack.pop();
        }
        Ok(if self.cursor.stack.is_empty() { Progress::Done(self.tours.into()) } else { Progress::Working(0.0) })
    }
}
