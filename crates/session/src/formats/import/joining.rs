//! Puts together the lines that plainly belong to one list, one object or one game, less
//! their comments.
//!
//! What is joined stays on its first line, and blank lines take the place of the rest, so
//! that every line keeps its number.

use crate::text::trim_line;

/// Joins the lines from each opening bracket to the one that closes it. Says whether
/// there were any.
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
    // An object that is cut short is one fault, and not one on each line.
    let is_cut_short = depth > 0 && lines[start].trim_matches([' ', '\t', '[']).starts_with('{');
    if is_cut_short {
        join(&mut lines[start..]);
    }
    has_joined || is_cut_short
}

/// Joins the lines of each row of a table that has a line break between quotes.
pub(super) fn join_quotes(lines: &mut [String]) {
    let mut opened = None;
    for index in 0..lines.len() {
        let line = &lines[index];
        // A stray quote inside a field opens nothing.
        let opens_field = line.split([',', ';', '\t']).any(|field| field.starts_with('"'));
        if line.matches('"').count() % 2 == 1 {
            match opened.take() {
                Some(start) => join(&mut lines[start..=index]),
                None => opened = opens_field.then_some(index),
            }
        }
    }
}

/// Joins each numbered turn after the first to the one before it, and a result to its game.
/// Says whether there were any.
pub(super) fn join_turns(lines: &mut [String]) -> bool {
    let mut has_joined = false;
    let mut first = None;
    for index in 0..lines.len() {
        let text = without_comment(&lines[index]);
        let is_result = ["1-0", "0-1", "1/2-1/2", "*"].contains(&text);
        match (turn_number(text), first) {
            (Some(1), _) => {
                lines[index] = text.to_owned();
                first = Some(index);
            }
            (turn, Some(first)) if turn.is_some() || is_result => {
                let turn = format!(" {text}");
                lines[index].clear();
                lines[first] += &turn;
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
    without_remark(line).split('"').step_by(2).map(balance).sum()
}

/// `line` without a programmer's comment. Any other `#` may be a disc, or be in a name.
fn without_remark(line: &str) -> &str {
    let is_after_code = |it: &str| it.trim_end().ends_with([',', ']', '[']) || !it.contains('[');
    let code = line.split_once(" # ").map(|it| it.0).filter(|it| is_after_code(it));
    if line.trim_start().starts_with('#') { "" } else { code.unwrap_or(line) }
}

fn join(lines: &mut [String]) {
    let joined = lines.iter().map(|line| without_remark(line).trim()).collect::<Vec<_>>().join(" ");
    lines.fill(String::new());
    lines[0] = joined;
}

/// `line` without its comment, and without the spaces at its ends. The fence that a chat puts
/// around code is a comment too, and so is a tag such as `[Event "Final"]`.
/// A spreadsheet's error, such as `#N/A` or `#REF!`, is none.
pub(super) fn without_comment(line: &str) -> &str {
    let line = trim_line(line);
    let (text, comment) = line.split_once('#').unwrap_or((line, ""));
    let word = comment.split([' ', '\t', ',', ';']).next().unwrap_or_default();
    let is_error = word.contains(['/', '!', '?']) || word == "NV";
    if text.is_empty() && is_error && !word.contains(char::is_lowercase) {
        return line;
    }
    let text = text.trim_end();
    let is_fence = text.strip_prefix("```").is_some_and(|it| it.chars().all(char::is_alphabetic));
    let is_tag =
        text.starts_with('[') && text[1..].starts_with(char::is_uppercase) && text.ends_with("\"]");
    if is_fence || is_tag { "" } else { text }
}
