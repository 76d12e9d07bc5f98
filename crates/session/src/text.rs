//! Text as people really save it, and text that is safe to show.

use std::io::{self, BufRead, Read};

use thiserror::Error;
use unicode_width::UnicodeWidthChar;

/// The most bytes in a line: room for the longest game on the largest board.
pub const MAX_LINE_BYTES: usize = 65_536;

/// Whether `c` would move a cursor, break a line, or turn the text after it around.
pub fn acts_on_display(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with everything that acts on a display escaped.
pub fn printable(text: &str) -> String {
    let escape =
        |c: char| if acts_on_display(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(escape).collect()
}

/// How many terminal cells a symbol takes.
pub fn symbol_width(symbol: char) -> usize {
    symbol.width().unwrap_or(1)
}

/// A line that could not be read. The lines after it still can.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum BadLine {
    /// It is longer than [`MAX_LINE_BYTES`].
    #[error("the line is longer than the limit of {MAX_LINE_BYTES} bytes")]
    TooLong,
    /// It is neither UTF-8 nor UTF-16.
    #[error("the line is not UTF-8 text")]
    NotText,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16 { big_endian: bool },
}

/// Trimmed lines from UTF-8, or from UTF-16 with a byte-order mark, whatever
/// their line ends. It never reads past the line that it returns, and holds no
/// more than one line's worth of memory.
pub struct Lines<R> {
    source: R,
    encoding: Encoding,
    after_carriage_return: bool,
    inside_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    /// Reads lines from `source`.
    pub fn new(source: R) -> Self {
        Self {
            source,
            encoding: Encoding::Unknown,
            after_carriage_return: false,
            inside_long_line: false,
        }
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        self.source.by_ref().bytes().next().transpose()
    }

    /// UTF-16 is a byte-order mark and then a plain character. The mark alone
    /// could be two stray bytes.
    fn detect_encoding(&mut self) -> io::Result<Encoding> {
        Ok(match self.source.fill_buf()? {
            [0xff, 0xfe, _, 0, ..] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff, 0, _, ..] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        })
    }

    /// The next byte of UTF-8, or the next two of UTF-16.
    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        let Encoding::Utf16 { big_endian } = self.encoding else { return Ok(Some(first.into())) };
        // Half a unit at the end becomes a lone surrogate, which is refused.
        let Some(second) = self.byte()? else { return Ok(Some(0xd800)) };
        Ok(Some(u16::from_be_bytes(if big_endian { [first, second] } else { [second, first] })))
    }

    fn line(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        const LF: u16 = b'\n' as u16;
        const CR: u16 = b'\r' as u16;
        if self.encoding == Encoding::Unknown {
            self.encoding = self.detect_encoding()?;
        }
        let mut units = Vec::new();
        while let Some(unit) = self.unit()? {
            let ends_crlf = std::mem::replace(&mut self.after_carriage_return, unit == CR);
            match unit {
                LF if ends_crlf => {}
                LF | CR if self.inside_long_line => self.inside_long_line = false,
                LF | CR => return Ok(Some(self.decode(&units))),
                _ if self.inside_long_line => {}
                _ if units.len() == MAX_LINE_BYTES => {
                    self.inside_long_line = true;
                    return Ok(Some(Err(BadLine::TooLong)));
                }
                _ => units.push(unit),
            }
        }
        Ok((!units.is_empty()).then(|| self.decode(&units)))
    }

    fn decode(&self, units: &[u16]) -> Result<String, BadLine> {
        let text = if let Encoding::Utf16 { .. } = self.encoding {
            String::from_utf16(units).ok()
        } else {
            String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok()
        };
        // A byte-order mark, and the end-of-file mark of DOS.
        let padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
        Ok(text.ok_or(BadLine::NotText)?.trim_matches(padding).to_owned())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, BadLine>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        Lines::new(bytes).map(Result::unwrap).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let expected = ["4", "", "Zoë"].map(|line| Ok(line.to_owned()));
        for text in ["4\n\nZoë\n", " 4 \r\n\r\nZoë", "4\r\rZoë\r"] {
            let marked = format!("\u{feff}{text}");
            let utf16 = |bytes: fn(u16) -> [u8; 2]| {
                marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
            };
            for bytes in [
                text.as_bytes(),
                marked.as_bytes(),
                &utf16(u16::to_le_bytes),
                &utf16(u16::to_be_bytes),
            ] {
                assert_eq!(read(bytes), expected, "{bytes:?}");
            }
        }
    }

    #[test]
    fn a_bad_line_does_not_spoil_the_next() {
        let bytes = [&[b'4'; MAX_LINE_BYTES + 9][..], b"\r\n\xff\xfe\n5"].concat();
        assert_eq!(read(&bytes), [Err(BadLine::TooLong), Err(BadLine::NotText), Ok("5".into())]);
        assert_eq!(read(b"\xff\xfe\n5"), [Err(BadLine::NotText), Ok("5".into())]);
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(b'4')));
        assert_eq!(lines.next().unwrap().unwrap(), Err(BadLine::TooLong));
    }
}
