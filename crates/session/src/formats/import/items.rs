//! Cuts lines into the positions that they hold. Every line is part of a position, is reported as
//! a bad one, or is words, which are said to be passed over.

use connect4_rules::Game;
use connect4_rules::grid::{Caption, Grid};
use serde_json::Value;

use super::comments::without_comment;
use super::error::ImportError;
use super::grids::read_grid;
use super::hints::{Form, ImportHints};
use super::imported::Imported;
use super::joining::{join_brackets, join_quotes, join_turns, turn_number};
use super::json::{json_in, positions_in};
use super::lines::{holds_moves, is_column_labels, is_move, is_words};
use super::one_line::{Company, read_moves, read_position};
use super::shape::{Shape, shape};
use super::table::Table;
use super::values::read_value;
use crate::formats::record_file::{has_record_heading, read_record};
use crate::text::TextError;

/// A position that has been found, and not yet read.
pub(super) struct Item {
    /// The line that it starts on, from 1.
    pub line: usize,
    source: Source,
    /// The words around it, unless it is a grid, which has its own.
    words: Box<[Caption]>,
}

enum Source {
    Line(String, Company),
    Value(Value),
    Grid(Box<Grid>),
    Settled(Box<Result<Imported, ImportError>>),
}

impl Item {
    fn new(line: usize, source: Source) -> Self {
        Self { line, source, words: Box::default() }
    }

    /// One whose reading no hint can change.
    pub fn settled(line: usize, result: Result<Imported, ImportError>) -> Self {
        Self::new(line, Source::Settled(Box::new(result)))
    }

    fn of_value(line: usize, value: Result<Value, ImportError>) -> Self {
        value
            .map_or_else(|it| Self::settled(line, Err(it)), |it| Self::new(line, Source::Value(it)))
    }

    pub fn read(&self, hints: &ImportHints) -> Result<Imported, ImportError> {
        let hints = if self.words.is_empty() {
            hints
        } else {
            &ImportHints { captions: self.words.to_vec(), ..hints.clone() }
        };
        let mut imported = match &self.source {
            Source::Line(text, company) => read_position(text, self.line, *company, hints),
            Source::Value(value) => read_value(value, self.line, hints),
            Source::Grid(grid) => read_grid(grid, hints),
            Source::Settled(result) => (**result).clone(),
        }?;
        imported.pass_over(self.words.iter().map(|caption| caption.line));
        Ok(imported)
    }
}

/// Cuts a text into items, some lines at a time.
#[derive(Default)]
pub(super) struct Splitter {
    /// The table that the earlier lines began.
    pub table: Option<Table>,
    /// Whether the earlier lines held any position.
    pub has_positions: bool,
    /// Whether the text is too long to be read whole, and so must have a position on each line.
    pub is_past_limit: bool,
    /// Whether the latest lines held a position that takes several of them.
    pub spans_lines: bool,
    has_comments: bool,
}

impl Splitter {
    /// The fault of a text that has ended with no position, unless it is simply empty.
    pub fn why_empty(&self) -> Option<ImportError> {
        (self.has_comments && !self.has_positions).then_some(ImportError::OnlyComments)
    }

    /// The items in `lines`, of which the first has this number.
    pub fn split(
        &mut self,
        lines: Vec<String>,
        first: usize,
        hints: &ImportHints,
    ) -> Result<Vec<Item>, ImportError> {
        self.has_comments |= lines.iter().any(|line| line.trim_start().starts_with('#'));
        let items = self.items(lines, first, hints);
        if self.is_past_limit && self.spans_lines {
            return Err(ImportError::Text(TextError::TooLarge));
        }
        self.has_positions |= items.as_ref().is_ok_and(|items| !items.is_empty());
        items
    }

    fn items(
        &mut self,
        mut lines: Vec<String>,
        first: usize,
        hints: &ImportHints,
    ) -> Result<Vec<Item>, ImportError> {
        let mut shape = match self.table.take() {
            Some(table) => Shape::Table(table),
            None if has_record_heading(&lines) => Shape::Saved,
            None => {
                self.spans_lines = join_brackets(&mut lines);
                shape(&lines, first, !self.has_positions, hints)?
            }
        };
        self.spans_lines |= matches!(shape, Shape::Saved | Shape::Grids(_));
        let mut items = Vec::new();
        match &mut shape {
            Shape::Saved => {
                let record = read_record(&lines).map_err(ImportError::Record)?;
                let saved = Imported { record, is_saved: true, ..Imported::bare(Game::default()) };
                items.push(Item::settled(first, Ok(saved)));
            }
            Shape::Table(table) => {
                join_quotes(&mut lines);
                let mut titles = Vec::new();
                for (text, line) in lines.into_iter().zip(first..) {
                    if line > table.header_line {
                        items.extend(table.row(&text).map(|row| Item::of_value(line, row)));
                    } else if line < table.header_line && !without_comment(&text).is_empty() {
                        match holds_moves(&text, hints) {
                            true => {
                                items.push(Item::new(line, Source::Line(text, Company::InList)))
                            }
                            false => titles.push(Caption { line, text }),
                        }
                    }
                }
                give_words(&mut items, titles);
            }
            Shape::Grids(grids) => items = beside_grids(std::mem::take(grids), lines, first, hints),
            Shape::Lines => items = self.line_items(lines, first, hints)?,
        }
        if let Shape::Table(table) = shape {
            self.table = Some(table);
        }
        Ok(items)
    }

