//! When each game, or each tournament, next needs attention.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use connect4_online::Uptime;

pub(super) struct Deadlines<Id> {
    in_order: BTreeSet<(Uptime, Id)>,
    by_id: HashMap<Id, Uptime>,
}

impl<Id: Clone + Hash + Ord> Deadlines<Id> {
    pub fn new() -> Self {
        Self { in_order: BTreeSet::new(), by_id: HashMap::new() }
    }

    /// Gives `id` this `deadline`, or none, in place of any that it had.
    pub fn set(&mut self, id: &Id, deadline: Option<Uptime>) {
        if let Some(old) = self.by_id.remove(id) {
            self.in_order.remove(&(old, id.clone()));
        }
        if let Some(deadline) = deadline {
            self.by_id.insert(id.clone(), deadline);
            self.in_order.insert((deadline, id.clone()));
        }
    }

    pub fn has(&self, id: &Id) -> bool {
        self.by_id.contains_key(id)
    }

    pub fn next(&self) -> Option<Uptime> {
        self.in_order.first().map(|(deadline, _)| *deadline)
    }

    pub fn due(&self, now: Uptime) -> Vec<Id> {
        let due = self.in_order.iter().take_while(|(deadline, _)| *deadline <= now);
        due.map(|(_, id)| id.clone()).collect()
    }
}
