//! Small rules of English.

use std::path::Path;

use crate::text::printable;

/// `text` with a capital first letter, to stand as a sentence of its own.
pub(crate) fn sentence(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "1 move" or "2 moves"
pub fn count(number: usize, thing: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{number} {thing}{ending}")
}

/// A path, safe to show.
pub(super) fn file_name(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// "a", "a and b", or "a, b and c"
pub(super) fn list(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A small number as a word, so that it is not taken for a column.
pub(super) fn in_words(number: usize) -> String {
    let words =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    words.get(number).map_or(number.to_string(), |&word| word.to_owned())
}
