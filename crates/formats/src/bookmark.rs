//! The bookmark of a game by link: a small JSON object. It holds no token.

use connect4_online::{GameLink, Role};
use serde::{Deserialize, Serialize};

use crate::names::checked_name;
use crate::text::decode_lines;

const VERSION: u32 = 1;

/// A game by link in which the player has a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// Which game.
    pub link: GameLink,
    /// Which seat.
    pub role: Role,
    /// Who has the other, if anyone does.
    pub opponent: Option<String>,
    /// The last round, if that is over and in the history. A rematch may still be offered.
    pub finished_round: Option<u32>,
    /// Whether that round ended while the player was away, and they have yet to see how.
    pub is_result_unseen: bool,
    /// How often the seat had changed hands when it was last the player's. If the server counts
    /// more, it is no longer theirs.
    pub seat_changes: u32,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    version: u32,
    link: String,
    seat: Role,
    opponent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished_round: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unseen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat_changes: Option<u32>,
}

/// The file for `bookmark`.
pub fn write_bookmark(bookmark: &Bookmark) -> String {
    let fields = Fields {
        version: VERSION,
        link: bookmark.link.to_string(),
        seat: bookmark.role,
        opponent: bookmark.opponent.clone(),
        finished_round: bookmark.finished_round,
        unseen: bookmark.is_result_unseen,
        seat_changes: Some(bookmark.seat_changes).filter(|&count| count > 0),
    };
    serde_json::to_string(&fields).expect("a bookmark is plain data") + "\n"
}

/// The bookmark in a file's bytes, unless it is damaged or newer.
pub fn read_bookmark(bytes: &[u8]) -> Option<Bookmark> {
    let fields: Fields = serde_json::from_str(&decode_lines(bytes).ok()?.join("\n")).ok()?;
    if fields.version != VERSION {
        return None;
    }
    Some(Bookmark {
        link: fields.link.parse().ok()?,
        role: fields.seat,
        finished_round: fields.finished_round,
        is_result_unseen: fields.unseen,
        seat_changes: fields.seat_changes.unwrap_or(0),
        opponent: fields.opponent.filter(|name| checked_name(name).is_ok()),
    })
}
