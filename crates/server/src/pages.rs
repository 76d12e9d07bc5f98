//! The page's routes: its files, its session, and what the link to a game looks like.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use connect4_desktop::random_seed;
use connect4_online::{GameId, GameLink, LinkError, TournamentId};
use connect4_page::HostFacts;
use connect4_session::Servers;
use connect4_words::{Catalogue, Phrase, msg, player_name};
use html_escape::encode_double_quoted_attribute;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};

use crate::error::ApiError;
use crate::page_files::{INDEX, PageFile, TOURNAMENT};
use crate::shared::{Client, Shared};
use crate::{limits, sockets, threads, tournament_visitor, visitor};

/// The QR code of a longer text would be slow to make.
const LONGEST_LINK: usize = 640;

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/", get(index))
        .route("/index.html", get(index))
        .route("/session", get(open_session))
        .route("/tournament-session", get(open_tournament_session))
        .route("/qr-code", post(qr_code).layer(DefaultBodyLimit::max(limits::BODY_BYTES)))
        .fallback(get(file))
}

async fn file(State(shared): State<Arc<Shared>>, uri: Uri, headers: HeaderMap) -> Response {
    shared.files.response(uri.path(), &headers)
}

/// A chat fetches a game's link to show a preview, so this takes no seat.
async fn index(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let query = uri.query().unwrap_or_default();
    if TournamentId::in_query(query).is_some() {
        return shared.files.response(TOURNAMENT, &headers);
    }
    let Some(Ok(id)) = GameId::in_query(query) else {
        return shared.files.response(INDEX, &headers);
    };
    let found = async {
        shared.admissions.count_request(&client.share)?;
        shared.games.read(id).await
    };
    let preview = match found.await {
        Ok(snapshot) => preview_of(&snapshot.state.names),
        Err(ApiError::NoGame) => msg!("preview-expired"),
        // The page itself says what is wrong.
        Err(_) => return shared.files.response(INDEX, &headers),
    };
    let [title, description] =
        [preview.to_string(), Catalogue::english().attribute(&preview, "description")]
            .map(|text| encode_double_quoted_attribute(&text).into_owned());
    let tags = format!(
        r#"<title>{title}</title>
    <meta property="og:title" content="{title}" />
    <meta property="og:description" content="{description}" />
    <meta name="robots" content="noindex" />"#
    );
    let usual_title = format!("<title>{}</title>", msg!("game-title"));
    let page = PageFile::new(INDEX, shared.files.index().replacen(&usual_title, &tags, 1).into());
    // This page is compressed anew for each request, which takes too long for a shared thread.
    let _turn = client.share.turns.acquire().await;
    let response = threads::run(move || page.response(&headers)).await;
    response.unwrap_or_else(|_| shared.files.response(INDEX, &HeaderMap::new()))
}

/// What a chat shows for the link to a game between these players.
fn preview_of(names: &[Option<String>; 2]) -> Phrase {
    match names.each_ref().map(|name| name.as_deref().map(player_name)) {
        [Some(first), Some(second)] => msg!("preview-game", first = first, second = second),
        [Some(host), None] | [None, Some(host)] => msg!("preview-invitation", player = host),
        [None, None] => msg!("preview-expired"),
    }
}

/// The link comes in the body, because a private one must not reach a proxy's log.
async fn qr_code(link: String) -> Response {
    let is_ours =
        |link: &str| matches!(link.parse::<GameLink>(), Ok(_) | Err(LinkError::Tournament));
    let link = Some(link).filter(|link| link.len() <= LONGEST_LINK && is_ours(link));
    match link.and_then(|link| QrCode::with_error_correction_level(link, EcLevel::L).ok()) {
        Some(code) => {
            let picture = code.render::<svg::Color<'_>>().build();
            ([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response()
        }
        None => StatusCode::BAD_REQUEST.into_response(),
    }
}

async fn open_session(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let has_games = shared.games.has_database();
    let facts = HostFacts {
        seed: random_seed(),
        link_address: shared.link_url.as_ref().map(ToString::to_string),
        page_version: shared.page_version.clone(),
        servers: if has_games { Servers::Own(client.server_url.clone()) } else { Servers::None },
        ..HostFacts::default()
    };
    let stopping = shared.stopper.stopping();
    sockets::limited(upgrade, limits::PIECE_BYTES)
        .on_upgrade(move |socket| visitor::serve(socket, facts, shared, client, stopping))
}

async fn open_tournament_session(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let stopping = shared.stopper.stopping();
    sockets::limited(upgrade, limits::BODY_BYTES)
        .on_upgrade(move |socket| tournament_visitor::serve(socket, shared, client, stopping))
}
