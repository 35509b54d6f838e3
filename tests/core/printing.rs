//! One tour, as many programs print it.

use knights_tour::{Assignment, Format, Report, Search, Square, Verdict, solve, verify};

use crate::judge::Puzzle;
use crate::reading::read;

const MATRIX: [[usize; 5]; 5] =
    [[0, 21, 10, 15, 6], [11, 16, 7, 20, 9], [24, 1, 22, 5, 14], [17, 12, 3, 8, 19], [2, 23, 18, 13, 4]];

fn path() -> Vec<Square> {
    let mut squares: Vec<Square> = (0..25).map(|at| Square::new(at / 5, at % 5)).collect();
    squares.sort_by_key(|square| MATRIX[square.row as usize][square.col as usize]);
    squares
}

/// Each row in a template's `@`, its cells joined by `between`.
fn rows(template: &str, between: &str) -> String {
    MATRIX.map(|row| template.replace('@', &row.map(|step| format!("{step:2}")).join(between))).join("\n")
}

/// Each square in a template: `%r` and `%c`, `%a` for its chess name or `%f` and `%k` for its parts, and `%s` for its step.
fn list(template: &str, between: &str, squares: &[Square]) -> String {
    let entry = |(step, square): (usize, &Square)| {
        let values = [
            ("%a", "%f%k".into()),
            ("%f", char::from(b'a' + square.col as u8).to_string()),
            ("%k", (5 - square.row).to_string()),
            ("%r", square.row.to_string()),
            ("%c", square.col.to_string()),
            ("%s", step.to_string()),
        ];
        values.iter().fold(template.to_owned(), |text, (mark, value)| text.replace(mark, value))
    };
    squares.iter().enumerate().map(entry).collect::<Vec<_>>().join(between)
}

/// Each move on a line of a template: `@` for where it begins and `#` for where it ends, both written as `square`.
fn moves(template: &str, square: &str, path: &[Square]) -> String {
    let name = |at: usize| list(square, "", &path[at..=at]);
    let line = |at: usize| template.replace("%s", &at.to_string()).replace('@', &name(at - 1)).replace('#', &name(at));
    (1..path.len()).map(line).collect::<Vec<_>>().join("\n")
}

fn verdicts(reports: Vec<Report>) -> Vec<Verdict> {
    reports.iter().map(|report| report.verdict).collect()
}

