//! Players who join, leave, change their names, and move to another device.

use std::collections::HashSet;

use connect4_rules::Side;

use super::data::{Player, Stage, Tournament};
use super::pairing::Verdict;
use crate::api::{Entry, Format};
use crate::open_pass::OpenPass;
use crate::{MAX_NAME_LENGTH, Rejection, Uptime};

/// A player who is removed keeps their index, so there must be a limit on those too.
const MOST_JOINS: usize = 4 * Tournament::MOST_PLAYERS;

impl Tournament {
    /// Adds a player, and returns their index. After the start only an arena takes them in at once.
    pub fn join(&mut self, name: &str) -> Result<usize, Rejection> {
        self.require_not_over()?;
        self.require_room()?;
        if self.players.len() >= MOST_JOINS {
            return Err(Rejection::TournamentFull { limit: Self::MOST_PLAYERS });
        }
        let is_late = self.stage != Stage::Waiting && self.terms.format != Format::Arena;
        let entry = if is_late { Entry::Late } else { Entry::Ready };
        let player = self.players.len();
        self.players.push(Player {
            name: self.free_name(name, player),
            entry,
            uses_page: false,
            pass: None,
        });
        Ok(player)
    }

    /// Lets the pass with this `hash` take over the place of `player`, in place of any earlier one.
    pub fn open_pass(
        &mut self,
        player: usize,
        hash: [u8; 32],
        now: Uptime,
    ) -> Result<(), Rejection> {
        self.player_mut(player)?.pass = Some(OpenPass::new(hash, now));
        Ok(())
    }

    /// The player whose place the pass with this `hash` is for.
    pub fn player_of_pass(&self, hash: [u8; 32], now: Uptime) -> Option<usize> {
        self.players.iter().position(|it| it.pass.is_some_and(|pass| pass.admits(hash, now)))
    }

    /// Uses up the pass with this `hash`, and returns the player whose place now changes hands.
    pub fn use_pass(&mut self, hash: [u8; 32], now: Uptime) -> Result<usize, Rejection> {
        let player = self.player_of_pass(hash, now).ok_or(Rejection::BadPass)?;
        self.players[player].pass = None;
        Ok(player)
    }

    /// Notes whether `player` plays in a browser, and ends any break of theirs.
    pub fn note_arrival(&mut self, player: usize, uses_page: bool) {
        self.players[player].uses_page = uses_page;
        self.wake(player);
    }

    /// Ends the break of `player`, if they are taking one.
    pub(super) fn wake(&mut self, player: usize) {
        if self.players[player].entry == Entry::Resting {
            self.players[player].entry = Entry::Ready;
        }
    }

    /// Gives `player` a break, if they take part.
    pub fn rest(&mut self, player: usize) {
        if self.players[player].entry == Entry::Ready {
            self.players[player].entry = Entry::Resting;
        }
    }

    /// Refuses unless `player` could be let in now.
    pub fn check_admission(&self, player: usize) -> Result<(), Rejection> {
        self.require_not_over()?;
        if self.players.get(player).ok_or(Rejection::NoSuchPlayer)?.entry == Entry::Removed {
            self.require_room()?;
        }
        let has_first_round_bye =
            !self.seeds.len().is_power_of_two() && self.pairings.iter().all(|it| it.round == 1);
        if self.terms.format == Format::Knockout && self.needs_seed(player) && !has_first_round_bye
        {
            return Err(Rejection::NoPlaceInBracket);
        }
        Ok(())
    }

    pub(super) fn admit(&mut self, player: usize) -> Result<(), Rejection> {
        self.check_admission(player)?;
        if self.needs_seed(player) {
            self.seeds.push(player);
            self.has_latecomers = true;
        }
        self.players[player].entry = Entry::Ready;
        Ok(())
    }

    pub(super) fn remove(&mut self, player: usize, now: Uptime) -> Result<(), Rejection> {
        self.require_not_over()?;
        self.player_mut(player)?.entry = Entry::Removed;
        for pairing in &mut self.pairings {
            if let Some(winner) = pairing.side_of(player).map(Side::opponent) {
                pairing.break_off(Verdict::WonByForfeit(winner), now);
            }
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, player: usize, name: &str) -> Result<(), Rejection> {
        self.player_mut(player)?.name = self.free_name(name, player);
        Ok(())
    }

    pub(super) fn require_not_over(&self) -> Result<(), Rejection> {
        if self.stage == Stage::Finished { Err(Rejection::TournamentOver) } else { Ok(()) }
    }

    fn require_room(&self) -> Result<(), Rejection> {
        let count = self.players.iter().filter(|it| it.entry != Entry::Removed).count();
        let limit = Self::MOST_PLAYERS;
        if count < limit { Ok(()) } else { Err(Rejection::TournamentFull { limit }) }
    }

    fn needs_seed(&self, player: usize) -> bool {
        self.stage != Stage::Waiting && !self.seeds.contains(&player)
    }

    fn player_mut(&mut self, player: usize) -> Result<&mut Player, Rejection> {
        self.players.get_mut(player).ok_or(Rejection::NoSuchPlayer)
    }

    /// `name`, or `name` and a number if someone other than `player` has it. A class may have two
    /// called Ann.
    fn free_name(&self, name: &str, player: usize) -> String {
        let others = self.players.iter().enumerate().filter(|&(other, _)| other != player);
        let taken: HashSet<String> = others.map(|(_, it)| it.name.to_lowercase()).collect();
        let numbered = (2..).map(|number| {
            let suffix = format!(" {number}");
            name.chars().take(MAX_NAME_LENGTH - suffix.len()).chain(suffix.chars()).collect()
        });
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        names.find(|it| !taken.contains(&it.to_lowercase())).expect("the numbers never run out")
    }
}
