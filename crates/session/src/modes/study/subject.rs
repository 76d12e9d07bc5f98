//! The game that a study is about.

use connect4_coach::{Explanation, Judgement, Theme};
use connect4_formats::{Mistake, Record};
use connect4_rules::{Notation, Rules, Side};

/// The game that a study is about.
#[derive(Debug)]
pub(crate) struct Subject {
    pub record: Record,
    /// Whether it is a game from somewhere else, such as the history, and not the one being played.
    pub is_other_game: bool,
    /// Whether it stays at its last position until the player moves, as a game that was pasted does.
    pub starts_at_end: bool,
    /// The side whose mistakes the review dwells on, unless it is both.
    pub learner: Option<Side>,
    /// The sides that a person at this screen played. Only their mistakes become puzzles.
    pub played_here: [bool; 2],
}

impl Subject {
    /// The game that is being played. Against a friend who is elsewhere, `own_side` is the player's.
    pub fn played(record: &Record, own_side: Option<Side>, played_here: [bool; 2]) -> Self {
        let learner = own_side.or_else(|| record.learner());
        Self {
            record: record.clone(),
            is_other_game: false,
            starts_at_end: false,
            learner,
            played_here,
        }
    }

    /// A game from somewhere else.
    pub fn other(record: Record) -> Self {
        let learner = record.own_side().or_else(|| record.learner());
        Self { learner, record, is_other_game: true, starts_at_end: true, played_here: [false; 2] }
    }

    /// `judgement` as a puzzle to come back to, if someone made the move here and it has a reason.
    pub fn own_mistake(&self, judgement: &Judgement) -> Option<Mistake> {
        let game = &self.record.game;
        let theme =
            judgement.explanation().map(Explanation::theme).filter(|&it| it != Theme::Deep)?;
        let is_usual_game = game.rules() == Rules::CLASSIC && game.given_discs() == 0;
        let is_own = self.played_here[judgement.mover().index()];
        (is_usual_game && is_own && !judgement.awaits_reason).then(|| Mistake {
            name: self.record.participant(judgement.mover()).player.name().to_owned(),
            moves: Notation::ONE_BASED.format(&game.rewound(judgement.move_number())),
            theme,
            solved: false,
        })
    }
}
