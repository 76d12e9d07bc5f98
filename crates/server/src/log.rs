//! The log, on stderr. No line holds a token, a name or the whole of a game's id.

use std::fmt::Display;
use std::num::NonZeroU32;
use std::sync::LazyLock;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use connect4_online::GameId;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

/// Lines are dropped once this many wait, so that a reader who has stopped holds up no game.
const MOST_WAITING_LINES: usize = 1024;
const REFUSALS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(6).unwrap();
/// Enough to tell games apart, and too few to open one.
const ID_CHARACTERS: usize = 6;

pub(crate) fn line(text: impl Display) {
    static LINES: LazyLock<SyncSender<String>> = LazyLock::new(|| {
        let (sender, lines) = mpsc::sync_channel::<String>(MOST_WAITING_LINES);
        thread::spawn(move || {
            for line in lines {
                eprintln!("{line}");
            }
        });
        sender
    });
    let _ = LINES.try_send(text.to_string());
}

pub(crate) fn game(id: &GameId, event: &str) {
    line(format_args!("Game {:.ID_CHARACTERS$} {event}", id.as_str()));
}

/// Of a flood of these, only a few are written.
pub(crate) fn refusal(text: impl Display) {
    static PACE: LazyLock<DefaultDirectRateLimiter> =
        LazyLock::new(|| RateLimiter::direct(Quota::per_minute(REFUSALS_PER_MINUTE)));
    if PACE.check().is_ok() {
        line(text);
    }
}
