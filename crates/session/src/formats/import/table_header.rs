//! What a table's header says: which columns hold the position, and which its score.

use std::ops::Range;

/// The names of a column or a key that holds a whole position, the likeliest first.
pub(super) const POSITION_NAMES: [&str; 16] = [
    "moves",
    "movelist",
    "movesequence",
    "movestring",
    "movesplayed",
    "sequence",
    "seq",
    "history",
    "fen",
    "board",
    "grid",
    "position",
    "pos",
    "state",
    "opening",
    "game",
];
const CLAIM_NAMES: [&str; 7] = ["score", "value", "eval", "class", "result", "outcome", "label"];
const MOVER_NAMES: [&str; 2] = ["mark", "tomove"];

/// Where a row has its position.
#[derive(Clone, Debug)]
pub(super) enum PositionColumns {
    One(usize),
    /// A cell in each.
    Cells(Range<usize>),
}

/// The columns that matter, by index.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub length: usize,
    pub position: PositionColumns,
    /// The position's column by name, if another could have been meant.
    pub chosen_name: Option<String>,
    pub claim: Option<usize>,
    pub mover: Option<usize>,
}

impl Header {
    /// The header with these `names`, if they show where a board of this `area` is.
    pub fn read(names: &[String], area: usize) -> Option<Self> {
        let mut header = Self::of_first_column(names);
        if let Some(cells) = cell_columns(names, area) {
            header.position = PositionColumns::Cells(cells);
            return Some(header);
        }
        let column = find_column(names, &POSITION_NAMES)?;
        header.position = PositionColumns::One(column);
        if names.iter().filter(|name| names_position(name)).count() > 1 {
            header.chosen_name = Some(names[column].clone());
        }
        Some(header)
    }

    /// The header with these `names`, where the position comes first.
    pub fn of_first_column(names: &[String]) -> Self {
        Self {
            length: names.len(),
            position: PositionColumns::One(0),
            chosen_name: None,
            claim: find_column(names, &CLAIM_NAMES),
            mover: find_column(names, &MOVER_NAMES),
        }
    }
}

/// Whether a column or a label with this `name` holds a whole position.
pub(super) fn names_position(name: &str) -> bool {
    POSITION_NAMES.contains(&plain_name(name).as_str())
}

fn plain_name(name: &str) -> String {
    name.chars().filter(|character| character.is_alphanumeric()).collect::<String>().to_lowercase()
}

fn find_column(names: &[String], wanted: &[&str]) -> Option<usize> {
    wanted.iter().find_map(|wanted| names.iter().position(|name| plain_name(name) == *wanted))
}

/// The one run of `area` different names that are numbered alike: a1 to g6, pos_01 to
/// pos_42, or 0 to 41.
fn cell_columns(names: &[String], area: usize) -> Option<Range<usize>> {
    let mut start = 0;
    for run in names.chunk_by(|left, right| pattern(left) == pattern(right)) {
        let is_numbered = run[0].contains(|character: char| character.is_ascii_digit());
        let are_different = || run.iter().enumerate().all(|(at, name)| !run[..at].contains(name));
        if run.len() == area && is_numbered && are_different() {
            return Some(start..start + area);
        }
        start += run.len();
    }
    None
}

/// `name` with each run of letters as `a`, and each run of digits as `0`.
fn pattern(name: &str) -> Vec<char> {
    let kind = |character: char| match character {
        '0'..='9' => '0',
        letter if letter.is_alphabetic() => 'a',
        other => other,
    };
    let mut kinds: Vec<char> = name.chars().map(kind).collect();
    kinds.dedup();
    kinds
}
