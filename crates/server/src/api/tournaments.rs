//! The routes of tournaments.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::Utf8Bytes;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use connect4_online::api::{
    Entered, ErrorCode, Join, NewPlayerPass, NewTournament, PassLink, TakeSeat, TournamentAction,
    TournamentCreated,
};

use super::extract::{Bearer, Body, Counted, PathTournament};
use super::live::LiveSocket;
use super::results;
use super::tournament_sockets::{Places, States, state_json};
use crate::allowance::Allowance;
use crate::error::ApiError;
use crate::games::{TournamentSnapshot, Via};
use crate::shared::{Client, Shared};

pub(super) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/tournaments", post(create))
        .route("/api/tournaments/{id}", get(read))
        .route("/api/tournaments/{id}/join", post(join))
        .route("/api/tournaments/{id}/pass", post(make_pass))
        .route("/api/tournaments/{id}/take", post(take_place))
        .route("/api/tournaments/{id}/actions", post(act))
        .route("/api/tournaments/{id}/results.csv", get(read_results))
        .route("/api/tournaments/{id}/live", get(follow_state))
        .route("/api/tournaments/{id}/place", get(follow_place))
}

async fn create(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
    bearer: Bearer,
    Body(order): Body<NewTournament>,
) -> Result<(StatusCode, Json<TournamentCreated>), ApiError> {
    let token = bearer.chosen_or_new()?;
    let count = || shared.admissions.count_new_game(&client.share);
    let id = shared.games.create_tournament(order, &token, count).await?;
    let url = format!("{}{}", client.server_url, id.query());
    Ok((StatusCode::CREATED, Json(TournamentCreated { id, url, token: token.text().to_owned() })))
}

async fn join(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
    PathTournament(id): PathTournament,
    bearer: Bearer,
    Body(Join { name }): Body<Join>,
) -> Result<Json<Entered>, ApiError> {
    let token = bearer.chosen_or_new()?;
    shared.admissions.count_new_game(&client.share)?;
    let player = shared.games.join_tournament(&id, &name, &token, Via::Api).await?;
    Ok(Json(Entered { player, token: token.text().to_owned() }))
}

async fn make_pass(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
    PathTournament(id): PathTournament,
    bearer: Bearer,
    Body(NewPlayerPass { player }): Body<NewPlayerPass>,
) -> Result<Json<PassLink>, ApiError> {
    let token = bearer.given().ok_or(ApiError::NoPlace)?;
    let pass = shared.games.make_player_pass(&id, &token, player).await?;
    let url = format!("{}{}{}", client.server_url, id.query(), pass.fragment());
    Ok(Json(PassLink { pass, url }))
}

async fn take_place(
    State(shared): State<Arc<Shared>>,
    _: Counted,
    PathTournament(id): PathTournament,
    bearer: Bearer,
    Body(TakeSeat { pass }): Body<TakeSeat>,
) -> Result<Json<Entered>, ApiError> {
    let token = bearer.chosen_or_new()?;
    let player = shared.games.take_place(&id, &pass, &token, Via::Api).await?;
    Ok(Json(Entered { player, token: token.text().to_owned() }))
}

async fn read(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
    PathTournament(id): PathTournament,
) -> Result<Response, ApiError> {
    state_response(&shared.games.read_tournament(&id).await?, &shared, &client).await
}

async fn act(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
    PathTournament(id): PathTournament,
    bearer: Bearer,
    Body(action): Body<TournamentAction>,
) -> Result<Response, ApiError> {
    let token = bearer.given().ok_or(ApiError::NoPlace)?;
    let budget = shared.admissions.game_budget(&client.share);
    let snapshot = shared.games.act_in_tournament(&id, &token, action, budget).await?;
    state_response(&snapshot, &shared, &client).await
}

async fn state_response(
    snapshot: &Arc<TournamentSnapshot>,
    shared: &Shared,
    client: &Client,
) -> Result<Response, ApiError> {
    let json = state_json(snapshot, &client.share).await;
    let mut allowance = shared.admissions.state_allowance(&client.share);
    if !allowance.cover(json.len()) {
        return Err(ApiError::TooMany(ErrorCode::TooManyRequests, "large answers being sent"));
    }
    let body = Bytes::from_owner(CountedBody { json, _allowance: allowance });
    Ok(([(header::CONTENT_TYPE, "application/json")], body).into_response())
}

/// A body whose size counts against an allowance until the client has read it.
struct CountedBody {
    json: Utf8Bytes,
    _allowance: Allowance,
}

impl AsRef<[u8]> for CountedBody {
    fn as_ref(&self) -> &[u8] {
        self.json.as_bytes()
    }
}

async fn read_results(
    State(shared): State<Arc<Shared>>,
    _: Counted,
    PathTournament(id): PathTournament,
) -> Result<Response, ApiError> {
    let snapshot = shared.games.read_tournament(&id).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment"),
    ];
    Ok((headers, results::csv(snapshot.tournament(), snapshot.overview())).into_response())
}

async fn follow_state(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
    PathTournament(id): PathTournament,
    bearer: Bearer,
    socket: LiveSocket,
) -> Result<Response, ApiError> {
    let token = bearer.given();
    let subscription = shared.games.follow_tournament(&id, token.as_ref()).await?;
    let allowance = shared.admissions.state_allowance(&client.share);
    Ok(socket.serve(States::new(subscription, token, client.share, allowance)))
}

async fn follow_place(
    State(shared): State<Arc<Shared>>,
    _: Counted,
    PathTournament(id): PathTournament,
    bearer: Bearer,
    socket: LiveSocket,
) -> Result<Response, ApiError> {
    let token = bearer.given().ok_or(ApiError::NoPlace)?;
    let subscription = shared.games.follow_tournament(&id, Some(&token)).await?;
    subscription.latest.viewer(Some(&token)).player.ok_or(ApiError::NoPlace)?;
    Ok(socket.serve(Places { subscription, token, sent: None }))
}
