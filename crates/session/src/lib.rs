//! Internal to `connect4`, with no stable interface: one sitting at a game.
//!
//! A [`Session`] is a state machine, with no threads, files, network or clock. A front end sends
//! it [`Command`]s and draws its [`View`](view::View). A host runs the [`Job`] that it
//! wants, and carries out its [`Write`]s, [`Read`]s and [`Request`]s.
//!
//! ```
//! use connect4_session::{BoardCommand, Session, Setup};
//!
//! let mut session = Session::new(Setup::default());
//! session.apply(BoardCommand::Drop(3).into()).unwrap();
//! assert_eq!(session.view().status.text, "Player 2's turn");
//! assert!(session.wanted_job().is_none(), "two people need no engine");
//! ```

#![forbid(unsafe_code)]

mod autosaver;
mod bookmarks;
mod colour;
mod command;
mod cursor;
mod dialog;
pub mod formats;
mod friend_draft;
mod job;
mod lessons;
mod modes;
mod names;
mod network;
mod notice;
mod present;
mod progress;
mod refusal;
mod seats;
mod session;
mod settings;
mod setup;
mod storage;
pub mod text;
#[cfg(feature = "typescript")]
mod typescript;
pub mod view;
pub mod words;

pub use colour::Colour;
pub use command::{
    BoardCommand, ColumnInput, Command, DialogCommand, DialogKind, EditCommand, FileCommand,
    LearnCommand, LinkCommand, MatchCommand, PlayCommand, PuzzleCommand, PuzzleSet, StudyCommand,
};
pub use friend_draft::FriendDraft;
pub use job::{Answer, Job, JobId, WantedJob};
pub use lessons::{LESSONS, Lesson, Task};
pub use names::{MAX_NAME_LENGTH, PlayerError, checked_name, checked_players};
pub use network::{News, Reply, Request, Servers};
pub use notice::Problem;
pub use present::printed_review;
pub use progress::{Mistake, Progress, ProgressChange, ResultSource, Rival, SourcedProgress};
pub use refusal::{Flaw, OnlineRefusal, Refusal};
pub use seats::{Controller, Participant, Seat, UnknownController};
pub use session::{Activity, Checkpoint, Session};
pub use settings::{BoardSize, DiscSet, InvalidSettings, Settings, Theme};
pub use setup::{FrontEnd, Presentation, Setup};
pub use storage::{
    EndedOffer, GamesUpdate, LinkUpdate, Read, SaveFailure, StorageFailure, StorageReport,
    StoredBookmark, StoredGame, UpdateFailure, Write,
};
