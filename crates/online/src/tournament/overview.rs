//! All that follows from a tournament's games, worked out once for everyone who looks.

use super::data::Tournament;
use super::knockout::{Bracket, Slot};
use super::pairing::Pairing;
use super::table::Standing;
use crate::Uptime;
use crate::api::{
    Format, GameSummary, Place, PlayerSummary, SideNumber, Status, TournamentState,
    TournamentStatus,
};

/// All that follows from a tournament's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    /// By player.
    pub standings: Vec<Standing>,
    /// The indexes of the players who take part, from the top of the table.
    pub order: Vec<usize>,
    /// By player.
    pub prospects: Vec<Prospect>,
    /// It is empty unless this is a knockout that has started.
    pub bracket: Bracket,
    /// How many rounds there will be. An arena has none.
    pub rounds: u32,
}

/// What a player has ahead of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The game with this index, which is under way.
    Game(usize),
    /// A game against this player.
    Opponent(usize),
    /// A round with no game.
    Bye,
    /// A game against someone who is not known yet.
    Unknown,
    /// No more games.
    Done,
}

impl Tournament {
    /// Works out the table, the bracket, and who is next for each player.
    pub fn overview(&self) -> Overview {
        let standings = self.standings();
        let mut order = Vec::from_iter(self.admitted_players());
        order.sort_by_key(|&player| standings[player].rank);
        let is_knockout = self.terms.format == Format::Knockout;
        let bracket = if is_knockout { self.bracket() } else { Bracket::new() };
        let made = self.pairings.last().map_or(0, |last| last.round);
        let rounds = match self.terms.format {
            Format::RoundRobin if self.has_latecomers => made + self.rounds_left(),
            _ => self.terms.rounds(self.seeds.len()),
        };
        Overview { prospects: self.prospects(&bracket), standings, order, bracket, rounds }
    }

    /// The tournament as everyone sees it.
    pub fn state(&self, overview: &Overview, now: Uptime) -> TournamentState {
        let terms = &self.terms;
        TournamentState {
            name: terms.name.clone(),
            format: terms.format,
            status: self.status(),
            paused: self.is_paused(),
            time_left_ms: self.time_left_ms(now),
            rows: terms.rules.rows(),
            columns: terms.rules.columns(),
            connect: terms.rules.connect(),
            clock: terms.clock,
            players: (0..self.players.len()).map(|it| self.player_summary(it, overview)).collect(),
            games: (0..self.pairings.len()).map(|index| self.game_summary(index)).collect(),
        }
    }

    /// All that `player` needs to know.
    pub fn place(&self, player: usize, overview: &Overview) -> Place {
        let game = match overview.prospects[player] {
            Prospect::Game(index) => Some(self.id.game(index)),
            _ => None,
        };
        Place {
            status: self.status(),
            player,
            summary: self.player_summary(player, overview),
            game,
        }
    }

    fn player_summary(&self, player: usize, overview: &Overview) -> PlayerSummary {
        let standing = overview.standings[player];
        PlayerSummary {
            name: self.players[player].name.clone(),
            points: standing.points(),
            rank: standing.rank,
            entry: self.players[player].entry,
        }
    }

    fn game_summary(&self, index: usize) -> GameSummary {
        let pairing = &self.pairings[index];
        let winner = pairing.result.and_then(|result| result.verdict.winner());
        GameSummary {
            id: self.id.game(index),
            round: pairing.round,
            players: pairing.players,
            status: match winner {
                _ if pairing.is_running() => Status::Playing,
                Some(_) => Status::Won,
                None => Status::Tied,
            },
            winner: winner.map(SideNumber),
            points: pairing.half_points().map(|half_points| f64::from(half_points) / 2.0),
            corrected: pairing.correction.is_some(),
        }
    }

    fn prospects(&self, bracket: &Bracket) -> Vec<Prospect> {
        let count = self.players.len();
        let mut prospects = vec![Prospect::Unknown; count];
        match (self.status(), self.terms.format) {
            (TournamentStatus::Finished, _) => prospects.fill(Prospect::Done),
            (TournamentStatus::Waiting, _) | (_, Format::Arena) => {}
            (_, Format::RoundRobin) => {
                let mut games_left = vec![self.seeds.len() - 1; count];
                for &player in self.pairings.iter().flat_map(|pairing| &pairing.players) {
                    games_left[player] -= 1;
                }
                for (prospect, left) in prospects.iter_mut().zip(games_left) {
                    *prospect = if left == 0 { Prospect::Done } else { Prospect::Bye };
                }
                for Pairing { players: [first, second], .. } in self.next_round() {
                    prospects[first] = Prospect::Opponent(second);
                    prospects[second] = Prospect::Opponent(first);
                }
            }
            // A later round overwrites what an earlier one says of its winners.
            (_, Format::Knockout) => {
                for duel in bracket.iter().flatten() {
                    let [one, other] = duel.slots;
                    for (slot, across) in [(one, other), (other, one)] {
                        let Slot::Player(player) = slot else { continue };
                        prospects[player] = match across {
                            _ if duel.winner.is_some() => Prospect::Done,
                            Slot::Player(opponent) => Prospect::Opponent(opponent),
                            Slot::Bye | Slot::Undecided => Prospect::Unknown,
                        };
                    }
                }
            }
        }
        for index in self.running_games() {
            for player in self.pairings[index].players {
                prospects[player] = Prospect::Game(index);
            }
        }
        prospects
    }
}
