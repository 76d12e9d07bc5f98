//! One open page of a tournament, behind its WebSocket.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, close_code};
use connect4_online::api::{State, TournamentStatus};
use connect4_online::{LinkError, Rejection, TournamentId};
use connect4_page::tournament::protocol::{
    FromTournamentPage, Panel, TournamentInput, TournamentUpdate, TournamentView,
};
use connect4_page::tournament::{Seen, TournamentPage};
use tokio::time::{self, Instant};

use crate::admission::SocketKind;
use crate::error::ApiError;
use crate::games::{Token, TournamentSnapshot, TournamentSubscription, Via, checked_terms};
use crate::inbox::{Ending, FULL, NOT_UNDERSTOOD, TOO_LONG, send};
use crate::rate::Rate;
use crate::shared::{Client, Shared};
use crate::sockets::{self, Pings};
use crate::stopping::Stopping;

/// After a view, changes to the tournament wait this long, so a page's traffic has a ceiling however
/// many games end. A projector's boards are read this often too.
const PACE: Duration = Duration::from_millis(500);
/// A view depends on the time too, as when an arena's is up, and a failure may pass.
const LOOK_AGAIN: Duration = Duration::from_secs(3);

struct Visitor {
    shared: Arc<Shared>,
    client: Client,
    page: TournamentPage,
    token: Option<Token>,
    is_hidden: bool,
    /// `None` on the page that sets a tournament up.
    id: Option<Result<TournamentId, ApiError>>,
    /// `Err` until the tournament is being followed.
    subscription: Result<TournamentSubscription, ApiError>,
    last_sent: Option<TournamentView>,
    inputs_done: usize,
}

/// Serves the page until it goes, or tells it why not.
pub(crate) async fn serve(
    mut socket: WebSocket,
    shared: Arc<Shared>,
    client: Client,
    mut stopping: Stopping,
) {
    let ending = match shared.admissions.admit(SocketKind::Page, client.share.clone()) {
        Err(_) => FULL,
        Ok(_place) => tokio::select! {
            Err(ending) = run(&mut socket, shared, client) => ending,
            () = stopping.begun() => Ending::Refused(close_code::RESTART),
        },
    };
    if let Ending::Refused(code) = ending {
        sockets::close(&mut socket, code, "").await;
    }
}

async fn run(socket: &mut WebSocket, shared: Arc<Shared>, client: Client) -> Result<(), Ending> {
    let (mut pings, rate) = (Pings::new(), Rate::new());
    let mut visitor: Option<Visitor> = None;
    let mut last_look = Instant::now();
    loop {
        let is_awaited = tokio::select! {
            message = socket.recv() => {
                pings.note_answer();
                rate.wait_for_turn(0).await;
                let message = message.ok_or(Ending::Gone)?.map_err(|_| TOO_LONG)?;
                let Message::Text(json) = message else {
                    continue;
                };
                let message = serde_json::from_str(&json).map_err(|_| NOT_UNDERSTOOD)?;
                match &mut visitor {
                    Some(visitor) => visitor.receive(message).await?,
                    None => visitor = Some(Visitor::start(message, &shared, &client)?),
                }
                true
            }
            () = wait_for_news(visitor.as_mut(), last_look) => false,
            ping = pings.next() => {
                send(socket, ping.ok_or(Ending::Gone)?).await?;
                continue;
            }
        };
        let Some(visitor) = &mut visitor else { continue };
        let update = visitor.update().await;
        last_look = Instant::now();
        if is_awaited || update.view.is_some() {
            let json = serde_json::to_string(&update).expect("a view is plain data");
            send(socket, Message::text(json)).await?;
        }
    }
}

impl Visitor {
    fn start(
        message: FromTournamentPage,
        shared: &Arc<Shared>,
        client: &Client,
    ) -> Result<Self, Ending> {
        let FromTournamentPage::Start { query, token, language, is_hidden } = message else {
            return Err(NOT_UNDERSTOOD);
        };
        let token: Option<Token> = token.and_then(|token| token.parse().ok());
        let (language, server) = (language.unwrap_or_default(), client.server_url.clone());
        let page = TournamentPage::new(&query, &language, server, token.is_some());
        let id = match TournamentId::in_query(&query) {
            None | Some(Err(LinkError::NotWhole)) if shared.games.has_database() => None,
            None | Some(Err(LinkError::NotWhole)) => Some(Err(ApiError::NoDatabase)),
            Some(id) => Some(id.map_err(|_| ApiError::NoTournament)),
        };
        Ok(Self {
            shared: shared.clone(),
            client: client.clone(),
            token: token.filter(|_| !page.is_projector),
            page,
            is_hidden,
            id,
            subscription: Err(ApiError::NoTournament),
            last_sent: None,
            inputs_done: 0,
        })
    }

