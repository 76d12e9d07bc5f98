//! How a game was finished, told as what happened.

use connect4_coach::{Explanation, Judgement, Tactic, Theme, losing_move};
use connect4_engine::Outcome;

use super::{keys, reasons};
use crate::{Naming, Phrase, msg};

/// "How Bo lost: move 13, in column 1"
pub fn heading(naming: &Naming, finish: &Explanation) -> Phrase {
    msg!(
        "finish-heading",
        player = naming.name(!finish.winner()),
        number = finish.move_number(),
        column = naming.number(finish.played),
    )
}

/// The trap, and what else there was to do. That last part waits for the game's `judgements`.
pub fn story(naming: &Naming, finish: &Explanation, judgements: &[&Judgement]) -> Phrase {
    let mut sentences = trap(naming, finish);
    sentences.extend(alternative(naming, finish, judgements));
    Phrase::sentences(sentences)
}

fn trap(naming: &Naming, finish: &Explanation) -> Vec<Phrase> {
    let win = &finish.win;
    let winner = naming.short_name(finish.winner());
    let loser = naming.short_name(!finish.winner());
    let column = naming.number(win.line[0]);
    let first = match (finish.theme(), win.tactic.unwrap_or(Tactic::WinInOne)) {
        (Theme::Block, _) => {
            msg!("finish-unblocked", loser = loser, winner = winner, column = column)
        }
        (Theme::UnderThreat, _) => msg!("finish-under-threat", winner = winner, column = column),
        (_, Tactic::NoSafeMove) => {
            let threat = naming.number(win.cells[0].column);
            return vec![msg!(
                "finish-no-safe-move",
                loser = loser,
                winner = winner,
                column = threat
            )];
        }
        (_, tactic) => msg!(
            "finish-tactic",
            moves = win.line.len(),
            winner = winner,
            loser = loser,
            column = column,
            tactic = keys::tactic(tactic),
            connect = finish.before.rules().connect(),
        ),
    };
    [vec![first], reasons::how_it_wins(naming, win, &finish.start())].concat()
}

fn alternative(naming: &Naming, finish: &Explanation, judgements: &[&Judgement]) -> Option<Phrase> {
    let judgement = judgements.iter().find(|it| it.before == finish.before)?;
    let result = judgement.scores?.top.outcome();
    let better = judgement.better_column().map(|column| naming.number(column));
    if result != Outcome::Loss {
        return Some(msg!("finish-better", better = better?, result = keys::result(result)));
    }
    // Until every earlier move is judged, it is not known since when.
    let is_known = judgements.first()?.before.played_moves().is_empty();
    let since = losing_move(judgements, finish).map(Judgement::move_number);
    let since = since.or(is_known.then_some(0))?;
    Some(match better {
        Some(better) => msg!("finish-lost-but-better", since = since, better = better),
        None => msg!("finish-lost", since = since),
    })
}
