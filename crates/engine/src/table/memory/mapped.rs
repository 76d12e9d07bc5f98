//! Memory that is mapped all at once. The system supplies each page when it is touched.

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

pub(crate) struct Memory {
    _map: MmapMut,
    /// The first huge page boundary inside the map.
    start: *mut u64,
    limit: usize,
}

// SAFETY: `start` points into the map, which this value owns and which can move between threads.
unsafe impl Send for Memory {}

impl Memory {
    /// Memory that may grow to `limit` words.
    pub fn new(limit: usize) -> io::Result<Self> {
        let bytes = limit.checked_mul(8).and_then(|bytes| bytes.checked_add(HUGE_PAGE));
        let mut map = MmapMut::map_anon(bytes.ok_or(io::ErrorKind::OutOfMemory)?)?;
        // Huge pages save a quarter of the time. Where they are refused, small ones do.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let base = map.as_mut_ptr();
        let padding = base.addr().next_multiple_of(HUGE_PAGE) - base.addr();
        Ok(Self { _map: map, start: base.wrapping_add(padding).cast(), limit })
    }

    /// The most words that can be had.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Makes the first `count` words usable, which in a map they already are.
    pub fn commit(&mut self, _count: usize) -> io::Result<()> {
        Ok(())
    }

    pub fn atomic(&self) -> &[AtomicU64] {
        // SAFETY: the words are aligned, initialised and inside the map, and while
        // `self` is shared they are reached only as atomics.
        unsafe { std::slice::from_raw_parts(self.start.cast(), self.limit) }
    }

    pub fn plain(&mut self) -> &mut [u64] {
        // SAFETY: as above, and `&mut self` rules out any other view of them.
        unsafe { std::slice::from_raw_parts_mut(self.start, self.limit) }
    }
}