#[test]
fn every_printer_gives_the_same_tour() {
    let (grid, path) = (rows("@", " "), path());
    assert!(Puzzle::plain(5, 5).is_solved_by(&path));
    let texts = [
        rows("(5) [@]", ", "),
        rows("Array(5) [ @ ]", ", "),
        rows("[12:00:01] [@]", ", "),
        rows("[1] @", " "),
        rows("# @ #", " "),
        rows("* @ *", " * "),
        rows("@", " - "),
        rows("@", " : "),
        format!("{grid:?}"),
        rows("@\n-- -- -- -- --", " "),
        rows("|@|", "|").replacen('\n', "\n|--|--|--|--|--|\n", 1),
        format!("Enter rows: 5\nEnter columns: 5\nEnter start row: 0\nEnter start column: 0\n{grid}"),
        format!("{grid}\nMoves: 25\nBacktracks: 120\nCalls: 145\nTime (ms): 3"),
        format!("{grid} Time: 3 ms"),
        format!("{grid} me@laptop:~$ "),
        format!("[INFO] Solving ...\n{grid}"),
        format!("Solving\n...\n{grid}"),
        format!("Initial:\n{}Final:\n{grid}", "-1 -1 -1 -1 -1\n".repeat(5)),
        format!("Tour from (0,0): {}", list("(%r,%c)", " -> ", &path)),
        format!("Tour from a5: {}", list("%a", " ", &path)),
        format!("5 5\n{}", list("%r %c", "\n", &path)),
        format!("row,col,step\n{}", list("%r,%c,%s", "\n", &path)),
        format!("{{\"size\":[5,5],\"start\":[0,0],\"path\":[{}]}}", list("[%r,%c]", ",", &path)),
        list("{\"row\":%r,\"col\":%c,\"step\":%s}", ",", &path),
        list("board[%r][%c] = %s", "\n", &path).lines().rev().collect::<Vec<_>>().join("\n"),
        list("C%a", " ", &path),
        rows("2024-03-01 10:15:02,123 - INFO - @", " "),
        rows("[@]", "]["),
        grid.replacen(" 0", "start", 1).replace("24", "end"),
        grid.replace("24", " ♞"),
        format!("col,row,step\n{}", list("%c,%r,%s", "\n", &path).replacen("\n", "\n\n", 1)),
        format!("# col row\n{}", list("%c %r", "\n", &path)),
        format!("Path as (col, row):\n{}", list("(%c, %r)", " ", &path)),
        format!("x = [{}]\ny = [{}]", list("%c", ", ", &path), list("%r", ", ", &path)),
        list("{\"col\": %c, \"row\": %r, \"exits\": 3}", ",\n", &path),
        list("- row: %r\n  col: %c", "\n", &path),
        list("On move %s the knight is at column %c and row %r.", "\n", &path),
        list("Step %s: at (%r, %c), candidates [(1, 2), (2, 1)]", "\n", &path),
        list("('%f', %k)", ", ", &path),
        list("%r,%c", " ", &path),
        moves("| %s | @ | # |", "%a", &path),
        moves("The knight goes to # from @", "(%r, %c)", &path),
        format!("from_col,from_row,to_col,to_row\n{}", moves("@,#", "%c,%r", &path)),
    ];
    let is_right = |text: &&String| {
        verify(text, &Assignment::default()).is_ok_and(
            |reports| matches!(&reports[..], [Report { verdict: Verdict::Open, path: found, .. }] if *found == path),
        )
    };
    assert_eq!(texts.iter().filter(|text| !is_right(text)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn nothing_wrong_is_dropped() {
    use Verdict::*;
    let (grid, path) = (rows("@", " "), path());
    let only_start = format!(" 0 -1 -1 -1\n{}", "-1 -1 -1 -1\n".repeat(3));
    let cases = [
        (format!("n = 5\n{grid}\n\nn = 4\n{only_start}"), vec![Open, Incomplete]),
        (format!("{grid}\n\n0 3 6 9\n7 10 4 1\n2 8 5 11"), vec![Open, Invalid]),
        (format!("1\n{grid}\n2\n{grid}"), vec![Open, Open]),
        (list("Move %s: (%r,%c)", "\n", &[&[Square::new(2, 4)], &path[..]].concat()), vec![Invalid]),
        (list("%a", " ", &path) + " a0", vec![Invalid]),
        (grid.replace("24", " *").replace("23", " *"), vec![Incomplete]),
    ];
    for (text, expected) in cases {
        assert_eq!(verdicts(read(&text)), expected, "{text}");
    }
    let mut assignment = Assignment::default();
    assignment.size = Some([5, 5]);
    assert_eq!(verify(&grid.replace("24", "null"), &assignment).unwrap()[0].unmet[0].squares, [path[24]]);
}

#[test]
fn a_log_is_faulted_by_its_own_numbers() {
    let mut path = path();
    path.swap(23, 24);
    let report = read(&list("Move %s: (%r,%c)", "\n", &path)).remove(0);
    assert_eq!((report.numbering, &report.faults[0].steps[..]), (0, &[22, 23][..]));
}

#[test]
fn a_crash_is_no_claim_that_there_is_no_tour() {
    let mut assignment = Assignment::default();
    assignment.size = Some([4, 4]);
    for claim in
        ["No valid tour found", "Couldn't find a tour", "No solution exists\n\nProcess finished with exit code 0"]
    {
        assert_eq!(verdicts(verify(claim, &assignment).unwrap()), [Verdict::NoTour], "{claim}");
    }
    for crash in ["bash: ./tour: command not found", "ModuleNotFoundError: No module named 'tour'"] {
        assert!(verify(crash, &assignment).is_err(), "{crash}");
    }
}

#[test]
fn long_lists_are_read_whole() {
    for (rows, cols) in [(110, 110), (400, 27)] {
        let outcome = solve(&Search::new(Puzzle::plain(rows, cols).problem())).unwrap();
        let (tour, mut path) = outcome.tour().map(|tour| (tour, tour.path().unwrap())).unwrap();
        let report = read(&tour.format(Format::Algebraic, 0).unwrap()).remove(0);
        assert!(report.faults.is_empty() && report.path == path);
        path.swap(500, 501);
        let report = read(&serde_json::to_string(&path).unwrap()).remove(0);
        assert!(report.verdict == Verdict::Invalid && report.path == path);
    }
}
