//! What each key does. Where several do the same, a button names the first.

use connect4_online::api::OfferKind;
use connect4_rules::Cell;

use crate::dialog::Dialog;
use crate::modes::Online;
use crate::session::Mode;
use crate::view::{Key, KeyBinding};
use crate::{
    BoardCommand, Colour, ColumnInput, Command, DialogCommand, DialogKind, DiscSet, EditCommand,
    FrontEnd, LinkCommand, MatchCommand, PlayCommand, PuzzleCommand, Session, StudyCommand,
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

    fn is_free(&self, key: Key) -> bool {
        self.0.iter().all(|binding| binding.key != key)
    }
}

impl Session {
    /// The view's keys, without the work of the rest of it.
    pub fn keys(&self) -> Vec<KeyBinding> {
        match self.shared.dialogs.front() {
            Some(dialog) => of_dialog(dialog, self.presentation.front_end),
            None => of_main_screen(self),
        }
    }
}

pub(super) fn of_main_screen(session: &Session) -> Vec<KeyBinding> {
    let mut keys = Bindings::default();
    if let Mode::Edit = session.mode {
        bind_for_editor(&mut keys, session.editor.cursor, session.discs());
    } else if let (Mode::Online, Some(online)) = (&session.mode, &session.online) {
        bind_for_online(&mut keys, online);
        keys.bind(&[Key::Enter, Key::Char(' ')], ColumnInput::Enter);
    } else {
        bind_steps(&mut keys, &session.mode);
        bind_letters(&mut keys, session);
        if session.allows(&PuzzleCommand::Next.into()) {
            keys.bind(&[Key::Enter, Key::Char(' ')], PuzzleCommand::Next);
        } else {
            keys.bind(&[Key::Enter, Key::Char(' ')], ColumnInput::Enter);
        }
    }
    bind_columns(&mut keys);
    match session.presentation.front_end {
        FrontEnd::Window => bind_for_window(&mut keys, &session.mode),
        FrontEnd::Page => bind_for_page(&mut keys, &session.mode),
        FrontEnd::Terminal | FrontEnd::Lines => bind_for_terminal(&mut keys, &session.mode),
    }
    if let Mode::Edit = session.mode {
        bind_symbols(&mut keys, session);
    }
    keys.0
}

