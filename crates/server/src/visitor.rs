//! One page's session, behind its WebSocket.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket, close_code};
use connect4_page::{HostFacts, PageSession};
use tokio::sync::{Mutex, mpsc};
use tokio::time;

use crate::admission::{AddressShare, Admission, SocketKind};
use crate::allowance::Allowance;
use crate::inbox::{Ending, FULL, Inbox, NOT_UNDERSTOOD, send};
use crate::limits;
use crate::page_games::PageGames;
use crate::searches::{Answers, Found, Search, SearchPool};
use crate::shared::{Client, Shared};
use crate::sockets::{self, Pings};
use crate::stopping::Stopping;
use crate::threads::{self, WorkError};

/// The lock lets the visitor lend its session to another thread.
type SharedSession = Arc<Mutex<PageSession>>;

struct Visitor {
    session: SharedSession,
    admission: Admission,
    pool: Arc<SearchPool>,
    search: Option<Search>,
    games: PageGames,
    allowance: Allowance,
    inbox: Inbox,
}

/// Runs a session until its page goes, or tells the page why it has none.
pub(crate) async fn serve(
    mut socket: WebSocket,
    facts: HostFacts,
    shared: Arc<Shared>,
    client: Client,
    mut stopping: Stopping,
) {
    let ending = match shared.admissions.admit(SocketKind::Page, client.share.clone()) {
        Err(_) => FULL,
        Ok(admission) => {
            let visitor = Visitor {
                session: Arc::new(Mutex::new(PageSession::new(facts))),
                allowance: shared.admissions.allowance(&admission.share),
                admission,
                pool: shared.searches.clone(),
                search: None,
                inbox: Inbox::new(),
                games: PageGames::new(shared, client),
            };
            let Err(ending) = visitor.run(&mut socket, &mut stopping).await;
            ending
        }
    };
    if let Ending::Refused(code) = ending {
        sockets::close(&mut socket, code, "").await;
    }
}

impl Visitor {
    async fn run(
        mut self,
        socket: &mut WebSocket,
        stopping: &mut Stopping,
    ) -> Result<Infallible, Ending> {
        let (answers, mut answered) = mpsc::unbounded_channel();
        let mut pings = Pings::new();
        loop {
            tokio::select! {
                message = self.inbox.next(socket) => {
                    pings.note_answer();
                    let Some(json) = self.inbox.text_of(message?, &mut self.allowance).await? else {
                        continue;
                    };
                    self.receive(json, socket).await?;
                }
                Some((id, found)) = answered.recv() => match found {
                    Found::InFull(answer) => self.session.lock().await.accept(id, answer),
                    Found::CutShort(answer) => self.session.lock().await.accept_cut_short(id, answer),
                },
                () = self.games.news() => {}
                ping = pings.next() => {
                    send(socket, ping.ok_or(Ending::Gone)?).await?;
                    continue;
                }
                () = stopping.begun() => return Err(Ending::Refused(close_code::RESTART)),
            }
            if let Some((session, token)) = self.session.lock().await.session_and_token() {
                self.games.serve(session, token).await;
            }
            // A move that a page sent just before it left is made, but it needs no view.
            if !self.inbox.has_ended() {
                self.update_page(socket, &answers).await?;
            }
        }
    }

    /// Gives the session a message. If the page leaves meanwhile, the costly work is cut short.
    async fn receive(&mut self, json: Utf8Bytes, socket: &mut WebSocket) -> Result<(), Ending> {
        let has_left = self.session.lock().await.has_left();
        self.session.lock().await.set_time(self.games.now());
        let mut reading = pin!(read_message(&self.session, json, &self.admission.share));
        tokio::select! {
            result = &mut reading => return result,
            () = self.inbox.until_ended(socket, &mut self.allowance) => {}
        }
        has_left.store(true, Ordering::Relaxed);
        reading.await
    }

    async fn update_page(
        &mut self,
        socket: &mut WebSocket,
        answers: &Answers,
    ) -> Result<(), Ending> {
        let turn = self.admission.share.turns.acquire().await;
        // The view of a large board takes a while, and other visitors share this thread.
        let messages = on_thread(&self.session, PageSession::take_messages).await?;
        drop(turn);
        self.run_wanted_job(answers).await;
        for message in messages {
            if !self.allowance.cover(message.len()) {
                return Err(FULL);
            }
            send(socket, Message::text(message)).await?;
        }
        Ok(())
    }

    /// Runs the wanted job in place of any other. If it is running already, it runs on.
    async fn run_wanted_job(&mut self, answers: &Answers) {
        let session = self.session.lock().await;
        let wanted = session.wanted_job();
        if wanted.map(|wanted| wanted.id) == self.search.as_ref().map(|search| search.id) {
            return;
        }
        let share = self.admission.share.clone();
        self.search =
            wanted.map(|wanted| self.pool.clone().start(wanted.clone(), share, answers.clone()));
    }
}

/// A message that is large, or turns out to be slow, counts as one of its address's long searches.
/// That leaves the turns to the other pages there.
async fn read_message(
    session: &SharedSession,
    json: Utf8Bytes,
    share: &AddressShare,
) -> Result<(), Ending> {
    let is_large = json.len() > limits::PIECE_BYTES;
    let mut reading = pin!(async {
        on_thread(session, move |session| session.receive(&json)).await?.map_err(|_| NOT_UNDERSTOOD)
    });
    let _long_place = if is_large {
        share.long_searches.acquire().await
    } else {
        let _turn = share.turns.acquire().await;
        let long_place_once_slow = async {
            time::sleep(limits::QUICK_SEARCH).await;
            share.long_searches.acquire().await
        };
        tokio::select! {
            result = &mut reading => return result,
            place = long_place_once_slow => place,
        }
    };
    reading.await
}

async fn on_thread<T: Send + 'static>(
    session: &SharedSession,
    work: impl FnOnce(&mut PageSession) -> T + Send + 'static,
) -> Result<T, Ending> {
    let mut session = session.clone().lock_owned().await;
    threads::run(move || work(&mut session)).await.map_err(|error| match error {
        WorkError::NoThread => FULL,
        WorkError::Panicked => Ending::Gone,
    })
}
