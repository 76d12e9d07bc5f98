//! The games of a sitting, as one line that undo and redo walk along.

use connect4_rules::{Game, MoveError, Side, Status};

use crate::Seat;

/// One game, and who sat on which side.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub game: Game,
    /// The seat that plays the first side.
    pub starter: Seat,
    /// The moves that redo would play, the next one last.
    undone: Vec<usize>,
    /// A game that arrived finished is nobody's win.
    played_here: bool,
}

impl Round {
    pub fn new(game: Game, starter: Seat) -> Self {
        Self { game, starter, undone: Vec::new(), played_here: false }
    }

    pub fn seat(&self, side: Side) -> Seat {
        if side == Side::First { self.starter } else { self.starter.other() }
    }

    /// The seat whose tally this game adds to.
    pub fn winner(&self) -> Option<Seat> {
        match self.game.status() {
            Status::Won(side) if self.played_here => Some(self.seat(side)),
            _ => None,
        }
    }
}

/// What one step of undo or redo went over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Move,
    Game,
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

    /// The games up to and including the current one.
    pub fn so_far(&self) -> &[Round] {
        &self.all[..=self.at]
    }

    pub fn play(&mut self, column: usize) -> Result<(), MoveError> {
        self.all[self.at].game.play(column)?;
        self.all[self.at].played_here = true;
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
        self.at > 0 || !self.current().game.moves().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.all.len() || !self.current().undone.is_empty()
    }

    pub fn undo(&mut self) -> Option<Step> {
        let round = &mut self.all[self.at];
        if let Some(column) = round.game.undo() {
            round.undone.push(column);
            return Some(Step::Move);
        }
        self.at = self.at.checked_sub(1)?;
        Some(Step::Game)
    }

    pub fn redo(&mut self) -> Option<Step> {
        let round = &mut self.all[self.at];
        if let Some(column) = round.undone.pop() {
            round.game.play(column).expect("an undone move is legal where it was undone");
            return Some(Step::Move);
        }
        self.all.get(self.at + 1)?;
        self.at += 1;
        Some(Step::Game)
    }

    fn forget_redo(&mut self) {
        self.all.truncate(self.at + 1);
        self.all[self.at].undone.clear();
    }
}
