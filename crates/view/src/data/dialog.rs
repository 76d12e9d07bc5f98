//! A dialog. Every one is a list of fields, which each front end draws in one place.

use connect4_session::{Command, DialogKind, FieldId};
use serde::Serialize;

use super::controls::{Button, Key};
use super::thumbnail::Thumbnail;

/// The dialog in front. Esc sends [`DialogCommand::Close`](connect4_session::DialogCommand::Close).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DialogView {
    /// A number that changes whenever another dialog comes to the front.
    pub serial: usize,
    /// Which it is, if the player opened it.
    pub kind: Option<DialogKind>,
    /// Why it is open.
    pub role: DialogRole,
    /// Whether it holds changes, which a stray press beside it must not throw away.
    pub has_changes: bool,
    /// Its heading.
    pub title: String,
    /// What is in it, from the top. A field that has nothing to show just now stays in the list
    /// and takes no room, so that a front end can keep the widgets that are being typed in.
    pub fields: Vec<Field>,
    /// Why it can't be confirmed, or what went wrong in it. This is always kept in sight.
    pub warning: Option<String>,
    /// The buttons at its foot. The first is the one that Enter presses.
    pub buttons: Vec<Button>,
}

impl DialogView {
    /// Its fields, with those of each fold in the fold's place.
    pub fn unfolded_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().flat_map(|field| match field {
            Field::Fold { fields, .. } => fields,
            field => std::slice::from_ref(field),
        })
    }
}

/// Why a dialog is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum DialogRole {
    /// The player opened it, to read or to fill in.
    Form,
    /// It asks before something is lost.
    Question,
    /// It says that something went wrong.
    Problem,
}

/// A part of a dialog. A change to one that has an `id` is sent as
/// [`DialogCommand::Edit`](connect4_session::DialogCommand::Edit).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "content")]
pub enum Field {
    /// A heading over the fields that follow.
    Heading(String),
    /// Something to read.
    Paragraph(String, Tone),
    /// A line of text to type.
    Text {
        /// Which field it is.
        id: FieldId,
        /// What it is called.
        label: String,
        /// What has been typed.
        value: String,
        /// What it shows while it is empty.
        placeholder: String,
    },
    /// A whole number to type or to step.
    Number {
        /// Which field it is.
        id: FieldId,
        /// What it is called.
        label: String,
        /// The number.
        value: usize,
        /// The lowest and the highest number that stepping reaches.
        range: [usize; 2],
        /// What a screen reader calls its minus and its plus.
        step_labels: [String; 2],
    },
    /// Something that is on or off.
    Switch {
        /// Which field it is.
        id: FieldId,
        /// What it is called.
        label: String,
        /// Whether it is on.
        is_on: bool,
    },
    /// One of a few options.
    Choice(Choice),
    /// Buttons, one under another.
    List {
        /// The buttons.
        buttons: Vec<Button>,
        /// Whether they are a menu, whose buttons are large, and not the rows of a long list.
        is_menu: bool,
    },
    /// The games of the history.
    Games(Vec<GameRow>),
    /// Two columns of text.
    Table {
        /// The rows.
        rows: Vec<[String; 2]>,
        /// A heading that is given only to a table of keys. A device with no keys hides both.
        keys_heading: Option<String>,
    },
    /// Text that the front end keeps until a button uses it.
    Entry(Entry),
    /// A row of small buttons.
    Actions(Vec<ActionButton>),
    /// A link to read, select or scan.
    Link {
        /// What a screen reader calls it.
        label: String,
        /// The whole link.
        url: String,
        /// The buttons that pass it on.
        buttons: Vec<ActionButton>,
        /// What a screen reader calls its QR code, if it should have one.
        qr_label: Option<String>,
    },
    /// Fields that few people need, which a front end that is short of room folds away.
    Fold {
        /// What stands for them while they are folded.
        summary: String,
        /// Whether it starts unfolded.
        is_open: bool,
        /// The fields. None is a fold itself.
        fields: Vec<Field>,
    },
}

impl Field {
    /// Whether it has nothing to show just now.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Heading(text) | Self::Paragraph(text, _) => text.is_empty(),
            Self::List { buttons, .. } => buttons.is_empty(),
            Self::Table { rows, .. } => rows.is_empty(),
            Self::Games(rows) => rows.is_empty(),
            Self::Actions(buttons) => buttons.is_empty(),
            _ => false,
        }
    }
}

/// How a paragraph looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Tone {
    /// Like the rest of the dialog.
    Plain,
    /// Like small print.
    Faint,
    /// In the colour of a warning.
    Warning,
}

/// A field that holds one of a few options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    /// Which field it is.
    pub id: FieldId,
    /// What it is called.
    pub label: String,
    /// What each option is called.
    pub options: Vec<String>,
    /// The place of the chosen option.
    pub chosen: usize,
    /// What is good to know of each option, which may be nothing. The chosen one's is shown.
    pub tips: Vec<String>,
    /// Whether it is the field that the player most likely came to change.
    pub is_suggested: bool,
}

impl Choice {
    /// Whether it has too many options to stand in one row.
    pub fn is_long(&self) -> bool {
        self.options.len() > 4
    }
}

/// A game in the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameRow {
    /// Its last position.
    pub thumbnail: Thumbnail,
    /// Who played it, how it ended, and when.
    pub lines: [String; 3],
    /// What a press on the board or the lines sends.
    pub command: Command,
    /// What else can be done with it.
    pub buttons: Vec<ActionButton>,
}

/// Text that the front end keeps until a button uses it. The session never sees it being typed,
/// since it may be very long, or a path that only the front end can make whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Entry {
    /// What is typed in it.
    pub kind: EntryKind,
    /// What it is called.
    pub label: String,
    /// What it shows while it is empty. For a path, that is the name to save the game under.
    pub placeholder: String,
    /// The buttons under it.
    pub buttons: Vec<ActionButton>,
}

/// What is typed in an [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum EntryKind {
    /// The name of a file.
    Path,
    /// A position, which may take several lines.
    Position,
    /// The link to a game.
    Link,
}

/// A button that may need the front end to do more than send a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ActionButton {
    /// What it is called.
    pub label: String,
    /// The key that presses it, where there is no pointer.
    pub key: Option<Key>,
    /// What it does.
    pub action: Action,
}

impl ActionButton {
    pub(crate) fn with_key(self, letter: char) -> Self {
        Self { key: Some(Key::Char(letter)), ..self }
    }
}

/// What an [`ActionButton`] does. The view offers only those that the front end is capable of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Action {
    /// Sends this command.
    Send(Command),
    /// Uses the text of the entry that the button is under.
    UseEntry(EntryUse),
    /// Copies this text and, if that works, sends this command.
    Copy(String, Command),
    /// Gives this link to the device's share sheet. With no such sheet, the button is not shown.
    Share(String),
    /// Lets the player choose a file, and loads it.
    ChooseFileToLoad,
    /// Lets the player choose where to save the game.
    ChooseFileToSave,
    /// Saves all that the browser stores to a file.
    SaveBackup,
    /// Lets the player choose such a file, and loads it.
    LoadBackup,
}

/// What can be done with the text of an [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum EntryUse {
    /// Save the game to the file that it names.
    Save,
    /// Load that file.
    Load,
    /// Start from it as if it had been pasted.
    Paste,
    /// Open the game by link that it names.
    OpenLink,
}
