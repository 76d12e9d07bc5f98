//! The messages between the page and its host, which travel as JSON.

use connect4_session::{
    BrowserFileError, Command, DialogKind, EndedOffer, FieldId, LocalTime, Value,
};
use connect4_view::{Key, View};
use serde::{Deserialize, Serialize};

use crate::labels::Labels;

/// What the page sends. It has no `Debug`, so that a token can't reach a log.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FromPage {
    /// Starts the session. It comes first, and once.
    Start(Start),
    /// Something that the player did. An [`Update`] follows.
    Input(Input),
    /// The time in [`Update::wake_after_ms`] has passed. An update follows, though nobody waits for it.
    Tick,
    /// The stored settings, which another tab has changed.
    Settings(Option<String>),
    /// The stored progress, which another tab has changed.
    Progress(Option<String>),
    /// The newest games that are left unfinished, which another tab has changed.
    Unfinished(Vec<StoredText>),
    /// Another tab has stored something.
    StorageChanged,
    /// Another tab has gone on with this tab's unfinished game.
    TakenUp,
    /// A game that this tab put in the history, and that a duplicate of the tab has taken back.
    TakenBack(String),
    /// Answers [`BrowserTask::ListGames`].
    Games(Vec<StoredText>),
    /// Answers [`BrowserTask::ListBookmarks`], with the newest first.
    Bookmarks(Vec<StoredText>),
    /// The board's count of drops in the view that the page has drawn, when it sends the next input.
    Drawn(usize),
}

/// What the browser remembers.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Start {
    /// The settings file, if there is one.
    pub settings: Option<String>,
    /// The file of progress, if there is one.
    pub progress: Option<String>,
    /// The newest games that were left unfinished.
    pub unfinished: Vec<StoredText>,
    /// The last that this tab was sent.
    pub checkpoint: Option<String>,
    /// The page's address, without its query.
    pub address: Option<String>,
    /// The BCP 47 tag of the player's language, if one was asked for.
    pub language: Option<String>,
    /// The page's address from its `?`, which may hold a game, and after a `#` a pass.
    pub query: String,
    /// The secret that holds this browser's seats, where the host has games by link.
    pub token: Option<String>,
}

/// What the host must combine when a backup is loaded. There is one of these for the browser, and
/// one for the backup.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Profile {
    /// Names the browser. No other has the same.
    pub id: String,
    /// Rises with each backup that the browser saves.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub revision: u64,
    /// The settings file, if there is one.
    pub settings: Option<String>,
    /// The file of progress, if there is one.
    pub progress: Option<String>,
    /// The results in that file that another browser may have too.
    pub sources: Vec<StoredSource>,
}

/// A [`ResultSource`](connect4_formats::ResultSource) in the browser's storage.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StoredSource {
    /// The id of another browser, or a round by link.
    pub name: String,
    /// That browser's [`Profile::revision`] when it had these results. A round's is 0.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub revision: u64,
    /// A file of progress.
    pub results: String,
}

/// A saved game or a bookmark in the browser's storage.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StoredText {
    /// What the page knows it by.
    pub id: String,
    /// The file.
    pub text: String,
    /// How long ago it was stored.
    pub age_minutes: u32,
    /// When that was.
    #[serde(default)]
    pub time: LocalTime,
}

/// Something that the player did. Bytes are in Base64. It has no `Debug`, since it may hold a token.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Input {
    /// Pressed a button, or the board.
    Command(Command),
    /// Pressed a key.
    Key {
        /// Which.
        key: Key,
        /// Whether it is being held down.
        is_repeat: bool,
    },
    /// Nothing, but the page wants to know that the host is there, and how its games stand.
    Refresh,
    /// Had these things open when the last session was lost.
    Restore {
        /// The form that was open.
        form: Option<DialogKind>,
        /// The last value of each field that was changed in it.
        edits: Vec<(FieldId, Value)>,
    },
    /// Opened a game whose seat another secret holds. It answers [`BrowserTask::FindSeat`].
    Seat {
        /// The game's id.
        id: String,
        /// The secret.
        token: String,
    },
    /// Pasted these bytes.
    Paste(String),
    /// Chose a file.
    Open {
        /// Its name.
        name: String,
        /// Its bytes, if the browser could read them.
        contents: Option<String>,
    },
    /// Chose a backup. Unless the host refuses it, [`BrowserTask::StoreBackup`] follows.
    LoadBackup {
        /// The file's name.
        name: String,
        /// What the browser has.
        here: Box<Profile>,
        /// What the backup has.
        backup: Box<Profile>,
    },
    /// Chose a backup that the page itself had to refuse.
    BadBackup {
        /// The file's name.
        name: String,
        /// Why.
        fault: BrowserFileError,
    },
}

