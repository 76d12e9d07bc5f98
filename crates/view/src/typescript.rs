//! How serde writes the libraries' types, for the page's type checker.

#![allow(dead_code)]

use ts_rs::TS;

#[derive(TS)]
pub(crate) struct Cell {
    column: usize,
    row: usize,
}

#[derive(TS)]
#[ts(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Loss,
    Draw,
    Win,
}
