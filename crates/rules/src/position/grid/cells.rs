//! Cuts one line of text into cells, if it could be a row.

use super::symbols::{could_be_cell, is_shortcode, whole_number};
use crate::Rules;

pub(super) const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '｜'];
const BRACKETS: [[char; 2]; 3] = [['[', ']'], ['(', ')'], ['{', '}']];
/// With fewer cells and no bars, too much ordinary text would pass for a row.
pub(super) const FEWEST_CELLS: usize = 3;
const LONGEST_SHORTCODE: usize = 64;
const SHORTEST_RUN: usize = 4;
/// No sentence has this many words, and only three different ones.
const FEWEST_REPEATED_WORDS: usize = 5;
/// No more of a line is cut up than the largest board needs, so a huge one costs little.
const MOST_CELLS: usize = 2 * Rules::MAX_SIDE * Rules::MAX_SIDE;

/// How a row's cells are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Style {
    /// By bars. What is before the first and after the last counts as a cell, so far.
    Bars,
    /// By commas, semicolons or tabs.
    Separators,
    /// By spaces or brackets.
    Spaced,
    /// Not at all: each sign is a cell.
    Run,
}

/// A line, or a bracketed part of one, that could be a row.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    /// The number of its line, from 1.
    pub line: usize,
    /// The whole of that line.
    pub text: &'a str,
    pub style: Style,
    /// Whether it has bars, between its cells or only around them.
    pub is_framed: bool,
    /// Slices of `text`, with any labels.
    pub cells: Vec<&'a str>,
}

/// The style and the number of cells, which the rows of one grid have in common.
pub(super) type Shape = (Style, usize);

impl Row<'_> {
    pub fn shape(&self) -> Shape {
        (self.style, self.cells.len())
    }
}

/// The rows in line number `line`: none if it is text, and several if it is a nested list.
/// `columns` is the width to expect where only spaces show the empty cells.
pub(super) fn rows_in(text: &str, line: usize, columns: usize) -> Vec<Row<'_>> {
    let is_framed = text.contains(BARS);
    let row = |(style, cells)| Row { line, text, style, is_framed, cells };
    if is_framed {
        return cut_at_bars(text, columns).map(row).into_iter().collect();
    }
    for brackets in BRACKETS {
        let cells = groups_in(text, brackets);
        let has_commas = || {
            text.rsplit_once(brackets[1])
                .is_some_and(|it| it.0.contains(&format!("{},", brackets[1])))
        };
        if cells.len() >= FEWEST_CELLS && cells.iter().all(|it| could_be_cell(it)) && !has_commas()
        {
            return vec![row((Style::Spaced, cells))];
        }
    }
    let groups = bracketed_groups(text);
    if groups.iter().any(|group| cut_list(group).is_some()) {
        // Beside a row, a list with a stray in it is a row too, and must not go missing.
        let by_commas = |group| {
            let cells: Vec<&str> = str::split(group, ',').collect();
            (cells.len() >= FEWEST_CELLS).then_some((Style::Separators, cells))
        };
        let lists = groups.into_iter().filter_map(|it| cut_list(it).or_else(|| by_commas(it)));
        return lists.map(row).collect();
    }
    cut_unframed(text).map(row).into_iter().collect()
}

/// The cells of a whole board that is written as one list, if `text` could be one. A last
/// item that is no cell, such as a result, is among them.
pub fn list_cells(text: &str) -> Option<Vec<String>> {
    let text = without_decoration(text);
    let inside = match bracketed_groups(&text)[..] {
        [] => text.as_str(),
        [group] => group,
        _ => return None,
    };
    let is_separator = |character: char| character.is_whitespace() || ",;".contains(character);
    let items = up_to_limit(inside.split(is_separator).filter(|item| !item.is_empty()));
    let cells = match items[..] {
        [run] => signs(run),
        [run, result] => [signs(run), vec![result]].concat(),
        _ => items,
    };
    let (_, all_but_last) = cells.split_last()?;
    // A fourth kind is let through, so that it can be named as the fault.
    (kinds(all_but_last) <= 4 && all_but_last.iter().all(|cell| could_be_cell(cell)))
        .then(|| cells.into_iter().map(str::to_owned).collect())
}

pub(super) fn up_to_limit<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    cells.take(MOST_CELLS).collect()
}

