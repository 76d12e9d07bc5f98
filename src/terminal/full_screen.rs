//! Takes over the terminal, and gives it back however the game ends.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use connect4_session::{Command, Session};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, Event};
use crossterm::execute;

use super::screen::Screen;
use super::view;
use crate::failure::Outcome;
use crate::output;

/// What ends a wait.
enum Wake {
    Terminal(io::Result<Event>),
    Engine,
    Signal,
}

/// Restores the terminal when dropped, which a panic does too.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // The terminal may be gone, and then there is nothing to restore.
        let _ = execute!(io::stdout(), DisableBracketedPaste, crossterm::cursor::Show);
        let _ = ratatui::try_restore();
    }
}

/// Plays until the player quits, and leaves the last board on the screen.
pub fn run(session: Session, first: Option<Command>) -> Outcome {
    let mut screen = Screen::new(session, output::colour_allowed());
    play(&mut screen, first)?;
    // What is left behind is the game, and not a position that was being studied.
    screen.apply(Command::Close);
    let session = &screen.session;
    if !session.game().moves().is_empty() {
        output::say(output::game_text(session.game(), session.players(), session.notation()))?;
        output::say(format_args!("Moves: {}", session.notation().format(session.game())))?;
    }
    Ok(())
}

fn play(screen: &mut Screen, first: Option<Command>) -> io::Result<()> {
    let (sender, wakes) = mpsc::channel();
    watch_signals(sender.clone())?;
    let engine = sender.clone();
    screen.session.set_waker(Arc::new(move || _ = engine.send(Wake::Engine)));
    first.into_iter().for_each(|command| screen.apply(command));
    let _restore = Restore;
    let mut terminal = ratatui::try_init()?;
    // Pasted text must not be taken for key presses. Old consoles can't tell, and go on.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    thread::spawn(move || while sender.send(Wake::Terminal(event::read())).is_ok() {});

    while !screen.finished {
        screen.refresh();
        if let Some(text) = screen.clipboard.take() {
            execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
        }
        terminal.draw(|frame| view::draw(frame, screen))?;
        match wakes.recv() {
            Ok(Wake::Terminal(event)) => screen.handle(event?),
            Ok(Wake::Engine) => {}
            Ok(Wake::Signal) | Err(_) => break,
        }
    }
    Ok(())
}

#[cfg(unix)]
fn watch_signals(sender: Sender<Wake>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    thread::spawn(move || signals.forever().try_for_each(|_| sender.send(Wake::Signal)).is_ok());
    Ok(())
}

#[cfg(not(unix))]
fn watch_signals(_: Sender<Wake>) -> io::Result<()> {
    Ok(())
}
