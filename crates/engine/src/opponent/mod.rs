//! The computer's move, at every level and on every board.

mod estimate;
mod level;
mod lines;
mod lookahead;
mod proof;

use std::time::Duration;

use connect4_rules::{Game, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::limits::Deadline;
use crate::{Bounds, Error, Limits, Options, Solver};
pub use estimate::Estimate;
use level::Sight;
pub use level::{Level, UnknownLevel};
use lines::Lines;
use lookahead::{Candidate, Lookahead};

/// How long a search with no end of its own takes, unless told otherwise.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// A move, and the grounds for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The column, from 0.
    pub column: usize,
    /// What the player knew of it.
    pub grounds: Grounds,
}

/// What is known of a chosen move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grounds {
    /// Nothing: it was picked at random.
    Chance,
    /// A search this many discs deep guessed at it.
    Estimated {
        /// The guess.
        estimate: Estimate,
        /// How many discs ahead the search looked.
        depth: u32,
    },
    /// Its score is proven to lie here.
    Proven(Bounds),
}

/// The computer player. It takes no table until the perfect level needs one.
///
/// ```
/// use connect4_engine::{Level, Limits, Opponent, Options};
/// use connect4_rules::{Notation, Rules};
///
/// let game = Notation::ONE_BASED.parse(Rules::default(), "121212")?;
/// let mut opponent = Opponent::new(Options::default());
/// assert_eq!(opponent.choose(&game, Level::Beginner, 7, &Limits::default())?.column, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Opponent {
    options: Options,
    solver: Option<Solver>,
}

impl Opponent {
    /// A player that may use what `options` allow.
    pub fn new(options: Options) -> Self {
        Self { options, solver: None }
    }

    /// The solver behind the perfect level, to share its table.
    pub fn solver(&mut self) -> Result<&mut Solver, Error> {
        let solver = self.solver.take().map_or_else(|| Solver::new(self.options.clone()), Ok)?;
        Ok(self.solver.insert(solver))
    }

    /// The move of `level` in `game`. A search that is stopped gives its best so far.
    ///
    /// Up to [`Level::Hard`], the move depends only on the game and `seed`, unless
    /// `limits` cut it short. [`Level::Perfect`] with no limits takes as long as it
    /// needs on 7×6, and a second elsewhere.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
    ) -> Result<Choice, Error> {
        let side = game.to_move().ok_or(Error::GameOver(game.status()))?;
        let mut dice = dice(seed, game);
        let mut columns: Vec<usize> = game.legal_columns().collect();
        if level == Level::Random {
            return Ok(Choice { column: pick(&columns, &mut dice), grounds: Grounds::Chance });
        }
        let usual_time =
            (level == Level::Perfect && game.rules() != Rules::default()).then_some(USUAL_TIME);
        let deadline = limits.deadline(usual_time);
        let mut proven = None;
        if level == Level::Perfect && Solver::can_solve(game.rules()) {
            let solver = self.solver()?;
            solver.prepare(game, &deadline)?;
            let (first, last) = (
                limits.for_proof(&deadline, limits.proof_percent(game)),
                limits.for_proof(&deadline, 80),
            );
            if let Some(best) = proof::best_columns(solver, game, &first, &last) {
                if best.bounds.exact().is_some() {
                    return Ok(Choice {
                        column: pick(&best.columns, &mut dice),
                        grounds: Grounds::Proven(best.bounds),
                    });
                }
                (columns, proven) = (best.columns, Some(Grounds::Proven(best.bounds)));
            }
        }

        // These are never overlooked: a win, and above the beginner, a block.
        let completing = |side| -> Vec<usize> {
            let completes = |&column: &usize| {
                game.landing_cell(column).is_ok_and(|cell| game.completes_line(cell, side))
            };
            columns.iter().copied().filter(completes).collect()
        };
        let blocks = if level > Level::Beginner { completing(side.opponent()) } else { Vec::new() };
        let columns = [completing(side), blocks]
            .into_iter()
            .find(|urgent| !urgent.is_empty())
            .unwrap_or(columns);

        let sight = limits.narrow(level.sight());
        let (candidates, depth) = look(game, &columns, sight, &mut dice, &deadline, false);
        let grounds = proven
            .unwrap_or(Grounds::Estimated { estimate: Estimate(candidates[0].estimate), depth });
        Ok(Choice { column: candidates[0].column, grounds })
    }

    /// A guess at each column for the side to move, or `None` for one that can't be
    /// played. It works on any board, and with no limits takes a second.
    pub fn estimate(game: &Game, limits: &Limits) -> Vec<Option<Estimate>> {
        let columns: Vec<usize> = game.legal_columns().collect();
        let mut estimates = vec![None; game.rules().columns()];
        if !columns.is_empty() {
            let (sight, deadline) =
                (limits.narrow(Level::Perfect.sight()), limits.deadline(Some(USUAL_TIME)));
            for candidate in look(game, &columns, sight, &mut dice(0, game), &deadline, true).0 {
                estimates[candidate.column] = Some(Estimate(candidate.estimate));
            }
        }
        estimates
    }
}

