//! The games at this desk, as one line that undo and redo walk along.

use connect4_formats::{Record, write_record};

use super::round::{KeptGame, Round};
use super::sitting::Sitting;

/// Undo goes back through this many games, which bounds a session's memory.
const MOST_ROUNDS: usize = 100;

/// A game, and the sitting as it was during that game.
#[derive(Debug)]
pub(super) struct Step {
    pub sitting: Sitting,
    pub round: Round,
}

/// All that is needed to put a game at this desk back as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRound {
    /// The game, with its tally.
    pub record: Record,
    /// The sitting, if that game does not show it: the game may be by message, or on another board.
    pub sitting: Option<Sitting>,
    /// Whether it was played here, and not just loaded.
    pub was_played_here: bool,
    /// What the history and the progress have of it.
    pub kept: Option<KeptGame>,
    /// Its moves, if it arrived finished.
    pub arrived_finished: Option<Vec<usize>>,
    /// The moves that redo would play. The next one is last.
    pub undone: Vec<usize>,
}

impl Step {
    /// The sitting's tally before the game. A game by message has none.
    pub fn earlier_wins(&self) -> [usize; 2] {
        if self.round.own_side().is_some() { [0; 2] } else { self.sitting.earlier_wins }
    }

    /// The game with the tally before it, as the autosave has it.
    pub fn record_with_tally(&self) -> Record {
        Record { earlier_wins: self.earlier_wins(), ..self.round.record.clone() }
    }

    fn saved(&self) -> SavedRound {
        let record = self.record_with_tally();
        SavedRound {
            sitting: (self.sitting != Sitting::of(&record)).then(|| self.sitting.clone()),
            record,
            was_played_here: self.round.was_played_here,
            kept: self.round.kept.clone(),
            arrived_finished: self.round.arrived_finished.clone(),
            undone: self.round.undone.clone(),
        }
    }

    fn restored(saved: SavedRound, seed: u64) -> Self {
        let sitting = saved.sitting.unwrap_or_else(|| Sitting::of(&saved.record));
        let mut round = Round::new(saved.record, seed);
        round.was_played_here = saved.was_played_here;
        round.kept = saved.kept;
        round.arrived_finished = saved.arrived_finished;
        let mut redone = round.record.game.clone();
        if !round.record.is_over() && saved.undone.iter().rev().all(|&it| redone.play(it).is_ok()) {
            round.undone = saved.undone;
        }
        Self { sitting, round }
    }
}

/// Starting a game is a step like any move, so it can be undone too. That also undoes any change
/// to the sitting that came with the game, such as another board.
#[derive(Debug)]
pub(super) struct Rounds {
    all: Vec<Step>,
    current: usize,
}

impl Rounds {
    pub fn new(first: Step) -> Self {
        Self { all: vec![first], current: 0 }
    }

    /// The games that [`saved`](Self::saved) gave.
    pub fn restored(
        before: Option<SavedRound>,
        current: SavedRound,
        after: Option<SavedRound>,
        seed: u64,
    ) -> Self {
        let place = usize::from(before.is_some());
        let saved = before.into_iter().chain([current]).chain(after);
        Self { all: saved.map(|it| Step::restored(it, seed)).collect(), current: place }
    }

    /// The game that is so many `steps` after the current one, if there is one.
    pub fn saved(&self, steps: isize) -> Option<SavedRound> {
        Some(self.all.get(self.current.checked_add_signed(steps)?)?.saved())
    }

    pub fn current(&self) -> &Step {
        &self.all[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Step {
        &mut self.all[self.current]
    }

    /// Plays a legal column.
    pub fn play(&mut self, column: usize) {
        self.forget_redo();
        self.current_mut().round.play(column);
    }

    /// Makes `step` current. An empty board is not worth coming back to, unless it holds a tally
    /// that `step` does not carry on.
    pub fn start(&mut self, step: Step) {
        self.forget_redo();
        let Step { sitting, round } = self.current();
        let loses_tally =
            sitting.earlier_wins != [0; 2] && sitting.earlier_wins != step.sitting.earlier_wins;
        if round.is_empty() && !loses_tally {
            self.all.pop();
        }
        if self.all.len() == MOST_ROUNDS {
            self.all.remove(0);
        }
        self.current = self.all.len();
        self.all.push(step);
    }

    /// Gives the current round a game of the history to go on with. An earlier round that has the
    /// same game is dropped, since two rounds would each replace or count it.
    pub fn continue_kept_game(&mut self, record: Record) {
        let is_same = same_game_as(&record);
        let has_it = |step: &mut Step| step.round.kept.as_ref().is_some_and(&is_same);
        self.current -= self.all.extract_if(..self.current, has_it).count();
        self.current_mut().round.kept = Some(record.into());
    }

    /// Notes that the progress no longer has the result of the kept game `record`.
    pub fn forget_result(&mut self, record: &Record) {
        let is_same = same_game_as(record);
        let kept = self.all.iter_mut().filter_map(|step| step.round.kept.as_mut());
        if let Some(kept) = kept.rev().find(|kept| is_same(kept)) {
            kept.fit_before_result = None;
        }
    }

    pub fn can_undo(&self) -> bool {
        let round = &self.current().round;
        round.has_earlier_turn() || (self.current > 0 && round.is_left_by_undo())
    }

    pub fn can_redo(&self) -> bool {
        self.current().round.has_later_turn() || self.current + 1 < self.all.len()
    }

    /// Goes back a turn or, if this game has none, to the game before. It must
    /// [be possible](Self::can_undo).
    pub fn undo(&mut self) {
        if self.current().round.has_earlier_turn() {
            self.current_mut().round.undo_turn();
        } else {
            self.current -= 1;
        }
    }

    /// Goes forward a turn, or to the next game, and returns how many discs fell. It must
    /// [be possible](Self::can_redo).
    pub fn redo(&mut self) -> usize {
        if self.current().round.has_later_turn() {
            return self.current_mut().round.redo_turn();
        }
        self.current += 1;
        0
    }

    pub fn forget_redo(&mut self) {
        self.all.truncate(self.current + 1);
        self.current_mut().round.forget_undone();
    }
}

/// A test of whether a kept game is `record`. It compares their files, because a file does not hold
/// all of a record.
fn same_game_as(record: &Record) -> impl Fn(&KeptGame) -> bool + use<> {
    let file = write_record(record);
    move |kept| write_record(&kept.record) == file
}
