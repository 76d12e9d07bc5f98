//! The fixed labels of the window's own widgets. The page shares many of them.

use crate::{DiscSet, Seat, Theme};

/// The window's title.
pub const TITLE: &str = "Connect 4";

/// The setting for the board's width.
pub const COLUMNS: &str = "Columns";
/// The setting for the board's height.
pub const ROWS: &str = "Rows";
/// The setting for how many discs in a line win.
pub const LINE_LENGTH: &str = "Line length";
/// The setting for the discs' colours.
pub const DISCS: &str = "Discs";
/// The setting for light or dark.
pub const THEME: &str = "Theme";
/// The setting for the click.
pub const SOUND: &str = "Sound";
/// The setting that stops discs from falling.
pub const REDUCED_MOTION: &str = "Reduced motion";

/// Over the list of stored games.
pub const HISTORY: &str = "History";
/// Over the field for a file's name.
pub const FILE: &str = "File";
/// The name that a saved game is offered.
pub const USUAL_FILE_NAME: &str = "game.c4";
/// The button that saves to the name in the field.
pub const SAVE: &str = "Save";
/// The button that loads the name in the field.
pub const LOAD: &str = "Load";
/// The button that saves through the desktop's file chooser.
pub const SAVE_AS: &str = "Save as…";
/// The button that loads through the desktop's file chooser.
pub const OPEN: &str = "Open…";
/// After a chooser that was cancelled, or that the desktop could not show.
pub const NO_FILE_CHOSEN: &str = "No file was chosen. You can also type its name above.";
/// Over the field for a position.
pub const POSITION: &str = "Moves, a grid, a link or a FEN";
/// In that field, while it is empty.
pub const POSITION_EXAMPLE: &str = "4453";
/// The button that starts from that field.
pub const START_FROM_POSITION: &str = "Start from this";
/// The button that copies.
pub const COPY_MOVES: &str = "Copy this game's moves";

/// The setting for a seat's name.
pub fn name_field(seat: Seat) -> String {
    format!("{}'s name", seat.default_player())
}

/// Each theme, and what it is called.
pub const THEMES: [(Theme, &str); 3] =
    [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];

/// Each set of discs, and what it is called.
pub const DISC_SETS: [(DiscSet, &str); 2] =
    [(DiscSet::BlackRed, "Black and red"), (DiscSet::RedYellow, "Red and yellow")];

/// What a screen reader calls the plus beside a `setting`.
pub fn increase(setting: &str) -> String {
    format!("Increase {}", setting.to_lowercase())
}

/// What a screen reader calls the minus beside a `setting`.
pub fn decrease(setting: &str) -> String {
    format!("Decrease {}", setting.to_lowercase())
}
