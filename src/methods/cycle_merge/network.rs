//! Restates any goal as the search for one loop through every vertex.

use crate::problem::Goal;

/// The open squares, then any dummy vertices. An open tour becomes a loop through a short chain of dummies: the first
/// joins every possible start, the last every possible end.
pub(super) struct Network {
    /// The cell of each real vertex.
    pub cells: Vec<u32>,
    pub ends: Vec<[u32; 2]>,
    /// Edges that the goal dictates.
    pub given: Vec<u32>,
    /// Where each vertex's links begin.
    offsets: Vec<u32>,
    links: Vec<Link>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub to: u32,
    pub edge: u32,
}

impl Network {
    /// The goal has passed the quick refutations and has two squares or more.
    pub fn new(goal: &Goal) -> Self {
        let graph = &goal.graph;
        let cells: Vec<u32> = graph.cells().collect();
        let mut vertex_of = vec![0; graph.area()];
        cells.iter().zip(0..).for_each(|(&cell, vertex)| vertex_of[cell as usize] = vertex);
        let vertex = |cell: u32| vertex_of[cell as usize];
        let mut ends: Vec<[u32; 2]> = graph.edges().map(|edge| edge.map(vertex)).collect();
        let mut given: Vec<[u32; 2]> = goal.prefix.windows(2).map(|pair| [vertex(pair[0]), vertex(pair[1])]).collect();
        let (start, mut vertices) = (goal.prefix.first().copied(), cells.len() as u32);

        if goal.closed {
            given.extend(start.zip(goal.end).map(|(start, end)| [vertex(start), vertex(end)]));
        } else {
            let flood = graph.flood(start.or(goal.end).unwrap_or(cells[0]), graph.open());
            let counts = flood.colour_counts();
            let odd = flood.two_coloured && cells.len() % 2 == 1;
            // The flood's root is an end if one is fixed. With none fixed, direction is ours to choose.
            let [start_colour, end_colour] = match (odd, start.is_none() && goal.end.is_some()) {
                (true, _) => [usize::from(counts[1] > counts[0]); 2],
                (false, from_end) => [usize::from(from_end), usize::from(!from_end)],
            };
            // A third dummy keeps the graph two-coloured, which keeps repairs exact.
            let (first, last) = (vertices, vertices + if odd { 2 } else { 1 });
            for (dummy, fixed, colour) in [(first, start, start_colour), (last, goal.end, end_colour)] {
                let fits = |&&cell: &&u32| {
                    fixed.map_or(!flood.two_coloured || flood.colour(cell) == colour, |fixed| fixed == cell)
                };
                ends.extend(cells.iter().filter(fits).map(|&cell| [vertex(cell), dummy]));
            }
            let chain = (first..last).map(|dummy| [dummy, dummy + 1]);
            ends.extend(chain.clone());
            given.extend(chain);
            vertices = last + 1;
        }

        let mut network = Self::linked(cells, ends, vertices as usize);
        network.given = given.iter().filter_map(|&[a, b]| network.edge_between(a, b)).collect();
        network
    }

    fn linked(cells: Vec<u32>, ends: Vec<[u32; 2]>, vertices: usize) -> Self {
        let mut offsets = vec![0; vertices + 1];
        ends.iter().flatten().for_each(|&vertex| offsets[vertex as usize] += 1);
        (1..=vertices).for_each(|vertex| offsets[vertex] += offsets[vertex - 1]);
        let mut links = vec![Link::default(); 2 * ends.len()];
        for (&[a, b], edge) in ends.iter().zip(0..) {
            for (from, to) in [(a, b), (b, a)] {
                offsets[from as usize] -= 1;
                links[offsets[from as usize] as usize] = Link { to, edge };
            }
        }
        Self { cells, ends, given: Vec::new(), offsets, links }
    }

    pub fn vertices(&self) -> u32 {
        self.offsets.len() as u32 - 1
    }

    pub fn is_real(&self, vertex: u32) -> bool {
        (vertex as usize) < self.cells.len()
    }

    #[inline(always)]
    pub fn links(&self, vertex: u32) -> &[Link] {
        &self.links[self.offsets[vertex as usize] as usize..self.offsets[vertex as usize + 1] as usize]
    }

    pub fn edge_between(&self, a: u32, b: u32) -> Option<u32> {
        // A dummy has the higher number, and may have thousands of links.
        self.links(a.min(b)).iter().find(|link| link.to == a.max(b)).map(|link| link.edge)
    }
}
