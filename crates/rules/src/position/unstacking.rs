//! Plays a game backwards. It takes discs off the tops of their stacks, with the sides taking
//! turns. At a *dead end*, from which the rest can't be taken off in turn, it puts one back.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hasher};

use super::impossible::Impossible;
use crate::Side;

/// A hash of some stacks, long enough that no two in a search are alike by chance. It is the sum
/// of each stack's own, so boards that differ only in the order of their columns are searched once.
type Key = u128;

/// A key is a hash already, and hashing it again would take most of a search's time.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write_u128(&mut self, key: Key) {
        self.0 = key as u64;
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("only keys are hashed");
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A search for an order in which the stacks can be emptied.
pub(super) struct Unstacking<'a> {
    /// Each from the bottom up.
    stacks: &'a [Vec<Side>],
    /// For each column, the key of its stack at each height.
    stack_keys: Vec<Vec<Key>>,
    /// How many discs of each stack are left.
    heights: Vec<usize>,
    /// The key of what is left.
    key: Key,
    /// The columns that have lost a disc, in order.
    removed: Vec<usize>,
    /// The boards that are known to have no such order.
    dead_ends: HashSet<Key, BuildHasherDefault<KeyHasher>>,
}

impl<'a> Unstacking<'a> {
    pub fn new(stacks: &'a [Vec<Side>]) -> Self {
        let stack_keys: Vec<Vec<Key>> = stacks.iter().map(|it| keys_by_height(it)).collect();
        let full_keys = stack_keys.iter().filter_map(|keys| keys.last().copied());
        Self {
            stacks,
            key: full_keys.fold(0, Key::wrapping_add),
            stack_keys,
            heights: stacks.iter().map(Vec::len).collect(),
            removed: Vec::new(),
            dead_ends: HashSet::default(),
        }
    }

    /// Returns the columns in an order that empties them, starting with one of `first_columns`.
    ///
    /// At each dead end it asks `may_go_on`, with the steps so far: one for each column of each
    /// dead end. If it gave up, it can be called again, and remembers its dead ends.
    pub fn search(
        &mut self,
        first_columns: &[usize],
        mut may_go_on: impl FnMut(usize) -> bool,
    ) -> Result<Vec<usize>, Impossible> {
        let discs: usize = self.stacks.iter().map(Vec::len).sum();
        while !self.removed.is_empty() {
            self.put_back();
        }
        for &first_column in first_columns {
            self.remove(first_column);
            while let Some(&previous) = self.removed.last() {
                if self.removed.len() == discs {
                    return Ok(self.removed.clone());
                }
                let side = !self.stacks[previous][self.heights[previous]];
                if let Some(column) = self.best_column(side) {
                    self.remove(column);
                    continue;
                }
                self.dead_ends.insert(self.key);
                self.put_back();
                if !may_go_on(self.dead_ends.len() * self.stacks.len()) {
                    return Err(Impossible::SearchLimit);
                }
            }
        }
        Err(Impossible::Unreachable)
    }

    /// The most promising column to take a disc of `side` from, that leads to no known dead end.
    fn best_column(&self, side: Side) -> Option<usize> {
        let is_sides = |column: usize, depth| {
            self.stacks[column][..self.heights[column]].iter().nth_back(depth) == Some(&side)
        };
        let is_open =
            |column| !self.dead_ends.contains(&self.key_at(column, self.heights[column] - 1));
        // Tall columns first, so that the end is not one column with no choice in it. Then
        // those that uncover a disc of the other side, which has to take the next.
        (0..self.stacks.len())
            .filter(|&column| is_sides(column, 0) && is_open(column))
            .min_by_key(|&column| (Reverse(self.heights[column]), is_sides(column, 1)))
    }

    fn remove(&mut self, column: usize) {
        self.set_height(column, self.heights[column] - 1);
        self.removed.push(column);
    }

    fn put_back(&mut self) {
        if let Some(column) = self.removed.pop() {
            self.set_height(column, self.heights[column] + 1);
        }
    }

    fn set_height(&mut self, column: usize, height: usize) {
        self.key = self.key_at(column, height);
        self.heights[column] = height;
    }

    /// What the key would be if `column` had this `height`.
    fn key_at(&self, column: usize, height: usize) -> Key {
        let keys = &self.stack_keys[column];
        self.key.wrapping_sub(keys[self.heights[column]]).wrapping_add(keys[height])
    }
}

fn keys_by_height(stack: &[Side]) -> Vec<Key> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let mut keys = vec![0];
    for (height, side) in stack.iter().enumerate() {
        let [high, low] = [0_u8, 1].map(|half| hasher.hash_one((keys[height], side, half)));
        keys.push(Key::from(high) << 64 | Key::from(low));
    }
    keys
}
