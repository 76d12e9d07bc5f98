//! Cuts one line of text into cells, if it could be a row.

use std::collections::HashSet;

use super::symbols::{could_be_cell, is_shortcode, whole_number};

const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '｜'];
/// With fewer cells and no bars, too much ordinary text would pass for a row.
const FEWEST_CELLS: usize = 3;
const LONGEST_SHORTCODE: usize = 64;
const SHORTEST_RUN: usize = 4;
/// No sentence has this many words, and only three different ones.
const FEWEST_REPEATED_WORDS: usize = 5;

/// How a row's cells are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub(super) struct Row {
    /// The number of its line, from 1.
    pub line: usize,
    pub style: Style,
    /// Whether it has bars, between its cells or only around them.
    pub is_framed: bool,
    /// As they were written, with any labels.
    pub cells: Vec<String>,
}

/// The rows in line number `line`: none if it is text, and several if it is a nested list.
/// `columns` is the width to expect where only spaces show the empty cells.
pub(super) fn rows_in(text: &str, line: usize, columns: usize) -> Vec<Row> {
    let text = without_decoration(text);
    let bars = text.matches(BARS).count();
    let row = |(style, cells)| Row { line, style, is_framed: bars >= 2, cells };
    if bars >= 2 {
        return vec![row(cut_at_bars(&text, columns))];
    }
    let groups = bracketed_groups(&text);
    if groups.len() >= FEWEST_CELLS
        && !text.contains(',')
        && groups.iter().all(|group| could_be_cell(group))
    {
        return vec![row((Style::Spaced, groups.into_iter().map(str::to_owned).collect()))];
    }
    if groups.iter().any(|group| cut_list(group).is_some()) {
        // Beside a row, a list with a stray in it is a row too, and must not go missing.
        let by_commas = |group: &str| {
            let cells: Vec<String> = group.split(',').map(str::to_owned).collect();
            (cells.len() >= FEWEST_CELLS).then_some((Style::Separators, cells))
        };
        return groups
            .into_iter()
            .filter_map(|group| cut_list(group).or_else(|| by_commas(group)))
            .map(row)
            .collect();
    }
    // A lone bar can only stand between a row and its label.
    cut_unframed(&text.replace(BARS, " ")).map(row).into_iter().collect()
}

/// Line number `line` as a row like `neighbour`, if it has as many cells, whatever they are.
/// A row with a stray in it must be named as the fault, and not go missing.
pub(super) fn row_like(neighbour: &Row, text: &str, line: usize) -> Option<Row> {
    let text = without_decoration(text);
    let cells: Vec<String> = match neighbour.style {
        Style::Run => signs(text.trim()),
        Style::Spaced => text.split_whitespace().map(str::to_owned).collect(),
        Style::Separators => text.split(['\t', ';', ',']).map(str::to_owned).collect(),
        Style::Bars => return None,
    };
    let shared = cells.iter().filter(|cell| neighbour.cells.contains(cell)).count();
    let is_alike = cells.len() == neighbour.cells.len()
        && (shared > 1 || cells.iter().all(|it| is_shortcode(it)));
    is_alike.then(|| Row { line, cells, ..neighbour.clone() })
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
    let items: Vec<&str> = inside.split(is_separator).filter(|item| !item.is_empty()).collect();
    let cells: Vec<String> = match items[..] {
        [run] => signs(run),
        [run, result] => [signs(run), vec![result.to_owned()]].concat(),
        _ => items.into_iter().map(str::to_owned).collect(),
    };
    let (_, all_but_last) = cells.split_last()?;
    // A fourth kind is let through, so that it can be named as the fault.
    (all_but_last.iter().all(|cell| could_be_cell(cell)) && kinds(all_but_last) <= 4)
        .then_some(cells)
}

/// `text` without terminal colours, the invisible parts of emoji, a quotation's mark, the
/// word before a row's label, or LaTeX's end of a row.
fn without_decoration(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        plain += piece.split_once('m').map_or(piece, |(_, rest)| rest);
    }
    plain.truncate(plain.find("\\\\").unwrap_or(plain.len()));
    let prefixes = ["> ", "Row ", "row "];
    let plain = prefixes.iter().find_map(|prefix| plain.strip_prefix(prefix)).unwrap_or(&plain);
    plain.replace(['\u{fe0e}', '\u{fe0f}', '\u{20e3}', '\u{200b}', '\u{200d}'], "")
}

