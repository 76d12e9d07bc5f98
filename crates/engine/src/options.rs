//! What a solver may use.

use std::num::NonZero;

use crate::Book;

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
        Self { threads, memory_mib: Self::DEFAULT_MEMORY_MIB, book: Some(Book::built_in()) }
    }
}

impl Options {
    /// The memory of the default options.
    pub const DEFAULT_MEMORY_MIB: usize = 256;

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

    /// The threads to run, and the bytes for the shared table. Each thread has up
    /// to 1 MiB of its own; past a few, that comes out of the table's share.
    pub(crate) fn division(&self) -> (usize, usize) {
        const FREE_THREADS: usize = 16;
        let threads = self.threads.min(FREE_THREADS + self.memory_mib / 2);
        (threads, (self.memory_mib - threads.saturating_sub(FREE_THREADS)).saturating_mul(1 << 20))
    }
}
