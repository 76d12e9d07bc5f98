//! What a session asks its host to store or fetch, and what it hears back.

use std::path::PathBuf;
use std::time::Duration;

use connect4_formats::{
    Bookmark, ImportError, ImportHints, Imported, JsonFileError, ProgressChange, Record, Settings,
    SystemError,
};
use connect4_online::GameLink;
use serde::{Deserialize, Serialize};

/// Something for the host to store. Each gets one [`StorageReport`], in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    /// Bring the autosave and the history up to date.
    Games(GamesUpdate),
    /// Delete the stored game with this [id](StoredGame::id).
    DeleteGame(String),
    /// Bring what is kept of a game by link up to date.
    Link(Box<LinkUpdate>),
    /// Store only the settings that differ, so that a flag's value is never stored.
    Settings {
        /// The settings that were in force.
        before: Settings,
        /// The ones that are now.
        after: Settings,
    },
    /// Make this change to the stored progress.
    Progress(ProgressChange),
    /// Save a game to a file.
    File {
        /// Where.
        path: PathBuf,
        /// The game.
        record: Record,
        /// Whether it may replace a file that this session did not load or save.
        replaces: bool,
    },
}

/// Changes to the stored games. The host makes them in the order of the fields, so that
/// a kill at any moment leaves each game in one place or in two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GamesUpdate {
    /// The games to add to the history.
    pub for_history: Vec<Record>,
    /// The game to autosave, in place of the last. `None` removes the autosave.
    pub in_progress: Option<Record>,
    /// The listed games to remove, since another version of each has just been stored. Of
    /// several copies of one, the newest goes.
    pub from_history: Vec<Record>,
    /// The game to take off offer.
    pub ended_offer: Option<EndedOffer>,
}

/// Changes to what is kept of a game by link. The host makes them in the order of the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkUpdate {
    /// Which game.
    pub link: GameLink,
    /// A round that is over, by its number. The history gets it, unless it has it.
    pub for_history: Option<(u32, Record)>,
    /// The bookmark to keep. `None` removes it.
    pub bookmark: Option<Bookmark>,
}

/// What became of the unfinished game that was on offer. Each holds its [id](StoredGame::id).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum EndedOffer {
    /// It is now the game in progress, so its old copy can go.
    TakenUp(String),
    /// It goes to the history, so that it is neither lost nor offered for ever.
    PassedOver(String),
}

/// Something for the host to fetch, after every write so far. Each gets one [`StorageReport`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Read {
    /// The newest stored games, up to this many: those left unfinished, and then the history.
    Games(usize),
    /// The newest bookmarks of games by link, up to this many.
    Bookmarks(usize),
    /// The game in the file at this path.
    File(PathBuf, ImportHints),
    /// The game in this pasted text. The host answers at once, before the next command. The session
    /// does not run the importer itself, so that the static site can start without it.
    Pasted(String, ImportHints),
}

/// How a [`Write`] or a [`Read`] went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageReport {
    /// Answers [`Write::Games`].
    GamesUpdated(Result<(), UpdateFailure>),
    /// Answers [`Write::DeleteGame`].
    GameDeleted(Result<(), StorageFailure>),
    /// Answers [`Write::Link`].
    LinkStored(Result<(), StorageFailure>),
    /// Answers [`Write::Settings`].
    SettingsStored(Result<(), StorageFailure>),
    /// Answers [`Write::Progress`].
    ProgressStored(Result<(), StorageFailure>),
    /// Answers [`Write::File`], for this path.
    FileSaved(PathBuf, Result<(), SaveFailure>),
    /// Answers [`Read::Games`].
    GamesListed(Vec<StoredGame>),
    /// Answers [`Read::Bookmarks`].
    BookmarksListed(Vec<StoredBookmark>),
    /// Answers [`Read::File`], for this path.
    FileLoaded(PathBuf, Result<Box<Imported>, ImportError>),
    /// Answers [`Read::Pasted`], for this text.
    PasteRead(String, Result<Box<Imported>, ImportError>),
    /// The player chose the file with this name in a browser, and it can't be used. The session
    /// does not ask for those files, so this answers nothing.
    BrowserFileRefused(PathBuf, BrowserFileError),
}

/// Why a game or a backup that was chosen in a browser can't be used. The page finds most of these.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum BrowserFileError {
    /// The browser would not give its bytes.
    Unreadable,
    /// It was chosen as a backup, and is another kind of file.
    Foreign,
    /// The backup is cut short, its checksum is wrong, or it lacks a part.
    Damaged,
    /// The backup is from a later release.
    Newer,
    /// The backup holds more than a browser's storage could.
    TooLarge,
    /// The browser's storage would not take the backup.
    NoRoom,
    /// The backup's settings can't be read.
    #[serde(skip)]
    Settings(JsonFileError),
    /// The backup's progress can't be read, or can't be added to the browser's.
    #[serde(skip)]
    Progress(JsonFileError),
}

/// The system refused to store something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StorageFailure {
    /// The file or folder.
    pub place: PathBuf,
    /// Why.
    pub cause: SystemError,
}

/// Part of a [`GamesUpdate`] failed. The host tries that part again with the next one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UpdateFailure {
    /// The first thing that went wrong.
    pub failure: StorageFailure,
    /// Whether the game in progress is stored nowhere.
    pub lacks_game_in_progress: bool,
    /// Whether a game that was meant for the history is stored nowhere.
    pub lacks_earlier_game: bool,
}

/// Why a game was not saved to a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveFailure {
    /// The file holds something that this session did not load or save.
    Exists,
    /// The system refused.
    Refused(SystemError),
}

/// The file of a bookmark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredBookmark {
    /// What it holds, unless it can't be read.
    pub bookmark: Option<Bookmark>,
    /// How long ago it was stored.
    pub age: Duration,
}

/// A game in the history, or one that was left unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    /// What the host knows it by.
    pub id: String,
    /// The game and its players.
    pub record: Record,
    /// When it was stored.
    pub time: LocalTime,
}

/// A moment, as the player's own calendar and clock have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LocalTime {
    /// Such as 2027.
    pub year: u32,
    /// From 1 to 12.
    pub month: u32,
    /// From 1 to 31.
    pub day: u32,
    /// From 0 to 23.
    pub hour: u32,
    /// From 0 to 59.
    pub minute: u32,
}
