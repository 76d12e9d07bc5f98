//! What is known of positions already searched, shared by all threads.
//!
//! An entry identifies its position exactly, so the table can cost time but never
//! a right answer. It starts small enough for the processor's cache, and grows in
//! place as a search does.

mod memory;
mod narrow;
mod recent;
mod wide;

use std::io;
use std::sync::atomic::AtomicU64;

use memory::Memory;
pub(crate) use recent::Recent;

/// The fewest buckets in use, as a power of two.
const LEAST_INDEX_BITS: u32 = 8;
const FIRST_BYTES: usize = 256 << 10;
const GROWTH: usize = 4;
/// How many buckets are rearranged between looks at the clock.
const CHUNK: usize = 1 << 13;

/// Bounds on a position's score, and what they cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub lower: i32,
    pub upper: i32,
    /// From 0 to 15, by the logarithm of the nodes searched. The least is evicted.
    pub work: u32,
}

impl Entry {
    /// What a search for `target` proved by returning `score` after `nodes`.
    #[inline(always)]
    pub fn proven(score: i32, target: i32, nodes: u64) -> Self {
        let (lower, upper) =
            if score >= target { (score, i32::MAX) } else { (i32::MIN + 1, score) };
        Self { lower, upper, work: ((nodes | 1).ilog2() * 3 / 4).min(15) }
    }

    /// The bound that says whether the score reaches `target`, if there is one.
    #[inline(always)]
    pub fn settles(self, target: i32) -> Option<i32> {
        let bound = std::hint::select_unpredictable(self.lower >= target, self.lower, self.upper);
        ((self.lower >= target) | (self.upper < target)).then_some(bound)
    }

    /// Packs into `2 * BITS + 4` bits, so that all zeros means nothing is known.
    #[inline(always)]
    fn pack<const BITS: u32>(self) -> u64 {
        let limit = 1 << (BITS - 1);
        let (lower, upper) = (limit + self.lower.max(-limit), limit - self.upper.min(limit));
        u64::from(self.work) | (lower as u64) << 4 | (upper as u64) << (4 + BITS)
    }

    #[inline(always)]
    fn unpack<const BITS: u32>(bits: u64) -> Self {
        let limit = 1 << (BITS - 1);
        let field = |at: u32| (bits >> at) as i32 & (2 * limit - 1);
        Self { lower: field(4) - limit, upper: limit - field(4 + BITS), work: bits as u32 & 15 }
    }

    #[inline(always)]
    fn merged(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
            work: self.work.max(other.work),
        }
    }
}

/// A position's place in the table. It stands for the key, one to one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slot {
    /// Well mixed. Its low bits choose the bucket.
    pub hash: u64,
    /// The rest of a key that is wider than the hash.
    rest: u64,
}

impl Slot {
    /// Multiplying by an odd number loses nothing, and mixes best into the high
    /// bytes, which the swap then brings down.
    #[inline(always)]
    pub fn new(key: u128, key_bits: u32) -> Self {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let (low, rest) = (key as u64, (key >> 64) as u64);
        let whole = if is_narrow(key_bits) {
            low << (64 - narrow::KEY_BITS)
        } else {
            low ^ rest.wrapping_mul(MIX)
        };
        Self { hash: whole.wrapping_mul(MIX).swap_bytes(), rest }
    }
}

#[inline(always)]
fn is_narrow(key_bits: u32) -> bool {
    key_bits <= narrow::KEY_BITS
}

#[inline(always)]
fn bucket_words(key_bits: u32) -> usize {
    if is_narrow(key_bits) { narrow::WORDS } else { wide::WORDS }
}

/// The table's memory, and how much of it is in use.
pub(crate) struct Table {
    memory: Memory,
    key_bits: u32,
    /// A power of two. The words past these are all zero.
    words_in_use: usize,
}

impl Table {
    /// Reserves the largest power of two within `bytes`, and touches none of it.
    pub fn new(bytes: usize) -> io::Result<Self> {
        let words = (bytes / 8).max(wide::WORDS << LEAST_INDEX_BITS);
        Ok(Self { memory: Memory::new(1 << words.ilog2())?, key_bits: 0, words_in_use: 0 })
    }

    /// Forgets everything, and gets ready for keys of this many bits.
    pub fn reset(&mut self, key_bits: u32) {
        self.memory.plain()[..self.words_in_use].fill(0);
        self.words_in_use = self.memory.atomic().len().min(FIRST_BYTES / 8);
        self.key_bits = key_bits;
    }

    /// How many entries fit in the part that is in use.
    pub fn capacity(&self) -> u64 {
        let entries = if is_narrow(self.key_bits) { narrow::WORDS } else { wide::ENTRIES };
        (self.words_in_use / bucket_words(self.key_bits) * entries) as u64
    }

    pub fn can_grow(&self) -> bool {
        self.words_in_use < self.memory.atomic().len()
    }

    /// Takes more of the memory, and moves each entry to its new bucket. If
    /// `interrupted` cuts that short, the rest are merely never found.
    pub fn grow(&mut self, interrupted: impl Fn() -> bool) {
        let (old_words, size) = (self.words_in_use, bucket_words(self.key_bits));
        self.words_in_use = self.memory.atomic().len().min(old_words * GROWTH);
        let (buckets, is_narrow) = (self.words_in_use / size, is_narrow(self.key_bits));
        let words = self.memory.plain();
        for bucket in
            (0..old_words / size).take_while(|bucket| bucket % CHUNK != 0 || !interrupted())
        {
            if is_narrow {
                narrow::spread(words, bucket, buckets)
            } else {
                wide::spread(words, bucket, buckets)
            }
        }
    }

    /// Makes every entry a little cheaper to evict, so that the costly results of
    /// earlier positions don't fill the table for good.
    pub fn age(&mut self, interrupted: impl Fn() -> bool) {
        let age = if is_narrow(self.key_bits) { narrow::age } else { wide::age };
        let chunks = self.memory.plain()[..self.words_in_use].chunks_mut(CHUNK * wide::WORDS);
        chunks.take_while(|_| !interrupted()).for_each(age);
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
