//! One game at this desk: stepping through its turns, and what has been kept of it.

use connect4_coach::{Fit, fair_start};
use connect4_formats::{Controller, EarlyEnd, Participant, ProgressChange, Record, Seat};
use connect4_online::Clocks;
use connect4_rules::{Rules, Side, Status};

use super::clock::DeskClock;
use super::sitting::could_be_same_pair;
use crate::Shared;
use crate::modes::result_for;

/// One game, who plays it, and what has been undone in it.
#[derive(Clone, Debug)]
pub struct Round {
    /// The game and its players. The tally is the sitting's, so this has none.
    pub record: Record,
    /// The seed of the computer's random choices in this game.
    pub(crate) seed: u64,
    /// Whether a move of it was played here, so that it was not just loaded.
    pub(crate) was_played_here: bool,
    /// Whether its last move was made in this session, and no link that holds it has been shown.
    pub(super) has_unshared_move: bool,
    /// What the history and the progress have of it.
    pub(crate) kept: Option<KeptGame>,
    /// Its moves, if it was already over when it was loaded. That ending is counted nowhere. If it
    /// is taken back, another ending counts in the tally but not in the progress. The list is empty
    /// if the moves are not known.
    pub(crate) arrived_finished: Option<Vec<usize>>,
    /// The moves that redo would play. The next one is last.
    pub(super) undone: Vec<usize>,
    clock: Option<DeskClock>,
}

/// A game as the history has it and, if it is over, as the progress has counted it. Undo and redo
/// leave it there. It is taken back once a move is played that it does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    /// The game when it ended, or was left.
    pub record: Record,
    /// If the progress has its result, how strongly `auto` played the person before that.
    pub fit_before_result: Option<Fit>,
}

impl From<Record> for KeptGame {
    fn from(record: Record) -> Self {
        Self { record, fit_before_result: None }
    }
}

impl Round {
    /// Deals any fair start that `record` asks for.
    pub(super) fn new(mut record: Record, seed: u64) -> Self {
        if record.fair_start.is_some() && record.game.moves().is_empty() {
            match record.game.rules() {
                Rules::CLASSIC => record.game = fair_start(seed),
                _ => record.fair_start = None,
            }
        }
        let mut round = Self {
            arrived_finished: record.is_over().then(|| record.game.moves().to_vec()),
            clock: record.clocks.clone().map(DeskClock::new),
            record: record.without_tally(),
            seed,
            kept: None,
            was_played_here: false,
            has_unshared_move: false,
            undone: Vec::new(),
        };
        round.remove_clock_against_computer();
        round
    }

    /// The side that is played here, if it is a game by message.
    pub fn own_side(&self) -> Option<Side> {
        self.record.own_side()
    }

    /// What the clocks show, if the game has any.
    pub fn clocks(&self) -> Option<Clocks> {
        Some(self.clock.as_ref()?.shown(&self.record.game))
    }

    /// The side whose time is used, whenever the clock is not paused.
    pub fn side_on_clock(&self) -> Option<Side> {
        let is_timed = self.clock.is_some() && !self.record.is_over();
        DeskClock::side_on_clock(&self.record.game).filter(|_| is_timed)
    }

    /// Whether a person plays either side.
    pub fn has_person(&self) -> bool {
        self.is_person(Side::First) || self.is_person(Side::Second)
    }

    /// Whether the board has no disc, apart from those of a fair start.
    pub fn is_empty(&self) -> bool {
        !self.record.has_begun()
    }

