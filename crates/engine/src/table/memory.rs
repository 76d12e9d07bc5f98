//! Zeroed memory that costs nothing until it is touched.

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

pub(super) struct Memory {
    _map: MmapMut,
    /// The first huge page boundary inside the map.
    start: *mut u64,
    words: usize,
}

// SAFETY: `start` points into the map, which this value owns and which can move between threads.
unsafe impl Send for Memory {}

impl Memory {
    pub fn new(words: usize) -> io::Result<Self> {
        let bytes = words.checked_mul(8).and_then(|bytes| bytes.checked_add(HUGE_PAGE));
        let mut map = MmapMut::map_anon(bytes.ok_or(io::ErrorKind::OutOfMemory)?)?;
        // Huge pages save a quarter of the time. Where they are refused, small ones do.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let start = map.as_mut_ptr();
        let start =
            start.wrapping_add(start.addr().next_multiple_of(HUGE_PAGE) - start.addr()).cast();
        Ok(Self { _map: map, start, words })
    }

    pub fn atomic(&self) -> &[AtomicU64] {
        // SAFETY: the words are aligned, initialised and inside the map, and while
        // `self` is shared they are reached only as atomics.
        unsafe { std::slice::from_raw_parts(self.start.cast(), self.words) }
    }

    pub fn plain(&mut self) -> &mut [u64] {
        // SAFETY: as above, and `&mut self` rules out any other view of them.
        unsafe { std::slice::from_raw_parts_mut(self.start, self.words) }
    }
}

#[inline(always)]
pub(super) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing and can't fault, and SSE is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
