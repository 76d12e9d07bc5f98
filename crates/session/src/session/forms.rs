//! Opening dialogs, and putting their forms in force.

use connect4_online::api::Action;
use connect4_rules::Game;

use super::{Mode, QuitState, Session};
use crate::dialog::{Dialog, GamesDialog};
use crate::formats::Record;
use crate::{Controller, DialogCommand, DialogKind, Settings, Write};

impl Session {
    pub(super) fn apply_to_dialogs(&mut self, command: DialogCommand) {
        let dialogs = &mut self.shared.dialogs;
        match command {
            DialogCommand::Open(kind) => self.open(kind),
            DialogCommand::Close => match dialogs.close_front() {
                Some(Dialog::Quit(_)) => self.call_off_quitting(),
                Some(Dialog::Games(_)) => self.outbox.awaited_load = None,
                _ => {}
            },
            DialogCommand::Confirm => self.confirm(),
            DialogCommand::ChooseController(seat, controller) => {
                if let Some(Dialog::Players(chosen)) = dialogs.front_mut() {
                    chosen[seat.index()] = controller;
                }
            }
            DialogCommand::EditSettings(edited) => {
                if let Some(Dialog::Settings(draft)) = dialogs.front_mut() {
                    *draft = edited;
                }
            }
            DialogCommand::EditFriendDraft(edited) => {
                if let Some(dialog) = dialogs.friend_mut() {
                    dialog.draft = edited;
                    dialog.problem = None;
                }
            }
            DialogCommand::EditName(edited) => {
                if let Some(Dialog::Invitation(name)) = dialogs.front_mut() {
                    *name = edited;
                }
            }
        }
    }

    pub(super) fn open(&mut self, kind: DialogKind) {
        let dialog = match kind {
            DialogKind::Help => Dialog::Help,
            DialogKind::StudyMenu => Dialog::StudyMenu,
            DialogKind::Lessons => Dialog::Lessons,
            DialogKind::Themes => Dialog::Themes,
            DialogKind::Progress => Dialog::Progress,
            DialogKind::Menu => Dialog::Menu,
            DialogKind::Share => Dialog::Share,
            DialogKind::Friend => self.friend_dialog(),
            DialogKind::Invitation => Dialog::Invitation(self.online_name()),
            DialogKind::GameLink => Dialog::GameLink,
            DialogKind::Resign => Dialog::Resign,
            DialogKind::Players => Dialog::Players(self.settings().controllers()),
            DialogKind::Settings => Dialog::Settings(self.settings()),
            DialogKind::Games => {
                self.read_bookmarks();
                self.read_history();
                Dialog::Games(GamesDialog::default())
            }
        };
        self.shared.dialogs.close_menus();
        self.shared.dialogs.open(dialog);
    }

    fn confirm(&mut self) {
        match self.shared.dialogs.close_front() {
            Some(Dialog::Players(controllers)) => self.change_players(controllers),
            Some(Dialog::Settings(draft)) => self.change_settings(draft.tidied()),
            Some(Dialog::Friend(dialog)) => self.order_game(dialog),
            Some(Dialog::ByMessage) => self.change_board(Self::start_by_message),
            Some(Dialog::Invitation(name)) => {
                self.take_seat(&name);
                self.remember(Settings { online_name: name.trim().to_owned(), ..self.settings() });
            }
            Some(Dialog::Resign) => self.change_board(|session| session.act(Action::Resign)),
            Some(Dialog::Replace(path)) => self.save(path, true),
            Some(Dialog::Quit(_)) => self.shared.quit_state = QuitState::Ended,
            Some(Dialog::Help | Dialog::StudyMenu | Dialog::Menu | Dialog::Share) => {}
            Some(Dialog::Lessons | Dialog::Themes | Dialog::Progress) => {}
            Some(Dialog::GameLink | Dialog::Games(_) | Dialog::Problem(_)) | None => {}
        }
    }

    pub(super) fn change_players(&mut self, [player1, player2]: [Controller; 2]) {
        self.change_settings(Settings { player1, player2, ..self.settings() });
        self.mode = Mode::Play;
        self.changed();
    }

    /// Puts checked `settings` in force. Another board starts a new game, which can be
    /// undone. Another opponent takes over a game that is under way.
    fn change_settings(&mut self, settings: Settings) {
        let before = self.settings();
        self.remember(settings.clone());

        let empty =
            Record::new(Game::new(settings.board.rules().expect("the settings were checked")));
        let has_new_opponents = settings.controllers() != before.controllers();
        if has_new_opponents && !self.play.round().is_under_way() {
            self.start_game(empty);
        } else if settings.board != before.board {
            self.start_game(Record { starter: self.starter(), ..empty });
        }
        self.play.reseat(&settings);
        if has_new_opponents {
            self.mode = Mode::Play;
            self.play.reset_tally();
            self.play.round_mut().own_side = None;
        }
        self.changed();
    }

    /// Takes `after` as the preferences, and has whatever differs stored.
    pub(super) fn remember(&mut self, after: Settings) {
        let before = self.settings();
        if before != after {
            self.preferences = after.clone();
            self.outbox.writes.push(Write::Settings { before, after });
        }
    }
}