/// What is inside each innermost pair of brackets, of the first kind that holds a list.
fn bracketed_groups(text: &str) -> Vec<&str> {
    let groups_in = |[open, close]: [char; 2]| -> Vec<&str> {
        let closed = text.split(open).skip(1).filter_map(|piece| piece.split_once(close));
        closed.map(|(inside, _)| inside).collect()
    };
    let kinds = [['[', ']'], ['(', ')'], ['{', '}']].map(groups_in);
    let holds_list = |groups: &&Vec<&str>| groups.iter().any(|group| group.len() > 2);
    let chosen = kinds.iter().find(holds_list).or(kinds.iter().find(|groups| !groups.is_empty()));
    chosen.cloned().unwrap_or_default()
}

fn cut_at_bars(text: &str, columns: usize) -> (Style, Vec<String>) {
    let pieces: Vec<&str> = text.split(BARS).collect();
    if let [_, inside, _] = pieces[..] {
        if let Some(cells) = cut_by_place(inside, columns) {
            return (Style::Spaced, cells);
        }
        if let Some(cut) = cut_unframed(inside) {
            return cut;
        }
    }
    (Style::Bars, pieces.into_iter().map(str::to_owned).collect())
}

/// Cuts a row whose empty cells are spaces, by where each of `columns` cells would stand.
fn cut_by_place(text: &str, columns: usize) -> Option<Vec<String>> {
    if text.contains(['.', '·', '_', '-', '0']) {
        return None;
    }
    let characters: Vec<char> = text.chars().collect();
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
            if characters.iter().enumerate().all(|(at, sign)| *sign == ' ' || is_cell(at)) {
                let cell = |column: usize| characters[start + column * step].to_string();
                return Some((0..columns).map(cell).collect());
            }
        }
    }
    None
}

/// Cuts the inside of a list. In quotes a space is a cell, even if spaces part the cells.
fn cut_list(text: &str) -> Option<(Style, Vec<String>)> {
    let quoted: Vec<String> =
        text.split(['\'', '"']).skip(1).step_by(2).map(str::to_owned).collect();
    if is_row(&quoted) && !text.contains(',') {
        Some((Style::Spaced, quoted))
    } else {
        cut_unframed(text)
    }
}

fn cut_unframed(text: &str) -> Option<(Style, Vec<String>)> {
    for separator in ['\t', ';', ',', '&'] {
        let cells: Vec<String> = text.split(separator).map(str::to_owned).collect();
        if is_row(&cells) {
            return Some((Style::Separators, cells));
        }
    }
    let words: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    if is_row(&words) {
        return Some((Style::Spaced, words));
    }

    // One run of signs, perhaps in quotes, and perhaps with a label on either side.
    let longest = words.iter().max_by_key(|word| word.len())?;
    let run = signs(longest.trim_end_matches(',').trim_matches(['\'', '"']));
    let has_few_kinds = kinds(&run) <= 3 || (kinds(&run) == 4 && run.len() > 5);
    let others_are_labels = words.iter().filter(|word| label_value(word).is_none()).count() <= 1;
    let is_run = run.len() >= SHORTEST_RUN && (has_few_kinds || counts_up(&run));
    (is_run && words.len() <= 3 && others_are_labels).then_some((Style::Run, run))
}

fn is_row(cells: &[String]) -> bool {
    let is_cell_or_label = |cell: &String| could_be_cell(cell) || label_value(cell).is_some();
    let is_word = |cell: &String| !cell.trim().contains(' ');
    let repeats_words =
        cells.len() >= FEWEST_REPEATED_WORDS && kinds(cells) <= 3 && cells.iter().all(is_word);
    repeats_words || (cells.len() >= FEWEST_CELLS && cells.iter().all(is_cell_or_label))
}

/// The characters and shortcodes in `run`.
fn signs(mut run: &str) -> Vec<String> {
    let mut signs = Vec::new();
    while let Some(first) = run.chars().next() {
        let closing = if first == '<' { '>' } else { ':' };
        let reach = if matches!(first, '<' | ':') { LONGEST_SHORTCODE } else { 0 };
        let end = run.char_indices().take(reach).skip(1).find(|&(_, sign)| sign == closing);
        let length = match end {
            Some((end, _)) if is_shortcode(&run[..=end]) => end + 1,
            _ => first.len_utf8(),
        };
        signs.push(run[..length].to_owned());
        run = &run[length..];
    }
    signs
}

/// How many different cells there are.
pub(super) fn kinds(cells: &[String]) -> usize {
    cells.iter().map(|cell| cell.trim()).collect::<HashSet<_>>().len()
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
pub(super) fn counts_up(labels: &[String]) -> bool {
    let counts_from = |first: i64| {
        let is_expected = |(label, number): (&String, i64)| {
            label_value(label).is_some_and(|value| value == number || value == number % 10)
        };
        labels.iter().zip(first..).all(is_expected)
    };
    !labels.is_empty() && (counts_from(0) || counts_from(1))
}
