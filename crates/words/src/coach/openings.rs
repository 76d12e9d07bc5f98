//! What the explorer and the trainer of openings say.

use connect4_coach::{Assessment, Drill, Ease, Leeway, Outlook, repertoire_move};
use connect4_engine::Outcome;
use connect4_rules::{Game, Side};

use super::keys;
use crate::{Naming, Phrase, msg};

/// "easy", "tricky" or "hard", for a column's label. It has a `short` attribute.
pub fn ease_label(leeway: Leeway) -> Phrase {
    match leeway.ease() {
        Ease::Easy => msg!("label-easy"),
        Ease::Tricky => msg!("label-tricky"),
        Ease::Hard => msg!("label-hard"),
    }
}

/// What the `leeway` of a `column` with this `outcome` means.
pub(super) fn leeway(naming: &Naming, column: usize, outcome: Outcome, leeway: Leeway) -> Phrase {
    msg!(
        "opening-leeway",
        column = naming.number(column),
        result = keys::result(outcome),
        ease = keys::ease(leeway.ease()),
        count = leeway.columns().unwrap_or(0),
    )
}

/// The column to recommend in `game`, and why, once all are measured.
pub fn recommendation(naming: &Naming, outlook: &Outlook, game: &Game) -> Option<Phrase> {
    let column = outlook.easiest(game)?;
    let outcome = outlook.analysis.assess(game, column).outcome()?;
    let has_outcome = |&it: &usize| outlook.analysis.assess(game, it).outcome() == Some(outcome);
    let first = msg!(
        "explorer-choice",
        player = naming.short_name(Side::after(game.moves().len())),
        column = naming.number(column),
        result = keys::result(outcome),
        count = game.legal_columns().filter(has_outcome).count(),
    );
    Some(Phrase::sentences(vec![first, leeway(naming, column, outcome, outlook.leeway(column)?)]))
}

/// The exact result of `column`, and how hard it is, once both are known.
pub fn column_in_full(
    naming: &Naming,
    outlook: &Outlook,
    game: &Game,
    column: usize,
) -> Option<Phrase> {
    let Assessment::Proven { outcome, winner_drops } = outlook.analysis.assess(game, column) else {
        return None;
    };
    let leeway = outlook.leeway(column)?;
    Some(msg!(
        "explorer-column",
        column = naming.number(column),
        result = keys::result(outcome),
        turns = winner_drops.unwrap_or(0),
        ease = keys::ease(leeway.ease()),
    ))
}

/// The trainer's question in `game`. An `earlier` one was answered two discs ago.
pub fn question(naming: &Naming, drill: &Drill, earlier: Option<&Drill>, game: &Game) -> Phrase {
    let mut sentences = Vec::new();
    if let Some(earlier) = earlier {
        sentences.push(praise(naming, earlier, &game.rewound(game.moves().len() - 1)));
    }
    let result = keys::result(drill.outcome);
    sentences.push(match earlier.filter(|earlier| earlier.outcome < drill.outcome) {
        Some(_) => msg!("drill-after-slip", result = result),
        None => msg!("drill-question", result = result),
    });
    sentences.extend(game.moves().is_empty().then(|| msg!("drill-habit")));
    Phrase::sentences(sentences)
}

/// For the right answer to `drill` that is the last move of `game`. It names the repertoire's
/// move, if that is another.
pub fn praise(naming: &Naming, drill: &Drill, game: &Game) -> Phrase {
    let mut before = game.clone();
    let played = before.undo();
    let is_for_repertoire = before.to_move() == Some(Side::First) && drill.outcome == Outcome::Win;
    let known =
        repertoire_move(&before).filter(|it| is_for_repertoire && drill.answers.contains(it));
    match known.filter(|_| known != played) {
        Some(column) => msg!("drill-right-but-longer", column = naming.number(column)),
        None => msg!("drill-right", result = keys::result(drill.outcome)),
    }
}

/// For a wrong answer to `drill`, after which the right one is marked.
pub fn correction(naming: &Naming, drill: &Drill) -> Phrase {
    msg!(
        "drill-wrong",
        result = keys::result(drill.outcome),
        column = naming.number(drill.answers[0])
    )
}
