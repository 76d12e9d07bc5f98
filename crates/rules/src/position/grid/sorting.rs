//! Sorts the lines of a text into rows, words, and the frames and labels that are neither.
//!
//! The rows of a grid have one width. So the width that most have tells where a row ends and a
//! remark begins, and which lines only look like rows.

use std::collections::BTreeMap;

use super::cells::{Row, rows_in};
use super::options::Caption;
use super::symbols::{counts_up, different, is_ornament, is_usually_empty, plain};
use super::turn::may_state_turn;

/// Returns the rows among `lines`, and the lines of words. `first` is the number of the first line.
pub(super) fn rows_and_words(
    lines: &[String],
    first: usize,
    columns: usize,
) -> (Vec<Row<'_>>, Vec<Caption>) {
    let text_of = |line: usize| lines.get(line - first).map_or("", |text| text.trim());
    let numbered = || lines.iter().zip(first..).filter(|(text, _)| !text.is_empty());
    let mut rows: Vec<Row> =
        numbered().flat_map(|(text, line)| rows_in(text, line, columns)).collect();
    // A row of labels counts up. One as short as `0 1 2` could be cells too, so it needs a rule
    // such as `-----` under it.
    let are_labels = |row: &mut Row| {
        let labels = Vec::from_iter(row.cells.iter().copied().filter(|cell| !cell.is_empty()));
        let is_ruled_off = text_of(row.line + 1).trim_matches('|').starts_with("--");
        counts_up(&labels)
            && (labels.len() > 3 || (is_ruled_off && labels.len() == row.cells.len()))
    };
    let mut used: Vec<usize> = rows.extract_if(.., are_labels).map(|row| row.line).collect();
    // If the board has a sign for its empty cells, or bars around them, then the blanks at the ends
    // of a row such as `0,1,0,,` are a spreadsheet's unused cells.
    let is_empty_sign = |cell: &&str| !cell.is_empty() && is_usually_empty(plain(cell));
    let is_sure = |row: &&Row| !is_frame(row) && (!row.has_words() || row.cells.len() >= columns);
    if rows.iter().filter(is_sure).any(|row| row.is_framed || row.cells.iter().any(is_empty_sign)) {
        rows.iter_mut().filter(|row| !row.is_framed).for_each(trim_blanks);
    }

    // A line that starts with its only # is a comment, unless it fits the other rows.
    let is_comment = |row: &Row| text_of(row.line).rfind('#') == Some(0);
    let width = usual_width(rows.iter().filter(|row| !is_comment(row)), columns);
    rows.retain(|row| {
        !row.cells.is_empty() && (!is_comment(row) || Some(row.cells.len()) == width)
    });
    // A row of another width stays if it has bars, or if a neighbour is as wide. It may belong
    // to a second grid of another size.
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let mut index = 0_usize;
    rows.retain_mut(|row| {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|at| widths.get(at));
        let has_twin = neighbours.contains(&widths.get(index));
        index += 1;
        let fits = width.is_some_and(|width| fit(row, width));
        fits || row.is_framed || (has_twin && !row.has_words())
    });

    remove_frames(&mut rows);
    used.extend(rows.iter().map(|row| row.line));
    used.sort_unstable();
    let is_words = |text: &str| match text.strip_prefix(['#', '\\']) {
        // A comment or a LaTeX command is ignored, unless it may state the turn. A spreadsheet's
        // error such as `#N/A` is kept, since it may be the start of a damaged row.
        Some(rest) => may_state_turn(rest) || rest.starts_with(char::is_uppercase),
        None if text.starts_with("```") => false,
        None => !is_ornament(&text.replace(['[', ']', ',', ';', '\t'], " ")),
    };
    let others = numbered()
        .filter(|(text, line)| is_words(text.trim()) && used.binary_search(line).is_err());
    (rows, others.map(|(text, line)| Caption { line, text: text.trim().to_owned() }).collect())
}

fn trim_blanks(row: &mut Row) {
    while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
    row.cells.drain(..row.cells.iter().take_while(|cell| cell.is_empty()).count());
}

