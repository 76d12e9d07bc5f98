//! The positions in a text of any length, each read when its turn comes.

use std::iter;

use super::error::{ImportError, TextFault};
use super::findings::Findings;
use super::hints::ImportHints;
use super::imported::{Entry, Imported};
use super::item::Item;
use super::splitter::Splitter;
use super::stream::Waiting;
use crate::text::{MAX_TEXT_BYTES, TextError, decode_lines};

/// A line, or why it can't be read.
type Line = Result<String, TextError>;

/// The one position in a file or a paste.
pub fn read_game(bytes: &[u8], hints: &ImportHints) -> Result<Imported, ImportError> {
    let mut splitter = Splitter::default();
    match &splitter.split(decode_lines(bytes).map_err(ImportError::Text)?, 1, hints)?[..] {
        [] => Err(splitter.why_none.unwrap_or(ImportError::Empty)),
        [only] => only.read(hints),
        [first, second, ..] => {
            for item in [first, second] {
                item.read(hints).map_err(|error| error.at_line(item.line))?;
            }
            Err(ImportError::Several([first.line, second.line]))
        }
    }
}

/// The positions in `lines`. A fault of the whole text is the last entry.
///
/// The entries depend on the lines alone, and never on when they come. If the `hints` say that
/// it is a stream, no line is asked for while a position could be given without it.
pub fn read_positions(
    lines: impl Iterator<Item = Line>,
    mut hints: ImportHints,
) -> impl Iterator<Item = Entry> {
    let mut lines = lines.zip(1..).fuse();
    let (mut splitter, mut findings) = (Splitter::default(), Findings::default());
    let (mut items, mut has_failed) = (Vec::new().into_iter(), false);
    iter::from_fn(move || {
        while items.len() == 0 && !has_failed {
            let next = next_items(&mut lines, &mut splitter, &hints)?;
            has_failed = next.is_err();
            items = next.unwrap_or_else(|it| vec![Item::settled(it.0, Err(it.1))]).into_iter();
            findings.look_ahead(items.as_slice(), &mut hints);
        }
        let entry = findings.read(&items.next()?, &hints);
        if entry.is_err() {
            (items, has_failed) = (Vec::new().into_iter(), true);
        }
        Some(entry.unwrap_or_else(|(line, error)| Entry { line, result: Err(error) }))
    })
}

/// The items in the next lines that belong together. `None` at the end.
fn next_items(
    lines: &mut impl Iterator<Item = (Line, usize)>,
    splitter: &mut Splitter,
    hints: &ImportHints,
) -> Option<Result<Vec<Item>, TextFault>> {
    let mut waiting = Waiting::new(splitter);
    let (mut texts, mut unreadable, mut first) = (Vec::new(), Vec::new(), 0);
    for (line, number) in lines {
        first = number - texts.len();
        unreadable.extend(line.as_ref().err().map(|it| (number, ImportError::Text(it.clone()))));
        texts.push(line.unwrap_or_default());
        if waiting.ends_with(&texts[number - first], hints) {
            break;
        }
    }
    if texts.is_empty() {
        return splitter.why_none.take().map(|error| Err((1, error)));
    }
    let split = splitter.split(texts, first, hints).map_err(|error| (first, error));
    // A line that can't be read spoils the others only if it may be part of their position.
    Some(match unreadable.first().cloned() {
        Some((line, error)) if splitter.spans_lines => Err((line, error.at_line(line))),
        _ if splitter.spans_lines && waiting.bytes > MAX_TEXT_BYTES => {
            Err((first, ImportError::Text(TextError::TooLarge)))
        }
        _ => split.map(|mut items| {
            items.extend(unreadable.into_iter().map(|(line, it)| Item::settled(line, Err(it))));
            items.sort_by_key(|item| item.line);
            items
        }),
    })
}
