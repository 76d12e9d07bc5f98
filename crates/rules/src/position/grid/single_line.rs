//! Questions about one line of text, for a caller that must tell grids from other forms.

use super::cells::{FEWEST_CELLS, rows_in, without_decoration};
use super::symbols::counts_up;
use crate::Rules;

/// Whether `line` could belong to a grid of about this many `columns`, as a row or as its labels.
pub fn could_be_row(line: &str, columns: usize) -> bool {
    rows_in(&without_decoration(line), 1, columns.min(Rules::MAX_SIDE)).iter().any(|row| {
        let is_long = row.cells.len() >= if row.has_words() { columns } else { FEWEST_CELLS + 1 };
        row.is_framed || (is_long && (row.symbol_count() <= 4 || counts_up(&row.cells)))
    })
}

/// The cells in `line`, if it has exactly one list of them, with the words before and after it.
///
/// ```
/// let (cells, [before, after]) = connect4_rules::grid::list_in("board 0 1 2 0 draw").unwrap();
/// assert_eq!(cells, ["0", "1", "2", "0"]);
/// assert_eq!([before, after], ["board", "draw"]);
/// ```
pub fn list_in(line: &str) -> Option<(Vec<String>, [String; 2])> {
    let text = without_decoration(line);
    let [row] = rows_in(&text, 1, 0).try_into().ok()?;
    let has_few_symbols = row.symbol_count() <= 5;
    has_few_symbols.then(|| (row.cells.into_iter().map(str::to_owned).collect(), row.words))
}
