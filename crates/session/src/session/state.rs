//! What a session holds, and what follows from every change to it.

use connect4_formats::{ProgressChange, Record, Settings};
use connect4_online::{GameLink, ServerUrl};
use connect4_rules::{Game, Notation, Side};

use crate::dialogs::{Dialog, Form, QuitRisk, Surroundings, friend};
use crate::job::JobSlot;
use crate::modes::{Desk, Mode, Modes, Online, PuzzleSource, Subject};
use crate::{
    Answer, Bookmarks, DialogKind, HintRequest, HistoryReview, Job, JobId, Notice, Problem, Read,
    Request, Servers, Setup, Shared, WantedJob, Write,
};

/// How many games the history lists.
const MOST_LISTED_GAMES: usize = 500;
/// How many games by link are listed.
pub(super) const MOST_BOOKMARKS: usize = 1000;

/// Everything that one window, terminal or tab knows of the game.
#[derive(Debug)]
pub struct Session {
    pub(super) modes: Modes,
    pub(super) shared: Shared,
    pub(super) links: Links,
    pub(super) puzzles: PuzzleSource,
    pub(super) notation: Notation,
    pub(super) quit_state: QuitState,
    /// The time that the host last gave, in milliseconds.
    pub(super) now: u64,
    /// When the board goes on by itself, once the host has given a time to count from.
    pub(super) step_due: Option<u64>,
    pub(super) waits_for_commands: bool,
    job: JobSlot,
}

/// What a session knows of friends who are elsewhere, apart from any game that is open.
#[derive(Debug)]
pub(super) struct Links {
    pub servers: Servers,
    pub plays_by_message: bool,
    pub bookmarks: Bookmarks,
    /// Where the host's own server has listened in earlier runs.
    pub hosted_at: Vec<ServerUrl>,
    /// Where the host's own server listens, once it has been started.
    pub listening_at: Option<ServerUrl>,
    /// When the games with a short clock were last looked up, as the session counts time.
    pub last_look: u64,
    /// Those of them whose servers have yet to answer.
    pub awaited_looks: Vec<GameLink>,
    /// The position that was last pasted or opened by link, from which a friend may be meant to play.
    pub opened_position: Option<Game>,
    /// Decides the fair start of the next game with a friend.
    pub fair_start_seed: u64,
}

/// How far the session is from its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum QuitState {
    NotAsked,
    /// The player has asked to quit, and the host has yet to say that the game is safe.
    WaitingForStorage,
    Ended,
}

impl Session {
    /// Creates a session. It stores nothing until something changes.
    pub fn new(mut setup: Setup) -> Self {
        // A file may have come from a browser, and only a page can send a move by message.
        setup.first_game.by_message.take_if(|_| !setup.plays_by_message);
        let mut shared = Shared::new(setup.settings, setup.progress, setup.seed);
        for problem in setup.problems {
            shared.dialogs.queue_problem(problem);
        }
        shared.notice = Notice::of_assumptions(setup.assumptions);
        let seed = shared.rng.next_seed();
        let mut session = Self {
            modes: Modes::new(Desk::new(setup.first_game, seed, setup.offer, setup.stores_games)),
            shared,
            links: Links {
                servers: setup.servers,
                plays_by_message: setup.plays_by_message,
                bookmarks: Bookmarks::default(),
                hosted_at: setup.hosted_at,
                listening_at: None,
                opened_position: None,
                last_look: 0,
                awaited_looks: Vec::new(),
                fair_start_seed: setup.seed,
            },
            now: 0,
            step_due: None,
            waits_for_commands: setup.waits_for_commands,
            puzzles: PuzzleSource::new(setup.puzzle_rules, setup.repeats_puzzles),
            notation: setup.notation,
            quit_state: QuitState::NotAsked,
            job: JobSlot::default(),
        };
        session.modes.desk.take_remembered_tally(&session.shared);
        if setup.studies_first_game && session.modes.desk.is_thinking() {
            session.study_played_game();
        }
        session.read_bookmarks();
        session.update_wanted_job();
        session
    }

    /// The modes that are open.
    pub fn modes(&self) -> &Modes {
        &self.modes
    }

    /// The state that is the same in every mode.
    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    /// The games by link in which the player has a seat.
    pub fn bookmarks(&self) -> &Bookmarks {
        &self.links.bookmarks
    }

