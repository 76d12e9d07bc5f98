//! Turns keys, the clipboard and dropped files into commands, on the main screen.

use connect4_session::{Command, FileCommand, LinkCommand};
use connect4_view::{Key, KeyBinding, View};
use eframe::egui::{self, Context, Event, FocusDirection, Modifiers};

/// Takes the events that mean something here out of this frame's input, in order.
pub(crate) fn take_commands(
    context: &Context,
    view: &View,
    board_has_keyboard: bool,
) -> Vec<Command> {
    let mut commands = Vec::new();
    let mut has_used_arrow = false;
    context.input_mut(|input| {
        for event in std::mem::take(&mut input.events) {
            if let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event
                && let Some(binding) = find_binding(view, key, physical_key, modifiers)
                && (board_has_keyboard || !is_widget_key(binding.key))
            {
                has_used_arrow |=
                    matches!(binding.key, Key::Left | Key::Right | Key::Up | Key::Down);
                if !repeat || binding.repeats {
                    commands.push(binding.command.clone());
                }
                continue;
            }
            match event {
                Event::WindowFocused(true) => {
                    commands.push(LinkCommand::LookAgain.into());
                    input.events.push(event);
                }
                Event::Copy => commands.push(FileCommand::CopyMoves.into()),
                Event::Paste(text) => commands.push(FileCommand::Paste(text).into()),
                other => input.events.push(other),
            }
        }
        if let Some(file) = input.raw.dropped_files.first() {
            commands.push(FileCommand::Load(file.path().to_owned()).into());
        }
    });
    if has_used_arrow {
        // The toolkit would move the focus too, for the same arrow.
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    commands
}

/// Whether `key` belongs to a button that has the focus, and not to the board.
fn is_widget_key(key: Key) -> bool {
    matches!(key, Key::Left | Key::Right | Key::Enter | Key::Char(' '))
}

fn find_binding(
    view: &View,
    key: egui::Key,
    physical_key: Option<egui::Key>,
    modifiers: Modifiers,
) -> Option<&KeyBinding> {
    if let Some(binding) = translate(key, modifiers).and_then(|key| view.binding(key)) {
        return Some(binding);
    }
    // Some layouts need Shift for a digit. The key's place is enough.
    let digit = character(physical_key?).filter(char::is_ascii_digit)?;
    if modifiers.is_none() { view.binding(Key::Char(digit)) } else { None }
}

/// The key as the session knows it.
fn translate(key: egui::Key, modifiers: Modifiers) -> Option<Key> {
    match modifiers {
        Modifiers { alt: true, .. } => None,
        Modifiers { command: true, shift: true, .. } => character(key).map(Key::CtrlShift),
        Modifiers { command: true, .. } => character(key).map(Key::Ctrl),
        // On a Mac, Ctrl is not the command key.
        Modifiers { ctrl: true, .. } => None,
        _ => Some(match key {
            egui::Key::ArrowLeft => Key::Left,
            egui::Key::ArrowRight => Key::Right,
            egui::Key::ArrowUp => Key::Up,
            egui::Key::ArrowDown => Key::Down,
            egui::Key::Home => Key::Home,
            egui::Key::End => Key::End,
            egui::Key::PageUp => Key::PageUp,
            egui::Key::PageDown => Key::PageDown,
            egui::Key::Enter => Key::Enter,
            egui::Key::Backspace => Key::Backspace,
            egui::Key::Escape => Key::Escape,
            egui::Key::F1 => Key::F1,
            egui::Key::Space => Key::Char(' '),
            _ => Key::Char(character(key)?),
        }),
    }
}

/// What the key types, in lower case.
fn character(key: egui::Key) -> Option<char> {
    key.symbol_or_name().to_lowercase().parse().ok()
}
