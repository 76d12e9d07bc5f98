//! What the visitors from each address may use, and how many sessions there are in all.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::limits;

pub(crate) struct Admissions {
    sessions: Arc<Semaphore>,
    by_address: Mutex<HashMap<IpAddr, Weak<AddressShare>>>,
}

/// What the visitors from one address may use between them.
pub(crate) struct AddressShare {
    /// Those that have not become a session's socket.
    pub connections: Arc<Semaphore>,
    sessions: Arc<Semaphore>,
    /// For reading a short message, or working out a view.
    pub turns: Semaphore,
    pub quick_searches: Semaphore,
    pub long_searches: Semaphore,
}

/// A session's place, which is free again once this is dropped.
pub(crate) struct Admission {
    pub share: Arc<AddressShare>,
    _places: [OwnedSemaphorePermit; 2],
}

impl Admissions {
    pub fn new() -> Self {
        Self { sessions: Arc::new(Semaphore::new(limits::SESSIONS)), by_address: Mutex::default() }
    }

    /// A place for a session of the address that has `share`, if one is free.
    pub fn admit(&self, share: Arc<AddressShare>) -> Option<Admission> {
        let place_among_all = self.sessions.clone().try_acquire_owned().ok()?;
        let place_at_address = share.sessions.clone().try_acquire_owned().ok()?;
        Some(Admission { share, _places: [place_among_all, place_at_address] })
    }

    pub fn share_of(&self, address: IpAddr) -> Arc<AddressShare> {
        let mut by_address = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        by_address.retain(|_, share| share.strong_count() > 0);
        if let Some(share) = by_address.get(&address).and_then(Weak::upgrade) {
            return share;
        }
        let threads = limits::threads_per_address();
        let share = Arc::new(AddressShare {
            connections: Arc::new(Semaphore::new(limits::CONNECTIONS_PER_ADDRESS)),
            sessions: Arc::new(Semaphore::new(limits::SESSIONS_PER_ADDRESS)),
            turns: Semaphore::new(threads),
            quick_searches: Semaphore::new(threads),
            long_searches: Semaphore::new(threads),
        });
        by_address.insert(address, Arc::downgrade(&share));
        share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_leaves_room_for_others_and_a_place_comes_free() {
        let admissions = Admissions::new();
        let admit = |host| admissions.admit(admissions.share_of([127, 0, 0, host].into()));
        let mut places = Vec::new();
        for host in 0..5 {
            let before = places.len();
            places.extend(std::iter::from_fn(|| admit(host)));
            assert_eq!(places.len() - before, if host < 4 { 128 } else { 0 });
        }
        places.pop();
        assert!(admit(9).is_some());
    }
}
