//! How fast one socket may send.

use std::time::Duration;

use tokio::time::Instant;

use crate::limits;

const SECOND: Duration = Duration::from_secs(1);

/// What a page has sent in the current second.
pub(crate) struct Rate {
    second_ends: Instant,
    messages: usize,
    bytes: usize,
}

impl Rate {
    pub fn new(now: Instant) -> Self {
        Self { second_ends: now + SECOND, messages: 0, bytes: 0 }
    }

    /// Counts a message of so many `bytes`, and says when it may be read.
    pub fn turn_of(&mut self, bytes: usize, now: Instant) -> Instant {
        let is_used_up =
            self.messages == limits::MESSAGES_PER_SECOND || self.bytes >= limits::BYTES_PER_SECOND;
        let turn = if is_used_up { self.second_ends.max(now) } else { now };
        if turn >= self.second_ends {
            *self = Self::new(turn);
        }
        self.messages += 1;
        self.bytes += bytes;
        turn
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_messages_or_of_bytes_waits_for_the_next_second() {
        let start = Instant::now();
        let mut rate = Rate::new(start);
        for _ in 0..100 {
            assert_eq!(rate.turn_of(10, start), start);
        }
        let next = start + SECOND;
        assert_eq!(rate.turn_of(4 << 20, start), next);
        assert_eq!(rate.turn_of(10, next), next + SECOND);
        let later = next + 5 * SECOND;
        assert_eq!(rate.turn_of(10, later), later);
    }
}
