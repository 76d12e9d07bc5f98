//! Cells on a line that has words too: a chat's name and time before a row, or a remark after it.

use super::cells::{BARS, FEWEST_CELLS, Shape, Style, is_date_or_time, kinds, signs, up_to_limit};
use super::symbols::{could_be_cell, is_always_disc, is_shortcode, plain};
use crate::Player;

/// The styles in which words can run into a row. Bars and brackets keep them out.
pub(super) const OPEN_STYLES: [Style; 3] = [Style::Spaced, Style::Separators, Style::Run];

/// What would be the cells of `text`, if all of it were a row in this `style`.
fn pieces(text: &str, style: Style) -> Vec<&str> {
    let is_gap = |character: char| {
        character.is_whitespace() || BARS.contains(&character) || "[]".contains(character)
    };
    let words = |field| str::split(field, is_gap).filter(|word| !word.is_empty());
    // A # that stands alone is no disc, but the start of a comment.
    let text =
        text.split_once(" # ").filter(|_| text.matches('#').count() == 1).map_or(text, |it| it.0);
    match style {
        Style::Run => signs(text.trim()),
        Style::Spaced | Style::Bars => up_to_limit(words(text)),
        Style::Separators => up_to_limit(
            text.split(['\t', ';', ','])
                .flat_map(|field| words(field).chain(field.trim().is_empty().then_some(field))),
        ),
    }
}

/// The stretches of cells among the `pieces` of a line, each with the index of its first piece.
fn stretches<'a, 'b>(pieces: &'b [&'a str], style: Style) -> Vec<(usize, &'b [&'a str])> {
    // Any character may be a cell of a run, so only a space or a change to emoji ends one.
    let is_emoji = |sign: &str| sign.starts_with(|it| it >= '\u{2600}') || is_shortcode(sign);
    let is_cell = |piece: &str| could_be_cell(piece) && (style != Style::Run || piece.trim() != "");
    let belong_together = |left: &&str, right: &&str| {
        is_cell(left)
            && is_cell(right)
            && (style != Style::Run || is_emoji(left) == is_emoji(right))
    };
    let mut start = 0;
    let mut found = Vec::new();
    for stretch in pieces.chunk_by(belong_together) {
        // A fourth kind may be the row's label, and a fifth a remark's first word.
        let most_kinds = if style == Style::Run { 3 } else { 5 };
        if stretch.len() >= FEWEST_CELLS && kinds(stretch) <= most_kinds {
            found.push((start, stretch));
        }
        start += stretch.len();
    }
    found
}

/// The shape of each stretch of cells in `text`.
pub(super) fn shapes_among_words(text: &str) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for style in OPEN_STYLES {
        let pieces = pieces(text, style);
        let is_word =
            |it: &[&str]| style == Style::Run && it.concat().chars().all(char::is_alphabetic);
        let found = stretches(&pieces, style).into_iter().filter(|it| !is_word(it.1));
        shapes.extend(found.map(|(_, stretch)| (style, stretch.len())));
    }
    shapes
}

/// The one row of this shape that stands beside words in `text`.
pub(super) fn row_beside_words(text: &str, (style, width): Shape) -> Option<Vec<&str>> {
    if style == Style::Separators {
        // In a spreadsheet the words have a column of their own, which the other rows leave blank.
        let fields = up_to_limit(text.split(['\t', ';', ',']));
        let has_cells = stretches(&fields, style).iter().any(|it| it.1.concat().trim() != "");
        if fields.len() == width
            && has_cells
            && !fields.iter().any(|it| starts_or_ends_with_cell(it))
        {
            return Some(fields);
        }
    }
    let pieces = pieces(text, style);
    let mut wide_enough = stretches(&pieces, style);
    wide_enough.retain(|(_, stretch)| stretch.len() >= width);
    let [(start, stretch)] = wide_enough[..] else { return None };
    // One word that could be a cell, as in "o to move", is told by its place next to the others.
    let spare = stretch.len() - width;
    let cells = match (spare, start) {
        (0, _) => stretch,
        _ if style == Style::Run || spare > 1 || stretch.len() == pieces.len() => return None,
        (_, 0) => &stretch[..width],
        _ if start + stretch.len() == pieces.len() => &stretch[spare..],
        _ => return None,
    };
    (kinds(cells) <= 4).then(|| cells.to_vec())
}

/// Whether `field` has words, and a cell before or after them.
fn starts_or_ends_with_cell(field: &str) -> bool {
    let words: Vec<&str> = field.split_whitespace().collect();
    matches!(words[..], [first, .., last] if could_be_cell(first) || could_be_cell(last))
}

/// Whether `text`, which was not read as a row, has most of one of a grid with these `symbols`
/// and this `width`. To pass it over could change the position.
pub(super) fn holds_discs(
    text: &str,
    symbols: &[&str],
    width: usize,
    players: &[Player; 2],
) -> bool {
    let words: Vec<&str> = text.split(' ').filter(|word| !is_date_or_time(word)).collect();
    let text = words.join(" ");
    let is_cell = |piece: &&str| {
        let symbol = plain(piece);
        let is_in_grid = symbols.iter().any(|it| it.eq_ignore_ascii_case(symbol));
        !symbol.is_empty() && (is_in_grid || (symbols.len() < 3 && is_always_disc(symbol, players)))
    };
    OPEN_STYLES.into_iter().any(|style| {
        let pieces = pieces(&text, style);
        let is_whole_row =
            pieces.len() == width && width > 4 && kinds(&pieces) <= 3 && !pieces.contains(&"");
        let are_cells: Vec<bool> = pieces.iter().map(is_cell).collect();
        let count = |window: &[bool]| window.iter().filter(|&&is_cell| is_cell).count();
        let needed = width.saturating_sub(2).min(are_cells.len()).max(FEWEST_CELLS);
        is_whole_row
            || are_cells
                .windows(width.min(are_cells.len()).max(1))
                .any(|window| count(window) >= needed)
    })
}
