//! Finds the row on a line: its longest stretch of cells. Whatever else is there is words.

use super::symbols::{could_be_cell, counts_up, different, is_shortcode};
use crate::Rules;

const BARS: &[char] = &['|', '│', '┃', '║', '¦', '｜'];
/// What may stand between cells, so that a cell can be blank. In `0,0;1,0;0,0` it is the
/// semicolon, which comes first here.
const SEPARATORS: [&[char]; 5] = [BARS, &['\t'], &[';'], &['&'], &[',']];
/// With fewer cells and no bars, too much ordinary text would pass for a row.
pub(super) const FEWEST_CELLS: usize = 3;

/// A stretch of cells, which may start or end with a label.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    /// The number of its line, from 1.
    pub line: usize,
    /// Slices of that line, so their addresses tell how far apart they stand.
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
}

/// The rows in line number `line`: several if it is a nested list, and otherwise one or none.
/// `columns` is the width to expect where only spaces show the empty cells.
pub(super) fn rows_in(text: &str, line: usize, columns: usize) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut outside = String::new();
    for part in text.split_inclusive([']', ')', '}']) {
        let list = part.rsplit_once(['[', '(', '{']).filter(|_| part.ends_with([']', ')', '}']));
        let row = list.and_then(|it| Some((it.0, row_in(without_end(it.1), line, columns)?)));
        // A list that a remark in brackets has cut up must not go missing.
        let is_cut = |row: &Row| !rows.is_empty() && row.cells.concat().len() > 2;
        let row = row.or_else(|| Some(("", row_in(part, line, columns).filter(is_cut)?)));
        outside += row.as_ref().map_or(part, |(before, _)| before);
        rows.extend(row.map(|(_, row)| row));
    }
    // The rows of a nested list are as sure as those between bars.
    let is_nested = rows.len() > 1;
    // With far more lists than a board has rows, the line is one row, and is refused as too long.
    if rows.is_empty() || rows.len() > 2 * Rules::MAX_SIDE {
        rows = Vec::from_iter(row_in(text, line, columns));
    } else if has_word(&outside) || outside.matches(char::is_numeric).count() > 2 {
        let last = rows.len() - 1;
        rows[last].words[1] += &format!(";{outside}");
    }
    rows.iter_mut().for_each(|row| row.is_framed |= is_nested);
    rows
}

/// A list without its closing bracket, or a comma after its last item. Two spaces are a blank cell.
fn without_end(list: &str) -> &str {
    let list = &list[..list.len() - 1];
    list.strip_suffix(", ").or(list.strip_suffix(',')).unwrap_or(list)
}

