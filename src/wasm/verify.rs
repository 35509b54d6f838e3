use js_sys::{Int32Array, JsString};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::options::Options;
use super::records::{PackedSquares, packed};
use super::text::bounded;
use super::values::to_js;
use crate::board::Board;
use crate::error::Result;
use crate::notation::Text;
use crate::reason::Reason;
use crate::verify::{Fault, Report, Verdict, verify_text};

/// A matrix comes as JSON, and is not held to the limit on text.
#[wasm_bindgen(unchecked_return_type = "PackedReport[]")]
pub fn verify(text: &JsString, is_matrix: bool, options: &JsValue) -> Result<JsValue> {
    let assignment = Options::new(options)?.assignment()?;
    let text = if is_matrix { Text::of_any_length(&String::from(text)) } else { Text::new(&bounded(text)?) }?;
    Ok(to_js(&reports(verify_text(&text, &assignment)?)))
}

#[wasm_bindgen(js_name = checkAssignment)]
pub fn check_assignment(options: &JsValue) -> Result<()> {
    Options::new(options)?.assignment()?.problem().map(drop)
}

#[derive(Serialize, Tsify)]
pub struct PackedReport {
    verdict: Verdict,
    rows: u32,
    cols: u32,
    layers: u32,
    holes: PackedSquares,
    #[tsify(type = "0 | 1")]
    numbering: u8,
    path: PackedSquares,
    #[serde(with = "preserve")]
    steps: Int32Array,
    faults: Vec<Fault>,
    properties: Vec<Reason>,
    hints: Vec<Reason>,
    unmet: Vec<Reason>,
    reading: String,
    alternatives: Vec<PackedReport>,
}

fn reports(reports: Vec<Report>) -> Vec<PackedReport> {
    reports.into_iter().map(report).collect()
}

fn report(report: Report) -> PackedReport {
    let side = |side: fn(&Board) -> u32| report.board.as_ref().map_or(0, side);
    PackedReport {
        verdict: report.verdict,
        rows: side(Board::rows),
        cols: side(Board::cols),
        layers: side(Board::layers),
        holes: packed(&report.board.iter().flat_map(Board::holes).collect::<Vec<_>>()),
        numbering: report.numbering,
        path: packed(&report.path),
        steps: report.steps[..].into(),
        faults: report.faults,
        properties: report.properties,
        hints: report.hints,
        unmet: report.unmet,
        reading: report.reading,
        alternatives: reports(report.alternatives),
    }
}
