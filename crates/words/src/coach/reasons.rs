//! Why a move was a mistake, in at most three sentences.

use connect4_coach::{Explanation, ForcedWin, Judgement, Kind, Tactic, Theme};
use connect4_engine::Score;
use connect4_rules::{Game, Side};

use super::{keys, plans};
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
        let was_lost = judgement.scores.is_some_and(|scores| scores.top < Score::DRAW);
        if sentences.len() < MOST_SENTENCES {
            sentences.push(msg!(
                "reason-better",
                player = player,
                better = better,
                was_lost = was_lost
            ));
        } else {
            let Way { winner, win, column, tactic, connect } = Way::of(naming, explanation);
            sentences[0] = msg!(
                "reason-allowed-and-better",
                player = player,
                better = better,
                was_lost = was_lost,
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
        let starts_later = win.plan.is_some() && win.line.len() > 1;
        Self {
            winner: naming.short_name(explanation.winner()),
            win: match (explanation.theme(), win.tactic) {
                (Theme::Win, _) => "at-once",
                (_, Some(_)) if starts_later => "tactic-later",
                (_, Some(_)) => "tactic",
                (Theme::Plan, _) if starts_later => "plan-later",
                (Theme::Plan, _) => "plan",
                _ => "deep",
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
        (None, Some(plan)) => return plans::sentences(naming, plan, &win.set_up(start)),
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

/// A mistake with no short reason. The words claim only what is proven: the result, and how many
/// lines were still open.
fn deep_mistake(naming: &Naming, judgement: &Judgement) -> Phrase {
    let verdict = judgement.verdict.name();
    let player = naming.short_name(judgement.mover());
    let better = naming.number(judgement.better_column().unwrap_or_default());
    if judgement.awaits_reason {
        return msg!("deep-awaited", verdict = verdict, player = player, better = better);
    }
    let advice = match judgement.open_lines() {
        Some([more, fewer]) => msg!(
            "deep-better-with-lines",
            player = player,
            better = better,
            more = more,
            fewer = fewer,
        ),
        None => msg!("deep-better", player = player, better = better),
    };
    Phrase::sentences(vec![msg!("deep-reason", verdict = verdict), advice])
}
