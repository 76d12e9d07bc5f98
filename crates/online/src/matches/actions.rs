//! What a player can do to a match.

use connect4_rules::{self as rules, MoveError, Side};

use super::{Match, Role};
use crate::api::{Action, ActionRequest, Ending, OfferKind, Status};
use crate::{Rejection, Uptime};

impl Match {
    /// Carries out what `role` asks for. A refusal changes nothing, though a flag may have fallen
    /// first. A cancel is only checked, since it is the owner that deletes a match.
    pub fn apply(
        &mut self,
        role: Role,
        request: ActionRequest,
        now: Uptime,
    ) -> Result<(), Rejection> {
        self.check_time(now);
        if request.round.is_some_and(|round| round != self.round) {
            return Err(Rejection::StaleRound { round: self.round });
        }
        if self.tournament.is_some() && !request.action.suits_tournament() {
            return Err(Rejection::InTournament);
        }
        let side = self.side(role);
        match request.action {
            // A client that heard no answer sends its drop again.
            Action::Drop { column, ply } if self.has_dropped(side, column, ply) => return Ok(()),
            Action::Drop { column, ply } => self.drop_disc(side, column, ply, now),
            Action::Resign => self.resign(side, now),
            Action::Offer { kind } => self.make_offer(side, kind, now),
            Action::Accept { kind } => self.accept(side, kind, now),
            Action::Decline { kind } => self.decline(side, kind),
            Action::Claim => self.claim(side, now),
            Action::Unseat => self.unseat(role, now),
            Action::Cancel if self.status() == Status::Waiting => return Ok(()),
            Action::Cancel => Err(Rejection::SeatsTaken),
        }?;
        self.version += 1;
        Ok(())
    }

    fn has_dropped(&self, side: Side, number: usize, ply: usize) -> bool {
        ply >= self.opening
            && Side::after(ply) == side
            && self.game.moves().get(ply).is_some_and(|column| column + 1 == number)
    }

    fn drop_disc(
        &mut self,
        side: Side,
        number: usize,
        ply: usize,
        now: Uptime,
    ) -> Result<(), Rejection> {
        let moves = self.game.moves();
        self.status().require_playing()?;
        if self.to_move() != Some(side) {
            return Err(Rejection::WrongTurn);
        }
        if ply != moves.len() {
            return Err(Rejection::StalePly { ply: moves.len() });
        }
        let column = number.checked_sub(1).ok_or(Rejection::NoSuchColumn { column: number })?;
        let after = self.game.after(column).map_err(|error| match error {
            MoveError::NoSuchColumn(_) => Rejection::NoSuchColumn { column: number },
            MoveError::ColumnFull(_) => Rejection::ColumnFull { column: number },
            _ => Rejection::Over,
        })?;

        if self.side_on_clock().is_some()
            && let Some(clocks) = &mut self.clocks
        {
            clocks.count_move(side, now.saturating_sub(self.turn_began));
        }
        self.turn_began = now;
        self.game = after;
        // A player may offer a draw and then move. Any other offer is answered by a move.
        self.offer = self.offer.filter(|offer| {
            offer.kind == OfferKind::Draw && offer.side.0 == side && !offer.declined
        });
        match self.game.status() {
            rules::Status::Playing(_) => {}
            rules::Status::Won(winner) => self.end(Ending::Line, Some(winner), now),
            rules::Status::Tied => self.end(Ending::Full, None, now),
        }
        Ok(())
    }

    fn resign(&mut self, side: Side, now: Uptime) -> Result<(), Rejection> {
        self.status().require_playing()?;
        self.end(Ending::Resigned, Some(side.opponent()), now);
        Ok(())
    }

    fn claim(&mut self, side: Side, now: Uptime) -> Result<(), Rejection> {
        self.status().require_playing()?;
        if self.to_move() == Some(side) || !self.can_claim(now) {
            return Err(Rejection::TooSoonToClaim);
        }
        // Someone who made an invitation and closed the tab may not know that a game has begun.
        let winner = self.has_moved(side.opponent()).then_some(side);
        self.end(Ending::Abandoned, winner, now);
        Ok(())
    }
}
