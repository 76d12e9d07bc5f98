//! What the organiser chose, checked.

use std::time::Duration;

use connect4_rules::{Rules, Side};
use serde::{Deserialize, Serialize};

use crate::api::{Clock, Format, NewTournament};
use crate::{Match, Rejection};

/// What a move takes in the slowest game of a round, for the estimate of a tournament's length.
const SLOW_MOVE_MS: u64 = 5000;

/// What the organiser chose. It never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// What the tournament is called.
    pub name: String,
    /// Who plays whom.
    pub format: Format,
    /// The board.
    pub rules: Rules,
    /// Each game's clock.
    pub clock: Option<Clock>,
    /// How long an arena goes on making games.
    pub(super) length_ms: u64,
    /// The time between rounds, or in an arena between a player's games.
    pub(super) pause_ms: u64,
    /// The columns, from 1, that games start after. They are used in turn, and there is at least one.
    openings: Vec<Vec<usize>>,
}

impl Terms {
    /// Checks an `order` for a tournament on the board with these `rules`. `deal_fair_starts` gives
    /// the openings of one that asks for a fair start.
    pub fn new(
        order: NewTournament,
        rules: Rules,
        deal_fair_starts: impl FnOnce() -> Vec<Vec<usize>>,
    ) -> Result<Self, Rejection> {
        let minutes = order.minutes.unwrap_or(NewTournament::USUAL_MINUTES);
        let pause = order.pause.unwrap_or(if order.format == Format::Arena { 5.0 } else { 10.0 });
        let is_length_good = minutes > 0.0 && minutes <= NewTournament::MOST_MINUTES;
        if !is_length_good || !(0.0..=NewTournament::LONGEST_PAUSE).contains(&pause) {
            return Err(Rejection::BadLength);
        }
        if order.fair_start && (rules != Rules::CLASSIC || !order.moves.is_empty()) {
            return Err(Rejection::NoFairStart);
        }
        let terms = Self {
            name: order.name,
            format: order.format,
            rules,
            clock: order.clock,
            length_ms: (minutes * 60_000.0).ceil() as u64,
            pause_ms: (pause * 1000.0) as u64,
            openings: if order.fair_start { deal_fair_starts() } else { vec![order.moves] },
        };
        (0..terms.openings.len()).try_for_each(|turn| terms.invitation(turn).map(drop))?;
        Ok(terms)
    }

    /// How many minutes an arena goes on making games, rounded up.
    pub fn minutes(&self) -> u64 {
        self.length_ms.div_ceil(60_000)
    }

    /// How many rounds so many `players` need, unless this is an arena.
    pub(super) fn rounds(&self, players: usize) -> u32 {
        match self.format {
            Format::Arena => 0,
            Format::RoundRobin => players.max(2).next_multiple_of(2) as u32 - 1,
            Format::Knockout => players.max(2).next_power_of_two().ilog2(),
        }
    }

    /// How many discs each game starts with.
    pub fn opening_length(&self) -> usize {
        self.openings[0].len()
    }

    /// About how long the tournament takes with so many `players`. A round lasts as long as its
    /// slowest game, which is taken to fill the board or to use up both clocks.
    pub fn estimate(&self, players: usize) -> Duration {
        let moves = (self.rules.rows() * self.rules.columns() - self.opening_length()) as u64;
        let on_clocks = self.clock.map_or(u64::MAX, |clock| {
            1000 * (2 * u64::from(clock.seconds) + moves * u64::from(clock.increment))
        });
        let game = (moves * SLOW_MOVE_MS).min(on_clocks);
        let all_rounds = u64::from(self.rounds(players)) * (game + self.pause_ms);
        Duration::from_millis(match self.format {
            Format::Arena => self.length_ms + game,
            Format::RoundRobin => all_rounds,
            Format::Knockout => 2 * all_rounds,
        })
    }

    /// A game on these terms with nobody in it, from the opening whose `turn` it is.
    pub(super) fn invitation(&self, turn: usize) -> Result<Match, Rejection> {
        let opening = &self.openings[turn % self.openings.len()];
        Match::new(self.rules, self.clock, String::new(), Side::First)?.with_opening(opening)
    }
}
