//! Finds the row on a line of text.
//!
//! The line is cut into *pieces*, each of which is a cell or a word. The longest stretch of pieces
//! that could be cells is the row. In `Ann: . x o . your go`, that is `. x o .`, and the rest is
//! kept as the words before and after it.

use super::symbols::{could_be_cell, counts_up, different, is_shortcode};
use crate::Rules;

const BARS: &[char] = &['|', '│', '┃', '║', '¦', '｜'];
/// The marks that may stand between cells. Unlike spaces, they let a cell be blank. A line's
/// separator is the first of these that it has twice, so in `0,0;1,0;0,0` it is the semicolon.
const SEPARATORS: [&[char]; 5] = [BARS, &['\t'], &[';'], &['&'], &[',']];
/// With fewer cells and no bars, too much ordinary text would pass for a row.
pub(super) const FEWEST_CELLS: usize = 3;

/// A stretch of cells, which may start or end with a label.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    /// The number of its line, from 1.
    pub line: usize,
    /// The cells. They are slices of the line, so their addresses tell how far apart they stand.
    pub cells: Vec<&'a str>,
    /// Whether it has bars, between its cells or only around them.
    pub is_framed: bool,
    /// How many of the cells stand before the first bar, and how many after the last.
    pub outside: [usize; 2],
    /// The words before the cells, and those after them.
    pub words: [String; 2],
}

impl Row<'_> {
    pub fn has_words(&self) -> bool {
        self.words.iter().any(|words| !words.is_empty())
    }

    /// How many different symbols its cells have.
    pub fn symbol_count(&self) -> usize {
        different(self.cells.iter().copied()).len()
    }
}

/// The rows in `text`, whose line number is `line`. There is one or none, unless the line is a
/// nested list such as `[[0, 0, 0], [1, 2, 0]]`.
///
/// `columns` is the width to expect where only spaces show the empty cells.
pub(super) fn rows_in(text: &str, line: usize, columns: usize) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    // All of the text that is not inside the brackets of a row.
    let mut outside = String::new();
    for part in text.split_inclusive([']', ')', '}']) {
        let list = part.rsplit_once(['[', '(', '{']).filter(|_| part.ends_with([']', ')', '}']));
        let row = list
            .and_then(|(before, list)| Some((before, row_in(without_end(list), line, columns)?)));
        // A remark in brackets cuts its list in two, as in `[1, 2, 0 (last)]`. The cells that are
        // left without their brackets must not go missing.
        let is_cut = |row: &Row| !rows.is_empty() && row.cells.concat().len() > 2;
        let row = row.or_else(|| Some(("", row_in(part, line, columns).filter(is_cut)?)));
        outside += row.as_ref().map_or(part, |(before, _)| before);
        rows.extend(row.map(|(_, row)| row));
    }
    // A nested list shows where its rows are as surely as bars do, so they count as framed.
    let is_nested = rows.len() > 1;
    // With far more lists than a board has rows, the line is one row, and is refused as too long.
    if rows.is_empty() || rows.len() > 2 * Rules::MAX_SIDE {
        rows = Vec::from_iter(row_in(text, line, columns));
    } else if is_remark(&outside) {
        let last = rows.len() - 1;
        rows[last].words[1] += &format!(";{outside}");
    }
    rows.iter_mut().for_each(|row| row.is_framed |= is_nested);
    rows
}

/// `list` without its closing bracket, and without a comma after its last item. A comma with two
/// spaces after it stays, because the second space is a blank cell.
fn without_end(list: &str) -> &str {
    let list = &list[..list.len() - 1];
    list.strip_suffix(", ").or(list.strip_suffix(',')).unwrap_or(list)
}

