//! Internal to `connect4`, with no stable interface: what players can do, and what follows.
//!
//! A [`Session`] is a state machine. It has no words, no front end, and no threads, files, network
//! or clock. A front end sends it [`Command`]s, and `connect4-view` reads it to work out what to
//! draw. A host runs the [`Job`] that it wants, and carries out its [`Write`]s, [`Read`]s and
//! [`Request`]s.
//!
//! ```
//! use connect4_session::{BoardCommand, Session, Setup};
//!
//! let mut session = Session::new(Setup::default());
//! session.apply(BoardCommand::Drop(3).into()).unwrap();
//! assert_eq!(session.modes().game().moves(), [3]);
//! assert!(session.wanted_job().is_none(), "two people need no engine");
//! ```

#![forbid(unsafe_code)]

mod bookmarks;
mod command;
mod cursor;
pub mod dialogs;
mod field;
mod hint;
mod history_review;
mod job;
mod lessons;
pub mod modes;
mod network;
mod notice;
mod problem;
mod refusal;
mod session;
mod setup;
mod shared;
mod storage;

pub use bookmarks::{Awaited, Bookmarks, Listed};
pub use command::{
    BoardCommand, ColumnInput, Command, DialogCommand, DialogKind, EditCommand, FileCommand,
    LearnCommand, LinkCommand, MatchCommand, PlayCommand, PuzzleCommand, PuzzleSet, StudyCommand,
};
pub use cursor::{Cursor, digits_drop};
pub use field::{FieldId, Value, Values};
pub use hint::{HintRequest, HintStep};
pub use history_review::HistoryReview;
pub use job::{Answer, EngineFailure, Job, JobId, WantedJob};
pub use lessons::{LESSONS, Lesson, Task, next_lesson};
pub use network::{CAN_HAVE_SERVERS, NetworkError, News, Reply, Request, Servers};
pub use notice::Notice;
pub use problem::Problem;
pub use refusal::{Flaw, OnlineRefusal, Refusal};
pub use session::{Activity, Checkpoint, Session};
pub use setup::Setup;
pub use shared::Shared;
pub use storage::{
    BrowserFileError, EndedOffer, GamesUpdate, LinkUpdate, LocalTime, Read, SaveFailure,
    StorageFailure, StorageReport, StoredBookmark, StoredGame, UpdateFailure, Write,
};
