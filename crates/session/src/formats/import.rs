//! Reads a game in any form that people have one in.

use connect4_rules::{Game, Notation, NotationError, PositionError, Rules, RulesError};

use super::record::Record;
use super::record_file::{NumberedLine, RecordError, is_record_line, read_record};
use crate::text::{TextError, decode_lines};
use crate::{BoardSize, Seat};

/// A game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Imported {
    /// A saved game, with its players.
    Saved(Record),
    /// Moves, a FEN or a grid.
    Bare(Game),
}

impl Imported {
    /// The board and the moves.
    pub fn game(&self) -> &Game {
        match self {
            Self::Saved(Record { game, .. }) | Self::Bare(game) => game,
        }
    }
}

/// What to assume where the text does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImportHints {
    /// The board for moves, and the line length for a FEN or a grid.
    pub size: BoardSize,
    /// The two sides' symbols in a grid, which may also be in x and o.
    pub symbols: [char; 2],
}

impl Default for ImportHints {
    fn default() -> Self {
        let symbols = Seat::BOTH.map(|seat| seat.default_player().symbol());
        Self { size: Rules::CLASSIC.into(), symbols }
    }
}

/// Why a file or a paste is no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is not text.
    Text(TextError),
    /// It has nothing but blank lines and comments.
    Empty,
    /// It is a saved game, but a damaged or a newer one.
    Record(RecordError),
    /// It is a FEN or a grid, but not of a legal position.
    Position(PositionError),
    /// It is moves, and the size that was assumed makes no game.
    Size(RulesError),
    /// It is moves on one line, but not of a legal game.
    Moves(NotationError),
    /// It is moves on several lines, which together are not a legal game.
    JoinedMoves(NotationError),
}

/// Reads a saved game, a grid, a FEN, or moves with columns from 1.
pub fn read_game(bytes: &[u8], hints: ImportHints) -> Result<Imported, ImportError> {
    let all_lines = decode_lines(bytes).map_err(ImportError::Text)?;
    let mut lines = Vec::new();
    for (text, number) in all_lines.iter().zip(1..) {
        if !text.is_empty() && !text.starts_with('#') {
            lines.push(NumberedLine { number, text });
        }
    }
    if lines.is_empty() {
        return Err(ImportError::Empty);
    }

    let connect = hints.size.connect;
    if lines.iter().any(|line| line.text.starts_with('|')) {
        let game = Game::from_grid_with_symbols(&all_lines.join("\n"), connect, hints.symbols);
        return game.map(Imported::Bare).map_err(ImportError::Position);
    }
    if lines.iter().any(is_record_line) {
        return read_record(&lines).map(Imported::Saved).map_err(ImportError::Record);
    }

    let without_comments: Vec<&str> =
        lines.iter().filter_map(|line| line.text.split('#').next()).collect();
    let text = without_comments.join(" ");
    if text.contains('/') {
        return Game::from_fen(&text, connect).map(Imported::Bare).map_err(ImportError::Position);
    }
    let rules = hints.size.rules().map_err(ImportError::Size)?;
    match Notation::ONE_BASED.parse(rules, &text) {
        Ok(game) => Ok(Imported::Bare(game)),
        Err(error) if lines.len() > 1 => Err(ImportError::JoinedMoves(error)),
        Err(error) => Err(ImportError::Moves(error)),
    }
}
