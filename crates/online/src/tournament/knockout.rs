//! A knockout. Two players meet in a duel, which is a game from each side, and its loser is out.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::data::Tournament;
use super::pairing::{Pairing, Verdict};
use super::plan::Plan;
use crate::Uptime;
use crate::api::Format;

/// The duels of each round. The winners of the first two duels meet in the next round's first, and
/// so on.
pub type Bracket = Vec<Vec<Duel>>;

/// One side of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The player with this index.
    Player(usize),
    /// Nobody, so the other player goes on without a game.
    Bye,
    /// The winner of a duel that is not over.
    Undecided,
}

/// Two players' meeting in a knockout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// Who meets.
    pub slots: [Slot; 2],
    /// The points of each so far.
    pub half_points: [u32; 2],
    /// The player who goes on.
    pub winner: Option<usize>,
    /// What decided it, if it was level on points.
    pub decider: Option<Decider>,
    /// The indexes of its games so far.
    games: Vec<usize>,
}

/// What settles a duel that is level on points. They are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// The loser forfeited a game. If both did, the loser forfeited the later one.
    Forfeit,
    /// The winner's win took fewer moves.
    QuickerWin,
    /// The winner had more time left, in both games together.
    MoreTime,
    /// The winner joined first.
    Seed,
}

impl Duel {
    /// The two players, unless one is a bye or is not known yet.
    pub fn players(&self) -> Option<[usize; 2]> {
        match self.slots {
            [Slot::Player(one), Slot::Player(other)] => Some([one, other]),
            _ => None,
        }
    }
}

impl Tournament {
    pub(super) fn plan_knockout(&self, now: Uptime) -> Plan {
        let bracket = self.bracket();
        let is_open = |duel: &Duel| duel.winner.is_none();
        let Some(index) = bracket.iter().position(|duels| duels.iter().any(is_open)) else {
            return Plan::complete();
        };
        let round = index as u32 + 1;
        let earlier = self.pairings.iter().filter(|pairing| pairing.round < round);
        let after_pause = |end: Uptime| end + self.terms.pause_ms;
        let round_start = earlier.filter_map(Pairing::ended_at).max().map_or(now, after_pause);

        let mut plan = Plan::default();
        for duel in &bracket[index] {
            let Some(players) = duel.players() else { continue };
            match duel.games[..] {
                [] => plan.add(Pairing::new(round, players), round_start, now),
                [first] if let Some(end) = self.pairings[first].ended_at() => {
                    let [starter, other] = self.pairings[first].players;
                    plan.add(Pairing::new(round, [other, starter]), after_pause(end), now);
                }
                _ => {}
            }
        }
        plan
    }

    /// The bracket as the games so far leave it. It is empty before the start.
    pub(super) fn bracket(&self) -> Bracket {
        let mut games: HashMap<_, Vec<usize>> = HashMap::new();
        for index in self.games_that_count() {
            let Pairing { round, players: [one, other], .. } = self.pairings[index];
            games.entry((round, one.min(other), one.max(other))).or_default().push(index);
        }
        let slot = |seed: usize| self.seeds.get(seed).map_or(Slot::Bye, |&it| Slot::Player(it));
        let mut slots = Vec::from_iter(seeding(self.seeds.len()).into_iter().map(slot));
        let mut bracket = Bracket::new();
        while slots.len() > 1 {
            let round = bracket.len() as u32 + 1;
            let duel = |&slots: &[Slot; 2]| match slots {
                [Slot::Player(one), Slot::Player(other)] => {
                    let games = games.remove(&(round, one.min(other), one.max(other)));
                    self.duel_between([one, other], games.unwrap_or_default())
                }
                [Slot::Player(player), Slot::Bye] => unplayed_duel(slots, Some(player)),
                _ => unplayed_duel(slots, None),
            };
            let duels = Vec::from_iter(slots.as_chunks().0.iter().map(duel));
            slots =
                duels.iter().map(|it| it.winner.map_or(Slot::Undecided, Slot::Player)).collect();
            bracket.push(duels);
        }
        bracket
    }

    /// The indexes of the games that belong to no duel, since a correction has changed who went on.
    pub(super) fn games_outside_bracket(&self) -> Vec<usize> {
        let duels = self.bracket().into_iter().flatten();
        let inside: HashSet<usize> = duels.flat_map(|duel| duel.games).collect();
        self.games_that_count().filter(|index| !inside.contains(index)).collect()
    }

    /// The first game of the duel, if the one with this `index` is its second.
    pub(super) fn first_game_of_duel(&self, index: usize) -> Option<&Pairing> {
        let Pairing { round, players: [one, other], .. } = self.pairings[index];
        let is_first = |it: &&Pairing| {
            (it.round, it.players) == (round, [other, one]) && it.verdict() != Some(Verdict::Void)
        };
        (self.terms.format == Format::Knockout)
            .then(|| self.pairings[..index].iter().rfind(is_first))?
    }

    fn games_that_count(&self) -> impl Iterator<Item = usize> {
        (0..self.pairings.len()).filter(|&it| self.pairings[it].verdict() != Some(Verdict::Void))
    }

    fn duel_between(&self, players: [usize; 2], games: Vec<usize>) -> Duel {
        let played = Vec::from_iter(games.iter().map(|&index| self.pairings[index]));
        let [one, other] = players.map(|player| self.duel_score(player, &played));
        let is_over = played.len() == 2 && !played.iter().any(Pairing::is_running);
        let decider = match () {
            _ if one.half_points != other.half_points => None,
            _ if one.turned_up != other.turned_up => Some(Decider::Forfeit),
            _ if one.moves_to_win != other.moves_to_win => Some(Decider::QuickerWin),
            _ if one.left_ms != other.left_ms => Some(Decider::MoreTime),
            _ => Some(Decider::Seed),
        };
        Duel {
            slots: players.map(Slot::Player),
            half_points: [one.half_points, other.half_points],
            winner: is_over.then(|| players[usize::from(other > one)]),
            decider: decider.filter(|_| is_over),
            games,
        }
    }

    fn duel_score(&self, player: usize, games: &[Pairing]) -> DuelScore {
        let seed = self.seeds.iter().position(|&it| it == player);
        let mut score = DuelScore { seed: Reverse(seed), ..DuelScore::default() };
        for game in games.iter().rev() {
            let (Some(side), Some(result)) = (game.side_of(player), game.result) else { continue };
            score.half_points += game.half_points()[side.index()];
            score.turned_up.push(game.verdict() != Some(Verdict::WonByForfeit(side.opponent())));
            if game.verdict() == Some(Verdict::Won(side)) {
                // A win that the organiser gave was not played out, and so is not a quick one.
                score.moves_to_win = Reverse(game.moves_of_win().unwrap_or(usize::MAX));
            }
            score.left_ms += result.left_ms[side.index()];
        }
        score
    }
}

/// How a player did in a duel. The greater one wins it, so the fields are in the order of the rules.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct DuelScore {
    half_points: u32,
    /// For each game, from the last, whether they did not forfeit it.
    turned_up: Vec<bool>,
    moves_to_win: Reverse<usize>,
    left_ms: u64,
    seed: Reverse<Option<usize>>,
}

fn unplayed_duel(slots: [Slot; 2], winner: Option<usize>) -> Duel {
    Duel { slots, half_points: [0; 2], winner, decider: None, games: Vec::new() }
}

/// The seeds, from 0, down the first round of a bracket with room for so many `players`. For eight
/// it is 0 7 3 4 1 6 2 5: the best meets the worst, and the best two can meet only in the final. So
/// the seeds that nobody has are byes for the best.
fn seeding(players: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    seeds
}
