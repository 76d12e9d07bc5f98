//! A game in a tournament. Others wait for it, so a player who does not move forfeits it.

use connect4_rules::Side;

use super::{Match, Role, TournamentTerms};
use crate::api::{Ending, Status};
use crate::presence::Presence;
use crate::{TournamentId, Uptime};

/// A player forfeits once they have been away, and to move, this long.
const AWAY_MS: u64 = 120_000;
/// With no clock, a player who is there has this long for a move.
const UNTIMED_MOVE_MS: u64 = 300_000;

impl Match {
    /// The invitation as a game of the tournament `id`, which begins `now`. Each side has so long
    /// for its first move, or all the time on its clock if that is less.
    pub(crate) fn in_tournament(
        self,
        id: TournamentId,
        names: [String; 2],
        first_move_ms: [u64; 2],
        now: Uptime,
    ) -> Self {
        let on_clock = self.clocks.as_ref().map_or(u64::MAX, |clocks| clocks.left_ms[0]);
        let first_move_ms = first_move_ms.map(|it| it.min(on_clock));
        let terms = TournamentTerms { id, first_move_ms, first_win_moves: None };
        Self { names: names.map(Some), turn_began: now, tournament: Some(terms), ..self }
    }

    /// Notes that whoever has the side of the `winner` here won the first game of this duel, and in how
    /// many `moves`, unless that was not played out.
    pub(crate) fn note_first_win(&mut self, winner: Side, moves: Option<usize>) {
        self.wins[winner.index()] = 1;
        if let Some(terms) = &mut self.tournament {
            terms.first_win_moves = moves;
        }
    }

    /// Notes that `role` is not following the game, but has not been seen to leave it either. In a
    /// tournament they then keep all the time on their clock.
    pub fn doubt_absence(&mut self, role: Role) {
        if self.tournament.is_some() {
            self.presence[self.side(role).index()] = Presence::Unknown;
        }
    }

    /// Gives the players of a game that is under way these `names`.
    pub(crate) fn rename(&mut self, names: [String; 2]) {
        let names = names.map(Some);
        if self.status() == Status::Playing && self.names != names {
            self.names = names;
            self.version += 1;
        }
    }

    /// Ends a game that is under way as forfeited to the `winner`, or calls it off if there is none.
    pub(crate) fn break_off(&mut self, winner: Option<Side>, now: Uptime) {
        if self.status() == Status::Playing {
            self.end(Ending::Abandoned, winner, now);
            self.version += 1;
        }
    }

    /// When the side to move forfeits, if this is a tournament's game.
    pub(super) fn forfeit_time(&self) -> Option<Uptime> {
        let (terms, side) = (self.tournament.as_ref()?, self.to_move()?);
        if !self.has_moved(side) {
            return Some(self.turn_began + terms.first_move_ms[side.index()]);
        }
        let untimed = self.clocks.is_none().then_some(self.turn_began + UNTIMED_MOVE_MS);
        let away = match self.presence[side.index()] {
            Presence::Here | Presence::Unknown => None,
            Presence::AwaySince(left) => Some(left.max(self.turn_began) + AWAY_MS),
        };
        untimed.into_iter().chain(away).min()
    }
}
