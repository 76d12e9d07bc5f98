//! The steps of a hint. Each fits on the line under the status.

use connect4_coach::{ForcedWin, Hint, HintReason, Tactic};
use connect4_rules::{Game, Side};

use super::keys;
use crate::{Naming, Phrase, msg};

/// The first step, which points at some cells and names no column.
pub fn where_to_look(naming: &Naming, hint: &Hint, game: &Game) -> Phrase {
    let opponent = naming.short_name(!Side::after(game.moves().len()));
    let has_discs = hint.clue(game).iter().any(|&cell| game.get(cell).is_some());
    let marked = if has_discs { "discs" } else { "cells" };
    match &hint.reason {
        HintReason::LostToTwoThreats | HintReason::LostToStackedThreats => {
            msg!("clue-two-threats", opponent = opponent)
        }
        HintReason::Blocks | HintReason::BlocksInVain => {
            msg!("clue-block", marked = marked, opponent = opponent)
        }
        HintReason::Prevents(..) => msg!("clue-trap", marked = marked, opponent = opponent),
        HintReason::Wins(ForcedWin { tactic: Some(tactic), .. }) => {
            msg!("clue-tactic", marked = marked, tactic = keys::tactic(*tactic))
        }
        HintReason::Answer if has_discs => msg!("clue-line", marked = marked),
        HintReason::LooksBest => msg!("clue-likely-cells"),
        _ => msg!("clue-cells"),
    }
}

/// The second step, which names the column.
pub fn the_move(naming: &Naming, hint: &Hint) -> Phrase {
    let column = naming.number(hint.column);
    match hint.reason {
        HintReason::LooksBest => msg!("hint-likely-move", column = column),
        _ => msg!("hint-move", column = column),
    }
}

/// The last step, which says why that column is the move.
pub fn why(naming: &Naming, hint: &Hint, game: &Game) -> Phrase {
    let column = naming.number(hint.column);
    match &hint.reason {
        HintReason::Wins(win) => why_it_wins(naming, win, game),
        HintReason::Prevents(tactic, trap) => msg!(
            "hint-prevents",
            column = column,
            opponent = naming.short_name(!Side::after(game.moves().len())),
            trap = naming.number(*trap),
            tactic = keys::tactic(*tactic),
            connect = game.rules().connect(),
        ),
        HintReason::Blocks => msg!("hint-blocks", column = column),
        HintReason::BlocksInVain => msg!("hint-blocks-in-vain", column = column),
        HintReason::LostToStackedThreats => msg!("hint-lost-to-stacked", column = column),
        HintReason::LostToTwoThreats => msg!("hint-lost-to-two", column = column),
        HintReason::Draws { is_only: true } => msg!("hint-only-draw", column = column),
        HintReason::Draws { is_only: false } => msg!("hint-draws", column = column),
        HintReason::HoldsOut => msg!("hint-holds-out", column = column),
        HintReason::Answer => the_move(naming, hint),
        HintReason::LooksBest => msg!("hint-looks-best", column = column),
    }
}

/// The last step for a board that shows no marks, where a plan has no picture.
pub fn why_without_marks(naming: &Naming, hint: &Hint, game: &Game) -> Phrase {
    let HintReason::Wins(ForcedWin { tactic, plan: Some(_), .. }) = &hint.reason else {
        return why(naming, hint, game);
    };
    let column = naming.number(hint.column);
    match tactic {
        Some(tactic) => msg!(
            "hint-leads-to-tactic",
            column = column,
            tactic = keys::tactic(*tactic),
            connect = game.rules().connect(),
        ),
        None => msg!("hint-leads-to-plan", column = column),
    }
}

fn why_it_wins(naming: &Naming, win: &ForcedWin, game: &Game) -> Phrase {
    let column = naming.number(win.line[0]);
    let connect = game.rules().connect();
    let moves = win.line.len();
    match (win.tactic, &win.plan) {
        (Some(Tactic::WinInOne), _) => msg!("hint-wins-at-once", column = column),
        (Some(tactic), Some(_)) => msg!(
            "hint-wins-by-filling",
            column = column,
            moves = moves,
            tactic = keys::tactic(tactic),
            connect = connect,
            fill = naming.number(win.cells[0].column),
        ),
        (Some(tactic), None) => msg!(
            "hint-wins-by-tactic",
            column = column,
            tactic = keys::tactic(tactic),
            connect = connect,
        ),
        (None, Some(_)) => msg!("hint-wins-by-plan", column = column, connect = connect),
        (None, None) => msg!("hint-wins-deep", column = column),
    }
}
