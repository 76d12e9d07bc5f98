//! Cuts a batch of lines into items. It looks for a saved game, then for a table, then for grids,
//! and otherwise takes the lines one by one.

use connect4_rules::grid::{Caption, Grid};

use super::error::ImportError;
use super::hints::{Form, ImportHints};
use super::imported::Imported;
use super::item::{Item, Source, merge_by_line};
use super::joining::{join_brackets, join_quotes, join_turns, turn_number, without_comment};
use super::line_kinds::{as_one_game, grids_in, holds_moves, is_own_position, is_words};
use super::table::Table;
use crate::record_file::{has_record_heading, has_record_keys, read_record};

/// More than the longest game can fill, with a remark on every move. Any longer text is a list.
const MOST_LINES: usize = 10_000;

/// The items in a batch, or an error that spoils the whole text.
type Split = Result<Vec<Item>, ImportError>;

/// Cuts one text into items, a batch at a time.
#[derive(Default)]
pub(super) struct Splitter {
    /// The table whose header has been found. Every later line is one of its rows.
    pub table: Option<Table>,
    /// Whether any batch so far held an item.
    pub has_positions: bool,
    /// Whether the latest batch held a position that takes several lines.
    pub has_multiline_position: bool,
    /// The error to give if the text ends here, when it is not blank and has had no item.
    pub why_no_positions: Option<ImportError>,
}

impl Splitter {
    /// The items in the next batch of `lines`, which starts at the line numbered `first`.
    pub fn split(&mut self, lines: Vec<String>, first: usize, hints: &ImportHints) -> Split {
        let has_only_comments = lines.iter().all(|line| without_comment(line).is_empty());
        let error = if has_only_comments { ImportError::OnlyComments } else { ImportError::NoForm };
        let has_text = lines.iter().any(|line| !line.trim().is_empty());
        let items = self.items(lines, first, hints)?;
        self.has_positions |= !items.is_empty();
        self.why_no_positions = (has_text && !self.has_positions).then_some(error);
        Ok(items)
    }

    fn items(&mut self, mut lines: Vec<String>, first: usize, hints: &ImportHints) -> Split {
        self.has_multiline_position = false;
        let mut grids = Vec::new();
        if self.table.is_none() {
            if has_record_heading(&lines) {
                self.has_multiline_position = true;
                return saved_game(&lines, first);
            }
            self.has_multiline_position = join_brackets(&mut lines);
            if matches!(hints.form, None | Some(Form::Grid)) {
                grids = grids_in(&lines, first, hints);
                // A saved game that has lost its heading is still refused as a saved game.
                if grids.is_empty() && has_record_keys(&lines) {
                    return saved_game(&lines, first);
                }
            }
            if !self.has_positions {
                let first_grid_line = grids.first().map(|grid| grid.lines[0]);
                self.table = Table::find(&lines, first, first_grid_line, hints)?;
            }
        }
        if let Some(table) = &mut self.table {
            return Ok(table_items(table, lines, first, hints));
        }

        for grid_line in grids.iter().flat_map(|grid| &grid.lines) {
            lines[grid_line - first].clear();
        }
        self.has_multiline_position |= join_turns(&mut lines) || !grids.is_empty();
        let other_lines = numbered(lines, first).filter(|it| !without_comment(&it.text).is_empty());
        match (&grids[..], hints.form) {
            ([], Some(Form::Grid)) => Err(ImportError::NoGrid),
            ([], _) => self.line_items(other_lines.collect(), hints),
            _ => Ok(grid_items(grids, other_lines.collect(), hints)),
        }
    }

