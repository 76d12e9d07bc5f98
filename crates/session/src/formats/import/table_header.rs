//! What a table's header says: which columns hold the position, and which its score.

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
const SIZE_NAMES: [&[&str]; 3] =
    [&["rows", "height"], &["columns", "cols", "width"], &["connect", "inarow"]];

/// Where a row has its position.
#[derive(Clone, Debug)]
pub(super) enum PositionColumns {
    One(usize),
    /// A cell in each of these, in the order of their names.
    Cells {
        indices: Vec<usize>,
        /// Whether a letter names each cell's column.
        is_by_columns: bool,
    },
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
    /// Those of the rows, the columns and the line length.
    pub size: [Option<usize>; 3],
}

impl Header {
    /// The header with these `names`, if they show where a board of this `area` is.
    pub fn read(names: &[String], area: usize) -> Option<Self> {
        let mut header = Self::of_first_column(names);
        if let Some(mut indices) = cell_columns(names, area) {
            header.claim = header.claim.or(indices.get(area).copied());
            indices.truncate(area);
            let letters = |index: usize| sort_key(&names[index]).0;
            let is_by_columns = indices.iter().any(|&index| letters(index) != letters(indices[0]));
            header.position = PositionColumns::Cells { indices, is_by_columns };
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
            size: SIZE_NAMES.map(|wanted| find_column(names, wanted)),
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

/// The columns with `area` different names that are numbered alike, in the order of those: a1
/// to g6, pos_01 to pos_42, or 0 to 41. The column of the result may be numbered on from them.
fn cell_columns(names: &[String], area: usize) -> Option<Vec<usize>> {
    let mut indices: Vec<usize> = (0..names.len()).collect();
    indices.retain(|&index| names[index].contains(|character: char| character.is_ascii_digit()));
    indices.sort_by_cached_key(|&index| (pattern(&names[index]), sort_key(&names[index])));
    let mut alike =
        indices.chunk_by(|&left, &right| pattern(&names[left]) == pattern(&names[right]));
    let are_different = |run: &[usize]| run.windows(2).all(|pair| names[pair[0]] != names[pair[1]]);
    alike
        .find(|run| (run.len() == area || run.len() - 1 == area) && are_different(run))
        .map(<[usize]>::to_vec)
}

/// The letters of `name`, and its numbers.
fn sort_key(name: &str) -> (String, Vec<u32>) {
    let letters = name.matches(char::is_alphabetic).collect::<String>().to_lowercase();
    let numbers = name.split(|character: char| !character.is_ascii_digit());
    (letters, numbers.filter_map(|number| number.parse().ok()).collect())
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
