//! Puts the rows of a text together as grids, each with its captions.
//!
//! The rows are first cut into *parts* wherever one grid might end and another begin. Parts that
//! turn out to be halves of one grid are then joined again.

use super::cells::{FEWEST_CELLS, Row, is_date_or_time, pieces, signs, without_decoration};
use super::options::{Caption, GridOptions};
use super::sorting::rows_and_words;
use super::symbols::{could_be_cell, counts_up, different, is_always_disc, plain};
use super::turn::may_state_turn;
use super::unread::Grid;
use crate::position::error::PositionFault;

/// The grids in `lines`. `first_line` is the number of the first line, for captions and errors.
///
/// No disc is dropped in silence. If a line near a grid holds discs but could not be read as one
/// of its rows, [`Grid::read`] fails for that grid and names the line.
pub fn find_grids<'a>(
    lines: impl Iterator<Item = &'a str>,
    first_line: usize,
    options: &GridOptions,
) -> Vec<Grid> {
    let [height, columns] = options.size;
    let lines: Vec<String> = lines.map(without_decoration).collect();
    let (rows, mut words) = rows_and_words(&lines, first_line, columns);
    let parts = parts(&rows, &words, options);
    let alike = parts.chunk_by(|upper, lower| upper[0].cells.len() == lower[0].cells.len());
    let mut grids = Vec::new();
    for mut board in alike.flat_map(|parts| join_parts(parts, options)) {
        // A board that is taller than expected gives up its spare rows: a spreadsheet's blank ones
        // above or below it, and a line below it such as `heights: 0 0 1 2 1 0 0`.
        let is_blank = |row: &Row| !row.is_framed && row.cells == vec![""; columns];
        let has_labels = !board[0].words[0].is_empty();
        let is_spare = |row: &Row| is_blank(row) || (!has_labels && row.words[0].ends_with(':'));
        let mut spare = Vec::new();
        while board.len() > height && board.last().is_some_and(is_spare) {
            spare.extend(board.pop());
        }
        let blank_on_top = board.iter().take_while(|row| is_blank(row)).count();
        spare.extend(board.drain(..blank_on_top.min(board.len().saturating_sub(height))));
        // One line with no bars is text that happens to look like a row.
        if board.len() > 1 || board.iter().any(|row| row.is_framed) {
            grids.push(Grid::of_text_rows(&board, columns));
        } else {
            spare.extend(board);
        }
        let text_of = |row: &Row| lines[row.line - first_line].clone();
        words.extend(spare.iter().map(|row| Caption { line: row.line, text: text_of(row) }));
    }
    words.sort_by_key(|caption| caption.line);
    share_out_words(&mut grids, words, options);
    grids
}

/// Cuts `rows` into parts, at each line of words and at each gap that is wider than usual.
///
/// Boards may also be stacked with no gap: twelve rows of seven cells are two classic boards. Rows
/// that are drawn with bars are never cut in that way.
fn parts<'a, 'b>(
    rows: &'b [Row<'a>],
    words: &[Caption],
    options: &GridOptions,
) -> Vec<&'b [Row<'a>]> {
    let [height, columns] = options.size;
    let usual_gap = rows.windows(2).map(|pair| pair[1].line - pair[0].line).min();
    let words_above = |row: &Row| words.partition_point(|caption| caption.line < row.line);
    let are_together = |upper: &Row, lower: &Row| {
        Some(lower.line - upper.line) == usual_gap && words_above(upper) == words_above(lower)
    };
    let boards = |part: &'b [Row<'a>]| {
        let is_stack = height > 1
            && part.len().is_multiple_of(height)
            && part.iter().all(|row| !row.is_framed && row.cells.len() == columns);
        part.chunks(if is_stack { height } else { part.len() })
    };
    rows.chunk_by(are_together).flat_map(boards).collect()
}

/// The boards in `parts`, which all have one width.
///
/// Each part may be a board, or a remark or a blank line may have cut a board in two. The expected
/// height and gravity decide. Rows *stand* if none of their discs floats.
fn join_parts<'a>(parts: &[&[Row<'a>]], options: &GridOptions) -> Vec<Vec<Row<'a>>> {
    let [height, columns] = options.size;
    let apart = || parts.iter().map(|part| part.to_vec()).collect();
    let total: usize = parts.iter().map(|part| part.len()).sum();
    let are_alike = parts.iter().all(|part| part.len() == parts[0].len() && part.len() > 1);
    if parts.len() == 1 || (are_alike && total > height) {
        return apart();
    }
    // Join neighbours until they have the expected height, and see whether that comes out even.
    let mut joined: Vec<Vec<Row>> = Vec::new();
    for part in parts {
        match joined.last_mut() {
            Some(board) if board.len() < height => board.extend_from_slice(part),
            _ => joined.push(part.to_vec()),
        }
    }
    let stands = |rows: &[Row]| Grid::of_text_rows(rows, columns).obeys_gravity(&options.players);
    let each_part_stands = || parts.iter().all(|part| part.len() > 1 && stands(part));
    let have_expected_height = joined.iter().all(|board| board.len() == height);
    if have_expected_height && (joined.iter().all(|board| stands(board)) || !each_part_stands()) {
        return joined;
    }
    let whole = parts.concat();
    let is_one_board = (total <= height && !each_part_stands()) || stands(&whole);
    if is_one_board { vec![whole] } else { apart() }
}

