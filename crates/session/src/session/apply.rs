//! Carrying out a command.

use connect4_coach::Puzzle;
use connect4_engine::Level;
use connect4_rules::Game;

use super::{Mode, Session};
use crate::formats::Record;
use crate::modes::{Origin, PuzzleMode, Round};
use crate::notice::Notice;
use crate::{
    BoardCommand, Colour, ColumnInput, Command, Controller, OnlineRefusal, Refusal, Seat, Settings,
    StudyCommand,
};

const GENTLE_OPPONENT: [Controller; 2] = [Controller::Human, Controller::Computer(Level::Easy)];

impl Session {
    /// Carries out `command`. A refused command changes nothing but the view's message.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let changed_offer = self.take_changed_offer(&command);
        if let Err(refusal) = self.check(&command) {
            return self.refuse(refusal);
        }
        if let Some(kind) = changed_offer {
            return self.refuse(Refusal::OfferChanged(kind));
        }
        self.carry_out(command);
        Ok(())
    }

    /// Like [`apply`](Self::apply), for a front end that had drawn only `drops_seen` discs. In a
    /// game by link, a drop that was meant for an earlier board is refused.
    pub fn apply_as_seen(&mut self, command: Command, drops_seen: usize) -> Result<(), Refusal> {
        let is_drop = match &command {
            Command::Board(BoardCommand::Drop(_)) => true,
            Command::Column(input) => matches!(self.drop_meant_by(input), Ok(Some(_))),
            _ => false,
        };
        let is_stale = matches!(self.mode, Mode::Online) && drops_seen != self.shared.drops;
        if is_drop && is_stale && self.allows(&command) {
            return self.refuse(OnlineRefusal::BoardChanged.into());
        }
        self.apply(command)
    }

    fn refuse(&mut self, refusal: Refusal) -> Result<(), Refusal> {
        self.shared.notice = Some(Notice::Refused(refusal.clone()));
        Err(refusal)
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Column(input) => self.take_column_input(&input),
            Command::Dialog(command) => self.apply_to_dialogs(command),
            Command::File(command) => self.apply_to_files(command),
            Command::Link(command) => self.apply_to_link(command),
            Command::Match(command) => self.change_board(|it| it.act(command.into())),
            Command::ToggleSound => self.toggle_sound(),
            Command::Quit => self.quit(),
            Command::Board(command) => self.change_board(|it| it.apply_to_board(command)),
            Command::Play(command) => self.change_board(|it| it.play.apply(command, &mut it.rng)),
            Command::Study(command) => self.change_board(|it| it.apply_to_study(command)),
            Command::Puzzle(command) => self.change_board(|it| it.apply_to_puzzle(command)),
            Command::Learn(command) => self.change_board(|it| it.start_learning(command)),
            Command::Edit(command) => self.change_board(|it| it.apply_to_editor(command)),
            Command::EditPosition => self.change_board(Self::open_editor),
            Command::NewGame => self.change_board(|it| it.start_empty_game(it.starter())),
            Command::Rematch => self.change_board(|it| it.start_empty_game(it.starter().other())),
            Command::PlayComputer => self.change_board(|it| it.change_players(GENTLE_OPPONENT)),
            Command::Hint => self.change_board(Self::step_hint),
            Command::ToggleStudy => self.change_board(Self::toggle_study),
            Command::NewPuzzle => self.change_board(Self::start_next_puzzle),
            Command::BackToPlay if self.is_trying_out() => self.change_board(Self::toggle_study),
            Command::BackToPlay => self.change_board(|it| it.mode = it.playing_mode()),
        }
    }

    /// Makes a `change` that the player wants to see, so the last notice and any menu go.
    pub(super) fn change_board(&mut self, change: impl FnOnce(&mut Self)) {
        self.shared.notice = None;
        self.shared.dialogs.close_menus();
        self.outbox.awaited_load = None;
        change(self);
        self.changed();
    }

    fn take_column_input(&mut self, input: &ColumnInput) {
        if let Mode::Edit = self.mode {
            self.move_editors_cursor(input);
        } else if let Ok(Some(drop)) = self.drop_meant_by(input) {
            self.carry_out(drop.into());
        } else {
            let rules = self.game().rules();
            self.shared.cursor.step(input, rules, self.presentation.notation);
        }
    }

    fn apply_to_board(&mut self, command: BoardCommand) {
        if let BoardCommand::Drop(column) = command {
            self.shared.cursor.select(column);
            if let Ok(online) = self.require_online() {
                self.act(online.drop_action(column));
            }
        }
        // Undo may leave a position that was entered, and the next move would forget it.
        let round = self.play.round();
        let leaves_position =
            command == BoardCommand::Undo && !round.has_earlier_turn() && round.has_persons_work();
        if matches!(self.mode, Mode::Play) && leaves_position {
            self.keep_game();
        }
        self.shared.drops += match &mut self.mode {
            Mode::Play => self.play.apply_board(command),
            // A disc falls once the server says that it has.
            Mode::Online => 0,
            Mode::Study => self.study.apply_board(command),
            Mode::Puzzle(puzzle) => puzzle.apply_board(command),
            Mode::Edit => {
                self.editor.apply_board(command);
                0
            }
        };
    }

    fn apply_to_study(&mut self, command: StudyCommand) {
        self.shared.drops += self.study.apply(command);
        let explanation = self.study.explanation().ok();
        let trial = match command {
            StudyCommand::PlayFromHere => return self.play_from_study(),
            StudyCommand::TryIt => explanation.and_then(Puzzle::following),
            StudyCommand::Defend => explanation.and_then(Puzzle::defending),
            _ => None,
        };
        if let Some(puzzle) = trial {
            self.start_solving(PuzzleMode::new(puzzle, Origin::Review));
        }
    }

    fn play_from_study(&mut self) {
        if self.study.game() == self.play.game() {
            self.mode = Mode::Play;
        } else {
            let game = self.study.game().clone();
            self.start_game(Record { game, early_end: None, ..self.play.round().record.clone() });
        }
    }

    fn toggle_study(&mut self) {
        if let Mode::Study = self.mode {
            self.mode = self.playing_mode();
        } else if self.is_trying_out() {
            self.mode = Mode::Study;
        } else {
            self.open_study();
        }
    }

    pub(super) fn open_study(&mut self) {
        let record = self.record().clone();
        self.study.open(&record.game, self.learner(), record.is_over());
        self.mode = Mode::Study;
        self.keep_mistakes();
    }

    fn toggle_sound(&mut self) {
        let settings = self.settings();
        self.remember(Settings { sound: !settings.sound, ..settings });
    }

    /// The seat that has black in the game as played, and so starts a new one.
    pub(super) fn starter(&self) -> Seat {
        self.play.round().record.seat_with(Colour::Black)
    }

    fn start_empty_game(&mut self, starter: Seat) {
        self.start_game(Record { starter, ..Record::new(Game::new(self.play.game().rules())) });
    }

    /// Starts the game in `record` as the next between the same opponents.
    pub(super) fn start_game(&mut self, record: Record) {
        let round = self.play.next_round(record, self.rng.next_seed());
        self.start_round(round);
    }

    /// Puts `round` on the board. An unfinished game that it replaces goes to the history.
    pub(super) fn start_round(&mut self, round: Round) {
        let left = self.play.round();
        self.shared.notice = None;
        let is_unfinished = left.is_under_way() && !left.retraces_arrived_game();
        if is_unfinished && left.has_persons_work() && !round.is_reply_to(&left.record) {
            self.keep_game();
            // Undo comes to the earlier game only when it has taken back the whole of this one.
            let history_is_nearer = self.autosaver.is_enabled() && round.has_earlier_turn();
            self.shared.notice = Some(if history_is_nearer {
                Notice::LeftGameIsInHistory
            } else {
                Notice::LeftGameCanBeUndone
            });
        }
        self.mode = Mode::Play;
        self.online = None;
        self.shared.dialogs.close_about_game();
        self.play.start(round);
    }
}
