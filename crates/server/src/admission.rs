//! What the clients at each address may use, and how many there are in all.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use connect4_online::api::ErrorCode;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::allowance::Allowance;
use crate::error::ApiError;
use crate::game_budget::GameBudget;
use crate::{Limits, limits, log};

const BURST_SECONDS: u32 = 5;
/// Tournaments may make so many days' worth of new games at once, which holds the largest one.
const TOURNAMENT_BURST_DAYS: u32 = 10;

pub(crate) struct Admissions {
    limits: Limits,
    sockets: SocketPlaces,
    large_messages: Arc<Semaphore>,
    large_states: Arc<Semaphore>,
    by_address: Mutex<HashMap<IpAddr, Weak<AddressShare>>>,
    // A share is dropped with its address's last connection. These counts must last longer, or a
    // client could reset them by connecting again.
    requests: DefaultKeyedRateLimiter<IpAddr>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
    tournament_games: Arc<DefaultKeyedRateLimiter<IpAddr>>,
}

/// What the clients at one address may use between them.
pub(crate) struct AddressShare {
    address: IpAddr,
    /// Places for HTTP connections. A connection that becomes a WebSocket gives its place back.
    connections: Arc<Semaphore>,
    sockets: SocketPlaces,
    large_messages: Arc<Semaphore>,
    large_states: Arc<Semaphore>,
    /// Places for short work on a thread, such as reading a page's message or working out a view.
    pub turns: Semaphore,
    pub quick_searches: Semaphore,
    pub long_searches: Semaphore,
    pub timed_searches: Semaphore,
}

/// The two kinds of WebSocket, which have separate limits.
#[derive(Clone, Copy)]
pub(crate) enum SocketKind {
    /// The socket of an open page, which has a session behind it.
    Page,
    /// The API's socket, which tells of each change to one game.
    Live,
}

/// The free places for each [`SocketKind`].
struct SocketPlaces([Arc<Semaphore>; 2]);

/// A socket's place, which is free again once this is dropped.
pub(crate) struct Admission {
    pub share: Arc<AddressShare>,
    _places: [OwnedSemaphorePermit; 2],
}

impl Admissions {
    pub fn new(limits: Limits) -> Self {
        let at_least_one = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let requests = Quota::per_second(at_least_one(limits.requests_per_second))
            .allow_burst(at_least_one(BURST_SECONDS * limits.requests_per_second));
        let games_per_day = at_least_one(limits.new_games_per_day);
        let new_games = Quota::with_period(Duration::from_hours(24) / games_per_day.get())
            .expect("a day has more nanoseconds than that")
            .allow_burst(games_per_day);
        Self {
            limits,
            sockets: SocketPlaces::new(limits.sessions, limits.sockets),
            large_messages: Arc::new(Semaphore::new(limits.large_messages_kib)),
            large_states: Arc::new(Semaphore::new(limits.large_states_kib)),
            by_address: Mutex::default(),
            requests: RateLimiter::keyed(requests),
            new_games: RateLimiter::keyed(new_games),
            tournament_games: Arc::new(RateLimiter::keyed(new_games.allow_burst(at_least_one(
                TOURNAMENT_BURST_DAYS.saturating_mul(games_per_day.get()),
            )))),
        }
    }

    /// Gives a socket a place among those of its address, and among the server's.
    pub fn admit(&self, kind: SocketKind, share: Arc<AddressShare>) -> Result<Admission, ApiError> {
        let (at_address, on_server) = match kind {
            SocketKind::Page => ("pages open from your address", "pages open on this server"),
            SocketKind::Live => ("sockets open from your address", "sockets open on this server"),
        };
        let _places = [
            share
                .sockets
                .take(kind)
                .ok_or_else(|| share.too_many(ErrorCode::TooManySockets, at_address))?,
            self.sockets
                .take(kind)
                .ok_or_else(|| share.too_many(ErrorCode::ServerFull, on_server))?,
        ];
        Ok(Admission { share, _places })
    }

    pub fn allowance(&self, share: &AddressShare) -> Allowance {
        Allowance::new([share.large_messages.clone(), self.large_messages.clone()])
    }

