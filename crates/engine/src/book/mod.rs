//! The opening book: scores that were solved ahead of time.
//!
//! The file is a header and then records in ascending order. The header is `C4BK`
//! and five bytes: the version, rows, columns, line length and the bytes in a code.
//! A record is a position's code, most significant byte first, and a signed score.
//! Version 2 ends with the CRC-32 of all that, most significant byte first.

#[cfg(feature = "book-tools")]
pub(crate) mod tools;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;

use connect4_rules::{Cell, Game, Rules};

use crate::{Error, Score};

const MAGIC: &[u8] = b"C4BK";
const VERSION_WITHOUT_CHECKSUM: u8 = 1;
const VERSION: u8 = 2;
const HEADER: usize = MAGIC.len() + 5;
const CHECKSUM: usize = 4;

/// Exact scores of opening positions, for one board.
#[derive(Clone)]
pub struct Book {
    rules: Rules,
    code_bytes: usize,
    /// How many records there are.
    len: usize,
    file: Cow<'static, [u8]>,
}

/// One position of a book.
pub(crate) struct BookRecord {
    pub code: u128,
    pub score: Score,
}

impl BookRecord {
    /// How many discs the position has. Each is a digit of its code that is not 0.
    pub fn discs(&self) -> usize {
        let rests = std::iter::successors(Some(self.code), |rest| (*rest > 2).then_some(rest / 3));
        rests.filter(|rest| rest % 3 != 0).count()
    }
}

impl Book {
    /// The book for 7×6 that is inside this library.
    pub fn built_in() -> Self {
        // Its checksum is left to a test, so that only the pages that are looked up are loaded.
        Self::read(Cow::Borrowed(include_bytes!("7x6.book"))).expect("the built-in book is whole")
    }

    /// A book from the bytes of a file that `connect4 book` wrote.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Error> {
        let book = Self::read(bytes.into()).ok_or(Error::BadBook)?;
        let is_sorted = book.records().is_sorted_by(|earlier, later| earlier.code < later.code);
        let is_in_range =
            book.records().all(|record| record.score.is_possible(book.rules, record.discs()));
        if book.checksum_is_right() && is_sorted && is_in_range {
            Ok(book)
        } else {
            Err(Error::BadBook)
        }
    }

    /// The board that the book is for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The score of `game`, if it or its mirror image is in the book.
    pub fn get(&self, game: &Game) -> Option<Score> {
        if game.rules() != self.rules {
            return None;
        }
        let code = position_code(game)?;
        let mut range = 0..self.len;
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            let record = self.record(middle);
            match record.code.cmp(&code) {
                Ordering::Less => range.start = middle + 1,
                Ordering::Greater => range.end = middle,
                Ordering::Equal => return Some(record.score),
            }
        }
        None
    }

    /// Whether damage to the file would have been found. In version 1 it may pass for a score.
    pub fn has_checksum(&self) -> bool {
        self.file[MAGIC.len()] != VERSION_WITHOUT_CHECKSUM
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = BookRecord> {
        (0..self.len).map(|index| self.record(index))
    }

    fn record(&self, index: usize) -> BookRecord {
        let bytes = &self.file[HEADER + index * (self.code_bytes + 1)..];
        let mut code = [0; 16];
        code[16 - self.code_bytes..].copy_from_slice(&bytes[..self.code_bytes]);
        let score = bytes[self.code_bytes] as i8;
        BookRecord { code: u128::from_be_bytes(code), score: Score(score.into()) }
    }

    fn checksum_is_right(&self) -> bool {
        let (contents, checksum) = self.file.split_at(self.file.len() - CHECKSUM);
        !self.has_checksum() || checksum == crc32fast::hash(contents).to_be_bytes()
    }

    fn read(file: Cow<'static, [u8]>) -> Option<Self> {
        let contents = match *file.strip_prefix(MAGIC)?.first()? {
            VERSION_WITHOUT_CHECKSUM => &file[..],
            VERSION => file.split_last_chunk::<CHECKSUM>()?.0,
            _ => return None,
        };
        let (&header, records) = contents.split_first_chunk::<HEADER>()?;
        let [.., rows, columns, connect, code_bytes] = header.map(usize::from);
        let rules = Rules::new(rows, columns, connect).ok()?;
        let is_whole =
            (1..=16).contains(&code_bytes) && records.len().is_multiple_of(code_bytes + 1);
        let len = records.len() / (code_bytes + 1);
        is_whole.then_some(Self { rules, code_bytes, len, file })
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({}, {} positions)", self.rules, self.len)
    }
}

/// A position's code: a number in base 3 that gives each column's discs from the bottom, as 1 for
/// the first side and 2 for the second, and then a 0. After the moves `445` it is 0 0 0 120 10 0 0.
///
/// A position and its mirror image share the lesser of their two numbers. The result is `None` if
/// the code needs more than 128 bits.
pub(crate) fn position_code(game: &Game) -> Option<u128> {
    let columns = 0..game.rules().columns();
    let from_left = code_of_columns(game, columns.clone())?;
    let from_right = code_of_columns(game, columns.rev())?;
    Some(from_left.min(from_right))
}

fn code_of_columns(game: &Game, columns: impl Iterator<Item = usize>) -> Option<u128> {
    let mut code: u128 = 0;
    for column in columns {
        for row in (0..game.rules().rows()).rev() {
            let Some(side) = game.get(Cell { column, row }) else { break };
            code = code.checked_mul(3)?.checked_add(side.index() as u128 + 1)?;
        }
        code = code.checked_mul(3)?;
    }
    Some(code)
}
