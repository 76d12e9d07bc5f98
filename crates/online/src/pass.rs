//! The secret in a private link, which moves one seat to whoever opens it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A browser sends no server the part of a link from its `#`, so that part reaches no log.
const MARK: &str = "#seat=";
/// Longer than any that a server makes.
const LONGEST: usize = 64;

/// The secret in a private link, which moves one seat to whoever opens it. It is letters and digits.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct SeatPass(String);

impl SeatPass {
    /// The pass in `text`, which is a link or a message with one.
    pub fn find(text: &str) -> Option<Self> {
        Some(text.split_once(MARK)?.1.to_owned().into())
    }

    /// What follows a game's link to make it the private link, from the `#`.
    pub fn fragment(&self) -> String {
        format!("{MARK}{}", self.0)
    }
}

/// Takes the letters and digits that the text starts with, since a sentence may go on after a link.
impl From<String> for SeatPass {
    fn from(text: String) -> Self {
        Self(text.chars().take_while(char::is_ascii_alphanumeric).take(LONGEST).collect())
    }
}

/// It leaves the secret out, so that it can't reach a log.
impl fmt::Debug for SeatPass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SeatPass")
    }
}
