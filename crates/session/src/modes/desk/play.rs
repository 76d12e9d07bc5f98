//! Starting games at this desk, and taking turns in them.

use connect4_formats::{Colour, Controller, Leg, Record, Seat, Settings, Tally};
use connect4_rules::{Game, MoveError};

use super::autosaver::Autosaver;
use super::round::Round;
use super::rounds::{Rounds, SavedRound, Step};
use super::sitting::Sitting;
use crate::modes::{BoardUse, Next};
use crate::refusal::{require, require_legal};
use crate::{
    Answer, BoardCommand, Command, Job, Notice, OnlineRefusal, PlayCommand, Refusal, Shared,
    StoredGame, Write,
};

/// How strongly `auto` plays when it has no person to fit, which is as the easy level.
const AUTO_AGAINST_COMPUTER: u32 = 200;

/// The sitting and its games. It waits, untouched, while another mode has the board.
#[derive(Debug)]
pub struct Desk {
    pub(super) rounds: Rounds,
    has_pause_request: bool,
    /// The tally as it was when it was last remembered, or when the session began.
    noted_tally: Tally,
    /// A game that was left unfinished the last time, until a person moves in another.
    pub offer: Option<StoredGame>,
    /// Which seats began with a bot, and so can be given it again.
    pub(crate) bots: [bool; 2],
    pub(crate) autosaver: Autosaver,
}

impl Desk {
    /// A desk where the players of the `first` game sit. Only if the host `stores_games` is
    /// anything autosaved.
    pub(crate) fn new(
        first: Record,
        seed: u64,
        offer: Option<StoredGame>,
        stores_games: bool,
    ) -> Self {
        let step = Step { sitting: Sitting::of(&first), round: Round::new(first.clone(), seed) };
        Self {
            bots: first.participants.each_ref().map(|it| it.controller.is_bot()),
            noted_tally: Tally::new(&first.participants, first.earlier_wins),
            has_pause_request: step.round.side_on_clock().is_some(),
            rounds: Rounds::new(step),
            offer,
            autosaver: Autosaver::new(stores_games),
        }
    }

    /// The people at the desk.
    pub fn sitting(&self) -> &Sitting {
        &self.rounds.current().sitting
    }

    /// The game at the desk.
    pub fn round(&self) -> &Round {
        &self.rounds.current().round
    }

    /// How many games each seat has won, as of the turn that is on the board.
    pub fn tally(&self) -> [usize; 2] {
        let round = self.round();
        let is_finished = round.record.is_over();
        with_win(self.rounds.current().earlier_wins(), round.kept_winner().filter(|_| is_finished))
    }

    /// Whether the computer is to move, and may.
    pub fn is_thinking(&self) -> bool {
        self.round().computer_to_move().is_some() && !self.has_pause_request
    }

    /// Whether the computer is to move, and has been told not to.
    pub fn is_paused(&self) -> bool {
        self.round().computer_to_move().is_some() && self.has_pause_request
    }

    pub(crate) fn pause(&mut self) {
        self.has_pause_request = true;
    }

    /// Whether a side is on the clock, and the clock has been stopped.
    pub fn is_clock_paused(&self) -> bool {
        self.round().side_on_clock().is_some() && self.has_pause_request
    }

    /// Runs any clock on by so many `milliseconds`.
    pub(crate) fn run_clock(&mut self, milliseconds: u64, shared: &mut Shared) {
        self.rounds.current_mut().round.run_clock(milliseconds);
        if self.round().record.is_over() {
            self.rounds.forget_redo();
            shared.notice = None;
            shared.endings += 1;
        }
    }

    /// The game that is so many `steps` of undo or redo from the one on the board, if there is one.
    pub(crate) fn saved_round(&self, steps: isize) -> Option<SavedRound> {
        self.rounds.saved(steps)
    }

    /// Puts back the `current` game, which is stored already, and those `before` and `after` it.
    pub(crate) fn resume(
        &mut self,
        before: Option<SavedRound>,
        current: SavedRound,
        after: Option<SavedRound>,
    ) {
        self.rounds = Rounds::restored(before, current, after, self.round().seed);
        self.noted_tally = self.tally_to_remember();
        self.autosaver.take_over(self.game_to_autosave());
    }

