//! The readers that are written in Rust, under libFuzzer. `READER` names one; `index.js` runs each in turn.

#![no_main]

use std::collections::HashSet;
use std::sync::LazyLock;

use knights_tour::{Assignment, Report, Verdict, check_log, read_fields, verify};

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("READER names a reader"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut assignment = Assignment::default();
    assignment.size = (bytes.len() % 3 == 0).then(|| [5, 3 + bytes.len() as u32 % 4]);
    match &READER[..] {
        "tours" => verify(&text, &assignment).iter().flatten().for_each(assert_earned),
        "logs" => drop(check_log(&text, &assignment)),
        _ => read_fields(&text),
    }
});

/// Whatever passes is a tour of a whole board, or a claim that there is none.
fn assert_earned(report: &Report) {
    if !report.passed || report.verdict == Verdict::NoTour {
        return;
    }
    let board = report.board.as_ref().expect("a tour has a board");
    let sides = [board.rows(), board.cols(), board.layers()];
    let path: Vec<[u32; 3]> = report.path.iter().map(|at| [at.row, at.col, at.layer.unwrap_or(0)]).collect();
    assert_eq!([path.len(), HashSet::<_>::from_iter(&path).len()], [sides.iter().product::<u32>() as usize; 2]);
    assert!(path.iter().all(|square| square.iter().zip(sides).all(|(&at, side)| at < side)));
    for pair in path.windows(2) {
        let mut leap = [0, 1, 2].map(|axis| pair[0][axis].abs_diff(pair[1][axis]));
        leap.sort();
        assert_eq!(leap, [0, 1, 2]);
    }
}
