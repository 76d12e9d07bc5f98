//! Seats that change hands: moved by their player, handed over by the opponent, or freed.

use std::time::Duration;

use super::open_pass::OpenPass;
use super::{Match, Role};
use crate::api::{Status, Whose};
use crate::presence::Presence;
use crate::{Rejection, Uptime};

/// A link that is left lying in a chat must not give the seat away for ever.
const PASS_LIFE: Duration = Duration::from_hours(24);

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
        self.seat_to_pass(asker, whose)?;
        let pass = &mut self.passes[asker.index()][whose as usize];
        if pass.is_none_or(|open| open.hash != hash) {
            *pass = Some(OpenPass { hash, lapses_at: now + PASS_LIFE.as_millis() as u64 });
        }
        Ok(())
    }

    /// Uses up the pass with this `hash`, and returns the seat that now changes hands.
    pub fn use_pass(&mut self, hash: [u8; 32], now: Uptime) -> Result<Role, Rejection> {
        let is_it = |&(asker, whose): &(Role, Whose)| {
            let pass = self.passes[asker.index()][whose as usize];
            pass.is_some_and(|open| open.hash == hash && now < open.lapses_at)
        };
        let mut places =
            Role::BOTH.into_iter().flat_map(|it| [(it, Whose::Own), (it, Whose::Opponent)]);
        let (asker, whose) = places.find(is_it).ok_or(Rejection::BadPass)?;
        let seat = self.seat_to_pass(asker, whose)?;
        self.note_seat_change(seat);
        self.version += 1;
        Ok(seat)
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
            (Whose::Opponent, Presence::Here) => Err(Rejection::OpponentIsHere),
            (Whose::Opponent, Presence::AwaySince(_)) => Ok(opponent),
        }
    }
}