    /// Starts a game on the sitting's board. For a rematch it `swaps_sides` first, and a fair start
    /// that has been played once is then played from the other side.
    pub(crate) fn start_new_game(&mut self, swaps_sides: bool, shared: &mut Shared) {
        let mut sitting = self.next_sitting();
        if swaps_sides {
            sitting.starter = sitting.starter.other();
        }
        let mut record = sitting.to_record();
        let last = &self.round().record;
        if swaps_sides && last.fair_start == Some(Leg::First) && last.has_begun() {
            record.game = last.game.rewound(0);
            record.fair_start = Some(Leg::Second);
        }
        self.start(Step { sitting, round: Round::new(record, shared.rng.next_seed()) }, shared);
    }

    /// Lets the sitting play on from `game`, which `first_colour` began.
    pub(crate) fn start_position(&mut self, game: Game, first_colour: Colour, shared: &mut Shared) {
        let sitting = self.next_sitting();
        let round = Round::new(sitting.record_of(game, first_colour), shared.rng.next_seed());
        self.start(Step { sitting, round }, shared);
    }

    /// Goes on with a game that has its own players, who take the seats. They get the tally that
    /// is remembered for them or, failing that, any that an unfinished game brings.
    pub(crate) fn start_saved(&mut self, record: Record, shared: &mut Shared) {
        if record.by_message.is_some() {
            return self.start_by_message(record, shared);
        }
        let record = if record.is_over() { record.without_tally() } else { record };
        let sitting = Sitting::of(&record);
        self.start(Step { sitting, round: Round::new(record, shared.rng.next_seed()) }, shared);
        self.take_remembered_tally(shared);
    }

    /// Goes on with a game of the history, in place of its stored copy.
    pub(crate) fn reopen(&mut self, stored: StoredGame, shared: &mut Shared) {
        self.start_saved(stored.record.clone(), shared);
        self.replace_stored(stored);
    }

    /// Lets the game on the board take the place of `stored`, once the two differ.
    pub(super) fn replace_stored(&mut self, stored: StoredGame) {
        // The autosaver has its own way to replace the game that is on offer.
        if self.offer.as_ref().is_none_or(|offer| offer.id != stored.id) {
            self.rounds.continue_kept_game(stored.record);
        }
    }

    /// Gives the sitting what `settings` say of it, which have been checked. Another board, starter,
    /// clock or start begins a new game. Another pair takes over a game that is under way, or else
    /// gets a new one, and has its own tally. Returns whether anything but the names has changed.
    pub(crate) fn follow_settings(&mut self, settings: &Settings, shared: &mut Shared) -> bool {
        let mut next = self.next_sitting();
        next.follow(settings);
        let Step { sitting, round } = self.rounds.current();
        let has_new_terms = !sitting.has_same_terms(&next);
        let has_new_controllers =
            sitting.participants.each_ref().map(|it| it.controller) != settings.controllers();
        let has_new_pair = sitting.is_other_pair_than(&next, &shared.remembered.tallies);
        // The people at the desk are no part of a game by message.
        let affects_game = round.own_side().is_none();
        let has_new_players = affects_game && (has_new_controllers || has_new_pair);
        if has_new_terms || (has_new_players && !round.is_under_way()) {
            let earlier_wins = if has_new_pair { [0; 2] } else { next.earlier_wins };
            self.start_empty(Sitting { earlier_wins, ..next }, shared);
        } else {
            let Step { sitting, round } = self.rounds.current_mut();
            let earlier_wins = if has_new_pair { [0; 2] } else { sitting.earlier_wins };
            *sitting = Sitting { earlier_wins, ..next };
            if affects_game {
                round.reseat(&sitting.participants);
            }
            self.has_pause_request &= !has_new_controllers;
        }
        if has_new_pair {
            self.take_remembered_tally(shared);
        }
        has_new_terms || has_new_controllers
    }

    /// Gives the sitting the tally that is remembered for its pair, if there is one. That already
    /// has any result of the game on the board.
    pub(crate) fn take_remembered_tally(&mut self, shared: &Shared) {
        let Some(wins) = shared.remembered.tallies.of(&self.sitting().participants) else { return };
        let counted = with_win([0; 2], self.counted_winner());
        self.rounds.current_mut().sitting.earlier_wins =
            [0, 1].map(|seat| wins[seat].saturating_sub(counted[seat]));
        self.noted_tally = self.tally_to_remember();
    }

    /// Lets a pair that has no wins go on with those of `earlier`.
    pub(crate) fn take_tally_of(&mut self, earlier: &Sitting) {
        if self.next_sitting().earlier_wins == [0; 2] {
            self.rounds.current_mut().sitting.earlier_wins = earlier.earlier_wins;
        }
    }

