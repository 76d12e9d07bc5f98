//! Buckets for keys of up to 128 bits: three entries in one cache line.
//!
//! An entry spans several words, so the bucket has a lock. Nobody waits for it: a
//! reader that finds it taken misses, and a writer drops its entry.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::entry::{Entry, WORK_BITS, WORK_MASK};
use super::slot::Slot;

pub(super) const WORDS: usize = 8;
pub(super) const ENTRIES: usize = 3;
const SCORE_BITS: u32 = 8;
const DATA_BITS: usize = (2 * SCORE_BITS + WORK_BITS) as usize;
const DATA_MASK: u64 = (1 << DATA_BITS) - 1;

// The words of a bucket.
const HASHES: usize = 0;
const RESTS: usize = ENTRIES;
/// The three entries' packed bounds, side by side.
const DATA: usize = 2 * ENTRIES;
const LOCK: usize = DATA + 1;

type Bucket = [AtomicU64; WORDS];

#[inline(always)]
fn find(bucket: &Bucket, slot: Slot) -> Option<usize> {
    let holds = |index: usize| {
        (bucket[HASHES + index].load(Relaxed) == slot.hash)
            & (bucket[RESTS + index].load(Relaxed) == slot.rest)
    };
    let found = u32::from(holds(0)) | u32::from(holds(1)) << 1 | u32::from(holds(2)) << 2;
    (found != 0).then(|| found.trailing_zeros() as usize)
}

#[inline(always)]
fn locked<T>(bucket: &Bucket, action: impl FnOnce() -> T) -> Option<T> {
    if bucket[LOCK].swap(1, Acquire) != 0 {
        return None;
    }
    let result = action();
    bucket[LOCK].store(0, Release);
    Some(result)
}

#[inline(always)]
fn data_of(data: u64, index: usize) -> u64 {
    data >> (index * DATA_BITS) & DATA_MASK
}

#[inline(always)]
pub(super) fn get(bucket: &Bucket, slot: Slot) -> Entry {
    let read = || find(bucket, slot).map(|index| data_of(bucket[DATA].load(Relaxed), index));
    // Most look-ups miss, and a miss needs no lock.
    let data = find(bucket, slot).and_then(|_| locked(bucket, read)?);
    Entry::unpack::<SCORE_BITS>(data.unwrap_or(0))
}

#[inline(always)]
pub(super) fn put(bucket: &Bucket, slot: Slot, entry: Entry) {
    locked(bucket, || {
        let data = bucket[DATA].load(Relaxed);
        // An empty entry is replaced first, then the cheapest. The low bits hold the index.
        let worth = |index: usize| {
            ((data_of(data, index) & WORK_MASK) + u64::from(data_of(data, index) != 0)) << 2
                | index as u64
        };
        let (index, known) = match find(bucket, slot) {
            Some(index) => (index, data_of(data, index)),
            None => (worth(0).min(worth(1)).min(worth(2)) as usize % 4, 0),
        };
        let packed = entry.merged(Entry::unpack::<SCORE_BITS>(known)).pack::<SCORE_BITS>();
        let shift = index * DATA_BITS;
        bucket[HASHES + index].store(slot.hash, Relaxed);
        bucket[RESTS + index].store(slot.rest, Relaxed);
        bucket[DATA].store(data & !(DATA_MASK << shift) | packed << shift, Relaxed);
    });
}

/// Moves a bucket's entries to their places among `buckets`. Each keeps its index
/// in the bucket, so none lands on another.
#[inline]
pub(super) fn spread(words: &mut [u64], bucket: usize, buckets: usize) {
    let old: [u64; WORDS] = std::mem::take(&mut words.as_chunks_mut().0[bucket]);
    for index in (0..ENTRIES).filter(|&index| data_of(old[DATA], index) != 0) {
        let new: &mut [u64; WORDS] =
            &mut words.as_chunks_mut().0[old[HASHES + index] as usize & (buckets - 1)];
        let place = DATA_MASK << (index * DATA_BITS);
        new[HASHES + index] = old[HASHES + index];
        new[RESTS + index] = old[RESTS + index];
        new[DATA] = new[DATA] & !place | old[DATA] & place;
    }
}

pub(super) fn age(words: &mut [u64]) {
    for bucket in words.chunks_mut(WORDS) {
        for index in 0..ENTRIES {
            bucket[DATA] -=
                u64::from(data_of(bucket[DATA], index) & WORK_MASK != 0) << (index * DATA_BITS);
        }
    }
}