/// What the host sends. It has no `Debug`, since a task may hold a token.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ToPage {
    /// What never changes. It comes first, and once.
    Welcome(Box<Welcome>),
    /// What to do, and then to draw.
    Update(Box<Update>),
}

/// What never changes in a session.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Welcome {
    /// The page's fixed labels.
    pub labels: Labels,
    /// Names the page's files. A page that comes back to a host with others loads those.
    pub page_version: String,
    /// The most bytes in a file or a paste.
    pub most_text_bytes: usize,
}

/// The session after a change.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Update {
    /// What to do first, in order.
    pub tasks: Vec<BrowserTask>,
    /// What to keep for this tab, and to give back in [`Start`].
    pub checkpoint: String,
    /// What to draw.
    pub view: View,
    /// How many [`Input`]s it follows.
    pub inputs_done: usize,
    /// How soon to send [`FromPage::Tick`], unless another update comes first.
    pub wake_after_ms: Option<u32>,
}

/// Something that only the browser can do. It tells the player itself if storing fails.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum BrowserTask {
    /// Bring the autosave and the history up to date.
    StoreGames(GamesTask),
    /// Delete the stored game with this id.
    DeleteGame(String),
    /// Bring what is kept of a game by link up to date, in the order of the fields.
    StoreLink {
        /// The game's id.
        id: String,
        /// The number and the file of a round that is over, unless the history has it.
        for_history: Option<(u32, String)>,
        /// The bookmark's file. `None` removes it.
        bookmark: Option<String>,
        /// The secret that holds the seat, if the game is on the board.
        token: Option<String>,
    },
    /// The game with this id has been opened, and this server has it. If a secret other than the
    /// browser's own holds a seat in it, send [`Input::Seat`]. Such a secret may have come from
    /// another server in a backup, so it is sent at no other time.
    FindSeat(String),
    /// Note the source of a result, as in [`Profile::sources`].
    StoreSource(String, String),
    /// Add the backup that was chosen to what is stored, and start again.
    StoreBackup {
        /// The browser's profile and the backup's, combined.
        profile: Profile,
        /// The browser's own files that could not be read, and should be set aside.
        unreadable: Vec<StoredFile>,
        /// Whether the tab has a game or a tally to come back to. If not, it starts afresh, with
        /// the backup's players and board.
        keeps_game: bool,
    },
    /// Send the bookmarks of games by link, up to this many.
    ListBookmarks(usize),
    /// Store the settings, or the progress.
    StoreFile {
        /// Which.
        name: StoredFile,
        /// The file.
        text: String,
        /// Whether to set the old one aside, because it could not be read.
        keeps_old: bool,
    },
    /// Send the newest stored games, up to this many.
    ListGames(usize),
    /// Go to the page with this query.
    OpenPage(String),
    /// Give the player a file.
    Download {
        /// Its name.
        name: String,
        /// What it holds.
        text: String,
    },
}

/// A file of which the browser keeps one.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum StoredFile {
    /// The settings.
    Settings,
    /// The results, lessons and mistakes.
    Progress,
}

/// A [`GamesUpdate`](connect4_session::GamesUpdate), with each game as its file.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GamesTask {
    /// The games to add to the history.
    pub for_history: Vec<String>,
    /// The game to autosave, in place of the last.
    pub in_progress: Option<String>,
    /// The listed games to remove. Of several copies of one, the newest goes.
    pub from_history: Vec<String>,
    /// The game to take off offer.
    pub ended_offer: Option<EndedOffer>,
}
