//! How fast one socket may send.

use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time;

use crate::limits;

/// The limits on one socket's messages and bytes. A second's worth of each may come at once.
pub(crate) struct Rate {
    messages: DefaultDirectRateLimiter,
    bytes: DefaultDirectRateLimiter,
}

impl Rate {
    pub fn new() -> Self {
        Self {
            messages: RateLimiter::direct(Quota::per_second(limits::MESSAGES_PER_SECOND)),
            bytes: RateLimiter::direct(Quota::per_second(limits::BYTES_PER_SECOND)),
        }
    }

    /// Counts a message of so many `bytes`, and waits until it may be read.
    pub async fn wait_for_turn(&self, bytes: usize) {
        take(&self.messages, 1).await;
        take(&self.bytes, bytes).await;
    }
}

/// governor's own `until_n_ready` starts a timer thread, and can't cope if the system refuses that.
async fn take(limiter: &DefaultDirectRateLimiter, count: usize) {
    let Some(count) = NonZeroU32::new(count as u32) else { return };
    while let Ok(Err(too_soon)) = limiter.check_n(count) {
        time::sleep(too_soon.wait_time_from(limiter.clock().now())).await;
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Waker};

    use super::*;

    #[tokio::test]
    async fn a_flood_of_messages_or_of_bytes_waits_after_a_seconds_worth_and_then_goes_on() {
        for (bytes, at_once) in [(0, 100), (1 << 20, 4)] {
            let rate = Rate::new();
            let mut context = Context::from_waker(Waker::noop());
            let must_wait =
                |_: &u32| pin!(rate.wait_for_turn(bytes)).poll(&mut context).is_pending();
            let read_at_once = (0..10_000).find(must_wait).expect("a flood waits");
            assert!(read_at_once >= at_once, "{read_at_once} messages of {bytes} bytes");
            rate.wait_for_turn(bytes).await;
        }
    }
}
