//! Three proofs, in two cache lines for a board of up to 64 bits and four for a larger one.
//!
//! The first word holds a label for each entry, and above them the lock. Then comes each entry's
//! outline: the top of each column, and the discs of its basis. The lines are last, so that the
//! first cache line is enough to turn most entries down.
//!
//! A proof spans several words, so the bucket has a lock. Nobody waits for it: a
//! reader that finds it taken misses, and a writer drops its proof.

use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::slot::Slot;
use crate::board::{Geometry, MOST_SCORE, Word};
use crate::proof::{Basis, Proof};

pub(super) const ENTRIES: usize = 3;
/// A bucket's words, for each 64 bits of the board.
pub(super) const WORDS: usize = 16;
const LABEL_BITS: usize = 21;
const LOCK: u64 = 1 << 63;
const SCORE_OFFSET: i32 = MOST_SCORE + 1;
const MOST_WORTH: u64 = (1 << 12) - 1;

/// An entry's bound, whose proof it is, whether it [is brimful](Slot::is_brimful), and what it is
/// worth keeping.
#[derive(Clone, Copy)]
struct Label(u64);

impl Label {
    #[inline(always)]
    fn new(bound: i32, is_brimful: bool, is_lower: bool, worth: u64) -> Self {
        let flags = u64::from(is_brimful) | u64::from(is_lower) << 1;
        Self((bound + SCORE_OFFSET) as u64 | flags << 7 | worth << 9)
    }

    #[inline(always)]
    fn of_entry(labels: u64, index: usize) -> Self {
        Self(labels >> (index * LABEL_BITS) & ((1 << LABEL_BITS) - 1))
    }

    #[inline(always)]
    fn bound(self) -> i32 {
        (self.0 & 0x7f) as i32 - SCORE_OFFSET
    }

    #[inline(always)]
    fn is_brimful(self) -> bool {
        self.0 >> 7 & 1 == 1
    }

    #[inline(always)]
    fn is_lower(self) -> bool {
        self.0 >> 8 & 1 == 1
    }

    #[inline(always)]
    fn worth(self) -> u64 {
        self.0 >> 9
    }
}

/// Which of a bucket's sets of cells holds an entry's lines in one direction.
#[inline(always)]
fn lines_set(index: usize, direction: usize) -> usize {
    ENTRIES + 4 * index + direction
}

pub(super) struct Bucket<'a, W> {
    words: &'a [AtomicU64],
    /// Whether other threads may be at it.
    is_shared: bool,
    word: PhantomData<W>,
}

impl<'a, W: Word> Bucket<'a, W> {
    #[inline(always)]
    pub fn new(words: &'a [AtomicU64], is_shared: bool) -> Self {
        Self { words: &words[..WORDS * W::PARTS], is_shared, word: PhantomData }
    }

    #[inline(always)]
    fn parts(&self, set: usize) -> &[AtomicU64] {
        &self.words[1 + set * W::PARTS..][..W::PARTS]
    }

    #[inline(always)]
    fn load(&self, set: usize) -> W {
        let mut bits = 0;
        for (place, part) in self.parts(set).iter().enumerate() {
            bits |= u128::from(part.load(Relaxed)) << (64 * place);
        }
        W::from_bits(bits)
    }

    #[inline(always)]
    fn store(&self, set: usize, cells: W) {
        for (place, part) in self.parts(set).iter().enumerate() {
            part.store((cells.bits() >> (64 * place)) as u64, Relaxed);
        }
    }

    /// The labels, unless another thread has the lock. Storing them again releases it.
    #[inline(always)]
    fn lock(&self) -> Option<u64> {
        if self.is_shared && self.words[0].fetch_or(LOCK, Acquire) & LOCK != 0 {
            return None;
        }
        Some(self.words[0].load(Relaxed) & !LOCK)
    }

    /// A proof that the score in `slot` does or doesn't reach `target`, as `reaches` says.
    #[inline(always)]
    pub fn find(
        &self,
        geometry: &impl Geometry<Word = W>,
        slot: Slot<W>,
        target: i32,
        reaches: bool,
    ) -> Option<Proof<W>> {
        let provers = slot.provers_discs(reaches);
        let tops = slot.tops(geometry);
        // If an entry has this position's heights, the tops cancel and leave the discs of its
        // basis. If not, some top that is left is an empty cell here, so no prover has it.
        // A brimful position lacks a top, so its label must agree too.
        let discs_of = |index: usize| self.load(index) ^ tops;
        let mut has_candidate = false;
        for index in 0..ENTRIES {
            has_candidate |= !(discs_of(index) & !provers).any();
        }
        if !has_candidate {
            return None;
        }

        let labels = self.lock()?;
        let mut found = None;
        for index in 0..ENTRIES {
            let label = Label::of_entry(labels, index);
            let answers = (label.is_lower() == reaches)
                & ((label.bound() >= target) == reaches)
                & (label.is_brimful() == slot.is_brimful());
            let mut basis = Basis::of_discs(discs_of(index));
            if !answers | (basis.discs & !provers).any() {
                continue;
            }
            for (direction, blocked) in basis.blocked.iter_mut().enumerate() {
                *blocked = self.load(lines_set(index, direction));
            }
            if basis.is_met_by(geometry, provers) {
                found = Some(Proof { bound: label.bound(), basis });
                break;
            }
        }
        if self.is_shared {
            self.words[0].store(labels, Release);
        }
        found
    }

    /// Keeps a proof in place of the one that is worth least. The others lose that much of their
    /// worth, so that a costly proof stays long, but not for ever.
    #[inline(always)]
    pub fn put(
        &self,
        geometry: &impl Geometry<Word = W>,
        slot: Slot<W>,
        proof: &Proof<W>,
        is_lower: bool,
        nodes: u64,
    ) {
        let Some(labels) = self.lock() else { return };
        // The low bits hold the index, so that the least also says where it is.
        let mut least = u64::MAX;
        for index in 0..ENTRIES {
            least = least.min(Label::of_entry(labels, index).worth() << 2 | index as u64);
        }
        let index = (least as usize % 4).min(ENTRIES - 1);
        self.store(index, slot.tops(geometry) | proof.basis.discs);
        for direction in 0..4 {
            self.store(lines_set(index, direction), proof.basis.blocked[direction]);
        }
        let worth = (((nodes as f32).sqrt() * 2.0) as u64).min(MOST_WORTH);
        let loss = Label::new(-SCORE_OFFSET, false, false, least >> 2).0;
        let aged = labels - loss * (1 | 1 << LABEL_BITS | 1 << (2 * LABEL_BITS));
        let shift = index * LABEL_BITS;
        let label = Label::new(proof.bound, slot.is_brimful(), is_lower, worth);
        self.words[0].store(aged & !(((1 << LABEL_BITS) - 1) << shift) | label.0 << shift, Release);
    }
}