/// `text` without terminal colours, the invisible parts of emoji, a quotation's mark, the
/// word before a row's label, a lone bar after that label, or LaTeX's end of a row.
pub(super) fn without_decoration(text: &str) -> String {
    let mut pieces = text.split('\u{1b}');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.strip_prefix('[').and_then(|code| code.split_once('m')) {
            Some((_, rest)) => plain += rest,
            None => plain.extend(["\u{1b}", piece]),
        }
    }
    plain.truncate(plain.find("\\\\").unwrap_or(plain.len()));
    plain
        .retain(|it| !matches!(it, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}'..='\u{200f}'));
    if let Some(prefix) = ["> ", "Row ", "row "].iter().find(|&it| plain.starts_with(it)) {
        plain.drain(..prefix.len());
    }
    if plain.matches(BARS).count() == 1 { plain.replace(BARS, " ") } else { plain }
}

/// Whether `word` is like `10:32`, `[10:32]` or `2026-12-31`, whose digits are no discs or moves.
pub fn is_date_or_time(word: &str) -> bool {
    let numbers = word.trim_matches(|character: char| !character.is_ascii_digit());
    let has_lengths = |mark: char, allowed: &[&[usize]]| {
        let length = |part: &str| if part.parse::<u16>().is_ok() { part.len().max(2) } else { 0 };
        allowed.iter().any(|it| numbers.split(mark).map(length).eq(it.iter().copied()))
    };
    let is_date = |mark| has_lengths(mark, &[&[4, 2, 2], &[2, 2, 4]]);
    numbers.len() > 3
        && (has_lengths(':', &[&[2, 2], &[2, 2, 2]]) || ['-', '/', '.'].into_iter().any(is_date))
}

/// What is inside each innermost pair of these brackets.
fn groups_in(text: &str, [open, close]: [char; 2]) -> Vec<&str> {
    let closed = text.split(open).skip(1).filter_map(|piece| piece.split_once(close));
    up_to_limit(closed.map(|(inside, _)| inside).filter(|inside| !is_date_or_time(inside)))
}

/// The groups in the first kind of brackets that holds a list.
fn bracketed_groups(text: &str) -> Vec<&str> {
    let kinds = BRACKETS.map(|brackets| groups_in(text, brackets));
    let holds_list = |groups: &&Vec<&str>| groups.iter().any(|group| group.len() > 2);
    let chosen = kinds.iter().find(holds_list).or(kinds.iter().find(|groups| !groups.is_empty()));
    chosen.cloned().unwrap_or_default()
}

fn cut_at_bars(text: &str, columns: usize) -> Option<(Style, Vec<&str>)> {
    let pieces = up_to_limit(text.split(BARS));
    if let [_, inside, _] = pieces[..] {
        let by_place = cut_by_place(inside, columns).map(|cells| (Style::Spaced, cells));
        if let Some(cut) = by_place.or_else(|| cut_unframed(inside)) {
            return Some(cut);
        }
    }
    // A title may have bars too, between its words.
    let inside = pieces.get(1..pieces.len() - 1)?;
    (inside.iter().any(|cell| could_be_cell(cell)) || is_row(inside))
        .then_some((Style::Bars, pieces))
}

/// Cuts a row whose empty cells are spaces, by where each of `columns` cells would stand.
fn cut_by_place(text: &str, columns: usize) -> Option<Vec<&str>> {
    if text.contains(['.', '·', '_', '-', '0']) {
        return None;
    }
    let characters = up_to_limit(text.matches(|_| true));
    for step in 1..=4 {
        let span = columns.checked_sub(1)? * step + 1;
        let Some(slack) = characters.len().checked_sub(span).filter(|&slack| slack < 2 * step - 1)
        else {
            continue;
        };
        for start in [slack / 2, slack.div_ceil(2), 0, slack] {
            let is_cell = |at: usize| {
                (start..start + span).contains(&at) && (at - start).is_multiple_of(step)
            };
            if characters.iter().enumerate().all(|(at, sign)| *sign == " " || is_cell(at)) {
                let cell = |column: usize| characters[start + column * step];
                return Some((0..columns).map(cell).collect());
            }
        }
    }
    None
}

/// Cuts the inside of a list. In quotes a space is a cell, even if spaces part the cells.
fn cut_list(text: &str) -> Option<(Style, Vec<&str>)> {
    let quoted = up_to_limit(text.split(['\'', '"']).skip(1).step_by(2));
    if is_row(&quoted) && !text.contains(',') {
        Some((Style::Spaced, quoted))
    } else {
        cut_unframed(text)
    }
}

