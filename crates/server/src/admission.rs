//! How many sessions there are, in all and from each address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::limits;

pub(crate) struct Admissions {
    sessions: Arc<Semaphore>,
    long_searches_per_address: usize,
    by_address: Mutex<HashMap<IpAddr, Weak<AddressShare>>>,
}

/// What the visitors from one address may use between them.
pub(crate) struct AddressShare {
    sessions: Arc<Semaphore>,
    pub long_searches: Semaphore,
}

/// A visitor's place, which is free again once this is dropped.
pub(crate) struct Admission {
    pub share: Arc<AddressShare>,
    _places: [OwnedSemaphorePermit; 2],
}

impl Admissions {
    pub fn new(long_searches_per_address: usize) -> Self {
        Self {
            sessions: Arc::new(Semaphore::new(limits::SESSIONS)),
            long_searches_per_address,
            by_address: Mutex::default(),
        }
    }

    /// A place for a visitor from `address`, if one is free.
    pub fn admit(&self, address: IpAddr) -> Option<Admission> {
        let place_among_all = self.sessions.clone().try_acquire_owned().ok()?;
        let share = self.share_of(address);
        let place_at_address = share.sessions.clone().try_acquire_owned().ok()?;
        Some(Admission { share, _places: [place_among_all, place_at_address] })
    }

    fn share_of(&self, address: IpAddr) -> Arc<AddressShare> {
        let mut by_address = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        by_address.retain(|_, share| share.strong_count() > 0);
        if let Some(share) = by_address.get(&address).and_then(Weak::upgrade) {
            return share;
        }
        let share = Arc::new(AddressShare {
            sessions: Arc::new(Semaphore::new(limits::SESSIONS_PER_ADDRESS)),
            long_searches: Semaphore::new(self.long_searches_per_address),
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
        let admissions = Admissions::new(1);
        let mut places = Vec::new();
        for host in 0..5 {
            let address = IpAddr::from([127, 0, 0, host]);
            let before = places.len();
            places.extend(std::iter::from_fn(|| admissions.admit(address)));
            assert_eq!(places.len() - before, if host < 4 { 128 } else { 0 });
        }
        places.pop();
        assert!(admissions.admit(IpAddr::from([127, 0, 0, 9])).is_some());
    }
}
