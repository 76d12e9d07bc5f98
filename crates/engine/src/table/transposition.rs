//! The table that all threads share.
//!
//! A proof is used only where all that it rests on is true, so the table can cost time but
//! never a right answer. It starts small enough for the processor's cache, and grows in
//! place as a search does.

use std::io;
use std::sync::atomic::AtomicU64;

use super::bucket::{self, Bucket};
use super::memory::{self, Memory};
use super::slot::Slot;
use crate::board::{Geometry, Word};
use crate::proof::Proof;
use crate::threads::each_on_a_thread;

const FIRST_WORDS: usize = (128 << 10) / 8;
const LEAST_WORDS: usize = (64 << 10) / 8;
/// How many words are copied between looks at the deadline: a whole number of buckets.
const WORDS_PER_CHECK: usize = 1 << 16;

/// The table's memory, and how much of it is in use.
pub(crate) struct TranspositionTable {
    memory: Memory,
    /// A power of two. The words past these are all zero.
    words_in_use: usize,
}

impl TranspositionTable {
    /// Reserves the largest power of two within `bytes`, and touches none of it.
    pub fn new(bytes: usize) -> io::Result<Self> {
        let words = (bytes / 8).max(LEAST_WORDS);
        let mut memory = Memory::new(1 << words.ilog2())?;
        memory.commit(memory.limit().min(FIRST_WORDS))?;
        Ok(Self { memory, words_in_use: 0 })
    }

    /// Forgets everything.
    pub fn reset(&mut self) {
        self.memory.plain()[..self.words_in_use].fill(0);
        self.words_in_use = self.memory.limit().min(FIRST_WORDS);
    }

    /// How many proofs of up to 64 bits fit in the part that is in use.
    pub fn capacity(&self) -> u64 {
        (self.words_in_use / bucket::WORDS * bucket::ENTRIES) as u64
    }

    pub fn can_grow(&self) -> bool {
        self.words_in_use < self.memory.limit()
    }

    /// Doubles the table. A bucket's positions divide between it and its twin in the new
    /// half, so both get its proofs. If `interrupted` cuts that short, some are merely never found.
    ///
    /// The system takes long to supply new memory, so several `threads` share a large copy.
    pub fn grow(&mut self, threads: usize, interrupted: impl Fn() -> bool + Sync) {
        let old_words = self.words_in_use;
        if self.memory.commit(2 * old_words).is_err() {
            return;
        }
        self.words_in_use = 2 * old_words;
        let (old, new) = self.memory.plain().split_at_mut(old_words);
        let share = old_words.div_ceil(threads).next_multiple_of(WORDS_PER_CHECK);
        each_on_a_thread(
            old.chunks(share).zip(new[..old_words].chunks_mut(share)),
            |(from, to)| {
                let chunks = from.chunks(WORDS_PER_CHECK).zip(to.chunks_mut(WORDS_PER_CHECK));
                for (from, to) in chunks.take_while(|_| !interrupted()) {
                    to.copy_from_slice(from);
                }
            },
        );
    }

    /// The words that are in use.
    pub fn words(&self) -> &[AtomicU64] {
        &self.memory.atomic()[..self.words_in_use]
    }

    /// The table for a search on this many `threads`.
    pub fn shared(&self, threads: usize) -> SharedTable<'_> {
        SharedTable { words: self.words(), is_shared: threads > 1 }
    }
}

/// The table as a search sees it.
#[derive(Clone, Copy)]
pub(crate) struct SharedTable<'a> {
    words: &'a [AtomicU64],
    is_shared: bool,
}

impl SharedTable<'_> {
    #[inline(always)]
    fn first_word<W: Word>(&self, slot: Slot<W>) -> usize {
        (slot.hash as usize).wrapping_mul(bucket::WORDS * W::PARTS) & (self.words.len() - 1)
    }

    #[inline(always)]
    fn bucket<W: Word>(&self, slot: Slot<W>) -> Bucket<'_, W> {
        Bucket::new(&self.words[self.first_word(slot)..], self.is_shared)
    }

    /// Starts to bring the head of a bucket into the cache.
    #[inline(always)]
    pub fn prefetch<W: Word>(&self, slot: Slot<W>) {
        memory::prefetch(self.words.as_ptr().wrapping_add(self.first_word(slot)));
    }

    /// A proof that says whether the score in `slot` reaches `target`.
    #[inline(always)]
    pub fn get<G: Geometry>(
        &self,
        geometry: &G,
        slot: Slot<G::Word>,
        target: i32,
    ) -> Option<Proof<G::Word>> {
        match self.bucket(slot).find(geometry, slot, target, true) {
            None => self.get_refutation(geometry, slot, target),
            proof => proof,
        }
    }

    /// A proof that the score in `slot` falls short of `target`.
    #[inline(always)]
    pub fn get_refutation<G: Geometry>(
        &self,
        geometry: &G,
        slot: Slot<G::Word>,
        target: i32,
    ) -> Option<Proof<G::Word>> {
        self.bucket(slot).find(geometry, slot, target, false)
    }

    /// Keeps what a search for `target` proved, after this many `nodes`.
    #[inline(always)]
    pub fn put<G: Geometry>(
        &self,
        geometry: &G,
        slot: Slot<G::Word>,
        proof: &Proof<G::Word>,
        target: i32,
        nodes: u64,
    ) {
        self.bucket(slot).put(geometry, slot, proof, proof.bound >= target, nodes);
    }
}
