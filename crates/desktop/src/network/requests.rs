//! The requests of the API. A failure is its cause, in words.

use connect4_online::api::{Created, ErrorBody, Health, Join, NewGame, Seated, State};
use connect4_online::{GameLink, ServerUrl};
use connect4_session::words::network as text;
use connect4_session::{News, Reply, Request};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ureq::Body;
use ureq::http::{Response, StatusCode};

use super::connection::agent;
use super::key::Key;
use super::proxy;

/// The state of the largest board is a tenth of this.
pub(super) const MOST_ANSWER_BYTES: usize = 1 << 20;

/// Why a server did not do what it was asked.
pub(super) enum Failure {
    /// It said that it has no such thing.
    Missing(String),
    Other(String),
}

impl Failure {
    /// Only the server's own words count, since a proxy has its own ways to say "not found".
    pub fn of_answer(status: StatusCode, body: &[u8]) -> Self {
        match serde_json::from_slice::<ErrorBody>(body) {
            Ok(body) if status == StatusCode::NOT_FOUND => Self::Missing(body.error),
            Ok(body) => Self::Other(body.error),
            Err(_) => Self::Other(text::strange_answer(status)),
        }
    }

    pub fn unreachable(error: impl ToString) -> Self {
        Self::Other(text::unreachable(&error.to_string()))
    }

    /// The connection to `server` failed. If there is a proxy it is named, since it may be at fault.
    pub fn of_connection(server: &ServerUrl, error: ureq::Error) -> Self {
        let cause = match error {
            ureq::Error::Timeout(_) => text::unreachable(text::TOO_SLOW),
            error => text::unreachable(&error.into_io().to_string()),
        };
        Self::Other(match proxy::for_server(server) {
            Some(proxy) => {
                text::through_proxy(&cause, &format!("{}:{}", proxy.host(), proxy.port()))
            }
            None => cause,
        })
    }

    fn into_words(self) -> String {
        let (Self::Missing(words) | Self::Other(words)) = self;
        words
    }
}

impl From<Failure> for News {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Missing(_) => Self::Missing,
            Failure::Other(cause) => Self::Unreachable(cause),
        }
    }
}

pub(super) fn ask(request: Request, key: &Key) -> Reply {
    match request {
        Request::Create(server, game) => {
            Reply::Created(create(&server, &game, key).map_err(Failure::into_words))
        }
        Request::Join(link, name) => {
            let seated = post::<Seated>(&link.server, &route(&link, "/join"), &Join { name }, key);
            Reply::Done(link, seated.map(|seat| seat.version).map_err(Failure::into_words))
        }
        Request::Act(link, request) => {
            let state = post::<State>(&link.server, &route(&link, "/actions"), &request, key);
            Reply::Done(link, state.map(|state| state.version).map_err(Failure::into_words))
        }
        Request::LookUp(link) => {
            let news = get(&link.server, &route(&link, "")).map_or_else(News::from, News::State);
            Reply::LookedUp(link, news)
        }
    }
}

/// The reply to a `request` that could not be sent, for this `cause`.
pub(super) fn unsent(request: Request, cause: String) -> Reply {
    match request {
        Request::Create(..) => Reply::Created(Err(cause)),
        Request::Join(link, _) | Request::Act(link, _) => Reply::Done(link, Err(cause)),
        Request::LookUp(link) => Reply::LookedUp(link, News::Unreachable(cause)),
    }
}

pub(super) fn route(link: &GameLink, rest: &str) -> String {
    format!("api/games/{}{rest}", link.id)
}

/// A token suits one address, so the game is made at the one that its link will carry.
fn create(typed: &ServerUrl, game: &NewGame, key: &Key) -> Result<GameLink, Failure> {
    let health: Health = get(typed, "health")?;
    let server: ServerUrl = health.url.parse().map_err(Failure::unreachable)?;
    let created: Created = post(&server, "api/games", game, key)?;
    Ok(GameLink { server, id: created.id })
}

pub(super) fn get<T: DeserializeOwned>(server: &ServerUrl, route: &str) -> Result<T, Failure> {
    read(server, agent(server).get(format!("{server}{route}")).call())
}

fn post<T: DeserializeOwned>(
    server: &ServerUrl,
    route: &str,
    body: &impl Serialize,
    key: &Key,
) -> Result<T, Failure> {
    let request = agent(server)
        .post(format!("{server}{route}"))
        .header("authorization", key.authorization(server).map_err(Failure::Other)?)
        .content_type("application/json");
    read(server, request.send(serde_json::to_vec(body).expect("a request is plain data")))
}

fn read<T: DeserializeOwned>(
    server: &ServerUrl,
    sent: Result<Response<Body>, ureq::Error>,
) -> Result<T, Failure> {
    let unreachable = |error| Failure::of_connection(server, error);
    let mut response = sent.map_err(unreachable)?;
    let body = response.body_mut().with_config().limit(MOST_ANSWER_BYTES as u64).read_to_vec();
    let body = body.map_err(unreachable)?;
    let answer = serde_json::from_slice(&body).ok().filter(|_| response.status().is_success());
    answer.ok_or_else(|| Failure::of_answer(response.status(), &body))
}