    /// Sets the tally to 0 – 0. A finished game is left too, since its result is in the tally.
    pub(crate) fn reset_tally(&mut self, shared: &mut Shared) {
        if self.round().is_under_way() && self.round().kept_winner().is_none() {
            self.rounds.current_mut().sitting.earlier_wins = [0; 2];
        } else {
            self.start_empty(Sitting { earlier_wins: [0; 2], ..self.next_sitting() }, shared);
        }
    }

    /// Notes that another copy of this session has taken back the result of `record`.
    pub(crate) fn forget_result(&mut self, record: &Record) {
        self.rounds.forget_result(record);
    }

    /// Brings the autosave, the history and the progress up to date with the game.
    pub(crate) fn store_changes(&mut self, shared: &mut Shared) {
        let round = &mut self.rounds.current_mut().round;
        if let Some(outdated) = round.take_back_if_replaced(shared) {
            self.autosaver.take_from_history(outdated);
        }
        if round.record.is_over() {
            self.keep_game(shared);
        }
        let tally = self.tally_to_remember();
        if tally != self.noted_tally && self.autosaver.is_enabled() {
            shared.remember(|settings| settings.tallies.follow(&self.noted_tally, &tally));
            self.noted_tally = tally;
        }
        let in_progress = self.game_to_autosave();
        let round = &self.rounds.current().round;
        if let Some(update) = self.autosaver.update(round, in_progress, &mut self.offer) {
            shared.outbox.writes.push(Write::Games(update));
        }
    }

    /// The tally that the people would come back to, if they left now.
    fn tally_to_remember(&self) -> Tally {
        let sitting = self.next_sitting();
        Tally::new(&sitting.participants, sitting.earlier_wins)
    }

    /// The sitting once the game is left, with that game's result in its tally.
    pub(crate) fn next_sitting(&self) -> Sitting {
        let sitting = self.sitting();
        let earlier_wins = with_win(sitting.earlier_wins, self.counted_winner());
        Sitting { earlier_wins, ..sitting.clone() }
    }

    /// The seat whose win in this round goes into the tally.
    fn counted_winner(&self) -> Option<Seat> {
        self.round().kept_winner().filter(|_| self.round().own_side().is_none())
    }

    fn game_to_autosave(&self) -> Option<Record> {
        let round = self.round();
        (round.has_new_moves() && !round.record.is_over())
            .then(|| self.rounds.current().record_with_tally())
    }

    /// Puts the game in the history, unless it is there, and counts any result.
    fn keep_game(&mut self, shared: &mut Shared) {
        if let Some(record) = self.rounds.current_mut().round.keep(shared) {
            self.autosaver.add_to_history(record);
        }
    }

    fn start_empty(&mut self, sitting: Sitting, shared: &mut Shared) {
        let round = Round::new(sitting.to_record(), shared.rng.next_seed());
        self.start(Step { sitting, round }, shared);
    }

    /// Puts `step` on the board. An unfinished game that it replaces goes to the history.
    pub(super) fn start(&mut self, step: Step, shared: &mut Shared) {
        let left = self.round();
        let is_unfinished = left.is_under_way() && !left.retraces_arrived_game();
        if is_unfinished && left.has_persons_work() && !step.round.is_reply_to(&left.record) {
            self.keep_game(shared);
            // To reach the game that was left, undo must first take back every move of the new one.
            let history_is_nearer = self.autosaver.is_enabled() && !step.round.is_left_by_undo();
            shared.notice = Some(if history_is_nearer {
                Notice::LeftGameIsInHistory
            } else {
                Notice::LeftGameCanBeUndone
            });
        }
        self.say_if_undone_win_stands(shared);
        // A clock that comes back from a file waits until the players are ready.
        self.has_pause_request = step.round.side_on_clock().is_some();
        self.rounds.start(step);
    }

    /// A game is being left. If undo has hidden its win, the tally is about to rise with no move.
    fn say_if_undone_win_stands(&self, shared: &mut Shared) {
        if self.counted_winner().is_some() && !self.round().record.is_over() {
            shared.notice = Some(Notice::UndoneWinStands);
        }
    }

