//! One `go`: its limits, and the search that answers it.

use std::io;
use std::time::{Duration, Instant};

use connect4_engine::{Choice, Grounds, Level, Limits, Opponent, Outcome, Watch};
use connect4_rules::{Game, Notation, Side};

use crate::output::say;

/// Kept back from every allowance, for the answer to reach the client.
const MARGIN: Duration = Duration::from_millis(3);

/// A request for a move.
pub(super) struct Go {
    pub game: Game,
    pub level: Level,
    pub seed: u64,
    pub allowance: Allowance,
}

/// How long to search.
pub(super) enum Allowance {
    Limited(Limits),
    /// Until `stop`.
    Infinite,
}

impl Allowance {
    /// Reads the words after `go`, for the side to move in `game`.
    pub fn read(words: &[&str], game: &Game, usual_time: Option<Duration>) -> Result<Self, String> {
        if words == ["infinite"] {
            return Ok(Self::Infinite);
        }
        let (mut limits, mut times) = (Limits::default(), Vec::new());
        let (mut clocks, mut increments) = ([None; 2], [Duration::ZERO; 2]);
        for pair in words.chunks(2) {
            // A clock that has run out may be sent as a negative number.
            let number = pair.get(1).and_then(|text| text.parse::<i64>().ok());
            let number = number.filter(|&number| number >= 0 || pair[0].starts_with('p'));
            let number = number.ok_or(format!(
                "go takes infinite alone, or names with whole numbers, and not \"{}\"",
                pair.join(" ")
            ))?;
            let (number, time) =
                (number.max(0) as u64, Duration::from_millis(number.max(0) as u64));
            match pair[0] {
                "movetime" => times.push(time),
                "depth" => limits = limits.depth(number.try_into().unwrap_or(u32::MAX)),
                "nodes" => limits = limits.nodes(number),
                "p1time" => clocks[0] = Some(time),
                "p2time" => clocks[1] = Some(time),
                "p1inc" => increments[0] = time,
                "p2inc" => increments[1] = time,
                "movestogo" => {}
                name => {
                    return Err(format!(
                        "go takes movetime, depth, nodes, p1time, p2time, p1inc or p2inc, not \"{name}\""
                    ));
                }
            }
        }
        let side = Side::after(game.moves().len()).index();
        let moves_left = ((game.rules().area() - game.moves().len()) as u32 / 2).min(30) + 2;
        times.extend(
            clocks[side]
                .map(|clock| (clock / moves_left + increments[side] * 3 / 4).min(clock / 2)),
        );
        let time = times.into_iter().min().map(|time| time.saturating_sub(MARGIN));
        Ok(Self::Limited(match time.or(usual_time.filter(|_| words.is_empty())) {
            Some(time) => limits.time(time),
            None => limits,
        }))
    }
}

impl Go {
    /// Searches, and prints `info` and then `bestmove`.
    pub fn run(&self, opponent: &mut Opponent, watch: &Watch) -> io::Result<()> {
        let began = Instant::now();
        let mut search = |limits: Limits| {
            opponent.choose(&self.game, self.level, self.seed, &limits.watch(watch.clone()))
        };
        let first_try = Duration::from_millis(50);
        let mut best = match search(match &self.allowance {
            Allowance::Limited(limits) => limits.clone(),
            Allowance::Infinite => Limits::default().time(first_try),
        }) {
            Ok(choice) => choice,
            Err(error) => return say(format_args!("info string {error}\nbestmove none")),
        };
        say(self.info(best, watch, began))?;

        let mut time = first_try;
        while matches!(self.allowance, Allowance::Infinite) && !watch.is_cancelled() {
            let is_final = self.level != Level::Perfect
                || matches!(best.grounds, Grounds::Proven(bounds) if bounds.exact().is_some());
            time = time.saturating_mul(2);
            if is_final {
                std::thread::park();
            } else if let Ok(choice) = search(Limits::default().time(time))
                && !watch.is_cancelled()
            {
                best = choice;
                say(self.info(best, watch, began))?;
            }
        }
        say(format_args!("bestmove {}", Notation::ONE_BASED.number(best.column)))
    }

    /// Only a proof is ever given as `mate`, or called proven.
    fn info(&self, choice: Choice, watch: &Watch, began: Instant) -> String {
        let empty = self.game.rules().area() - self.game.moves().len();
        let (score, remark) = match choice.grounds {
            Grounds::Estimated { estimate, depth } => {
                (format!("depth {depth} score cp {} ", estimate.value()), "estimate".to_owned())
            }
            Grounds::Proven(bounds) => {
                let least = bounds.low();
                let score = match least.winner_drops(&self.game) {
                    Some(drops) => format!(
                        "mate {}{drops}",
                        if least.outcome() == Outcome::Loss { "-" } else { "" }
                    ),
                    None => "cp 0".to_owned(),
                };
                let bound = if bounds.exact().is_some() { "" } else { "lowerbound " };
                (format!("depth {empty} score {score} {bound}"), format!("proven {bounds}"))
            }
            _ => (String::new(), "random".to_owned()),
        };
        let (nodes, time, column) =
            (watch.nodes(), began.elapsed().as_millis(), Notation::ONE_BASED.number(choice.column));
        format!("info {score}nodes {nodes} time {time} pv {column} string {remark}")
    }
}
