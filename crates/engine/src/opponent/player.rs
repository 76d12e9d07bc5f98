//! The computer player: a proof where its level seeks one, and otherwise a lookahead.

use std::time::Duration;

use connect4_rules::{Game, Rules, Side};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::choice::{Choice, Grounds};
use super::estimate::Estimate;
use super::level::{Level, Skill};
use super::lines::Lines;
use super::lookahead::{Candidate, Lookahead, Ranking, Wanted};
use super::proof;
use crate::limits::Deadline;
use crate::{Error, Limits, Options, Solver};

/// How long a search with no end of its own takes, unless told otherwise.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// The computer player. It takes no table until the perfect level needs one.
///
/// ```
/// use connect4_engine::{Level, Limits, Opponent, Options};
///
/// let game = "121212".parse()?;
/// let mut opponent = Opponent::new(Options::default());
/// assert_eq!(opponent.choose(&game, Level::Beginner, 7, &Limits::default())?.column, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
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
        match &mut self.solver {
            Some(solver) => Ok(solver),
            missing => Ok(missing.insert(Solver::new(self.options.clone())?)),
        }
    }

    /// Empties the solver's table, if it has one.
    #[cfg(feature = "batch")]
    pub(crate) fn forget(&mut self) {
        if let Some(solver) = &mut self.solver {
            solver.clear();
        }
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
        let mut rng = rng_for_move(seed, game);
        let mut columns: Vec<usize> = game.legal_columns().collect();
        if level == Level::Random {
            return Ok(Choice { column: pick(&columns, &mut rng), grounds: Grounds::Chance });
        }
        let may_never_end = level == Level::Perfect && game.rules() != Rules::CLASSIC;
        let deadline = limits.deadline(may_never_end.then_some(USUAL_TIME));

        let mut proven_grounds = None;
        if level == Level::Perfect && Solver::can_solve(game.rules()) {
            let solver = self.solver()?;
            solver.prepare(game, &deadline)?;
            let deadlines = proof::Deadlines::new(game, limits, &deadline, USUAL_TIME);
            if let Some(proven) = proof::best_columns(solver, game, &deadlines) {
                let grounds = Grounds::Proven(proven.bounds);
                if proven.bounds.exact().is_some() {
                    return Ok(Choice { column: pick(&proven.columns, &mut rng), grounds });
                }
                columns = proven.columns;
                proven_grounds = Some(grounds);
            }
        }

        let columns = most_urgent(game, side, level, columns);
        let skill = level.skill().at_most_deep(limits.depth);
        let ranking = rank(game, &columns, skill, &mut rng, &deadline, Wanted::BestMove);
        let best = ranking.candidates[0];
        let estimated =
            Grounds::Estimated { estimate: Estimate(best.estimate), depth: ranking.depth };
        Ok(Choice { column: best.column, grounds: proven_grounds.unwrap_or(estimated) })
    }

    /// A guess at each column for the side to move, or `None` for one that can't be
    /// played. It works on any board, and with no limits takes a second.
    pub fn estimate(game: &Game, limits: &Limits) -> Vec<Option<Estimate>> {
        let mut estimates = vec![None; game.rules().columns()];
        if game.is_over() {
            return estimates;
        }
        let columns: Vec<usize> = game.legal_columns().collect();
        let skill = Level::Perfect.skill().at_most_deep(limits.depth);
        let deadline = limits.deadline(Some(USUAL_TIME));
        let mut rng = rng_for_move(0, game);
        let ranking = rank(game, &columns, skill, &mut rng, &deadline, Wanted::EveryEstimate);
        for candidate in ranking.candidates {
            estimates[candidate.column] = Some(Estimate(candidate.estimate));
        }
        estimates
    }
}

/// Those of `columns` that are never overlooked, or all if there are none: a win, or
/// above the beginner, a block.
pub(super) fn most_urgent(
    game: &Game,
    side: Side,
    level: Level,
    columns: Vec<usize>,
) -> Vec<usize> {
    let winning_for = |side: Side| -> Vec<usize> {
        game.winning_columns(side).filter(|column| columns.contains(column)).collect()
    };
    let wins = winning_for(side);
    if !wins.is_empty() {
        return wins;
    }
    let blocks = winning_for(!side);
    if !blocks.is_empty() && level > Level::Beginner {
        return blocks;
    }
    columns
}

/// A generator for one move, so that no move depends on what was asked before it.
pub(super) fn rng_for_move(seed: u64, game: &Game) -> ChaCha8Rng {
    let mut hash_of_moves: u64 = 0;
    for &column in game.moves() {
        hash_of_moves = hash_of_moves.wrapping_mul(67).wrapping_add(column as u64 + 1);
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(hash_of_moves);
    rng
}

fn pick(columns: &[usize], rng: &mut ChaCha8Rng) -> usize {
    columns[rng.next_u32() as usize % columns.len()]
}

/// `columns`, best first as a player with this `skill` sees them.
pub(super) fn rank(
    game: &Game,
    columns: &[usize],
    skill: Skill,
    rng: &mut ChaCha8Rng,
    deadline: &Deadline,
    wanted: Wanted,
) -> Ranking {
    let board =
        Lines::new(game, &mut |slant| rng.next_u32() % 100 >= skill.overlooks.percent(slant));
    // The noise is drawn in the order of `columns`, which the games of a seed depend on.
    let mut noise = vec![None; game.rules().columns()];
    for &column in columns {
        noise[column] = Some((rng.next_u32() % (skill.noise + 1)) as i32);
    }
    // Among equals the first is kept, so the centre goes first.
    let candidate = |column: usize| Some(Candidate { column, noise: noise[column]?, estimate: 0 });
    let candidates = game.legal_columns_from_centre().filter_map(candidate).collect();
    Lookahead::new(board, skill, deadline).deepen(candidates, wanted)
}
