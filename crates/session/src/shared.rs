//! The state that every mode may read and change.

use std::path::PathBuf;

use connect4_coach::Rng;
use connect4_formats::{Progress, ProgressChange, Record, Settings};
use connect4_online::ServerUrl;

use crate::dialogs::Dialogs;
use crate::{Cursor, HintRequest, Notice, Read, Request, Write};

/// The state that every mode may read and change.
#[derive(Debug)]
pub struct Shared {
    /// The column that Enter drops in.
    pub cursor: Cursor,
    /// The remark on the last command.
    pub notice: Option<Notice>,
    /// The hint that was asked for in the position on the board.
    pub hint: Option<HintRequest>,
    /// The dialogs that are open over the board.
    pub dialogs: Dialogs,
    /// Whether a plan is shown with its column rules, and not as a picture alone.
    pub shows_rules: bool,
    /// How many discs have fallen since the session began. The front ends animate each new one.
    pub drops: usize,
    /// How many games have ended before the players' eyes. The front ends celebrate each new one.
    pub endings: usize,
    /// The settings that are remembered from one run to the next. Who is playing now, and on what
    /// board, is for the [`Sitting`](crate::modes::Sitting) to say.
    pub remembered: Settings,
    /// The results, lessons and mistakes so far.
    pub progress: Progress,
    pub(crate) outbox: Outbox,
    pub(crate) rng: Rng,
}

/// What the host has yet to take, or has yet to answer.
#[derive(Debug, Default)]
pub(crate) struct Outbox {
    pub writes: Vec<Write>,
    pub reads: Vec<Read>,
    pub requests: Vec<Request>,
    pub clipboard: Option<String>,
    pub page_to_open: Option<(ServerUrl, String)>,
    pub unanswered_saves: usize,
    /// The file that is being loaded. Once the player goes on without it, it is not wanted.
    pub awaited_load: Option<(PathBuf, Purpose)>,
    /// The game and the id in a link by message, while the stored games are being read for it.
    pub awaited_message: Option<(Record, u32)>,
    /// Whether the players have been told that their progress can't be stored.
    pub has_lost_progress: bool,
}

/// What a game or a position is entered for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It opens for study if it is over, or if the computer would at once change it.
    Look,
    /// It becomes the game at this desk, however it stands.
    Play,
}

impl Shared {
    pub(crate) fn new(remembered: Settings, progress: Progress, seed: u64) -> Self {
        Self {
            cursor: Cursor::default(),
            notice: None,
            hint: None,
            dialogs: Dialogs::default(),
            shows_rules: false,
            drops: 0,
            endings: 0,
            remembered,
            progress,
            outbox: Outbox::default(),
            rng: Rng::new(seed),
        }
    }

    /// Makes a `change` to the remembered settings, and has it stored.
    pub(crate) fn remember(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut after = self.remembered.clone();
        change(&mut after);
        self.remember_difference(self.remembered.clone(), after);
    }

    /// Remembers `after`. The host stores only what differs from `before`, so a value that came
    /// from a command-line flag is never stored.
    pub(crate) fn remember_difference(&mut self, before: Settings, after: Settings) {
        if before != after {
            self.remembered = after.clone();
            self.outbox.writes.push(Write::Settings { before, after });
        }
    }

    /// Makes a `change` to the progress and, if it is news, has it stored.
    pub(crate) fn add_progress(&mut self, change: ProgressChange) {
        if self.progress.apply(&change) {
            self.outbox.writes.push(Write::Progress(change));
        }
    }
}
