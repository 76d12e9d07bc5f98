//! Takes over the terminal, and gives it back however the game ends.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, Sender};

use connect4_desktop::{HostSetup, on_stop_request};
use connect4_session::Command;
use connect4_words::msg;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste, Event};
use crossterm::execute;

use super::screen::Screen;
use super::{input, layout};
use crate::plain;
use crate::print::say;

/// What ends a wait.
enum Wake {
    Terminal(io::Result<Event>),
    Host,
    /// A signal came, or the terminal was closed.
    Stop,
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
    on_stop_request(move |_| wake(&signal_sender, Wake::Stop))?;
    let hang_up_sender = sender.clone();
    input::on_hang_up(move || wake(&hang_up_sender, Wake::Stop))?;

    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let host_sender = sender.clone();
    let mut screen = Screen::new(setup, has_colour, move || wake(&host_sender, Wake::Host))?;
    if let Some(command) = first {
        screen.send(command);
    }
    let result = play(&mut screen, sender, &wakes).and_then(|()| print_last_board(&mut screen));
    // That a closed terminal can't be written to is no failure.
    if io::stdout().is_terminal() { result } else { Ok(()) }
}

fn print_last_board(screen: &mut Screen) -> io::Result<()> {
    // What is left behind is the game, and not a position that was being studied.
    screen.send(Command::BackToPlay);
    let view = screen.host.view();
    if view.board.rules.cells().any(|cell| view.board.cell(cell).disc.is_some()) {
        say(plain::game_text(&view))?;
        say(screen.host.catalogue().say(&msg!("terminal-moves", moves = &view.board.moves)))?;
    }
    Ok(())
}

fn wake(sender: &Sender<Wake>, cause: Wake) {
    // Nobody listens once the game is over.
    let _ = sender.send(cause);
}

fn play(screen: &mut Screen, sender: Sender<Wake>, wakes: &Receiver<Wake>) -> io::Result<()> {
    let _restore = RestoreTerminal;
    // Its own drop would show the cursor too, and panics if the terminal has been closed.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    // Pasted text must not be taken for key presses. Old consoles can't tell, and go on.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    input::on_event(move |event| wake(&sender, Wake::Terminal(event)))?;

    while !screen.has_ended() {
        if let Some(text) = screen.take_clipboard() {
            execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
        }
        terminal.draw(|frame| layout::draw(frame, screen))?;
        match wakes.recv() {
            Ok(Wake::Terminal(event)) => screen.handle(event?),
            Ok(Wake::Host) => screen.poll(),
            Ok(Wake::Stop) | Err(_) => break,
        }
    }
    Ok(())
}
