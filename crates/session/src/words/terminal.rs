//! The fixed text of the full-screen terminal game.

/// Under a message.
pub const ANY_KEY: &str = "Any key goes on";
/// On the border of a box that scrolls.
pub const SCROLL: &str = "↑↓ for more";
/// Over the moves that were copied. Not every terminal lets a program copy.
pub const COPIED_TITLE: &str = "The moves";

/// Under the choice of who plays.
pub const PLAYERS_KEYS: &str = "↑↓ choose   ←→ seat   Enter play   Esc cancel";
/// The same, in a small terminal.
pub const PLAYERS_KEYS_SHORT: &str = "↑↓ choose  ←→ seat  Enter play";

/// Under the list of games.
pub const GAMES_KEYS: &str = "Enter open  s save  l load  k copy the moves  Esc close";
/// Above those keys.
pub const PASTE_ADVICE: &str = "To start from moves, a grid or a link, just paste it.";
/// Before the name of a file to save.
pub const SAVE_PROMPT: &str = "Save as";
/// Before the name of a file to load.
pub const LOAD_PROMPT: &str = "Load";
/// Under either of those.
pub const PROMPT_KEYS: &str = "Enter confirm  Esc back";

/// When a file's name would pass the `limit`.
pub fn name_too_long(limit: usize) -> String {
    format!("A name here is at most {limit} bytes.")
}

/// In place of a board that needs a terminal of this size.
pub fn too_small(width: u16, height: u16) -> String {
    format!("Too small for the board: enlarge to {width} x {height}, or q to quit.")
}

/// After leaving a game by link.
pub const WAY_BACK: &str = "If you have a seat, it is kept. The same command comes back to it.";

/// Under the board that is left on the screen.
pub fn moves(moves: &str) -> String {
    format!("Moves: {moves}")
}

/// Under a menu.
pub const MENU_KEYS: &str = "↑↓ choose   Enter open   Esc close";
