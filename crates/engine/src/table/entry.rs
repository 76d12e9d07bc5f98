//! What the shared table holds for one position.

use std::hint::select_unpredictable;

/// The low bits of a packed entry, which hold its work.
pub(super) const WORK_BITS: u32 = 4;
pub(super) const WORK_MASK: u64 = (1 << WORK_BITS) - 1;

/// Bounds on a position's score, and what they cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    lower: i32,
    upper: i32,
    /// From 0 to 15, by the logarithm of the nodes searched. The least is evicted.
    work: u32,
}

impl Entry {
    /// What a search for `target` proved by returning `score` after `nodes`.
    #[inline(always)]
    pub fn proven(score: i32, target: i32, nodes: u64) -> Self {
        let work = ((nodes | 1).ilog2() * 3 / 4).min(WORK_MASK as u32);
        if score >= target {
            Self { lower: score, upper: i32::MAX, work }
        } else {
            Self { lower: -i32::MAX, upper: score, work }
        }
    }

    /// The bound that says whether the score reaches `target`, if there is one.
    #[inline(always)]
    pub fn settles(self, target: i32) -> Option<i32> {
        let bound = select_unpredictable(self.lower >= target, self.lower, self.upper);
        ((self.lower >= target) | (self.upper < target)).then_some(bound)
    }

    /// Packs into the work and two fields of `BITS`. Each bound is stored as its distance
    /// from the widest that fits, so that all zeros means nothing is known.
    #[inline(always)]
    pub(super) fn pack<const BITS: u32>(self) -> u64 {
        let widest = 1 << (BITS - 1);
        let lower = widest + self.lower.max(-widest);
        let upper = widest - self.upper.min(widest);
        u64::from(self.work) | (lower as u64) << WORK_BITS | (upper as u64) << (WORK_BITS + BITS)
    }

    #[inline(always)]
    pub(super) fn unpack<const BITS: u32>(bits: u64) -> Self {
        let widest = 1 << (BITS - 1);
        let field = |shift: u32| (bits >> shift) as i32 & (2 * widest - 1);
        Self {
            lower: field(WORK_BITS) - widest,
            upper: widest - field(WORK_BITS + BITS),
            work: (bits & WORK_MASK) as u32,
        }
    }

    /// What two entries for the same position say together.
    #[inline(always)]
    pub(super) fn merged(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
            work: self.work.max(other.work),
        }
    }
}