    /// Lines that are a position each, or that are the moves of one game together.
    fn line_items(
        &mut self,
        mut lines: Vec<String>,
        first: usize,
        hints: &ImportHints,
    ) -> Result<Vec<Item>, ImportError> {
        self.spans_lines |= join_turns(&mut lines) || hints.form == Some(Form::Moves);
        let mut filled: Vec<(usize, String)> = (first..).zip(lines).collect();
        filled.retain(|(_, text)| !without_comment(text).is_empty());
        let Some(start) = filled.iter().position(|(_, text)| !is_words(text, hints)) else {
            return Ok(filled
                .into_iter()
                .flat_map(|it| line_items(it, Company::InList, hints))
                .collect());
        };
        let is_whole = !hints.is_stream && !hints.uses_scores && !self.is_past_limit;
        let is_book = turn_number(without_comment(&filled[start].1)).is_some();
        let positions = filled[start..].iter().filter(|(_, text)| !is_words(text, hints));
        let is_alone = is_whole && positions.clone().nth(1).is_none();
        let may_join = hints.form == Some(Form::Moves) || (is_whole && hints.form.is_none());
        let game = if may_join && !is_alone { as_one_game(positions, hints)? } else { None };
        self.spans_lines |= game.is_some();

        // In a list, only titles are passed over. Words further down stand where a position should.
        let has_remarks = is_alone || is_book || game.is_some();
        let titles = if hints.is_stream || self.has_positions { 0 } else { start };
        let company = if is_alone { Company::Alone } else { Company::InList };
        let is_joined = game.is_some();
        let mut items = Vec::from_iter(game.map(|it| Item::settled(filled[start].0, Ok(it))));
        let mut words = Vec::new();
        for (index, (line, text)) in filled.into_iter().enumerate() {
            if index < titles || (has_remarks && is_words(&text, hints)) {
                words.push(Caption { line, text });
            } else if !is_joined {
                items.extend(line_items((line, text), company, hints));
            }
        }
        give_words(&mut items, words);
        Ok(items)
    }
}

fn give_words(items: &mut [Item], words: Vec<Caption>) {
    if let Some(first) = items.first_mut() {
        first.words = words.into();
    }
}

/// The items on one line. JSON may hold several.
fn line_items((line, text): (usize, String), company: Company, hints: &ImportHints) -> Vec<Item> {
    match json_in(&text, hints).map(positions_in) {
        Some(Ok(values)) => values.into_iter().map(|it| Item::of_value(line, Ok(it))).collect(),
        Some(Err(error)) => vec![Item::settled(line, Err(error))],
        None => vec![Item::new(line, Source::Line(text, company))],
    }
}

/// The `grids`, and any position in another form among their `lines`. Moves that reach the
/// grid next to them are only its caption.
fn beside_grids(
    mut grids: Vec<Grid>,
    mut lines: Vec<String>,
    first: usize,
    hints: &ImportHints,
) -> Vec<Item> {
    for line in grids.iter().flat_map(|grid| &grid.lines) {
        lines[line - first].clear();
    }
    join_turns(&mut lines);
    let mut items = Vec::new();
    for (text, line) in lines.into_iter().zip(first..) {
        let plain = without_comment(&text);
        let is_json = json_in(&text, hints).is_some();
        if !is_json
            && !holds_moves(plain, hints)
            && !plain.contains("?pos=")
            && !plain.contains("?moves=")
        {
            continue;
        }
        let next = grids.partition_point(|grid| grid.lines[0] < line);
        let near = next.saturating_sub(1)..grids.len().min(next + 1);
        let is_position = match read_position(&text, line, Company::InList, hints) {
            Ok(it) => {
                let is_same = |grid| {
                    read_grid(grid, hints).is_ok_and(|grid| grid.game().key() == it.game().key())
                };
                !is_column_labels(it.game()) && !grids[near.clone()].iter().any(is_same)
            }
            Err(_) => is_json || turn_number(plain).is_some(),
        };
        if is_position {
            grids[near].iter_mut().for_each(|grid| grid.captions.retain(|it| it.line != line));
            items.extend(line_items((line, text), Company::InList, hints));
        }
    }
    items.extend(
        grids.into_iter().map(|grid| Item::new(grid.lines[0], Source::Grid(Box::new(grid)))),
    );
    items.sort_by_key(|item| item.line);
    items
}

/// The game that `lines` make together, if they are one. A move or a turn on each line is one
/// game, and so is a list that goes on after a comma. Lines that could as well be a game each are
/// refused.
fn as_one_game<'a>(
    lines: impl Iterator<Item = &'a (usize, String)>,
    hints: &ImportHints,
) -> Result<Option<Imported>, ImportError> {
    // No game has more lines than moves.
    let lines: Vec<(usize, &str)> =
        lines.take(hints.area() + 2).map(|(line, text)| (*line, without_comment(text))).collect();
    let texts: Vec<&str> = lines.iter().map(|line| line.1).collect();
    let read = |count: usize| read_moves(&texts[..count].join(" "), hints);
    let length = |text: &&str| Some(read_moves(text, hints).ok()?.game().moves().len());
    let starts_with_move = |text: &&str| {
        text.split([' ', '\t', ',']).next().is_some_and(|it| is_move(it) || it.len() == 1)
    };
    let is_by_turn = length(&texts[0]).is_some_and(|moves| moves <= 2)
        && texts.iter().all(|text| starts_with_move(text) && !text.contains(" -"));
    let is_one_game = is_by_turn || texts[0].ends_with(',') || hints.form == Some(Form::Moves);
    match read(lines.len()) {
        Ok(_) if !is_one_game && texts.iter().all(|text| length(text).is_some()) => {
            Err(ImportError::OneGameOrTwo([lines[0].0, lines[1].0]))
        }
        Ok(game) => Ok(Some(game)),
        Err(error) if is_one_game => {
            let good_lines =
                Vec::from_iter(1..lines.len()).partition_point(|&count| read(count).is_ok());
            Err(error.at_line(lines[good_lines].0))
        }
        Err(_) => Ok(None),
    }
}
