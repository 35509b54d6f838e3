//! Counting and listing with another piece, symmetry and clues, against a brute force.

use std::collections::HashSet;

use fastrand::Rng;
use knights_tour::{Board, CountMethod, Problem, Symmetry, count, tours};

use crate::clues::brute_force;
use crate::judge::{Puzzle, Spot, spot, square};
use crate::puzzles;

const SYMMETRIES: [Option<Symmetry>; 4] =
    [None, Some(Symmetry::HalfTurn), Some(Symmetry::HalfTurn), Some(Symmetry::QuarterTurn)];

fn listed(problem: &Problem) -> impl Iterator<Item = Vec<Spot>> {
    tours(problem).unwrap().map(|tour| tour.unwrap().path().unwrap().iter().map(spot).collect())
}

#[test]
fn every_field_is_honoured() {
    let mut with_tours = [0; 4];
    for seed in puzzles::cases(500) {
        let mut random = Rng::with_seed(seed);
        let (kind, leap) = (random.usize(..4), [[0, 1], [0, 1], [0, 1], [1, 2], [1, 2], [1, 1]][random.usize(..6)]);
        let (symmetry, rows) = (SYMMETRIES[kind], random.i64(2..=6));
        let cols = if kind == 3 { rows } else { random.i64(2..=6) };
        let turn = |[row, col, _]: Spot| {
            if kind == 3 { [col, rows - 1 - row, 0] } else { [rows - 1 - row, cols - 1 - col, 0] }
        };
        let mut puzzle = Puzzle { closed: kind > 0 || random.bool(), ..Puzzle::plain(rows as u32, cols as u32) };
        let most = random.usize(16..=if leap == [1, 2] { 24 } else { 20 });
        while puzzle.spots().len() > most {
            let hole = random.choice(puzzle.spots());
            puzzle.holes.extend(std::iter::successors(hole, |&hole| Some(turn(hole))).take(if kind > 0 {
                4
            } else {
                1
            }));
        }
        let spots = puzzle.spots();
        let is_move = |a: Spot, b: Spot| {
            let [down, across] = [0, 1].map(|axis| a[axis].abs_diff(b[axis]) as u32);
            [down.min(across), down.max(across)] == leap
        };
        let moves = |from| spots.iter().copied().filter(|&to| is_move(from, to)).collect();
        let mut all = brute_force(&spots, &moves, &[], usize::MAX);
        all.retain(|tour| {
            let links: Vec<_> = (0..tour.len()).map(|at| [tour[at], tour[(at + 1) % tour.len()]]).collect();
            let has = |a, b| links.contains(&[a, b]) || links.contains(&[b, a]);
            !puzzle.closed || links.iter().all(|&[a, b]| is_move(a, b) && (kind == 0 || has(turn(a), turn(b))))
        });
        with_tours[kind] += usize::from(!all.is_empty());

        let model = random.choice(&all).unwrap_or(&spots).clone();
        let board = puzzle.problem().board().clone().with_piece(leap).unwrap();
        for _ in 0..if all.is_empty() { 1 } else { 6 } {
            let played = [0, 0, 0, 1, 3][random.usize(..if all.is_empty() { 4 } else { 5 })];
            let end = model.last().copied().filter(|_| random.u8(..4) == 0);
            let steps: HashSet<usize> = (2..random.usize(..5)).map(|_| random.usize(..spots.len())).collect();
            let clues: Vec<_> = steps.iter().map(|&step| (step as u64, square(model[step]))).collect();
            let prefix: Vec<_> = model[..played].iter().copied().map(square).collect();
            let problem = Problem::new(board.clone()).with_closed(puzzle.closed).with_prefix(&prefix).unwrap();
            let problem = end.into_iter().fold(problem, |problem, end| problem.with_end(square(end)).unwrap());
            let problem = symmetry.into_iter().fold(problem, |problem, turn| problem.with_symmetry(turn).unwrap());
            let problem = problem.with_clues(&clues).unwrap();

            let is_unmarked = played == 0 && end.is_none() && clues.is_empty();
            let fits = |tour: &&Vec<Spot>| {
                tour.starts_with(if is_unmarked && puzzle.closed { &spots[..1] } else { &model[..played] })
                    && end.is_none_or(|end| tour.ends_with(&[end]))
                    && steps.iter().all(|&step| tour[step] == model[step])
            };
            let mut expected: Vec<_> = all.iter().filter(fits).cloned().collect();
            let (mut ours, total) = (listed(&problem).collect::<Vec<_>>(), count(&problem, CountMethod::Auto).unwrap());
            expected.sort();
            ours.sort();
            assert_eq!(ours, expected, "{problem:?}");
            assert_eq!((total.directed, total.undirected.is_some()), (ours.len() as u128, is_unmarked), "{problem:?}");
        }
    }
    assert!(with_tours.iter().all(|&cases| cases > 5), "{with_tours:?}");
}