fn cut_unframed(text: &str) -> Option<(Style, Vec<&str>)> {
    for separator in ['\t', ';', ',', '&'].into_iter().filter(|&it| text.contains(it)) {
        let cells = up_to_limit(text.split(separator));
        if is_row(&cells) {
            return Some((Style::Separators, cells));
        }
    }
    let words = up_to_limit(text.split_whitespace());
    if is_row(&words) {
        return Some((Style::Spaced, words));
    }

    // One run of signs, perhaps in quotes, and perhaps with a label on either side.
    let longest = words.iter().max_by_key(|word| word.len())?;
    let run = signs(longest.trim_end_matches(',').trim_matches(['\'', '"']));
    let has_few_kinds = kinds(&run) <= 3 || (kinds(&run) == 4 && run.len() > 5);
    let others_are_labels =
        || words.iter().all(|it| it.as_ptr() == longest.as_ptr() || label_value(it).is_some());
    // A short word such as "noon" has few kinds of sign too.
    let is_word =
        run.len() < 6 && longest.chars().all(char::is_alphabetic) && !longest.contains(['x', 'X']);
    let is_run = run.len() >= SHORTEST_RUN && ((has_few_kinds && !is_word) || counts_up(&run));
    (is_run && words.len() <= 3 && others_are_labels() && !is_date_or_time(longest))
        .then_some((Style::Run, run))
}

fn is_row(cells: &[&str]) -> bool {
    let is_cell_or_label = |cell: &&str| could_be_cell(cell) || label_value(cell).is_some();
    let is_word = |cell: &&str| !cell.trim().contains(' ') && cell.trim().chars().count() != 1;
    let repeats_words =
        cells.len() >= FEWEST_REPEATED_WORDS && kinds(cells) <= 3 && cells.iter().all(is_word);
    repeats_words || (cells.len() >= FEWEST_CELLS && cells.iter().all(is_cell_or_label))
}

/// The characters and shortcodes in `run`.
pub(super) fn signs(mut run: &str) -> Vec<&str> {
    let mut signs = Vec::new();
    while let Some(first) = run.chars().next().filter(|_| signs.len() < MOST_CELLS) {
        let closing = if first == '<' { '>' } else { ':' };
        let reach = if matches!(first, '<' | ':') { LONGEST_SHORTCODE } else { 0 };
        let end = run.char_indices().take(reach).skip(1).find(|&(_, sign)| sign == closing);
        let length = match end {
            Some((end, _)) if is_shortcode(&run[..=end]) => end + 1,
            _ => first.len_utf8(),
        };
        signs.push(&run[..length]);
        run = &run[length..];
    }
    signs
}

/// The different `cells`, in the order met. A few more than a grid can have are enough to show
/// that there are too many.
pub(super) fn different<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    const MOST_KINDS: usize = 16;
    let mut found = Vec::new();
    for cell in cells {
        if found.len() < MOST_KINDS && !found.contains(&cell) {
            found.push(cell);
        }
    }
    found
}

/// How many different cells there are.
pub(super) fn kinds(cells: &[&str]) -> usize {
    different(cells.iter().map(|cell| cell.trim())).len()
}

/// The place that a label such as `3`, `3:`, `c` or `:three:` gives, from 1.
pub(super) fn label_value(text: &str) -> Option<i64> {
    const NUMBERS: [&str; 10] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let text = text.trim().to_lowercase();
    let label = text.trim_matches([':', ')', '(', '"', '*', '[', ']', ',', ' ']);
    if let Ok(boxed_letter @ '🇦'..='🇿') = label.parse::<char>() {
        return Some(boxed_letter as i64 - '🇦' as i64 + 1);
    }
    match label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(i64::from(letter - b'a') + 1),
        _ if is_shortcode(&text) => (0..).zip(NUMBERS).find(|it| it.1 == label).map(|it| it.0),
        _ => whole_number(label).filter(|number| (0..=99).contains(number)),
    }
}

/// Whether `labels` count up from 0, 1 or a. Past 9, the last digit alone will do.
pub(super) fn counts_up(labels: &[&str]) -> bool {
    let counts_from = |first: i64| {
        let is_expected = |(label, number): (&&str, i64)| {
            label_value(label).is_some_and(|value| value == number || value == number % 10)
        };
        labels.iter().zip(first..).all(is_expected)
    };
    !labels.is_empty() && (counts_from(0) || counts_from(1))
}
