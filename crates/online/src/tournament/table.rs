//! Who is ahead. The tie-breaks are those of FIDE's Handbook, C.07.

use std::cmp::Reverse;

use super::data::Tournament;
use super::knockout::Slot;
use super::pairing::Verdict;
use crate::api::Format;

/// A player's line in the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Players whom no rule parts share one.
    pub rank: usize,
    /// The games that they won, forfeits included.
    pub wins: u32,
    /// The games that they tied.
    pub ties: u32,
    /// The games that they lost.
    pub losses: u32,
    /// Four times the Sonneborn-Berger score, which keeps it whole.
    quarter_score: u32,
}

impl Standing {
    /// One for a win, and half for a tie.
    pub fn points(&self) -> f64 {
        f64::from(self.half_points()) / 2.0
    }

    /// Twice the points.
    pub fn half_points(&self) -> u32 {
        2 * self.wins + self.ties
    }

    /// The games that have counted.
    pub fn games(&self) -> u32 {
        self.wins + self.ties + self.losses
    }

    /// The points of each opponent whom they beat, and half of those of each with whom they tied.
    pub fn sonneborn_berger(&self) -> f64 {
        f64::from(self.quarter_score) / 4.0
    }
}

/// Players whom no rule so far has parted, with the best group first.
type Groups = Vec<Vec<usize>>;

impl Tournament {
    /// Each player's line in the table, by player. Those who do not take part come last.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let mut standings = self.unranked_standings();
        let everyone = vec![Vec::from_iter(0..self.players.len())];
        let mut groups = split(everyone, |player| self.players[player].entry.is_admitted());
        if self.terms.format == Format::Knockout {
            let reach = self.reach_in_bracket();
            groups = split(groups, |player| reach[player]);
        } else {
            groups = split(groups, |player| standings[player].half_points());
            if self.terms.format == Format::RoundRobin {
                groups = self.split_by_direct_encounter(groups);
            }
            groups = split(groups, |it| (standings[it].quarter_score, standings[it].wins));
        }
        let mut rank = 1;
        for group in groups {
            for &player in &group {
                standings[player].rank = rank;
            }
            rank += group.len();
        }
        standings
    }

    fn unranked_standings(&self) -> Vec<Standing> {
        let mut standings = vec![Standing::default(); self.players.len()];
        for pairing in &self.pairings {
            let players = pairing.players;
            if let Some(winner) = pairing.verdict().and_then(Verdict::winner) {
                standings[players[winner.index()]].wins += 1;
                standings[players[winner.opponent().index()]].losses += 1;
            } else if pairing.verdict() == Some(Verdict::Tied) {
                standings[players[0]].ties += 1;
                standings[players[1]].ties += 1;
            }
        }
        for pairing in &self.pairings {
            let ([first, second], scored) = (pairing.players, pairing.half_points());
            standings[first].quarter_score += scored[0] * standings[second].half_points();
            standings[second].quarter_score += scored[1] * standings[first].half_points();
        }
        standings
    }

    /// By player, the last round that they have reached, and whether they are still in.
    fn reach_in_bracket(&self) -> Vec<(usize, bool)> {
        let mut reach = vec![(0, false); self.players.len()];
        for (round, duels) in (1..).zip(self.bracket()) {
            for duel in duels {
                for slot in duel.slots {
                    let Slot::Player(player) = slot else { continue };
                    reach[player] = (round, duel.winner.is_none_or(|winner| winner == player));
                }
            }
        }
        reach
    }

    /// Parts each group whose players have all met by their points against each other, and does
    /// that again among any who are still level.
    fn split_by_direct_encounter(&self, mut groups: Groups) -> Groups {
        loop {
            let mut group_of = vec![0; self.players.len()];
            for (place, group) in groups.iter().enumerate() {
                group.iter().for_each(|&player| group_of[player] = place);
            }
            let mut games = vec![0; groups.len()];
            let mut scores = vec![0; self.players.len()];
            for pairing in self.pairings.iter().filter(|pairing| !pairing.is_running()) {
                let ([first, second], scored) = (pairing.players, pairing.half_points());
                if group_of[first] == group_of[second] {
                    games[group_of[first]] += 1;
                    scores[first] += scored[0];
                    scores[second] += scored[1];
                }
            }
            let have_all_met = |place: usize| {
                let size = groups[place].len();
                games[place] == size * (size - 1) / 2
            };
            let parted = split(groups.clone(), |it| have_all_met(group_of[it]).then(|| scores[it]));
            if parted.len() == groups.len() {
                return groups;
            }
            groups = parted;
        }
    }
}

/// Parts each group by `merit`, with the greatest first.
fn split<Merit: Ord>(groups: Groups, merit: impl Fn(usize) -> Merit) -> Groups {
    let mut parted = Groups::new();
    for mut group in groups {
        group.sort_by_key(|&player| Reverse(merit(player)));
        parted.extend(group.chunk_by(|&one, &other| merit(one) == merit(other)).map(<[_]>::to_vec));
    }
    parted
}
