//! How a game was finished, told as what happened.

use connect4_coach::{Explanation, Judgement, Tactic, Theme, lost_since};
use connect4_engine::Outcome;

use super::keys;
use crate::{Naming, Phrase, msg};

/// "How Bo lost, as red: move 13"
pub fn heading(naming: &Naming, finish: &Explanation) -> Phrase {
    msg!(
        "finish-heading",
        player = naming.name(!finish.winner()),
        number = finish.move_number(),
        colour = naming.colour_name(naming.colour(!finish.winner())),
    )
}

/// The trap, and what else there was to do. That last part waits for the game's `judgements`.
pub fn story(naming: &Naming, finish: &Explanation, judgements: &[&Judgement]) -> Phrase {
    let mut sentences = Vec::from_iter(forced_moves(naming, finish));
    sentences.extend(trap(naming, finish));
    sentences.extend(alternative(naming, finish, judgements));
    Phrase::sentences(sentences)
}

/// Why the loser had no choice in the moves that led to the trap, if there were any.
fn forced_moves(naming: &Naming, finish: &Explanation) -> Option<Phrase> {
    let line = &finish.win.line;
    let (start, set_up) = (finish.move_number(), finish.win.set_up(&finish.start()));
    let is_block =
        |reply: usize| set_up.rewound(start + reply).winning_columns(finish.winner()).count() > 0;
    let kind = match (1..line.len()).step_by(2).all(is_block) {
        true if line.len() == 3 => "block",
        true => "blocks",
        false => "only",
    };
    Some(msg!(
        "finish-forced",
        kind = kind,
        winner = naming.short_name(finish.winner()),
        loser = naming.short_name(!finish.winner()),
        column = naming.number(*line.get(1)?),
    ))
}

fn trap(naming: &Naming, finish: &Explanation) -> Vec<Phrase> {
    let win = &finish.win;
    let winner = naming.short_name(finish.winner());
    let loser = naming.short_name(!finish.winner());
    let column = naming.number(win.line[win.line.len() - 1]);
    let connect = finish.before.rules().connect();
    let tactic = match (finish.theme(), win.tactic.unwrap_or(Tactic::WinInOne)) {
        (Theme::Block, _) => {
            return vec![msg!("finish-unblocked", loser = loser, winner = winner, column = column)];
        }
        (Theme::UnderThreat, _) => {
            return vec![msg!(
                "finish-under-threat",
                winner = winner,
                column = column,
                connect = connect
            )];
        }
        (_, tactic) => tactic,
    };
    let threats: Vec<usize> = win.cells.iter().map(|cell| cell.column).collect();
    let threat = naming.number(threats[0]);
    let made = msg!(
        "finish-tactic",
        moves = win.line.len(),
        winner = winner.clone(),
        column = column,
        tactic = if threats.len() > 2 { "several" } else { keys::tactic(tactic) },
        connect = connect,
    );
    match tactic {
        Tactic::NoSafeMove => {
            vec![msg!(
                "finish-no-safe-move",
                moves = win.line.len(),
                loser = loser,
                winner = winner,
                column = column,
                threat = threat
            )]
        }
        Tactic::Stacked | Tactic::Seven => {
            vec![made, msg!("finish-stacked", loser = loser, winner = winner, column = threat)]
        }
        _ => vec![
            made,
            msg!(
                "finish-apart",
                loser = loser,
                winner = winner,
                columns = naming.columns(&threats)
            ),
        ],
    }
}

fn alternative(naming: &Naming, finish: &Explanation, judgements: &[&Judgement]) -> Option<Phrase> {
    let judgement = judgements.iter().find(|it| it.before == finish.before)?;
    let result = judgement.had?;
    let better = judgement.better_column().map(|column| naming.number(column));
    if result != Outcome::Loss {
        let wins_at_once = finish.before.winning_columns(judgement.mover()).next().is_some();
        let result = if wins_at_once { "at-once" } else { keys::result(result) };
        return Some(msg!(
            "finish-better",
            loser = naming.short_name(judgement.mover()),
            better = better?,
            result = result
        ));
    }
    let lost = match lost_since(judgements, finish) {
        Some(since) => msg!("lost-since", since = since),
        None => msg!("lost-already"),
    };
    Some(match better {
        Some(better) => msg!("finish-lost-but-better", lost = lost, better = better),
        None => msg!("finish-lost", lost = lost),
    })
}
