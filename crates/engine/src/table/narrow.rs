//! Buckets for keys of up to 56 bits: four entries of one word each.
//!
//! An entry is read and written whole, so threads need no lock. Its top 48 bits
//! are the hash without its low byte, which the bucket's number supplies.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::entry::{Entry, WORK_BITS, WORK_MASK};
use super::slot::{NARROW_KEY_BITS, Slot};

pub(super) const WORDS: usize = 4;
const SCORE_BITS: u32 = 6;
const DATA_BITS: u32 = 2 * SCORE_BITS + WORK_BITS;
/// The bits of a key that have no room in its entry. The table has enough buckets to supply them.
pub(super) const LEAST_INDEX_BITS: u32 = NARROW_KEY_BITS + DATA_BITS - 64;

#[inline(always)]
fn tag(slot: Slot) -> u64 {
    slot.hash >> LEAST_INDEX_BITS
}

#[inline(always)]
pub(super) fn get(bucket: &[AtomicU64; WORDS], slot: Slot) -> Entry {
    let mut found = 0;
    for word in bucket {
        let word = word.load(Relaxed);
        found = std::hint::select_unpredictable(word >> DATA_BITS == tag(slot), word, found);
    }
    Entry::unpack::<SCORE_BITS>(found)
}

#[inline(always)]
pub(super) fn put(bucket: &[AtomicU64; WORDS], slot: Slot, entry: Entry) {
    // The position's own entry if it has one, then an empty one, then the cheapest.
    // The low bits of each worth hold its index, so the least also says where it is.
    let mut least = u64::MAX;
    for (index, word) in bucket.iter().enumerate() {
        let word = word.load(Relaxed);
        let worth = std::hint::select_unpredictable(
            word >> DATA_BITS == tag(slot),
            0,
            (word & WORK_MASK) + 1 + u64::from(word != 0),
        );
        least = least.min(worth << 2 | index as u64);
    }
    let place = &bucket[least as usize % WORDS];
    let old = place.load(Relaxed);
    let known = Entry::unpack::<SCORE_BITS>(if old >> DATA_BITS == tag(slot) { old } else { 0 });
    place.store(tag(slot) << DATA_BITS | entry.merged(known).pack::<SCORE_BITS>(), Relaxed);
}

/// Moves a bucket's entries to their places among `buckets`. Each keeps its index
/// in the bucket, so none lands on another.
#[inline]
pub(super) fn spread(words: &mut [u64], bucket: usize, buckets: usize) {
    for index in 0..WORDS {
        let word = std::mem::take(&mut words[bucket * WORDS + index]);
        let hash =
            (word >> DATA_BITS << LEAST_INDEX_BITS) as usize | bucket % (1 << LEAST_INDEX_BITS);
        let new_bucket = if word == 0 { bucket } else { hash & (buckets - 1) };
        words[new_bucket * WORDS + index] = word;
    }
}

pub(super) fn age(words: &mut [u64]) {
    for word in words {
        *word -= u64::from(*word & WORK_MASK != 0);
    }
}
