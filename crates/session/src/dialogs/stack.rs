//! The dialogs that are open, of which only the one in front is shown.

use std::path::PathBuf;

use super::Form;
use crate::{DialogKind, Problem, StoredGame};

/// The most dialogs that are open at once. It bounds how many problems can wait to be read.
const MOST_DIALOGS: usize = 8;

/// Something that is open over the board.
#[derive(Clone, Debug)]
pub enum Dialog {
    /// A dialog that a player has opened.
    Form(Form),
    /// The question before the file at this path is replaced.
    Replace(PathBuf),
    /// The question before this game is deleted from the history.
    Delete(Box<StoredGame>),
    /// The question before quitting loses something.
    Quit(QuitRisk),
    /// Something that went wrong.
    Problem(Problem),
}

/// Why quitting now might lose a game.
#[derive(Clone, Copy, Debug)]
pub enum QuitRisk {
    /// A game could not be stored.
    NotStored,
    /// The host has yet to say that a game is stored.
    StillSaving,
    /// A position is being set up.
    UnfinishedPosition,
    /// The host's own server would stop, and cut off whoever is using it.
    Hosting,
}

/// The dialogs that are open, of which only the one in front is shown.
#[derive(Debug, Default)]
pub struct Dialogs {
    /// Each dialog with its serial number. The one in front is last.
    stack: Vec<(usize, Dialog)>,
    opened_so_far: usize,
}

impl Dialogs {
    /// The dialog in front.
    pub fn front(&self) -> Option<&Dialog> {
        Some(&self.stack.last()?.1)
    }

    /// A number for the dialog in front that no other opening of any dialog has.
    pub fn front_serial(&self) -> Option<usize> {
        Some(self.stack.last()?.0)
    }

    /// The dialog in front, if it is a form.
    pub fn front_form(&self) -> Option<&Form> {
        if let Dialog::Form(form) = self.front()? { Some(form) } else { None }
    }

    pub(crate) fn front_form_mut(&mut self) -> Option<&mut Form> {
        if let (_, Dialog::Form(form)) = self.stack.last_mut()? { Some(form) } else { None }
    }

    /// The open form of this `kind`, even if a question is in front of it.
    pub(crate) fn form_mut(&mut self, kind: DialogKind) -> Option<&mut Form> {
        self.stack.iter_mut().find_map(|(_, dialog)| match dialog {
            Dialog::Form(form) if form.kind == kind => Some(form),
            _ => None,
        })
    }

    /// The game at `index` in the list of games, if that list is in front.
    pub(crate) fn listed_game(&self, index: usize) -> Option<&StoredGame> {
        self.front_form()?.games.as_ref()?.get(index)
    }

    /// Opens `dialog` in front. It replaces any other form, or the same question, so a command
    /// that is repeated piles nothing up.
    pub(crate) fn open(&mut self, dialog: Dialog) {
        self.close_where(|open| std::mem::discriminant(open) == std::mem::discriminant(&dialog));
        self.insert(self.stack.len(), dialog);
    }

    pub(crate) fn close_front(&mut self) -> Option<Dialog> {
        Some(self.stack.pop()?.1)
    }

    /// Closes any form of these `kinds`.
    pub(crate) fn close(&mut self, kinds: &[DialogKind]) {
        self.close_where(|open| matches!(open, Dialog::Form(form) if kinds.contains(&form.kind)));
    }

    /// Closes the forms that are about a game by link, when that has started, ended or been left.
    pub(crate) fn close_about_link(&mut self) {
        use DialogKind::{Forget, GameLink, HandOverSeat, Invitation, MoveSeat, Resign, Unseat};
        self.close(&[Invitation, GameLink, MoveSeat, HandOverSeat, Resign, Unseat, Forget]);
    }

    /// Closes everything but the problems, which have yet to be read.
    pub(crate) fn close_all_but_problems(&mut self) {
        self.close_where(|open| !matches!(open, Dialog::Problem(_)));
    }

    /// Shows a problem once the dialogs that are open now have been closed.
    pub(crate) fn queue_problem(&mut self, problem: Problem) {
        if self.stack.len() < MOST_DIALOGS {
            self.insert(0, Dialog::Problem(problem));
        }
    }

    /// Shows a problem with a file, a paste or a link at once. If the form where that was typed
    /// is open, the problem goes in the form, so that the player can correct it.
    pub(crate) fn show_problem(&mut self, problem: Problem) {
        for kind in [DialogKind::Games, DialogKind::Paste, DialogKind::Friend] {
            if let Some(form) = self.form_mut(kind) {
                form.problem = Some(problem);
                return;
            }
        }
        self.stack.truncate(MOST_DIALOGS - 1);
        self.insert(self.stack.len(), Dialog::Problem(problem));
    }

    /// Closes the problems with earlier files and pastes, which would seem to be about the next.
    pub(crate) fn close_input_problems(&mut self) {
        self.close_where(|open| matches!(open, Dialog::Problem(it) if it.is_about_input()));
    }

    fn insert(&mut self, place: usize, dialog: Dialog) {
        self.opened_so_far += 1;
        self.stack.insert(place, (self.opened_so_far, dialog));
    }

    fn close_where(&mut self, is_closed: impl Fn(&Dialog) -> bool) {
        self.stack.retain(|(_, dialog)| !is_closed(dialog));
    }
}
