//! The requests of the API.

use connect4_online::api::{
    Created, Health, Join, NewGame, NewPass, PassLink, Seated, State, TakeSeat,
};
use connect4_online::{GameLink, ServerUrl};
use connect4_session::{NetworkError, News, Reply, Request};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ureq::Body;
use ureq::http::Response;

use super::connection::agent;
use super::errors::{as_news, of_answer, of_connection};
use super::key::Key;
use super::own_server::OwnServer;

/// The state of the largest board is a tenth of this.
pub(super) const MOST_ANSWER_BYTES: usize = 1 << 20;

pub(super) fn ask(request: Request, key: &Key, own_server: &OwnServer) -> Reply {
    match request {
        Request::Create(server, game) => {
            let server = server.map_or_else(|| own_server.start(), Ok);
            Reply::Created(server.and_then(|server| create(&server, &game, key)))
        }
        Request::Listen => Reply::Listening(own_server.start()),
        Request::MakePass(link, seat) => {
            let made =
                post::<PassLink>(&link.server, &route(&link, "/pass"), &NewPass { seat }, key);
            Reply::Pass(link, seat, made.map(|made| made.pass))
        }
        Request::UsePass(link, pass) => {
            let seated =
                post::<Seated>(&link.server, &route(&link, "/take"), &TakeSeat { pass }, key);
            Reply::Done(link, seated.map(|seat| seat.version))
        }
        Request::Join(link, name) => {
            let seated = post::<Seated>(&link.server, &route(&link, "/join"), &Join { name }, key);
            Reply::Done(link, seated.map(|seat| seat.version))
        }
        Request::Act(link, request) => {
            let state = post::<State>(&link.server, &route(&link, "/actions"), &request, key);
            Reply::Done(link, state.map(|state| state.version))
        }
        Request::LookUp(link) => {
            let news = get(&link.server, &route(&link, "")).map_or_else(as_news, News::State);
            Reply::LookedUp(link, news)
        }
    }
}

/// The reply to a `request` that could not be sent, for this `cause`.
pub(super) fn unsent(request: Request, cause: NetworkError) -> Reply {
    match request {
        Request::Create(..) => Reply::Created(Err(cause)),
        Request::Listen => Reply::Listening(Err(cause)),
        Request::MakePass(link, whose) => Reply::Pass(link, whose, Err(cause)),
        Request::Join(link, _) | Request::UsePass(link, _) | Request::Act(link, _) => {
            Reply::Done(link, Err(cause))
        }
        Request::LookUp(link) => Reply::LookedUp(link, News::Unreachable(cause)),
    }
}

pub(super) fn route(link: &GameLink, rest: &str) -> String {
    format!("api/games/{}{rest}", link.id)
}

/// A token suits one address, so the game is made at the one that its link will carry.
fn create(typed: &ServerUrl, game: &NewGame, key: &Key) -> Result<GameLink, NetworkError> {
    let health: Health = get(typed, "health")?;
    let server: ServerUrl = health.url.parse().map_err(|_| NetworkError::BadState)?;
    let created: Created = post(&server, "api/games", game, key)?;
    Ok(GameLink { server, id: created.id })
}

pub(super) fn get<T: DeserializeOwned>(server: &ServerUrl, route: &str) -> Result<T, NetworkError> {
    read(server, agent(server).get(format!("{server}{route}")).call())
}

fn post<T: DeserializeOwned>(
    server: &ServerUrl,
    route: &str,
    body: &impl Serialize,
    key: &Key,
) -> Result<T, NetworkError> {
    let request = agent(server)
        .post(format!("{server}{route}"))
        .header("authorization", key.authorization(server)?)
        .content_type("application/json");
    read(server, request.send(serde_json::to_vec(body).expect("a request is plain data")))
}

fn read<T: DeserializeOwned>(
    server: &ServerUrl,
    sent: Result<Response<Body>, ureq::Error>,
) -> Result<T, NetworkError> {
    let unreachable = |error| of_connection(server, error);
    let mut response = sent.map_err(unreachable)?;
    let body = response.body_mut().with_config().limit(MOST_ANSWER_BYTES as u64).read_to_vec();
    let body = body.map_err(unreachable)?;
    let answer = serde_json::from_slice(&body).ok().filter(|_| response.status().is_success());
    answer.ok_or_else(|| of_answer(response.status(), &body))
}
