//! The computer player, as its users see it.

use connect4_rules::{Game, Rules, Side};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::choice::{Choice, Grounds};
use super::estimate::Estimate;
use super::level::{Level, Skill};
use super::lines::Lines;
use super::lookahead::Lookahead;
use super::perfect;
use super::prospects::Prospects;
use super::searches::{Searches, USUAL_TIME};
use super::survey::Survey;
use crate::estimator::{Candidate, Estimator, Ranking, Request, Wanted};
use crate::evaluation::Network;
use crate::limits::Deadline;
use crate::{Error, Limits, Options, Solver};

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
    searches: Searches,
    /// The work on the last position whose prospects were asked for.
    survey: Option<Survey>,
}

impl Opponent {
    /// A player that may use what `options` allow. From its first estimate on, half of the memory
    /// is for estimates, and its [solver](Self::solver) starts afresh in the other half.
    pub fn new(options: Options) -> Self {
        Self { searches: Searches::new(options, Some(Network::built_in)), survey: None }
    }

    /// A player that guesses by a rule of thumb, until it is [given](Self::add_network) the network.
    /// A program that makes no other kind does not carry the network's weights.
    #[cfg(feature = "book-tools")]
    pub fn without_network(options: Options) -> Self {
        Self { searches: Searches::new(options, None), survey: None }
    }

    /// Takes the network from its file, before its first estimate, and says whether that was whole.
    #[cfg(feature = "book-tools")]
    pub fn add_network(&mut self, file: &[u8]) -> bool {
        self.survey = None;
        self.searches.network = Network::from_bytes(file);
        self.searches.network.is_some()
    }

    /// Whether the network plays these rules: lines of four, on up to 16 columns and 19 rows, where
    /// columns × (rows + 1) is at most 256. Other estimates come from a rule of thumb.
    pub fn has_network_for(rules: Rules) -> bool {
        Estimator::suits(rules)
    }

    /// The solver behind the perfect level, to share its table.
    pub fn solver(&mut self) -> Result<&mut Solver, Error> {
        self.searches.solver()
    }

    /// Empties the tables that it has.
    #[cfg(feature = "batch")]
    pub(crate) fn forget(&mut self) {
        self.survey = None;
        self.searches.clear();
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
        let columns: Vec<usize> = game.legal_columns().collect();
        if level == Level::Random {
            return Ok(Choice::among(&columns, &mut rng, Grounds::Chance));
        }
        let columns = most_urgent(game, side, level, columns);
        if level == Level::Perfect {
            return perfect::choose(&mut self.searches, game, &columns, &mut rng, limits);
        }
        let skill = level.skill().at_most_deep(limits.depth);
        let deadline = limits.deadline(None);
        Ok(Choice::of_ranking(&rank(game, &columns, skill, &mut rng, &deadline)))
    }

    /// Ranks every column of `game`. It goes on until every score is proven or `limits` run out, and
    /// with no limits it gives a board that is too large to solve a second.
    ///
    /// Asked about the same position again, it goes on from where it stopped.
    ///
    /// ```
    /// use connect4_engine::{Limits, Opponent, Options};
    /// use connect4_rules::Game;
    ///
    /// let game = Game::new("9x8".parse()?);
    /// let limits = Limits::default().nodes(50_000);
    /// let prospects = Opponent::new(Options::default()).prospects(&game, &limits)?;
    /// let (best, worst) = (prospects.columns[0], prospects.columns[8]);
    /// assert!(best.estimate.is_some() && best.chances() > worst.chances());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prospects(&mut self, game: &Game, limits: &Limits) -> Result<Prospects, Error> {
        let survey = Survey::of(game, &mut self.survey);
        survey.go_on(&mut self.searches, limits, limits.is_endless(), &mut |_| ())
    }

    /// As [`prospects`](Self::prospects), telling `progress` each time it knows more. The first
    /// estimates come within milliseconds.
    pub fn prospects_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: &mut dyn FnMut(&Prospects),
    ) -> Result<Prospects, Error> {
        Survey::of(game, &mut self.survey).go_on(&mut self.searches, limits, false, progress)
    }

    /// A guess at each column for the side to move, or `None` for one that can't be
    /// played. It works on any board, and with no limits takes a second.
    ///
    /// It has one thread, and tries no proof. [`prospects`](Self::prospects) knows more in the
    /// same time.
    pub fn estimate(game: &Game, limits: &Limits) -> Vec<Option<Estimate>> {
        let mut ranking = Ranking::new(game.legal_columns_from_centre(), || 0);
        let request = Request::new(game, Wanted::EveryValue, limits.depth);
        let deadline = limits.deadline(Some(USUAL_TIME));
        let mut estimates = vec![None; game.rules().columns()];
        let mut searches = Self::new(Options::minimal()).searches;
        if searches.deepen(game, &mut ranking, request, &deadline).is_ok() {
            for candidate in ranking.candidates {
                estimates[candidate.column] = Some(Estimate(candidate.value));
            }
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

/// `columns`, best first as a player with this `skill` sees them.
pub(super) fn rank(
    game: &Game,
    columns: &[usize],
    skill: Skill,
    rng: &mut ChaCha8Rng,
    deadline: &Deadline,
) -> Ranking {
    let board =
        Lines::new(game, &mut |slant| rng.next_u32() % 100 >= skill.overlooks.percent(slant));
    // The noise is drawn in the order of `columns`, which the games of a seed depend on.
    let mut noise = vec![None; game.rules().columns()];
    for &column in columns {
        noise[column] = Some((rng.next_u32() % (skill.noise + 1)) as i32);
    }
    // Among equals the first is kept, so the centre goes first.
    let candidate = |column: usize| Some(Candidate { column, bonus: noise[column]?, value: 0 });
    let candidates = game.legal_columns_from_centre().filter_map(candidate).collect();
    Lookahead::new(board, skill, deadline).deepen(candidates, Wanted::BestMove)
}
