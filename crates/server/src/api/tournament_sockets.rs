//! What a tournament's two sockets send.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Utf8Bytes, close_code};
use connect4_online::GameId;
use connect4_online::api::{Place, TournamentStatus};
use tokio::time::{self, Instant};

use super::live::{Closing, GONE, Source};
use crate::admission::AddressShare;
use crate::allowance::Allowance;
use crate::games::{Token, TournamentSnapshot, TournamentSubscription};
use crate::{limits, threads};

/// A state with fewer games than this is written in less time than it takes to wake a thread.
const MANY_GAMES: usize = 200;

/// The API's state of a tournament. A large one is written on another thread, since the threads of
/// the tasks carry every game's moves.
pub(super) async fn state_json(
    snapshot: &Arc<TournamentSnapshot>,
    share: &AddressShare,
) -> Utf8Bytes {
    if snapshot.tournament().pairings().len() >= MANY_GAMES && !snapshot.has_json() {
        let _turn = share.turns.acquire().await;
        let snapshot = snapshot.clone();
        // If there is no thread to be had, it is written here after all.
        let _ = threads::run(move || snapshot.json()).await;
    }
    snapshot.json()
}

/// The whole state after each change. A state grows with the field and so does the number of
/// changes, so after a large one the next waits, unless it is news that the reader must act on.
pub(super) struct States {
    subscription: TournamentSubscription,
    token: Option<Token>,
    share: Arc<AddressShare>,
    allowance: Allowance,
    /// The last that was sent.
    sent: Option<Arc<TournamentSnapshot>>,
    quiet_until: Instant,
}

impl States {
    pub fn new(
        subscription: TournamentSubscription,
        token: Option<Token>,
        share: Arc<AddressShare>,
        allowance: Allowance,
    ) -> Self {
        Self { subscription, token, share, allowance, sent: None, quiet_until: Instant::now() }
    }

    /// The tournament's status, and the reader's own game.
    fn urgent_part(&self, snapshot: &TournamentSnapshot) -> (TournamentStatus, Option<GameId>) {
        let place = place_of(snapshot, self.token.as_ref());
        (snapshot.tournament().status(), place.and_then(|place| place.game))
    }

    /// Waits until the latest state should be sent. It is `false` once there will be no more.
    async fn wait_until_due(&mut self) -> bool {
        let Some(sent) = self.sent.clone() else { return true };
        let (status, game) = self.urgent_part(&sent);
        loop {
            let latest = &self.subscription.latest;
            let has_changed = !latest.has_same_state(&sent);
            let (new_status, new_game) = self.urgent_part(latest);
            if new_status != status || (new_game.is_some() && new_game != game) {
                return true;
            }
            tokio::select! {
                () = time::sleep_until(self.quiet_until), if has_changed => return true,
                is_there = self.subscription.changed() => if !is_there {
                    return false;
                },
            }
        }
    }
}

impl Source for States {
    async fn next_message(&mut self) -> Result<Utf8Bytes, Closing> {
        self.wait_until_due().await.then_some(()).ok_or(GONE)?;
        let latest = self.subscription.latest.clone();
        let json = state_json(&latest, &self.share).await;
        if !self.allowance.cover(json.len()) {
            return Err((close_code::AGAIN, "too many large states are being sent; use /place"));
        }
        let quiet = Duration::from_secs_f64(json.len() as f64 / limits::STATE_BYTES_PER_SECOND);
        self.quiet_until = Instant::now() + quiet.min(limits::LONGEST_STATE_DELAY);
        self.sent = Some(latest);
        Ok(json)
    }
}

/// One player's place, whenever that changes. It ends if another token takes the place over.
pub(super) struct Places {
    pub subscription: TournamentSubscription,
    pub token: Token,
    pub sent: Option<Place>,
}

impl Source for Places {
    async fn next_message(&mut self) -> Result<Utf8Bytes, Closing> {
        loop {
            let place = place_of(&self.subscription.latest, Some(&self.token)).ok_or(GONE)?;
            if self.sent.as_ref() != Some(&place) {
                let json = serde_json::to_string(&place).expect("a place is plain data");
                self.sent = Some(place);
                return Ok(json.into());
            }
            self.subscription.changed().await.then_some(()).ok_or(GONE)?;
        }
    }
}

fn place_of(snapshot: &TournamentSnapshot, token: Option<&Token>) -> Option<Place> {
    Some(snapshot.tournament().place(snapshot.viewer(token).player?, snapshot.overview()))
}
