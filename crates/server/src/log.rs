//! The log, on stderr. No line holds a token, a name or the whole of an id.

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroU32;
use std::panic::Location;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{LazyLock, OnceLock};

use connect4_desktop::spawn;
use connect4_online::{GameId, TournamentId};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

/// Lines are dropped once this many wait, so that a reader who has stopped holds up no game.
const MOST_WAITING_LINES: usize = 1024;
const PACED_LINES_PER_MINUTE: NonZeroU32 = NonZeroU32::new(6).unwrap();
/// Enough to tell games apart, and too few to open one.
const ID_CHARACTERS: usize = 6;

static LINES: OnceLock<SyncSender<String>> = OnceLock::new();

/// Starts the thread that writes the servers' log to stderr. There is no log until then.
pub fn start_log() -> io::Result<()> {
    let (sender, lines) = mpsc::sync_channel::<String>(MOST_WAITING_LINES);
    spawn(move || {
        for line in lines {
            let _ = writeln!(io::stderr(), "{line}");
        }
    })?;
    // If one has been started already, the new thread ends here.
    let _ = LINES.set(sender);
    Ok(())
}

pub(crate) fn line(text: impl Display) {
    if let Some(lines) = LINES.get() {
        let _ = lines.try_send(text.to_string());
    }
}

/// A tournament has too many games for a line each, so those get none.
pub(crate) fn game(id: &GameId, event: &str) {
    if id.in_tournament().is_none() {
        line(format_args!("Game {:.ID_CHARACTERS$} {event}", id.as_str()));
    }
}

pub(crate) fn tournament(id: &TournamentId, event: &str) {
    line(format_args!("Tournament {:.ID_CHARACTERS$} {event}", id.as_str()));
}

/// Writes a line that may come in floods, at most six times a minute. Each place that calls this
/// has its own count, so a flood of one kind hides no other.
#[track_caller]
pub(crate) fn paced(text: impl Display) {
    static PACE: LazyLock<DefaultKeyedRateLimiter<&Location<'_>>> =
        LazyLock::new(|| RateLimiter::keyed(Quota::per_minute(PACED_LINES_PER_MINUTE)));
    if PACE.check_key(&Location::caller()).is_ok() {
        line(text);
    }
}
