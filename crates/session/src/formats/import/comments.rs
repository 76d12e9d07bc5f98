//! The part of a line that is a comment.

use crate::text::trim_line;

/// `line` without its comment, and without the spaces at its ends. The fence that a chat puts
/// around code is a comment too. A spreadsheet's error, such as `#N/A` or `#REF!`, is none.
pub(super) fn without_comment(line: &str) -> &str {
    let line = trim_line(line);
    let (text, comment) = line.split_once('#').unwrap_or((line, ""));
    let word = comment.split([' ', '\t', ',', ';']).next().unwrap_or_default();
    if text.is_empty() && word.contains(char::is_uppercase) && !word.contains(char::is_lowercase) {
        return line;
    }
    let text = text.trim_end();
    let is_fence = text.strip_prefix("```").is_some_and(|it| it.chars().all(char::is_alphabetic));
    if is_fence { "" } else { text }
}
