//! What is known of a text before it is read.

use connect4_rules::grid::{Caption, GridOptions};
use connect4_rules::{Notation, Player, Rules};

use super::error::ImportError;
use crate::{BoardSize, Seat};

/// The form of a text, for when the user names it because the text could be read in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// All of the text is the moves of one game.
    Moves,
    /// Each line is a position.
    Lines,
    /// It holds grids.
    Grid,
    /// Its first line is the header of a table.
    Table,
}

/// What to assume where the text does not say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportHints {
    /// The board for moves and for a list of cells. A grid or a FEN shows its own rows and
    /// columns, and takes only `connect` from here.
    pub size: BoardSize,
    /// Whether a grid that is as wide as `size`, but lower, gets empty rows on top.
    pub pads: bool,
    /// The players, by seat. A grid may use their symbols, and its caption their names.
    pub players: [Player; 2],
    /// How lists of moves number the columns, if that was said. Otherwise they count from 1.
    pub notation: Option<Notation>,
    /// The form, if it was named.
    pub form: Option<Form>,
    /// The side to move in a grid: its symbol, its colour, or its player's number.
    pub to_move: Option<String>,
    /// Whether the writer may wait for each answer, as on stdin. Moves such as `4453` are then
    /// answered at once, and never joined to the next line.
    pub is_stream: bool,
    /// Whether each position is expected to come with its score.
    pub uses_scores: bool,
    /// The symbol of the side that began, where a grid does not show it.
    pub usual_starter: Option<String>,
    /// Words that go with the position, and may say whose turn it is.
    pub captions: Vec<Caption>,
}

impl Default for ImportHints {
    fn default() -> Self {
        Self {
            size: Rules::CLASSIC.into(),
            pads: false,
            players: Seat::BOTH.map(Seat::default_player),
            notation: None,
            form: None,
            to_move: None,
            is_stream: false,
            uses_scores: false,
            usual_starter: None,
            captions: Vec::new(),
        }
    }
}

impl ImportHints {
    pub(super) fn rules(&self) -> Result<Rules, ImportError> {
        self.size.rules().map_err(ImportError::Size)
    }

    pub(super) fn notation(&self) -> Notation {
        self.notation.unwrap_or(Notation::ONE_BASED)
    }

    pub(super) fn with_notation(&self, notation: Notation) -> Self {
        Self { notation: Some(notation), ..self.clone() }
    }

    pub(super) fn rows_and_columns(&self) -> [usize; 2] {
        // The size is as the user gave it, so it is capped to keep arithmetic from overflowing.
        [self.size.rows, self.size.columns].map(|length| length.min(u16::MAX.into()))
    }

    /// How many cells the board has.
    pub(super) fn area(&self) -> usize {
        self.size.rows.saturating_mul(self.size.columns)
    }

    pub(super) fn grid_options(&self) -> GridOptions {
        GridOptions {
            size: self.rows_and_columns(),
            connect: self.size.connect,
            pads: self.pads,
            players: self.players.clone(),
            to_move: self.to_move.clone(),
            usual_starter: self.usual_starter.clone(),
            captions: self.captions.clone(),
        }
    }
}
