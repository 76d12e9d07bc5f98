//! Takes over the terminal, and gives it back however the game ends.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use connect4_desktop::{HostSetup, on_stop_request};
use connect4_session::{Command, words};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, Event};
use crossterm::execute;

use super::layout;
use super::screen::Screen;
use crate::plain;
use crate::print::say;

/// What ends a wait.
enum Wake {
    Terminal(io::Result<Event>),
    Host,
    Signal,
}

/// Restores the terminal when dropped, which a panic does too.
struct RestoreTerminal;

impl Drop for RestoreTerminal {
    fn drop(&mut self) {
        // The terminal may be gone, and then there is nothing to restore.
        let _ = execute!(io::stdout(), DisableBracketedPaste, crossterm::cursor::Show);
        let _ = ratatui::try_restore();
    }
}

/// Plays until the player quits, starting with the `first` command, and leaves the last
/// board on the screen.
pub fn run(setup: HostSetup, first: Option<Command>) -> io::Result<()> {
    let (sender, wakes) = mpsc::channel();
    let signal_sender = sender.clone();
    on_stop_request(move |_| wake(&signal_sender, Wake::Signal))?;

    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let host_sender = sender.clone();
    let mut screen = Screen::new(setup, has_colour, move || wake(&host_sender, Wake::Host));
    if let Some(command) = first {
        screen.send(command);
    }
    play(&mut screen, sender, &wakes)?;

    // What is left behind is the game, and not a position that was being studied.
    screen.send(Command::BackToPlay);
    let view = screen.host.view();
    if !view.board.played.is_empty() {
        say(plain::game_text(&view))?;
        say(words::terminal::moves(&view.board.moves))?;
    }
    Ok(())
}

fn wake(sender: &Sender<Wake>, cause: Wake) {
    // Nobody listens once the game is over.
    let _ = sender.send(cause);
}

fn play(screen: &mut Screen, sender: Sender<Wake>, wakes: &Receiver<Wake>) -> io::Result<()> {
    let _restore = RestoreTerminal;
    let mut terminal = ratatui::try_init()?;
    // Pasted text must not be taken for key presses. Old consoles can't tell, and go on.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    thread::spawn(move || while sender.send(Wake::Terminal(event::read())).is_ok() {});

    while !screen.has_ended() {
        if let Some(text) = screen.take_clipboard() {
            execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
        }
        terminal.draw(|frame| layout::draw(frame, screen))?;
        match wakes.recv() {
            Ok(Wake::Terminal(event)) => screen.handle(event?),
            Ok(Wake::Host) => screen.poll(),
            Ok(Wake::Signal) | Err(_) => break,
        }
    }
    Ok(())
}
