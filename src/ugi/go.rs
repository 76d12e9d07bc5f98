//! The search that answers one `go`.

use std::io;
use std::time::{Duration, Instant};

use connect4_engine::{Bounds, Choice, Error, Grounds, Level, Limits, Opponent, Outcome, Watch};
use connect4_rules::{Game, Notation};

use super::limits::SearchLength;
use crate::output::say;

/// A search with no end is a series of searches, each twice as long as the last.
const FIRST_ROUND_TIME: Duration = Duration::from_millis(50);

/// A request for a move.
pub(super) struct Go {
    pub game: Game,
    pub level: Level,
    pub seed: u64,
    pub length: SearchLength,
    /// Cancelled by `stop`, which also unparks the thread.
    pub watch: Watch,
}

impl Go {
    /// Searches, and prints `info` and then `bestmove`.
    pub fn run(&self, opponent: &mut Opponent) -> io::Result<()> {
        let began = Instant::now();
        let limits = match &self.length {
            SearchLength::Limited(limits) => limits.clone(),
            SearchLength::Infinite => Limits::default().time(FIRST_ROUND_TIME),
        };
        let mut best = match self.search(opponent, limits) {
            Ok(choice) => choice,
            Err(error) => return say(format_args!("info string {error}\nbestmove none")),
        };
        say(self.info(best, began))?;

        let mut time = FIRST_ROUND_TIME;
        while matches!(self.length, SearchLength::Infinite) && !self.watch.is_cancelled() {
            if !self.could_improve(best) {
                std::thread::park();
                continue;
            }
            time = time.saturating_mul(2);
            if let Ok(choice) = self.search(opponent, Limits::default().time(time))
                && !self.watch.is_cancelled()
            {
                best = choice;
                say(self.info(best, began))?;
            }
        }
        say(format_args!("bestmove {}", Notation::ONE_BASED.number(best.column)))
    }

    /// Whether it answers only after `stop`.
    pub fn is_endless(&self) -> bool {
        matches!(self.length, SearchLength::Infinite) && !self.game.is_over()
    }

    fn search(&self, opponent: &mut Opponent, limits: Limits) -> Result<Choice, Error> {
        opponent.choose(&self.game, self.level, self.seed, &limits.watch(self.watch.clone()))
    }

    /// Whether more time might give another move.
    fn could_improve(&self, choice: Choice) -> bool {
        let is_exact =
            matches!(choice.grounds, Grounds::Proven(bounds) if bounds.exact().is_some());
        self.level == Level::Perfect && !is_exact
    }

    /// Only a proof is ever given as `mate`, or called proven.
    fn info(&self, choice: Choice, began: Instant) -> String {
        let nodes = self.watch.nodes();
        let time = began.elapsed().as_millis();
        let effort =
            format!("nodes {nodes} time {time} pv {}", Notation::ONE_BASED.number(choice.column));
        match choice.grounds {
            Grounds::Estimated { estimate, depth } => {
                format!("info depth {depth} score cp {} {effort} string estimate", estimate.value())
            }
            Grounds::Proven(bounds) => {
                let depth = self.game.rules().area() - self.game.moves().len();
                format!(
                    "info depth {depth} score {} {effort} string proven {bounds}",
                    self.proven_score(bounds)
                )
            }
            _ => format!("info {effort} string random"),
        }
    }

    fn proven_score(&self, bounds: Bounds) -> String {
        let least = bounds.low();
        let score = match least.winner_drops(&self.game) {
            None => "cp 0".to_owned(),
            Some(drops) if least.outcome() == Outcome::Loss => format!("mate -{drops}"),
            Some(drops) => format!("mate {drops}"),
        };
        if bounds.exact().is_some() { score } else { score + " lowerbound" }
    }
}
