//! The game that a study is about.

use connect4_formats::Record;
use connect4_rules::Side;

/// The game that a study is about.
#[derive(Debug)]
pub(crate) struct Subject {
    pub record: Record,
    /// Whether it is a game from somewhere else, such as the history, and not the one being played.
    pub is_other_game: bool,
    /// The side whose mistakes the review dwells on, unless it is both.
    pub learner: Option<Side>,
    /// The sides that a person at this screen played. Only their mistakes become puzzles.
    pub played_here: [bool; 2],
}

impl Subject {
    /// The game that is being played. Against a friend who is elsewhere, `own_side` is the player's.
    pub fn played(record: &Record, own_side: Option<Side>, played_here: [bool; 2]) -> Self {
        let learner = own_side.or_else(|| record.learner());
        Self { record: record.clone(), is_other_game: false, learner, played_here }
    }

    /// A game from somewhere else.
    pub fn other(record: Record) -> Self {
        let learner = record.own_side().or_else(|| record.learner());
        Self { learner, record, is_other_game: true, played_here: [false; 2] }
    }
}
