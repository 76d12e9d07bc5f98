//! The table that all threads share.
//!
//! An entry identifies its position exactly, so the table can cost time but never
//! a right answer. It starts small enough for the processor's cache, and grows in
//! place as a search does.

use std::io;
use std::sync::atomic::AtomicU64;

use super::entry::Entry;
use super::memory::{self, Memory};
use super::slot::{Slot, is_narrow};
use super::{narrow, wide};

const FIRST_WORDS: usize = (256 << 10) / 8;
const GROWTH: usize = 4;
/// How many buckets are rearranged between looks at the deadline.
const BUCKETS_PER_CHECK: usize = 1 << 13;

#[inline(always)]
fn bucket_words(key_bits: u32) -> usize {
    if is_narrow(key_bits) { narrow::WORDS } else { wide::WORDS }
}

/// The table's memory, and how much of it is in use.
pub(crate) struct TranspositionTable {
    memory: Memory,
    key_bits: u32,
    /// A power of two. The words past these are all zero.
    words_in_use: usize,
}

impl TranspositionTable {
    /// Reserves the largest power of two within `bytes`, and touches none of it.
    pub fn new(bytes: usize) -> io::Result<Self> {
        let words = (bytes / 8).max(wide::WORDS << narrow::LEAST_INDEX_BITS);
        let mut memory = Memory::new(1 << words.ilog2())?;
        memory.commit(memory.limit().min(FIRST_WORDS))?;
        Ok(Self { memory, key_bits: 0, words_in_use: 0 })
    }

    /// Forgets everything, and gets ready for keys of this many bits.
    pub fn reset(&mut self, key_bits: u32) {
        self.memory.plain()[..self.words_in_use].fill(0);
        self.words_in_use = self.memory.limit().min(FIRST_WORDS);
        self.key_bits = key_bits;
    }

    /// How many entries fit in the part that is in use.
    pub fn capacity(&self) -> u64 {
        let entries = if is_narrow(self.key_bits) { narrow::WORDS } else { wide::ENTRIES };
        (self.words_in_use / bucket_words(self.key_bits) * entries) as u64
    }

    pub fn can_grow(&self) -> bool {
        self.words_in_use < self.memory.limit()
    }

    /// Takes more of the memory, and moves each entry to its new bucket. If
    /// `interrupted` cuts that short, the rest are merely never found.
    pub fn grow(&mut self, interrupted: impl Fn() -> bool) {
        let new_words = self.memory.limit().min(self.words_in_use * GROWTH);
        if self.memory.commit(new_words).is_err() {
            return;
        }
        let old_buckets = self.words_in_use / bucket_words(self.key_bits);
        let new_buckets = new_words / bucket_words(self.key_bits);
        self.words_in_use = new_words;
        let words = self.memory.plain();
        for bucket in 0..old_buckets {
            if bucket % BUCKETS_PER_CHECK == 0 && interrupted() {
                return;
            }
            if is_narrow(self.key_bits) {
                narrow::spread(words, bucket, new_buckets);
            } else {
                wide::spread(words, bucket, new_buckets);
            }
        }
    }

    /// Makes every entry a little cheaper to evict, so that the costly results of
    /// earlier positions don't fill the table for good.
    pub fn age(&mut self, interrupted: impl Fn() -> bool) {
        let age = if is_narrow(self.key_bits) { narrow::age } else { wide::age };
        let words = &mut self.memory.plain()[..self.words_in_use];
        for chunk in words.chunks_mut(BUCKETS_PER_CHECK * wide::WORDS) {
            if interrupted() {
                return;
            }
            age(chunk);
        }
    }

    pub fn shared(&self) -> SharedTable<'_> {
        SharedTable { words: &self.memory.atomic()[..self.words_in_use] }
    }
}

/// The table as a search sees it. Each call takes the key's width, which is a
/// constant where the board is.
#[derive(Clone, Copy)]
pub(crate) struct SharedTable<'a> {
    words: &'a [AtomicU64],
}

impl SharedTable<'_> {
    #[inline(always)]
    fn bucket<const WORDS: usize>(&self, slot: Slot) -> &[AtomicU64; WORDS] {
        let (buckets, _) = self.words.as_chunks();
        &buckets[slot.hash as usize & (buckets.len() - 1)]
    }

    /// Starts to bring a bucket into the cache.
    #[inline(always)]
    pub fn prefetch(&self, slot: Slot, key_bits: u32) {
        let word =
            (slot.hash as usize).wrapping_mul(bucket_words(key_bits)) & (self.words.len() - 1);
        memory::prefetch(self.words.as_ptr().wrapping_add(word));
    }

    /// What is known of a position, which may be nothing.
    #[inline(always)]
    pub fn get(&self, slot: Slot, key_bits: u32) -> Entry {
        if is_narrow(key_bits) {
            narrow::get(self.bucket(slot), slot)
        } else {
            wide::get(self.bucket(slot), slot)
        }
    }

    /// Adds to what is known of a position.
    #[inline(always)]
    pub fn put(&self, slot: Slot, key_bits: u32, entry: Entry) {
        if is_narrow(key_bits) {
            narrow::put(self.bucket(slot), slot, entry);
        } else {
            wide::put(self.bucket(slot), slot, entry);
        }
    }
}
