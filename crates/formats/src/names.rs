//! Names and symbols that are safe to show.

use connect4_online::MAX_NAME_LENGTH;
use connect4_rules::Player;
use unicode_width::UnicodeWidthChar;

use crate::text::acts_on_display;

/// Why a name or a symbol can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerError {
    /// Nothing of the name can be seen.
    BlankName,
    /// The name has this many characters.
    LongName(usize),
    /// The name holds a character that would act on the display.
    ControlInName(char),
    /// The symbol has this many characters.
    SymbolLength(usize),
    /// The symbol would look like an empty cell.
    InvisibleSymbol(char),
    /// Both players have this symbol.
    EqualSymbols(char),
}

/// Two players who can be shown safely and told apart.
pub fn checked_players(names: [&str; 2], symbols: [&str; 2]) -> Result<[Player; 2], PlayerError> {
    let first = Player::new(checked_name(names[0])?, checked_symbol(symbols[0])?);
    let second = Player::new(checked_name(names[1])?, checked_symbol(symbols[1])?);
    if first.symbol() == second.symbol() {
        return Err(PlayerError::EqualSymbols(first.symbol()));
    }
    Ok([first, second])
}

/// The name without its outer spaces, if it is safe to show and to store.
pub fn checked_name(name: &str) -> Result<&str, PlayerError> {
    let name = name.trim();
    let length = name.chars().count();
    if length > MAX_NAME_LENGTH {
        Err(PlayerError::LongName(length))
    } else if let Some(control) = name.chars().find(|&character| acts_on_display(character)) {
        Err(PlayerError::ControlInName(control))
    } else if !name.chars().any(is_visible) {
        Err(PlayerError::BlankName)
    } else {
        Ok(name)
    }
}

fn checked_symbol(text: &str) -> Result<char, PlayerError> {
    let symbol = text.parse().map_err(|_| PlayerError::SymbolLength(text.chars().count()))?;
    if is_visible(symbol) { Ok(symbol) } else { Err(PlayerError::InvisibleSymbol(symbol)) }
}

fn is_visible(character: char) -> bool {
    // These take up room and draw nothing: the Braille blank and the Hangul fillers.
    const BLANKS: [char; 5] = ['\u{2800}', '\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];
    let takes_room = character.width().unwrap_or(0) > 0;
    takes_room && !character.is_whitespace() && !BLANKS.contains(&character)
}
