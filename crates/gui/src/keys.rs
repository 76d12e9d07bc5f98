//! What each key does on the main screen.

use connect4_session::{Command, CursorKey};
use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers};

use crate::app::Action;

/// The keys, as the help screen lists them.
pub(crate) const HELP: &[(&str, &str)] = &[
    ("Left, Right, Home, End", "Choose a column"),
    ("Enter, Space", "Drop there"),
    ("U, Ctrl+Z", "Undo"),
    ("Y, Ctrl+Y, Ctrl+Shift+Z", "Redo"),
    ("N, R", "New game, rematch"),
    ("O, P", "Opponent, pause the computer"),
    ("M, S", "Mute, settings"),
    ("Ctrl+Q", "Quit"),
];

/// Takes the keys that mean something here out of this frame's input, in order.
pub(crate) fn take(context: &Context, board_has_keyboard: bool) -> Vec<Action> {
    let mut actions = Vec::new();
    context.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else {
                return true;
            };
            // Some layouts need Shift for a digit; the key's place is enough.
            let action = meaning(key, modifiers, board_has_keyboard).or_else(|| {
                digit(physical_key?).filter(|_| modifiers.is_none()).map(Action::Digit)
            });
            actions.extend(action.filter(|action| !repeat || repeats(*action)));
            action.is_none()
        });
    });
    if actions.iter().any(|action| matches!(action, Action::Cursor(_))) {
        // The toolkit would move the focus a second time for the same arrow.
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    actions
}

/// Whether holding the key down does it again. A drop never does.
fn repeats(action: Action) -> bool {
    matches!(action, Action::Cursor(_))
}

fn digit(key: Key) -> Option<usize> {
    key.name().parse().ok()
}

fn meaning(key: Key, modifiers: Modifiers, on_board: bool) -> Option<Action> {
    let plain = !modifiers.command && !modifiers.ctrl;
    Some(match key {
        _ if modifiers.alt => return None,
        Key::Z if modifiers.command && modifiers.shift => Action::Game(Command::Redo),
        Key::Z if modifiers.command => Action::Game(Command::Undo),
        Key::Q | Key::W if modifiers.command => Action::Quit,
        Key::Comma if modifiers.command => Action::OpenSettings,
        Key::Y => Action::Game(Command::Redo),
        Key::N => Action::Game(Command::NewGame),
        Key::R => Action::Game(Command::Rematch),
        _ if !plain => return None,
        Key::U | Key::Backspace => Action::Game(Command::Undo),
        Key::M => Action::ToggleSound,
        Key::O => Action::OpenPlayers,
        Key::P => Action::Game(Command::TogglePause),
        Key::S => Action::OpenSettings,
        Key::F1 | Key::Questionmark => Action::OpenHelp,
        Key::ArrowLeft if on_board => Action::Cursor(CursorKey::Left),
        Key::ArrowRight if on_board => Action::Cursor(CursorKey::Right),
        Key::Home => Action::Cursor(CursorKey::Home),
        Key::End => Action::Cursor(CursorKey::End),
        Key::Enter | Key::Space if on_board => Action::DropAtCursor,
        _ => Action::Digit(digit(key)?),
    })
}
