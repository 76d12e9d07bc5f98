//! Text as people really save it, and text that is safe to show.

use unicode_width::UnicodeWidthChar;

use crate::SystemError;

/// The most bytes in a file or a paste.
pub const MAX_TEXT_BYTES: usize = 1024 * 1024;

/// Why bytes can't be read as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextError {
    /// The system would not give them.
    Unreadable(SystemError),
    /// There are more than [`MAX_TEXT_BYTES`].
    TooLarge,
    /// The line with this number, from 1, is neither UTF-8 nor UTF-16.
    NotText(usize),
}

/// The lines of a text that is within the limit.
pub(crate) fn decode_lines(bytes: &[u8]) -> Result<Vec<String>, TextError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(TextError::TooLarge);
    }
    decode_each_line(bytes).collect()
}

/// The lines of UTF-8, or of UTF-16 with a byte-order mark, whatever their line ends. What
/// follows the last line end is a line too, even if it is empty.
pub fn decode_each_line(bytes: &[u8]) -> impl Iterator<Item = Result<String, TextError>> {
    let mut decoder = LineDecoder::new(Encoding::of(bytes));
    let (mut bytes, mut has_more) = (bytes.iter(), true);
    (1..).map_while(move |number| {
        has_more.then(|| {
            has_more = bytes.any(|&byte| decoder.push(byte));
            decoder.take_line().ok_or(TextError::NotText(number))
        })
    })
}

/// How a text is stored as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8.
    Utf8,
    /// UTF-16 with the low byte first, as Windows saves it.
    Utf16LittleEndian,
    /// UTF-16 with the high byte first.
    Utf16BigEndian,
}

impl Encoding {
    /// The encoding of a text with this `start`. It is UTF-8, unless a byte-order mark says not.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] => Self::Utf16LittleEndian,
            [0xfe, 0xff, ..] => Self::Utf16BigEndian,
            _ => Self::Utf8,
        }
    }
}

/// Cuts bytes into lines of text. It takes one byte at a time, so it serves a pipe as well as a
/// file. A line may end in `\n`, `\r\n` or `\r`.
///
/// The standard library does the decoding. `encoding_rs` would bring the tables of every other
/// encoding with it, which would be a third of the page's download.
#[derive(Debug)]
pub struct LineDecoder {
    encoding: Encoding,
    /// The code units of the line so far: a byte each in UTF-8, and two bytes each in UTF-16.
    units: Vec<u16>,
    /// The first byte of a UTF-16 unit, until the second comes.
    half_unit: Option<u8>,
    length: usize,
    is_after_carriage_return: bool,
}

impl LineDecoder {
    /// A decoder for the start of a text.
    pub fn new(encoding: Encoding) -> Self {
        let units = Vec::new();
        Self { encoding, units, half_unit: None, length: 0, is_after_carriage_return: false }
    }

    /// Takes the next byte, and says whether it ends the line.
    pub fn push(&mut self, byte: u8) -> bool {
        let unit = match (self.encoding, self.half_unit.take()) {
            (Encoding::Utf8, _) => byte.into(),
            (Encoding::Utf16LittleEndian, Some(first)) => u16::from_le_bytes([first, byte]),
            (Encoding::Utf16BigEndian, Some(first)) => u16::from_be_bytes([first, byte]),
            (_, None) => {
                self.half_unit = Some(byte);
                return false;
            }
        };
        let character = char::from_u32(unit.into());
        let was_after_carriage_return = self.is_after_carriage_return;
        self.is_after_carriage_return = character == Some('\r');
        match character {
            Some('\r') => return true,
            Some('\n') => return !was_after_carriage_return,
            _ if self.encoding == Encoding::Utf8 => self.length += 1,
            // A unit that is no character is half of one that takes four bytes in UTF-8.
            _ => self.length += character.map_or(2, char::len_utf8),
        }
        self.units.push(unit);
        false
    }

    /// How many bytes the line so far takes in UTF-8, so that a limit is the same in any encoding.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The line so far, or `None` if it is not valid in the encoding. The next line starts here.
    pub fn take_line(&mut self) -> Option<String> {
        let text = match self.encoding {
            Encoding::Utf8 => {
                String::from_utf8(self.units.iter().map(|&it| it as u8).collect()).ok()
            }
            _ => String::from_utf16(&self.units).ok().filter(|_| self.half_unit.is_none()),
        };
        self.discard_line();
        Some(without_marks(&text?).to_owned())
    }

    /// Forgets the line so far.
    pub fn discard_line(&mut self) {
        self.units.clear();
        self.length = 0;
    }
}

/// `line` without the byte-order marks and DOS end-of-file marks at its ends. Its spaces
/// stay, because they may be empty cells.
pub fn without_marks(line: &str) -> &str {
    line.trim_matches(['\u{feff}', '\u{1a}'])
}

/// `line` without the spaces, byte-order marks and DOS end-of-file marks at its ends.
pub fn trim_line(line: &str) -> &str {
    line.trim_matches(|character: char| {
        character.is_whitespace() || matches!(character, '\u{feff}' | '\u{1a}')
    })
}

/// Whether `character` would move a cursor, break a line, or turn the text after it around.
pub(crate) fn acts_on_display(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with everything that acts on a display escaped.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if acts_on_display(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// How many terminal cells a symbol takes.
pub fn symbol_width(symbol: char) -> usize {
    symbol.width().unwrap_or(1)
}