fn row_in(text: &str, line: usize, columns: usize) -> Option<Row<'_>> {
    // A # that stands alone before words starts a comment.
    let is_comment =
        |it: &(&str, &str)| has_word(it.1) && !it.0.contains('#') && !it.1.contains('|');
    let (text, comment) = text.split_once(" # ").filter(is_comment).unwrap_or((text, ""));
    let pieces = pieces(text, columns);
    let stretches = pieces.chunk_by(|left, right| could_be_cell(left) && could_be_cell(right));
    let starts = stretches.scan(0, |end, it| Some((std::mem::replace(end, *end + it.len()), it)));
    let (start, cells) = starts.filter(|it| could_be_cell(it.1[0])).max_by_key(|it| it.1.len())?;
    let after = [&pieces[start + cells.len()..], &[comment]].concat();
    let words = [pieces[..start].join(" "), after.join(" ").trim().to_owned()];
    let bars = Vec::from_iter(text.matches(BARS).map(str::as_ptr));
    let before = cells.iter().filter(|it| Some(&it.as_ptr()) < bars.first()).count();
    let after = cells.iter().filter(|it| Some(&it.as_ptr()) > bars.last()).count();
    let is_framed = bars.len() > 1 && before + after < cells.len();
    let row = Row { line, cells: cells.to_vec(), is_framed, outside: [before, after], words };
    // A title may have bars too, or a spreadsheet's separators after it.
    let is_title = row.has_words() && cells.iter().all(|cell| cell.is_empty()) && !is_framed;
    (cells.len() >= FEWEST_CELLS && !is_title || is_framed && !row.has_words()).then_some(row)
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
        // The space outside the bars is a cell only if there are just enough, all of one width.
        let gap = fields[1].chars().count().wrapping_sub(fields[0].chars().count());
        if fields.len() != columns || fields[0].is_empty() || gap > 1 {
            fields.pop_if(|last| last.trim().is_empty());
            fields.drain(..usize::from(fields[0].trim().is_empty()));
        }
    }
    // Between semicolons, a comma is a decimal point.
    let is_mark = |it| matches!(it, '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '`');
    let is_gap = |it: char| {
        it.is_whitespace() || is_mark(it) || BARS.contains(&it) || (it == ',' && separator != [';'])
    };
    let mut pieces = Vec::new();
    for field in fields {
        let words = field.split(is_gap).filter(|word| !word.is_empty());
        // In "x, ,   o to move", the remark follows a blank cell.
        let is_padded = field.starts_with("   ") && has_word(field) && field.trim().contains(' ');
        pieces.extend((is_padded && separator.len() == 1).then_some(&field[..0]));
        let length = pieces.len();
        pieces.extend(words.flat_map(signs_if_run));
        pieces.extend((pieces.len() == length && !separator.is_empty()).then_some(&field[..0]));
    }
    pieces
}

/// Cuts a row whose empty cells are spaces, by where each of `columns` cells would stand.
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

/// The signs of `word` if they are cells with nothing between them, and otherwise `word`.
fn signs_if_run(word: &str) -> Vec<&str> {
    let run = if could_be_cell(word) || is_date_or_time(word) { Vec::new() } else { signs(word) };
    // A short word such as "noon" has few kinds of sign too.
    let is_no_disc = |it: char| it.is_alphabetic() && !"xorybwXORYBW".contains(it);
    let is_word = run.len() < 6 && has_word(word) && word.contains(is_no_disc);
    let most_kinds = if run.len() > 5 && !word.chars().all(char::is_alphabetic) { 4 } else { 3 };
    let has_few_kinds = different(run.iter().copied()).len() <= most_kinds && !is_word;
    if run.len() > FEWEST_CELLS && (has_few_kinds || counts_up(&run)) { run } else { vec![word] }
}

/// The characters and shortcodes in `run`.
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

/// `text` without terminal colours, the invisible parts of emoji, a quotation's mark, and what
/// programs print around a cell. A space in quotes or brackets becomes a dot.
pub(super) fn without_decoration(text: &str) -> String {
    let mut parts = text.split("\\\\").next().unwrap_or_default().split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let first = first.trim_start_matches("> ").trim_start_matches("Row ").to_owned();
    let mut plain = parts.fold(first, |all, it| all + it.split_once('m').map_or(it, |it| it.1));
    plain
        .retain(|it| !matches!(it, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}'..='\u{200f}'));
    for quote in ["'", "\""].into_iter().filter(|_| text.contains(['\'', '"'])) {
        if plain.matches(quote).count() >= 2 * FEWEST_CELLS && !plain.contains([',', ';', '\t']) {
            let mut parts = Vec::from_iter(plain.split(quote));
            let quoted = parts.iter_mut().skip(1).step_by(2);
            quoted.filter(|it| it.trim().is_empty()).for_each(|blank| *blank = ".");
            plain = parts.join(quote);
        }
    }
    let dotted = || plain.replace("[ ]", "[.]").replace("( )", "(.)").replace("Some(", "(");
    if plain.contains(['[', '(']) { dotted() } else { plain }
}

/// Whether `line` could belong to a grid of about this many `columns`, as a row or as its labels.
pub fn could_be_row(line: &str, columns: usize) -> bool {
    rows_in(&without_decoration(line), 1, columns.min(Rules::MAX_SIDE)).iter().any(|row| {
        let has_few_kinds = different(row.cells.iter().copied()).len() <= 4;
        let is_long = row.cells.len() >= if row.has_words() { columns } else { FEWEST_CELLS + 1 };
        row.is_framed || (is_long && (has_few_kinds || counts_up(&row.cells)))
    })
}

/// The one list of cells in `line`, with the words before it and those after it.
pub fn list_in(line: &str) -> Option<(Vec<String>, [String; 2])> {
    let text = without_decoration(line);
    let [row] = rows_in(&text, 1, 0).try_into().ok()?;
    let has_few_kinds = different(row.cells.iter().copied()).len() <= 5;
    has_few_kinds.then(|| (row.cells.into_iter().map(str::to_owned).collect(), row.words))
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
