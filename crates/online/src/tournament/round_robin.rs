//! Everyone plays everyone once, by Berger's tables.

use super::data::Tournament;
use super::pairing::Pairing;
use super::plan::Plan;
use crate::Uptime;

impl Tournament {
    pub(super) fn plan_round_robin(&self, now: Uptime) -> Plan {
        if self.pairings.len() == self.seeds.len() * (self.seeds.len() - 1) / 2 {
            return Plan::complete();
        }
        if self.is_paused() || self.running_games().next().is_some() {
            return Plan::default();
        }
        let last_end = self.pairings.iter().filter_map(Pairing::ended_at).max();
        match last_end.map(|end| end + self.terms.pause_ms) {
            Some(start) if start > now => Plan { wake_at: Some(start), ..Plan::default() },
            _ => Plan { due: self.next_round(), ..Plan::default() },
        }
    }

    /// The games of the round after those that have been made. It is the first round of the tables
    /// that has the most games still to be played. With no latecomer, that is simply the next one.
    pub(super) fn next_round(&self) -> Vec<Pairing> {
        let pairs =
            self.unplayed_rounds().into_iter().rev().max_by_key(Vec::len).unwrap_or_default();
        // The tables share the starts out evenly only among those who were there from the first round.
        let surpluses = self.start_surpluses();
        let round = self.pairings.last().map_or(1, |last| last.round + 1);
        let pairing = |[first, second]: [usize; 2]| {
            let swaps = self.has_latecomers && surpluses[first] > surpluses[second];
            Pairing::new(round, if swaps { [second, first] } else { [first, second] })
        };
        pairs.into_iter().map(pairing).collect()
    }

    pub(super) fn rounds_left(&self) -> u32 {
        self.unplayed_rounds().len() as u32
    }

    /// Each round of the tables that has games still to be made, with only those.
    fn unplayed_rounds(&self) -> Vec<Vec<[usize; 2]>> {
        let count = self.players.len();
        let mut have_met = vec![false; count * count];
        for &Pairing { players: [first, second], .. } in &self.pairings {
            have_met[first * count + second] = true;
            have_met[second * count + first] = true;
        }
        // With an odd number of players, whoever meets the place that is left over has a bye.
        let places = self.seeds.len().next_multiple_of(2);
        let unplayed = |round| -> Vec<[usize; 2]> {
            let seated = berger_round(places, round).filter_map(|[first, second]| {
                Some([*self.seeds.get(first)?, *self.seeds.get(second)?])
            });
            seated.filter(|[first, second]| !have_met[first * count + second]).collect()
        };
        (0..places.saturating_sub(1)).map(unplayed).filter(|pairs| !pairs.is_empty()).collect()
    }
}

/// One `round` of Berger's table for an even number of `places`, with the starter first. Rounds and
/// places count from 0. The last place stays where it is, and the others turn around it.
fn berger_round(places: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let last = places - 1;
    let pivot = round * (places / 2) % last;
    let first_board = if round.is_multiple_of(2) { [pivot, last] } else { [last, pivot] };
    let others =
        (1..places / 2).map(move |board| [(pivot + board) % last, (pivot + last - board) % last]);
    std::iter::once(first_board).chain(others)
}
