//! How a won position is won, in a way that can be seen on the board.

use connect4_engine::{Error, Solver};
use connect4_rules::{Cell, Game, Side};

use super::{Found, after, rewound};

/// The longest run of threats that is looked for, and the most positions tried for one.
const MOST_THREATS: usize = 10;
const MOST_POSITIONS: usize = 20_000;

/// A way to win that a player can learn to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// `None` if no pattern applies, and the line is all there is to show.
    pub pattern: Option<Pattern>,
    /// The moves of both sides, to the winning disc.
    pub line: Vec<usize>,
    /// The cells that show the pattern.
    pub cells: Vec<Cell>,
}

/// The empty cells that would complete a line for `side`, playable or not.
pub fn threats(game: &Game, side: Side) -> impl Iterator<Item = Cell> + '_ {
    game.rules()
        .cells()
        .filter(move |&cell| game.get(cell).is_none() && game.completes_line(cell, side))
}

/// The threats of `side` that can be played now.
pub(super) fn open_threats(game: &Game, side: Side) -> Vec<Cell> {
    let playable = game.legal_columns().filter_map(|column| game.landing_cell(column).ok());
    playable.filter(|&cell| game.completes_line(cell, side)).collect()
}

impl Plan {
    /// The plan for `game`, which the side to move must win. If `first_moves` are
    /// given, which must be best moves, it starts with one of them.
    ///
    /// `None` if time ran out before even a line was found.
    pub fn find(
        solver: &mut Solver,
        game: &Game,
        first_moves: Option<&[usize]>,
    ) -> Found<Option<Self>> {
        if let Some(plan) = Self::by_force(game, first_moves) {
            return Ok(Some(plan));
        }
        let line = match solver.best_line(game) {
            Err(Error::Stopped(_)) => return Ok(None),
            line => line?,
        };
        let unexplained = || Self { pattern: None, cells: Vec::new(), line: line.clone() };
        Ok(Some(
            Self::by_waiting(game, &line)
                .or_else(|| Self::by_quiet_move(game, line[0]))
                .unwrap_or_else(unexplained),
        ))
    }

    /// A win at once, or by the shortest run of threats. The rules alone prove it.
    pub(super) fn by_force(game: &Game, first_moves: Option<&[usize]>) -> Option<Self> {
        if let Some(&cell) = open_threats(game, game.to_move()?).first() {
            let cells = after(game, cell.column).winning_cells();
            return Some(Self { pattern: Some(Pattern::WinInOne), line: vec![cell.column], cells });
        }
        let mut budget = MOST_POSITIONS;
        (1..=MOST_THREATS).find_map(|count| force(game, first_moves, count, &mut budget))
    }

    /// If `line` ends with the loser unthreatened, and yet with no move that is safe.
    fn by_waiting(game: &Game, line: &[usize]) -> Option<Self> {
        let end = line.iter().fold(game.clone(), |game, &column| after(&game, column));
        let (winner, threat) = (game.to_move()?, end.last_cell()?);
        let cornered = rewound(&end, end.moves().len().checked_sub(2)?);
        let is_unsafe = |column: usize| !open_threats(&after(&cornered, column), winner).is_empty();
        let is_cornered =
            open_threats(&cornered, winner).is_empty() && cornered.legal_columns().all(is_unsafe);
        let is_on_board = after(game, line[0]).completes_line(threat, winner);
        let pattern = Some(Pattern::NoSafeMoves { threat, is_on_board });
        is_cornered.then(|| Self { pattern, line: line.to_vec(), cells: end.winning_cells() })
    }

    /// If every reply to `column` loses by force. The line follows the longest defence.
    fn by_quiet_move(game: &Game, column: usize) -> Option<Self> {
        let next = after(game, column);
        let defences = next
            .legal_columns()
            .map(|reply| Some((reply, Self::by_force(&after(&next, reply), None)?)));
        let (reply, rest) = defences
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .max_by_key(|(_, plan)| plan.line.len())?;
        let (line, cells) =
            ([&[column, reply], &rest.line[..]].concat(), next.last_cell().into_iter().collect());
        Some(Self { pattern: Some(Pattern::QuietThenForcing), line, cells })
    }
}

/// A win by at most `count` threats in a row, where the mover can't win at once.
fn force(game: &Game, only: Option<&[usize]>, count: usize, budget: &mut usize) -> Option<Plan> {
    let attacker = game.to_move()?;
    for column in
        game.legal_columns().filter(|column| only.is_none_or(|only| only.contains(column)))
    {
        *budget = budget.checked_sub(1)?;
        let threatened = after(game, column);
        let mut cells = open_threats(&threatened, attacker);
        if cells.is_empty() || !open_threats(&threatened, attacker.opponent()).is_empty() {
            continue;
        }
        let (block, blocked) = (cells[0].column, after(&threatened, cells[0].column));
        if let Some(&winning) = open_threats(&blocked, attacker).first() {
            if !cells.contains(&winning) {
                cells.push(winning);
            }
            return Some(Plan {
                pattern: Some(Pattern::TwoThreats),
                line: vec![column, block, winning.column],
                cells,
            });
        } else if count > 1
            && let Some(rest) = force(&blocked, None, count - 1, budget)
        {
            let (line, cells) =
                ([&[column, block], &rest.line[..]].concat(), [cells, rest.cells].concat());
            return Some(Plan { pattern: Some(Pattern::ForcingRun), line, cells });
        }
    }
    None
}
