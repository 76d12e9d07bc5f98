//! Where the player is in a dialog, and what each key does there.

use std::path::Path;

use connect4_desktop::entry_command;
use connect4_formats::text::printable;
use connect4_session::{Command, DialogCommand, FieldId, Value};
use connect4_view::{Action, ActionButton, Button, DialogView, EntryUse, Field, GameRow, Key};
use crossterm::event::KeyCode;

use super::scroll::Scroll;

/// The most that can be typed in a field or an entry. A name has a lower limit, which the session
/// gives.
pub(super) const MOST_TYPED_BYTES: usize = 1024;

/// The player's place in the form that is open. It outlasts a question that opens over the form.
#[derive(Default)]
pub(super) struct FormState {
    /// The serial number of that form.
    pub serial: usize,
    pub scroll: Scroll,
    /// The place among the [`stops`] that the player has moved to, if they have.
    moved_to: Option<usize>,
    /// The label and the use of the button whose entry is being typed in.
    pub prompt: Option<(String, EntryUse)>,
    /// The text of that entry.
    pub typed: String,
    /// Whether the last text was left out, because there would have been too much.
    pub has_refused_text: bool,
}

/// Something in a dialog that can have the focus.
#[derive(Clone, Copy)]
pub(super) enum Stop<'a> {
    /// A field that holds a value.
    Field(&'a Field),
    /// A row of a list.
    Row(&'a Button),
    /// A game of the history.
    Game(&'a GameRow),
}

impl FormState {
    pub fn new(serial: usize) -> Self {
        Self { serial, ..Self::default() }
    }

    /// What has the focus. At first it is whatever the view suggests.
    pub fn focus<'a>(&self, dialog: &'a DialogView) -> Option<Stop<'a>> {
        let stops = stops(dialog);
        stops.get(self.place(&stops)).copied()
    }

    /// Whether letters are text just now, and not the keys of the dialog.
    pub fn takes_text(&self, dialog: &DialogView) -> bool {
        self.prompt.is_some() || matches!(self.focus(dialog), Some(Stop::Field(Field::Text { .. })))
    }

    /// Adds typed or pasted text to the entry or the field that [takes it](Self::takes_text).
    pub fn type_text(&mut self, text: &str, dialog: &DialogView) -> Option<Command> {
        let text = printable(text.trim_matches(['\r', '\n']));
        self.change_text(dialog, |typed| typed.push_str(&text))
    }

    /// Takes a key that the view has no binding for, or that is text.
    pub fn press(&mut self, key: KeyCode, dialog: &DialogView) -> Option<Command> {
        self.has_refused_text = false;
        if self.takes_text(dialog) {
            match (key, &self.prompt) {
                (KeyCode::Char(letter), _) => return self.type_text(&letter.to_string(), dialog),
                (KeyCode::Backspace, _) => return self.change_text(dialog, |it| _ = it.pop()),
                (KeyCode::Enter, Some((_, purpose))) => {
                    return entry_command(*purpose, &self.typed, Path::new(""));
                }
                (KeyCode::Esc, Some(_)) => {
                    self.prompt = None;
                    return None;
                }
                (_, Some(_)) => return None,
                (_, None) => {}
            }
        }
        if let KeyCode::Char(letter) = key {
            let key = Some(Key::Char(letter.to_ascii_lowercase()));
            if let Some(button) =
                action_buttons(dialog, self.focus(dialog)).find(|button| button.key == key)
            {
                return self.press_button(button);
            }
        }
        match (key, self.focus(dialog)) {
            (KeyCode::Up, None) => self.scroll.up(),
            (KeyCode::Down, None) => self.scroll.down(),
            (_, None) if is_only_read(dialog) => return Some(DialogCommand::Close.into()),
            (_, Some(Stop::Field(field))) if let Some(edit) = edit_for(key, field) => {
                return Some(edit);
            }
            (KeyCode::Enter | KeyCode::Char(' '), Some(Stop::Row(row))) => {
                return Some(row.command.clone());
            }
            (KeyCode::Enter | KeyCode::Char(' '), Some(Stop::Game(game))) => {
                return Some(game.command.clone());
            }
            (KeyCode::Char(' '), Some(_)) => return Some(DialogCommand::Confirm.into()),
            (KeyCode::Up | KeyCode::Left | KeyCode::BackTab, Some(_)) => self.step(dialog, -1),
            (KeyCode::Down | KeyCode::Right | KeyCode::Tab, Some(_)) => self.step(dialog, 1),
            // Rows may be numbered past 9, so a digit only goes to its row.
            (KeyCode::Char(digit @ '1'..='9'), Some(Stop::Row(_) | Stop::Game(_))) => {
                let place = digit as usize - '1' as usize;
                self.moved_to =
                    Some(place).filter(|it| *it < stops(dialog).len()).or(self.moved_to);
            }
            _ => {}
        }
        None
    }

    fn press_button(&mut self, button: &ActionButton) -> Option<Command> {
        match &button.action {
            Action::Send(command) => return Some(command.clone()),
            Action::UseEntry(purpose) => self.prompt = Some((button.label.clone(), *purpose)),
            // The others need a pointer, and have no key.
            _ => {}
        }
        None
    }

    fn change_text(
        &mut self,
        dialog: &DialogView,
        change: impl FnOnce(&mut String),
    ) -> Option<Command> {
        let (id, mut text) = match (&self.prompt, self.focus(dialog)) {
            (None, Some(Stop::Field(Field::Text { id, value, .. }))) => (Some(*id), value.clone()),
            _ => (None, self.typed.clone()),
        };
        change(&mut text);
        self.has_refused_text = text.len() > MOST_TYPED_BYTES;
        match id {
            _ if self.has_refused_text => {}
            Some(id) => return Some(edit(id, Value::Text(text))),
            None => self.typed = text,
        }
        None
    }

    /// Moves the focus to the next stop, or back to the one before. It goes round at the ends.
    fn step(&mut self, dialog: &DialogView, steps: isize) {
        let stops = stops(dialog);
        let place = (self.place(&stops) + stops.len()).saturating_add_signed(steps);
        self.moved_to = Some(place % stops.len());
    }

    fn place(&self, stops: &[Stop<'_>]) -> usize {
        let suggested = stops.iter().position(|stop| match stop {
            Stop::Field(field) => matches!(field, Field::Choice(choice) if choice.is_suggested),
            Stop::Row(row) => row.is_suggested,
            Stop::Game(_) => false,
        });
        self.moved_to.filter(|&place| place < stops.len()).or(suggested).unwrap_or(0)
    }
}

/// Everything in `dialog` that can have the focus, from the top.
pub(super) fn stops(dialog: &DialogView) -> Vec<Stop<'_>> {
    let mut stops = Vec::new();
    for field in dialog.unfolded_fields() {
        match field {
            Field::Text { .. } | Field::Number { .. } | Field::Switch { .. } | Field::Choice(_) => {
                stops.push(Stop::Field(field));
            }
            Field::List { buttons, .. } => {
                stops.extend(buttons.iter().filter(|row| row.is_enabled).map(Stop::Row));
            }
            Field::Games(games) => stops.extend(games.iter().map(Stop::Game)),
            _ => {}
        }
    }
    stops
}

