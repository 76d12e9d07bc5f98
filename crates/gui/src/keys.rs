//! What each key does on the main screen.

use connect4_session::{Command, CursorKey, Session};
use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers};

use crate::app::Action;

/// The keys, as the help screen lists them.
pub(crate) const HELP: &[(&str, &str)] = &[
    ("Left, Right, Home, End", "Choose a column"),
    ("Enter, Space", "Drop there"),
    ("U, Ctrl+Z", "Undo, or step back"),
    ("Y, Ctrl+Y, Ctrl+Shift+Z", "Redo, or step forward"),
    ("N, R", "New game, rematch"),
    ("O, P", "Opponent, pause the computer"),
    ("H, A, Z", "Hint, analysis, puzzles"),
    ("G, Ctrl+C, Ctrl+V", "Saved games, copy, paste"),
    ("M, S", "Mute, settings"),
    ("Ctrl+Q", "Quit"),
];

/// Takes the keys that mean something here out of this frame's input, in order.
pub(crate) fn take(context: &Context, session: &Session, board_has_keyboard: bool) -> Vec<Action> {
    let mut actions = Vec::new();
    context.input_mut(|input| {
        input.events.retain(|event| {
            actions.extend((*event == Event::Copy).then_some(Action::Copy));
            let &Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else {
                return true;
            };
            let action = match modifiers {
                Modifiers { alt: true, .. } => None,
                Modifiers { command: true, shift, .. } => shortcut(key, shift),
                Modifiers { ctrl: true, .. } => None,
                // Some layouts need Shift for a digit; the key's place is enough.
                _ => plain(key, session, board_has_keyboard)
                    .or_else(|| digit(physical_key?).filter(|_| modifiers.is_none())),
            };
            actions.extend(action.filter(|&action| !repeat || repeats(action, session)));
            action.is_none()
        });
    });
    if actions.iter().any(|action| {
        matches!(action, Action::Cursor(_) | Action::Game(Command::Undo | Command::Redo))
    }) {
        // The toolkit would move the focus too, for the same arrow.
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    actions
}

/// Whether holding the key down does it again. A drop never does.
fn repeats(action: Action, session: &Session) -> bool {
    matches!(action, Action::Cursor(_))
        || !session.is_playing() && matches!(action, Action::Game(Command::Undo | Command::Redo))
}

fn digit(key: Key) -> Option<Action> {
    key.name().parse().ok().map(Action::Digit)
}

fn shortcut(key: Key, shift: bool) -> Option<Action> {
    Some(match key {
        Key::Z if !shift => Action::Game(Command::Undo),
        Key::Z | Key::Y => Action::Game(Command::Redo),
        Key::N => Action::Game(Command::NewGame),
        Key::S | Key::O => Action::OpenGames,
        Key::Comma => Action::OpenSettings,
        Key::Q | Key::W => Action::Quit,
        _ => return None,
    })
}

fn plain(key: Key, session: &Session, on_board: bool) -> Option<Action> {
    let is_studying = !session.is_playing();
    Some(match key {
        Key::Backspace => Action::Game(Command::Undo),
        Key::ArrowUp | Key::PageUp if is_studying => Action::Game(Command::Undo),
        Key::ArrowDown | Key::PageDown if is_studying => Action::Game(Command::Redo),
        Key::Escape if is_studying => Action::Game(Command::Close),
        Key::M => Action::ToggleSound,
        Key::O => Action::OpenPlayers,
        Key::G => Action::OpenGames,
        Key::S => Action::OpenSettings,
        Key::F1 | Key::Questionmark => Action::OpenHelp,
        Key::ArrowLeft if on_board => Action::Cursor(CursorKey::Left),
        Key::ArrowRight if on_board => Action::Cursor(CursorKey::Right),
        Key::Home => Action::Cursor(CursorKey::Home),
        Key::End => Action::Cursor(CursorKey::End),
        Key::Enter | Key::Space if on_board => Action::DropAtCursor,
        _ => digit(key).or_else(|| {
            session.command_for(key.name().to_lowercase().parse().ok()?).map(Action::Game)
        })?,
    })
}
