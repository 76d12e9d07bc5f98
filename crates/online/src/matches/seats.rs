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
    /// Lets the pass with this `hash` take over a seat of the `asker`'s game, in place of any
    /// earlier pass for that seat.
    pub fn open_pass(
        &mut self,
        asker: Role,
        whose: Whose,
        hash: [u8; 32],
        now: Uptime,
    ) -> Result<(), Rejection> {
        let seat = if whose == Whose::Own { asker } else { asker.other() };
        if whose == Whose::Opponent && self.status() == Status::Waiting {
            return Err(Rejection::NotStarted);
        }
        self.require_consent_or_absence(seat, whose)?;
        let lapses_at = now + PASS_LIFE.as_millis() as u64;
        self.passes[seat.index()] = Some(OpenPass { hash, lapses_at, whose });
        Ok(())
    }

    /// Uses up the pass with this `hash`, and returns the seat that now changes hands.
    pub fn use_pass(&mut self, hash: [u8; 32], now: Uptime) -> Result<Role, Rejection> {
        let mut passes = Role::BOTH.into_iter().zip(self.passes);
        let found = passes.find_map(|(seat, pass)| {
            Some((seat, pass.filter(|it| it.hash == hash && now < it.lapses_at)?))
        });
        let (seat, pass) = found.ok_or(Rejection::BadPass)?;
        self.require_consent_or_absence(seat, pass.whose)?;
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

    /// Whoever had `seat` loses every pass that they asked for, also one for the other seat.
    fn note_seat_change(&mut self, seat: Role) {
        self.seat_changes[self.side(seat).index()] += 1;
        self.passes[seat.index()] = None;
        self.passes[seat.other().index()].take_if(|pass| pass.whose == Whose::Opponent);
    }

    /// An opponent can't give away the seat of someone who is sitting in it.
    fn require_consent_or_absence(&self, seat: Role, whose: Whose) -> Result<(), Rejection> {
        let is_here = self.presence[self.side(seat).index()] == Presence::Here;
        if whose == Whose::Opponent && is_here { Err(Rejection::OpponentIsHere) } else { Ok(()) }
    }
}
