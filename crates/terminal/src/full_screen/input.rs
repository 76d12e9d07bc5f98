//! The terminal's events, the same on every system.

use std::io;
use std::time::Duration;

use connect4_desktop::spawn;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// No two keys are pressed this close together by hand.
const PASTED_KEY_GAP: Duration = Duration::from_millis(4);

/// Calls `handler`, on another thread, for each event up to the first error.
pub(super) fn on_event(handler: impl Fn(io::Result<Event>) + Send + 'static) -> io::Result<()> {
    spawn(move || {
        loop {
            match read() {
                Ok(events) => {
                    for event in events {
                        handler(Ok(event));
                    }
                }
                Err(error) => return handler(Err(error)),
            }
        }
    })?;
    Ok(())
}

/// Calls `handler`, on another thread, when the terminal is closed. No signal need come, and
/// the reader of events takes the end of its input for a reason to try again.
#[cfg(unix)]
pub(super) fn on_hang_up(handler: impl FnOnce() + Send + 'static) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            handler();
        }
    })?;
    Ok(())
}

/// Here, closing the terminal is always a request to stop.
#[cfg(not(unix))]
pub(super) fn on_hang_up(_: impl FnOnce() + Send + 'static) -> io::Result<()> {
    Ok(())
}

fn read() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    if !cfg!(windows) {
        return Ok(events);
    }
    while event::poll(PASTED_KEY_GAP)? {
        events.push(event::read()?);
    }
    Ok(from_windows_console(events))
}

/// What a `burst` of events means. The Windows console types a paste out as keys, and
/// reports AltGr as Ctrl and Alt.
fn from_windows_console(mut burst: Vec<Event>) -> Vec<Event> {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    for event in &mut burst {
        if let Event::Key(key) = event
            && key.modifiers.contains(alt_gr)
        {
            key.modifiers.remove(alt_gr);
        }
    }
    let presses = burst.iter().filter_map(Event::as_key_press_event);
    match presses.map(typed_character).collect::<Option<String>>() {
        Some(text) if text.chars().count() > 1 => vec![Event::Paste(text)],
        _ => burst,
    }
}

fn typed_character(key: KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(character) if !key.modifiers.contains(KeyModifiers::CONTROL) => {
            Some(character)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    fn stroke(code: KeyCode, modifiers: KeyModifiers) -> Vec<Event> {
        let event = |kind| Event::Key(KeyEvent::new_with_kind(code, modifiers, kind));
        vec![event(KeyEventKind::Press), event(KeyEventKind::Release)]
    }

    #[test]
    fn keys_that_come_at_once_are_a_paste_and_one_key_is_not() {
        let four = stroke(KeyCode::Char('4'), KeyModifiers::NONE);
        let enter = stroke(KeyCode::Enter, KeyModifiers::NONE);
        let burst = [four.clone(), four.clone(), enter].concat();
        assert_eq!(from_windows_console(burst), [Event::Paste("44\n".to_owned())]);
        assert_eq!(from_windows_console(four.clone()), four);

        let interrupt = [four, stroke(KeyCode::Char('c'), KeyModifiers::CONTROL)].concat();
        assert_eq!(from_windows_console(interrupt.clone()), interrupt);
    }

    #[test]
    fn alt_gr_types_its_character() {
        let reported = stroke(KeyCode::Char('\\'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(from_windows_console(reported), stroke(KeyCode::Char('\\'), KeyModifiers::NONE));
    }
}
