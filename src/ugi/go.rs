//! The search that answers one `go`.

use std::io;
use std::time::{Duration, Instant};

use connect4_engine::{
    Bounds, Choice, Error, Estimate, Grounds, Level, Limits, Opponent, Outcome, Prospects, Watch,
};
use connect4_rules::{Game, Notation, Rules};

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
        let is_analysis = self.is_endless()
            && self.level == Level::Perfect
            && self.game.rules() != Rules::CLASSIC;
        if is_analysis && let Some(column) = self.analyse(opponent, began)? {
            return say(format_args!("bestmove {}", Notation::ONE_BASED.number(column)));
        }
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

    /// Prints every column's chances as they deepen, and returns the best column after `stop`. It
    /// returns none if it fails or proves every score, and the usual search then takes over.
    fn analyse(&self, opponent: &mut Opponent, began: Instant) -> io::Result<Option<usize>> {
        let limits = Limits::default().time(FIRST_ROUND_TIME).watch(self.watch.clone());
        let mut shown = Prospects::default();
        while let Ok(prospects) = opponent.prospects(&self.game, &limits) {
            if prospects != shown {
                say(self.ranking(&prospects, began))?;
                shown = prospects;
            }
            if shown.is_exact() {
                break;
            }
            while shown.is_complete && !self.watch.is_cancelled() {
                std::thread::park();
            }
            if self.watch.is_cancelled() {
                return Ok(Some(shown.columns[0].column));
            }
        }
        Ok(None)
    }

    /// A line for each column. The best comes last, for clients that read only the latest line.
    fn ranking(&self, prospects: &Prospects, began: Instant) -> String {
        let lines = prospects.columns.iter().enumerate().rev().map(|(index, prospect)| {
            let effort = self.effort(prospect.column, began);
            let effort = format!("multipv {} {effort}", index + 1);
            match prospect.estimate {
                Some(estimate) => estimate_line(estimate, prospects.depth, &effort),
                None => self.proof_line(prospect.bounds, &effort),
            }
        });
        Vec::from_iter(lines).join("\n")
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

    fn info(&self, choice: Choice, began: Instant) -> String {
        let effort = self.effort(choice.column, began);
        match choice.grounds {
            Grounds::Estimated { estimate, depth } => estimate_line(estimate, depth, &effort),
            Grounds::Proven(bounds) => self.proof_line(bounds, &effort),
            _ => format!("info {effort} string random"),
        }
    }

    fn effort(&self, column: usize, began: Instant) -> String {
        let (nodes, time) = (self.watch.nodes(), began.elapsed().as_millis());
        format!("nodes {nodes} time {time} pv {}", Notation::ONE_BASED.number(column))
    }

    /// Only a proof is ever given as `mate`, or called proven.
    fn proof_line(&self, bounds: Bounds, effort: &str) -> String {
        let depth = self.game.rules().area() - self.game.moves().len();
        // Of a loss, what is worth telling is how long it takes at most.
        let is_loss = bounds.outcome() == Some(Outcome::Loss);
        let (sure, bound) =
            if is_loss { (bounds.high(), " upperbound") } else { (bounds.low(), " lowerbound") };
        let score = match sure.winner_drops(&self.game) {
            None => "cp 0".to_owned(),
            Some(drops) if is_loss => format!("mate -{drops}"),
            Some(drops) => format!("mate {drops}"),
        };
        let bound = if bounds.exact().is_some() { "" } else { bound };
        format!("info depth {depth} score {score}{bound} {effort} string proven {bounds}")
    }
}

fn estimate_line(estimate: Estimate, depth: u32, effort: &str) -> String {
    format!("info depth {depth} score cp {} {effort} string estimate", estimate.value())
}
