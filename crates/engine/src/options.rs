//! What a solver may use.

use std::num::NonZero;

use crate::Book;

/// Past this many threads, a MiB for each one's stack comes out of the table's share.
const FREE_THREADS: usize = 16;

/// The threads, memory and book of a [`Solver`](crate::Solver). None of them changes a score.
///
/// ```
/// use connect4_engine::Options;
///
/// let frugal = Options::default().threads(1).memory_mib(16).book(None);
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    pub(crate) threads: usize,
    pub(crate) memory_mib: usize,
    pub(crate) book: Option<Book>,
}

impl Default for Options {
    /// All cores, 256 MiB and the built-in book.
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self::minimal().threads(threads).book(Some(Book::built_in()))
    }
}

impl Options {
    /// The memory of the default options.
    pub const DEFAULT_MEMORY_MIB: usize = 256;

    /// One thread, 256 MiB and no book. A program that starts from these options, and
    /// not from the default ones, does not carry the megabytes of the built-in book.
    pub fn minimal() -> Self {
        Self { threads: 1, memory_mib: Self::DEFAULT_MEMORY_MIB, book: None }
    }

    /// How many threads these options allow.
    pub fn thread_count(&self) -> usize {
        self.threads
    }

    /// Searches on this many threads, and on at least one.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Lets the table grow to this many MiB. It uses the largest power of two
    /// within that, and takes it only as a search needs it.
    pub fn memory_mib(self, memory_mib: usize) -> Self {
        Self { memory_mib, ..self }
    }

    /// Looks positions up in this book first, or in none.
    pub fn book(self, book: Option<Book>) -> Self {
        Self { book, ..self }
    }

    /// The threads to run: no more than leave the table half of the memory.
    pub(crate) fn usable_threads(&self) -> usize {
        self.threads.min(FREE_THREADS + self.memory_mib / 2)
    }

    /// The bytes for the shared table.
    pub(crate) fn table_bytes(&self) -> usize {
        let threads_mib = self.usable_threads().saturating_sub(FREE_THREADS);
        (self.memory_mib - threads_mib).saturating_mul(1 << 20)
    }
}
