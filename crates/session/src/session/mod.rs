//! The state machine: which mode has the board, and what the modes share.

mod apply;
mod by_message;
mod check;
mod checkpoint;
mod entering;
mod files;
mod forms;
mod hints;
mod jobs;
mod learning;
mod news;
mod online;
mod quitting;
mod records;

pub use checkpoint::{Activity, Checkpoint};
pub(crate) use hints::{HintRequest, HintStep};

use std::path::PathBuf;

use connect4_coach::Rng;
use connect4_rules::{Game, Rules};

use crate::autosaver::Autosaver;
use crate::bookmarks::Bookmarks;
use crate::cursor::Cursor;
use crate::dialog::{Dialog, Dialogs};
use crate::formats::Record;
use crate::job::JobSlot;
use crate::modes::{Editor, Online, Play, PuzzleMode, Round, Study};
use crate::notice::Notice;
use crate::{
    Colour, DiscSet, Presentation, Progress, Read, Request, Servers, Settings, Setup, Write,
};

/// What the board is being used for.
#[derive(Debug)]
pub(crate) enum Mode {
    Play,
    Online,
    Study,
    Puzzle(Box<PuzzleMode>),
    Edit,
}

/// The state that does not depend on the mode.
#[derive(Debug, Default)]
pub(crate) struct SharedState {
    pub cursor: Cursor,
    pub notice: Option<Notice>,
    pub hint: Option<HintRequest>,
    pub dialogs: Dialogs,
    /// How many discs have fallen since the session began.
    pub drops: usize,
    pub quit_state: QuitState,
}

/// How far the session is from its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum QuitState {
    #[default]
    NotAsked,
    /// The player has asked to quit, and the host has yet to say that the game is safe.
    WaitingForStorage,
    Ended,
}

/// What the host has yet to take, or is working on.
#[derive(Debug, Default)]
struct Outbox {
    job: JobSlot,
    writes: Vec<Write>,
    reads: Vec<Read>,
    requests: Vec<Request>,
    clipboard: Option<String>,
    unanswered_saves: usize,
    /// Whether the players have been told that their progress can't be stored.
    has_lost_progress: bool,
    /// The file that is being loaded. Once the player goes on without it, it is not wanted.
    awaited_load: Option<PathBuf>,
}

/// One sitting at the game: two seats, the games that they play, and the tally.
#[derive(Debug)]
pub struct Session {
    pub(crate) mode: Mode,
    pub(crate) play: Play,
    /// The game by link that is on the board, or is being reviewed.
    pub(crate) online: Option<Online>,
    pub(crate) bookmarks: Bookmarks,
    pub(crate) servers: Servers,
    /// Which seats began with a bot, and so can be given it again.
    pub(crate) bots: [bool; 2],
    pub(crate) study: Study,
    pub(crate) editor: Editor,
    pub(crate) progress: Progress,
    pub(crate) shared: SharedState,
    pub(crate) presentation: Presentation,
    /// The players and the board in these are out of date: see [`Session::settings`].
    preferences: Settings,
    puzzle_rules: Rules,
    repeats_puzzles: bool,
    /// How many own mistakes have been set as puzzles.
    mistakes_set: usize,
    autosaver: Autosaver,
    outbox: Outbox,
    rng: Rng,
}

impl Session {
    /// Creates a session. It stores nothing until something changes.
    pub fn new(setup: Setup) -> Self {
        let mut rng = Rng::new(setup.seed);
        let mut session = Self {
            mode: Mode::Play,
            bots: setup.first_game.participants.each_ref().map(|it| it.controller.is_bot()),
            play: Play::new(Round::new(setup.first_game, rng.next_seed()), setup.offer),
            online: None,
            bookmarks: Bookmarks::default(),
            servers: setup.servers,
            study: Study::default(),
            editor: Editor::default(),
            shared: SharedState::default(),
            presentation: setup.presentation,
            preferences: setup.settings,
            progress: setup.progress,
            puzzle_rules: setup.puzzle_rules,
            repeats_puzzles: setup.repeats_puzzles,
            mistakes_set: 0,
            autosaver: Autosaver::new(setup.stores_games),
            outbox: Outbox::default(),
            rng,
        };
        for problem in setup.problems {
            session.shared.dialogs.queue_problem(problem);
        }
        session.note_assumptions(setup.assumptions);
        if setup.studies_first_game {
            session.study_if_computer_moves();
        }
        session.read_bookmarks();
        session.update_wanted_job();
        session
    }

    /// The game as played: the one by link, while there is one.
    pub(crate) fn record(&self) -> &Record {
        self.online.as_ref().map_or(&self.play.round().record, Online::record)
    }

    /// The mode that shows the game as played.
    fn playing_mode(&self) -> Mode {
        if self.online.is_some() { Mode::Online } else { Mode::Play }
    }

    /// The game on the board.
    pub(crate) fn game(&self) -> &Game {
        match &self.mode {
            Mode::Play => self.play.game(),
            Mode::Online => &self.record().game,
            Mode::Study => self.study.game(),
            Mode::Puzzle(puzzle) => puzzle.game(),
            Mode::Edit => self.editor.empty_game(),
        }
    }

    /// The colour that began the game on the board.
    pub(crate) fn first_colour(&self) -> Colour {
        if self.has_players() { self.record().first_colour } else { Colour::Black }
    }

    /// Whether the board is the players' own. A puzzle or a lesson is nobody's game.
    pub(crate) fn has_players(&self) -> bool {
        self.puzzle().is_none() || self.is_trying_out()
    }

    /// The settings in force, with the players and the board of the game as played.
    pub(crate) fn settings(&self) -> Settings {
        let [one, two] = &self.play.round().record.participants;
        Settings {
            name1: one.player.name().to_owned(),
            name2: two.player.name().to_owned(),
            player1: one.controller,
            player2: two.controller,
            board: self.play.game().rules().into(),
            ..self.preferences.clone()
        }
    }

    /// The settings whose looks are shown: those on the form, while it is open.
    pub(crate) fn previewed_settings(&self) -> &Settings {
        match self.shared.dialogs.front() {
            Some(Dialog::Settings(draft)) => draft,
            _ => &self.preferences,
        }
    }

    /// The discs that are shown. Text has only black and red.
    pub(crate) fn discs(&self) -> DiscSet {
        if self.presentation.front_end.is_graphical() {
            self.previewed_settings().discs
        } else {
            DiscSet::BlackRed
        }
    }

    /// Brings everything that follows from the state up to date. It runs after every change.
    fn changed(&mut self) {
        let keeps_link = matches!(self.mode, Mode::Online | Mode::Study) || self.is_trying_out();
        if !keeps_link && self.online.take().is_some() {
            self.shared.dialogs.close_about_game();
        }
        let is_hint_stale = self.shared.hint.as_ref().is_some_and(|hint| hint.game != *self.game());
        if is_hint_stale || matches!(self.mode, Mode::Online) {
            self.shared.hint = None;
        }
        if let Some(online) = &mut self.online {
            online.note_offer();
        }
        self.follow_result();
        let (round, offer) = self.play.round_and_offer();
        if let Some(update) = self.autosaver.update(round, offer) {
            self.outbox.writes.push(Write::Games(update));
        }
        self.update_wanted_job();
    }
}