    /// Whether it has begun, and has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.record.is_over() && !self.is_empty()
    }

    /// Whether someone would miss it: they have moved in it, or entered its position.
    pub fn has_persons_work(&self) -> bool {
        self.has_persons_move() || self.record.was_entered()
    }

    /// Whether it is a game by message whose last move the friend has yet to see.
    pub fn has_move_to_send(&self) -> bool {
        let next_side = Side::after(self.record.game.moves().len());
        self.own_side() == Some(next_side.opponent())
    }

    /// The sides that a person at this desk has played.
    pub(crate) fn sides_played_here(&self) -> [bool; 2] {
        Side::BOTH.map(|side| match self.own_side() {
            Some(own_side) => side == own_side,
            None => self.was_played_here && self.is_person(side),
        })
    }

    /// The computer, if it is to move.
    pub(super) fn computer_to_move(&self) -> Option<Controller> {
        let Status::Playing(side) = self.record.status() else { return None };
        Some(self.record.participant(side).controller).filter(|it| !it.is_person())
    }

    pub(super) fn has_persons_move(&self) -> bool {
        let game = &self.record.game;
        (game.given_discs()..game.moves().len()).any(|discs| self.is_person(Side::after(discs)))
    }

    /// Whether this is a game by message, and `earlier` is the same game some moves before. Without
    /// ids, only their moves can show that.
    pub(super) fn is_reply_to(&self, earlier: &Record) -> bool {
        let Record { game, by_message: Some(own), .. } = &self.record else { return false };
        if own.id != earlier.by_message.map_or(0, |it| it.id) {
            return false;
        }
        own.id != 0
            || (game.rules() == earlier.game.rules()
                && game.moves().starts_with(earlier.game.moves()))
    }

    /// Whether the board shows the finished game that was loaded, or an earlier turn of it.
    pub(super) fn retraces_arrived_game(&self) -> bool {
        self.arrived_finished.as_ref().is_some_and(|moves| self.retraces(moves))
    }

    /// Whether the board has anything to store. To step back through a game adds nothing.
    pub(super) fn has_new_moves(&self) -> bool {
        !self.is_empty() && !self.retraces_kept_game() && !self.retraces_arrived_game()
    }

    /// The seat that won the kept game, unless other opponents have taken over since.
    pub(super) fn kept_winner(&self) -> Option<Seat> {
        let kept = &self.kept.as_ref()?.record;
        let is_same_pair = could_be_same_pair(&kept.participants, &self.record.participants);
        match kept.status() {
            Status::Won(side) if is_same_pair => Some(kept.seat(side)),
            _ => None,
        }
    }

    /// Counts the game's result, if it has one, and returns the game for the history. It does
    /// nothing if the game has been kept already.
    pub(super) fn keep(&mut self, shared: &mut Shared) -> Option<Record> {
        if !self.has_new_moves() {
            return None;
        }
        let mut kept = KeptGame::from(self.record.clone());
        if self.record.is_over() && self.counts_in_progress() {
            for side in sides_of_people(&self.record) {
                let result = result_for(side, &self.record);
                kept.fit_before_result = Some(shared.progress.fit(&result.name));
                shared.add_progress(ProgressChange::Result { result, link_round: None });
            }
        }
        self.kept = Some(kept);
        Some(self.record.clone())
    }

    /// If a move has been played that the kept game does not have, takes that game's result out of
    /// the progress, and returns the game to take out of the history.
    pub(super) fn take_back_if_replaced(&mut self, shared: &mut Shared) -> Option<Record> {
        if self.retraces_kept_game() {
            return None;
        }
        let KeptGame { record, fit_before_result } = self.kept.take()?;
        if let Some(fit_before) = fit_before_result {
            for side in sides_of_people(&record) {
                let result = result_for(side, &record);
                shared.add_progress(ProgressChange::Undone { result, fit_before });
            }
        }
        Some(record)
    }

    /// Whether the game began from the empty board, and has no turn that undo could go back to.
    pub(super) fn is_at_start(&self) -> bool {
        !self.has_earlier_turn() && !self.record.was_entered() && self.own_side().is_none()
    }

    /// Treats the next moves as a new game. The earlier one stays in the history and the progress.
    pub(super) fn forget_earlier_game(&mut self) {
        self.kept = None;
        self.arrived_finished = None;
    }

    /// Whether undo would go from here to the game before.
    pub(super) fn is_left_by_undo(&self) -> bool {
        !self.has_earlier_turn() && (self.own_side().is_none() || self.is_empty())
    }

    /// Whether undo has somewhere to stop in this game. In a game by message, a move that the
    /// friend may have seen is final, or the two boards could part.
    pub(super) fn has_earlier_turn(&self) -> bool {
        if self.own_side().is_some() {
            self.has_move_to_send() && self.has_unshared_move
        } else if self.has_person() {
            self.has_persons_move()
        } else {
            !self.record.game.played_moves().is_empty()
        }
    }

    pub(super) fn has_later_turn(&self) -> bool {
        !self.undone.is_empty() || self.is_before_loss_on_time()
    }

    /// Plays a legal column.
    pub(super) fn play(&mut self, column: usize) {
        self.make_move(column, false);
        self.was_played_here = true;
        self.has_unshared_move = true;
    }

    /// Gives the game to these `participants`, in place of its players.
    pub(super) fn reseat(&mut self, participants: &[Participant; 2]) {
        self.record.participants.clone_from(participants);
        self.remove_clock_against_computer();
    }

    /// Uses up so many `milliseconds` of the side on the clock, who loses if it has no more.
    pub(super) fn run_clock(&mut self, milliseconds: u64) {
        let (Some(side), Some(clock)) = (self.side_on_clock(), &mut self.clock) else { return };
        clock.run(milliseconds);
        if clock.shown(&self.record.game).left_ms[side.index()] == 0 {
            self.record.early_end = Some(EarlyEnd::OutOfTime(self.record.seat(side)));
        }
        self.copy_clock_to_record();
    }

    /// Takes back moves as far as a person's last turn or, between computers, one move. After a loss
    /// on time, the loser's last turn begins again.
    pub(super) fn undo_turn(&mut self) {
        if let (Some(clock), Some(EarlyEnd::OutOfTime(_))) =
            (&mut self.clock, self.record.early_end)
        {
            clock.restart_turn();
            self.record.early_end = None;
            return self.copy_clock_to_record();
        }
        self.take_back();
        if self.person_waits_for_computer() {
            self.take_back();
        }
    }

    /// Plays undone moves as far as a person's next turn, and returns how many.
    pub(super) fn redo_turn(&mut self) -> usize {
        if self.is_before_loss_on_time() {
            self.run_clock(u64::from(u32::MAX) * 1000);
        }
        let mut count = 0;
        while let Some(column) = self.undone.pop() {
            self.make_move(column, true);
            count += 1;
            if !self.person_waits_for_computer() {
                break;
            }
        }
        count
    }

    pub(super) fn forget_undone(&mut self) {
        self.undone.clear();
    }

    /// A friend by message has no name to count a result against, and a position that was entered
    /// may be won before it begins.
    fn counts_in_progress(&self) -> bool {
        self.arrived_finished.is_none() && self.own_side().is_none() && !self.record.was_entered()
    }

    /// Whether the board shows the game that is kept, or an earlier turn of it.
    fn retraces_kept_game(&self) -> bool {
        let Some(KeptGame { record: kept, .. }) = &self.kept else { return false };
        match self.record.early_end {
            Some(end) => kept.early_end == Some(end) && kept.game == self.record.game,
            None => self.retraces(kept.game.moves()),
        }
    }

    /// Whether undo has gone back to the start of the turn in which the kept game was lost on time.
    fn is_before_loss_on_time(&self) -> bool {
        let is_at_end =
            |kept: &KeptGame| kept.record.is_over() && kept.record.game == self.record.game;
        self.undone.is_empty()
            && self.side_on_clock().is_some()
            && self.kept.as_ref().is_some_and(is_at_end)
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
        self.undone.extend(self.record.game.undo());
        if let Some(clock) = &mut self.clock {
            clock.take_back_move(&self.record.game);
        }
        self.copy_clock_to_record();
    }

    fn make_move(&mut self, column: usize, is_redone: bool) {
        if let Some(clock) = &mut self.clock {
            clock.count_move(&self.record.game, is_redone);
        }
        self.record.game.play(column).expect("the column was checked, chosen or undone here");
        self.copy_clock_to_record();
    }

    fn remove_clock_against_computer(&mut self) {
        if sides_of_people(&self.record).count() < 2 {
            self.clock = None;
            self.copy_clock_to_record();
        }
    }

    /// The record has whole seconds, so a clock that runs is autosaved only once a second.
    fn copy_clock_to_record(&mut self) {
        self.record.clocks = self.clock.as_ref().map(|it| it.shown_in_seconds(&self.record.game));
    }
}

fn sides_of_people(record: &Record) -> impl Iterator<Item = Side> {
    Side::BOTH.into_iter().filter(|&side| record.participant(side).controller.is_person())
}
