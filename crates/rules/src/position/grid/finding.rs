//! Puts the rows of a text together as grids, each with its captions.

use super::cells::{FEWEST_CELLS, Row, is_date_or_time, pieces, signs, without_decoration};
use super::options::{Caption, GridOptions};
use super::sorting::rows_and_words;
use super::symbols::{could_be_cell, counts_up, different, is_always_disc, plain};
use super::turn::may_state_turn;
use super::unread::Grid;
use crate::position::error::Fault;

/// The grids in `lines`, of which the first has this number. A grid has a fault if a line near it
/// holds its discs and is none of its rows.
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
        // Past the board's height, a spreadsheet's blank rows or a labelled line are no part of it.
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

/// Cuts `rows` at words, at gaps that are wider than usual, and between boards that stand under
/// each other with no gap. A board that is drawn with bars is whole.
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

/// The boards in `parts` of one width. A remark or a blank line may have cut a board in two.
fn join_parts<'a>(parts: &[&[Row<'a>]], options: &GridOptions) -> Vec<Vec<Row<'a>>> {
    let [height, columns] = options.size;
    let apart = || parts.iter().map(|part| part.to_vec()).collect();
    let total: usize = parts.iter().map(|part| part.len()).sum();
    let are_even = parts.iter().all(|part| part.len() == parts[0].len() && part.len() > 1);
    if parts.len() == 1 || (are_even && total > height) {
        return apart();
    }
    let mut of_expected_height: Vec<Vec<Row>> = Vec::new();
    for part in parts {
        match of_expected_height.last_mut() {
            Some(board) if board.len() < height => board.extend_from_slice(part),
            _ => of_expected_height.push(part.to_vec()),
        }
    }
    let stands = |rows: &[Row]| Grid::of_text_rows(rows, columns).obeys_gravity(&options.players);
    let each_part_stands = || parts.iter().all(|part| part.len() > 1 && stands(part));
    if of_expected_height.iter().all(|board| board.len() == height)
        && (of_expected_height.iter().all(|board| stands(board)) || !each_part_stands())
    {
        return of_expected_height;
    }
    let whole = parts.concat();
    if total <= height && !each_part_stands() || stands(&whole) { vec![whole] } else { apart() }
}

/// Gives each line of `words` to a grid, and a fault to each grid that has lost a row to them.
fn share_out_words(grids: &mut [Grid], words: Vec<Caption>, options: &GridOptions) {
    // The words that come before the end of each grid, and lastly those after them all.
    let mut between = vec![Vec::new(); grids.len() + 1];
    for caption in words {
        between[grids.partition_point(|it| it.lines.last() < Some(&caption.line))].push(caption);
    }
    for (grid, around) in grids.iter_mut().zip(between.windows(2)) {
        let (Some([_, expected]), symbols) = (grid.size, different(grid.cells())) else { continue };
        let mut near = around.iter().flatten().chain(&grid.captions);
        let lost = near.find(|it| holds_discs(&it.text, &symbols, expected, options));
        grid.fault = lost.map(|caption| Fault::UnreadRow { expected }.at_line(Some(caption.line)));
    }

    // Among several grids, captions stand over them all or under them all. If the two ends of
    // the text do not show which, no caption says whose turn it is.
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
                // The line is still named as passed over.
                caption.text.clear();
            }
            if let Some(grid) = grids.get_mut(owner) {
                grid.captions.push(caption);
            }
        }
    }
}

/// Whether `text`, which was not read as a row, has most of a row of a grid with these `symbols` and
/// this `width`. To pass it over could change the position.
fn holds_discs(text: &str, symbols: &[&str], width: usize, options: &GridOptions) -> bool {
    let text = Vec::from_iter(text.split(' ').filter(|word| !is_date_or_time(word))).join(" ");
    let is_known = |cell: &str| symbols.iter().any(|it| it.eq_ignore_ascii_case(cell));
    // A grid that has lost its only row of discs does not have their symbols.
    let is_disc = |cell: &str| symbols.len() < 3 && is_always_disc(cell, &options.players);
    let has_most = |pieces: &[&str], is_cell: &dyn Fn(&str) -> bool| {
        let counts = pieces.iter().map(|it| !it.trim().is_empty() && is_cell(plain(it)));
        let counts = Vec::from_iter(counts.map(usize::from));
        let needed = width.saturating_sub(2).min(pieces.len()).max(FEWEST_CELLS);
        counts.windows(width.min(pieces.len()).max(1)).any(|it| it.iter().sum::<usize>() >= needed)
    };
    has_most(&pieces(&text, width), &|it| {
        is_known(it) || (symbols.len() < 3 && could_be_cell(it) && it != ",")
    }) || has_most(&signs(&text), &|it| is_known(it) || is_disc(it))
}
