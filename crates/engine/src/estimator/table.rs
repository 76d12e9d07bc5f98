//! What earlier searches found of a position. An entry is one word, so threads need no lock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::value::{WON, Window};
use crate::table::prefetch;

/// A position may be in any entry of its bucket.
const BUCKET: usize = 4;
/// The bits of a word that come from the position's hash. The low bits of that choose the bucket.
const HASH: u64 = !0 << 39;
const MOST_DEPTH: i32 = (1 << 9) - 1;

/// What a search of a position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub value: i32,
    /// Whether the position is worth at least, and at most, that value.
    pub is_lower: bool,
    pub is_upper: bool,
    pub best_column: usize,
    pub depth: i32,
    /// How many discs the position has.
    pub ply: i32,
}

impl Entry {
    /// Whether a search to `depth` in `window` would add nothing to it.
    #[inline(always)]
    pub fn answers(&self, depth: i32, window: Window) -> bool {
        let Self { value, is_lower, is_upper, .. } = *self;
        let is_deep_enough = self.depth >= depth;
        let is_high = is_lower && value >= window.beta && (is_deep_enough || value > WON);
        let is_low = is_upper && value <= window.alpha && (is_deep_enough || value < -WON);
        is_high || is_low || (is_lower && is_upper && is_deep_enough)
    }

    #[inline(always)]
    fn to_word(self) -> u64 {
        u64::from(self.value as u16)
            | u64::from(self.is_lower) << 16
            | u64::from(self.is_upper) << 17
            | (self.best_column as u64) << 18
            | (self.depth.min(MOST_DEPTH) as u64) << 22
            | (self.ply as u64) << 31
    }

    #[inline(always)]
    fn from_word(word: u64) -> Self {
        Self {
            value: (word as i16).into(),
            is_lower: word >> 16 & 1 == 1,
            is_upper: word >> 17 & 1 == 1,
            best_column: (word >> 18 & 0xf) as usize,
            depth: (word >> 22) as i32 & MOST_DEPTH,
            ply: (word >> 31 & 0xff) as i32,
        }
    }
}

/// The table as one search sees it.
#[derive(Clone, Copy)]
pub(super) struct ValueTable<'a> {
    buckets: &'a [[AtomicU64; BUCKET]],
    root_ply: i32,
}

impl<'a> ValueTable<'a> {
    /// There must be a power of two of `words`.
    pub fn new(words: &'a [AtomicU64], root_ply: usize) -> Self {
        Self { buckets: words.as_chunks().0, root_ply: root_ply as i32 }
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &[AtomicU64; BUCKET] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    #[inline(always)]
    pub fn get(&self, hash: u64, ply: i32) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|word| word.load(Relaxed));
        let entry = Entry::from_word(words.find(|word| (word ^ hash) & HASH == 0)?);
        (entry.ply == ply).then_some(entry)
    }

    /// Keeps `entry` in place of the same position's, or one that the game has passed, or else the
    /// shallowest.
    #[inline(always)]
    pub fn put(&self, hash: u64, entry: Entry) {
        let worth = |word: &&AtomicU64| {
            let word = word.load(Relaxed);
            let old = Entry::from_word(word);
            if (word ^ hash) & HASH == 0 {
                -1
            } else {
                old.depth * i32::from(old.ply > self.root_ply)
            }
        };
        let place = self.bucket(hash).iter().min_by_key(worth).expect("a bucket has entries");
        place.store(hash & HASH | entry.to_word(), Relaxed);
    }
}
