//! How many more games the tournaments of one address may make.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::DefaultKeyedRateLimiter;

/// A tournament makes games by itself, so it carries the budget of the address that started it.
#[derive(Clone)]
pub(crate) struct GameBudget {
    pub limiter: Arc<DefaultKeyedRateLimiter<IpAddr>>,
    pub address: IpAddr,
}

impl GameBudget {
    /// Charges so many `games`, if there is room for them all.
    pub fn take(&self, games: usize) -> bool {
        let take = |games| matches!(self.limiter.check_key_n(&self.address, games), Ok(Ok(())));
        NonZeroU32::new(games as u32).is_none_or(take)
    }
}