    /// The allowance for the states of a tournament that one client is being sent.
    pub fn state_allowance(&self, share: &AddressShare) -> Allowance {
        Allowance::new([share.large_states.clone(), self.large_states.clone()])
    }

    pub fn game_budget(&self, share: &AddressShare) -> GameBudget {
        GameBudget { limiter: self.tournament_games.clone(), address: share.address }
    }

    pub fn count_request(&self, share: &AddressShare) -> Result<(), ApiError> {
        let counted = self.requests.check_key(&share.address);
        counted
            .map_err(|_| share.too_many(ErrorCode::TooManyRequests, "requests from your address"))
    }

    pub fn count_new_game(&self, share: &AddressShare) -> Result<(), ApiError> {
        let counted = self.new_games.check_key(&share.address);
        counted.map_err(|_| {
            share.too_many(ErrorCode::TooManyNewGames, "new games from your address today")
        })
    }

    pub fn share_of(&self, address: IpAddr) -> Arc<AddressShare> {
        let address = network_of(address);
        let mut by_address = self.by_address();
        if let Some(share) = by_address.get(&address).and_then(Weak::upgrade) {
            return share;
        }
        let threads = limits::threads_per_address();
        let share = Arc::new(AddressShare {
            address,
            connections: Arc::new(Semaphore::new(self.limits.connections_per_address)),
            sockets: SocketPlaces::new(
                self.limits.sessions_per_address,
                self.limits.sockets_per_address,
            ),
            large_messages: Arc::new(Semaphore::new(self.limits.large_messages_kib / 4)),
            large_states: Arc::new(Semaphore::new(self.limits.large_states_kib / 2)),
            turns: Semaphore::new(threads),
            quick_searches: Semaphore::new(threads),
            long_searches: Semaphore::new(threads),
            timed_searches: Semaphore::new(threads),
        });
        by_address.insert(address, Arc::downgrade(&share));
        share
    }

    /// Forgets the addresses that are using nothing.
    pub fn sweep(&self) {
        self.by_address().retain(|_, share| share.strong_count() > 0);
        self.requests.retain_recent();
        self.new_games.retain_recent();
        self.tournament_games.retain_recent();
    }

    fn by_address(&self) -> MutexGuard<'_, HashMap<IpAddr, Weak<AddressShare>>> {
        self.by_address.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl AddressShare {
    /// Gives an HTTP connection a place among those of its address.
    pub fn admit_connection(&self) -> Result<OwnedSemaphorePermit, ApiError> {
        let place = self.connections.clone().try_acquire_owned();
        place.map_err(|_| {
            self.too_many(ErrorCode::TooManyConnections, "connections from your address")
        })
    }

    /// Logs and returns the refusal that there are too many such `things`.
    fn too_many(&self, code: ErrorCode, things: &'static str) -> ApiError {
        let failure = ApiError::TooMany(code, things);
        log::paced(format_args!("Told {}: {failure}", self.address));
        failure
    }
}

impl SocketPlaces {
    fn new(pages: usize, live: usize) -> Self {
        Self([pages, live].map(|places| Arc::new(Semaphore::new(places))))
    }

    fn take(&self, kind: SocketKind) -> Option<OwnedSemaphorePermit> {
        self.0[kind as usize].clone().try_acquire_owned().ok()
    }
}

/// With IPv6, one home or one machine has a whole /64 to choose from.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_leaves_room_for_others_and_a_place_comes_free() {
        let admissions = Admissions::new(Limits::default());
        let admit = |host| {
            admissions.admit(SocketKind::Page, admissions.share_of([127, 0, 0, host].into()))
        };
        let mut places = Vec::new();
        for host in 0..5 {
            let before = places.len();
            places.extend(std::iter::from_fn(|| admit(host).ok()));
            assert_eq!(places.len() - before, if host < 4 { 1024 } else { 0 });
        }
        places.pop();
        assert!(admit(9).is_ok());
    }

    #[test]
    fn one_network_of_ipv6_is_one_address() {
        let network = |address: &str| network_of(address.parse().unwrap()).to_string();
        assert_eq!(network("2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::");
        assert_eq!(network("::ffff:192.0.2.7"), "192.0.2.7");
    }
}
