//! The public API of games by link, and of tournaments. docs/api.md is its promise.

mod extract;
mod live;
mod results;
mod tournament_sockets;
mod tournaments;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{any, get, post};
use axum::{Extension, Json, Router};
use connect4_online::GameLink;
use connect4_online::api::{
    self, ActionRequest, Created, Health, Join, NewGame, NewPass, PassLink, Seated, TakeSeat,
};

use crate::error::ApiError;
use crate::shared::{Client, Shared};
use extract::{Bearer, Body, Counted, PathId};
use live::LiveSocket;

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/health", get(health))
        .route("/api/games", post(create))
        .route("/api/games/{id}", get(read))
        .route("/api/games/{id}/join", post(join))
        .route("/api/games/{id}/pass", post(make_pass))
        .route("/api/games/{id}/take", post(take_seat))
        .route("/api/games/{id}/actions", post(act))
        .route("/api/games/{id}/live", get(open_socket))
        .merge(tournaments::routes())
        .route("/api/{*rest}", any(async || ApiError::NoRoute))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
}

async fn health(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
) -> Result<Json<Health>, ApiError> {
    shared.games.check_health().await?;
    Ok(Json(Health { status: "ok".to_owned(), url: client.server_url.to_string() }))
}

async fn create(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
    bearer: Bearer,
    Body(game): Body<NewGame>,
) -> Result<(StatusCode, Json<Created>), ApiError> {
    let token = bearer.chosen_or_new()?;
    let count = || shared.admissions.count_new_game(&client.share);
    let (id, seat) = shared.games.create(game, &token, count).await?;
    let url = GameLink { server: client.server_url, id: id.clone() }.to_string();
    Ok((StatusCode::CREATED, Json(Created { id, url, seat })))
}

async fn join(
    State(shared): State<Arc<Shared>>,
    _: Counted,
    PathId(id): PathId,
    bearer: Bearer,
    Body(Join { name }): Body<Join>,
) -> Result<Json<Seated>, ApiError> {
    let token = bearer.chosen_or_new()?;
    Ok(Json(shared.games.join(id, &name, &token).await?))
}

async fn make_pass(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    _: Counted,
    PathId(id): PathId,
    bearer: Bearer,
    Body(NewPass { seat }): Body<NewPass>,
) -> Result<Json<PassLink>, ApiError> {
    let token = bearer.given().ok_or(ApiError::NoSeat)?;
    let pass = shared.games.make_pass(id.clone(), &token, seat).await?;
    let url = GameLink { server: client.server_url, id }.to_string() + &pass.fragment();
    Ok(Json(PassLink { pass, url }))
}

async fn take_seat(
    State(shared): State<Arc<Shared>>,
    _: Counted,
    PathId(id): PathId,
    bearer: Bearer,
    Body(TakeSeat { pass }): Body<TakeSeat>,
) -> Result<Json<Seated>, ApiError> {
    let token = bearer.chosen_or_new()?;
    Ok(Json(shared.games.take_seat(id, &pass, &token).await?))
}

async fn read(
    State(shared): State<Arc<Shared>>,
    _: Counted,
    PathId(id): PathId,
) -> Result<Json<api::State>, ApiError> {
    Ok(Json(shared.games.read(id).await?.state.clone()))
}

async fn act(
    State(shared): State<Arc<Shared>>,
    _: Counted,
    PathId(id): PathId,
    bearer: Bearer,
    Body(request): Body<ActionRequest>,
) -> Result<Json<api::State>, ApiError> {
    let snapshot = shared.games.act(id, bearer.given(), request).await?;
    Ok(Json(snapshot.state.clone()))
}

async fn open_socket(
    State(shared): State<Arc<Shared>>,
    _: Counted,
    PathId(id): PathId,
    bearer: Bearer,
    socket: LiveSocket,
) -> Result<Response, ApiError> {
    Ok(socket.serve(shared.games.subscribe(id, bearer.given()).await?))
}
