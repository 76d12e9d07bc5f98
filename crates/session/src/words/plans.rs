//! A plan in words, and the small print that goes with the coach's words.

use connect4_coach::{ColumnRule, Plan};
use connect4_rules::{Game, Side};

use super::voice::Voice;

const ABOUT_PLANS: &str = "Dots are the cells that the plan allows. Win or block first, and never play right under the other side's threat. With no dot to take, any safe move will do.";
const ABOUT_THREATS: &str = "A threat is an empty cell where one more disc would win.";
const ABOUT_ROWS: &str =
    "Rows count from the bottom: the first is odd, the second is even, and so on.";

/// What the terms in `text` mean, and how a plan on the board is read.
pub(super) fn notes(text: &str, plan: Option<&Plan>) -> Vec<String> {
    let has_parity = |plan: &Plan| {
        plan.columns.iter().any(|it| matches!(it, ColumnRule::Even | ColumnRule::Odd))
    };
    let names_parity =
        text.split(|it: char| !it.is_alphabetic()).any(|word| ["odd", "even"].contains(&word));
    let mut notes = Vec::new();
    if plan.is_some() {
        notes.push(ABOUT_PLANS.to_owned());
    }
    if plan.is_some() || text.contains("threat") {
        notes.push(ABOUT_THREATS.to_owned());
    }
    if plan.is_some_and(has_parity) || names_parity {
        notes.push(ABOUT_ROWS.to_owned());
    }
    notes
}

impl Voice {
    /// One or two sentences for the plan of the side that moved last in `game`.
    pub(super) fn plan(&self, plan: &Plan, game: &Game) -> Vec<String> {
        let side = !Side::after(game.moves().len());
        let rules = self.column_rules(plan, game);
        let mut star_columns: Vec<usize> = plan.first.iter().map(|cell| cell.column).collect();
        star_columns.sort_unstable();
        star_columns.dedup();
        let stars = match plan.first.len() {
            0 => {
                let outcome = format!("{} runs out of safe moves.", self.subject(!side));
                return vec![format!("{} {rules}.", self.subject(side)), outcome];
            }
            1 => "the star",
            _ => "the stars",
        };
        vec![
            format!(
                "{} takes {stars} in {} as soon as a disc can land there.",
                self.subject(side),
                self.columns(&star_columns)
            ),
            format!("Otherwise {} {rules}.", self.short_name(side)),
        ]
    }

    /// "answers on top in columns 6 and 7, and keeps out of the rest"
    fn column_rules(&self, plan: &Plan, game: &Game) -> String {
        let open_columns = game.legal_columns().count();
        let mut actions: Vec<(&str, Vec<usize>)> = Vec::new();
        for rule in [ColumnRule::Even, ColumnRule::Odd, ColumnRule::Any] {
            let columns = plan.columns_with(rule, game);
            if columns.is_empty() {
                continue;
            }
            // Where the next cell is the opponent's to fill, the rule is the follow-up.
            let mut next_cells =
                columns.iter().filter_map(|&column| game.landing_cell(column).ok());
            let action = match rule {
                ColumnRule::Any => "plays freely",
                _ if next_cells.all(|cell| !rule.allows(game.rules(), cell)) => "answers on top",
                ColumnRule::Even => "takes the even rows",
                _ => "takes the odd rows",
            };
            // Odd and even columns may both come to the follow-up, which is said once.
            match actions.iter_mut().find(|(earlier, _)| *earlier == action) {
                Some((_, earlier_columns)) => earlier_columns.extend(columns),
                None => actions.push((action, columns)),
            }
        }
        let mut clauses = Vec::new();
        for (action, mut columns) in actions {
            columns.sort_unstable();
            let place = if columns.len() == open_columns {
                "every column".to_owned()
            } else {
                self.columns(&columns)
            };
            clauses.push(format!("{action} in {place}"));
        }
        let Some(mut last) = clauses.pop() else { return "makes any safe move".to_owned() };
        if !plan.columns_with(ColumnRule::Avoid, game).is_empty() {
            clauses.push(last);
            last = "keeps out of the rest".to_owned();
        }
        if clauses.is_empty() { last } else { format!("{}, and {last}", clauses.join(", ")) }
    }
}
