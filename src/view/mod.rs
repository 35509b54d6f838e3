//! What to draw. The page asks these questions and paints the answers; it knows no rule of the game.

mod drawing;
mod export;
mod overlays;
mod strokes;
mod svg;

#[cfg(target_arch = "wasm32")]
pub(crate) use {
    drawing::{Content, Drawing, Window},
    strokes::{Stroke, Style},
};

#[cfg(test)]
mod tests {
    use crate::{Board, Problem, Search, Square, trace};

    /// Rebuilds the stack from the steps alone, as a reader with a pencil would.
    #[test]
    fn the_call_stack_agrees_with_the_steps() {
        let cases =
            [("dfs", 5), ("lookahead", 5), ("most-moves", 5), ("most-moves", 9), ("bitmask-dp", 5), ("semi-magic", 8)];
        for (method, side) in cases {
            let problem = Problem::new(Board::new(side, side).unwrap()).with_start(Square::new(0, 0)).unwrap();
            let mut steps = trace(&Search::new(problem).with_method(method).unwrap()).unwrap();
            let mut expected: Vec<crate::search::Call> = Vec::new();
            for _ in 0..600 {
                let step = steps.next().unwrap();
                if step.kind == "backtrack" {
                    expected.pop();
                } else if let Some(caller) = expected.last_mut() {
                    caller.tried += 1;
                }
                if step.kind == "place" {
                    let moves = step.candidates.iter().map(|candidate| candidate.square).collect();
                    expected.push(crate::search::Call { square: step.square.unwrap(), moves, tried: 0 });
                }
                assert!(steps.solver().unwrap().calls(100).iter().eq(expected.iter().rev()), "{method}");
            }
        }
    }
}
