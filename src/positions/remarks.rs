//! Says on stderr what had to be assumed, without saying it for every line of a large file.

use connect4_session::formats::Assumption;
use connect4_session::words::import::assumption_with_flags;

use crate::output::warn;

/// What has been said so far.
#[derive(Default)]
pub struct Remarks {
    said_once: Vec<Assumption>,
    said_for_all: Vec<Assumption>,
}

impl Remarks {
    /// Says what was assumed of the position at `place`. The second time, it is said for all
    /// that follow.
    pub fn say(&mut self, place: &str, assumptions: &[Assumption]) {
        for assumption in assumptions {
            if self.said_for_all.contains(assumption) {
                continue;
            }
            let text = assumption_with_flags(assumption);
            if let Assumption::ScoreCouldBeMoves { .. } = assumption {
                warn(format_args!("warning: {place}{text}"));
            } else if self.said_once.contains(assumption) {
                warn(format_args!("note: {place}as before, and for any that follow: {text}"));
                self.said_for_all.push(assumption.clone());
            } else {
                warn(format_args!("note: {place}{text}"));
                self.said_once.push(assumption.clone());
            }
        }
    }
}
