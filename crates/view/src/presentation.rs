//! What the view needs to know of the front end that will draw it.

use connect4_words::Catalogue;

/// What a front end can do. Only the view reads these, to choose its buttons, keys and advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// Whether it draws discs and buttons for a mouse or a finger, and has sound. Without a pointer
    /// there are only keys and text.
    pub has_pointer: bool,
    /// Whether it may be as narrow as a phone, with a touch screen and no keys.
    pub may_be_phone: bool,
    /// Whether it names files by their paths. If not, it has a browser's file chooser and storage.
    pub has_paths: bool,
    /// Whether it can close itself, and gets the keys that a browser would keep, such as Ctrl+N.
    pub can_quit: bool,
    /// Whether it can change what it has shown. If not, its board has no marks to point with, and
    /// a review is printed whole.
    pub can_redraw: bool,
}

impl Capabilities {
    /// Those of the desktop's window.
    pub const WINDOW: Self = Self {
        has_pointer: true,
        may_be_phone: false,
        has_paths: true,
        can_quit: true,
        can_redraw: true,
    };
    /// Those of the web page.
    pub const PAGE: Self =
        Self { may_be_phone: true, has_paths: false, can_quit: false, ..Self::WINDOW };
    /// Those of the full-screen terminal.
    pub const TERMINAL: Self = Self { has_pointer: false, ..Self::WINDOW };
    /// Those of line mode.
    pub const LINES: Self = Self { can_redraw: false, ..Self::TERMINAL };
}

/// The choices that change how a session looks, and nothing that it does.
#[derive(Clone, Debug)]
pub struct Presentation {
    /// What the front end can do.
    pub capabilities: Capabilities,
    /// The language.
    pub catalogue: Catalogue,
    /// The seats that go by their own name even when the computer plays them.
    pub keeps_name: [bool; 2],
    /// The web page's addresses, if the front end is one. Only a page can share a position.
    pub addresses: Option<Addresses>,
}

/// Where a web page is.
#[derive(Clone, Debug)]
pub struct Addresses {
    /// The address at which the page is open, with no query.
    pub own: String,
    /// The address that its links carry. It may be another, such as one on the local network.
    pub for_links: String,
}

impl Default for Presentation {
    fn default() -> Self {
        Self {
            capabilities: Capabilities::WINDOW,
            catalogue: Catalogue::english(),
            keeps_name: [false; 2],
            addresses: None,
        }
    }
}
