//! One game of a session, and stepping through its turns.

use connect4_rules::{Side, Status};

use super::fallen::FallenDiscs;
use crate::formats::{KeptGame, Record};
use crate::{Controller, Seat};

/// One game, who plays it, and what has been undone in it.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub record: Record,
    /// The seed of the computer's random choices in this game.
    pub seed: u64,
    /// A game that arrived finished is nobody's win.
    pub was_played_here: bool,
    /// What is stored of it, once it has ended here.
    pub kept: Option<KeptGame>,
    /// The side that is played here, in a game by message.
    pub own_side: Option<Side>,
    /// The moves that redo would play, the next one last.
    undone: Vec<usize>,
}

impl Round {
    pub fn new(record: Record, seed: u64) -> Self {
        Self {
            record,
            seed,
            kept: None,
            was_played_here: false,
            own_side: None,
            undone: Vec::new(),
        }
    }

    /// The computer, if it is to move.
    pub fn computer_to_move(&self) -> Option<Controller> {
        let Status::Playing(side) = self.record.status() else { return None };
        Some(self.record.participant(side).controller).filter(|it| !it.is_person())
    }

    pub fn has_person(&self) -> bool {
        self.is_person(Side::First) || self.is_person(Side::Second)
    }

    pub fn is_under_way(&self) -> bool {
        !self.record.is_over() && !self.is_empty()
    }

    /// Whether the tally, the history and the progress should have a result for it.
    pub fn has_result(&self) -> bool {
        self.was_played_here && self.record.is_over()
    }

    /// Whether a friend who is elsewhere has to see the last move.
    pub fn has_move_to_send(&self) -> bool {
        let next_side = Side::after(self.record.game.moves().len());
        self.own_side == Some(next_side.opponent())
    }

    /// Whether this is a game by message, and `earlier` is the same game some moves before.
    pub fn is_reply_to(&self, earlier: &Record) -> bool {
        let game = &self.record.game;
        self.own_side.is_some()
            && game.rules() == earlier.game.rules()
            && game.moves().starts_with(earlier.game.moves())
    }

    pub fn is_empty(&self) -> bool {
        self.record.game.moves().is_empty()
    }

    pub fn has_persons_move(&self) -> bool {
        let game = &self.record.game;
        (game.given_discs()..game.moves().len()).any(|discs| self.is_person(Side::after(discs)))
    }

    /// Whether someone would miss it: they have moved in it, or entered its position.
    pub fn has_persons_work(&self) -> bool {
        self.has_persons_move() || self.record.game.given_discs() > 0
    }

    /// How many games against this opponent each seat has won, with this one.
    pub fn wins(&self) -> [usize; 2] {
        Seat::BOTH.map(|seat| {
            let is_win = self.record.status() == Status::Won(self.record.side(seat));
            self.record.earlier_wins[seat.index()] + usize::from(is_win && self.has_result())
        })
    }

    /// Whether undo has somewhere to stop in this game.
    pub fn has_earlier_turn(&self) -> bool {
        if self.has_person() {
            self.has_persons_move()
        } else {
            !self.record.game.played_moves().is_empty()
        }
    }

    pub fn has_later_turn(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Plays a legal column.
    pub fn play(&mut self, column: usize) {
        if !self.has_earlier_turn() {
            // What is played after undoing every move is another game.
            self.kept = None;
        }
        self.record.game.play(column).expect("the column was checked, or chosen for this position");
        self.was_played_here = true;
    }

    /// Takes back moves as far as a person's last turn or, between computers, one move.
    pub fn undo_turn(&mut self) {
        self.take_back();
        if self.person_waits_for_computer() {
            self.take_back();
        }
    }

    /// Plays undone moves as far as a person's next turn, and says how many.
    pub fn redo_turn(&mut self) -> FallenDiscs {
        let mut count = 0;
        while let Some(column) = self.undone.pop() {
            self.record.game.play(column).expect("an undone move is legal where it was undone");
            count += 1;
            if !self.person_waits_for_computer() {
                break;
            }
        }
        count
    }

    pub fn forget_undone(&mut self) {
        self.undone.clear();
    }

    fn is_person(&self, side: Side) -> bool {
        self.record.participant(side).controller.is_person()
    }

    fn person_waits_for_computer(&self) -> bool {
        self.has_person() && self.computer_to_move().is_some()
    }

    fn take_back(&mut self) {
        self.record.early_end = None;
        if let Some(column) = self.record.game.undo() {
            self.undone.push(column);
        }
    }
}
