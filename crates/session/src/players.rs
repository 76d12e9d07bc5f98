//! Names and symbols that are safe to show.

use connect4_rules::Player;
use thiserror::Error;
use unicode_width::UnicodeWidthChar;

use crate::text::acts_on_display;

/// The most characters in a name.
pub const MAX_NAME_LENGTH: usize = 32;

/// Why a name or a symbol can't be used.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum PlayerError {
    /// Nothing of the name can be seen.
    #[error("a name needs 1 to {MAX_NAME_LENGTH} characters that can be seen")]
    BlankName,
    /// The name has this many characters.
    #[error("a name has at most {MAX_NAME_LENGTH} characters, not {0}")]
    LongName(usize),
    /// The name holds a character that would act on the display.
    #[error("a name can't hold the control character {0:?}; leave it out")]
    ControlInName(char),
    /// The symbol has this many characters.
    #[error("a symbol is exactly one character, such as x, not {0} characters")]
    SymbolLength(usize),
    /// The symbol would look like an empty cell.
    #[error("the symbol U+{:04X} is invisible; choose a visible character, such as x", *.0 as u32)]
    InvisibleSymbol(char),
    /// Both players have this symbol.
    #[error("both players have the symbol {0}; give them different symbols")]
    EqualSymbols(char),
}

/// The name without its outer spaces, if it is safe to show and to store.
pub fn checked_name(name: &str) -> Result<&str, PlayerError> {
    let name = name.trim();
    let length = name.chars().count();
    if length > MAX_NAME_LENGTH {
        Err(PlayerError::LongName(length))
    } else if let Some(control) = name.chars().find(|&c| acts_on_display(c)) {
        Err(PlayerError::ControlInName(control))
    } else if !name.chars().any(is_visible) {
        Err(PlayerError::BlankName)
    } else {
        Ok(name)
    }
}

/// Two players who can be shown safely and told apart.
pub fn checked_players(names: [&str; 2], symbols: [&str; 2]) -> Result<[Player; 2], PlayerError> {
    let player = |i: usize| Ok(Player::new(checked_name(names[i])?, checked_symbol(symbols[i])?));
    let players = [player(0)?, player(1)?];
    if players[0].symbol() == players[1].symbol() {
        return Err(PlayerError::EqualSymbols(players[0].symbol()));
    }
    Ok(players)
}

fn checked_symbol(text: &str) -> Result<char, PlayerError> {
    let symbol = text.parse().map_err(|_| PlayerError::SymbolLength(text.chars().count()))?;
    if is_visible(symbol) { Ok(symbol) } else { Err(PlayerError::InvisibleSymbol(symbol)) }
}

fn is_visible(c: char) -> bool {
    // These take up room and draw nothing: the Braille blank and the Hangul fillers.
    const BLANKS: [char; 5] = ['\u{2800}', '\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];
    c.width().unwrap_or(0) > 0 && !c.is_whitespace() && !BLANKS.contains(&c)
}
