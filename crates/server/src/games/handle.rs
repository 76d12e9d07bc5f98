//! How routes and pages reach the games.

mod tournaments;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use connect4_coach::fair_start;
use connect4_desktop::{random_seed, spawn};
use connect4_formats::{MAX_NAME_LENGTH, PlayerError, checked_name};
use connect4_online::api::{
    ActionRequest, ErrorCode, First, NewGame, NewTournament, Seated, Whose,
};
use connect4_online::tournament::Terms;
use connect4_online::{GameId, Match, SeatPass};
use connect4_rules::{Rules, Side};
use connect4_words::Phrase;
use tokio::sync::oneshot;

use super::damage::DamageWatch;
use super::database::{Database, StoredGame};
use super::game_thread::GameThread;
use super::order::{Answer, Change, Listener, Order};
use super::secrets::{Seats, Token, TokenHash, hash_of_pass, random_id};
use super::snapshot::Snapshot;
use super::subscription::{Registration, Subscription};
use crate::Limits;
use crate::error::ApiError;

/// How many openings a tournament with fair starts is dealt. It uses them in turn.
const FAIR_STARTS: usize = 31;

pub(crate) struct Games {
    /// `None` on a server that has no database.
    orders: Option<Sender<Order>>,
    damage: Option<Arc<DamageWatch>>,
    listeners: AtomicU64,
}

impl Games {
    /// Starts the thread of games, if there is a database. It fails if the system refuses one.
    pub fn start(
        database: Option<Database>,
        limits: Limits,
    ) -> io::Result<(Self, Option<JoinHandle<()>>)> {
        let (orders, queue) = mpsc::channel();
        let games = Self {
            orders: database.is_some().then_some(orders),
            damage: database.as_ref().map(|database| database.damage.clone()),
            listeners: AtomicU64::new(0),
        };
        let thread = database.map(|database| {
            spawn(move || {
                let run = AssertUnwindSafe(|| GameThread::new(database, limits).run(&queue));
                // Without this thread the server is of no use, so it exits, for its supervisor to
                // start it again. Every change that was answered is on the disk.
                if panic::catch_unwind(run).is_err() {
                    std::process::exit(1);
                }
            })
        });
        Ok((games, thread.transpose()?))
    }

    pub fn has_database(&self) -> bool {
        self.orders.is_some()
    }

    /// Makes a game, and returns its id and the host's seat. `count` charges the game to its
    /// address's daily limit, and is called only if the `order` is valid.
    pub async fn create(
        &self,
        order: NewGame,
        token: &Token,
        count: impl FnOnce() -> Result<(), ApiError>,
    ) -> Result<(GameId, Seated), ApiError> {
        let game = new_match(&order)?;
        count()?;
        let id: GameId = random_id();
        let hash = token.hash(&id);
        let stored = StoredGame { game, seats: Seats([Some(hash), None]) };
        let snapshot = self.change(id.clone(), Change::Create(Box::new(stored))).await?;
        let seat = snapshot.seat_of(token, hash).ok_or(ApiError::NoSeat)?;
        Ok((id, seat))
    }

    /// Takes the free seat. A token that has a seat already keeps that one.
    pub async fn join(&self, id: GameId, name: &str, token: &Token) -> Result<Seated, ApiError> {
        let name = player_name(name)?;
        let hash = token.hash(&id);
        let snapshot = self.change(id, Change::Join(name, hash)).await?;
        snapshot.seat_of(token, hash).ok_or(ApiError::NoSeat)
    }

    /// Makes the pass with which another client can take over a seat in the game of `token`.
    pub async fn make_pass(
        &self,
        id: GameId,
        token: &Token,
        whose: Whose,
    ) -> Result<SeatPass, ApiError> {
        let pass = token.pass(&id, whose, self.read(id.clone()).await?.state.seat_changes);
        let change = Change::OpenPass { token: token.hash(&id), whose, pass: hash_of_pass(&pass) };
        self.change(id, change).await?;
        Ok(pass)
    }

    /// Gives `token` the seat that `pass` is for. A token that has a seat already keeps that one.
    pub async fn take_seat(
        &self,
        id: GameId,
        pass: &SeatPass,
        token: &Token,
    ) -> Result<Seated, ApiError> {
        let hash = token.hash(&id);
        let change = Change::UsePass { token: hash, pass: hash_of_pass(pass) };
        self.change(id, change).await?.seat_of(token, hash).ok_or(ApiError::NoSeat)
    }

