//! One limit for all the searches for an order of moves that a piece of work starts.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A long search gives up after this many steps. No 7×6 position needs so many. It must not be
/// lowered, since a saved game may hold any position that was accepted before.
pub(super) const LONG_SEARCH_STEPS: usize = 6_300_000;

thread_local! {
    /// The budget of the work that this thread is doing, if that has one.
    static BUDGET: RefCell<Option<SearchBudget>> = const { RefCell::new(None) };
}

/// Bounds the cost of reading many positions that a stranger has sent.
///
/// A FEN or a grid is accepted once an order of moves is found that reaches it. That is quick for
/// nearly every position, but one can be made up that needs a long search, and a text can hold
/// thousands. Once a budget is spent, such a position is refused at once, with
/// [`SearchLimit`](crate::Impossible::SearchLimit). The others are still read.
///
/// ```
/// use connect4_rules::{Game, SearchBudget};
///
/// let budget = SearchBudget::new(0, Default::default());
/// assert!(budget.apply_to(|| Game::from_fen("7/7/7/7/3o3/3x3", 4)).is_ok());
/// ```
#[derive(Debug)]
pub struct SearchBudget {
    steps_left: usize,
    is_cancelled: Arc<AtomicBool>,
}

impl SearchBudget {
    /// A budget that allows this many `long_searches`, each run to its limit. Once another thread
    /// sets `is_cancelled`, every search gives up.
    pub fn new(long_searches: usize, is_cancelled: Arc<AtomicBool>) -> Self {
        Self { steps_left: long_searches.saturating_mul(LONG_SEARCH_STEPS), is_cancelled }
    }

    /// Runs `work`. The positions that it reads on this thread share the budget.
    pub fn apply_to<T>(self, work: impl FnOnce() -> T) -> T {
        let _outer = OuterBudget(BUDGET.replace(Some(self)));
        work()
    }
}

/// Puts the thread's earlier budget back when it is dropped, after a panic too.
struct OuterBudget(Option<SearchBudget>);

impl Drop for OuterBudget {
    fn drop(&mut self) {
        BUDGET.set(self.0.take());
    }
}

pub(super) fn is_cancelled() -> bool {
    BUDGET.with_borrow(|budget| {
        budget.as_ref().is_some_and(|budget| budget.is_cancelled.load(Ordering::Relaxed))
    })
}

/// Takes `steps` from this thread's budget, and says whether the search may go on.
pub(super) fn spend(steps: usize) -> bool {
    let has_more = BUDGET.with_borrow_mut(|budget| {
        let Some(budget) = budget else { return true };
        budget.steps_left = budget.steps_left.saturating_sub(steps);
        budget.steps_left > 0
    });
    has_more && !is_cancelled()
}
