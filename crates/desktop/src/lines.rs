//! Lines from a pipe or a file of any length, in bounded memory.

use std::fmt;
use std::io::{self, BufRead, BufReader, Bytes, Read};

use connect4_session::text::without_marks;
use encoding_rs_io::DecodeReaderBytes;

/// The most bytes in a line: room for the longest game on the largest board.
const MAX_LINE_BYTES: usize = 65_536;
/// Past this many MiB of one line, the input is taken to have no lines at all.
const MOST_SKIPPED_MIB: usize = 8;

/// A line that could not be read. The lines after it still can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    /// It has more than this many bytes.
    TooLong(usize),
    /// It is neither UTF-8 nor UTF-16.
    NotText,
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong(limit) => {
                write!(f, "the line is longer than the limit of {limit} bytes")
            }
            Self::NotText => f.write_str("the line is not UTF-8 text"),
        }
    }
}

/// Lines from UTF-8, or from UTF-16 with a byte-order mark, whatever their line
/// ends. It never waits for more than the line that it returns.
pub struct Lines<'a> {
    bytes: Bytes<Box<dyn BufRead + 'a>>,
    is_after_carriage_return: bool,
    longest: usize,
    /// How much of a line that is too long has been passed over, until it ends.
    skipped: Option<usize>,
}

impl<'a> Lines<'a> {
    /// Reads lines from `source`. It waits for the first bytes, which show the encoding.
    pub fn new(mut source: impl BufRead + 'a) -> io::Result<Self> {
        let utf8: Box<dyn BufRead + 'a> = match source.fill_buf()? {
            // A terminal reports its end only once.
            [] => Box::new(io::empty()),
            // The decoder waits for three bytes, and "4\n" is a whole command in two, so only
            // UTF-16 goes through it. Its line ends have a zero byte, before or after the usual one.
            [0xfe | 0xff, ..] => {
                let mut head = Vec::new();
                source.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut head)?;
                let is_utf16 =
                    head.contains(&0) || source.fill_buf()?.first().is_none_or(|&it| it == 0);
                let whole = io::Cursor::new(head).chain(source);
                if is_utf16 {
                    Box::new(BufReader::new(DecodeReaderBytes::new(whole)))
                } else {
                    Box::new(whole)
                }
            }
            _ => Box::new(source),
        };
        Ok(Self {
            bytes: utf8.bytes(),
            is_after_carriage_return: false,
            longest: MAX_LINE_BYTES,
            skipped: None,
        })
    }

    /// The same lines, with another limit on their length.
    pub fn longest(self, bytes: usize) -> Self {
        Self { longest: bytes, ..self }
    }

    fn read_line(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            let is_second_half_of_line_end = byte == b'\n' && self.is_after_carriage_return;
            self.is_after_carriage_return = byte == b'\r';
            if is_second_half_of_line_end {
                continue;
            }
            let ends_line = matches!(byte, b'\n' | b'\r');
            if let Some(skipped) = self.skipped {
                self.skipped = (!ends_line).then_some(skipped + 1);
                if skipped >> 20 == MOST_SKIPPED_MIB {
                    let cause = format!(
                        "the input has no line end in {MOST_SKIPPED_MIB} MiB, so it is not text"
                    );
                    return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
                }
            } else if ends_line {
                return Ok(Some(to_text(&line)));
            } else if line.len() == self.longest {
                self.skipped = Some(0);
                return Ok(Some(Err(BadLine::TooLong(self.longest))));
            } else {
                line.push(byte);
            }
        }
        Ok(if line.is_empty() { None } else { Some(to_text(&line)) })
    }
}

fn to_text(line: &[u8]) -> Result<String, BadLine> {
    let text = str::from_utf8(line).map_err(|_| BadLine::NotText)?;
    Ok(without_marks(text).to_owned())
}

impl Iterator for Lines<'_> {
    type Item = io::Result<Result<String, BadLine>>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line();
        if line.is_err() {
            // The same error would come for ever.
            self.bytes = (Box::new(io::empty()) as Box<dyn BufRead>).bytes();
        }
        line.transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        Lines::new(bytes).unwrap().map(Result::unwrap).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let expected = ["④", "", "Zoë"].map(|line| Ok(line.to_owned()));
        for text in ["④\n\nZoë\n", "④\r\n\r\nZoë", "④\r\rZoë\r"] {
            let marked = format!("\u{feff}{text}");
            let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), marked.as_bytes(), &little_endian, &big_endian] {
                assert_eq!(read(bytes), expected, "{bytes:?}");
            }
        }
    }

    #[test]
    fn a_bad_line_does_not_spoil_the_next() {
        let bytes = [&[b'4'; MAX_LINE_BYTES + 9][..], b"\r\n\xff\xfe\n5"].concat();
        assert_eq!(
            read(&bytes),
            [Err(BadLine::TooLong(MAX_LINE_BYTES)), Err(BadLine::NotText), Ok("5".into())]
        );
        assert_eq!(read(b"\xff\xfe\n5"), [Err(BadLine::NotText), Ok("5".into())]);
    }

    #[test]
    fn the_encoding_is_known_however_the_bytes_arrive() {
        let bytes: Vec<u8> = "\u{feff}⚪⚪\n4".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for at_a_time in 1..6 {
            let lines = Lines::new(BufReader::with_capacity(at_a_time, &bytes[..])).unwrap();
            assert_eq!(Vec::from_iter(lines.flatten().flatten()), ["⚪⚪", "4"]);
        }
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        let mut lines = Lines::new(BufReader::new(io::repeat(b'4'))).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), Err(BadLine::TooLong(MAX_LINE_BYTES)));
        assert!(lines.next().unwrap().unwrap_err().to_string().contains("no line end in 8 MiB"));
    }

    #[test]
    fn a_short_first_line_is_answered_while_the_pipe_is_open() {
        let (reader, mut writer) = io::pipe().unwrap();
        io::Write::write_all(&mut writer, b"4\n").unwrap();
        let mut lines = Lines::new(BufReader::new(reader)).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), Ok("4".into()));
    }
}
