//! The pictures on buttons.

use serde::Serialize;

/// A picture on a button: the data of an SVG path, which is drawn as a line and is not filled. Its
/// coordinates run from -10 to 10, with y going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Icon(pub &'static str);

macro_rules! in_ring {
    ($path:literal) => {
        Icon(concat!("M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0", $path))
    };
}

macro_rules! beside_speaker {
    ($path:literal) => {
        Icon(concat!("M-9-3h4l5-4v14l-5-4h-4z", $path))
    };
}

impl Icon {
    pub(crate) const PLUS: Self = in_ring!("M-4.5 0h9M0-4.5v9");
    pub(crate) const EQUALS: Self = in_ring!("M-4.5-2.3h9M-4.5 2.3h9");
    pub(crate) const QUESTION: Self = in_ring!("M-2.8-2.3A2.8 2.8 0 1 1 1.6 0L0 1v1.3M0 4.6v1");
    pub(crate) const SOUND: Self =
        beside_speaker!("M3.2-3.2a4.5 4.5 0 0 1 0 6.4M5.4-6.5a8.5 8.5 0 0 1 0 13");
    pub(crate) const MUTED: Self = beside_speaker!("M3.5-3l6 6M3.5 3l6-6");
    pub(crate) const UNDO: Self = Self("M-8-3.5H2.5a5.5 5.5 0 0 1 0 11H-3M-3.5-8-8-3.5-3.5 1");
    pub(crate) const REDO: Self = Self("M8-3.5H-2.5a5.5 5.5 0 0 0 0 11H3M3.5-8 8-3.5 3.5 1");
    pub(crate) const SWAP: Self = Self("M-8-4.5H8M4-8.5l4 4-4 4M8 4.5H-8M-4 8.5l-4-4 4-4");
    pub(crate) const ONWARD: Self = Self("M-8 0H8M2-6l6 6-6 6");
    pub(crate) const BULB: Self = Self("M-3 5.5-4 1.9a6.3 6.3 0 1 1 8 0L3 5.5zM-2.2 8.7h4.4");
    pub(crate) const CROSS: Self = Self("M-6.5-6.5l13 13M-6.5 6.5l13-13");
    pub(crate) const PEOPLE: Self = Self(
        "M-6.6-4a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0M-9.5 8.5a6.5 6.5 0 0 1 13 0\
         M3.5-7.6a3.6 3.6 0 0 1 0 7.2M5.1 2.2A6.5 6.5 0 0 1 10 8.5",
    );
    pub(crate) const SLIDERS: Self = Self("M-9-6H9M-9 0H9M-9 6H9M-3.5-8.5v5M4-2.5v5M-1.5 3.5v5");
    pub(crate) const FOLDER: Self = Self("M-9-7h6l2 2.5H9V7H-9zM-9-1.5H9");
    pub(crate) const JIGSAW: Self =
        Self("M-8-4h4.5a2.7 2.7 0 1 1 3 0H4v4.5a2.7 2.7 0 1 1 0 3V8H-8z");
    pub(crate) const CUP: Self =
        Self("M-5-8H5v6a5 5 0 0 1-10 0zM-5-6h-4a4 5 0 0 0 4 5M5-6h4a4 5 0 0 1-4 5M0 3v5M-4 8h8");
    pub(crate) const TICK: Self = Self("M-8 .5-2.5 6 8-6");
    pub(crate) const BIN: Self = Self("M-8-5H8M-3-5v-3h6v3M-6-5l1 13.5H5L6-5");
    pub(crate) const SHARE: Self = Self("M0 3V-9M-4-5l4-4 4 4M-4-1h-3v9.5H7V-1H4");
    pub(crate) const LINK: Self = Self(
        "M-.5-5 1.8-7.4a3.9 3.9 0 0 1 5.6 5.6L5 .5M.5 5-1.8 7.4a3.9 3.9 0 0 1-5.6-5.6L-5-.5\
         M-3 3 3-3",
    );
    pub(crate) const FLAG: Self = Self("M-6.5 9V-8H8L4.5-3.5 8 1H-6.5");
    pub(crate) const MENU: Self = Self("M-8-6H8M-8 0H8M-8 6H8");
}
