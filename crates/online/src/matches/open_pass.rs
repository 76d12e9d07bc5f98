//! What a match keeps of a pass.

use serde::{Deserialize, Serialize};

use crate::Uptime;

/// A pass that has yet to be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OpenPass {
    pub hash: [u8; 32],
    pub lapses_at: Uptime,
}
