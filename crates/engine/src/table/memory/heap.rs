//! Memory from the allocator, where none can be mapped. It is taken as the table grows.

use std::io;
use std::sync::atomic::AtomicU64;

pub(crate) struct Memory {
    words: Vec<AtomicU64>,
    limit: usize,
}

impl Memory {
    /// Memory that may grow to `limit` words.
    pub fn new(limit: usize) -> io::Result<Self> {
        Ok(Self { words: Vec::new(), limit })
    }

    /// The most words that can be had.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Makes the first `count` words usable. If that fails, the limit falls to what is there.
    pub fn commit(&mut self, count: usize) -> io::Result<()> {
        let missing = count.saturating_sub(self.words.len());
        if let Err(error) = self.words.try_reserve_exact(missing) {
            self.limit = self.words.len();
            return Err(error.into());
        }
        self.words.resize_with(self.words.len() + missing, AtomicU64::default);
        Ok(())
    }

    pub fn atomic(&self) -> &[AtomicU64] {
        &self.words
    }

    pub fn plain(&mut self) -> &mut [u64] {
        // SAFETY: an atomic has the layout of its integer, and `&mut self` rules out any
        // other view of the words.
        unsafe { std::slice::from_raw_parts_mut(self.words.as_mut_ptr().cast(), self.words.len()) }
    }
}
