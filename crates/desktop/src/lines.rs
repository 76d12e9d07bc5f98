//! Lines from a pipe or a file of any length, in bounded memory.

use std::fmt;
use std::io::{self, BufRead, Bytes, Read};

use connect4_formats::text::{Encoding, LineDecoder};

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
    decoder: LineDecoder,
    longest: usize,
    /// How much of a line that is too long has been passed over, until it ends.
    skipped: Option<usize>,
}

impl<'a> Lines<'a> {
    /// Reads lines from `source`. It waits for the first bytes, which show the encoding.
    pub fn new(mut source: impl BufRead + 'a) -> io::Result<Self> {
        let mut head = Vec::new();
        let mut encoding = Encoding::Utf8;
        let first_byte = source.fill_buf()?.first().copied();
        // Only what may be a byte-order mark is worth waiting on: "4\n" is a whole command.
        if let Some(0xfe | 0xff) = first_byte {
            source.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut head)?;
            // A line end in UTF-16 has a zero byte, before or after the usual one. Without that,
            // this is only a bad first line.
            if head.contains(&0) || source.fill_buf()?.first().is_none_or(|&next| next == 0) {
                encoding = Encoding::of(&head);
            }
        }
        let whole: Box<dyn BufRead + 'a> = match first_byte {
            // A terminal reports its end only once.
            None => Box::new(io::empty()),
            Some(_) => Box::new(io::Cursor::new(head).chain(source)),
        };
        let decoder = LineDecoder::new(encoding);
        Ok(Self { bytes: whole.bytes(), decoder, longest: MAX_LINE_BYTES, skipped: None })
    }

    /// The same lines, with another limit on their length.
    pub fn longest(self, bytes: usize) -> Self {
        Self { longest: bytes, ..self }
    }

    fn read_line(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        for byte in &mut self.bytes {
            let ends_line = self.decoder.push(byte?);
            if let Some(skipped) = self.skipped {
                self.decoder.discard_line();
                self.skipped = (!ends_line).then_some(skipped + 1);
                if skipped >> 20 == MOST_SKIPPED_MIB {
                    let cause = format!(
                        "the input has no line end in {MOST_SKIPPED_MIB} MiB, so it is not text"
                    );
                    return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
                }
            } else if ends_line {
                return Ok(Some(self.decoder.take_line().ok_or(BadLine::NotText)));
            } else if self.decoder.length() > self.longest {
                self.decoder.discard_line();
                self.skipped = Some(0);
                return Ok(Some(Err(BadLine::TooLong(self.longest))));
            }
        }
        let has_last_line = self.decoder.length() > 0;
        Ok(has_last_line.then(|| self.decoder.take_line().ok_or(BadLine::NotText)))
    }
}

impl Iterator for Lines<'_> {
    type Item = io::Result<Result<String, BadLine>>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line();
        if line.is_err() {
            // The same error would come for ever.
            self.bytes = (Box::new(io::empty()) as Box<dyn BufRead>).bytes();
            self.decoder.discard_line();
        }
        line.transpose()
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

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
    fn utf16_has_the_same_limit_and_its_bad_lines_spoil_no_others() {
        let text = "\u{feff}4\n🔴é12\n🔴é123\n5\n";
        let units = text.encode_utf16().chain([0xd800, b'\n'.into(), b'6'.into()]);
        let bytes: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
        let lines = Lines::new(&bytes[..]).unwrap().longest(8).map(Result::unwrap);
        let ok = |text: &str| Ok(text.to_owned());
        assert_eq!(
            Vec::from_iter(lines),
            [
                ok("4"),
                ok("🔴é12"),
                Err(BadLine::TooLong(8)),
                ok("5"),
                Err(BadLine::NotText),
                ok("6")
            ]
        );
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
