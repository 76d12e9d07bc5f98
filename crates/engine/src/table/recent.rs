//! One thread's own memory of positions near the end of its search.
//!
//! Those are most of the nodes, cheap to search again and soon out of date, so a
//! trip to main memory would cost more than it saves. They go here instead, in a
//! table that fits the core's cache, where the newest entry always wins.

use super::memory;
use super::slot::{Slot, is_narrow};

const INDEX_BITS: u32 = 16;

pub(crate) struct RecentTable {
    /// The hash, less the bits that its place supplies, with the bound in their stead.
    entries: Box<[u64; 1 << INDEX_BITS]>,
    /// The rest of each wide key. Narrow keys leave it untouched.
    rests: Box<[u64; 1 << INDEX_BITS]>,
}

/// The low bits of an entry: a score, and whether it is a lower bound. No bound is all zeros.
const BOUND: u64 = 0x1ff;
const SCORE_OFFSET: i32 = 128;

#[inline(always)]
fn place(slot: Slot) -> usize {
    slot.hash as usize % (1 << INDEX_BITS)
}

impl RecentTable {
    pub fn new() -> Self {
        let zeros = || vec![0; 1 << INDEX_BITS].try_into().expect("the length is right");
        Self { entries: zeros(), rests: zeros() }
    }

    pub fn clear(&mut self) {
        self.entries.fill(0);
    }

    #[inline(always)]
    pub fn prefetch(&self, slot: Slot) {
        memory::prefetch(&self.entries[place(slot)]);
    }

    /// The bound that says whether the score reaches `target`, if one is here.
    #[inline(always)]
    pub fn settles(&self, slot: Slot, key_bits: u32, target: i32) -> Option<i32> {
        let entry = self.entries[place(slot)];
        let is_here = ((entry ^ slot.hash) & !BOUND == 0) & (entry & BOUND != 0);
        let score = ((entry & BOUND) >> 1) as i32 - SCORE_OFFSET;
        let is_lower = entry & 1 == 1;
        let settles = is_here & (is_lower == (score >= target));
        (settles && (is_narrow(key_bits) || self.rests[place(slot)] == slot.rest)).then_some(score)
    }

    /// Keeps the result of a search for `target`.
    #[inline(always)]
    pub fn put(&mut self, slot: Slot, key_bits: u32, score: i32, target: i32) {
        self.entries[place(slot)] =
            slot.hash & !BOUND | ((score + SCORE_OFFSET) as u64) << 1 | u64::from(score >= target);
        if !is_narrow(key_bits) {
            self.rests[place(slot)] = slot.rest;
        }
    }
}
