//! Sorts the lines of a text into rows, words, and the frames and labels that are neither.

use std::collections::{BTreeMap, BTreeSet};

use super::beside_words::{row_beside_words, shapes_among_words};
use super::cells::{Row, Shape, Style, counts_up, kinds, label_value, rows_in, without_decoration};
use super::margins::{
    draws_frames, filling_ornament, is_all_ornaments, is_blank_row, remove_frame_rows,
};
use super::options::Caption;
use super::symbols::could_be_cell;
use super::turn::may_state_turn;

/// A line that is no frame, with the rows that it holds if it has no words.
struct Line<'a> {
    number: usize,
    text: &'a str,
    rows: Vec<Row<'a>>,
}

/// The rows among the `lines`, of which the first has this number, and the lines of words.
pub(super) fn rows_and_words(
    lines: &[String],
    first_line: usize,
    columns: usize,
) -> (Vec<Row<'_>>, Vec<Caption>) {
    let mut sorted: Vec<Line> = Vec::new();
    for (index, text) in lines.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
        let rows = rows_in(text, first_line + index, columns);
        let is_underlined = lines.get(index + 1).is_some_and(|next| is_dashes(next));
        let is_over_grid = is_underlined && sorted.last().is_none_or(|above| above.rows.is_empty());
        let is_labels = rows.first().is_some_and(|row| labels_columns(row, is_over_grid));
        if !is_labels && !is_frame(text, &rows) && !is_markup(text) {
            sorted.push(Line { number: first_line + index, text, rows });
        }
    }

    let usual = usual_shape(&sorted, columns);
    let usual_rows = || sure_rows(&sorted).filter(|row| Some(row.shape()) == usual);
    let has_hash_cells = usual_rows().any(|row| row.cells.contains(&"#"));
    // Discs may be words, as in ",,Ann,Bo,,,". Beside rows of plain cells, that is a sheet's title.
    let is_plain = |row: &Row| row.cells.iter().all(|cell| could_be_cell(cell));
    let has_plain_cells = usual_rows().any(|row| is_plain(row) && !is_blank_row(row));
    let is_title = |row: &Row| has_plain_cells && row.cells.contains(&"") && !is_plain(row);
    sorted
        .retain(|line| has_hash_cells || !starts_with_hash(line.text) || may_state_turn(line.text));

    let shapes: Vec<Option<Shape>> =
        sorted.iter().map(|it| it.rows.last().map(Row::shape)).collect();
    let (mut all_rows, mut words) = (Vec::new(), Vec::new());
    for (index, Line { number: line, text, mut rows }) in sorted.into_iter().enumerate() {
        let shape = shapes[index];
        let has_twin =
            [index.wrapping_sub(1), index + 1].iter().any(|&at| shapes.get(at) == Some(&shape));
        let is_row = rows.first().is_some_and(|row| {
            row.is_framed
                || is_all_ornaments(row)
                || ((shape == usual || has_twin) && !is_title(row))
        });
        if !is_row && rows.len() <= 1 {
            let row = usual.and_then(|shape| Some((shape.0, row_beside_words(text, shape)?)));
            let row = row.map(|(style, cells)| Row { line, text, style, is_framed: false, cells });
            rows = Vec::from_iter(row.filter(|row| !labels_columns(row, false)));
        }
        if rows.is_empty() {
            words.push(Caption { line, text: text.trim().to_owned() });
        }
        all_rows.extend(rows);
    }
    remove_frame_rows(&mut all_rows);
    (all_rows, words)
}

fn starts_with_hash(text: &str) -> bool {
    text.trim_start().starts_with('#')
}

/// A line that starts with its only `#` is a comment, unless other rows have that as a symbol.
fn sure_rows<'a>(lines: &'a [Line]) -> impl Iterator<Item = &'a Row<'a>> {
    let is_sure = |line: &&Line| !starts_with_hash(line.text) || line.text.matches('#').count() > 1;
    lines.iter().filter(is_sure).flat_map(|line| &line.rows)
}

/// The shape that most rows have. If all have words beside them, it is found among the words.
fn usual_shape(lines: &[Line], columns: usize) -> Option<Shape> {
    let shapes = || sure_rows(lines).map(Row::shape);
    // The lines of a frame may outnumber the rows.
    let is_proper = |row: &&Row| !is_all_ornaments(row) && !is_blank_row(row);
    let proper: BTreeSet<Shape> = sure_rows(lines).filter(is_proper).map(Row::shape).collect();
    let texts = lines.iter().filter(|it| it.rows.is_empty() && !starts_with_hash(it.text));
    // Only the expected width, with or without a label, tells where a row ends and words begin.
    let among_words = texts.flat_map(|line| shapes_among_words(line.text));
    commonest(shapes().filter(|shape| proper.contains(shape)))
        .or_else(|| commonest(among_words.filter(|it| (columns..=columns + 1).contains(&it.1))))
        .or_else(|| commonest(shapes()))
}

/// The commonest of the `shapes`, if any comes twice.
fn commonest(shapes: impl Iterator<Item = Shape>) -> Option<Shape> {
    let mut counts = BTreeMap::new();
    for shape in shapes {
        *counts.entry(shape).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|it| it.1).filter(|it| it.1 > 1).map(|(shape, _)| shape)
}

/// Whether `line` could belong to a grid of about this many `columns`, as a row or as its labels.
pub fn could_be_row(line: &str, columns: usize) -> bool {
    let text = without_decoration(line);
    let is_row = |row: &Row| row.is_framed || labels_columns(row, false) || kinds(&row.cells) <= 4;
    let has_width = |(_, width): Shape| width >= columns;
    rows_in(&text, 1, columns).iter().any(is_row)
        || shapes_among_words(&text).into_iter().any(has_width)
}

/// Whether `line` is the fence around code, or a typesetter's command.
fn is_markup(line: &str) -> bool {
    let line = line.trim();
    line.strip_prefix('\\').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        || line.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphanumeric))
}

/// Whether `line` is blank, or surely part of a frame. A line of one ornament may be an
/// empty row instead, which only the other rows can tell.
fn is_frame(line: &str, rows: &[Row]) -> bool {
    let has_empty_cells = |row: &Row| {
        filling_ornament(row).is_some()
            || (row.style == Style::Spaced && is_all_ornaments(row))
            || row.cells.iter().all(|cell| cell.trim().len() <= 1 && !cell.contains(['+', '=']))
    };
    let is_only_frame = line.chars().all(|it| draws_frames(it) || "[](),`\t".contains(it));
    is_only_frame && !rows.first().is_some_and(has_empty_cells)
}

fn is_dashes(line: &str) -> bool {
    line.trim().len() > 1 && line.trim().chars().all(|character| character == '-')
}

/// Whether `row` holds the columns' labels. A short one could be discs that are written as
/// digits, unless it `is_over_grid` and ruled off from it.
fn labels_columns(row: &Row, is_over_grid: bool) -> bool {
    let first = row.cells.iter().position(|cell| !cell.trim().is_empty()).unwrap_or(0);
    let last = row.cells.iter().rposition(|cell| !cell.trim().is_empty()).unwrap_or(0);
    let labels = match &row.cells[first..=last] {
        // The corner over the rows' labels may have a name.
        [corner, labels @ ..] if label_value(corner).is_none() && labels.len() > 3 => labels,
        labels => labels,
    };
    let fills_row = labels.len() + 2 >= row.cells.len();
    let is_long = labels.len() > 3 || (labels.len() == 3 && row.is_framed && fills_row);
    counts_up(labels) && (is_long || (is_over_grid && fills_row))
}
