//! Removes comments, and joins the lines that plainly belong to one list, object, row or game.
//!
//! What is joined stays on its first line, and blank lines take the place of the rest, so
//! that every line keeps its number.

use crate::text::trim_line;

/// Joins the lines from each opening bracket to its closing one. Says whether it joined any.
pub(super) fn join_brackets(lines: &mut [String]) -> bool {
    let mut has_joined = false;
    let mut start = 0;
    let mut depth = 0;
    for index in 0..lines.len() {
        if depth == 0 {
            start = index;
        }
        depth = (depth + bracket_balance(&lines[index])).max(0);
        if depth == 0 && start < index {
            join(&mut lines[start..=index]);
            has_joined = true;
        }
    }
    // An object that is never closed is joined too, so that it gives one error and not one a line.
    let is_cut_short = depth > 0 && lines[start].trim_matches([' ', '\t', '[']).starts_with('{');
    if is_cut_short {
        join(&mut lines[start..]);
    }
    has_joined || is_cut_short
}

/// Joins the lines of each row of a table that has a line break between quotes.
pub(super) fn join_quotes(lines: &mut [String]) {
    let mut row_start = None;
    for index in 0..lines.len() {
        if !has_odd_quotes(&lines[index]) {
            continue;
        }
        // Only a quote at the start of a field opens it. The one in `5" disc` is plain text.
        if let Some(start) = row_start.take() {
            join(&mut lines[start..=index]);
        } else if lines[index].split([',', ';', '\t']).any(|field| field.starts_with('"')) {
            row_start = Some(index);
        }
    }
}

/// Whether `line` opens a quote that it does not close, or closes one that it did not open.
pub(super) fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// Joins a game's later numbered turns, and its result, to the line of its first turn. Says
/// whether it joined any.
pub(super) fn join_turns(lines: &mut [String]) -> bool {
    let mut has_joined = false;
    let mut game_start = None;
    for index in 0..lines.len() {
        let text = without_comment(&lines[index]);
        let is_result = ["1-0", "0-1", "1/2-1/2", "*"].contains(&text);
        match (turn_number(text), game_start) {
            (Some(1), _) => {
                lines[index] = text.to_owned();
                game_start = Some(index);
            }
            (turn, Some(start)) if turn.is_some() || is_result => {
                let turn = format!(" {text}");
                lines[index].clear();
                lines[start] += &turn;
                has_joined = true;
            }
            _ => {}
        }
    }
    has_joined
}

/// The number of the turn that `line` starts with: `2.` or `2)`, but not `2.5`.
pub(super) fn turn_number(line: &str) -> Option<usize> {
    let (number, rest) = line.trim_start().split_once(['.', ')'])?;
    if rest.starts_with(|next: char| next.is_ascii_digit()) { None } else { number.parse().ok() }
}

/// How many more brackets `line` opens than it closes, outside quotes.
pub(super) fn bracket_balance(line: &str) -> isize {
    let balance = |part: &str| {
        // A terminal's colour codes open a bracket that they never close.
        let opened = part.matches(['[', '{']).count() - part.matches("\u{1b}[").count();
        opened as isize - part.matches([']', '}']).count() as isize
    };
    without_code_comment(line).split('"').step_by(2).map(balance).sum()
}

/// A line of a program's source without its comment, as in `[0, 1, 2],  # the top row`. It takes
/// less than [`without_comment`] does, because inside a list a `#` may be a disc or part of a name.
fn without_code_comment(line: &str) -> &str {
    match line.split_once(" # ") {
        _ if line.trim_start().starts_with('#') => "",
        Some((code, _)) if code.trim_end().ends_with([',', ']', '[']) || !code.contains('[') => {
            code
        }
        _ => line,
    }
}

fn join(lines: &mut [String]) {
    let joined =
        Vec::from_iter(lines.iter().map(|line| without_code_comment(line).trim())).join(" ");
    lines.fill(String::new());
    lines[0] = joined;
}

/// `line` without its comment, and without the spaces at its ends.
///
/// The fence that a chat puts around code counts as a comment, and so does a tag such as
/// `[Event "Final"]`. A spreadsheet's error, such as `#N/A`, `#REF!` or `#NV`, does not.
pub(super) fn without_comment(line: &str) -> &str {
    let line = trim_line(line);
    let (text, comment) = line.split_once('#').unwrap_or((line, ""));
    let word = comment.split([' ', '\t', ',', ';']).next().unwrap_or_default();
    let is_spreadsheet_error =
        (word.contains(['/', '!', '?']) || word == "NV") && !word.contains(char::is_lowercase);
    if text.is_empty() && is_spreadsheet_error {
        return line;
    }
    let text = text.trim_end();
    let is_fence = text.strip_prefix("```").is_some_and(|it| it.chars().all(char::is_alphabetic));
    let is_tag =
        text.starts_with('[') && text[1..].starts_with(char::is_uppercase) && text.ends_with("\"]");
    if is_fence || is_tag { "" } else { text }
}
