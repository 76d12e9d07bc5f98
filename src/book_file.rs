//! Reads an opening book from a file.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use connect4_engine::Book;
use connect4_terminal::print::warn;

const MAX_BOOK_MIB: u64 = 256;

/// The book at `path`, to take scores from. The user is told if those can't be vouched for.
pub fn read_book(path: &Path) -> io::Result<Book> {
    let book = read_any_book(path)?;
    if !book.has_checksum() {
        warn(format_args!(
            "{} has no checksum, so its scores get only a short test. To prove them, run \
             \"connect4 book\" on it, with its size and --depth 0.",
            path.display()
        ));
    }
    Ok(book)
}

/// The book at `path`. If the file is no book, the error's kind is `InvalidData`.
pub fn read_any_book(path: &Path) -> io::Result<Book> {
    let most_bytes = MAX_BOOK_MIB << 20;
    let too_large =
        || io::Error::new(ErrorKind::InvalidData, format!("a book is at most {MAX_BOOK_MIB} MiB"));
    let file = File::open(path)?;
    if file.metadata()?.len() > most_bytes {
        return Err(too_large());
    }
    // A pipe does not tell its length.
    let mut bytes = Vec::new();
    if file.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
        return Err(too_large());
    }
    Book::from_bytes(bytes).map_err(|error| io::Error::new(ErrorKind::InvalidData, error))
}
