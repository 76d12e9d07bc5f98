//! What each key does. Where several do the same, a button names the first.

use crate::dialog::Dialog;
use crate::session::Mode;
use crate::view::{Key, KeyBinding};
use crate::{
    BoardCommand, ColumnInput, Command, DialogCommand, DialogKind, FrontEnd, PlayCommand,
    PuzzleCommand, Session, StudyCommand,
};

#[derive(Default)]
struct Bindings(Vec<KeyBinding>);

impl Bindings {
    fn bind(&mut self, keys: &[Key], command: impl Into<Command>) {
        self.add(keys, command.into(), false);
    }

    fn bind_repeating(&mut self, keys: &[Key], command: impl Into<Command>) {
        self.add(keys, command.into(), true);
    }

    fn add(&mut self, keys: &[Key], command: Command, repeats: bool) {
        for &key in keys {
            self.0.push(KeyBinding { key, command: command.clone(), repeats });
        }
    }
}

pub(super) fn of_main_screen(session: &Session) -> Vec<KeyBinding> {
    let mut keys = Bindings::default();
    bind_steps(&mut keys, &session.mode);
    bind_columns(&mut keys);
    bind_letters(&mut keys, &session.mode);
    match session.presentation.front_end {
        FrontEnd::Window => bind_for_window(&mut keys),
        FrontEnd::Terminal => bind_for_terminal(&mut keys, &session.mode),
    }
    keys.0
}

/// A window answers a question with its buttons, and needs no keys for it.
pub(super) fn of_dialog(dialog: &Dialog, front_end: FrontEnd) -> Vec<KeyBinding> {
    let mut keys = Bindings::default();
    match (front_end, dialog) {
        (FrontEnd::Terminal, Dialog::Quit(_)) => {
            keys.bind(&[Key::Char('y'), Key::Char('q')], DialogCommand::Confirm)
        }
        (FrontEnd::Terminal, Dialog::Replace(_)) => {
            keys.bind(&[Key::Char('y')], DialogCommand::Confirm)
        }
        _ => {}
    }
    keys.0
}

fn bind_steps(keys: &mut Bindings, mode: &Mode) {
    let undo = [Key::Char('u'), Key::Ctrl('z'), Key::Backspace];
    let redo = [Key::Char('y'), Key::Ctrl('y'), Key::CtrlShift('z')];
    if let Mode::Play = mode {
        keys.bind(&undo, BoardCommand::Undo);
        keys.bind(&redo, BoardCommand::Redo);
    } else {
        keys.bind_repeating(&[Key::Up, Key::PageUp], BoardCommand::Undo);
        keys.bind_repeating(&[Key::Down, Key::PageDown], BoardCommand::Redo);
        keys.bind_repeating(&undo, BoardCommand::Undo);
        keys.bind_repeating(&redo, BoardCommand::Redo);
        keys.bind(&[Key::Escape], Command::BackToPlay);
    }
}

fn bind_columns(keys: &mut Bindings) {
    keys.bind_repeating(&[Key::Left], ColumnInput::Left);
    keys.bind_repeating(&[Key::Right], ColumnInput::Right);
    keys.bind(&[Key::Home], ColumnInput::Home);
    keys.bind(&[Key::End], ColumnInput::End);
    keys.bind(&[Key::Enter, Key::Char(' ')], ColumnInput::Enter);
    for digit in 0..=9 {
        keys.bind(&[Key::Char(char::from(b'0' + digit))], ColumnInput::Digit(digit));
    }
}

/// These are bound in every mode, so that a key in the wrong one is told why it does nothing.
fn bind_letters(keys: &mut Bindings, mode: &Mode) {
    keys.bind(&[Key::Char('n')], Command::NewGame);
    keys.bind(&[Key::Char('r')], Command::Rematch);
    keys.bind(&[Key::Char('p')], PlayCommand::TogglePause);
    keys.bind(&[Key::Char('c')], PlayCommand::Continue);
    keys.bind(&[Key::Char('o')], DialogKind::Players);
    keys.bind(&[Key::Char('g')], DialogKind::Games);
    keys.bind(&[Key::Char('h')], Command::Hint);
    keys.bind(&[Key::Char('a')], Command::ToggleStudy);
    keys.bind(&[Key::Char('z')], Command::NewPuzzle);
    keys.bind(&[Key::Char('j')], StudyCommand::NextMistake);
    keys.bind(&[Key::Char('w')], StudyCommand::ShowWhy);
    keys.bind(&[Key::Char('b')], StudyCommand::BackToGame);
    keys.bind(&[Key::Char('f')], StudyCommand::PlayFromHere);
    if let Mode::Puzzle(_) = mode {
        keys.bind(&[Key::Char('t')], PuzzleCommand::TryAgain);
    } else {
        keys.bind(&[Key::Char('t')], StudyCommand::TryAgain);
    }
}

fn bind_for_window(keys: &mut Bindings) {
    keys.bind(&[Key::F1, Key::Char('?')], DialogKind::Help);
    keys.bind(&[Key::Char('m')], Command::ToggleSound);
    keys.bind(&[Key::Char('s'), Key::Ctrl(',')], DialogKind::Settings);
    keys.bind(&[Key::Ctrl('n')], Command::NewGame);
    keys.bind(&[Key::Ctrl('s'), Key::Ctrl('o')], DialogKind::Games);
    keys.bind(&[Key::Ctrl('q'), Key::Ctrl('w')], Command::Quit);
}

fn bind_for_terminal(keys: &mut Bindings, mode: &Mode) {
    keys.bind(&[Key::Char('?'), Key::F1], DialogKind::Help);
    keys.bind(&[Key::Char('q'), Key::Ctrl('d')], Command::Quit);
    if let Mode::Play = mode {
        keys.bind(&[Key::Down], ColumnInput::Enter);
        // There is nothing to leave, but this clears the notice.
        keys.bind(&[Key::Escape], Command::BackToPlay);
    }
}
