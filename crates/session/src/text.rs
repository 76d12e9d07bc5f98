//! Text as people really save it, and text that is safe to show.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use unicode_width::UnicodeWidthChar;

/// The most bytes in a file or a paste.
pub const MAX_TEXT_BYTES: usize = 1024 * 1024;

/// Why bytes can't be read as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextError {
    /// The system would not give them, and said this.
    Unreadable(String),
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

/// The lines of UTF-8, or of UTF-16 with a byte-order mark, whatever their line ends.
pub fn decode_each_line(bytes: &[u8]) -> impl Iterator<Item = Result<String, TextError>> {
    let (text, is_malformed) = decode(bytes);
    let mut start = 0;
    (1..).map_while(move |number| {
        let rest = text.get(start..)?;
        let line = rest.split(['\n', '\r']).next()?;
        start += line.len() + if rest[line.len()..].starts_with("\r\n") { 2 } else { 1 };
        let is_bad = is_malformed && line.contains(char::REPLACEMENT_CHARACTER);
        Some(if is_bad {
            Err(TextError::NotText(number))
        } else {
            Ok(without_marks(line).to_owned())
        })
    })
}

/// The text, and whether any of it had to be replaced. The library's own decoder brings the
/// tables of every encoding with it, which would be a third of the page's download.
fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let unit_of: fn([u8; 2]) -> u16 = match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding == UTF_16LE => u16::from_le_bytes,
        Some((encoding, _)) if encoding == UTF_16BE => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes)
                .map_or_else(|_| (String::from_utf8_lossy(bytes), true), |it| (it.into(), false));
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut units: Vec<u16> = pairs.iter().copied().map(unit_of).collect();
    let is_malformed = !odd_byte.is_empty() || String::from_utf16(&units).is_err();
    if !odd_byte.is_empty() {
        units.push(char::REPLACEMENT_CHARACTER as u16);
    }
    (String::from_utf16_lossy(&units).into(), is_malformed)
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
