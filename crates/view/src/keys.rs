//! What each key does, and what keys are called. The help and the buttons take theirs from here.

use connect4_session::modes::Mode;
use connect4_session::{
    BoardCommand, ColumnInput, Command, DialogCommand, DialogKind, PlayCommand, Session,
    StudyCommand, digits_drop,
};
use connect4_words::{Phrase, msg};

use crate::{Capabilities, Key, KeyBinding};

/// The keys of one screen. A key keeps the first command that it is given, and a button names the
/// first key that its command has.
#[derive(Default)]
pub(crate) struct Keys {
    pub bindings: Vec<KeyBinding>,
    /// The rows of the help: what some keys do, and which those are.
    pub help: Vec<(Phrase, Vec<Key>)>,
}

impl Keys {
    /// Binds those of `keys` that are free. The help lists them with their `meaning`, in one row
    /// with any others that mean the same.
    pub fn bind(&mut self, keys: &[Key], command: impl Into<Command>, meaning: Phrase) {
        self.add(keys, command.into(), Some(meaning));
    }

    /// Binds a letter or another character, unless it is taken.
    pub fn letter(&mut self, letter: char, command: impl Into<Command>, meaning: Phrase) {
        self.bind(&[Key::Char(letter)], command, meaning);
    }

    /// Binds those of `keys` that are free, and leaves them out of the help.
    pub fn bind_unlisted(&mut self, keys: &[Key], command: impl Into<Command>) {
        self.add(keys, command.into(), None);
    }

    /// Lets the keys of `command` repeat while they are held down.
    pub fn repeat(&mut self, command: impl Into<Command>) {
        let command = command.into();
        for binding in self.bindings.iter_mut().filter(|binding| binding.command == command) {
            binding.repeats = true;
        }
    }

    /// The keys of `command`.
    pub fn keys_of<'a>(
        &'a self,
        command: &'a Command,
    ) -> impl DoubleEndedIterator<Item = Key> + 'a {
        self.bindings.iter().filter(move |it| it.command == *command).map(|binding| binding.key)
    }

    /// The keys that choose a column.
    pub fn bind_columns(&mut self, session: &Session) {
        let modes = session.modes();
        let is_editing = matches!(modes.top(), Some(Mode::Edit(_)));
        let drops = digits_drop(modes.game().rules(), session.notation()) && !is_editing;
        let digit_meaning = if drops { msg!("keys-drop-there") } else { msg!("keys-go-there") };
        for digit in 0..=9 {
            let key = char::from(b'0' + digit);
            self.letter(key, ColumnInput::Digit(digit), digit_meaning.clone());
        }
        for (key, input) in [
            (Key::Left, ColumnInput::Left),
            (Key::Right, ColumnInput::Right),
            (Key::Home, ColumnInput::Home),
            (Key::End, ColumnInput::End),
        ] {
            self.bind(&[key], input, msg!("keys-choose-column"));
        }
        self.repeat(ColumnInput::Left);
        self.repeat(ColumnInput::Right);
    }

    /// The keys that drop a disc at the cursor.
    pub fn bind_drop(&mut self) {
        self.bind(&[Key::Enter, Key::Char(' ')], ColumnInput::Enter, msg!("keys-drop-here"));
    }

    /// The keys of undo and redo, with these meanings.
    pub fn bind_undo_and_redo(&mut self, undo: Phrase, redo: Phrase) {
        self.bind(&[Key::Char('u'), Key::Ctrl('z'), Key::Backspace], BoardCommand::Undo, undo);
        self.bind(&[Key::Char('y'), Key::Ctrl('y'), Key::CtrlShift('z')], BoardCommand::Redo, redo);
    }

    /// The keys that step through a line of moves, and that leave it.
    pub fn bind_steps(&mut self) {
        self.bind(&[Key::Up, Key::PageUp], BoardCommand::Undo, msg!("back"));
        self.bind(&[Key::Down, Key::PageDown], BoardCommand::Redo, msg!("forward"));
        self.bind_undo_and_redo(msg!("back"), msg!("forward"));
        self.repeat(BoardCommand::Undo);
        self.repeat(BoardCommand::Redo);
        self.bind(&[Key::Escape], Command::BackToPlay, msg!("leave"));
    }

    /// The key that shows the rules of a plan.
    pub fn bind_rules(&mut self) {
        self.letter('c', Command::ToggleRules, msg!("how-exactly"));
    }

    /// The letters of the game at this desk, which also work in a study and in a puzzle.
    pub fn bind_letters(&mut self) {
        self.letter('n', Command::NewGame, msg!("new-game"));
        self.letter('r', Command::Rematch, msg!("rematch"));
        self.letter('o', DialogKind::Players, msg!("opponent"));
        self.letter('h', Command::Hint, msg!("hint"));
        self.letter('a', Command::ToggleStudy, msg!("analysis-and-review"));
        self.letter('z', Command::NewPuzzle, msg!("puzzles"));
        self.letter('x', DialogKind::Themes, msg!("puzzles-by-theme"));
        self.letter('l', DialogKind::Lessons, msg!("lessons"));
        self.letter('b', DialogKind::Openings, msg!("openings"));
        self.letter('k', DialogKind::Progress, msg!("progress"));
        self.letter('e', Command::EditPosition, msg!("set-up"));
        self.letter('g', DialogKind::Games, msg!("games"));
        // A letter of another mode is bound too, so that the player is told why it does nothing.
        self.bind_unlisted(&[Key::Char('p')], PlayCommand::TogglePause);
        self.bind_unlisted(&[Key::Char('c')], PlayCommand::Continue);
        for (letter, command, _) in study_letters() {
            self.bind_unlisted(&[Key::Char(letter)], command);
        }
    }

    /// The keys that are the same in every mode but the editor.
    pub fn bind_shortcuts(&mut self, capabilities: Capabilities) {
        self.letter('i', DialogKind::Friend, msg!("play-friend"));
        if capabilities.has_pointer {
            self.letter('m', Command::ToggleSound, msg!("mute"));
            self.letter('s', DialogKind::Settings, msg!("settings"));
            self.bind_unlisted(&[Key::Ctrl(',')], DialogKind::Settings);
            self.bind(
                &[Key::Ctrl('s'), Key::Ctrl('o')],
                DialogCommand::OpenUnfolded(DialogKind::Games),
                msg!("games"),
            );
        }
        if capabilities.has_pointer && capabilities.can_quit {
            self.bind_unlisted(&[Key::Ctrl('n')], Command::NewGame);
        }
    }

    /// The keys that open the help. Its button names the first.
    pub fn bind_help(&mut self, capabilities: Capabilities) {
        if capabilities.has_pointer {
            self.bind_unlisted(&[Key::F1], DialogKind::Help);
        }
        self.bind_unlisted(&[Key::Char('?'), Key::F1], DialogKind::Help);
    }

    /// The keys that quit.
    pub fn bind_quit(&mut self, capabilities: Capabilities) {
        if !capabilities.has_pointer {
            self.bind(&[Key::Char('q'), Key::Ctrl('d')], Command::Quit, msg!("quit"));
        } else if capabilities.can_quit {
            self.bind(&[Key::Ctrl('q'), Key::Ctrl('w')], Command::Quit, msg!("quit"));
        }
    }

    /// The extra keys of a terminal while a game is being played.
    pub fn bind_for_playing(&mut self, capabilities: Capabilities) {
        if !capabilities.has_pointer {
            self.bind(&[Key::Down], ColumnInput::Enter, msg!("keys-drop-here"));
            // There is nothing to leave, but this clears the notice.
            self.bind_unlisted(&[Key::Escape], Command::BackToPlay);
        }
    }

    fn add(&mut self, keys: &[Key], command: Command, meaning: Option<Phrase>) {
        for &key in keys {
            if self.bindings.iter().any(|binding| binding.key == key) {
                continue;
            }
            self.bindings.push(KeyBinding { key, command: command.clone(), repeats: false });
            let Some(meaning) = &meaning else { continue };
            match self.help.iter_mut().find(|(listed, _)| listed == meaning) {
                Some((_, keys)) => keys.push(key),
                None => self.help.push((meaning.clone(), vec![key])),
            }
        }
    }
}