    /// Plays a legal column, for a person or the computer.
    fn drop_disc(&mut self, column: usize, shared: &mut Shared) {
        // A move after every earlier one was undone starts a new game, so the old result stands.
        if self.round().is_at_start() {
            self.say_if_undone_win_stands(shared);
            let sitting = self.next_sitting();
            let step = self.rounds.current_mut();
            step.sitting = sitting;
            step.round.forget_earlier_game();
        }
        self.has_pause_request = false;
        self.rounds.play(column);
        shared.drops += 1;
        shared.endings += usize::from(self.round().record.is_over());
    }

    fn undo(&mut self, shared: &mut Shared) {
        // Undo is about to leave a position that was entered. The next move would erase it, so it
        // goes to the history first.
        if !self.round().has_earlier_turn() && self.round().has_persons_work() {
            self.keep_game(shared);
        }
        self.rounds.undo();
    }

    fn check_drop(&self, column: usize) -> Result<(), Refusal> {
        require(!self.is_paused(), Refusal::ComputerPaused)?;
        require(!self.is_thinking(), Refusal::ComputersTurn)?;
        require(!self.round().record.is_over(), Refusal::IllegalMove(MoveError::GameOver))?;
        require(!self.round().has_move_to_send(), OnlineRefusal::FriendsTurn.into())?;
        require_legal(self.game(), column)
    }
}

impl BoardUse for Desk {
    fn game(&self) -> &Game {
        &self.round().record.game
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Board(BoardCommand::Drop(column)) => self.check_drop(*column),
            Command::Board(BoardCommand::Undo) => {
                require(self.rounds.can_undo(), Refusal::NothingToUndo)
            }
            Command::Board(BoardCommand::Redo) => {
                require(self.rounds.can_redo(), Refusal::NothingToRedo)
            }
            Command::Play(PlayCommand::TogglePause) => {
                let round = self.round();
                let is_going =
                    round.computer_to_move().is_some() || round.side_on_clock().is_some();
                require(is_going, Refusal::NothingToPause)
            }
            Command::Play(PlayCommand::Continue) => {
                require(self.offer.is_some(), Refusal::NothingToContinue)
            }
            Command::Hint | Command::WholeHint => {
                require(!self.round().record.is_over(), Refusal::NothingToHint)?;
                require(!self.is_thinking(), Refusal::ComputersTurn)
            }
            Command::Edit(_) => Err(Refusal::NotEditing),
            Command::Match(_) => Err(OnlineRefusal::NoGame.into()),
            other => require(!other.is_for_one_mode(), Refusal::NotWhilePlaying),
        }
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) -> Option<Next> {
        match command {
            Command::Board(BoardCommand::Drop(column)) => self.drop_disc(column, shared),
            Command::Board(step) => {
                match step {
                    BoardCommand::Undo => self.undo(shared),
                    _ => shared.drops += self.rounds.redo(),
                }
                // Two computers would at once play over what the player stepped back to see, and
                // a clock could end the game there.
                let round = self.round();
                self.has_pause_request = !round.has_person() || round.side_on_clock().is_some();
            }
            Command::Play(PlayCommand::TogglePause) => self.has_pause_request ^= true,
            Command::Play(PlayCommand::Continue) => {
                let record = self.offer.as_ref()?.record.clone();
                self.start_saved(record, shared);
            }
            _ => {}
        }
        None
    }

    fn wanted_job(&self, shared: &Shared) -> Option<Job> {
        let round = self.round();
        let game = self.game().clone();
        match round.computer_to_move().filter(|_| !self.has_pause_request)? {
            Controller::Computer(level) => Some(Job::Move { game, level, seed: round.seed }),
            Controller::Bot(bot) => Some(Job::BotMove { game, bot }),
            Controller::Human => None,
            Controller::Auto => {
                let opponent = round.record.participant(!game.to_move()?);
                let person = Some(opponent).filter(|it| it.controller.is_person());
                let fitted = person.map(|it| shared.progress.fit(it.player.name()).strength);
                let strength = fitted.unwrap_or(AUTO_AGAINST_COMPUTER.into());
                Some(Job::FittedMove { game, strength, seed: round.seed })
            }
        }
    }

    fn accept(&mut self, answer: Answer, shared: &mut Shared) {
        if let Answer::Move(column) = answer {
            shared.notice = None;
            self.drop_disc(column, shared);
        }
    }
}

fn with_win(mut wins: [usize; 2], winner: Option<Seat>) -> [usize; 2] {
    if let Some(winner) = winner {
        wins[winner.index()] += 1;
    }
    wins
}
