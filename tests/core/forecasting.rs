//! Forecasts, against reference results and against the searches themselves.

use knights_tour::{Answer, Board, Forecast, MoveOrder, Problem, Search, Square, Ties, forecast, trace};

use crate::data;

fn path(answer: &Answer) -> Option<Vec<Square>> {
    match answer {
        Answer::Found(tour) => tour.path().ok(),
        Answer::Impossible(_) => None,
        Answer::GaveUp { reason, .. } => panic!("{}", reason.message),
    }
}

fn assert_near(end: &Forecast, truth: f64, factor: f64) {
    let factor = if end.exact { 1.0 } else { factor };
    assert!(end.placements <= truth * factor && truth <= end.placements * factor, "{} for {truth}", end.placements);
}

fn search(side: u32, start: (u32, u32), method: &str) -> Search {
    let problem = Problem::new(Board::new(side, side).unwrap()).with_start(Square::new(start.0, start.1)).unwrap();
    Search::new(problem).with_method(method).unwrap()
}

#[test]
fn the_reference_cases_end_on_their_tours() {
    for mut case in data::entries("forecasts.json", "cases") {
        case["search"]["cols"] = case["search"]["rows"].clone();
        let end = forecast(&data::search(&case["search"])).unwrap();
        assert_eq!(path(&end.answer), Some(data::squares(&case["path"])));
        assert_near(&end, case["placements"].as_f64().unwrap(), if case["exact"] == true { 1.1 } else { 1.5 });
    }
}

#[test]
fn a_forecast_agrees_with_running_the_search() {
    let mut rng = fastrand::Rng::with_seed(13);
    let mut estimated = 0;
    for round in 0..120 {
        let board = Board::new(rng.u32(5..=6), rng.u32(5..=7)).unwrap();
        let mut square = || Square::new(rng.u32(..board.rows()), rng.u32(..board.cols()));
        let [start, end, hole] = [square(), square(), square()];
        let holes = if round % 5 == 0 && hole != start && hole != end { vec![hole] } else { Vec::new() };
        let mut problem = Problem::new(board.with_holes(&holes).unwrap()).with_start(start).unwrap();
        match round % 7 {
            0 => problem = problem.with_closed(true),
            1 => problem = problem.with_end(end).unwrap(),
            _ => {}
        }
        let method = ["dfs", "lookahead", "warnsdorff", "most-moves"][round % 4];
        let mut search = Search::new(problem).with_method(method).unwrap();
        let mut moves = MoveOrder::default().moves();
        rng.shuffle(&mut moves);
        search.move_order = MoveOrder::new(&moves).unwrap();
        search.ties = [Ties::MoveOrder, Ties::RowCol, Ties::Pohl, Ties::Roth][rng.usize(..4)];
        let mut run = trace(&search).unwrap();
        run.advance(8_000_000);
        let Some(outcome) = run.outcome() else { continue };
        let end = forecast(&search).unwrap();
        assert_eq!(path(&end.answer), path(&outcome.answer), "{search:?}");
        assert_near(&end, outcome.stats.placements as f64, 1.1);
        estimated += u32::from(!end.exact);
    }
    assert!(estimated >= 10, "only {estimated} were estimated");
}

#[test]
fn other_methods_and_random_ties_are_refused_by_name() {
    for method in ["auto", "greedy", "neural"] {
        let refusal = forecast(&search(8, (0, 0), method)).unwrap_err();
        assert!(refusal.field() == "method" && refusal.to_string().contains(method));
    }
    let mut random = search(8, (0, 0), "warnsdorff");
    random.ties = Ties::Random;
    assert_eq!(forecast(&random).unwrap_err().field(), "ties");
}

#[test]
fn a_large_board_is_forecast_only_if_its_search_is_short() {
    assert_eq!(forecast(&search(40, (0, 0), "dfs")).unwrap_err().field(), "size");
    let mut lucky = search(40, (0, 0), "warnsdorff");
    lucky.ties = Ties::Roth;
    assert_eq!(forecast(&lucky).unwrap().placements, 1600.0);
}
