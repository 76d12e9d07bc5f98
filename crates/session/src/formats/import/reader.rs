//! The positions in a text of any length, each read when its turn comes.

use std::iter::{self, Zip};
use std::ops::RangeFrom;

use super::error::ImportError;
use super::findings::Findings;
use super::hints::ImportHints;
use super::imported::{Entry, Imported};
use super::items::{Item, Splitter};
use super::stream::Waiting;
use crate::text::{MAX_TEXT_BYTES, TextError, decode_lines};

/// The one position in a file or a paste.
pub fn read_game(bytes: &[u8], hints: &ImportHints) -> Result<Imported, ImportError> {
    let lines = decode_lines(bytes).map_err(ImportError::Text)?;
    let mut splitter = Splitter::default();
    match &splitter.split(lines, 1, hints)?[..] {
        [] => Err(splitter.why_empty().unwrap_or(ImportError::Empty)),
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
pub fn read_positions<Lines: Iterator<Item = Result<String, TextError>>>(
    lines: Lines,
    hints: &ImportHints,
) -> impl Iterator<Item = Entry> + use<Lines> {
    let mut reader = Reader {
        lines: Some(lines.zip(1..)),
        findings: Findings::new(hints),
        splitter: Splitter::default(),
        items: Vec::new().into_iter(),
    };
    iter::from_fn(move || reader.next_entry())
}

struct Reader<Lines> {
    /// With their numbers. `None` once no more are to be read.
    lines: Option<Zip<Lines, RangeFrom<usize>>>,
    findings: Findings,
    splitter: Splitter,
    items: std::vec::IntoIter<Item>,
}

impl<Lines: Iterator<Item = Result<String, TextError>>> Reader<Lines> {
    fn next_entry(&mut self) -> Option<Entry> {
        let (line, error) = loop {
            if let Some(item) = self.items.next() {
                match self.findings.read(&item) {
                    Ok(entry) => return Some(entry),
                    Err(fault) => break fault,
                }
            }
            self.lines.as_ref()?;
            match self.next_items() {
                Ok(items) => {
                    self.findings.look_ahead(&items);
                    self.items = items.into_iter();
                }
                Err(fault) => break fault,
            }
        };
        self.lines = None;
        self.items = Vec::new().into_iter();
        Some(Entry { line, result: Err(error) })
    }

    /// The items in the next lines that belong together, or a line and the fault of the text.
    fn next_items(&mut self) -> Result<Vec<Item>, (usize, ImportError)> {
        let hints = self.findings.hints();
        let mut waiting = Waiting::default();
        let (mut texts, mut unreadable, mut bytes, mut first_line) = (Vec::new(), Vec::new(), 0, 0);
        // A long table is not cut inside a field that has a line break.
        let mut quotes = 0;
        while bytes <= MAX_TEXT_BYTES * (1 + quotes % 2) {
            let Some((line, number)) = self.lines.as_mut().and_then(Iterator::next) else {
                self.lines = None;
                break;
            };
            first_line = number - texts.len();
            let text = line.unwrap_or_else(|error| {
                unreadable.push((number, ImportError::Text(error)));
                String::new()
            });
            bytes += text.len() + 1;
            quotes += text.matches('"').count();
            let is_last = hints.is_stream
                && match self.splitter.table {
                    Some(_) => quotes % 2 == 0,
                    None => waiting.ends_with(&text, !self.splitter.has_positions, hints),
                };
            texts.push(text);
            if is_last {
                break;
            }
        }

        // The limit is on what has to be read together: all of a file, or one part of a stream.
        self.splitter.is_past_limit &= !hints.is_stream;
        self.splitter.is_past_limit |= bytes > MAX_TEXT_BYTES;
        let split = self.splitter.split(texts, first_line, hints);
        // A line that can't be read spoils the others only if it may be part of their position.
        if let Some((line, error)) = unreadable.first().filter(|_| self.splitter.spans_lines) {
            return Err((*line, error.clone().at_line(*line)));
        }
        let mut items = split.map_err(|error| (first_line, error))?;
        items.extend(unreadable.into_iter().map(|(line, it)| Item::settled(line, Err(it))));
        items.sort_by_key(|item| item.line);
        match self.splitter.why_empty() {
            Some(error) if self.lines.is_none() && items.is_empty() => Err((first_line, error)),
            _ => Ok(items),
        }
    }
}
