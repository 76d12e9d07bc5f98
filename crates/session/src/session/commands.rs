//! Whether a command is possible, and carrying it out.

use connect4_coach::Puzzle;
use connect4_formats::{Controller, Record, Seat, Settings};
use connect4_rules::Game;

use super::state::{QuitState, Session};
use crate::dialogs::Dialog;
use crate::modes::{Explorer, Mode, Next, Online, Origin, PuzzleMode};
use crate::refusal::require;
use crate::{
    BoardCommand, ColumnInput, Command, DialogCommand, DialogKind, FileCommand, HintRequest,
    HintStep, LESSONS, LearnCommand, LinkCommand, MatchCommand, Notice, OnlineRefusal, PuzzleSet,
    Refusal, Servers, next_lesson,
};

impl Session {
    /// Whether `command` would be accepted now. A button is enabled if its command passes.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.modes.in_charge().check(command)?;
        match command {
            Command::Column(input) => match self.drop_meant_by(input)? {
                Some(drop) => self.check(&drop),
                None => Ok(()),
            },
            Command::Dialog(command) => self.check_dialog(command),
            // If both friends by message could start one, they would start two.
            Command::Rematch => require(
                !self.modes.desk.round().has_move_to_send(),
                OnlineRefusal::FriendsTurn.into(),
            ),
            Command::Learn(LearnCommand::Lesson(lesson)) => {
                require(*lesson < LESSONS.len(), Refusal::NoSuchLesson)
            }
            Command::Learn(LearnCommand::Puzzles(PuzzleSet::About(theme))) => {
                require(Puzzle::THEMES.contains(theme), Refusal::NoSuchTheme)
            }
            Command::Learn(LearnCommand::Puzzles(PuzzleSet::OwnMistakes)) => require(
                !self.shared.progress.unsolved_mistakes().is_empty(),
                Refusal::NoOwnMistakes,
            ),
            Command::File(FileCommand::Reopen(index)) => {
                let stored =
                    self.shared.dialogs.listed_game(*index).ok_or(Refusal::DialogNotOpen)?;
                require(!stored.record.is_over(), Refusal::PositionFinished)
            }
            Command::File(FileCommand::Study(index) | FileCommand::AskToDelete(index)) => {
                require(self.shared.dialogs.listed_game(*index).is_some(), Refusal::DialogNotOpen)
            }
            Command::Link(LinkCommand::TakeSeat(_) | LinkCommand::Forget) => {
                self.require_link_game()
            }
            Command::Link(LinkCommand::SetUpTournament) => {
                require(self.links.servers != Servers::None, OnlineRefusal::NoGame.into())
            }
            Command::Link(LinkCommand::OpenTournament) => {
                let online = self.modes.online();
                require(
                    online.and_then(Online::tournament_query).is_some(),
                    OnlineRefusal::NoGame.into(),
                )
            }
            Command::ChangeSettings(settings)
            | Command::ResetTally(settings)
            | Command::KeepTally(settings) => {
                settings.check()?;
                require(
                    !shares_name(settings) || shares_name(&self.settings()),
                    Refusal::SameNames,
                )?;
                // Another board starts a game at this desk, which would leave a game by link.
                let is_in_link_game = self.require_link_game().is_ok();
                let has_new_board = settings.board != self.settings().board;
                require(!(is_in_link_game && has_new_board), OnlineRefusal::BoardIsFixed.into())
            }
            _ => Ok(()),
        }
    }

    /// Carries out `command`. A refused command changes nothing but the notice.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let changed_offer = self.modes.online_mut().and_then(|it| it.take_changed_offer(&command));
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
        let is_stale = self.require_link_game().is_ok() && drops_seen != self.shared.drops;
        if is_drop && is_stale && self.check(&command).is_ok() {
            return self.refuse(OnlineRefusal::BoardChanged.into());
        }
        self.apply(command)
    }

    fn refuse(&mut self, refusal: Refusal) -> Result<(), Refusal> {
        // A dialog closes under a finger when there is news, which is what the player should read.
        if refusal != Refusal::DialogNotOpen {
            self.shared.notice = Some(Notice::Refused(refusal.clone()));
        }
        Err(refusal)
    }

    /// Refuses unless a game by link has the board.
    fn require_link_game(&self) -> Result<(), Refusal> {
        match (self.modes.top(), self.modes.online()) {
            (Some(Mode::Online(_)), _) => Ok(()),
            (_, Some(_)) => Err(Refusal::NotWhileStudying),
            (_, None) => Err(OnlineRefusal::NoGame.into()),
        }
    }

    fn check_dialog(&self, command: &DialogCommand) -> Result<(), Refusal> {
        let dialogs = &self.shared.dialogs;
        match command {
            DialogCommand::Open(
                DialogKind::Invitation
                | DialogKind::GameLink
                | DialogKind::MoveSeat
                | DialogKind::HandOverSeat
                | DialogKind::Forget,
            ) => self.require_link_game(),
            DialogCommand::Open(DialogKind::Resign) => self.check(&MatchCommand::Resign.into()),
            DialogCommand::Open(DialogKind::Unseat) => self.check(&MatchCommand::Unseat.into()),
            DialogCommand::Open(_) => Ok(()),
            DialogCommand::OpenUnfolded(kind) => self.check(&(*kind).into()),
            DialogCommand::Close => require(dialogs.front().is_some(), Refusal::DialogNotOpen),
            DialogCommand::Confirm => self.check(&self.command_behind_dialog()?),
            DialogCommand::Edit(edits) => {
                let form = dialogs.front_form().ok_or(Refusal::DialogNotOpen)?;
                let fits_form = edits.iter().all(|(id, value)| form.values.accepts(*id, value));
                require(fits_form, Refusal::DialogNotOpen)
            }
        }
    }

    /// What confirming the dialog in front would do.
    fn command_behind_dialog(&self) -> Result<Command, Refusal> {
        match self.shared.dialogs.front() {
            Some(Dialog::Form(form)) => form.command(&self.surroundings()),
            Some(Dialog::Replace(path)) => Ok(FileCommand::SaveOver(path.clone()).into()),
            Some(Dialog::Delete(stored)) => Ok(FileCommand::Delete(stored.id.clone()).into()),
            Some(Dialog::Quit(_)) => Ok(Command::QuitAnyway),
            Some(Dialog::Problem(_)) | None => Err(Refusal::DialogNotOpen),
        }
    }

    /// The drop that `input` stands for, unless it only moves the cursor. In the editor it always
    /// only moves the cursor.
    fn drop_meant_by(&self, input: &ColumnInput) -> Result<Option<Command>, Refusal> {
        if let Some(Mode::Edit(_)) = self.modes.top() {
            return Ok(None);
        }
        let column = self.shared.cursor.column_to_drop(input, self.modes.game(), self.notation)?;
        Ok(column.map(|column| BoardCommand::Drop(column).into()))
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Column(input) => self.take_column_input(&input),
            Command::Dialog(command) => {
                self.apply_to_dialogs(command);
                self.update_wanted_job();
            }
            Command::File(command) => self.apply_to_files(command),
            Command::Link(command) => self.apply_to_links(command),
            Command::ToggleSound => self.shared.remember(|settings| settings.sound ^= true),
            Command::ToggleRules => self.shared.shows_rules ^= true,
            Command::Quit => self.quit(),
            Command::QuitAnyway => self.quit_state = QuitState::Ended,
            command => self.change_board(|session| session.apply_to_board(command)),
        }
    }

    /// Carries out a command that changes what is on the board.
    fn apply_to_board(&mut self, command: Command) {
        match command {
            Command::Rematch if self.modes.desk.round().own_side().is_some() => {
                let game = Game::new(self.modes.desk.round().record.game.rules());
                match self.modes.desk.id_of_rematch() {
                    Some(id) => self.look_for_message(Record::new(game), id),
                    None => self.apply_to_board(Command::StartByMessage(Box::new(game))),
                }
            }
            Command::NewGame | Command::Rematch => {
                self.modes.close_all();
                self.modes.desk.start_new_game(command == Command::Rematch, &mut self.shared);
            }
            Command::StartByMessage(game) => {
                self.modes.close_all();
                self.modes.desk.invite_by_message(*game, &mut self.shared);
                self.links.fair_start_seed = self.shared.rng.next_seed();
            }
            Command::PlayComputer => self.choose_players(Settings {
                player1: Controller::Human,
                player2: Controller::Auto,
                starts: Seat::One,
                ..self.settings()
            }),
            Command::ChoosePlayers(settings) => self.choose_players(*settings),
            Command::ChangeSettings(settings) => {
                let before = self.modes.desk.next_sitting();
                self.change_settings(*settings);
                let after = self.modes.desk.next_sitting();
                if before.earlier_wins != [0; 2] && after.earlier_wins != before.earlier_wins {
                    self.shared.notice = Some(Notice::OtherPair);
                }
            }
            Command::ResetTally(settings) => {
                self.change_settings(*settings);
                self.modes.close_all();
                self.modes.desk.reset_tally(&mut self.shared);
            }
            Command::KeepTally(settings) => {
                let before = self.modes.desk.next_sitting();
                self.change_settings(*settings);
                self.modes.desk.take_tally_of(&before);
            }
            Command::Hint => match &mut self.shared.hint {
                Some(request) => request.step = request.step.next(),
                None => self.ask_for_hint(HintStep::WhereToLook),
            },
            Command::WholeHint => self.ask_for_hint(HintStep::Why),
            Command::ToggleStudy if self.modes.study().is_some() => self.modes.close_top(),
            Command::ToggleStudy => self.study_played_game(),
            Command::BackToPlay => self.modes.close_top(),
            Command::EditPosition => {
                self.shared.hint = None;
                self.modes.switch_to_editor();
            }
            Command::NewPuzzle => {
                self.start_puzzle(
                    self.modes.puzzle().map(|it| it.origin.set()).unwrap_or_default(),
                );
            }
            Command::Learn(LearnCommand::Puzzles(set)) => self.start_puzzle(set),
            Command::Learn(LearnCommand::Lesson(lesson)) => self.start_lesson(lesson),
            Command::Learn(LearnCommand::Explore) => self.explore(Game::default()),
            Command::Learn(LearnCommand::NextLesson) => {
                self.start_lesson(next_lesson(&self.shared.progress).unwrap_or_default());
            }
            command => {
                if let Command::Board(BoardCommand::Drop(column)) = command {
                    self.shared.cursor.select(column);
                }
                if let Some(next) = self.modes.in_charge_mut().apply(command, &mut self.shared) {
                    self.go_on_to(next);
                }
            }
        }
    }

    fn go_on_to(&mut self, next: Next) {
        match next {
            Next::TryOut(puzzle) => {
                self.shared.hint = None;
                self.modes.push(Mode::Puzzle(Box::new(PuzzleMode::new(*puzzle, Origin::Review))));
            }
            Next::Explore(game) => self.modes.push(Mode::Explore(Box::new(Explorer::new(game)))),
            Next::PlayFromHere => self.play_from_board(),
            Next::StudyPosition(game, first_colour) => {
                self.modes.close_all();
                self.modes.desk.start_position(game, first_colour, &mut self.shared);
                self.study_played_game();
                if !self.modes.game().is_over() {
                    // The hint needs the line that a notice would take.
                    self.shared.notice = None;
                    self.ask_for_hint(HintStep::Why);
                }
            }
            Next::FinishCourse => {
                self.modes.close_all();
                self.open_form(DialogKind::Progress);
            }
        }
    }

    fn play_from_board(&mut self) {
        let game = self.modes.game().clone();
        let first_colour = self.modes.first_colour();
        self.modes.close_all();
        if game != *self.modes.game() {
            self.modes.desk.start_position(game, first_colour, &mut self.shared);
        }
    }

    fn take_column_input(&mut self, input: &ColumnInput) {
        if let Ok(Some(drop)) = self.drop_meant_by(input) {
            self.carry_out(drop);
        } else if let Some(editor) = self.modes.editor_mut() {
            editor.move_cursor(input, self.notation);
            self.shared.notice = None;
        } else {
            self.shared.cursor.step(input, self.modes.game().rules(), self.notation);
        }
    }

    fn apply_to_dialogs(&mut self, command: DialogCommand) {
        match command {
            DialogCommand::Open(kind) => {
                self.shared.dialogs.close_all_but_problems();
                self.open_form(kind);
                if kind == DialogKind::Games {
                    self.read_bookmarks();
                    self.read_history();
                }
            }
            DialogCommand::OpenUnfolded(kind) => {
                self.apply_to_dialogs(DialogCommand::Open(kind));
                if let Some(form) = self.shared.dialogs.form_mut(kind) {
                    form.is_unfolded = true;
                }
            }
            DialogCommand::Close => match self.shared.dialogs.close_front() {
                Some(Dialog::Quit(_)) => self.call_off_quitting(),
                Some(Dialog::Form(form)) if form.kind == DialogKind::Games => {
                    self.shared.outbox.awaited_load = None;
                }
                _ => {}
            },
            DialogCommand::Confirm => {
                let Ok(command) = self.command_behind_dialog() else { return };
                // A form that needs a server stays open until that has answered.
                if !matches!(
                    command,
                    Command::Link(LinkCommand::Create { .. } | LinkCommand::SetUpTournament)
                ) {
                    self.shared.dialogs.close_front();
                }
                self.carry_out(command);
            }
            DialogCommand::Edit(edits) => {
                let Some(form) = self.shared.dialogs.front_form_mut() else { return };
                form.problem = None;
                form.is_edited |= !edits.is_empty();
                for (id, value) in edits {
                    form.values.set(id, value);
                }
            }
        }
    }

    fn choose_players(&mut self, chosen: Settings) {
        // After a rematch, or with a game from a file, the sitting may have these already. They
        // would then count as no change.
        self.shared.remember(|settings| {
            settings.starts = chosen.starts;
            settings.clock = chosen.clock;
            settings.fair_start = chosen.fair_start;
        });
        // Nobody here takes over from a friend by message, whose next link must find the game.
        if self.modes.desk.round().own_side().is_some() {
            self.modes.desk.start_new_game(false, &mut self.shared);
        }
        self.change_settings(chosen);
        self.modes.close_all();
    }

    fn change_settings(&mut self, settings: Settings) {
        self.shared.remember_difference(self.settings(), settings.clone());
        if self.modes.desk.follow_settings(&settings, &mut self.shared) {
            self.modes.close_all();
        }
    }

    fn ask_for_hint(&mut self, step: HintStep) {
        let found = self.modes.in_charge_mut().ask_for_hint();
        self.shared.hint = Some(HintRequest { game: self.modes.game().clone(), found, step });
    }

    fn start_puzzle(&mut self, set: PuzzleSet) {
        let puzzle = self.puzzles.next(set, self.modes.puzzle(), &mut self.shared);
        self.start_solving(puzzle);
    }

    fn start_lesson(&mut self, lesson: usize) {
        if let Some(puzzle) = PuzzleMode::of_lesson(lesson, &self.shared) {
            self.start_solving(puzzle);
        }
    }

    pub(super) fn explore(&mut self, game: Game) {
        self.shared.hint = None;
        self.modes.switch_to(Mode::Explore(Box::new(Explorer::new(game))));
    }

    pub(super) fn start_solving(&mut self, puzzle: PuzzleMode) {
        self.shared.hint = None;
        self.shared.shows_rules = false;
        self.modes.switch_to(Mode::Puzzle(Box::new(puzzle)));
    }
}

/// Whether both seats have one name.
fn shares_name(settings: &Settings) -> bool {
    settings.name1.trim() == settings.name2.trim()
}
