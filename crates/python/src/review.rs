//! A judged move, as the fields of Python's `MoveReview` and `Why`.

use connect4_coach::{Explanation, Judgement};
use connect4_formats::Seat;
use connect4_rules::{Cell, Notation};
use connect4_words::Naming;
use connect4_words::coach::verdicts;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::game::player_number;

/// The fields of a `MoveReview`.
pub fn fields<'py>(py: Python<'py>, judgement: &Judgement) -> PyResult<Bound<'py, PyDict>> {
    let naming = Naming::of_people(&Seat::BOTH.map(Seat::default_player), Notation::ZERO_BASED);
    let why = judgement.why().map(|why| why_fields(py, judgement, why)).transpose()?;
    let fields = PyDict::new(py);
    fields.set_item("player", player_number(judgement.mover()))?;
    fields.set_item("column", judgement.column)?;
    fields.set_item("score", judgement.scores.map(|scores| scores.played.value()))?;
    fields.set_item("best", &judgement.best)?;
    fields.set_item("verdict", judgement.verdict.name())?;
    fields.set_item("reason", verdicts::reason(&naming, judgement).to_string())?;
    fields.set_item("why", why)?;
    fields.set_item("chances", f64::from(judgement.chances.played) / 100.0)?;
    fields.set_item("likely_mistake", judgement.is_likely_mistake())?;
    Ok(fields)
}

fn why_fields<'py>(
    py: Python<'py>,
    judgement: &Judgement,
    why: &Explanation,
) -> PyResult<Bound<'py, PyDict>> {
    let fields = PyDict::new(py);
    fields.set_item("kind", why.win.kind().name())?;
    fields.set_item("side", player_number(why.winner()))?;
    fields.set_item("line", &why.win.line)?;
    fields.set_item("cells", indices(&judgement.cells_of_why()))?;
    if let Some(plan) = &why.win.plan {
        let rules: Vec<&str> = plan.columns.iter().map(|rule| rule.name()).collect();
        fields.set_item("plan", (rules, indices(&plan.first)))?;
    }
    Ok(fields)
}

fn indices(cells: &[Cell]) -> Vec<(usize, usize)> {
    cells.iter().map(|cell| (cell.row, cell.column)).collect()
}