    async fn receive(&mut self, message: FromTournamentPage) -> Result<(), Ending> {
        match message {
            FromTournamentPage::Start { .. } => return Err(NOT_UNDERSTOOD),
            FromTournamentPage::Tick => {}
            FromTournamentPage::Hidden(is_hidden) => {
                self.is_hidden = is_hidden;
                self.follow().await;
            }
            FromTournamentPage::Input(input) => {
                let result = self.carry_out(input.clone()).await;
                self.page.note_result(&input, result.map_err(|error| error.body()));
                self.inputs_done += 1;
            }
        }
        Ok(())
    }

    async fn carry_out(&mut self, input: TournamentInput) -> Result<(), ApiError> {
        let Shared { games, admissions, .. } = &*self.shared;
        admissions.count_request(&self.client.share)?;
        let count_as_new_game = || admissions.count_new_game(&self.client.share);
        let token = self.token.as_ref().ok_or(ApiError::NoPlace)?;
        let id = || self.id.clone().unwrap_or(Err(ApiError::NoTournament));
        match input {
            TournamentInput::Preview(order) => {
                self.page.terms = None;
                self.page.terms = Some(checked_terms(order)?);
            }
            TournamentInput::Create(order) => {
                let id = games.create_tournament(order, token, count_as_new_game).await?;
                self.page.next_query = Some(id.query());
            }
            TournamentInput::Join(name) => {
                count_as_new_game()?;
                games.join_tournament(&id()?, &name, token, Via::Page).await?;
            }
            TournamentInput::TakePlace => {
                let pass = self.page.pass.as_ref().ok_or(Rejection::BadPass)?;
                games.take_place(&id()?, pass, token, Via::Page).await?;
                self.page.next_query = Some(id()?.query());
            }
            TournamentInput::Act(action) => {
                let budget = admissions.game_budget(&self.client.share);
                games.act_in_tournament(&id()?, token, action, budget).await?;
            }
            TournamentInput::Open(Some(Panel::Pass(player))) => {
                self.page.pass_to_show = Some(games.make_player_pass(&id()?, token, player).await?);
            }
            TournamentInput::Open(_) => {}
        }
        Ok(())
    }

    /// Follows the tournament afresh. A player whose page is out of sight does not count as there.
    async fn follow(&mut self) {
        let Some(id) = self.id.clone() else { return };
        let token = self.token.as_ref().filter(|_| !self.is_hidden);
        let followed = async {
            self.shared.admissions.count_request(&self.client.share)?;
            self.shared.games.follow_tournament(&id?, token).await
        };
        self.subscription = followed.await;
    }

    async fn update(&mut self) -> TournamentUpdate {
        if self.subscription.is_err() {
            self.follow().await;
        }
        let (view, now) = match &mut self.subscription {
            _ if self.id.is_none() => (self.page.set_up_view(), 0),
            Err(error) => (self.page.failure_view(&error.body()), 0),
            Ok(subscription) => {
                subscription.catch_up();
                let snapshot = subscription.latest.clone();
                self.view_of(&snapshot).await
            }
        };
        let is_new = self.last_sent.as_ref() != Some(&view);
        let view = is_new.then(|| self.last_sent.insert(view).clone());
        let page_version = self.shared.page_version.clone();
        TournamentUpdate { view, now, inputs_done: self.inputs_done, page_version }
    }

    /// The view, and the server's time in it.
    async fn view_of(&mut self, snapshot: &TournamentSnapshot) -> (TournamentView, u64) {
        let viewer = snapshot.viewer(self.token.as_ref());
        let seen = Seen {
            tournament: snapshot.tournament(),
            overview: snapshot.overview(),
            attendance: &snapshot.attendance,
            now: snapshot.now(),
            is_organiser: viewer.is_organiser,
            player: viewer.player,
            player_of_pass: self.page.pass.as_ref().and_then(|pass| snapshot.player_of_pass(pass)),
            boards: &[],
        };
        let mut boards: Vec<State> = Vec::new();
        for &index in self.page.wanted_boards(seen) {
            let game = self.shared.games.read(seen.tournament.id().game(index)).await;
            boards.extend(game.map(|game| game.state.clone()));
        }
        (self.page.view(Seen { boards: &boards, ..seen }), seen.now)
    }
}

/// Waits until the view may have changed, but for at least the [`PACE`] since the `last_look`.
async fn wait_for_news(visitor: Option<&mut Visitor>, last_look: Instant) {
    let Some(visitor) = visitor else { return std::future::pending().await };
    time::sleep_until(last_look + PACE).await;
    let look_again = time::sleep_until(last_look + LOOK_AGAIN);
    let Ok(subscription) = &mut visitor.subscription else { return look_again.await };
    let is_playing = subscription.latest.tournament().status() == TournamentStatus::Playing;
    if visitor.page.is_projector && is_playing {
        return;
    }
    tokio::select! {
        is_there = subscription.changed() => if !is_there {
            visitor.subscription = Err(ApiError::NoTournament);
        },
        () = look_again => {}
    }
}
