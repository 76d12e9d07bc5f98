//! The memory that large messages take: a page's, or a tournament's states.
//!
//! A page's socket and session keep buffers as large as its largest message, for as long as the
//! page is open. That size is charged to two budgets: its address's, and the server's. Time does
//! not refill them, so they are semaphores and not rate limiters.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::limits;

/// What one client has taken from the budgets. Dropping it gives that back.
pub(crate) struct Allowance {
    /// The address's and the server's. Each has a permit for every KiB that is left.
    budgets: [Arc<Semaphore>; 2],
    held: Vec<OwnedSemaphorePermit>,
    covered_kib: usize,
}

impl Allowance {
    pub fn new(budgets: [Arc<Semaphore>; 2]) -> Self {
        Self { budgets, held: Vec::new(), covered_kib: limits::PIECE_BYTES >> 10 }
    }

    /// Says whether there is room for a message of so many `bytes`.
    pub fn cover(&mut self, bytes: usize) -> bool {
        let more_kib = (bytes >> 10).saturating_sub(self.covered_kib);
        if more_kib == 0 {
            return true;
        }
        for budget in &self.budgets {
            let Ok(permit) = budget.clone().try_acquire_many_owned(more_kib as u32) else {
                return false;
            };
            self.held.push(permit);
        }
        self.covered_kib += more_kib;
        true
    }
}
