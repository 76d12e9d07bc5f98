//! Cuts lines into the positions that they hold. Every line is part of a position, is reported as
//! a bad one, or is words, which are said to be passed over.

use connect4_rules::grid::{Caption, Grid, find_grids};

use super::error::ImportError;
use super::hints::{Form, ImportHints};
use super::imported::Imported;
use super::item::{Item, Source};
use super::joining::{join_brackets, join_quotes, join_turns, turn_number, without_comment};
use super::lines::{as_one_game, holds_moves, is_own_position, is_words, keep_grids, stands_alone};
use super::table::Table;
use crate::formats::record_file::{has_record_heading, has_record_keys, read_record};

/// More than the longest game can fill, with a remark on every move. Any longer text is a list.
const MOST_LINES: usize = 10_000;

/// Items, or the fault of the whole text.
type Split = Result<Vec<Item>, ImportError>;

/// Cuts a text into items, some lines at a time.
#[derive(Default)]
pub(super) struct Splitter {
    /// The table that the earlier lines began.
    pub table: Option<Table>,
    /// Whether the earlier lines held any position.
    pub has_positions: bool,
    /// Whether the latest lines held a position that takes several of them.
    pub spans_lines: bool,
    /// The fault of the text so far, if it has lines and no position.
    pub why_none: Option<ImportError>,
}

impl Splitter {
    /// The items in `lines`, of which the first has this number.
    pub fn split(&mut self, lines: Vec<String>, first: usize, hints: &ImportHints) -> Split {
        let has_only_comments = lines.iter().all(|line| without_comment(line).is_empty());
        let fault = if has_only_comments { ImportError::OnlyComments } else { ImportError::NoForm };
        let has_text = lines.iter().any(|line| !line.trim().is_empty());
        let items = self.items(lines, first, hints)?;
        self.has_positions |= !items.is_empty();
        self.why_none = (has_text && !self.has_positions).then_some(fault);
        Ok(items)
    }

    fn items(&mut self, mut lines: Vec<String>, first: usize, hints: &ImportHints) -> Split {
        let mut grids = Vec::new();
        let mut is_saved = self.table.is_none() && has_record_heading(&lines);
        self.spans_lines = is_saved || (self.table.is_none() && join_brackets(&mut lines));
        if !is_saved && self.table.is_none() && matches!(hints.form, None | Some(Form::Grid)) {
            let others = lines.iter().map(|it| if stands_alone(it, hints) { "" } else { it });
            grids = find_grids(others, first, &hints.grid_options());
            keep_grids(&mut grids, &lines, first, hints);
            is_saved = grids.is_empty() && has_record_keys(&lines);
        }
        if is_saved {
            let record = read_record(&lines).map_err(ImportError::Record)?;
            let saved = Imported { record, is_saved, ..Imported::default() };
            return Ok(vec![Item::settled(first, Ok(saved))]);
        }
        if self.table.is_none() && !self.has_positions {
            self.table = Table::find(&lines, first, grids.first().map(|it| it.lines[0]), hints)?;
        }
        if let Some(table) = &mut self.table {
            join_quotes(&mut lines);
            return Ok(table_items(table, lines, first, hints));
        }
        grids.iter().flat_map(|grid| &grid.lines).for_each(|line| lines[line - first].clear());
        self.spans_lines |= join_turns(&mut lines) || !grids.is_empty();
        let numbered = lines.into_iter().zip(first..).map(|(text, line)| Caption { line, text });
        let filled = numbered.filter(|it| !without_comment(&it.text).is_empty()).collect();
        match (&grids[..], hints.form) {
            ([], Some(Form::Grid)) => Err(ImportError::NoGrid),
            ([], _) => self.line_items(filled, hints),
            _ => Ok(grid_items(grids, filled, hints)),
        }
    }

    /// Lines that are a position each, or that are the moves of one game together.
    fn line_items(&mut self, mut lines: Vec<Caption>, hints: &ImportHints) -> Split {
        let is_long = lines.len() > MOST_LINES && hints.form != Some(Form::Moves);
        let is_whole = !(hints.is_stream || hints.uses_scores || self.has_positions || is_long);
        // One sign under a list of cells is the side to move.
        let is_list = lines.len() == 2 && lines[0].text.len() >= hints.area();
        let turn = lines.last().filter(|last| is_list && last.text.len() == 1).map(|it| it.line);
        let is_position = |it: &Caption| Some(it.line) != turn && !is_words(&it.text, hints);
        let searched = if is_long { &lines[..MOST_LINES] } else { &lines };
        let positions = Vec::from_iter(searched.iter().filter(|it| is_position(it)));
        let start = positions.first().map_or(0, |it| it.line);
        let is_book = positions.first().is_some_and(|it| turn_number(&it.text).is_some());
        let is_alone = is_whole && positions.len() == 1;
        let may_join = hints.form == Some(Form::Moves) || (is_whole && hints.form.is_none());
        let game = if may_join { as_one_game(&positions, hints)? } else { None };
        self.spans_lines |= game.is_some();

        // In a list, only titles are passed over. Words further down stand where a position should.
        let has_remarks = is_alone || is_book || game.is_some();
        let is_title = |it: &Caption| it.line < start && !hints.is_stream && !self.has_positions;
        let words =
            lines.extract_if(.., |it| is_title(it) || (has_remarks && !is_position(it))).collect();
        let joined = game.map(|game| vec![Item::settled(lines[0].line, Ok(game))]);
        let apart = lines.into_iter().flat_map(|line| Item::all_on(line, is_alone, hints));
        Ok(with_words(joined.unwrap_or_else(|| apart.collect()), words))
    }
}

fn with_words(mut items: Vec<Item>, words: Vec<Caption>) -> Vec<Item> {
    if let Some(first) = items.first_mut() {
        first.words = [&first.words[..], &words].concat().into();
    }
    items
}

fn table_items(
    table: &mut Table,
    lines: Vec<String>,
    first: usize,
    hints: &ImportHints,
) -> Vec<Item> {
    let (mut items, mut titles, header_line) = (Vec::new(), Vec::new(), table.header_line);
    for (text, line) in lines.into_iter().zip(first..).filter(|it| it.1 != header_line) {
        if line > header_line {
            items.extend(table.row(&text).map(|row| Item::new(line, Source::Value(row))));
        } else if holds_moves(&text, hints) {
            items.extend(Item::all_on(Caption { line, text }, false, hints));
        } else if without_comment(&text).contains(char::is_alphanumeric) {
            titles.push(Caption { line, text });
        }
    }
    with_words(items, titles)
}

/// The `grids`, and any position in another form among the other `lines`.
fn grid_items(grids: Vec<Grid>, mut lines: Vec<Caption>, hints: &ImportHints) -> Vec<Item> {
    lines.retain(|other| {
        let next = grids.partition_point(|grid| grid.lines[0] < other.line);
        let near = &grids[next.saturating_sub(1)..grids.len().min(next + 1)];
        is_own_position(&other.text, near, hints)
    });
    let is_words = |it: &Caption| lines.binary_search_by_key(&it.line, |it| it.line).is_err();
    let mut items = Vec::new();
    for mut grid in grids {
        grid.captions.retain(is_words);
        items.push(Item::new(grid.lines[0], Source::Grid(Box::new(grid))));
    }
    items.extend(lines.into_iter().flat_map(|line| Item::all_on(line, false, hints)));
    items.sort_by_key(|item| item.line);
    items
}
