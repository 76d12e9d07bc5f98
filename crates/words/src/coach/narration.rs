//! A win, told one move at a time.

use connect4_coach::{ForcedWin, Plan, PlanStep, is_under_threat};
use connect4_rules::{Game, Side};

use super::{keys, reasons};
use crate::{Naming, Phrase, msg};

/// The last move of a game, and the position before it.
struct LastMove {
    side: Side,
    column: usize,
    before: Game,
}

impl LastMove {
    fn of(game: &Game) -> Self {
        let mut before = game.clone();
        let column = before.undo().expect("a step has been played");
        Self { side: Side::after(before.moves().len()), column, before }
    }

    fn is_block(&self) -> bool {
        self.before.winning_columns(!self.side).any(|column| column == self.column)
    }
}

/// The last move of `game`, which is some moves into a `win` that began in `start`.
pub fn step(naming: &Naming, win: &ForcedWin, start: &Game, game: &Game) -> Phrase {
    let step = game.moves().len() - start.moves().len();
    if step.is_multiple_of(2) {
        return defence(naming, game);
    }
    let last = LastMove::of(game);
    let player = naming.short_name(last.side);
    let column = naming.number(last.column);
    let has_threat =
        |game: &Game| Side::BOTH.iter().any(|&it| game.winning_columns(it).next().is_some());
    if step < win.line.len() && !has_threat(&last.before) && !has_threat(game) {
        return match win.tactic {
            Some(_) => msg!("step-prepares-trap", player = player, column = column),
            None => msg!("step-prepares-plan", player = player, column = column),
        };
    }
    if step != win.line.len() || game.is_over() {
        return attack(naming, game, win.plan.as_ref().filter(|_| step > win.line.len()));
    }

    // This is the last of the numbered moves, which springs the trap or starts the plan.
    let ending = ForcedWin { tactic: win.final_tactic(), ..win.clone() };
    let first = match ending.tactic {
        Some(tactic) => msg!(
            "step-tactic",
            player = player,
            column = column,
            tactic = keys::tactic(tactic),
            connect = game.rules().connect(),
        ),
        None => msg!("step-plan-begins", player = player, column = column),
    };
    Phrase::sentences([vec![first], reasons::how_it_wins(naming, &ending, start)].concat())
}

/// The waiting moves of a plan, as far as they are on the board in `game`.
pub fn waiting(naming: &Naming, game: &Game) -> Phrase {
    let side = Side::after(game.moves().len());
    let mut cells = game.legal_columns().flat_map(|column| game.landing_cell(column));
    if cells.all(|cell| is_under_threat(game, cell, side)) {
        msg!("step-out-of-moves", player = naming.short_name(side))
    } else {
        msg!("step-waiting")
    }
}

/// The last move of `game`, by the side that is winning. It follows `plan`, if one is in force.
pub(super) fn attack(naming: &Naming, game: &Game, plan: Option<&Plan>) -> Phrase {
    let last = LastMove::of(game);
    let player = naming.short_name(last.side);
    let column = naming.number(last.column);
    if game.is_over() {
        return msg!(
            "step-wins",
            player = player,
            column = column,
            connect = game.rules().connect()
        );
    }
    let is_on_top = last.before.moves().last() == Some(&last.column);
    let kind = match plan.map(|plan| plan.choices(&last.before).0) {
        _ if last.is_block() => "block",
        Some(PlanStep::First) => "star",
        Some(PlanStep::Allowed) if is_on_top => "on-top",
        Some(PlanStep::Allowed) => "dot",
        Some(_) => "wait",
        None => "plain",
    };
    let mut sentences = vec![msg!("step-attack", player = player, column = column, kind = kind)];
    let threats: Vec<usize> = game.winning_columns(last.side).collect();
    if !threats.is_empty() {
        sentences.push(msg!("step-threatens", columns = naming.columns(&threats)));
    }
    Phrase::sentences(sentences)
}

/// The last move of `game`, by the side that is losing.
pub(super) fn defence(naming: &Naming, game: &Game) -> Phrase {
    let last = LastMove::of(game);
    let player = naming.short_name(last.side);
    let column = naming.number(last.column);
    match (last.is_block(), game.winning_columns(!last.side).next()) {
        (true, None) => msg!("step-must-block", player = player, column = column),
        (true, Some(open)) if open == last.column => {
            msg!("step-blocks-under-threat", player = player, column = column)
        }
        (true, Some(open)) => {
            msg!("step-blocks-one", player = player, column = column, open = naming.number(open))
        }
        (false, Some(_)) => msg!("step-no-safe-move", player = player, column = column),
        (false, None) => msg!("step-tries", player = player, column = column),
    }
}
