//! A side as the API writes it.

use connect4_rules::Side;
use serde::{Deserialize, Serialize};

/// A side, which the JSON has as 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct SideNumber(pub Side);

impl From<SideNumber> for u8 {
    fn from(number: SideNumber) -> u8 {
        number.0.index() as u8 + 1
    }
}

impl TryFrom<u8> for SideNumber {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            1 => Ok(Self(Side::First)),
            2 => Ok(Self(Side::Second)),
            _ => Err("a side is 1 or 2"),
        }
    }
}
