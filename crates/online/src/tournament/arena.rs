//! An arena: whoever is free is paired again, until the time is up.

use super::data::{Attendance, Tournament};
use super::pairing::Pairing;
use super::plan::Plan;
use crate::Uptime;
use crate::api::Entry;

/// Two players who have just met meet again after this long, if no game is on and nobody else comes.
const WAIT_BEFORE_REPEAT_MS: u64 = 20_000;
/// An opponent is chosen for the least cost, which is counted in places of the table. Each earlier
/// game between the two costs this many.
const COST_OF_MEETING: usize = 4;
/// This is the cost of each start that both are owed, or both owe, since only one can be put right.
const COST_OF_START: usize = 8;

/// What a player's games so far mean for their next.
#[derive(Clone, Copy, Default)]
struct Past {
    games: u32,
    is_playing: bool,
    /// When their last game ended.
    free_since: Option<Uptime>,
    last_opponent: Option<usize>,
    started_last_game: bool,
}

impl Tournament {
    pub(super) fn plan_arena(&self, attendance: &[Attendance], now: Uptime) -> Plan {
        let Some(time_left @ 1..) = self.time_left_ms(now) else { return Plan::complete() };
        let mut plan = Plan { wake_at: Some(now + time_left), ..Plan::default() };
        let pasts = self.pasts();
        let ready = (0..self.players.len()).filter(|&it| self.players[it].entry == Entry::Ready);
        let ready = Vec::from_iter(ready);
        let mut free = Vec::new();
        for &player in &ready {
            let past = pasts[player];
            match past.free_since.map(|end| end + self.terms.pause_ms) {
                _ if past.is_playing || attendance.get(player) == Some(&Attendance::Away) => {}
                Some(then) if then > now => plan.wake_by(then),
                _ => free.push(player),
            }
        }
        if free.len() < 2 {
            return plan;
        }
        free.sort_by_key(|&player| (pasts[player].free_since, pasts[player].games));
        // One of an odd number must wait. Of three, the first is left a choice of opponent.
        if free.len() > 3 {
            free.truncate(free.len() / 2 * 2);
        }

        let chooser = OpponentChooser::new(self, pasts, &free);
        let pairs = chooser.pairs(&free);
        if let ([], &[one, other, ..]) = (&pairs[..], &free[..])
            && self.running_games().next().is_none()
        {
            let wait = if ready.len() == 2 { 0 } else { WAIT_BEFORE_REPEAT_MS };
            let then = chooser.pasts[other].free_since.unwrap_or(now) + wait;
            plan.add(chooser.pairing([one, other]), then, now);
        }
        plan.due.extend(pairs.into_iter().map(|pair| chooser.pairing(pair)));
        plan
    }

    fn pasts(&self) -> Vec<Past> {
        let mut pasts = vec![Past::default(); self.players.len()];
        for pairing in &self.pairings {
            let [first, second] = pairing.players;
            for (player, opponent) in [(first, second), (second, first)] {
                pasts[player] = Past {
                    games: pasts[player].games + 1,
                    is_playing: pairing.is_running(),
                    free_since: pairing.ended_at(),
                    last_opponent: Some(opponent),
                    started_last_game: player == first,
                };
            }
        }
        pasts
    }
}

/// Chooses opponents among the players who are free. Each list is by player.
struct OpponentChooser {
    pasts: Vec<Past>,
    ranks: Vec<usize>,
    start_surpluses: Vec<i32>,
    /// How often the player has met each other one. It is empty for a player who is not free.
    meetings: Vec<Vec<usize>>,
}

impl OpponentChooser {
    fn new(tournament: &Tournament, pasts: Vec<Past>, free: &[usize]) -> Self {
        let mut meetings = vec![Vec::new(); pasts.len()];
        for &player in free {
            meetings[player] = vec![0; pasts.len()];
        }
        for &Pairing { players: [first, second], .. } in &tournament.pairings {
            for (player, opponent) in [(first, second), (second, first)] {
                if let Some(count) = meetings[player].get_mut(opponent) {
                    *count += 1;
                }
            }
        }
        let ranks = tournament.standings().iter().map(|standing| standing.rank).collect();
        Self { pasts, ranks, start_surpluses: tournament.start_surpluses(), meetings }
    }

    /// Gives each of the `free` players, in that order, the best opponent who is left.
    fn pairs(&self, free: &[usize]) -> Vec<[usize; 2]> {
        let mut waiting = free.to_vec();
        let mut pairs = Vec::new();
        let mut left_over = Vec::new();
        while !waiting.is_empty() {
            let player = waiting.remove(0);
            let allowed = (0..waiting.len()).filter(|&it| self.may_meet([player, waiting[it]]));
            match allowed.min_by_key(|&it| self.cost(player, waiting[it])) {
                Some(place) => pairs.push([player, waiting.remove(place)]),
                None => left_over.push(player),
            }
        }
        // The last two may have just played each other. They then swap with another pair.
        if let [one, other] = left_over[..] {
            let swapped = |place: usize| [[one, pairs[place][0]], [other, pairs[place][1]]];
            let is_allowed =
                |&place: &usize| swapped(place).into_iter().all(|it| self.may_meet(it));
            if let Some(place) = (0..pairs.len()).rfind(is_allowed) {
                let replacements = swapped(place);
                pairs.splice(place..=place, replacements);
            }
        }
        pairs
    }

    fn may_meet(&self, [one, other]: [usize; 2]) -> bool {
        self.pasts[one].last_opponent != Some(other) && self.pasts[other].last_opponent != Some(one)
    }

    fn cost(&self, one: usize, other: usize) -> usize {
        let surpluses = [one, other].map(|player| self.start_surpluses[player]);
        let are_alike = surpluses[0].signum() == surpluses[1].signum();
        let shared_starts = if are_alike { surpluses[0].abs().min(surpluses[1].abs()) } else { 0 };
        self.ranks[one].abs_diff(self.ranks[other])
            + COST_OF_MEETING * self.meetings[one][other]
            + COST_OF_START * shared_starts as usize
    }

    /// The one who has started less often starts. After that it is whoever did not start their last
    /// game, and then whoever is lower in the table.
    fn pairing(&self, mut pair: [usize; 2]) -> Pairing {
        pair.sort_by_key(|&player| {
            let lowest_first = std::cmp::Reverse(self.ranks[player]);
            (self.start_surpluses[player], self.pasts[player].started_last_game, lowest_first)
        });
        Pairing::new(self.pasts[pair[0]].games.max(self.pasts[pair[1]].games) + 1, pair)
    }
}
