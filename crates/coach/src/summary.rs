//! How one player has done over many games, in memory that does not grow with them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use connect4_rules::{Side, Status};

use crate::{Accuracy, Phase, Report, Theme};

/// The latest games are this many, or half of all the games if that is fewer.
const MOST_RECENT_GAMES: usize = 10;
/// With fewer latest games than this, no trend is claimed.
const LEAST_RECENT_GAMES: usize = 3;
/// A change of fewer standard errors than this may well be luck, and is called steady.
const LEAST_CHANGE: f64 = 2.5;
/// How many kinds of mistake are named.
const COSTLIEST: usize = 2;

/// The sum of one player's [reports](Report).
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// How many games it is of.
    pub games: usize,
    kept: [Accuracy; 3],
    /// The moves of each of the latest games, the newest first.
    recent: VecDeque<Accuracy>,
    costs: BTreeMap<Theme, usize>,
    /// How many games the opening cost, by side.
    opening_costs: [usize; 2],
}

/// A player's latest games beside the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    /// How many the latest are.
    pub games: usize,
    /// How many moves in a hundred kept the result in them.
    pub recent: usize,
    /// The same in the earlier ones.
    pub earlier: usize,
    may_be_luck: bool,
}

impl Trend {
    /// Its name for programs: `better`, `steady` or `worse`.
    pub fn name(self) -> &'static str {
        match self.recent > self.earlier {
            _ if self.may_be_luck => "steady",
            true => "better",
            false => "worse",
        }
    }
}

impl Summary {
    /// Adds a game that is later than those so far, in which the player had `side`. Its `status` may
    /// be one that the board does not show, as after a resignation.
    pub fn add(&mut self, report: &Report, side: Side, status: Status) {
        self.games += 1;
        for (sum, part) in self.kept.iter_mut().zip(report.kept) {
            *sum = [*sum, part].into_iter().sum();
        }
        self.recent.push_front(report.kept.into_iter().sum());
        self.recent.truncate(MOST_RECENT_GAMES);
        let has_cost = [Status::Won(!side), Status::Tied].contains(&status);
        if let Some(theme) = report.cost.filter(|_| has_cost) {
            *self.costs.entry(theme).or_default() += 1;
            self.opening_costs[side.index()] += usize::from(theme == Theme::Opening);
        }
    }

    /// The moves in one part of the game.
    pub fn in_phase(&self, phase: Phase) -> Accuracy {
        self.kept[phase as usize]
    }

    /// All of the moves.
    pub fn overall(&self) -> Accuracy {
        self.kept.into_iter().sum()
    }

    /// Whether the player is improving, once there are enough games to ask.
    pub fn trend(&self) -> Option<Trend> {
        let games = MOST_RECENT_GAMES.min(self.games / 2);
        let recent: Accuracy = self.recent.iter().take(games).copied().sum();
        let all = self.overall();
        let earlier = Accuracy { proven: all.proven - recent.proven, kept: all.kept - recent.kept };
        let share = |moves: Accuracy| moves.kept as f64 / moves.proven as f64;
        let spread = share(all) * (1.0 - share(all));
        let error = (spread / recent.proven as f64 + spread / earlier.proven as f64).sqrt();
        let may_be_luck = (share(recent) - share(earlier)).abs() <= LEAST_CHANGE * error;
        let trend =
            Trend { games, recent: recent.percent()?, earlier: earlier.percent()?, may_be_luck };
        (games >= LEAST_RECENT_GAMES).then_some(trend)
    }

    /// The side whose openings have cost the player more games.
    pub fn weaker_side(&self) -> Side {
        if self.opening_costs[1] > self.opening_costs[0] { Side::Second } else { Side::First }
    }

    /// The two kinds of mistake that cost the most games, with how many.
    pub fn costliest(&self) -> Vec<(Theme, usize)> {
        let mut costs = Vec::from_iter(self.costs.clone());
        costs.sort_by_key(|&(_, games)| Reverse(games));
        costs.truncate(COSTLIEST);
        costs
    }
}
