//! What a session does as time passes. The host tells it the time, and wakes it when it asks.

use std::time::Duration;

use connect4_rules::Side;

use super::state::Session;
use crate::{Listed, Request};

/// While the clock at this desk runs, the host wakes the session every second. A longer gap than
/// this means that the device has slept, or the page has lost its server, and nobody could move.
const LONGEST_GAP_MS: u64 = 4000;
/// How often the games by link that have a short clock, and are off the board, are looked up.
const LOOK_INTERVAL_MS: u64 = 2000;
/// Nobody keeps up more of those at once.
const MOST_WATCHED: usize = 10;

impl Session {
    /// Runs the clocks on to `now`, which counts from any moment that the host likes. Call it
    /// before each command, before each piece of news, and before each view.
    pub fn set_time(&mut self, now: Duration) {
        let passed = (now.as_millis() as u64).saturating_sub(self.now);
        self.now += passed;
        if let Some(game) = self.modes.online_mut().and_then(|online| online.game.as_mut()) {
            game.run_clock(passed);
        }
        if self.side_on_desk_clock().is_some() {
            if passed > LONGEST_GAP_MS {
                self.modes.desk.pause();
            } else {
                self.modes.desk.run_clock(passed, &mut self.shared);
            }
            self.changed();
        }
        self.take_due_step();
        if self.until_next_look() == Some(0) {
            let links = self.watched_links().map(|game| game.bookmark.link.clone());
            self.links.awaited_looks = links.collect();
            self.links.last_look = self.now;
            let look_ups = self.links.awaited_looks.iter().cloned().map(Request::LookUp);
            self.shared.outbox.requests.extend(look_ups);
        }
    }

    /// How soon the session next needs [the time](Self::set_time), even if nothing else happens.
    pub fn wake_after(&self) -> Option<Duration> {
        let clocks = self.modes.desk.round().clocks().zip(self.side_on_desk_clock());
        let next_second =
            clocks.map(|(it, side)| it.left_ms[side.index()].saturating_sub(1) % 1000 + 1);
        // A pause that has no end yet gets one from the next time that is given.
        let next_step = self.pause().map(|_| self.step_due.unwrap_or(0).saturating_sub(self.now));
        let waits = [next_second, next_step, self.until_next_look()];
        waits.into_iter().flatten().min().map(Duration::from_millis)
    }

    /// How long the board waits before it goes on by itself, in milliseconds. Under a dialog it
    /// stands still.
    fn pause(&self) -> Option<u64> {
        let is_still = self.waits_for_commands || self.shared.dialogs.front().is_some();
        self.modes.in_charge().pause().filter(|_| !is_still).map(|pause| pause.as_millis() as u64)
    }

    fn take_due_step(&mut self) {
        if self.pause().is_some() && self.step_due.take_if(|due| *due <= self.now).is_some() {
            self.shared.notice = None;
            self.modes.in_charge_mut().go_on(&mut self.shared);
            self.changed();
        }
        self.step_due = self.pause().map(|pause| self.step_due.unwrap_or(self.now + pause));
    }

    /// The side whose clock is running at this desk. It stands still while a dialog or another
    /// mode covers the game.
    pub fn side_on_desk_clock(&self) -> Option<Side> {
        let is_covered = self.modes.top().is_some() || self.shared.dialogs.front().is_some();
        let desk = &self.modes.desk;
        desk.round().side_on_clock().filter(|_| !is_covered && !desk.is_clock_paused())
    }

    /// A game by link that is off the board, in which the player is to move and has little time.
    pub fn urgent_link(&self) -> Option<Listed<'_>> {
        self.watched_links().find(|game| game.awaited.is_own_move())
    }

    /// In milliseconds. A server that is slow to answer is not asked again meanwhile.
    fn until_next_look(&self) -> Option<u64> {
        self.watched_links().next().filter(|_| self.links.awaited_looks.is_empty())?;
        Some((self.links.last_look + LOOK_INTERVAL_MS).saturating_sub(self.now))
    }

    fn watched_links(&self) -> impl Iterator<Item = Listed<'_>> {
        let games = self.links.bookmarks.with_short_clock();
        games.filter(|game| self.wanted_link() != Some(&game.bookmark.link)).take(MOST_WATCHED)
    }
}
