//! The two ways in: one position from a file or a paste, and many from a text of any length.

use std::vec;

use super::batch::Batch;
use super::conventions::Conventions;
use super::error::{FatalError, ImportError};
use super::hints::ImportHints;
use super::imported::{Entry, Imported};
use super::item::{Item, merge_by_line};
use super::splitter::Splitter;
use crate::text::{MAX_TEXT_BYTES, TextError, decode_lines};

/// The one position in a file or a paste.
pub fn read_game(bytes: &[u8], hints: &ImportHints) -> Result<Imported, ImportError> {
    let lines = decode_lines(bytes).map_err(ImportError::Text)?;
    let mut splitter = Splitter::default();
    match &splitter.split(lines, 1, hints)?[..] {
        [] => Err(splitter.why_no_positions.unwrap_or(ImportError::Empty)),
        [only] => only.read(hints),
        [first, second, ..] => {
            // If either is no position, that is the more useful thing to say.
            for item in [first, second] {
                item.read(hints).map_err(|error| error.at_line(item.line))?;
            }
            Err(ImportError::Several([first.line, second.line]))
        }
    }
}

/// The positions in `lines`. An error that spoils the whole text is the last entry.
///
/// The entries depend on the lines alone, and never on when they come. If the `hints` say that
/// it is a stream, no line is asked for while a position could be given without it.
pub fn read_positions(
    lines: impl Iterator<Item = Result<String, TextError>>,
    hints: ImportHints,
) -> impl Iterator<Item = Entry> {
    let mut lines = lines.zip(1..).fuse();
    let mut reader = Reader { hints, ..Reader::default() };
    std::iter::from_fn(move || reader.next_entry(&mut lines))
}

/// Each line, or why it is not text, with its number.
type NumberedLines<'a> = dyn Iterator<Item = (Result<String, TextError>, usize)> + 'a;

#[derive(Default)]
struct Reader {
    hints: ImportHints,
    splitter: Splitter,
    conventions: Conventions,
    /// The items of the latest batch that are still to be read.
    items: vec::IntoIter<Item>,
    has_failed: bool,
}

impl Reader {
    fn next_entry(&mut self, lines: &mut NumberedLines<'_>) -> Option<Entry> {
        if self.has_failed {
            return None;
        }
        let entry = self.read_next(lines).transpose()?;
        self.has_failed = entry.is_err();
        Some(entry.unwrap_or_else(|FatalError { line, error }| Entry { line, result: Err(error) }))
    }

    fn read_next(&mut self, lines: &mut NumberedLines<'_>) -> Result<Option<Entry>, FatalError> {
        loop {
            if let Some(item) = self.items.next() {
                return self.conventions.read(&item, &self.hints).map(Some);
            }
            let Some(items) = self.split_next_batch(lines)? else {
                let error = self.splitter.why_no_positions.take();
                return error.map_or(Ok(None), |error| Err(FatalError { line: 1, error }));
            };
            self.conventions.look_ahead(&items, &mut self.hints);
            self.items = items.into_iter();
        }
    }

    /// The items in the next batch of `lines`, or `None` at the end of the text.
    fn split_next_batch(
        &mut self,
        lines: &mut NumberedLines<'_>,
    ) -> Result<Option<Vec<Item>>, FatalError> {
        let mut batch = Batch::after(&self.splitter);
        let (mut texts, mut unreadable, mut first_line) = (Vec::new(), Vec::new(), None);
        for (line, number) in lines {
            first_line.get_or_insert(number);
            let text = line.unwrap_or_else(|error| {
                unreadable.push((number, ImportError::Text(error)));
                String::new()
            });
            let is_complete = batch.add(&text, &self.hints);
            texts.push(text);
            if is_complete {
                break;
            }
        }
        let Some(line) = first_line else { return Ok(None) };
        let items = self.splitter.split(texts, line, &self.hints);

        // A position of several lines can't be trusted if a line is lost, or the batch was cut off.
        if self.splitter.has_multiline_position {
            if let Some((line, error)) = unreadable.first().cloned() {
                return Err(FatalError { line, error: error.at_line(line) });
            } else if batch.bytes > MAX_TEXT_BYTES {
                return Err(FatalError { line, error: ImportError::Text(TextError::TooLarge) });
            }
        }
        let items = items.map_err(|error| FatalError { line, error })?;
        let bad_lines = unreadable.into_iter().map(|(line, error)| Item::fixed(line, Err(error)));
        Ok(Some(merge_by_line(items, bad_lines.collect())))
    }
}