/// The longest stretch of cells in `text`, if that could be a row.
fn row_in(text: &str, line: usize, columns: usize) -> Option<Row<'_>> {
    // A # that stands alone before words starts a comment. It may also be a disc or a wall.
    let is_comment = |&(before, after): &(&str, &str)| {
        has_word(after) && !before.contains('#') && !after.contains('|')
    };
    let (text, comment) = text.split_once(" # ").filter(is_comment).unwrap_or((text, ""));
    let pieces = pieces(text, columns);
    let (start, cells) = pieces
        .chunk_by(|left, right| could_be_cell(left) && could_be_cell(right))
        .scan(0, |end, stretch| Some((std::mem::replace(end, *end + stretch.len()), stretch)))
        .filter(|(_, stretch)| could_be_cell(stretch[0]))
        .max_by_key(|(_, stretch)| stretch.len())?;
    let after = [&pieces[start + cells.len()..], &[comment]].concat();
    let words = [pieces[..start].join(" "), after.join(" ").trim().to_owned()];
    let bars = Vec::from_iter(text.matches(BARS).map(str::as_ptr));
    let before = cells.iter().filter(|it| Some(&it.as_ptr()) < bars.first()).count();
    let after = cells.iter().filter(|it| Some(&it.as_ptr()) > bars.last()).count();
    let is_framed = bars.len() > 1 && before + after < cells.len();
    let row = Row { line, cells: cells.to_vec(), is_framed, outside: [before, after], words };
    // A spreadsheet writes a title as `Game 12,,,,,,`, which is words and then blank cells.
    let is_title = row.has_words() && cells.iter().all(|cell| cell.is_empty()) && !is_framed;
    let is_alone_in_frame = is_framed && !row.has_words();
    (is_alone_in_frame || (cells.len() >= FEWEST_CELLS && !is_title)).then_some(row)
}

