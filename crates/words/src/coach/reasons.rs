//! Why a move was a mistake, in at most three sentences.

use connect4_coach::{Explanation, ForcedWin, Judgement, Kind, Tactic, Theme};
use connect4_engine::Outcome;
use connect4_rules::{Game, Side};

use super::{keys, openings};
use crate::{Naming, Phrase, msg};

/// A reason never has more sentences than this.
pub(super) const MOST_SENTENCES: usize = 3;

/// The reason that a move was a mistake, and the better column. It follows `explanation` if that
/// is a short one.
pub(super) fn mistake(
    naming: &Naming,
    judgement: &Judgement,
    explanation: Option<&Explanation>,
) -> Phrase {
    let Some(explanation) = explanation.filter(|it| it.win.kind() != Kind::Deep) else {
        return deep_mistake(naming, judgement);
    };
    let mut sentences = sentences(naming, explanation);
    // The sentences about a missed win have named the better column already.
    if let Some(better) = judgement.better_column().filter(|_| !explanation.was_missed) {
        let player = naming.short_name(judgement.mover());
        let better = naming.number(better);
        let gain = match judgement.had {
            None => "likely",
            Some(Outcome::Loss) => "time",
            Some(_) => "result",
        };
        if sentences.len() < MOST_SENTENCES {
            sentences.push(msg!("reason-better", player = player, better = better, gain = gain));
        } else {
            let Way { winner, win, column, tactic, connect } = Way::of(naming, explanation);
            sentences[0] = msg!(
                "reason-allowed-and-better",
                player = player,
                better = better,
                gain = gain,
                winner = winner,
                win = win,
                column = column,
                tactic = tactic,
                connect = connect,
            );
        }
    }
    Phrase::sentences(sentences)
}

/// The sentences for a win that a move missed or allowed.
pub fn sentences(naming: &Naming, explanation: &Explanation) -> Vec<Phrase> {
    let Way { winner, win, column, tactic, connect } = Way::of(naming, explanation);
    let first = match explanation.theme() {
        Theme::Block => msg!("reason-unblocked", winner = winner, column = column),
        Theme::UnderThreat => msg!("reason-under-threat", winner = winner, column = column),
        _ if explanation.was_missed => msg!(
            "reason-missed",
            winner = winner,
            win = win,
            column = column,
            tactic = tactic,
            connect = connect,
        ),
        _ => msg!(
            "reason-allowed",
            winner = winner,
            win = win,
            column = column,
            tactic = tactic,
            connect = connect,
        ),
    };
    [vec![first], how_it_wins(naming, &explanation.win, &explanation.start())].concat()
}

/// The arguments of the catalogue's `winning-way`, and who wins by it.
struct Way {
    winner: Phrase,
    win: &'static str,
    column: usize,
    tactic: &'static str,
    connect: usize,
}

impl Way {
    fn of(naming: &Naming, explanation: &Explanation) -> Self {
        let win = &explanation.win;
        // These two names stand for the whole line, and any other for its last move.
        let names_line = matches!(win.tactic, Some(Tactic::ForcingRun | Tactic::QuietMove));
        let starts_later = win.line.len() > 1 && !names_line;
        Self {
            winner: naming.short_name(explanation.winner()),
            win: match (explanation.theme(), win.tactic) {
                (Theme::Win, _) => "at-once",
                (_, Some(_)) if starts_later => "tactic-later",
                (_, Some(_)) => "tactic",
                _ if starts_later => "plan-later",
                _ => "plan",
            },
            column: naming.number(win.line[0]),
            tactic: win.tactic.map_or("", keys::tactic),
            connect: explanation.before.rules().connect(),
        }
    }
}

/// What makes `win`, which begins in `start`, impossible to stop. A win in one needs no sentence.
pub(super) fn how_it_wins(naming: &Naming, win: &ForcedWin, start: &Game) -> Vec<Phrase> {
    let side = Side::after(start.moves().len());
    let winner = naming.short_name(side);
    let loser = naming.short_name(!side);
    let sentence = match (win.tactic, &win.plan) {
        (None, Some(_)) => {
            let Some(aim) = win.aim(start) else { return Vec::new() };
            let column = naming.number(aim.target.column);
            match aim.under {
                Some(_) => msg!(
                    "how-plan-under",
                    lacking = aim.lacking,
                    winner = winner,
                    loser = loser,
                    column = column
                ),
                None => msg!("how-plan-ends", winner = winner, column = column),
            }
        }
        (None | Some(Tactic::WinInOne), None) => return Vec::new(),
        (Some(_), Some(_)) => {
            let column = naming.number(win.cells[0].column);
            msg!("how-fills", winner = winner, loser = loser, column = column)
        }
        (Some(Tactic::BothEndsOpen), _) => msg!("how-both-ends", loser = loser),
        (Some(Tactic::TwoThreats), _) => msg!("how-two-threats", loser = loser),
        (Some(Tactic::Stacked | Tactic::Seven), _) => {
            msg!("how-stacked", winner = winner, loser = loser)
        }
        (Some(Tactic::ForcingRun), _) => msg!("how-forcing", winner = winner, loser = loser),
        (Some(Tactic::NoSafeMove), _) => msg!("how-no-safe-move", winner = winner, loser = loser),
        (Some(Tactic::QuietMove), _) => msg!("how-quiet-move", winner = winner, loser = loser),
    };
    vec![sentence]
}

/// A mistake with no short reason. The words claim only what is proven: the result, the columns
/// that keep it and, in the opening, how hard the better one is to play. A likely mistake has only
/// its chances.
fn deep_mistake(naming: &Naming, judgement: &Judgement) -> Phrase {
    let better = judgement.better_column().unwrap_or_default();
    if judgement.is_likely_mistake() {
        return msg!(
            "likely-mistake",
            player = naming.short_name(judgement.mover()),
            played = usize::from(judgement.chances.played),
            top = usize::from(judgement.chances.top),
            better = naming.number(better),
        );
    }
    let mut sentences = vec![msg!("deep-result", verdict = judgement.verdict.name())];
    match judgement.scores.zip(judgement.leeway) {
        Some((scores, leeway)) => sentences.extend([
            msg!(
                "deep-keeping",
                result = keys::result(scores.top.outcome()),
                count = judgement.keeping.len(),
                columns = naming.columns(&judgement.keeping),
            ),
            openings::leeway(naming, better, scores.top.outcome(), leeway),
        ]),
        None => sentences.push(msg!(
            "deep-better",
            player = naming.short_name(judgement.mover()),
            better = naming.number(better),
        )),
    }
    Phrase::sentences(sentences)
}
