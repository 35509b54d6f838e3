use knights_tour::{Assignment, Format, Reason, Search, Square, Verdict, solve, verify};

use crate::data;
use crate::judge::Puzzle;
use crate::reading::read;

fn kinds(reasons: &[Reason]) -> Vec<&str> {
    reasons.iter().map(|reason| reason.kind).collect()
}

fn tour_of(rows: u32, cols: u32) -> Vec<Vec<i32>> {
    solve(&Search::new(Puzzle::plain(rows, cols).problem())).unwrap().tour().unwrap().matrix().unwrap()
}

#[test]
fn a_cause_is_offered_only_where_the_evidence_fits() {
    let expected: [(&str, &[&str]); 7] = [
        ("bad-wraparound", &["negative-index"]),
        ("bad-two-zeros", &["zero-start"]),
        ("bad-skipped-number", &["skipped-counter"]),
        ("bad-no-undo", &["no-undo"]),
        ("partial-only-start", &["only-start"]),
        ("partial-minus-ones", &[]),
        ("bad-five-jumps", &[]),
    ];
    for (file, causes) in expected {
        assert_eq!(kinds(&read(&data::text(&format!("pastes/{file}.txt")))[0].hints), causes, "{file}");
    }
}

#[test]
fn any_single_typo_is_found() {
    for (at, wrong) in (0..36).flat_map(|at| [(at, 17), (at, 71)]) {
        let mut matrix = tour_of(6, 6);
        if std::mem::replace(&mut matrix[at / 6][at % 6], wrong) % 35 != 0 && matrix != tour_of(6, 6) {
            let report = &read(&format!("{matrix:?}"))[0];
            assert_eq!((report.verdict, kinds(&report.hints)), (Verdict::Invalid, vec!["typo"]), "{matrix:?}");
            assert_eq!(report.hints[0].squares, [Square::new(at as u32 / 6, at as u32 % 6)]);
        }
    }
}

#[test]
fn historic_tours_have_their_known_properties() {
    for tour in data::entries("historic.json", "tours") {
        let report = &read(&tour.get("matrix").unwrap_or(&tour["layers"]).to_string())[0];
        assert_eq!(report.verdict, if tour["closed"] == true { Verdict::Closed } else { Verdict::Open }, "{tour}");
        let is_cube = tour.get("layers").is_some();
        assert_eq!(kinds(&report.properties).contains(&"semi-magic"), is_cube || tour["semiMagic"] == true, "{tour}");
        assert_eq!(kinds(&report.properties).contains(&"magic"), is_cube, "{tour}");
        assert_eq!(
            kinds(&report.properties).contains(&"symmetric"),
            tour["id"] == "euler" || tour["id"] == "wenzelides",
            "{tour}"
        );
    }
}

#[test]
fn a_valid_tour_is_kept_apart_from_the_assignment() {
    let mut assignment = Assignment::default();
    (assignment.start, assignment.closed) = (Some(Square::new(2, 2)), true);
    let report = &verify(&format!("{:?}", tour_of(5, 5)), &assignment).unwrap()[0];
    assert_eq!((report.verdict, kinds(&report.unmet)), (Verdict::Open, vec!["start", "closed"]));
}

#[test]
fn a_claim_of_no_tour_is_judged() {
    for claim in ["[]", "-1", "no solution", "Solution does not exist\n", "Searching\nNo Solution!"] {
        for (side, verdict) in [(Some(4), Verdict::NoTour), (Some(5), Verdict::Invalid), (None, Verdict::Ambiguous)] {
            let mut assignment = Assignment::default();
            assignment.size = side.map(|side| [side, side]);
            assert_eq!(verify(claim, &assignment).unwrap()[0].verdict, verdict, "{claim}");
        }
    }
}

#[test]
fn long_fault_lists_are_capped_with_a_count() {
    let rows: Vec<Vec<u32>> = (0..30).map(|row| (row * 30..row * 30 + 30).collect()).collect();
    let report = &read(&format!("{rows:?}"))[0];
    assert_eq!((report.faults.len(), &report.faults[100].message[..]), (101, "And 799 more faults not listed."));
}

#[test]
fn an_svg_has_a_number_for_every_square() {
    let outcome = solve(&Search::new(Puzzle::plain(5, 6).problem())).unwrap();
    assert_eq!(outcome.tour().unwrap().format(Format::Svg, 1).unwrap().matches("</text>").count(), 30);
}
