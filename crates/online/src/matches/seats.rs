//! Seats that change hands: moved by their player, handed over by the opponent, or freed.

use super::{Match, Role};
use crate::api::{Status, Whose};
use crate::open_pass::OpenPass;
use crate::presence::Presence;
use crate::{Rejection, Uptime};

impl Match {
    /// Lets the pass with this `hash` take over a seat, in place of any other pass that the `asker`
    /// has had for that seat. To open the same pass again does not make it last longer.
    pub fn open_pass(
        &mut self,
        asker: Role,
        whose: Whose,
        hash: [u8; 32],
        now: Uptime,
    ) -> Result<(), Rejection> {
        if self.tournament.is_some() {
            return Err(Rejection::InTournament);
        }
        self.seat_to_pass(asker, whose)?;
        let pass = &mut self.passes[asker.index()][whose as usize];
        if pass.is_none_or(|open| open.hash != hash) {
            *pass = Some(OpenPass::new(hash, now));
        }
        Ok(())
    }

    /// Uses up the pass with this `hash`, and returns the seat that now changes hands.
    pub fn use_pass(&mut self, hash: [u8; 32], now: Uptime) -> Result<Role, Rejection> {
        let is_it = |&(asker, whose): &(Role, Whose)| {
            let pass = self.passes[asker.index()][whose as usize];
            pass.is_some_and(|open| open.admits(hash, now))
        };
        let mut places =
            Role::BOTH.into_iter().flat_map(|it| [(it, Whose::Own), (it, Whose::Opponent)]);
        let (asker, whose) = places.find(is_it).ok_or(Rejection::BadPass)?;
        let seat = self.seat_to_pass(asker, whose)?;
        self.note_seat_change(seat);
        self.version += 1;
        Ok(seat)
    }

    /// Notes that the tournament has given the seat of `role` to another token.
    pub fn note_new_holder(&mut self, role: Role) {
        self.note_seat_change(role);
        self.version += 1;
    }

    /// Makes the match an invitation again.
    pub(super) fn unseat(&mut self, asker: Role, now: Uptime) -> Result<(), Rejection> {
        if asker != Role::Host || !self.state(now).can_unseat() {
            return Err(Rejection::CannotUnseat);
        }
        self.names[self.side(Role::Guest).index()] = None;
        self.note_seat_change(Role::Guest);
        self.go_back_to_opening(now);
        Ok(())
    }

    /// Every pass for `seat` lapses, and so does any other that its last player asked for.
    fn note_seat_change(&mut self, seat: Role) {
        self.seat_changes[self.side(seat).index()] += 1;
        self.passes[seat.index()] = [None; 2];
        self.passes[seat.other().index()][Whose::Opponent as usize] = None;
    }

    /// The seat that the `asker` means. They can't give away one that someone else is sitting in.
    fn seat_to_pass(&self, asker: Role, whose: Whose) -> Result<Role, Rejection> {
        let opponent = asker.other();
        match (whose, self.presence[self.side(opponent).index()]) {
            (Whose::Own, _) => Ok(asker),
            _ if self.status() == Status::Waiting => Err(Rejection::NotStarted),
            (Whose::Opponent, Presence::Here | Presence::Unknown) => Err(Rejection::OpponentIsHere),
            (Whose::Opponent, Presence::AwaySince(_)) => Ok(opponent),
        }
    }
}