/// The buttons among the fields of `dialog` that have a key, with those of any game that has the
/// `focus`.
pub(super) fn action_buttons<'a>(
    dialog: &'a DialogView,
    focus: Option<Stop<'a>>,
) -> impl Iterator<Item = &'a ActionButton> {
    let of_game = if let Some(Stop::Game(game)) = focus { &game.buttons[..] } else { &[] };
    let buttons = dialog.unfolded_fields().flat_map(|field| match field {
        Field::Entry(entry) => &entry.buttons[..],
        Field::Actions(buttons) | Field::Link { buttons, .. } => buttons,
        _ => &[],
    });
    of_game.iter().chain(buttons).filter(|button| button.key.is_some())
}

/// Whether there is nothing to do among the fields of `dialog`, so that any key closes it.
pub(super) fn is_only_read(dialog: &DialogView) -> bool {
    stops(dialog).is_empty() && action_buttons(dialog, None).next().is_none()
}

/// The change that `key` makes to a number, a switch or a choice.
fn edit_for(key: KeyCode, field: &Field) -> Option<Command> {
    Some(match (field, key) {
        (Field::Choice(choice), KeyCode::Up | KeyCode::Down) => {
            let count = choice.options.len();
            let steps = if key == KeyCode::Up { count - 1 } else { 1 };
            edit(choice.id, Value::Choice((choice.chosen + steps) % count))
        }
        (&Field::Number { id, value, range: [least, most], .. }, KeyCode::Up | KeyCode::Down) => {
            let number = if key == KeyCode::Up { value + 1 } else { value.saturating_sub(1) };
            edit(id, Value::Number(number.clamp(least, most)))
        }
        (&Field::Switch { id, is_on, .. }, KeyCode::Char(' ')) => edit(id, Value::Switch(!is_on)),
        _ => return None,
    })
}

fn edit(id: FieldId, value: Value) -> Command {
    DialogCommand::Edit(vec![(id, value)]).into()
}
