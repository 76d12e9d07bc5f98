//! The games of a session, as one line that undo and redo walk along.

use super::fallen::FallenDiscs;
use super::round::Round;
use crate::formats::{KeptGame, Record, write_record};

/// Undo goes back through this many games, which bounds a session's memory.
const MOST_ROUNDS: usize = 100;

/// Starting a game is a step like any move, so it can be undone too.
#[derive(Debug)]
pub(super) struct Rounds {
    all: Vec<Round>,
    current: usize,
}

impl Rounds {
    pub fn new(first: Round) -> Self {
        Self { all: vec![first], current: 0 }
    }

    pub fn current(&self) -> &Round {
        &self.all[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Round {
        &mut self.all[self.current]
    }

    /// Plays a legal column.
    pub fn play(&mut self, column: usize) {
        self.forget_redo();
        self.current_mut().play(column);
    }

    /// Makes `round` current. An empty board is not worth coming back to.
    pub fn start(&mut self, round: Round) {
        self.forget_redo();
        if self.current().is_empty() {
            self.all.pop();
        }
        if self.all.len() == MOST_ROUNDS {
            self.all.remove(0);
        }
        self.current = self.all.len();
        self.all.push(round);
    }

    /// Gives the current round a game of the history to go on with. An earlier round that has the
    /// same game is dropped, since two rounds would each replace or count it.
    pub fn continue_kept_game(&mut self, record: Record) {
        let is_same = same_game_as(&record);
        let dropped =
            self.all.extract_if(..self.current, |it| it.kept.as_ref().is_some_and(&is_same));
        self.current -= dropped.count();
        self.current_mut().kept = Some(record.into());
    }

    pub fn forget_result(&mut self, record: &Record) {
        let is_same = same_game_as(record);
        let kept = self.all.iter_mut().filter_map(|round| round.kept.as_mut());
        if let Some(kept) = kept.rev().find(|kept| is_same(kept)) {
            kept.fit_before_result = None;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.current().has_earlier_turn() || self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current().has_later_turn() || self.current + 1 < self.all.len()
    }

    /// Goes back a turn or, if this game has none, to the game before. It must [be possible](Self::can_undo).
    pub fn undo(&mut self) {
        if self.current().has_earlier_turn() {
            self.current_mut().undo_turn();
        } else {
            self.current -= 1;
        }
    }

    /// Goes forward a turn, or to the next game, and says how many discs fell. It must
    /// [be possible](Self::can_redo).
    pub fn redo(&mut self) -> FallenDiscs {
        if self.current().has_later_turn() {
            return self.current_mut().redo_turn();
        }
        self.current += 1;
        0
    }

    fn forget_redo(&mut self) {
        self.all.truncate(self.current + 1);
        self.current_mut().forget_undone();
    }
}

/// A test of whether a kept game is `record`. It compares their files, because a file does not hold
/// all of a record.
fn same_game_as(record: &Record) -> impl Fn(&KeptGame) -> bool + use<> {
    let file = write_record(record);
    move |kept| write_record(&kept.record) == file
}