    /// How columns are numbered.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// What a form may know of the session.
    pub fn surroundings(&self) -> Surroundings<'_> {
        let sitting = self.modes.desk.sitting();
        let game = self.modes.game();
        let has_position = self.modes.online().is_none() && !game.moves().is_empty();
        Surroundings {
            position: (has_position && !game.is_over()).then_some(game),
            is_position_new: self.links.opened_position.as_ref() == Some(game),
            fair_start_seed: self.links.fair_start_seed,
            settings: self.settings(),
            rules: self.modes.online().map_or(sitting.rules, |it| it.shown_record().game.rules()),
            own_name: friend::remembered_name(&self.shared.remembered),
            servers: &self.links.servers,
            bots: self.modes.desk.bots,
        }
    }

    /// Whether the session is over, and its front end should close.
    pub fn has_ended(&self) -> bool {
        self.quit_state == QuitState::Ended
    }

    /// What the engine should be doing. A host stops any job that has another id.
    pub fn wanted_job(&self) -> Option<&WantedJob> {
        self.job.wanted()
    }

    /// Takes an answer to the job with `id`. An answer to a job that is no longer wanted is
    /// dropped, which is what keeps a stale move out of a new game.
    pub fn accept(&mut self, id: JobId, answer: Answer) {
        let Some(wanted) = self.wanted_job().filter(|wanted| wanted.id == id) else { return };
        let is_for_history = matches!(wanted.job, Job::Report(_));
        match (answer, &mut self.shared.hint) {
            (Answer::Hint(hint), Some(request)) => request.found = Some(hint),
            (Answer::Reports(game, reports), _) => {
                self.shared.add_progress(ProgressChange::Reviewed(game, reports));
            }
            (Answer::Puzzle(None), _) => {
                self.shared.dialogs.queue_problem(Problem::NoPuzzle);
                self.modes.close_all();
            }
            (Answer::Failed(failure), _) if is_for_history => {
                self.shared.dialogs.queue_problem(Problem::Engine(failure));
                if let Some(form) = self.shared.dialogs.form_mut(DialogKind::Progress) {
                    form.games = None;
                }
            }
            // The board goes back to where nothing asks for the engine, which would fail again.
            (Answer::Failed(failure), _) => {
                self.shared.dialogs.queue_problem(Problem::Engine(failure));
                self.shared.hint = None;
                self.modes.close_to_play();
                self.modes.desk.pause();
            }
            (answer, _) => self.modes.in_charge_mut().accept(answer, &mut self.shared),
        }
        self.changed();
    }

    /// Takes an answer that was given less time than usual, and says so.
    pub fn accept_cut_short(&mut self, id: JobId, answer: Answer) {
        let is_wanted = self.wanted_job().is_some_and(|it| it.id == id && !it.job.is_optional());
        let has_failed = matches!(answer, Answer::Failed(_));
        self.accept(id, answer);
        if is_wanted && !has_failed {
            self.shared.notice = Some(Notice::CutShort);
        }
    }

    /// The remembered settings, with the people and the board of the sitting.
    pub(super) fn settings(&self) -> Settings {
        self.modes.desk.sitting().laid_over(&self.shared.remembered)
    }

    /// Makes a `change` that the player wants to see, so the last notice and any menu go.
    pub(super) fn change_board(&mut self, change: impl FnOnce(&mut Self)) {
        self.shared.notice = None;
        self.step_due = None;
        self.shared.dialogs.close_all_but_problems();
        self.shared.outbox.awaited_load = None;
        self.shared.outbox.awaited_message = None;
        let had_running_clock = self.modes.online().is_some_and(Online::has_running_clock);
        change(self);
        if had_running_clock && self.modes.online().is_none() {
            self.shared.notice = Some(Notice::LeftClockRunning);
        }
        self.changed();
    }

    /// Brings everything that follows from the state up to date. It runs after every change.
    pub(super) fn changed(&mut self) {
        if self.modes.online().is_none() {
            self.shared.dialogs.close_about_link();
        }
        let is_in_link_game = matches!(self.modes.top(), Some(Mode::Online(_)));
        self.shared.hint.take_if(|hint| is_in_link_game || hint.game != *self.modes.game());
        self.modes.desk.store_changes(&mut self.shared);
        self.update_wanted_job();
    }

    pub(super) fn update_wanted_job(&mut self) {
        let for_board = match &self.shared.hint {
            Some(HintRequest { game, found: None, .. }) => Some(Job::Hint(game.clone())),
            _ => self.modes.in_charge().wanted_job(&self.shared),
        };
        let for_history = || self.history_review()?.wanted_job();
        self.job.want(match for_board {
            Some(job) if !job.is_optional() => Some(job),
            optional => for_history().or(optional),
        });
    }

    /// The review of the history, if the screen of progress is in front and the games have been read.
    pub fn history_review(&self) -> Option<HistoryReview<'_>> {
        let form = self.shared.dialogs.front_form().filter(|it| it.kind == DialogKind::Progress)?;
        Some(HistoryReview::new(form.games.as_ref()?, &self.shared.progress))
    }

    pub(super) fn read_history(&mut self) {
        let (reads, read) = (&mut self.shared.outbox.reads, Read::Games(MOST_LISTED_GAMES));
        if !reads.contains(&read) {
            reads.push(read);
        }
    }

    pub(super) fn read_bookmarks(&mut self) {
        if self.links.servers != Servers::None && self.modes.desk.autosaver.is_enabled() {
            self.shared.outbox.reads.push(Read::Bookmarks(MOST_BOOKMARKS));
        }
    }

    pub(super) fn open_form(&mut self, kind: DialogKind) {
        if let (Some(whose), Some(online)) = (kind.seat_of_pass(), self.modes.online()) {
            self.shared.outbox.requests.push(Request::MakePass(online.link.clone(), whose));
        }
        if kind == DialogKind::Share {
            self.modes.desk.note_shared();
            self.changed();
        }
        if kind == DialogKind::Progress {
            self.read_history();
        }
        let form = Form::new(kind, &self.surroundings());
        self.shared.dialogs.open(Dialog::Form(form));
    }

    /// Opens a study of the game that is being played, at this desk or by link.
    pub(super) fn study_played_game(&mut self) {
        self.modes.close_to_play();
        let round = self.modes.desk.round();
        let (own_side, played_here) = match self.modes.online() {
            Some(online) => (online.own_side(), Side::BOTH.map(|it| Some(it) == online.own_side())),
            None => (round.own_side(), round.sides_played_here()),
        };
        self.open_study(Subject::played(self.modes.record(), own_side, played_here));
    }

    /// Opens a study of a game from somewhere else, which leaves the sitting as it is.
    pub(super) fn study_other_game(&mut self, record: Record) {
        self.modes.close_all();
        self.open_study(Subject::other(record));
    }

    pub(super) fn open_study(&mut self, subject: Subject) {
        self.shared.shows_rules = false;
        self.modes.push_study(subject);
        // The engine may have judged this game before, and would then have nothing more to say.
        if let Some(study) = self.modes.study() {
            study.keep_mistakes(&mut self.shared);
        }
    }

    /// Ends the session once the host says that every game is safe, or else asks.
    pub(super) fn quit(&mut self) {
        match self.quit_state {
            QuitState::NotAsked => {
                // A game that came from a flag, and has had no move since, is not stored yet.
                self.changed();
                self.shared
                    .outbox
                    .writes
                    .extend(self.modes.desk.autosaver.retry().map(Write::Games));
                self.quit_state = QuitState::WaitingForStorage;
                self.quit_if_storage_has_answered();
            }
            // The player has asked twice, so the storage may never answer. If it does, the
            // session still ends by itself.
            QuitState::WaitingForStorage => {
                self.shared.dialogs.open(Dialog::Quit(QuitRisk::StillSaving));
            }
            QuitState::Ended => {}
        }
    }

    pub(super) fn quit_if_storage_has_answered(&mut self) {
        let desk = &self.modes.desk;
        let is_storage_busy =
            desk.autosaver.is_waiting() || self.shared.outbox.unanswered_saves > 0;
        if self.quit_state != QuitState::WaitingForStorage || is_storage_busy {
            return;
        }
        let risk = if desk.autosaver.quitting_may_lose_game(desk.round()) {
            QuitRisk::NotStored
        } else if matches!(self.modes.top(), Some(Mode::Edit(editor)) if editor.has_new_discs()) {
            QuitRisk::UnfinishedPosition
        } else if self.links.listening_at.is_some() {
            QuitRisk::Hosting
        } else {
            self.quit_state = QuitState::Ended;
            return;
        };
        self.quit_state = QuitState::NotAsked;
        self.shared.dialogs.open(Dialog::Quit(risk));
    }

    pub(super) fn call_off_quitting(&mut self) {
        if self.quit_state == QuitState::WaitingForStorage {
            self.quit_state = QuitState::NotAsked;
        }
    }
}
