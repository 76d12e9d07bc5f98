//! Who plays, and what they drop.

use std::fmt;
use std::sync::Arc;

/// Someone who plays: a name, and the symbol that stands for their counters.
///
/// A player displays as their name. Players are equal when name and symbol are.
///
/// ```
/// use connect4_rules::Player;
///
/// let clive = Player::new("Clive", 'x');
/// assert_eq!((clive.name(), clive.symbol()), ("Clive", 'x'));
/// assert_eq!(clive.to_string(), "Clive");
/// assert_eq!(clive, Player::new("Clive", 'x'));
/// assert_ne!(clive, Player::new("Clive", 'o'));
/// assert_ne!(clive, Player::new("Sharon", 'x'));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    // Shared, because every counter carries its player.
    name: Arc<str>,
    symbol: char,
}

impl Player {
    /// A player with this name and symbol.
    pub fn new(name: impl AsRef<str>, symbol: char) -> Self {
        let name = name.as_ref().into();
        Self { name, symbol }
    }

    /// What the player is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The character that stands for the player's counters.
    pub fn symbol(&self) -> char {
        self.symbol
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// One of a player's discs.
///
/// A counter displays as its player's symbol. Two counters are equal when they
/// belong to the same player.
///
/// ```
/// use connect4_rules::{Counter, Player};
///
/// let clive = Player::new("Clive", 'x');
/// let counter = Counter::new(&clive);
/// assert_eq!(format!("{}, {}", counter.player(), counter), "Clive, x");
/// assert_eq!(counter, Counter::new(&clive));
/// assert_ne!(counter, Counter::new(&Player::new("Sharon", 'o')));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Counter {
    player: Player,
}

impl Counter {
    /// A counter that belongs to `player`.
    pub fn new(player: &Player) -> Self {
        let player = player.clone();
        Self { player }
    }

    /// Whose counter this is.
    pub fn player(&self) -> &Player {
        &self.player
    }
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.player.symbol.fmt(f)
    }
}
