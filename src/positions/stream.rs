//! Reads a text whole where its form needs that, and otherwise a line at a time.

use std::io;
use std::time::Duration;

use connect4_desktop::BadLine;
use connect4_session::formats::{
    Entry, ImportError, ImportHints, LineReader, read_positions, reader_for_stream, stands_alone,
};
use connect4_session::text::{MAX_TEXT_BYTES, TextError};

use super::feed::LineFeed;

/// After a pause this long, whoever writes the lines may be waiting for an answer.
const PAUSE: Duration = Duration::from_millis(500);

/// The entries of a text. Nothing comes after an error of the system.
pub type Entries = Box<dyn Iterator<Item = io::Result<Entry>>>;

/// The lines that have been read so far, to tell the form from.
#[derive(Default)]
struct Head {
    lines: Vec<Result<String, BadLine>>,
    bytes: usize,
}

impl Head {
    /// Takes the next line of `feed`, and says whether there was one.
    fn grow(&mut self, feed: &mut LineFeed) -> Result<bool, ImportError> {
        let unreadable =
            |error: io::Error| ImportError::Text(TextError::Unreadable(error.to_string()));
        let Some(line) = feed.next().transpose().map_err(unreadable)? else { return Ok(false) };
        self.bytes += line.as_ref().map_or(0, String::len) + 1;
        self.lines.push(line);
        Ok(true)
    }

    fn is_full(&self) -> bool {
        self.bytes > MAX_TEXT_BYTES
    }

    /// The fault of the first line that can't be read.
    fn fault(&self) -> Option<ImportError> {
        let mut numbered = self.lines.iter().zip(1..);
        numbered.find_map(|(line, number)| {
            Some(ImportError::AtLine(number, Box::new(fault(line.as_ref().err()?))))
        })
    }

    fn reader(&self, hints: &ImportHints) -> Option<LineReader> {
        let lines: Vec<String> =
            self.lines.iter().map(|line| line.clone().unwrap_or_default()).collect();
        reader_for_stream(&lines, hints)
    }

    fn read_whole(self, hints: &ImportHints) -> Result<Entries, ImportError> {
        if let Some(fault) = self.fault() {
            return Err(fault);
        }
        if self.is_full() {
            return Err(ImportError::Text(TextError::TooLarge));
        }
        Ok(Box::new(read_positions(self.lines.into_iter().flatten().collect(), hints)?.map(Ok)))
    }

    /// These lines and then the `rest`, each read when its turn comes.
    fn read_on(self, rest: LineFeed, reader: LineReader) -> Entries {
        let lines = self.lines.into_iter().map(Ok).chain(rest).zip(1..);
        Box::new(lines.flat_map(move |(line, number)| match line {
            Ok(Ok(text)) => reader.read(&text, number).into_iter().map(Ok).collect(),
            Ok(Err(bad_line)) => vec![Ok(Entry { line: number, result: Err(fault(&bad_line)) })],
            Err(error) => vec![Err(error)],
        }))
    }
}

fn fault(bad_line: &BadLine) -> ImportError {
    ImportError::Text(TextError::Unreadable(bad_line.to_string()))
}

/// The entries of a file. One that is past the limit must have a position on each line.
pub fn read_file(mut feed: LineFeed, hints: &ImportHints) -> Result<Entries, ImportError> {
    let mut head = Head::default();
    while !head.is_full() && head.grow(&mut feed)? {
        if head.lines.last().is_some_and(Result::is_err) {
            return head.read_whole(hints);
        }
    }
    if head.is_full()
        && let Some(reader) = head.reader(hints)
    {
        return Ok(head.read_on(feed, reader));
    }
    head.read_whole(hints)
}

/// The entries of a stream whose writer may wait for each answer before the next line.
pub fn read_live(mut feed: LineFeed, hints: &ImportHints) -> Result<Entries, ImportError> {
    let mut head = Head::default();
    let mut has_text = false;
    let mut needs_whole_text = false;
    while !head.is_full() && head.grow(&mut feed)? {
        if !has_text && let Some(line) = head.lines.last() {
            match line {
                Ok(text) if text.trim().is_empty() || text.trim_start().starts_with('#') => {
                    continue;
                }
                Ok(text) if !stands_alone(text, hints) => has_text = true,
                _ => return Ok(head.read_on(feed, LineReader::new(hints.clone()))),
            }
        }
        if !needs_whole_text && feed.is_quiet_for(PAUSE) {
            match head.reader(hints) {
                Some(reader) => return Ok(head.read_on(feed, reader)),
                None => needs_whole_text = true,
            }
        }
    }
    // A line that can't be read need not spoil the others.
    if (head.is_full() || head.fault().is_some())
        && let Some(reader) = head.reader(hints)
    {
        return Ok(head.read_on(feed, reader));
    }
    head.read_whole(hints)
}
