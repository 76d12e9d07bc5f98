//! Distinct positions, in an order that depends only on the board, the depths and the play.
//!
//! Each depth has its own sequence of seeded games, and the depths take turns. So a longer
//! dataset starts with every shorter one, however many threads made either.

use std::collections::{HashSet, VecDeque};

use connect4_coach::Rng;
use connect4_engine::batch::Workers;
use connect4_engine::coaching::Bitboard;
use connect4_engine::{Error, Level, Limits, Opponent, Watch};
use connect4_rules::{Game, Rules};

/// A depth is given up after this many games in a row with no new position.
const FRUITLESS_RANDOM_GAMES: usize = 200_000;
/// The same for a level, whose games take a hundred times as long or more.
const FRUITLESS_LEVEL_GAMES: usize = 5_000;
/// The most games that are played ahead for one depth.
const MOST_GAMES_AHEAD: u64 = 512;

/// How the games are played.
#[derive(Clone, Copy)]
pub struct Play {
    /// The board.
    pub rules: Rules,
    /// Who plays both sides.
    pub level: Level,
    /// How many of the first moves are random.
    pub openings: usize,
    /// Which games.
    pub seed: u64,
}

/// Gives positions in which the game goes on.
pub struct Sampler<'a> {
    play: Play,
    workers: &'a Workers,
    watch: &'a Watch,
    board: Bitboard,
    /// Those that are not given up, with the next to have a turn first.
    depths: VecDeque<Depth>,
}

/// The games for one number of discs.
struct Depth {
    discs: usize,
    games_played: u64,
    /// Played ahead, and not yet looked at.
    waiting: VecDeque<Game>,
    seen: HashSet<u128>,
}

impl<'a> Sampler<'a> {
    /// Creates a sampler, unless the board can't be solved.
    pub fn new(
        play: Play,
        depths: &[usize],
        workers: &'a Workers,
        watch: &'a Watch,
    ) -> Result<Self, Error> {
        let board = Bitboard::new(play.rules).ok_or(Error::BoardTooLarge(play.rules))?;
        let depth = |&discs| Depth {
            discs,
            games_played: 0,
            waiting: VecDeque::new(),
            seen: HashSet::new(),
        };
        Ok(Self { play, workers, watch, board, depths: depths.iter().map(depth).collect() })
    }

    /// The next position, unless every depth is given up or the watch is cancelled.
    pub fn next_position(&mut self) -> Result<Option<Game>, Error> {
        while let Some(mut depth) = self.depths.pop_front() {
            if let Some(game) = self.new_position(&mut depth)? {
                self.depths.push_back(depth);
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    fn new_position(&self, depth: &mut Depth) -> Result<Option<Game>, Error> {
        let is_random = self.play.level == Level::Random;
        for _ in 0..if is_random { FRUITLESS_RANDOM_GAMES } else { FRUITLESS_LEVEL_GAMES } {
            if depth.waiting.is_empty() {
                self.play_ahead(depth)?;
            }
            // A level's move that was cut short is not the one that the seed gives.
            if self.watch.is_cancelled() {
                break;
            }
            let game = depth.waiting.pop_front().expect("games were played ahead");
            if !game.is_over() && depth.seen.insert(self.board.position(&game).key()) {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    /// Plays as many games again as `depth` has had, so that a small dataset wastes few.
    fn play_ahead(&self, depth: &mut Depth) -> Result<(), Error> {
        let count = depth.games_played.min(MOST_GAMES_AHEAD).max(self.workers.count() as u64);
        let first_seed =
            Rng::new(Rng::new(self.play.seed).next_seed() ^ depth.discs as u64).next_seed();
        let numbers: Vec<u64> = (depth.games_played..depth.games_played + count).collect();
        // A limit on nodes, however high, keeps the clock out of the perfect level's moves.
        let limits = Limits::default().nodes(u64::MAX).watch(self.watch.clone());
        let games = self.workers.map(&numbers, |engine, &number| {
            self.play.game(engine, depth.discs, first_seed.wrapping_add(number), &limits)
        });
        depth.waiting = games.into_iter().collect::<Result<_, _>>()?;
        depth.games_played += count;
        Ok(())
    }
}

impl Play {
    /// The game that `seed` gives, up to so many `discs` or its end.
    fn game(
        self,
        engine: &mut Opponent,
        discs: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Game, Error> {
        let mut rng = Rng::new(seed);
        let mut game = Game::new(self.rules);
        while game.moves().len() < discs && !game.is_over() {
            let column = if self.level == Level::Random || game.moves().len() < self.openings {
                rng.below(self.rules.columns())
            } else {
                engine.choose(&game, self.level, seed, limits)?.column
            };
            // A full column is drawn again.
            let _ = game.play(column);
        }
        Ok(game)
    }
}