#[test]
fn symmetric_tours_and_other_pieces_have_their_published_counts() {
    let symmetric = |rows, cols, turn| Puzzle::plain(rows, cols).problem().with_symmetry(turn).unwrap();
    let mut one_colour = Puzzle::plain(8, 8);
    one_colour.holes = one_colour.spots().into_iter().filter(|[row, col, _]| (row + col) % 2 == 1).collect();
    let camel = Problem::new(one_colour.problem().board().clone().with_piece([1, 3]).unwrap()).with_closed(true);
    for (problem, undirected) in [
        (symmetric(6, 6, Symmetry::HalfTurn), 78),
        (symmetric(6, 6, Symmetry::QuarterTurn), 10),
        (symmetric(3, 10, Symmetry::HalfTurn), 4),
        (symmetric(5, 6, Symmetry::HalfTurn), 0),
        (Problem::new(Board::new(5, 5).unwrap().with_piece([0, 1]).unwrap()), 4_324),
        (camel, 5_180),
    ] {
        assert_eq!(count(&problem, CountMethod::Auto).unwrap().undirected, Some(undirected), "{problem:?}");
        assert_eq!(listed(&problem).count() as u128, 2 * undirected, "{problem:?}");
        assert!(count(&problem, CountMethod::Frontier).unwrap_err().to_string().contains("does not support"));
    }
}

/// Each is long enough to have barren branches that a plain search would never leave.
#[test]
fn narrow_boards_are_listed() {
    for (rows, cols, closed) in [(4, 14, false), (16, 4, false), (3, 21, false), (3, 20, true), (5, 12, true)] {
        let puzzle = Puzzle { closed, ..Puzzle::plain(rows, cols) };
        let paths: HashSet<_> = listed(&puzzle.problem()).take(200).collect();
        assert_eq!(paths.len(), 200);
        assert!(paths.iter().all(|path| puzzle.is_solved_by(&path.iter().copied().map(square).collect::<Vec<_>>())));
    }
}

/// Branches are cut on these, and on some the first tour comes from another search.
#[test]
fn a_listing_that_cuts_branches_misses_no_tour() {
    let mut with_tours = 0;
    for seed in puzzles::cases(120) {
        let mut random = Rng::with_seed(seed);
        let board = Puzzle::plain(random.u32(3..=4), random.u32(10..=13));
        let puzzle = puzzles::constrained(board, 48, &mut random);
        let expected = count(&puzzle.problem(), CountMethod::Frontier).unwrap().directed as usize;
        if expected < 30_000 {
            let paths: Vec<_> = listed(&puzzle.problem()).collect();
            assert_eq!([paths.len(), paths.iter().collect::<HashSet<_>>().len()], [expected; 2], "{puzzle:?}");
            with_tours += usize::from(expected > 0);
        }
    }
    assert!(with_tours > 10);
}
