//! What an empty cell sees along one sideways direction.
//!
//! A *window* is the three cells on each side of an empty cell. Its *code* has a digit in base 5 for
//! the [`Content`] of each. Up to four lines lie in a window, and each that is still open is a
//! *line input* of the network. Windows with the same line inputs are of one *class*.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::LazyLock;

/// What is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Content {
    OffBoard,
    /// It is empty, and so is the cell under it.
    Waiting,
    Playable,
    Leader,
    Follower,
}

const CONTENTS: [Content; 5] =
    [Content::OffBoard, Content::Waiting, Content::Playable, Content::Leader, Content::Follower];
const CODES: usize = CONTENTS.len().pow(6);
/// What each of seven cells in a row counts for in the code of the middle one. A diagonal is read
/// from its lower end, so a position and its mirror image have the same windows.
pub(super) const DIGITS: [i16; 7] = [1, 5, 25, 0, 125, 625, 3125];

/// How many line inputs there are, for a cell on either kind of row.
pub(crate) const LINE_INPUTS: usize = 276;

/// The class of every window, and the line inputs of every class.
pub(crate) struct Windows {
    /// By code, first for windows across and then for diagonal ones.
    classes: Vec<u16>,
    pub line_inputs: Vec<Vec<u16>>,
}

pub(crate) static WINDOWS: LazyLock<Windows> = LazyLock::new(Windows::new);

impl Windows {
    fn new() -> Self {
        let mut lines = HashMap::new();
        let mut classes = HashMap::new();
        let mut windows = Self { classes: Vec::new(), line_inputs: Vec::new() };
        for is_diagonal in [false, true] {
            for code in 0..CODES {
                let cells =
                    DIGITS.map(|digit| Some(CONTENTS[code.checked_div(digit as usize)? % 5]));
                let mut inputs = Vec::new();
                for mut line in cells.array_windows::<4>().copied().filter(is_open) {
                    if !is_diagonal {
                        line = line.min([line[3], line[2], line[1], line[0]]);
                    }
                    inputs.push(number_of((is_diagonal, line), &mut lines));
                }
                inputs.sort_unstable();
                let class = number_of(inputs.clone(), &mut classes);
                if usize::from(class) == windows.line_inputs.len() {
                    windows.line_inputs.push(inputs);
                }
                windows.classes.push(class);
            }
        }
        assert_eq!(lines.len(), LINE_INPUTS);
        windows
    }

    #[inline(always)]
    pub fn class(&self, is_diagonal: bool, code: i16) -> usize {
        self.classes[usize::from(is_diagonal) * CODES + code as usize].into()
    }
}

/// Whether one of the players could still fill `line`. `None` is the window's own cell.
fn is_open(line: &[Option<Content>; 4]) -> bool {
    let has = |content| line.contains(&Some(content));
    let is_blocked = has(Content::Leader) && has(Content::Follower);
    !has(Content::OffBoard) && !is_blocked
}

/// Numbers keys in the order in which they are first seen.
fn number_of<K: Eq + Hash>(key: K, numbers: &mut HashMap<K, u16>) -> u16 {
    let next = numbers.len() as u16;
    *numbers.entry(key).or_insert(next)
}
