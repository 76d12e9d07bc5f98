//! The games of a sitting, as one line that undo and redo walk along.

use connect4_engine::Level;
use connect4_rules::{Game, MoveError, Side, Status};

use crate::{Seat, Sitter};

/// One game, and who sat on which side.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub game: Game,
    /// By seat.
    pub sitters: [Sitter; 2],
    /// The seat that plays the first side.
    pub starter: Seat,
    /// The computer's luck in this game.
    pub seed: u64,
    /// Games between the same opponents share a series, and a tally.
    pub series: u64,
    /// A game that arrived finished is nobody's win.
    pub played_here: bool,
    /// The moves that redo would play, the next one last.
    undone: Vec<usize>,
}

impl Round {
    /// The first game of a series.
    pub fn new(game: Game, sitters: [Sitter; 2], starter: Seat, seed: u64) -> Self {
        Self { game, sitters, starter, seed, series: seed, played_here: false, undone: Vec::new() }
    }

    /// Another game between the same opponents.
    pub fn next(&self, game: Game, starter: Seat, seed: u64) -> Self {
        Self { series: self.series, ..Self::new(game, self.sitters.clone(), starter, seed) }
    }

    pub fn seat(&self, side: Side) -> Seat {
        if side == Side::First { self.starter } else { self.starter.other() }
    }

    /// The computer's level, if it plays `side`.
    pub fn level(&self, side: Side) -> Option<Level> {
        self.sitters[self.seat(side).index()].controller.level()
    }

    /// The computer's level, if it is to move.
    pub fn level_to_move(&self) -> Option<Level> {
        self.level(self.game.to_move()?)
    }

    pub fn has_person(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.level(side).is_none())
    }

    pub fn is_under_way(&self) -> bool {
        !self.game.is_over() && !self.game.moves().is_empty()
    }

    pub fn has_persons_move(&self) -> bool {
        (0..self.game.moves().len().min(2)).any(|discs| self.level(Side::after(discs)).is_none())
    }

    /// Whether undo has somewhere to stop in this game.
    fn has_earlier_turn(&self) -> bool {
        self.has_persons_move() || !self.has_person() && !self.game.moves().is_empty()
    }

    fn waits_for_computer(&self) -> bool {
        self.has_person() && self.level_to_move().is_some()
    }

    fn take_back(&mut self) {
        self.undone.extend(self.game.undo());
    }

    /// Plays undone moves up to a person's turn, and says how many.
    fn replay(&mut self) -> usize {
        let mut count = 0;
        while (count == 0 || self.waits_for_computer())
            && let Some(column) = self.undone.pop()
        {
            self.game.play(column).expect("an undone move is legal where it was undone");
            count += 1;
        }
        count
    }
}

/// Starting a game is a step like any move, so it can be undone too.
#[derive(Debug)]
pub(crate) struct Rounds {
    all: Vec<Round>,
    at: usize,
}

impl Rounds {
    pub fn new(first: Round) -> Self {
        Self { all: vec![first], at: 0 }
    }

    pub fn current(&self) -> &Round {
        &self.all[self.at]
    }

    pub fn current_mut(&mut self) -> &mut Round {
        &mut self.all[self.at]
    }

    /// How many games of the current series `seat` has won so far.
    pub fn wins(&self, seat: Seat) -> usize {
        let counts = |round: &&Round| round.played_here && round.series == self.current().series;
        let is_won = |round: &&Round| matches!(round.game.status(), Status::Won(side) if round.seat(side) == seat);
        self.all[..=self.at].iter().filter(counts).filter(is_won).count()
    }

    pub fn play(&mut self, column: usize) -> Result<(), MoveError> {
        self.current_mut().game.play(column)?;
        self.current_mut().played_here = true;
        self.forget_redo();
        Ok(())
    }

    /// Makes `round` current. An empty board is not worth coming back to.
    pub fn start(&mut self, round: Round) {
        self.forget_redo();
        if self.current().game.moves().is_empty() {
            self.all.pop();
        }
        self.all.push(round);
        self.at = self.all.len() - 1;
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0 || self.current().has_earlier_turn()
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.all.len() || !self.current().undone.is_empty()
    }

    /// Goes back to a person's last turn or, if this game has none, to the game before.
    pub fn undo(&mut self) {
        let round = self.current_mut();
        if round.has_earlier_turn() {
            round.take_back();
            if round.waits_for_computer() {
                round.take_back();
            }
        } else {
            self.at = self.at.saturating_sub(1);
        }
    }

    /// Goes forward to a person's next turn, or to the next game, and says how many discs fell.
    pub fn redo(&mut self) -> usize {
        if self.current().undone.is_empty() {
            self.at = (self.at + 1).min(self.all.len() - 1);
            return 0;
        }
        self.current_mut().replay()
    }

    fn forget_redo(&mut self) {
        self.all.truncate(self.at + 1);
        self.current_mut().undone.clear();
    }
}
