//! Where to look, the best column, and why.

use connect4_engine::{Error, Outcome, Score};
use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

use crate::moves::after_line;
use crate::plainest_win::plainest_win;
use crate::tactical_win::{any_win_by_threats, trap};
use crate::threats::{cell_above, completed_lines, playable_threats};
use crate::{Analysis, EngineContext, ForcedWin, Kind, Tactic};

/// A [clue](Hint::clue) that has no discs to point at offers this many columns to choose from.
const CANDIDATES: usize = 3;

/// A column to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The column, from 0.
    pub column: usize,
    /// Why.
    pub reason: HintReason,
    /// The threats that the reason is about.
    pub threats: Vec<Cell>,
    /// The lines that those would complete.
    pub lines: Vec<Vec<Cell>>,
}

/// Why a column is the one to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintReason {
    /// It starts this win.
    Wins(ForcedWin),
    /// It blocks the opponent's one threat.
    Blocks,
    /// It blocks the opponent's one threat, in a game that is lost against best play.
    BlocksInVain,
    /// It blocks a threat, and the opponent wins on top of it.
    LostToStackedThreats,
    /// It blocks one of several threats, and the opponent wins with another.
    LostToTwoThreats,
    /// It stops this tactic, which the opponent would start in this column.
    Prevents(Tactic, usize),
    /// It keeps a draw, which is the best that there is.
    Draws {
        /// Whether every other column loses.
        is_only: bool,
    },
    /// Every column loses, and this one latest.
    HoldsOut,
    /// Nothing was proven in time, and it has the best estimate.
    LooksBest,
    /// It is what a task asks for, and the task's own words say why.
    Answer,
}

impl Hint {
    /// The hint for an unfinished game on any board.
    pub fn of(engine: &mut EngineContext, game: &Game) -> Result<Self, Error> {
        let side = game.to_move().ok_or(Error::GameOver(game.status()))?;
        let analysis = Analysis::of(engine, game, &mut |_| ())?;
        let top = analysis.top_score();
        let best = analysis.best_columns();
        let best: Vec<usize> =
            game.legal_columns_from_centre().filter(|it| best.contains(it)).collect();

        // Short of a win at once, a forced block is the plainest reason, whatever follows it.
        let threats = playable_threats(game, !side);
        if !threats.is_empty() && game.winning_columns(side).next().is_none() {
            return Ok(Self::of_block(game, threats, top));
        }
        let leader = analysis.ranked()[0];
        let win = match leader.bounds.outcome() {
            Some(Outcome::Win) => {
                let first_moves = if best.is_empty() { &[leader.column] } else { &best[..] };
                Some(plainest_win(engine.timed_solver(game.rules())?, game, first_moves)?)
            }
            _ if top.is_some() => None,
            _ => any_win_by_threats(game),
        };
        if let Some(win) = win {
            // A trap that can be seen teaches more than a win that has no short reason.
            if win.kind() == Kind::Deep
                && let Some(prevention) = Self::of_prevention(game, win.line[0])
            {
                return Ok(prevention);
            }
            return Ok(Self::of_win(game, win));
        }

        let column = best.first().copied().unwrap_or_else(|| most_promising(game, &analysis));
        let reason = match top {
            None => HintReason::LooksBest,
            Some(Score::DRAW) => HintReason::Draws { is_only: best.len() == 1 },
            Some(_) => HintReason::HoldsOut,
        };
        let plain = Self { column, reason, threats: Vec::new(), lines: Vec::new() };
        Ok(Self::of_prevention(game, column).unwrap_or(plain))
    }

    /// Cells that help a player to find the column, without giving it away. They are the discs in
    /// the hint's lines. If it has none, they are a few places to drop, one of which is right.
    pub fn clue(&self, game: &Game) -> Vec<Cell> {
        if let HintReason::LostToTwoThreats | HintReason::LostToStackedThreats = self.reason {
            return self.threats.clone();
        }
        let mut discs = self.lines.concat();
        discs.retain(|&cell| game.get(cell).is_some());
        if !discs.is_empty() {
            discs.sort_unstable();
            discs.dedup();
            return discs;
        }
        let columns: Vec<usize> = game.legal_columns().collect();
        let place = columns.iter().position(|&column| column == self.column).unwrap_or_default();
        // The answer's place among them changes from move to move.
        let first = place.saturating_sub((game.moves().len() + 1) % CANDIDATES);
        let first = first.min(columns.len().saturating_sub(CANDIDATES));
        let candidates = columns.into_iter().skip(first).take(CANDIDATES);
        candidates.filter_map(|column| game.landing_cell(column).ok()).collect()
    }

    /// The hint that a task gives for its own answer, `column`. It shows any line that the disc
    /// would make or block.
    pub fn of_answer(game: &Game, column: usize) -> Self {
        let side = Side::after(game.moves().len());
        let lines_of = |side| {
            let cell = game.landing_cell(column).ok()?;
            Some(completed_lines(game, cell, side)).filter(|lines| !lines.is_empty())
        };
        let lines = lines_of(side).or_else(|| lines_of(!side)).unwrap_or_default();
        Self { column, reason: HintReason::Answer, threats: Vec::new(), lines }
    }

    pub(crate) fn of_win(game: &Game, win: ForcedWin) -> Self {
        Self {
            column: win.line[0],
            threats: if win.tactic.is_some() { win.cells.clone() } else { Vec::new() },
            lines: win.threat_lines(game),
            reason: HintReason::Wins(win),
        }
    }

    /// The hint where the opponent has playable `threats`. `top` is the position's score.
    fn of_block(game: &Game, mut threats: Vec<Cell>, top: Option<Score>) -> Self {
        let opponent = !Side::after(game.moves().len());
        let stacked = cell_above(threats[0]).filter(|&cell| game.completes_line(cell, opponent));
        let reason = if threats.len() > 1 {
            HintReason::LostToTwoThreats
        } else if let Some(cell) = stacked {
            threats.push(cell);
            HintReason::LostToStackedThreats
        } else if top.is_some_and(|top| top < Score::DRAW) {
            HintReason::BlocksInVain
        } else {
            HintReason::Blocks
        };
        let lines =
            threats.iter().flat_map(|&cell| completed_lines(game, cell, opponent)).collect();
        Self { column: threats[0].column, reason, threats, lines }
    }

    /// The hint for `column`, if it takes apart a trap that the opponent has set.
    fn of_prevention(game: &Game, column: usize) -> Option<Self> {
        let (start, win) = trap(game)?;
        let next = after_line(game, &[column]);
        if any_win_by_threats(&next).is_some() || is_only_put_off(&next, &win) {
            return None;
        }
        let reason = HintReason::Prevents(win.tactic?, win.line[0]);
        Some(Self { column, reason, lines: win.threat_lines(&start), threats: win.cells })
    }
}

/// Whether a move has only delayed the trap `win`: the side to move in `game` must block first,
/// but after that the trap is still set.
fn is_only_put_off(game: &Game, win: &ForcedWin) -> bool {
    let last_mover = !Side::after(game.moves().len());
    let Some(block) = game.winning_columns(last_mover).next() else { return false };
    trap(&after_line(game, &[block])).is_some_and(|(_, later)| later.cells == win.cells)
}

/// The column with the best chances.
fn most_promising(game: &Game, analysis: &Analysis) -> usize {
    let mut columns = analysis.ranked().iter().map(|prospect| prospect.column);
    // An estimate that had little time can miss a win by threats.
    let is_safe = |&column: &usize| any_win_by_threats(&after_line(game, &[column])).is_none();
    columns.find(is_safe).unwrap_or(analysis.ranked()[0].column)
}
