//! Draws, moves taken back and rematches, which need both players.

use connect4_rules::Side;

use super::Match;
use crate::api::{Ending, Offer, OfferKind, SideNumber};
use crate::{Rejection, Uptime};

impl Match {
    pub(super) fn make_offer(
        &mut self,
        side: Side,
        kind: OfferKind,
        now: Uptime,
    ) -> Result<(), Rejection> {
        let theirs = self.open_offer_of(side.opponent());
        kind.check(self.status(), self.has_moved(side), theirs)?;
        if theirs.is_some() {
            return self.accept(side, kind, now);
        }
        self.offer = Some(Offer { kind, side: SideNumber(side), declined: false });
        Ok(())
    }

    pub(super) fn accept(
        &mut self,
        side: Side,
        kind: OfferKind,
        now: Uptime,
    ) -> Result<(), Rejection> {
        if self.open_offer_of(side.opponent()) != Some(kind) {
            return Err(Rejection::NoSuchOffer);
        }
        self.offer = None;
        match kind {
            OfferKind::Draw => self.end(Ending::Agreed, None, now),
            OfferKind::Takeback => self.take_back(side.opponent(), now),
            OfferKind::Rematch => self.start_rematch(now),
        }
        Ok(())
    }

    pub(super) fn decline(&mut self, side: Side, kind: OfferKind) -> Result<(), Rejection> {
        if self.open_offer_of(side) == Some(kind) {
            self.offer = None;
        } else if self.open_offer_of(side.opponent()) == Some(kind) {
            self.offer = self.offer.map(|offer| Offer { declined: true, ..offer });
        } else {
            return Err(Rejection::NoSuchOffer);
        }
        Ok(())
    }

    fn open_offer_of(&self, side: Side) -> Option<OfferKind> {
        let offer = self.offer.filter(|offer| offer.side.0 == side && !offer.declined)?;
        Some(offer.kind)
    }

    /// Both clocks go back to where they were when the asker's last turn began.
    fn take_back(&mut self, asker: Side, now: Uptime) {
        let moves = if self.game.to_move() == Some(asker) { 2 } else { 1 };
        for _ in 0..moves {
            self.game.undo();
            if let Some(side) = self.side_on_clock()
                && let Some(clocks) = &mut self.clocks
            {
                clocks.take_back_move(side);
            }
        }
        self.turn_began = now;
    }

    fn start_rematch(&mut self, now: Uptime) {
        self.go_back_to_opening(now);
        self.round += 1;
        self.host_side = self.host_side.opponent();
        self.names.reverse();
        self.wins.reverse();
        self.seat_changes.reverse();
        self.presence.reverse();
    }
}
