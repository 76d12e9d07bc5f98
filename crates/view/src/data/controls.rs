//! Buttons and keys.

use connect4_session::Command;
use serde::{Deserialize, Serialize};

use super::icon::Icon;

/// Something to press.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Button {
    /// What it is called.
    pub label: String,
    /// What it does and which key does the same, for a tooltip. It may be empty.
    pub tip: String,
    /// The name of that key.
    pub key: Option<String>,
    /// Its picture, which says the same to someone who can't read.
    pub icon: Option<Icon>,
    /// What to send when it is pressed.
    pub command: Command,
    /// Whether the session would accept that now.
    pub is_enabled: bool,
    /// Whether it is the one that the player most likely wants.
    pub is_suggested: bool,
    /// Whether it takes taps in quick succession. On any other, a double tap counts once.
    pub repeats: bool,
}

impl Button {
    pub(crate) fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn suggested(self, is_suggested: bool) -> Self {
        Self { is_suggested, ..self }
    }
}

/// A key, as a front end reports it. Letters are in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Key {
    /// A key that types this character.
    Char(char),
    /// That key with Ctrl, or with Cmd on a Mac.
    Ctrl(char),
    /// That key with Ctrl and Shift.
    CtrlShift(char),
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Enter.
    Enter,
    /// Backspace.
    Backspace,
    /// Escape.
    Escape,
    /// F1.
    F1,
}

/// What a key does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeyBinding {
    /// The key.
    pub key: Key,
    /// What to send when it is pressed.
    pub command: Command,
    /// Whether holding it down sends that again. A drop is never repeated.
    pub repeats: bool,
}

impl KeyBinding {
    /// Of `bindings`, the one for `key`.
    pub fn find(bindings: &[Self], key: Key) -> Option<&Self> {
        let exact = bindings.iter().find(|binding| binding.key == key);
        match (exact, key) {
            // Shift matters only where it has a meaning of its own.
            (None, Key::CtrlShift(letter)) => Self::find(bindings, Key::Ctrl(letter)),
            _ => exact,
        }
    }
}

/// A line of help about keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeyHelp {
    /// Which.
    pub keys: String,
    /// What they do.
    pub meaning: String,
}
