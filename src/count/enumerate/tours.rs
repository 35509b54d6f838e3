use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::tree::{Cursor, NODES_PER_CALL, Node, Tree};
use crate::board::cells_of;
use crate::error::{Error, Result};
use crate::feasibility::refutation;
use crate::problem::{Goal, Problem};
use crate::solve::DEFAULT_TIMEOUT;
use crate::tour::Tour;

/// Every tour in turn: as many as the directed count.
pub fn tours(problem: &Problem) -> Result<Tours> {
    problem.admit("tours", Goal::CONSTRAINTS)?;
    let tree = if refutation(problem).is_some() { None } else { Some(Arc::new(Tree::new(problem)?)) };
    Ok(Tours { cursor: tree.map(|tree| Cursor { tree, stack: Vec::new() }), opened: 0, passed: 0 })
}

/// Yields an error where ten seconds pass without a tour; it can be asked again.
pub struct Tours {
    cursor: Option<Cursor>,
    opened: usize,
    /// The tours that the cursor has left behind.
    passed: u64,
}

pub(crate) enum Sought {
    Found(Tour),
    /// There are not so many.
    PastTheEnd,
    OutOfTime,
}

impl Tours {
    pub(crate) fn passed(&self) -> u64 {
        self.passed
    }

    /// The tour at a place in the listing, from 0. An earlier place starts the listing again.
    pub(crate) fn seek_within(&mut self, place: u64, time: Duration) -> Sought {
        let Some(cursor) = &mut self.cursor else { return Sought::PastTheEnd };
        if place < self.passed {
            cursor.stack.clear();
            self.opened = 0;
            self.passed = 0;
        }
        let (tree, began) = (cursor.tree.clone(), Instant::now());
        // Warnsdorff's order, so that the first tours come at once.
        let fewest_exits = |tree: &Tree, node: &Node| {
            let exits = |&cell: &u32| (tree.attacks[cell as usize] & node.unvisited).count_ones();
            cells_of(node.untried).min_by_key(exits).unwrap_or(0)
        };
        let mut nodes = NODES_PER_CALL;
        loop {
            if cursor.seek(&mut nodes, fewest_exits) {
                self.passed += 1;
                if self.passed > place {
                    break;
                }
                cursor.stack.pop();
            } else if cursor.stack.is_empty() {
                let Some(opening) = tree.openings.get(self.opened) else { return Sought::PastTheEnd };
                cursor.stack.push(tree.root(opening));
                self.opened += 1;
            } else if began.elapsed() > time {
                return Sought::OutOfTime;
            } else {
                nodes = NODES_PER_CALL;
            }
        }
        let onward = cursor.stack[1..].iter().map(|node| &node.knight);
        let cells =
            tree.openings[self.opened - 1].path.iter().chain(onward).map(|&bit| tree.cells[bit as usize]).collect();
        cursor.stack.pop();
        Sought::Found(Tour::of_cells(&tree.board, cells))
    }
}

impl Iterator for Tours {
    type Item = Result<Tour>;

    fn next(&mut self) -> Option<Self::Item> {
        let gave_up = || Error::new("size", "Gave up after 10 s without another tour. That proves nothing either way.");
        match self.seek_within(self.passed, DEFAULT_TIMEOUT) {
            Sought::Found(tour) => Some(Ok(tour)),
            Sought::PastTheEnd => None,
            Sought::OutOfTime => Some(Err(gave_up())),
        }
    }
}
