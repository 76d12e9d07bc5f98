//! How a won position is won, in a way that can be seen on the board.

use connect4_engine::{Error, Solver};
use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

/// The longest run of threats that is looked for.
const MOST_THREATS: usize = 10;
/// The most positions that are tried for one.
const MOST_POSITIONS: usize = 20_000;

/// A way to win that a player can learn to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pattern {
    /// The first move makes a line.
    WinInOne,
    /// The first move leaves two cells to block, side by side or one on the other.
    TwoThreats,
    /// Each move makes a threat that must be blocked, and the last makes two.
    ForcingRun,
    /// After the first move, every reply loses to one of the patterns above.
    QuietThenForcing,
    /// With best play the loser is left with no move but the one under `threat`.
    NoSafeMoves {
        /// The cell that wins.
        threat: Cell,
        /// Whether it is a threat already, or becomes one with the first move.
        is_on_board: bool,
    },
}

/// How the side to move wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    /// `None` if no pattern applies, and the line is all there is to show.
    pub pattern: Option<Pattern>,
    /// The moves of both sides, to the winning disc.
    pub line: Vec<usize>,
    /// The cells that show the pattern.
    pub cells: Vec<Cell>,
}

/// The threats of `side` that can be played now.
pub(crate) fn playable_threats(game: &Game, side: Side) -> Vec<Cell> {
    game.winning_columns(side).filter_map(|column| game.landing_cell(column).ok()).collect()
}

impl ForcedWin {
    /// How many discs the winner drops in the line.
    pub(crate) fn winner_drops(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// The win in `game`, which the side to move must have. A win by threats starts with
    /// one of `first_moves`, if those are given.
    ///
    /// `None` if time ran out before even a line was found.
    pub(crate) fn find(
        solver: &mut Solver,
        game: &Game,
        first_moves: Option<&[usize]>,
    ) -> Result<Option<Self>, Error> {
        if let Some(win) = Self::by_threats(game, first_moves) {
            return Ok(Some(win));
        }
        let line = match solver.best_line(game) {
            Ok(line) => line,
            Err(Error::Stopped(_)) => return Ok(None),
            Err(error) => return Err(error),
        };
        let explained =
            Self::by_waiting(game, &line).or_else(|| Self::by_quiet_move(game, line[0]));
        Ok(Some(explained.unwrap_or(Self { pattern: None, line, cells: Vec::new() })))
    }

    /// A win at once, or by the shortest run of threats. The rules alone prove it.
    pub(crate) fn by_threats(game: &Game, first_moves: Option<&[usize]>) -> Option<Self> {
        if let Some(column) = game.winning_columns(game.to_move()?).next() {
            let cells = game.after(column).ok()?.winning_cells();
            return Some(Self { pattern: Some(Pattern::WinInOne), line: vec![column], cells });
        }
        let mut positions_left = MOST_POSITIONS;
        for most_threats in 1..=MOST_THREATS {
            if let Some(win) = run_of_threats(game, first_moves, most_threats, &mut positions_left)
            {
                return Some(win);
            }
        }
        None
    }

    /// The win along `line`, if that ends with the loser unthreatened and yet with no safe move.
    fn by_waiting(game: &Game, line: &[usize]) -> Option<Self> {
        let winner = game.to_move()?;
        let can_win = |game: &Game| game.winning_columns(winner).next().is_some();
        let end = Game::from_moves(game.rules(), [game.moves(), line].concat()).ok()?;
        let losers_last_turn = end.rewound(end.moves().len().checked_sub(2)?);
        if can_win(&losers_last_turn) {
            return None;
        }
        for column in losers_last_turn.legal_columns() {
            if !can_win(&losers_last_turn.after(column).ok()?) {
                return None;
            }
        }
        let threat = end.last_cell()?;
        let is_on_board = game.after(line[0]).ok()?.completes_line(threat, winner);
        let pattern = Some(Pattern::NoSafeMoves { threat, is_on_board });
        Some(Self { pattern, line: line.to_vec(), cells: end.winning_cells() })
    }

    /// The win after `column`, if every reply loses to threats. The line follows the
    /// longest defence.
    fn by_quiet_move(game: &Game, column: usize) -> Option<Self> {
        let next = game.after(column).ok()?;
        let mut lines = Vec::new();
        for reply in next.legal_columns() {
            let rest = Self::by_threats(&next.after(reply).ok()?, None)?;
            lines.push([&[column, reply], &rest.line[..]].concat());
        }
        let line = lines.into_iter().max_by_key(Vec::len)?;
        Some(Self {
            pattern: Some(Pattern::QuietThenForcing),
            line,
            cells: vec![next.last_cell()?],
        })
    }
}

/// A win by at most `most_threats` threats in a row, where the mover can't win at once.
fn run_of_threats(
    game: &Game,
    first_moves: Option<&[usize]>,
    most_threats: usize,
    positions_left: &mut usize,
) -> Option<ForcedWin> {
    let attacker = game.to_move()?;
    for column in game.legal_columns() {
        if first_moves.is_some_and(|allowed| !allowed.contains(&column)) {
            continue;
        }
        *positions_left = positions_left.checked_sub(1)?;
        let threatened = game.after(column).ok()?;
        let mut cells = playable_threats(&threatened, attacker);
        if cells.is_empty() || threatened.winning_columns(!attacker).next().is_some() {
            continue;
        }

        let block = cells[0].column;
        let blocked = threatened.after(block).ok()?;
        if let Some(&winning) = playable_threats(&blocked, attacker).first() {
            if !cells.contains(&winning) {
                cells.push(winning);
            }
            let line = vec![column, block, winning.column];
            return Some(ForcedWin { pattern: Some(Pattern::TwoThreats), line, cells });
        }
        if most_threats > 1
            && let Some(rest) = run_of_threats(&blocked, None, most_threats - 1, positions_left)
        {
            cells.extend(rest.cells);
            let line = [&[column, block], &rest.line[..]].concat();
            return Some(ForcedWin { pattern: Some(Pattern::ForcingRun), line, cells });
        }
    }
    None
}
