//! What the search finds a position to be worth to the player to move.
//!
//! A *value* that is a guess is the logarithm of the odds on that player, in
//! [`LOGIT`](crate::evaluation::LOGIT)s. A win that the search has seen is [`WON`] plus a score that
//! the win is sure of. Even that is no proof, because the table tells positions apart only by a hash.

/// Every guess is nearer to zero than this.
pub(crate) const WON: i32 = 10_000;
/// Beyond every value.
pub(super) const INFINITY: i32 = 2 * WON;

/// The value of a proven score.
#[inline(always)]
pub(super) fn value_of_score(score: i32) -> i32 {
    WON * score.signum() + score
}

/// The values that matter to whoever asks. Of one at `alpha` or below, or at `beta` or above, a
/// bound is enough.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the value is above `alpha`.
    #[inline(always)]
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    #[inline(always)]
    pub fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }
}