    pub async fn act(
        &self,
        id: GameId,
        token: Option<Token>,
        request: ActionRequest,
    ) -> Result<Arc<Snapshot>, ApiError> {
        let hash = token.map(|token| token.hash(&id));
        self.change(id, Change::Act(hash, request)).await
    }

    pub async fn read(&self, id: GameId) -> Result<Arc<Snapshot>, ApiError> {
        self.ask(|answer| Order::Read(id, answer)).await
    }

    pub async fn subscribe(
        &self,
        id: GameId,
        token: Option<Token>,
    ) -> Result<Subscription, ApiError> {
        let listener = self.new_listener(token.map(|token| token.hash(&id)));
        let registration = self.registration(Order::Unsubscribe(id.clone(), listener))?;
        let feed = self.ask(|answer| Order::Subscribe(id, listener, answer)).await?;
        Ok(Subscription::new(feed, listener.token, registration))
    }

    /// Fails unless the database is sound, the thread answers, and its last commit worked.
    pub async fn check_health(&self) -> Result<(), ApiError> {
        self.damage.as_ref().ok_or(ApiError::NoDatabase)?.check().await?;
        self.ask(Order::CheckHealth).await
    }

    /// Stops every clock for good, since the players are about to be cut off.
    pub fn stop_clocks(&self) {
        self.tell(Order::StopClocks);
    }

    /// Has the thread finish what it was given, and end.
    pub fn stop(&self) {
        self.tell(Order::Stop);
    }

    fn new_listener(&self, token: Option<TokenHash>) -> Listener {
        Listener { number: self.listeners.fetch_add(1, Ordering::Relaxed), token }
    }

    /// Make this before subscribing, so that a client who leaves before the answer is unsubscribed too.
    fn registration(&self, unsubscribe: Order) -> Result<Registration, ApiError> {
        Ok(Registration { unsubscribe: Some(unsubscribe), orders: self.orders()?.clone() })
    }

    fn tell(&self, order: Order) {
        if let Some(orders) = &self.orders {
            let _ = orders.send(order);
        }
    }

    async fn change(&self, id: GameId, change: Change) -> Result<Arc<Snapshot>, ApiError> {
        self.ask(|answer| Order::Change(id, change, answer)).await
    }

    async fn ask<T>(&self, order: impl FnOnce(Answer<T>) -> Order) -> Result<T, ApiError> {
        let (answer, answered) = oneshot::channel();
        self.orders()?.send(order(answer)).map_err(|_| ApiError::Stopping)?;
        answered.await.map_err(|_| ApiError::Stopping)?
    }

    fn orders(&self) -> Result<&Sender<Order>, ApiError> {
        self.orders.as_ref().ok_or(ApiError::NoDatabase)
    }
}

fn new_match(order: &NewGame) -> Result<Match, ApiError> {
    let name = player_name(&order.name)?;
    let rules = rules_of([order.rows, order.columns, order.connect])?;
    let host_side = match order.first {
        First::Me => Side::First,
        First::Friend => Side::Second,
        First::Random => Side::BOTH[random_seed() as usize % 2],
    };
    Ok(Match::new(rules, order.clock, name, host_side)?.with_opening(&order.moves)?)
}

/// The terms of the tournament that `order` asks for, if it is valid.
pub(crate) fn checked_terms(mut order: NewTournament) -> Result<Terms, ApiError> {
    order.name = player_name(&order.name)?;
    let rules = rules_of([order.rows, order.columns, order.connect])?;
    let opening = |_| fair_start(random_seed()).moves().iter().map(|column| column + 1).collect();
    Ok(Terms::new(order, rules, || (0..FAIR_STARTS).map(opening).collect())?)
}

/// What is left out is as on the classic board.
fn rules_of([rows, columns, connect]: [Option<usize>; 3]) -> Result<Rules, ApiError> {
    let classic = Rules::CLASSIC;
    Rules::new(
        rows.unwrap_or(classic.rows()),
        columns.unwrap_or(classic.columns()),
        connect.unwrap_or(classic.connect()),
    )
    .map_err(|error| ApiError::bad_request(ErrorCode::BadBoard, error))
}

fn player_name(name: &str) -> Result<String, ApiError> {
    checked_name(name).map(str::to_owned).map_err(|error| {
        let code = match error {
            PlayerError::BlankName => ErrorCode::BlankName,
            PlayerError::LongName(_) => ErrorCode::LongName { limit: MAX_NAME_LENGTH },
            _ => ErrorCode::UnprintableName,
        };
        ApiError::bad_request(code, Phrase::from(&error))
    })
}
