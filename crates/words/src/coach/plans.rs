//! A plan's rules, in words.

use connect4_coach::{ColumnRule, Plan};
use connect4_rules::{Game, Side};

use crate::{Naming, Phrase, msg};

/// What a plan has its player do in a column, as a person would think of it.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    AnswerOnTop,
    TakeEvenRows,
    TakeOddRows,
    PlayFreely,
}

/// The rules of the plan of the side that moved last in `game`.
pub fn in_full(naming: &Naming, plan: &Plan, game: &Game) -> Phrase {
    let player = naming.short_name(!Side::after(game.moves().len()));
    let rules = Phrase::clauses(rules(naming, plan, game));
    if plan.first.is_empty() {
        return msg!("plan-rules", player = player, rules = rules);
    }
    let has_star = |&column: &usize| plan.first.iter().any(|star| star.column == column);
    let star_columns: Vec<usize> = (0..plan.columns.len()).filter(has_star).collect();
    Phrase::sentences(vec![
        msg!(
            "plan-stars",
            player = player.clone(),
            count = plan.first.len(),
            columns = naming.columns(&star_columns),
        ),
        msg!("plan-rules-after-stars", player = player, rules = rules),
    ])
}

/// A clause for each action that the plan has, with its columns.
fn rules(naming: &Naming, plan: &Plan, game: &Game) -> Vec<Phrase> {
    let mut rules = Vec::new();
    for action in
        [Action::AnswerOnTop, Action::TakeEvenRows, Action::TakeOddRows, Action::PlayFreely]
    {
        let has_action =
            |&column: &usize| action_for(plan.columns[column], plan, game) == Some(action);
        let columns: Vec<usize> = game.legal_columns().filter(has_action).collect();
        let columns = match columns.len() {
            0 => continue,
            count if count == game.legal_columns().count() => msg!("every-column"),
            _ => naming.columns(&columns),
        };
        rules.push(match action {
            Action::AnswerOnTop => msg!("rule-on-top", columns = columns),
            Action::TakeEvenRows => msg!("rule-even", columns = columns),
            Action::TakeOddRows => msg!("rule-odd", columns = columns),
            Action::PlayFreely => msg!("rule-free", columns = columns),
        });
    }
    if rules.is_empty() {
        rules.push(msg!("rule-any-safe-move"));
    } else if !plan.columns_with(ColumnRule::Avoid, game).is_empty() {
        rules.push(msg!("rule-keep-out"));
    }
    rules
}

/// Taking the even rows, or the odd ones, comes to answering on top if the next cell of every such
/// column is the opponent's to fill.
fn action_for(rule: ColumnRule, plan: &Plan, game: &Game) -> Option<Action> {
    let columns = plan.columns_with(rule, game);
    let mut next_cells = columns.iter().filter_map(|&column| game.landing_cell(column).ok());
    Some(match rule {
        ColumnRule::Avoid => return None,
        ColumnRule::Any => Action::PlayFreely,
        _ if next_cells.all(|cell| !rule.allows(game.rules(), cell)) => Action::AnswerOnTop,
        ColumnRule::Even => Action::TakeEvenRows,
        ColumnRule::Odd => Action::TakeOddRows,
    })
}