/// The letters of a study.
pub(crate) fn study_letters() -> [(char, StudyCommand, Phrase); 9] {
    [
        ('j', StudyCommand::NextMistake, msg!("next-mistake")),
        ('w', StudyCommand::ShowWhy, msg!("show-why")),
        ('t', StudyCommand::TryAgain, msg!("try-again")),
        ('x', StudyCommand::TryIt, msg!("try-it")),
        ('d', StudyCommand::Defend, msg!("defend")),
        ('v', StudyCommand::ToggleScores, msg!("scores")),
        ('p', StudyCommand::Explore, msg!("explore-here")),
        ('b', StudyCommand::BackToGame, msg!("back-to-game")),
        ('f', StudyCommand::PlayFromHere, msg!("play-from-here")),
    ]
}

/// What `key` is called. A terminal is short of room, and shows letters as they are typed.
pub(crate) fn key_name(key: Key, capabilities: Capabilities) -> Phrase {
    let is_terse = !capabilities.has_pointer;
    // A page is worded on its server, which may be another kind of machine.
    let has_command_key = cfg!(target_os = "macos") && !is_terse && capabilities.can_quit;
    let capital = |letter: char| letter.to_ascii_uppercase();
    match key {
        Key::Char(' ') => msg!("key-space"),
        Key::Char(letter) if is_terse => letter.into(),
        Key::Char(letter) => capital(letter).into(),
        Key::Ctrl(letter) if has_command_key => msg!("key-command", key = capital(letter)),
        Key::Ctrl(letter) => msg!("key-control", key = capital(letter)),
        Key::CtrlShift(letter) if has_command_key => {
            msg!("key-command-shift", key = capital(letter))
        }
        Key::CtrlShift(letter) => msg!("key-control-shift", key = capital(letter)),
        Key::Left if is_terse => '←'.into(),
        Key::Right if is_terse => '→'.into(),
        Key::Up if is_terse => '↑'.into(),
        Key::Down if is_terse => '↓'.into(),
        Key::Left => msg!("key-left"),
        Key::Right => msg!("key-right"),
        Key::Up => msg!("key-up"),
        Key::Down => msg!("key-down"),
        Key::Home => msg!("key-home"),
        Key::End => msg!("key-end"),
        Key::PageUp => msg!("key-page-up"),
        Key::PageDown => msg!("key-page-down"),
        Key::Enter => msg!("key-enter"),
        Key::Backspace => msg!("key-backspace"),
        Key::Escape => msg!("key-escape"),
        Key::F1 => "F1".into(),
    }
}