    /// The items in `lines` that are a position each, or that are one game's moves together.
    fn line_items(&mut self, mut lines: Vec<Caption>, hints: &ImportHints) -> Split {
        let is_long = lines.len() > MOST_LINES && hints.form != Some(Form::Moves);
        let is_known_list = hints.is_stream || hints.uses_scores || self.has_positions || is_long;
        // One character under a list of cells is the side to move, and not a game of one move.
        let turn_line = match &lines[..] {
            [cells, turn] if cells.text.len() >= hints.area() && turn.text.len() == 1 => {
                Some(turn.line)
            }
            _ => None,
        };
        let is_position = |it: &Caption| Some(it.line) != turn_line && !is_words(&it.text, hints);
        let searched = if is_long { &lines[..MOST_LINES] } else { &lines };
        let positions = Vec::from_iter(searched.iter().filter(|line| is_position(line)));

        let may_be_one_game = hints.form.map_or(!is_known_list, |form| form == Form::Moves);
        let one_game = if may_be_one_game { as_one_game(&positions, hints)? } else { None };
        self.has_multiline_position |= one_game.is_some();

        // Words may stand anywhere around one game, or among a book's games. In a list they are
        // passed over only as its title: further down, they stand where a position should.
        let is_alone = !is_known_list && positions.len() == 1;
        let is_book = positions.first().is_some_and(|first| turn_number(&first.text).is_some());
        let allows_remarks = is_alone || is_book || one_game.is_some();
        let allows_title = !hints.is_stream && !self.has_positions;
        let first_position = positions.first().map_or(0, |first| first.line);
        let is_passed_over = |it: &mut Caption| {
            (allows_title && it.line < first_position) || (allows_remarks && !is_position(it))
        };
        let words = lines.extract_if(.., is_passed_over).collect();
        let items = match one_game {
            Some(game) => vec![Item::fixed(lines[0].line, Ok(game))],
            None => lines.into_iter().flat_map(|it| Item::all_on(it, is_alone, hints)).collect(),
        };
        Ok(with_words(items, words))
    }
}

fn numbered(lines: Vec<String>, first: usize) -> impl Iterator<Item = Caption> {
    lines.into_iter().zip(first..).map(|(text, line)| Caption { line, text })
}

/// Gives the `words` to the first of the `items`, which will report them as passed over.
fn with_words(mut items: Vec<Item>, words: Vec<Caption>) -> Vec<Item> {
    if let Some(first) = items.first_mut() {
        first.words = [&first.words[..], &words].concat().into();
    }
    items
}

fn saved_game(lines: &[String], first: usize) -> Split {
    let record = read_record(lines).map_err(ImportError::Record)?;
    Ok(vec![Item::fixed(first, Ok(Imported { record, is_saved: true, ..Imported::default() }))])
}

/// An item for each row of the `table`, and for any moves above its header.
fn table_items(
    table: &mut Table,
    mut lines: Vec<String>,
    first: usize,
    hints: &ImportHints,
) -> Vec<Item> {
    join_quotes(&mut lines);
    let (mut items, mut titles, header_line) = (Vec::new(), Vec::new(), table.header_line);
    for it in numbered(lines, first).filter(|it| it.line != header_line) {
        if it.line > header_line {
            items.extend(table.row(&it.text).map(|row| Item::new(it.line, Source::Value(row))));
        } else if holds_moves(&it.text, hints) {
            items.extend(Item::all_on(it, false, hints));
        } else if without_comment(&it.text).contains(char::is_alphanumeric) {
            titles.push(it);
        }
    }
    with_words(items, titles)
}

/// An item for each of the `grids`, and for each of the other `lines` that is a position too.
fn grid_items(grids: Vec<Grid>, mut lines: Vec<Caption>, hints: &ImportHints) -> Vec<Item> {
    lines.retain(|other| {
        let below = grids.partition_point(|grid| grid.lines[0] < other.line);
        let neighbours = &grids[below.saturating_sub(1)..grids.len().min(below + 1)];
        is_own_position(&other.text, neighbours, hints)
    });
    let is_position = |line| lines.binary_search_by_key(&line, |other| other.line).is_ok();
    let mut items = Vec::new();
    for mut grid in grids {
        grid.captions.retain(|caption| !is_position(caption.line));
        items.push(Item::new(grid.lines[0], Source::Grid(Box::new(grid))));
    }
    merge_by_line(items, lines.into_iter().flat_map(|it| Item::all_on(it, false, hints)).collect())
}