impl Limits {
    fn narrow(&self, sight: Sight) -> Sight {
        Sight { depth: sight.depth.min(self.depth.unwrap_or(u32::MAX)).max(1), ..sight }
    }

    /// The share of the time to spend on a proof: little, if the board is so empty that
    /// only a quick win could be proven. Twice the time reaches two more cells.
    fn proof_percent(&self, game: &Game) -> u32 {
        const CELLS_IN_A_MILLISECOND: usize = 26;
        let doublings = (self.time.unwrap_or(USUAL_TIME).as_millis() | 1).ilog2() as usize;
        let is_in_reach =
            game.rules().area() - game.moves().len() <= CELLS_IN_A_MILLISECOND + 2 * doublings;
        if is_in_reach || game.rules() == Rules::default() { 50 } else { 10 }
    }

    /// The first part of `deadline`. A limit on depth alone says nothing of a proof,
    /// which then gets a modest number of nodes.
    fn for_proof(&self, deadline: &Deadline, percent: u32) -> Deadline {
        const NODES_PER_PERCENT: u64 = 50_000;
        let part = deadline.first_part(percent);
        if self.depth.is_some() {
            part.within_nodes(NODES_PER_PERCENT * u64::from(percent))
        } else {
            part
        }
    }
}

/// A generator for one move, so that no move depends on what was asked before it.
fn dice(seed: u64, game: &Game) -> ChaCha8Rng {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    dice.set_stream(
        game.moves()
            .iter()
            .fold(0, |hash: u64, &column| hash.wrapping_mul(67).wrapping_add(column as u64 + 1)),
    );
    dice
}

fn pick(columns: &[usize], dice: &mut ChaCha8Rng) -> usize {
    columns[dice.next_u32() as usize % columns.len()]
}

/// `columns`, best first as a player with this `sight` sees them, and the depth reached.
fn look(
    game: &Game,
    columns: &[usize],
    sight: Sight,
    dice: &mut ChaCha8Rng,
    deadline: &Deadline,
    all: bool,
) -> (Vec<Candidate>, u32) {
    let board =
        Lines::new(game, &mut |slant| dice.next_u32() % 100 >= sight.overlooks[slant as usize]);
    let candidate = |&column: &usize| Candidate {
        column,
        whim: (dice.next_u32() % (sight.whim + 1)) as i32,
        estimate: 0,
    };
    let mut candidates: Vec<Candidate> = columns.iter().map(candidate).collect();
    // Among equals the first is kept, so the centre goes first.
    candidates.sort_by_key(|candidate| (2 * candidate.column + 1).abs_diff(game.rules().columns()));
    let depth = Lookahead::new(board, sight, deadline).deepen(&mut candidates, all);
    (candidates, depth)
}
