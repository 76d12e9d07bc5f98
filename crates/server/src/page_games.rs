//! A page's games by link. Its session is their client, as a window's is, but with no network
//! in between.

use std::sync::Arc;

use connect4_online::GameLink;
use connect4_session::{NetworkError, News, Reply, Request, Session};
use tokio::time::{self, Duration, Instant};

use crate::error::ApiError;
use crate::games::{Snapshot, Subscription, Token};
use crate::shared::{Client, Shared};

const RETRY: Duration = Duration::from_secs(3);

pub(crate) struct PageGames {
    shared: Arc<Shared>,
    client: Client,
    following: Option<Following>,
    /// The session's time counts from this.
    began: Instant,
}

struct Following {
    link: GameLink,
    /// A page may find that another token holds its seat.
    token: String,
    source: Source,
    unheard: Vec<News>,
}

enum Source {
    Live(Subscription),
    RetryAt(Instant),
}

impl PageGames {
    pub fn new(shared: Arc<Shared>, client: Client) -> Self {
        Self { shared, client, following: None, began: Instant::now() }
    }

    /// The time to give the session.
    pub fn now(&self) -> Duration {
        self.began.elapsed()
    }

    /// Waits until there is something to [`serve`](Self::serve).
    pub async fn news(&mut self) {
        let Some(following) = &mut self.following else { return std::future::pending().await };
        match &mut following.source {
            Source::Live(subscription) => {
                let state = subscription.next().await;
                following.unheard.push(state.map_or(News::Missing, |it| News::State(it.into())));
            }
            Source::RetryAt(then) => time::sleep_until(*then).await,
        }
    }

    /// Does all that the session asks, and tells it the results. So the next view that the page
    /// gets already shows the disc that it dropped.
    pub async fn serve(&mut self, session: &mut Session, token: &str) {
        loop {
            self.follow(session.wanted_link(), token).await;
            self.tell(session);
            let requests = session.take_requests();
            if requests.is_empty() && self.is_following(session.wanted_link(), token) {
                return;
            }
            for request in requests {
                session.take_reply(self.ask(request, token).await);
            }
        }
    }

    fn is_following(&self, wanted: Option<&GameLink>, token: &str) -> bool {
        let following = self.following.as_ref().map(|it| (&it.link, it.token.as_str()));
        following == wanted.map(|link| (link, token))
    }

    async fn follow(&mut self, wanted: Option<&GameLink>, token: &str) {
        let source = self.following.as_ref().map(|following| &following.source);
        let is_retry_due = matches!(source, Some(Source::RetryAt(then)) if *then <= Instant::now());
        if self.is_following(wanted, token) && !is_retry_due {
            return;
        }
        self.following = None;
        let Some(link) = wanted.cloned() else { return };
        let subscribed = async {
            self.shared.admissions.count_request(&self.client.share)?;
            self.shared.games.subscribe(link.id.clone(), token.parse().ok()).await
        };
        let (source, unheard) = match subscribed.await {
            Ok(subscription) => (Source::Live(subscription), Vec::new()),
            Err(failure) => (Source::RetryAt(Instant::now() + RETRY), vec![news_of(Err(failure))]),
        };
        self.following = Some(Following { link, token: token.to_owned(), source, unheard });
    }

    fn tell(&mut self, session: &mut Session) {
        session.set_time(self.now());
        let Some(following) = &mut self.following else { return };
        if let Source::Live(subscription) = &mut following.source {
            let states = std::iter::from_fn(|| subscription.ready());
            following.unheard.extend(states.map(|state| News::State(state.into())));
        }
        for news in following.unheard.drain(..) {
            session.hear(&following.link, news);
        }
    }

    async fn ask(&self, request: Request, token: &str) -> Reply {
        let Shared { games, admissions, .. } = &*self.shared;
        let counted = admissions.count_request(&self.client.share);
        let token = counted.clone().and_then(|()| token.parse::<Token>());
        match request {
            Request::Create(_, game) => {
                let server = self.client.server_url.clone();
                let count = || admissions.count_new_game(&self.client.share);
                let created = async { games.create(game, &token?, count).await };
                Reply::Created(
                    created.await.map(|(id, _)| GameLink { server, id }).map_err(refusal),
                )
            }
            Request::Listen => Reply::Listening(Ok(self.client.server_url.clone())),
            Request::Join(link, name) => {
                let joined = async { games.join(link.id.clone(), &name, &token?).await }.await;
                Reply::Done(link, joined.map(|seat| seat.version).map_err(refusal))
            }
            Request::MakePass(link, whose) => {
                let made = async { games.make_pass(link.id.clone(), &token?, whose).await }.await;
                Reply::Pass(link, whose, made.map_err(refusal))
            }
            Request::UsePass(link, pass) => {
                let taken = async { games.take_seat(link.id.clone(), &pass, &token?).await }.await;
                Reply::Done(link, taken.map(|seat| seat.version).map_err(refusal))
            }
            Request::Act(link, request) => {
                let done = async { games.act(link.id.clone(), Some(token?), request).await }.await;
                Reply::Done(link, done.map(|it| it.state.version).map_err(refusal))
            }
            Request::LookUp(link) => {
                let found = async {
                    counted?;
                    games.read(link.id.clone()).await
                };
                let news = news_of(found.await);
                Reply::LookedUp(link, news)
            }
        }
    }
}

fn news_of(result: Result<Arc<Snapshot>, ApiError>) -> News {
    match result {
        Ok(snapshot) => News::State(snapshot.state.clone().into()),
        Err(ApiError::NoGame) => News::Missing,
        Err(error) => News::Unreachable(refusal(error)),
    }
}

fn refusal(error: ApiError) -> NetworkError {
    NetworkError::Refused(error.body())
}
