//! Which buttons the toolbar has now.

use connect4_session::{Command, Session};

use super::icons::Icon;
use crate::app::Action;

pub(super) struct Tool {
    pub name: &'static str,
    pub icon: Icon,
    pub tip: &'static str,
    pub action: Action,
}

fn tool(name: &'static str, icon: Icon, tip: &'static str, action: Action) -> Tool {
    Tool { name, icon, tip, action }
}

fn command(name: &'static str, icon: Icon, tip: &'static str, command: Command) -> Tool {
    tool(name, icon, tip, Action::Game(command))
}

pub(super) fn tools(session: &Session) -> Vec<Tool> {
    let (sound, speaker) =
        if session.settings().sound { ("Mute", Icon::Sound) } else { ("Unmute", Icon::Muted) };
    let mut tools = if session.is_playing() { for_play(session) } else { for_study() };
    tools.extend([
        tool(sound, speaker, "Turn the sound off or on (M)", Action::ToggleSound),
        tool("Settings", Icon::Sliders, "Names, board, sound and looks (S)", Action::OpenSettings),
        tool("Help", Icon::Question, "The rules and the keys (F1)", Action::OpenHelp),
    ]);
    tools
}

fn for_play(session: &Session) -> Vec<Tool> {
    let second = if session.is_paused() {
        command("Resume", Icon::Play, "Let the computer play on (P)", Command::TogglePause)
    } else if session.is_watching() && session.is_thinking() {
        command("Pause", Icon::Pause, "Stop the computer for now (P)", Command::TogglePause)
    } else {
        command("Rematch", Icon::Swap, "Start again with the sides swapped (R)", Command::Rematch)
    };
    let study = if session.game().is_over() {
        command("Review", Icon::Bulb, "See where the game was won and lost (A)", Command::Study)
    } else {
        tool("Study", Icon::Bulb, "Hints, analysis, puzzles and saved games", Action::OpenStudy)
    };
    vec![
        command("New game", Icon::Plus, "Start again with the same sides (N)", Command::NewGame),
        second,
        command("Undo", Icon::Undo, "Take back a move (U)", Command::Undo),
        command("Redo", Icon::Redo, "Play it again (Y)", Command::Redo),
        tool("Opponent", Icon::People, "Play a person or the computer (O)", Action::OpenPlayers),
        study,
    ]
}

fn for_study() -> Vec<Tool> {
    vec![
        command("Leave", Icon::Cross, "Back to the game as it was (Esc)", Command::Close),
        command("Back", Icon::Undo, "Step back (Up)", Command::Undo),
        command("Forward", Icon::Redo, "Step forward (Down)", Command::Redo),
        tool("Study", Icon::Bulb, "Hints, analysis, puzzles and saved games", Action::OpenStudy),
    ]
}
