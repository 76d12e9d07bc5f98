//! The dialogs that are open over the game.

use std::path::PathBuf;

use crate::{Controller, FriendDraft, Problem, Settings, StoredGame};

/// Problems pile up only this high. Nobody would read more.
const MOST_DIALOGS: usize = 8;

#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    Help,
    StudyMenu,
    Lessons,
    Themes,
    Progress,
    Menu,
    Share,
    /// The choice being made, by seat. Nothing takes effect until it is confirmed.
    Players([Controller; 2]),
    /// The settings being edited. Nothing takes effect until they are confirmed.
    Settings(Settings),
    Games(GamesDialog),
    Friend(FriendDialog),
    /// How a friend is played where there is no server.
    ByMessage,
    /// The free seat of a game by link, and the name that is being typed.
    Invitation(String),
    GameLink,
    Resign,
    /// The question before the file at this path is replaced.
    Replace(PathBuf),
    /// The question before a game is lost.
    Quit(QuitRisk),
    Problem(Problem),
}

/// Why quitting now might lose a game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum QuitRisk {
    NotStored,
    StillSaving,
    UnfinishedPosition,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct GamesDialog {
    /// `None` until the host has read them.
    pub games: Option<Vec<StoredGame>>,
    /// What went wrong with the last file or paste.
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug)]
pub(crate) struct FriendDialog {
    pub draft: FriendDraft,
    /// Whether the server has been asked, and has yet to answer.
    pub is_waiting: bool,
    /// What went wrong with the last order or link.
    pub problem: Option<Problem>,
}

/// A stack of dialogs, of which only the one in front is shown.
#[derive(Debug, Default)]
pub(crate) struct Dialogs {
    /// The one in front is last.
    stack: Vec<Dialog>,
}

impl Dialogs {
    pub fn front(&self) -> Option<&Dialog> {
        self.stack.last()
    }

    pub fn front_mut(&mut self) -> Option<&mut Dialog> {
        self.stack.last_mut()
    }

    pub fn open(&mut self, dialog: Dialog) {
        // One of a kind is enough, so a command that is repeated piles nothing up.
        self.stack.retain(|open| std::mem::discriminant(open) != std::mem::discriminant(&dialog));
        self.stack.push(dialog);
    }

    pub fn close_front(&mut self) -> Option<Dialog> {
        self.stack.pop()
    }

    /// Closes everything but the problems, which have yet to be read.
    pub fn close_menus(&mut self) {
        self.stack.retain(|dialog| matches!(dialog, Dialog::Problem(_)));
    }

    pub fn games_mut(&mut self) -> Option<&mut GamesDialog> {
        self.stack.iter_mut().find_map(|dialog| match dialog {
            Dialog::Games(games) => Some(games),
            _ => None,
        })
    }

    pub fn friend_mut(&mut self) -> Option<&mut FriendDialog> {
        self.stack.iter_mut().find_map(|dialog| match dialog {
            Dialog::Friend(friend) => Some(friend),
            _ => None,
        })
    }

    /// Closes the dialogs that a game by link has outdated, by starting or ending.
    pub fn close_about_game(&mut self) {
        self.stack.retain(|dialog| {
            !matches!(dialog, Dialog::Invitation(_) | Dialog::GameLink | Dialog::Resign)
        });
    }

    pub fn close_games(&mut self) {
        self.stack.retain(|dialog| !matches!(dialog, Dialog::Games(_)));
    }

    /// Closes the dialogs that have buttons for copying.
    pub fn close_after_copying(&mut self) {
        self.stack.retain(|dialog| {
            !matches!(dialog, Dialog::Games(_) | Dialog::Share | Dialog::GameLink)
        });
    }

    /// Shows a problem once the dialogs that are open have been closed.
    pub fn queue_problem(&mut self, problem: Problem) {
        if self.stack.len() < MOST_DIALOGS {
            self.stack.insert(0, Dialog::Problem(problem));
        }
    }

    /// Shows a problem with a file, a paste or a link: in its dialog if that is open, so that
    /// what was typed there can be corrected.
    pub fn show_file_problem(&mut self, problem: Problem) {
        if let Some(games) = self.games_mut() {
            games.problem = Some(problem);
        } else if let Some(friend) = self.friend_mut() {
            friend.problem = Some(problem);
        } else {
            self.stack.truncate(MOST_DIALOGS - 1);
            self.stack.push(Dialog::Problem(problem));
        }
    }

    /// Closes the problems with earlier files and pastes, which would seem to be about the next.
    pub fn close_file_problems(&mut self) {
        use Problem::{GameLink, Load, OtherServer, Paste};
        self.stack.retain(|dialog| {
            !matches!(dialog, Dialog::Problem(Paste(_) | Load(..) | GameLink(_) | OtherServer))
        });
    }

    /// The game at `index` in the list of games, if that is in front.
    pub fn listed_game(&self, index: usize) -> Option<&StoredGame> {
        match self.front()? {
            Dialog::Games(dialog) => dialog.games.as_ref()?.get(index),
            _ => None,
        }
    }
}
