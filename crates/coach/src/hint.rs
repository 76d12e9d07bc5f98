//! The best column, and why.

use connect4_engine::{Error, Outcome, Score};
use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

use crate::forced_win::playable_threats;
use crate::{Analysis, EngineContext, ForcedWin, Pattern};

/// A column to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The column, from 0.
    pub column: usize,
    /// The cells that show why.
    pub cells: Vec<Cell>,
    /// Why.
    pub reason: HintReason,
}

/// Why a column is the one to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintReason {
    /// It wins.
    Wins {
        /// With at most this many discs.
        drops: usize,
        /// How, if a pattern explains it.
        pattern: Option<Pattern>,
    },
    /// It blocks the opponent's one threat.
    Blocks,
    /// It blocks the opponent's one threat, in a game that is lost with this score.
    BlocksInVain(Score),
    /// It blocks a threat, and the opponent wins on top of it.
    LostToStackedThreats,
    /// It blocks one of several threats, and the opponent wins with another.
    LostToTwoThreats,
    /// It keeps a draw, which is the best that there is.
    Draws {
        /// Whether every other column loses.
        is_only: bool,
    },
    /// Every column loses, and this one latest, with this score.
    HoldsOut(Score),
    /// Nothing was proven in time, and it has the best estimate.
    LooksBest,
}

impl Hint {
    /// The hint for an unfinished game on any board.
    pub fn of(engine: &mut EngineContext, game: &Game) -> Result<Self, Error> {
        let side = game.to_move().ok_or(Error::GameOver(game.status()))?;
        let analysis = Analysis::of(engine, game, &mut |_| ())?;
        let best = analysis.best_columns();
        let top = analysis.top_score();
        let proven_drops =
            top.filter(|&top| top > Score::DRAW).and_then(|top| top.winner_drops(game));

        let win = if proven_drops.is_some() {
            ForcedWin::find(engine.timed_solver(game.rules())?, game, Some(&best))?
        } else if top.is_none() {
            ForcedWin::by_threats(game, None)
        } else {
            None
        };
        // Short of a win at once, a forced block is the plainest reason, whatever follows it.
        let threats = playable_threats(game, !side);
        if let Some(win) = win
            && (threats.is_empty() || win.winner_drops() == 1)
        {
            return Ok(Self::of_win(win, proven_drops));
        }
        if !threats.is_empty() {
            return Ok(Self::of_block(game, !side, threats, top));
        }

        let reason = match (top, proven_drops) {
            (None, _) => HintReason::LooksBest,
            (Some(_), Some(drops)) => HintReason::Wins { drops, pattern: None },
            (Some(Score::DRAW), None) => HintReason::Draws { is_only: best.len() == 1 },
            (Some(top), None) => HintReason::HoldsOut(top),
        };
        let most_central_best =
            game.legal_columns_from_centre().find(|column| best.contains(column));
        let column = most_central_best.unwrap_or_else(|| most_promising(game, &analysis));
        Ok(Self { column, cells: threats, reason })
    }

    /// The hint where `opponent` has playable `threats`. `top` is the position's score.
    fn of_block(game: &Game, opponent: Side, threats: Vec<Cell>, top: Option<Score>) -> Self {
        let Cell { column, row } = threats[0];
        let above = row.checked_sub(1).map(|row| Cell { column, row });
        let stacked = above.filter(|&cell| game.completes_line(cell, opponent));
        let mut cells = threats;
        let reason = if cells.len() > 1 {
            HintReason::LostToTwoThreats
        } else if let Some(cell) = stacked {
            cells.push(cell);
            HintReason::LostToStackedThreats
        } else {
            top.filter(|&top| top < Score::DRAW)
                .map_or(HintReason::Blocks, HintReason::BlocksInVain)
        };
        Self { column, cells, reason }
    }

    /// `proven_drops` is the length of the quickest win, if the solver found it.
    fn of_win(win: ForcedWin, proven_drops: Option<usize>) -> Self {
        let column = win.line[0];
        let drops = proven_drops.unwrap_or(win.winner_drops());
        // A pattern that takes longer than the quickest win does not explain it.
        if win.winner_drops() != drops {
            return Self {
                column,
                cells: Vec::new(),
                reason: HintReason::Wins { drops, pattern: None },
            };
        }
        Self { column, cells: win.cells, reason: HintReason::Wins { drops, pattern: win.pattern } }
    }
}

/// The column with the best estimate. A proven win comes before any, and a proven loss after.
fn most_promising(game: &Game, analysis: &Analysis) -> usize {
    let promise = |&column: &usize| {
        let outcome = analysis.assess(game, column).outcome().unwrap_or(Outcome::Draw);
        (outcome, analysis.estimate(column))
    };
    game.legal_columns().max_by_key(promise).expect("an unfinished game has a move")
}
