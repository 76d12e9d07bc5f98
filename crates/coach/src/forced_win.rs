//! How a won position is won, in a way that can be seen on the board.

use connect4_engine::coaching::{Bitboard, Oracle};
use connect4_engine::{Error, Solver};
use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

use crate::planned_win::win_by_plan;
use crate::tactic::{win_by_quiet_move, win_by_threats};
use crate::threats::completed_lines;
use crate::{Plan, Tactic};

/// A quiet move that wins with at most this many discs is plainer than any plan.
const PLAIN_QUIET_DROPS: usize = 3;

/// The three kinds of reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// After the line, the winner has won, or wins with its next move whatever the reply.
    Tactic,
    /// After the line, the winner wins by a plan against every defence.
    Plan,
    /// The line keeps the win, and no short reason was found.
    Deep,
}

impl Kind {
    /// Its name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tactic => "tactic",
            Self::Plan => "plan",
            Self::Deep => "deep",
        }
    }
}

/// How the side to move wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    /// Its name. With a plan too, it is stacked threats, and the plan fills their column.
    pub tactic: Option<Tactic>,
    /// The rule that wins after `line`.
    pub plan: Option<Plan>,
    /// The moves of both sides that set it up. The first and the last are the winner's.
    pub line: Vec<usize>,
    /// One way on from `line` to the winning disc, against a stubborn defence. A deep win
    /// has none.
    pub sequel: Vec<usize>,
    /// The tactic's threats, or else the plan's first cells.
    pub cells: Vec<Cell>,
}

impl ForcedWin {
    pub(crate) fn by_tactic(
        tactic: Tactic,
        line: Vec<usize>,
        sequel: Vec<usize>,
        cells: Vec<Cell>,
    ) -> Self {
        Self { tactic: Some(tactic), plan: None, line, sequel, cells }
    }

    /// A win of which only the first move is known.
    pub(crate) fn deep(column: usize) -> Self {
        Self { tactic: None, plan: None, line: vec![column], sequel: Vec::new(), cells: Vec::new() }
    }

    /// What is claimed.
    pub fn kind(&self) -> Kind {
        match (&self.plan, self.tactic) {
            (Some(_), _) => Kind::Plan,
            (None, Some(_)) => Kind::Tactic,
            (None, None) => Kind::Deep,
        }
    }

    /// Whether the loser never has a choice.
    pub(crate) fn is_forcing(&self) -> bool {
        let is_quiet = matches!(self.tactic, Some(Tactic::NoSafeMove | Tactic::QuietMove));
        self.kind() == Kind::Tactic && !is_quiet
    }

    /// The line, and then the sequel.
    pub fn moves(&self) -> Vec<usize> {
        [&self.line[..], &self.sequel[..]].concat()
    }

    /// How many discs the winner drops in those moves.
    pub fn winner_drops(&self) -> usize {
        (self.line.len() + self.sequel.len()).div_ceil(2)
    }

    /// The tactic that the last move of its line makes.
    pub fn final_tactic(&self) -> Option<Tactic> {
        match (self.tactic?, &self.cells[..]) {
            (Tactic::ForcingRun | Tactic::QuietMove, [one, other])
                if one.column == other.column =>
            {
                Some(Tactic::Stacked)
            }
            (Tactic::ForcingRun | Tactic::QuietMove, _) => Some(Tactic::TwoThreats),
            (tactic, _) => Some(tactic),
        }
    }

    /// The position after its line, where `start` is its position.
    pub fn set_up(&self, start: &Game) -> Game {
        after_line(start, &self.line)
    }

    /// The lines that its tactic's threats would complete, where `start` is its position.
    pub fn threat_lines(&self, start: &Game) -> Vec<Vec<Cell>> {
        let winner = Side::after(start.moves().len());
        let set_up = self.set_up(start);
        let threats = self.cells.iter().filter(|_| self.tactic.is_some());
        threats.flat_map(|&cell| completed_lines(&set_up, cell, winner)).collect()
    }

    /// The plainest win in `game` that starts with one of `first_moves`, of which the first
    /// is a best move. It is deep if nothing plainer is found within the solver's time limit.
    pub(crate) fn find(
        solver: &mut Solver,
        game: &Game,
        first_moves: &[usize],
    ) -> Result<Self, Error> {
        if let Some(win) = win_by_threats(game, first_moves) {
            return Ok(win);
        }
        let mut quiet = win_by_quiet_move(game, first_moves);
        if let Some(win) = quiet.take_if(|win| win.winner_drops() <= PLAIN_QUIET_DROPS) {
            return Ok(win);
        }
        let board = Bitboard::new(game.rules()).ok_or(Error::BoardTooLarge(game.rules()))?;
        let mut oracle = Oracle::new(solver);
        let planned =
            unless_stopped(win_by_plan(&board, &mut oracle, game, first_moves))?.flatten();
        // A quiet move is proven against every reply, and a plan only after its line.
        let mut win = match (planned, quiet) {
            (Some(planned), Some(quiet)) if planned.line.len() > 1 => quiet,
            (planned, quiet) => planned.or(quiet).unwrap_or_else(|| Self::deep(first_moves[0])),
        };
        if let Some(plan) = &win.plan {
            win.sequel = play_out(&mut oracle, plan, after_line(game, &win.line))?;
        }
        Ok(win)
    }
}

/// The moves by which `plan` beats the side to move in `game`.
fn play_out(oracle: &mut Oracle, plan: &Plan, mut game: Game) -> Result<Vec<usize>, Error> {
    let defender = game.to_move();
    let mut moves = Vec::new();
    while !game.is_over() {
        let column = if game.to_move() == defender {
            stubborn_or_safe_move(oracle, &game)?
        } else {
            plan.choices(&game).1[0]
        };
        game.play(column).expect("the move is legal");
        moves.push(column);
    }
    Ok(moves)
}

/// `game`, after the legal moves of `line`.
pub(crate) fn after_line(game: &Game, line: &[usize]) -> Game {
    let mut game = game.clone();
    for &column in line {
        game.play(column).expect("the line is legal");
    }
    game
}

/// A best move and, when every move loses at once, one that at least blocks.
pub(crate) fn stubborn_move(oracle: &mut Oracle, game: &Game) -> Result<usize, Error> {
    let side = game.to_move().ok_or(Error::GameOver(game.status()))?;
    match game.winning_columns(side).chain(game.winning_columns(!side)).next() {
        Some(column) => Ok(column),
        None => oracle.best_move(game),
    }
}

/// A [`stubborn_move`] or, once the time is up, any that is safe.
pub(crate) fn stubborn_or_safe_move(oracle: &mut Oracle, game: &Game) -> Result<usize, Error> {
    let safe_move = || Plan::of_safe_moves(game.rules()).choices(game).1[0];
    Ok(unless_stopped(stubborn_move(oracle, game))?.unwrap_or_else(safe_move))
}

/// `None` where the time ran out.
pub(crate) fn unless_stopped<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::Stopped(_)) => Ok(None),
        Err(error) => Err(error),
    }
}
