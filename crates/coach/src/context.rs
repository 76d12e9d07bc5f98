//! The engine, with the limits that it works under.

use std::mem;
use std::time::Duration;

use connect4_engine::coaching::Strength;
use connect4_engine::{Error, Level, Limits, Opponent, Options, Prospects, Solver, Watch};
use connect4_rules::{Game, Rules};

/// The time for a proof on a board where one may be out of reach.
const PROOF_TIME: Duration = Duration::from_secs(1);

/// The engine, as one piece of work sees it.
#[derive(Debug)]
pub struct EngineContext {
    opponent: Opponent,
    /// Cancelled when the work is no longer wanted.
    pub watch: Watch,
    /// The time that the user allows for each position or move.
    pub time: Option<Duration>,
}

impl EngineContext {
    /// Creates an engine that takes no table until it needs one.
    pub fn new(options: Options, time: Option<Duration>) -> Self {
        Self::of(Opponent::new(options), time)
    }

    /// The same, with an `opponent` that is made already.
    pub fn of(opponent: Opponent, time: Option<Duration>) -> Self {
        Self { opponent, watch: Watch::default(), time }
    }

    /// The engine itself, which has no limits of its own.
    pub fn opponent(&mut self) -> &mut Opponent {
        &mut self.opponent
    }

    /// Does `work` with an engine that is kept elsewhere, as one of a batch's is.
    pub fn borrowing<T>(
        opponent: &mut Opponent,
        time: Option<Duration>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let mut engine = Self::new(Options::minimal(), time);
        mem::swap(&mut engine.opponent, opponent);
        let result = work(&mut engine);
        *opponent = engine.opponent;
        result
    }

    /// The column that `level` plays in `game`.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64) -> Result<usize, Error> {
        Ok(self.opponent.choose(game, level, seed, &self.limits())?.column)
    }

    /// The column that is played at `strength` in `game`.
    pub fn choose_at(&self, game: &Game, strength: Strength, seed: u64) -> Result<usize, Error> {
        strength.choose(game, seed, &self.limits())
    }

    /// The watch, and the time if the user set one.
    pub fn limits(&self) -> Limits {
        self.limits_for(self.time)
    }

    fn limits_for(&self, time: Option<Duration>) -> Limits {
        let limits = Limits::default().watch(self.watch.clone());
        match time {
            Some(time) => limits.time(time),
            None => limits,
        }
    }

    /// The time for one position under `rules`, if there is a limit.
    pub(crate) fn time_for_position(&self, rules: Rules) -> Option<Duration> {
        self.time.or((rules != Rules::CLASSIC).then_some(PROOF_TIME))
    }

    /// `time`, or the user's if that is shorter.
    pub(crate) fn at_most(&self, time: Duration) -> Duration {
        self.time.map_or(time, |allowed| allowed.min(time))
    }

    /// What can be found of each column of `game` in `time`.
    pub(crate) fn prospects(
        &mut self,
        game: &Game,
        time: Option<Duration>,
        progress: &mut dyn FnMut(&Prospects),
    ) -> Result<Prospects, Error> {
        self.opponent.prospects_with(game, &self.limits_for(time), progress)
    }

    /// A whole game between two levels, which depends on nothing but them and `seed`.
    pub fn play_game(
        &mut self,
        rules: Rules,
        levels: [Level; 2],
        seed: u64,
    ) -> Result<Game, Error> {
        let mut game = Game::new(rules);
        while let Some(side) = game.to_move() {
            let choice =
                self.opponent.choose(&game, levels[side.index()], seed, &Limits::default())?;
            game.play(choice.column).expect("the computer's move is legal");
        }
        Ok(game)
    }

    /// The solver, with the watch and with no time limit but the user's.
    pub fn solver(&mut self) -> Result<&mut Solver, Error> {
        let time = self.time;
        let solver = self.untimed_solver()?;
        solver.set_time_limit(time);
        Ok(solver)
    }

    /// The solver, with the time for one position under `rules`.
    pub(crate) fn timed_solver(&mut self, rules: Rules) -> Result<&mut Solver, Error> {
        let time = self.time_for_position(rules);
        let solver = self.untimed_solver()?;
        solver.set_time_limit(time);
        Ok(solver)
    }

    /// The solver, for work whose result must not depend on a clock.
    pub fn untimed_solver(&mut self) -> Result<&mut Solver, Error> {
        let solver = self.opponent.solver()?;
        solver.set_watch(self.watch.clone());
        solver.set_time_limit(None);
        Ok(solver)
    }
}