/// The cells and the words in `text`, in order. A blank cell is the empty string.
pub(super) fn pieces(text: &str, columns: usize) -> Vec<&str> {
    let is_repeated = |marks: &&[char]| text.matches(*marks).nth(1).is_some();
    let separator = SEPARATORS.into_iter().find(is_repeated).unwrap_or_default();
    let mut fields: Vec<&str> = text.split(separator).collect();
    if separator == BARS {
        if let Some(cells) = cut_by_place(&fields, columns) {
            return cells;
        }
        // A row such as `  | x | o |  ` may have bars only between its cells. The spaces at its
        // ends are cells if that gives the expected number, and the first is about as wide as the
        // second. Otherwise they are only margins.
        let narrower_by = fields[1].chars().count().wrapping_sub(fields[0].chars().count());
        let ends_are_cells = fields.len() == columns && !fields[0].is_empty() && narrower_by <= 1;
        if !ends_are_cells {
            fields.pop_if(|last| last.trim().is_empty());
            fields.drain(..usize::from(fields[0].trim().is_empty()));
        }
    }
    let is_mark = |it| matches!(it, '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '`');
    // Between semicolons, a comma is a decimal point.
    let is_gap = |it: char| {
        it.is_whitespace() || is_mark(it) || BARS.contains(&it) || (it == ',' && separator != [';'])
    };
    let mut pieces = Vec::new();
    for field in fields {
        let words = field.split(is_gap).filter(|word| !word.is_empty());
        let blank = &field[..0];
        // In "x, ,   o to move", the last field is a blank cell and then a remark.
        let is_padded = field.starts_with("   ") && has_word(field) && field.trim().contains(' ');
        pieces.extend((is_padded && separator.len() == 1).then_some(blank));
        let length = pieces.len();
        pieces.extend(words.flat_map(signs_if_run));
        // A field with nothing in it is a blank cell too.
        pieces.extend((pieces.len() == length && !separator.is_empty()).then_some(blank));
    }
    pieces
}

/// Cuts a row such as `|    x o      |`, which has bars only at its ends and spaces for its empty
/// cells. `fields` is the line split at its bars.
///
/// It tries `columns` evenly spaced places, from one to four characters apart, until they cover
/// all that is not a space. A row with a dot or the like shows its empty cells, and is not cut here.
fn cut_by_place<'a>(fields: &[&'a str], columns: usize) -> Option<Vec<&'a str>> {
    let &[before, text, after] = fields else { return None };
    let signs = signs(text);
    for step in (1..=4).filter(|_| !text.contains(['.', '·', '_', '-', '0'])) {
        // The slack is the room that the cells leave. It may be around, after or before them.
        let slack = signs.len().wrapping_sub(columns.saturating_sub(1) * step + 1);
        let starts = [slack / 2, slack.div_ceil(2), 0, slack];
        for start in starts.into_iter().filter(|_| slack < 2 * step - 1) {
            let cells = signs[start..].iter().step_by(step).take(columns).map(|sign| sign.trim());
            if cells.clone().collect::<String>() == text.replace(' ', "") {
                let [before, after] = [before, after].map(str::split_whitespace);
                return Some(before.chain(cells).chain(after).collect());
            }
        }
    }
    None
}

/// Cuts `word` into its [`signs`] if it is a run of cells with nothing between them, such as
/// `..xo...`, or of labels, such as `1234567`. Any other word stays in one piece.
fn signs_if_run(word: &str) -> Vec<&str> {
    let run = if could_be_cell(word) || is_date_or_time(word) { Vec::new() } else { signs(word) };
    // A row has few kinds of sign, but so has a short word such as "noon". Its letters tell them apart.
    let is_no_disc = |it: char| it.is_alphabetic() && !"xorybwXORYBW".contains(it);
    let is_word = run.len() < 6 && has_word(word) && word.contains(is_no_disc);
    let most_kinds = if run.len() > 5 && !word.chars().all(char::is_alphabetic) { 4 } else { 3 };
    let has_few_kinds = different(run.iter().copied()).len() <= most_kinds && !is_word;
    if run.len() > FEWEST_CELLS && (has_few_kinds || counts_up(&run)) { run } else { vec![word] }
}

/// The *signs* in `run`. A sign is one character, or one [shortcode](is_shortcode).
pub(super) fn signs(mut run: &str) -> Vec<&str> {
    const LONGEST_SHORTCODE: usize = 64;
    let mut signs = Vec::new();
    while let Some(first) = run.chars().next() {
        let closing = if first == '<' { '>' } else { ':' };
        let reach = if matches!(first, '<' | ':') { LONGEST_SHORTCODE } else { 0 };
        let end = run.char_indices().take(reach).skip(1).find(|&(_, sign)| sign == closing);
        let end = end.map(|(end, _)| end + 1).filter(|&end| is_shortcode(&run[..end]));
        let (sign, rest) = run.split_at(end.unwrap_or(first.len_utf8()));
        signs.push(sign);
        run = rest;
    }
    signs
}

/// `text` without what programs add to a row: LaTeX's `\\` and all after it, a leading `> ` or
/// `Row `, terminal colours, the invisible parts of emoji, and Rust's `Some`.
///
/// A blank cell in quotes or brackets, such as `' '` or `[ ]`, becomes a dot. It would otherwise
/// be lost with the marks around it.
pub(super) fn without_decoration(text: &str) -> String {
    let mut parts = text.split("\\\\").next().unwrap_or_default().split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let first = first.trim_start_matches("> ").trim_start_matches("Row ").to_owned();
    let mut plain = parts.fold(first, |all, it| all + it.split_once('m').map_or(it, |it| it.1));
    plain
        .retain(|it| !matches!(it, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}'..='\u{200f}'));
    for quote in ["'", "\""].into_iter().filter(|_| text.contains(['\'', '"'])) {
        let has_separators = plain.contains([',', ';', '\t']);
        if plain.matches(quote).count() >= 2 * FEWEST_CELLS && !has_separators {
            let mut parts = Vec::from_iter(plain.split(quote));
            let quoted = parts.iter_mut().skip(1).step_by(2);
            quoted.filter(|it| it.trim().is_empty()).for_each(|blank| *blank = ".");
            plain = parts.join(quote);
        }
    }
    let dotted = || plain.replace("[ ]", "[.]").replace("( )", "(.)").replace("Some(", "(");
    if plain.contains(['[', '(']) { dotted() } else { plain }
}

/// Whether `text` says more than a row's label would: it has a word, or three digits or more.
pub(super) fn is_remark(text: &str) -> bool {
    has_word(text) || text.matches(char::is_numeric).count() > 2
}

/// Whether `text` has two letters together, which no label or frame has.
pub fn has_word(text: &str) -> bool {
    text.split(|it: char| !it.is_alphabetic()).any(|word| word.len() > 1)
}

/// Whether `word` is like `10:32`, `[10:32]` or `2026-12-31`, whose digits are no discs or moves.
pub fn is_date_or_time(word: &str) -> bool {
    let numbers = word.trim_matches(|character: char| !character.is_ascii_digit());
    let length = |part: &str| if part.parse::<u16>().is_ok() { part.len().max(2) } else { 0 };
    let lengths = |marks: &[char]| Vec::from_iter(numbers.splitn(4, marks).map(length));
    numbers.len() > 3
        && (matches!(lengths(&[':'])[..], [2, 2] | [2, 2, 2])
            || matches!(lengths(&['-', '/', '.'])[..], [4, 2, 2] | [2, 2, 4]))
}