/// Whether `row` has only ornaments. They may be a frame, or cells such as `+` and `-`.
fn is_frame(row: &Row) -> bool {
    row.cells.iter().all(|cell| is_ornament(cell)) && row.cells.iter().any(|cell| !cell.is_empty())
}

/// The width that most `rows` have, by a vote.
///
/// A row has two votes, or one if it has words beside it, and a width needs two. A row with words
/// and no bars may be ordinary text, so it votes only if it has the expected `columns`, with or
/// without a label. Rules such as `=====` may outnumber the real rows, so a width that only they
/// have loses to any other.
fn usual_width<'a>(rows: impl Iterator<Item = &'a Row<'a>>, columns: usize) -> Option<usize> {
    let mut votes = BTreeMap::new();
    for row in rows.filter(|row| !row.cells.is_empty()) {
        let has_expected_width = (columns..=columns + 1).contains(&row.cells.len());
        if row.is_framed || !row.has_words() || has_expected_width {
            let (has_real_row, count) = votes.entry(row.cells.len()).or_insert((false, 0));
            *has_real_row |= !is_frame(row) || row.cells.len() == columns;
            *count += if row.has_words() { 1 } else { 2 };
        }
    }
    votes.retain(|_, (_, count)| *count > 1);
    votes.into_iter().max_by_key(|&(_, standing)| standing).map(|(width, _)| width)
}

/// Removes the rows that are only a frame.
///
/// A row such as `- - - - - - -` may be empty cells instead. It stays if it is as wide as another
/// row, and the other rows either use its symbol as a cell or have no symbol for an empty cell.
fn remove_frames(rows: &mut Vec<Row>) {
    let proper = || rows.iter().filter(|row| !is_frame(row));
    // The ends of a row may be its walls.
    let inside =
        proper().flat_map(|row| row.cells.get(1..row.cells.len().max(1) - 1).unwrap_or_default());
    let symbols = different(inside.copied());
    // A small b stands for blank, but a capital B is a black or a blue disc.
    let lacks_empty_cell =
        symbols.len() < 3 && !symbols.iter().any(|it| is_usually_empty(it) && *it != "B");
    let is_cell = |cell: &&str| lacks_empty_cell || symbols.contains(cell);
    let widths = Vec::from_iter(proper().take(64).map(|row| row.cells.len()));
    let has_width = |row: &Row| widths.is_empty() || widths.contains(&row.cells.len());
    rows.retain(|row| !is_frame(row) || (has_width(row) && row.cells.iter().any(is_cell)));
}

/// Trims `row` to this `width` if it can, and says whether it then is a row of that width.
///
/// In `. x . .  o to move`, the last `o` was taken for a cell and belongs to the words. Up to three
/// such spare cells are moved to the words at one end. A bar or a wider gap shows which end, and
/// failing that it is the end that already has words.
fn fit(row: &mut Row, width: usize) -> bool {
    let start = |at: usize| row.cells[at].as_ptr().addr();
    let gap_before = |at: usize| start(at).wrapping_sub(start(at - 1) + row.cells[at - 1].len());
    if let (spare @ 1..=3, 2..) = (row.cells.len().saturating_sub(width), width) {
        // Each of these pairs is for the left end and the right one.
        let has_words = row.words.each_ref().map(|words| !words.is_empty());
        let gaps =
            [gap_before(spare) > gap_before(spare + 1), gap_before(width) > gap_before(width - 1)];
        let is_apart = if row.is_framed { row.outside.map(|cells| cells >= spare) } else { gaps };
        // Cells between bars are never words, so such a row is left as it is.
        let are_between_bars = row.is_framed && is_apart == [false; 2];
        match if is_apart[0] != is_apart[1] || are_between_bars { is_apart } else { has_words } {
            [true, false] => row.words[0] += &row.cells.drain(..spare).collect::<String>(),
            [false, true] => {
                row.words[1] = format!("{} {}", row.cells.split_off(width).join(" "), row.words[1])
            }
            _ => {}
        }
    }
    row.cells.len() == width && (!row.has_words() || row.symbol_count() <= 4)
}
