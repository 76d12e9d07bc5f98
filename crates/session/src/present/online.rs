//! The view of a game by link: its status, its message, and who is there.

use connect4_online::api::OfferKind;
use connect4_rules::Side;

use super::presenter::Presenter;
use crate::modes::{Connection, Online, Sighting};
use crate::view::{
    ClockView, GameState, LinkStage, MessageKind, OnlineView, PlayerState, StatusView, Tally,
};
use crate::words::online as text;
use crate::{Seat, words};

impl Presenter<'_> {
    pub fn online_view(&self) -> Option<OnlineView> {
        let online = self.session.online.as_ref()?;
        let stage = match (&online.connection, &online.sighting) {
            (Connection::Missing, _) => LinkStage::Missing,
            (Connection::Lost(_), None) => LinkStage::Unreachable,
            (Connection::Lost(_), Some(_)) if !online.is_busy() => LinkStage::Reconnecting,
            (Connection::Live, Some(_)) if online.is_busy() => LinkStage::Asking,
            (Connection::Live, Some(sighting)) if sighting.is_own_turn() => LinkStage::OwnTurn,
            (Connection::Live, Some(sighting)) if sighting.record.is_over() => LinkStage::Over,
            (Connection::Live, Some(sighting)) if sighting.own_side().is_none() => {
                LinkStage::Watching
            }
            (Connection::Live, Some(_)) => LinkStage::Waiting,
            (Connection::Opening | Connection::Live | Connection::Lost(_), _) => LinkStage::Asking,
        };
        Some(OnlineView { query: online.link.id.query(), stage })
    }

    pub fn online_status(&self, online: &Online) -> StatusView {
        let idle = |text: String| StatusView { state: GameState::Idle, text };
        match (&online.connection, &online.sighting) {
            (Connection::Missing, _) => idle(text::MISSING_STATUS.to_owned()),
            (_, None) => idle(text::OPENING_STATUS.to_owned()),
            (_, Some(sighting)) if sighting.has_free_seat() => idle(match sighting.own_side() {
                Some(_) => text::WAITING_STATUS.to_owned(),
                None => self.voice.invites(sighting.state.host_side.0),
            }),
            (_, Some(sighting)) => self.status_for(sighting.record.status(), sighting.own_side()),
        }
    }

    pub fn online_message(&self, online: &Online) -> Option<(MessageKind, String)> {
        let sighting = match (&online.connection, &online.sighting) {
            (Connection::Missing, _) => return Some((MessageKind::Offer, text::MISSING.into())),
            (Connection::Lost(cause), _) => return Some((MessageKind::Notice, text::lost(cause))),
            (_, sighting) => sighting.as_ref()?,
        };
        if let Some(offer) = sighting.opponents_offer() {
            return Some((MessageKind::Offer, self.voice.offer(offer)));
        }
        Some((MessageKind::Activity, self.remark_on(sighting)?))
    }

    /// In a review, only an offer of a rematch is worth a word.
    pub fn message_over_review(&self) -> Option<(MessageKind, String)> {
        let offer = self.session.online.as_ref()?.sighting.as_ref()?.opponents_offer()?;
        let text = self.voice.offer(offer) + text::LEAVE_REVIEW_TO_ANSWER;
        (offer.kind == OfferKind::Rematch).then_some((MessageKind::Offer, text))
    }

    fn remark_on(&self, sighting: &Sighting) -> Option<String> {
        let state = &sighting.state;
        let own_side = sighting.own_side();
        if sighting.has_free_seat() {
            let remark = if own_side.is_some() { text::PASS_IT_ON } else { text::SEAT_IS_FREE };
            return Some(remark.to_owned());
        }
        if let Some(offer) = state.offer.filter(|offer| Some(offer.side.0) == own_side) {
            return Some(self.voice.own_offer(offer));
        }
        if let Some(end) = sighting.record.early_end {
            return Some(self.voice.early_end(end, &sighting.record, own_side));
        }
        let Some(opponent) = own_side.map(Side::opponent) else {
            return Some(text::WATCHING.to_owned());
        };
        if state.can_claim && !sighting.is_own_turn() {
            return Some(self.voice.long_gone(opponent));
        }
        let clock_waits = state.clock.is_some() && state.to_move.is_some() && !state.clock_running;
        clock_waits.then(|| text::CLOCK_WAITS.to_owned())
    }

    pub fn online_tally(&self, online: &Online) -> Option<Tally> {
        let sighting =
            online.sighting.as_ref().filter(|_| online.connection != Connection::Missing)?;
        let record = &sighting.record;
        let sides = Seat::BOTH.map(|seat| record.side(seat));
        let colours = Seat::BOTH.map(|seat| record.colour_of(seat));
        let wins = sides.map(|side| sighting.state.wins[side.index()] as usize);
        let states = sides.map(|side| player_state(sighting, side));
        let states =
            if online.connection == Connection::Live { states } else { states.map(unknown) };
        Some(Tally {
            colours,
            score: words::game::score(wins),
            description: self.voice.tally(colours, wins) + &self.voice.presence(sides, &states),
            states: Some(states),
        })
    }
}

fn player_state(sighting: &Sighting, side: Side) -> PlayerState {
    let state = &sighting.state;
    let is_own = sighting.own_side() == Some(side);
    let is_present = state.present[side.index()];
    let is_free = state.names[side.index()].is_none();
    PlayerState {
        is_present,
        presence: text::presence(is_own, is_present, is_free).to_owned(),
        clock: state.clock_ms.map(|clocks| {
            let milliseconds = u32::try_from(clocks[side.index()]).unwrap_or(u32::MAX);
            ClockView {
                milliseconds,
                text: text::time_left(milliseconds),
                is_running: sighting.side_on_clock() == Some(side),
            }
        }),
    }
}

/// With no connection, nobody can say who is there, or whether the server's clock is running.
fn unknown(state: PlayerState) -> PlayerState {
    let stopped = |clock| ClockView { text: text::UNKNOWN_TIME.into(), is_running: false, ..clock };
    PlayerState {
        is_present: false,
        presence: text::UNKNOWN_PRESENCE.to_owned(),
        clock: state.clock.map(stopped),
    }
}
