//! The referee of a game by link: turns, endings, clocks and offers.

mod actions;
mod in_tournament;
mod offers;
mod seats;

use connect4_rules::{Game, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::api::{self, Clock, Ending, Offer, SideNumber, State, Status};
use crate::clocks::Clocks;
use crate::open_pass::OpenPass;
use crate::presence::Presence;
use crate::{Rejection, TournamentId, Uptime};

/// A seat. It stays the same when a rematch swaps the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Whoever made the game.
    Host,
    /// Whoever joined it.
    Guest,
}

impl Role {
    /// Both seats, in order.
    pub const BOTH: [Role; 2] = [Role::Host, Role::Guest];

    /// 0 or 1, to index a pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The other seat.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The side of this seat, while the host has `host_side`.
    pub fn side(self, host_side: Side) -> Side {
        if self == Self::Host { host_side } else { host_side.opponent() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Finish {
    ending: Ending,
    winner: Option<Side>,
}

/// What a game in a tournament has besides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct TournamentTerms {
    id: TournamentId,
    /// By side, how long it has for its first move.
    first_move_ms: [u64; 2],
    /// In the second game of a knockout's duel, how many moves the first had, if it was won.
    #[serde(default)]
    first_win_moves: Option<usize>,
}

/// A game by link, and its rematches. Each pair is by side. The server stores this as JSON, so
/// renaming a field needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    game: Game,
    /// How many moves each round starts after.
    #[serde(default)]
    opening: usize,
    names: [Option<String>; 2],
    host_side: Side,
    clocks: Option<Clocks>,
    turn_began: Uptime,
    finish: Option<Finish>,
    offer: Option<Offer>,
    version: u64,
    round: u32,
    wins: [u32; 2],
    #[serde(default)]
    seat_changes: [u32; 2],
    /// By the role that asked for each, and then for their own seat and for their opponent's.
    #[serde(default, skip_serializing_if = "is_default")]
    passes: [[Option<OpenPass>; 2]; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tournament: Option<TournamentTerms>,
    #[serde(skip)]
    presence: [Presence; 2],
}

impl Match {
    /// Creates an invitation.
    pub fn new(
        rules: Rules,
        clock: Option<Clock>,
        host_name: String,
        host_side: Side,
    ) -> Result<Self, Rejection> {
        let mut names = [None, None];
        names[host_side.index()] = Some(host_name);
        Ok(Self {
            game: Game::new(rules),
            opening: 0,
            names,
            host_side,
            clocks: clock.map(Clocks::new).transpose()?,
            turn_began: 0,
            finish: None,
            offer: None,
            version: 1,
            round: 1,
            wins: [0; 2],
            seat_changes: [0; 2],
            passes: Default::default(),
            tournament: None,
            presence: Default::default(),
        })
    }

    /// The invitation, with each round starting after the columns with these `numbers`, from 1.
    pub fn with_opening(self, numbers: &[usize]) -> Result<Self, Rejection> {
        let game = api::after_numbers(self.game, numbers).filter(|game| !game.is_over());
        Ok(Self { game: game.ok_or(Rejection::BadMoves)?, opening: numbers.len(), ..self })
    }

    /// Seats the guest, which starts the game.
    pub fn join(&mut self, name: String, now: Uptime) -> Result<(), Rejection> {
        if self.status() != Status::Waiting {
            return Err(Rejection::SeatsTaken);
        }
        self.names[self.host_side.opponent().index()] = Some(name);
        self.turn_began = now;
        self.version += 1;
        Ok(())
    }

    /// The side that `role` plays in this round.
    pub fn side(&self, role: Role) -> Side {
        role.side(self.host_side)
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        match self.finish {
            Some(Finish { winner: Some(_), .. }) => Status::Won,
            Some(Finish { winner: None, .. }) => Status::Tied,
            None if self.names.contains(&None) => Status::Waiting,
            None => Status::Playing,
        }
    }

    /// Notes that `role` is there.
    pub fn arrive(&mut self, role: Role) {
        self.presence[self.side(role).index()] = Presence::Here;
    }

    /// Notes that `role` has not been there since `then`.
    pub fn leave(&mut self, role: Role, then: Uptime) {
        self.presence[self.side(role).index()] = Presence::AwaySince(then);
    }

    /// When the side to move loses by not moving: its flag falls, or it forfeits a game in a
    /// tournament.
    pub fn loss_time(&self) -> Option<Uptime> {
        self.flag_time().into_iter().chain(self.forfeit_time()).min()
    }

    /// When the game can be claimed from the side to move, if that stays away.
    pub fn claim_time(&self) -> Option<Uptime> {
        let side = self.to_move().filter(|_| self.tournament.is_none())?;
        self.presence[side.index()].claim_time(self.turn_began, self.clocks.is_some())
    }

    /// Ends the game if the side to move has run out of time.
    pub fn check_time(&mut self, now: Uptime) {
        if let Some(side) = self.to_move()
            && let Some(time) = self.loss_time().filter(|&time| time <= now)
        {
            let is_flag = self.flag_time() == Some(time);
            let ending = if is_flag { Ending::Time } else { Ending::Abandoned };
            self.end(ending, Some(side.opponent()), now);
            self.version += 1;
        }
    }

    /// The game as everyone sees it.
    pub fn state(&self, now: Uptime) -> State {
        let rules = self.game.rules();
        let winning_cells = self.game.winning_cells().into_iter();
        let clocks = self.clocks_at(now);
        State {
            rows: rules.rows(),
            columns: rules.columns(),
            connect: rules.connect(),
            moves: self.game.moves().iter().map(|column| column + 1).collect(),
            opening: self.opening,
            status: self.status(),
            to_move: self.to_move().map(SideNumber),
            winner: self.finish.and_then(|finish| finish.winner).map(SideNumber),
            winning_cells: winning_cells.map(|it| [it.column + 1, rules.row_number(it)]).collect(),
            ending: self.finish.map(|finish| finish.ending),
            names: self.names.clone(),
            clock_ms: clocks.as_ref().map(|clocks| clocks.left_ms),
            clock: clocks.map(|clocks| clocks.setting),
            clock_running: self.side_on_clock().is_some(),
            present: self.presence.map(|presence| presence == Presence::Here),
            offer: self.offer,
            can_claim: self.can_claim(now),
            version: self.version,
            round: self.round,
            wins: self.wins,
            host_side: SideNumber(self.host_side),
            seat_changes: self.seat_changes,
            tournament: self.tournament.as_ref().map(|terms| terms.id.clone()),
            first_win_moves: self.tournament.as_ref().and_then(|terms| terms.first_win_moves),
            side: None,
        }
    }

    fn to_move(&self) -> Option<Side> {
        self.game.to_move().filter(|_| self.status() == Status::Playing)
    }

    fn flag_time(&self) -> Option<Uptime> {
        let side = self.side_on_clock()?;
        Some(self.turn_began + self.clocks.as_ref()?.left_ms[side.index()])
    }

    /// The clocks start once each side has moved.
    fn side_on_clock(&self) -> Option<Side> {
        self.to_move().filter(|&side| self.clocks.is_some() && self.has_moved(side))
    }

    fn has_moved(&self, side: Side) -> bool {
        api::has_moved(side, self.opening, self.game.moves().len())
    }

    fn go_back_to_opening(&mut self, now: Uptime) {
        self.game = self.game.rewound(self.opening);
        self.finish = None;
        self.offer = None;
        self.turn_began = now;
        if let Some(clocks) = &mut self.clocks {
            clocks.reset();
        }
    }

    fn can_claim(&self, now: Uptime) -> bool {
        self.claim_time().is_some_and(|time| time <= now)
    }

    fn clocks_at(&self, now: Uptime) -> Option<Clocks> {
        let clocks = self.clocks.as_ref()?;
        Some(match self.side_on_clock() {
            Some(side) => clocks.after(side, now.saturating_sub(self.turn_began)),
            None => clocks.clone(),
        })
    }

    fn end(&mut self, ending: Ending, winner: Option<Side>, now: Uptime) {
        self.clocks = self.clocks_at(now);
        self.turn_began = now;
        self.finish = Some(Finish { ending, winner });
        self.offer = None;
        if let Some(winner) = winner {
            self.wins[winner.index()] += 1;
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