/// Makes each line of `words` a caption of one of the `grids`. If such a line is really a row that
/// could not be read, the grids next to it get a fault.
fn share_out_words(grids: &mut [Grid], words: Vec<Caption>, options: &GridOptions) {
    // Entry n has the words from the end of grid n - 1 to the end of grid n. The last entry has
    // those after all of the grids.
    let mut between = vec![Vec::new(); grids.len() + 1];
    for caption in words {
        between[grids.partition_point(|it| it.lines.last() < Some(&caption.line))].push(caption);
    }
    for (grid, around) in grids.iter_mut().zip(between.windows(2)) {
        let (Some([_, expected]), symbols) = (grid.size, different(grid.cells())) else { continue };
        let mut near = around.iter().flatten().chain(&grid.captions);
        let lost = near.find(|it| holds_discs(&it.text, &symbols, expected, options));
        grid.fault =
            lost.map(|caption| PositionFault::UnreadRow { expected }.at_line(Some(caption.line)));
    }

    // A caption between two grids could belong to either. A text puts all of its captions above
    // their grids or all below, so the words before the first grid and after the last show which.
    // Words that state a turn count for more than others. If it is still unclear, no caption is
    // trusted to say whose turn it is. A lone `1`, `2`, `3` above the grids only numbers them.
    let ends = [&between[0], &between[grids.len()]];
    let stated = ends.map(|it| grids.len() > 1 && it.iter().any(|it| may_state_turn(&it.text)));
    let [are_over, are_under] =
        if stated == [false; 2] { ends.map(|it| !it.is_empty()) } else { stated };
    let last_words = between.iter().filter_map(|words| words.last());
    let are_numbered = counts_up(&Vec::from_iter(last_words.map(|it| it.text.as_str())));
    let is_unclear = grids.len() > 1 && are_over && (are_under || are_numbered);
    let last = grids.len().saturating_sub(1);
    for (index, words) in between.into_iter().enumerate() {
        for mut caption in words {
            let is_above = grids.get(index).is_none_or(|next| caption.line < next.lines[0]);
            let owner = index.saturating_sub(usize::from(are_under && is_above)).min(last);
            if is_unclear {
                // The caption stays, without its text, so that its line is reported as passed over.
                caption.text.clear();
            }
            if let Some(grid) = grids.get_mut(owner) {
                grid.captions.push(caption);
            }
        }
    }
}

/// Whether `text`, which was not read as a row, looks like most of one, for a grid with these
/// `symbols` and this `width`. Passing over such a line could change the position.
fn holds_discs(text: &str, symbols: &[&str], width: usize, options: &GridOptions) -> bool {
    let text = Vec::from_iter(text.split(' ').filter(|word| !is_date_or_time(word))).join(" ");
    let is_known = |cell: &str| symbols.iter().any(|it| it.eq_ignore_ascii_case(cell));
    // If the lost row has the only discs of a side, the grid does not have that side's symbol.
    let lacks_a_symbol = symbols.len() < 3;
    let is_cell = |it: &str| is_known(it) || (lacks_a_symbol && could_be_cell(it) && it != ",");
    let is_sure_cell =
        |it: &str| is_known(it) || (lacks_a_symbol && is_always_disc(it, &options.players));
    // Whether, among some `width` pieces in a row, at most two are not cells.
    let has_most = |pieces: &[&str], is_cell: &dyn Fn(&str) -> bool| {
        let counts = pieces.iter().map(|it| !it.trim().is_empty() && is_cell(plain(it)));
        let counts = Vec::from_iter(counts.map(usize::from));
        let needed = width.saturating_sub(2).min(pieces.len()).max(FEWEST_CELLS);
        counts.windows(width.min(pieces.len()).max(1)).any(|it| it.iter().sum::<usize>() >= needed)
    };
    // Any letter of a word could be a cell, so single signs get the stricter test.
    has_most(&pieces(&text, width), &is_cell) || has_most(&signs(&text), &is_sure_cell)
}
