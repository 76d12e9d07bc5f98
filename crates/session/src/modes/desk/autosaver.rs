//! Decides what to autosave and what goes to the history, and knows whether that worked.

use connect4_formats::Record;

use super::round::Round;
use crate::{EndedOffer, GamesUpdate, Problem, StoredGame, UpdateFailure};

#[derive(Debug, Default)]
pub(crate) struct Autosaver {
    /// Without a host that stores games, it asks for nothing.
    is_enabled: bool,
    /// The game in progress, as last sent to the host.
    in_progress: Option<Record>,
    /// The games for the history that have yet to be sent.
    for_history: Vec<Record>,
    /// The games to take out of the history, likewise.
    from_history: Vec<Record>,
    unanswered_updates: usize,
    /// What went wrong with the last update that was answered.
    failure: Option<UpdateFailure>,
}

impl Autosaver {
    pub fn new(is_enabled: bool) -> Self {
        Self { is_enabled, ..Self::default() }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn is_enabled(&self) -> bool {
        self.is_enabled
    }

    /// Whether the host has yet to say how an update went.
    pub fn is_waiting(&self) -> bool {
        self.unanswered_updates > 0
    }

    /// Notes that an earlier session has stored the game `in_progress` already.
    pub fn take_over(&mut self, in_progress: Option<Record>) {
        self.in_progress = in_progress;
    }

    /// Puts `record` in the history with the next update.
    pub fn add_to_history(&mut self, record: Record) {
        if self.is_enabled {
            self.for_history.push(record);
        }
    }

    /// Takes `record` out of the history with the next update.
    pub fn take_from_history(&mut self, record: Record) {
        if self.is_enabled {
            self.from_history.push(record);
        }
    }

    /// What the host must do to catch up with the current `round`, if anything. The game to autosave
    /// is `in_progress`. The `offer` of an unfinished game is taken away once that has ended.
    pub fn update(
        &mut self,
        round: &Round,
        in_progress: Option<Record>,
        offer: &mut Option<StoredGame>,
    ) -> Option<GamesUpdate> {
        let changes_history = !(self.for_history.is_empty() && self.from_history.is_empty());
        if !self.is_enabled || (!changes_history && in_progress == self.in_progress) {
            return None;
        }
        self.in_progress = in_progress;

        // An offer outlasts the computer's opening move, but not a person's, nor a loaded game.
        let offer_has_ended = round.has_persons_move() || !round.was_played_here;
        let ended_offer = offer.take_if(|_| offer_has_ended).map(|offer| {
            if self.in_progress.as_ref() == Some(&offer.record) || round.is_reply_to(&offer.record)
            {
                EndedOffer::TakenUp(offer.id)
            } else {
                EndedOffer::PassedOver(offer.id)
            }
        });
        Some(self.send(ended_offer))
    }

    /// An update that changes nothing, if the host has failed at something and may try again.
    pub fn retry(&mut self) -> Option<GamesUpdate> {
        self.failure.as_ref()?;
        Some(self.send(None))
    }

    /// Notes how an update went. Of a run of failures, only the first is a problem to show.
    pub fn note_result(&mut self, result: Result<(), UpdateFailure>) -> Option<Problem> {
        self.unanswered_updates = self.unanswered_updates.saturating_sub(1);
        let was_failing = self.failure.is_some();
        self.failure = result.err();
        if was_failing {
            return None;
        }
        Some(Problem::GamesUnstored(self.failure.as_ref()?.failure.clone()))
    }

    /// Whether to quit now, in `round`, might lose a game that someone would miss.
    pub fn quitting_may_lose_game(&self, round: &Round) -> bool {
        let is_persons_game = round.is_under_way() && round.has_person();
        if !self.is_enabled {
            return is_persons_game;
        }
        self.failure.as_ref().is_some_and(|failure| {
            failure.lacks_earlier_game || (failure.lacks_game_in_progress && is_persons_game)
        })
    }

    fn send(&mut self, ended_offer: Option<EndedOffer>) -> GamesUpdate {
        self.unanswered_updates += 1;
        GamesUpdate {
            for_history: std::mem::take(&mut self.for_history),
            from_history: std::mem::take(&mut self.from_history),
            in_progress: self.in_progress.clone(),
            ended_offer,
        }
    }
}
