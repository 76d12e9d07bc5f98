//! The opening book: scores that were solved ahead of time.
//!
//! The file is a header and then records in ascending order. The header is `C4BK`
//! and five bytes: the version, rows, columns, line length and the bytes in a code.
//! A record is a position's code, most significant byte first, and a signed score.

pub mod maker;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use connect4_rules::{Cell, Game, Rules};

use crate::{Error, Score};

const MAGIC: &[u8] = b"C4BK\x01";
const HEADER: usize = MAGIC.len() + 4;

/// Exact scores of opening positions, for one board.
#[derive(Clone)]
pub struct Book {
    rules: Rules,
    code_bytes: usize,
    file: Cow<'static, [u8]>,
}

impl Book {
    /// The book for 7×6 that is inside this library.
    pub fn built_in() -> Self {
        Self::read(Cow::Borrowed(include_bytes!("7x6.book"))).expect("the built-in book is whole")
    }

    /// A book from the bytes of a file that `connect4 book` wrote.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Error> {
        let book = Self::read(bytes.into()).ok_or(Error::BadBook)?;
        let records = || book.file[HEADER..].chunks(book.code_bytes + 1);
        let most = book.rules.area().div_ceil(2);
        let is_sound = records().is_sorted_by(|a, b| a[..book.code_bytes] < b[..book.code_bytes])
            && records()
                .all(|record| usize::from((record[book.code_bytes] as i8).unsigned_abs()) <= most);
        if is_sound { Ok(book) } else { Err(Error::BadBook) }
    }

    /// The board that the book is for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The score of `game`, if it or its mirror image is in the book.
    pub fn get(&self, game: &Game) -> Option<Score> {
        let code = code(game).filter(|_| game.rules() == self.rules)?.to_be_bytes();
        let (too_high, code) = code.split_at(code.len() - self.code_bytes);
        let record = |index: usize| {
            self.file[HEADER + index * (self.code_bytes + 1)..].split_at(self.code_bytes)
        };
        let mut range = 0..self.len();
        while !range.is_empty() && too_high.iter().all(|&byte| byte == 0) {
            let middle = range.start.midpoint(range.end);
            let (found, rest) = record(middle);
            match found.cmp(code) {
                std::cmp::Ordering::Less => range.start = middle + 1,
                std::cmp::Ordering::Greater => range.end = middle,
                std::cmp::Ordering::Equal => return Some(Score((rest[0] as i8).into())),
            }
        }
        None
    }

    fn len(&self) -> usize {
        (self.file.len() - HEADER) / (self.code_bytes + 1)
    }

    fn read(file: Cow<'static, [u8]>) -> Option<Self> {
        let (&header, records) = file.strip_prefix(MAGIC)?.split_first_chunk()?;
        let [rows, columns, connect, code_bytes] = header.map(usize::from);
        let rules = Rules::new(rows, columns, connect).ok()?;
        let is_whole =
            (1..=16).contains(&code_bytes) && records.len().is_multiple_of(code_bytes + 1);
        is_whole.then_some(Self { rules, code_bytes, file })
    }

    /// The file for these scores, by code.
    fn write(rules: Rules, scores: &BTreeMap<u128, Score>) -> Vec<u8> {
        let code_bytes = scores.keys().last().map_or(1, |code| (code | 1).ilog2() as usize / 8 + 1);
        let mut file =
            [MAGIC, &[rules.rows(), rules.columns(), rules.connect(), code_bytes].map(|n| n as u8)]
                .concat();
        for (code, score) in scores {
            file.extend(&code.to_be_bytes()[16 - code_bytes..]);
            file.push(score.0 as u8);
        }
        file
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({}, {} positions)", self.rules, self.len())
    }
}

/// A position as a number in base 3: each column's discs as 1s and 2s, then a 0.
/// Of a position and its mirror image, the lesser. `None` if it is too large.
fn code(game: &Game) -> Option<u128> {
    let digits = |column: usize| {
        let discs =
            (0..game.rules().rows()).rev().map_while(move |row| game.get(Cell { column, row }));
        discs.map(|side| side.index() as u128 + 1).chain([0])
    };
    let push = |code: u128, digit: u128| code.checked_mul(3)?.checked_add(digit);
    let columns = 0..game.rules().columns();
    Some(
        columns
            .clone()
            .flat_map(digits)
            .try_fold(0, push)?
            .min(columns.rev().flat_map(digits).try_fold(0, push)?),
    )
}