/// A window answers a question with its buttons, and needs no keys for it.
fn of_dialog(dialog: &Dialog, front_end: FrontEnd) -> Vec<KeyBinding> {
    let mut keys = Bindings::default();
    match (front_end, dialog) {
        (FrontEnd::Terminal, Dialog::Quit(_)) => {
            keys.bind(&[Key::Char('y'), Key::Char('q')], DialogCommand::Confirm)
        }
        (FrontEnd::Terminal, Dialog::Replace(_) | Dialog::Resign) => {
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
    for digit in 0..=9 {
        keys.bind(&[Key::Char(char::from(b'0' + digit))], ColumnInput::Digit(digit));
    }
}

/// These are bound in every mode, so that a key in the wrong one is told why it does nothing.
fn bind_letters(keys: &mut Bindings, session: &Session) {
    keys.bind(&[Key::Char('n')], Command::NewGame);
    keys.bind(&[Key::Char('r')], Command::Rematch);
    keys.bind(&[Key::Char('p')], PlayCommand::TogglePause);
    keys.bind(&[Key::Char('c')], session.continuing());
    keys.bind(&[Key::Char('o')], DialogKind::Players);
    keys.bind(&[Key::Char('g')], DialogKind::Games);
    keys.bind(&[Key::Char('h')], Command::Hint);
    keys.bind(&[Key::Char('a')], Command::ToggleStudy);
    keys.bind(&[Key::Char('z')], Command::NewPuzzle);
    keys.bind(&[Key::Char('e')], Command::EditPosition);
    keys.bind(&[Key::Char('j')], StudyCommand::NextMistake);
    keys.bind(&[Key::Char('w')], StudyCommand::ShowWhy);
    keys.bind(&[Key::Char('b')], StudyCommand::BackToGame);
    keys.bind(&[Key::Char('f')], StudyCommand::PlayFromHere);
    keys.bind(&[Key::Char('d')], StudyCommand::Defend);
    keys.bind(&[Key::Char('v')], StudyCommand::ToggleScores);
    keys.bind(&[Key::Char('l')], DialogKind::Lessons);
    keys.bind(&[Key::Char('k')], DialogKind::Progress);
    if let Mode::Study = session.mode {
        keys.bind(&[Key::Char('x')], StudyCommand::TryIt);
    } else {
        keys.bind(&[Key::Char('x')], DialogKind::Themes);
    }
    if let Mode::Puzzle(_) = session.mode {
        keys.bind(&[Key::Char('t')], PuzzleCommand::TryAgain);
    } else {
        keys.bind(&[Key::Char('t')], StudyCommand::TryAgain);
    }
}

fn bind_for_online(keys: &mut Bindings, online: &Online) {
    let sighting = online.sighting.as_ref();
    keys.bind(&[Key::Char('u'), Key::Ctrl('z')], MatchCommand::Offer(OfferKind::Takeback));
    keys.bind(&[Key::Char('d')], MatchCommand::Offer(OfferKind::Draw));
    keys.bind(&[Key::Char('r')], MatchCommand::Offer(OfferKind::Rematch));
    if let Some(offer) = sighting.and_then(|sighting| sighting.open_offer()) {
        keys.bind(&[Key::Char('y')], MatchCommand::Accept(offer.kind));
        keys.bind(&[Key::Char('n')], MatchCommand::Decline(offer.kind));
    }
    if sighting.is_some_and(|sighting| sighting.has_free_seat()) {
        keys.bind(&[Key::Char('x')], MatchCommand::Cancel);
    } else {
        keys.bind(&[Key::Char('x')], DialogKind::Resign);
    }
    keys.bind(&[Key::Char('c')], MatchCommand::Claim);
    keys.bind(&[Key::Char('t')], DialogKind::Invitation);
    keys.bind(&[Key::Char('i')], DialogKind::GameLink);
    keys.bind(&[Key::Char('a')], Command::ToggleStudy);
    keys.bind(&[Key::Char('h')], Command::Hint);
    keys.bind(&[Key::Char('g')], DialogKind::Games);
    keys.bind(&[Key::Char('l')], LinkCommand::Leave);
}

fn bind_for_editor(keys: &mut Bindings, cursor: Cell, discs: DiscSet) {
    let first_letter = if discs == DiscSet::RedYellow { 'y' } else { 'b' };
    keys.bind(&[Key::Char(first_letter)], EditCommand::Put(Colour::Black));
    keys.bind(&[Key::Char('r')], EditCommand::Put(Colour::Red));
    keys.bind_repeating(&[Key::Backspace], EditCommand::Remove);
    keys.bind(&[Key::Char(' ')], EditCommand::Cycle(cursor));
    keys.bind_repeating(&[Key::Up], EditCommand::Up);
    keys.bind_repeating(&[Key::Down], EditCommand::Down);
    keys.bind(&[Key::Char('c')], EditCommand::Clear);
    keys.bind(&[Key::Char('m')], EditCommand::Mirror);
    keys.bind(&[Key::Char('t')], EditCommand::SwitchMover);
    keys.bind(&[Key::Enter], EditCommand::Done);
    keys.bind(&[Key::Escape], Command::BackToPlay);
    keys.bind(&[Key::Char('u'), Key::Ctrl('z')], BoardCommand::Undo);
    if keys.is_free(Key::Char('y')) {
        keys.bind(&[Key::Char('y')], BoardCommand::Redo);
    }
    keys.bind(&[Key::Ctrl('y'), Key::CtrlShift('z')], BoardCommand::Redo);
}

/// Lets a player's symbol put in their disc, unless its key has another use.
fn bind_symbols(keys: &mut Bindings, session: &Session) {
    let record = &session.play.round().record;
    for colour in Colour::BOTH {
        let symbol = record.participants[record.seat_with(colour).index()].player.symbol();
        let key = Key::Char(symbol.to_ascii_lowercase());
        if symbol.is_ascii_alphabetic() && keys.is_free(key) {
            keys.bind(&[key], EditCommand::Put(colour));
        }
    }
}

/// The page's keys, and those that a browser would keep for itself.
fn bind_for_window(keys: &mut Bindings, mode: &Mode) {
    bind_for_page(keys, mode);
    keys.bind(&[Key::Ctrl('q'), Key::Ctrl('w')], Command::Quit);
    if !matches!(mode, Mode::Edit) {
        keys.bind(&[Key::Ctrl('n')], Command::NewGame);
    }
}

fn bind_for_page(keys: &mut Bindings, mode: &Mode) {
    keys.bind(&[Key::F1, Key::Char('?')], DialogKind::Help);
    if let Mode::Edit = mode {
        return;
    }
    if keys.is_free(Key::Char('i')) {
        keys.bind(&[Key::Char('i')], DialogKind::Friend);
    }
    keys.bind(&[Key::Char('m')], Command::ToggleSound);
    keys.bind(&[Key::Char('s'), Key::Ctrl(',')], DialogKind::Settings);
    keys.bind(&[Key::Ctrl('s'), Key::Ctrl('o')], DialogKind::Games);
}

fn bind_for_terminal(keys: &mut Bindings, mode: &Mode) {
    keys.bind(&[Key::Char('?'), Key::F1], DialogKind::Help);
    keys.bind(&[Key::Char('q'), Key::Ctrl('d')], Command::Quit);
    if let Mode::Play | Mode::Online = mode {
        keys.bind(&[Key::Down], ColumnInput::Enter);
        // There is nothing to leave, but this clears the notice.
        keys.bind(&[Key::Escape], Command::BackToPlay);
    }
}
