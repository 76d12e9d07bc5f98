//! The games that each of a pair of opponents has won, which lasts from one run to the next.

use serde::{Deserialize, Serialize};

use crate::{Participant, Rival};

/// The tallies of this many pairs are kept. The pair that played longest ago is forgotten first.
const MOST_PAIRS: usize = 50;

/// The games that each of two opponents has won against the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// The opponents, by seat.
    pub between: [Rival; 2],
    /// Their wins, by seat.
    pub wins: [u16; 2],
}

impl Tally {
    /// The tally of these `participants`, who have these `wins`.
    pub fn new(participants: &[Participant; 2], wins: [usize; 2]) -> Self {
        Self { between: participants.each_ref().map(Rival::from), wins: wins.map(capped) }
    }

    /// The wins of the two in `pair`, in their order, if this is their tally.
    fn wins_of(&self, [one, two]: &[Rival; 2]) -> Option<[usize; 2]> {
        let [left, right] = self.wins.map(|count| count as usize);
        match &self.between {
            [first, second] if first == one && second == two => Some([left, right]),
            [first, second] if first == two && second == one => Some([right, left]),
            _ => None,
        }
    }
}

/// The tallies of the pairs that have played here, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tallies(Vec<Tally>);

impl Tallies {
    /// The wins of these `participants`, by seat, if they have a tally.
    pub fn of(&self, participants: &[Participant; 2]) -> Option<[usize; 2]> {
        self.wins_of(&participants.each_ref().map(Rival::from))
    }

    /// Follows a tally that was `before`, and is `now`. Only the difference is added, so the games
    /// that another copy of the program has counted meanwhile stay. If `now` is another pair's, it
    /// is taken only if they have none.
    pub fn follow(&mut self, before: &Tally, now: &Tally) {
        let own = self.wins_of(&now.between);
        let wins = match (own, before.wins_of(&now.between)) {
            (None, _) => now.wins,
            (Some(_), None) => return,
            // A result that is taken back takes away one game, and a reset takes away more.
            (Some(_), Some([left, right])) if now.wins == [0; 2] && left + right > 1 => now.wins,
            (Some(own), Some(old)) => [0, 1].map(|seat| {
                capped((own[seat] + now.wins[seat] as usize).saturating_sub(old[seat]))
            }),
        };
        self.set(Tally { wins, ..now.clone() });
    }

    /// Takes each tally of `other` that has more games than its own of that pair.
    pub fn keep_longer(&mut self, other: &Self) {
        for tally in other.0.iter().take(MOST_PAIRS).rev() {
            let games = |wins: Option<[usize; 2]>| wins.map(|[left, right]| left + right);
            if games(tally.wins_of(&tally.between)) > games(self.wins_of(&tally.between)) {
                self.set(tally.clone());
            }
        }
    }

    /// [Follows](Self::follow) each tally that differs between `before` and `after`.
    pub(crate) fn follow_all(&mut self, before: &Self, after: &Self) {
        for now in after.0.iter().take(MOST_PAIRS).rev().filter(|it| !before.0.contains(it)) {
            let old = before.place_of(&now.between).map(|place| &before.0[place]);
            self.follow(old.unwrap_or(&Tally { wins: [0; 2], ..now.clone() }), now);
        }
    }

    fn wins_of(&self, pair: &[Rival; 2]) -> Option<[usize; 2]> {
        self.0.iter().find_map(|tally| tally.wins_of(pair))
    }

    fn place_of(&self, pair: &[Rival; 2]) -> Option<usize> {
        self.0.iter().position(|tally| tally.wins_of(pair).is_some())
    }

    /// Keeps `tally` in place of any earlier one of its pair. A pair with no wins yet needs none.
    fn set(&mut self, tally: Tally) {
        let earlier = self.place_of(&tally.between).map(|place| self.0.remove(place));
        if earlier.is_some() || tally.wins != [0; 2] {
            self.0.insert(0, tally);
            self.0.truncate(MOST_PAIRS);
        }
    }
}

/// A count of wins as it is stored.
fn capped(wins: usize) -> u16 {
    wins.try_into().unwrap_or(u16::MAX)
}
