//! The labels over the columns, and what a screen reader says of the board.

use connect4_coach::{Assessment, ColumnRule};
use connect4_engine::Outcome;
use connect4_rules::{Cell, Rules};

use super::voice::Voice;
use crate::Colour;
use crate::view::{CellView, ColumnLabel, Mark};

/// What to write over a column: "wins" over "in 5", or "looks" over "good".
pub fn column_label(assessment: Assessment) -> ColumnLabel {
    let label = |lines: [&str; 2], short_lines: [&str; 2]| ColumnLabel {
        lines: lines.map(str::to_owned),
        short_lines: short_lines.map(str::to_owned),
        outcome: assessment.outcome(),
        is_best: false,
    };
    match assessment {
        Assessment::Pending => label(["…", ""], ["…", ""]),
        Assessment::LooksGood => label(["looks", "good"], ["~", "g"]),
        Assessment::LooksEven => label(["looks", "even"], ["~", "e"]),
        Assessment::LooksBad => label(["looks", "bad"], ["~", "b"]),
        Assessment::Proven { outcome, winner_drops } => {
            let mut proven = match outcome {
                Outcome::Win => label(["wins", ""], ["w", ""]),
                Outcome::Draw => label(["draw", ""], ["d", ""]),
                Outcome::Loss => label(["loses", ""], ["l", ""]),
            };
            if let Some(drops) = winner_drops {
                proven.lines[1] = format!("in {drops}");
                proven.short_lines[1] = drops.to_string();
            }
            proven
        }
    }
}

/// What to write over a column in a plan.
pub(crate) fn plan_label(rule: ColumnRule, has_star: bool) -> ColumnLabel {
    let (lines, short_lines) = match rule {
        ColumnRule::Avoid if has_star => (["only", "star"], ["*", ""]),
        ColumnRule::Avoid => (["keep", "out"], ["no", ""]),
        ColumnRule::Even => (["even", "rows"], ["evn", ""]),
        ColumnRule::Odd => (["odd", "rows"], ["odd", ""]),
        ColumnRule::Any => (["any", "row"], ["any", ""]),
    };
    let (lines, short_lines) = (lines.map(str::to_owned), short_lines.map(str::to_owned));
    ColumnLabel { lines, short_lines, ..ColumnLabel::default() }
}

impl Voice {
    /// The state of a drop button, which holds a disc of the colour that is `ready`, if any.
    pub(crate) fn drop_button_state(
        &self,
        ready: Option<Colour>,
        label: Option<&ColumnLabel>,
    ) -> String {
        match (ready, label) {
            (None, _) => "no disc".to_owned(),
            (Some(_), Some(label)) => label.lines.join(" ").trim().to_owned(),
            (Some(colour), None) => format!("{} disc ready", self.colour_name(colour)),
        }
    }

    pub(crate) fn drop_button(&self, column: usize) -> String {
        format!("Drop in {}", self.column(column))
    }

    /// "Column 4, row 1: black, Ann, last move"
    pub(crate) fn cell(&self, rules: Rules, cell: Cell, view: &CellView) -> String {
        let column = self.notation.number(cell.column);
        let mut text = format!("Column {column}, row {}: ", rules.row_number(cell));
        match view.disc {
            Some(colour) => {
                text += &format!("{}, {}", self.colour_name(colour), self.player_with(colour))
            }
            None => text += "empty",
        }
        if view.is_winning {
            text += ", winning";
        } else if view.is_last {
            text += ", last move";
        }
        for mark in &view.marks {
            match mark {
                Mark::Threat(colour) => text += &format!(", {} threat", self.colour_name(*colour)),
                Mark::Dot => text += ", a dot of the plan",
                Mark::Star => text += ", a star of the plan",
                Mark::Step(number, colour) => {
                    text += &format!(", numbered move {number}, {}", self.colour_name(*colour))
                }
                Mark::Played => text += ", the move played",
                Mark::Reason => text += ", marked by the coach",
                Mark::Best => text += ", best move",
            }
        }
        text
    }
}
