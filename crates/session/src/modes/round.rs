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
    /// Whether a move of it was played here, so that it was not just loaded.
    pub was_played_here: bool,
    /// What the history and the progress have of it.
    pub kept: Option<KeptGame>,
    /// Its moves, if it arrived finished. It is then nobody's win, and no other ending of it
    /// counts in the progress. The list is empty if those moves are not known.
    pub arrived_finished: Option<Vec<usize>>,
    /// The side that is played here, in a game by message.
    pub own_side: Option<Side>,
    /// The moves that redo would play, the next one last.
    undone: Vec<usize>,
}

impl Round {
    pub fn new(record: Record, seed: u64) -> Self {
        Self {
            arrived_finished: record.is_over().then(|| record.game.moves().to_vec()),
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

    /// Whether the board shows the game that is kept, or an earlier turn of it.
    pub fn retraces_kept_game(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| self.retraces(kept.record.game.moves()))
    }

    /// Whether the board shows the finished game that arrived, or an earlier turn of it.
    pub fn retraces_arrived_game(&self) -> bool {
        self.arrived_finished.as_ref().is_some_and(|moves| self.retraces(moves))
    }

    /// Whether the board has anything to store. To step back through a game adds nothing.
    pub fn has_new_moves(&self) -> bool {
        !self.is_empty() && !self.retraces_kept_game() && !self.retraces_arrived_game()
    }

    /// The game to autosave, if any.
    pub fn in_progress(&self) -> Option<Record> {
        (self.has_new_moves() && !self.record.is_over()).then(|| self.record.clone())
    }

    /// Whether its result belongs in the progress. A friend by message has no name, and a given
    /// position may be won before it begins.
    pub fn counts_in_progress(&self) -> bool {
        self.arrived_finished.is_none()
            && self.own_side.is_none()
            && self.record.game.given_discs() == 0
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

    /// The tally at the turn that is on the board.
    pub fn wins_so_far(&self) -> [usize; 2] {
        if self.record.is_over() { self.wins() } else { self.record.earlier_wins }
    }

    /// How many games against this opponent each seat has won, with the kept ending of this one.
    pub fn wins(&self) -> [usize; 2] {
        let controllers = |it: &Record| it.participants.each_ref().map(|it| it.controller);
        let kept = self.kept.as_ref().map(|kept| &kept.record);
        let kept = kept.filter(|kept| controllers(kept) == controllers(&self.record));
        Seat::BOTH.map(|seat| {
            let is_win = kept.is_some_and(|kept| kept.status() == Status::Won(kept.side(seat)));
            self.record.earlier_wins[seat.index()] + usize::from(is_win)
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
        if !self.has_earlier_turn() && self.record.game.given_discs() == 0 {
            // What is played after undoing every move is another game, and the last one stands.
            self.record.earlier_wins = self.wins();
            self.kept = None;
            self.arrived_finished = None;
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

    fn retraces(&self, moves: &[usize]) -> bool {
        moves.starts_with(self.record.game.moves())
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
