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
    pub wins: [u32; 2],
}

impl Tally {
    /// The tally of these `participants`, who have these `wins`.
    pub fn new(participants: &[Participant; 2], wins: [usize; 2]) -> Self {
        Self {
            between: participants.each_ref().map(Rival::from),
            wins: wins.map(|count| count.try_into().unwrap_or(u32::MAX)),
        }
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
        let pair = participants.each_ref().map(Rival::from);
        self.0.iter().find_map(|tally| tally.wins_of(&pair))
    }

    /// Keeps `tally` in place of any earlier one of its pair. A pair with no wins yet needs none.
    pub fn set(&mut self, tally: Tally) {
        let earlier = self.0.iter().position(|it| it.wins_of(&tally.between).is_some());
        if earlier.map(|place| self.0.remove(place)).is_some() || tally.wins != [0; 2] {
            self.0.insert(0, tally);
            self.0.truncate(MOST_PAIRS);
        }
    }

    /// Takes those of `after` that differ from `before`, and keeps its own of every other pair.
    pub(crate) fn follow_change(&mut self, before: &Self, after: &Self) {
        for tally in after.0.iter().take(MOST_PAIRS).rev().filter(|it| !before.0.contains(it)) {
            self.set(tally.clone());
        }
    }
}
