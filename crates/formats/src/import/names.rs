//! The names that other programs give to a table's columns, to JSON keys and to labels.
//!
//! Each list is one string, with spaces between the names and the likeliest name first. A name
//! matches whatever its case and punctuation, so `movelist` stands for `Move_List` too.

/// The names of a whole position.
pub(super) const POSITION: &str = "moves movelist movesequence movestring movesplayed sequence seq \
    history observation obs fen board grid cells cellsbycolumns position pos state opening game";
/// The key that a table's row gets for its cells, if they go up each column of the board in turn.
pub(super) const CELLS_BY_COLUMNS: &str = "cells by columns";
/// The names of a score, or of a result such as `win`.
pub(super) const SCORE: &str = "score value eval result outcome label";
/// The names of a result that may be written as the winner's disc.
pub(super) const WINNER: &str = "class target winner";
pub(super) const ROWS: &str = "rows height nrows numrows";
pub(super) const COLUMNS: &str = "columns cols width ncols numcols ncolumns numcolumns";
pub(super) const CONNECT: &str = "connect inarow connectn nconnect connectlength winlength towin";

/// The place of `name` in a list of `names`.
pub(super) fn place_in(names: &str, name: &str) -> Option<usize> {
    let letters = name.chars().filter(|it| it.is_alphanumeric()).map(|it| it.to_ascii_lowercase());
    names.split_ascii_whitespace().position(|known| letters.clone().eq(known.chars()))
}

/// Whether a column, a key or a label with this `name` holds a whole position.
pub(super) fn names_position(name: &str) -> bool {
    place_in(POSITION, name).is_some()
}

/// Whether `name` is in any of the lists, or is `id`.
pub(super) fn is_known(name: &str) -> bool {
    let lists = [POSITION, SCORE, WINNER, ROWS, COLUMNS, CONNECT, "id"];
    lists.iter().any(|names| place_in(names, name).is_some())
}

/// The columns of a table that has one for each cell of the board.
#[derive(Default)]
pub(super) struct CellColumns {
    /// Their places in the header, in the order of their names.
    pub indices: Vec<usize>,
    /// Whether the names' letters differ, as in `a1` to `g6`, and so give the board's columns.
    pub is_by_columns: bool,
    /// The place of one more column that is numbered on from the cells. It holds the result.
    pub result: Option<usize>,
}

impl CellColumns {
    /// Looks in a `header` for `area` different names that are numbered alike: `a1` to `g6`,
    /// `pos_01` to `pos_42`, or `0` to `41`.
    pub fn find(header: &[String], area: usize) -> Option<Self> {
        let mut names = Vec::from_iter(header.iter().zip(0..).filter_map(NumberedName::new));
        names.sort_unstable();
        let are_different = |alike: &[NumberedName]| {
            alike.windows(2).all(|pair| header[pair[0].index] != header[pair[1].index])
        };
        let alike = names.chunk_by(|left, right| left.shape == right.shape).find(|alike| {
            matches!(alike.len().checked_sub(area), Some(0 | 1)) && are_different(alike)
        })?;
        let cells = &alike[..area];
        Some(Self {
            indices: cells.iter().map(|name| name.index).collect(),
            is_by_columns: cells.iter().any(|name| name.letters != cells[0].letters),
            result: alike.get(area).map(|name| name.index),
        })
    }
}

/// A name that has a digit, taken apart so that `pos_2` sorts before `pos_10`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NumberedName {
    /// The name with `a` for each run of letters and `0` for each run of digits, as in `a_0`.
    shape: Vec<char>,
    letters: String,
    numbers: Vec<u32>,
    /// Its place in the header.
    index: usize,
}

impl NumberedName {
    fn new((name, index): (&String, usize)) -> Option<Self> {
        let mut shape = Vec::from_iter(name.chars().map(|character| match character {
            '0'..='9' => '0',
            letter if letter.is_alphabetic() => 'a',
            other => other,
        }));
        shape.dedup();
        let letters = name.matches(char::is_alphabetic).collect::<String>().to_lowercase();
        let runs_of_digits = name.split(|character: char| !character.is_ascii_digit());
        let numbers = runs_of_digits.filter_map(|digits| digits.parse().ok()).collect();
        shape.contains(&'0').then_some(Self { shape, letters, numbers, index })
    }
}
