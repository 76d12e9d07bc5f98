//! The fixed labels of the page, and what its hosts say. Only what must be said with no host to
//! ask is in the page itself.

use connect4_rules::Rules;
use serde::{Deserialize, Serialize};

use super::{online, window};
use crate::formats::JsonFileError;
use crate::{DiscSet, Seat, Theme};

/// Where the page's settings are kept, as a message names it.
pub const BROWSER: &str = "this browser";
/// Why a file that was chosen has no bytes.
pub const FILE_UNREADABLE: &str = "the browser could not read it; choose it again";
/// Why the static site has no engine.
pub const ENGINE_MISSING: &str =
    "The engine has not been downloaded yet. Check the connection, and try again.";
/// Why the server closes a socket. Each fits in the 123 bytes that a socket allows.
pub const SERVER_IS_FULL: &str =
    "The server has as many visitors as it takes. This page keeps trying.";
/// Why the server closes a socket, after a message that it could not read.
pub const BAD_MESSAGE: &str = "The server did not understand this page. Load it again.";
/// Why the server closes a socket, after a message past its limit.
pub const LONG_MESSAGE: &str = "A message was larger than the server takes.";

/// Why the page refuses a backup.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum BackupFault {
    /// The browser would not give its bytes.
    Unreadable,
    /// It is another kind of file.
    Foreign,
    /// It is cut short, its checksum is wrong, or it lacks a part.
    Damaged,
    /// It is from a later release.
    Newer,
    /// It holds more than a browser's storage could.
    TooLarge,
    /// The browser's storage would not take it.
    NoRoom,
}

/// The cause, and the way out. It follows "FILE can't be loaded: ".
pub fn backup_fault(fault: BackupFault) -> String {
    let text = match fault {
        BackupFault::Unreadable => FILE_UNREADABLE,
        BackupFault::Foreign => {
            "it is not a backup from this game; choose a file that ends in .c4backup"
        }
        BackupFault::Damaged => "it is damaged or cut short; copy it again, or save a new backup",
        BackupFault::Newer => "it is from a newer Connect 4; load it where the game is up to date",
        BackupFault::TooLarge => "it holds more than any backup from this game does",
        BackupFault::NoRoom => {
            "this browser's storage is full or forbidden, so nothing was added; try another browser"
        }
    };
    text.to_owned()
}

/// Why a backup is refused for its settings.
pub fn bad_settings_in_backup(error: JsonFileError) -> String {
    format!("its settings can't be read: {error}")
}

/// Why a backup is refused for its progress.
pub fn bad_progress_in_backup(error: JsonFileError) -> String {
    format!("its records can't be added: {error}")
}

/// The labels. Each field is named for what it labels.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Labels {
    board: &'static str,
    moves: &'static str,
    keys: &'static str,
    names: [String; 2],
    columns: StepperLabels,
    rows: StepperLabels,
    line_length: StepperLabels,
    longest_side: usize,
    discs: &'static str,
    disc_sets: [(DiscSet, &'static str); 2],
    theme: &'static str,
    themes: [(Theme, &'static str); 3],
    sound: &'static str,
    reduced_motion: &'static str,
    position: &'static str,
    position_example: &'static str,
    start_from_position: &'static str,
    file: &'static str,
    usual_file_name: &'static str,
    save: &'static str,
    open: &'static str,
    backup: &'static str,
    about_backup: &'static str,
    save_backup: &'static str,
    load_backup: &'static str,
    backup_loaded: &'static str,
    history: &'static str,
    link: &'static str,
    send_link: &'static str,
    copy_link: &'static str,
    copy_moves: &'static str,
    your_name: &'static str,
    who_starts: &'static str,
    clock: &'static str,
    qr_code: &'static str,
    games_by_link: &'static str,
    other_address: &'static str,
    storage_full: &'static str,
    storage_forbidden: &'static str,
    dismiss: &'static str,
}

/// The names of a number's field, and of the buttons beside it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct StepperLabels {
    name: &'static str,
    decrease: String,
    increase: String,
}

fn stepper(name: &'static str) -> StepperLabels {
    StepperLabels { name, decrease: window::decrease(name), increase: window::increase(name) }
}

/// The page's labels.
pub fn labels() -> Labels {
    Labels {
        board: "Board",
        moves: "Moves",
        keys: "Keys",
        names: Seat::BOTH.map(window::name_field),
        columns: stepper(window::COLUMNS),
        rows: stepper(window::ROWS),
        line_length: stepper(window::LINE_LENGTH),
        longest_side: Rules::MAX_SIDE,
        discs: window::DISCS,
        disc_sets: window::DISC_SETS,
        theme: window::THEME,
        themes: window::THEMES,
        sound: window::SOUND,
        reduced_motion: window::REDUCED_MOTION,
        position: window::POSITION,
        position_example: window::POSITION_EXAMPLE,
        start_from_position: window::START_FROM_POSITION,
        file: window::FILE,
        usual_file_name: window::USUAL_FILE_NAME,
        save: window::SAVE,
        open: window::OPEN,
        backup: "Backup",
        about_backup: "A browser may delete your games, progress and settings. A backup keeps them, \
                       and takes them to another browser. Keep it private: it also holds your \
                       seats in games by link.",
        save_backup: "Save a backup",
        load_backup: "Load a backup",
        backup_loaded: "The backup is loaded. All that was here before is kept too.",
        history: window::HISTORY,
        link: "Link",
        send_link: "Send it…",
        copy_link: online::COPY_LINK,
        copy_moves: "Copy the moves",
        your_name: online::YOUR_NAME,
        who_starts: online::WHO_STARTS,
        clock: online::CLOCK,
        qr_code: online::QR_CODE,
        games_by_link: online::IN_PROGRESS,
        other_address: online::OTHER_ADDRESS,
        storage_full: "This browser's storage is full, so the game is not kept. You can play on, \
                       and save it to a file under Games.",
        storage_forbidden: "This browser does not allow storage, so the game is not kept. You can \
                            play on, and save it to a file under Games.",
        dismiss: "OK",
    }
}
