//! The dialog in front.

use connect4_rules::{Notation, Rules};

use super::presenter::Presenter;
use crate::cursor::digits_drop;
use crate::dialog::{Dialog, GamesDialog};
use crate::formats::{Record, game_as_text, link_query, message_query};
use crate::modes::Online;
use crate::view::{
    ControllerChoice, DialogBody, DialogView, GamesView, SeatChoice, SettingsForm, ShareView,
};
use crate::words::buttons::{self as captions, Caption};
use crate::words::{self, dialogs as text, online};
use crate::{Controller, DialogCommand, FileCommand, Seat, Settings};

impl Presenter<'_> {
    pub fn dialog(&self, dialog: &Dialog) -> DialogView {
        let close = |caption: Caption| self.captioned(DialogCommand::Close, caption);
        let confirm = |caption: Caption| self.captioned(DialogCommand::Confirm, caption);
        let view =
            |title: &str, body, buttons| DialogView { title: title.to_owned(), body, buttons };
        let question =
            |text: String, keys: &str| DialogBody::Question { text, keys: keys.to_owned() };
        let only_close = vec![close(captions::CLOSE)];
        match dialog {
            Dialog::Help => view(text::HELP_TITLE, self.help_body(), only_close),
            Dialog::StudyMenu => {
                view(text::STUDY_TITLE, DialogBody::Menu(self.study_menu()), only_close)
            }
            Dialog::Lessons => {
                view(text::LESSONS_TITLE, DialogBody::Menu(self.lesson_menu()), only_close)
            }
            Dialog::Themes => {
                view(text::THEMES_TITLE, DialogBody::Menu(self.theme_menu()), only_close)
            }
            Dialog::Progress => {
                view(text::PROGRESS_TITLE, DialogBody::Progress(self.progress()), only_close)
            }
            Dialog::Menu => view(text::MENU_TITLE, DialogBody::Menu(self.menu()), only_close),
            Dialog::Share if self.has_move_to_send() => {
                view(online::SEND_MOVE_TITLE, DialogBody::Share(self.move_to_send()), only_close)
            }
            Dialog::Share => {
                view(text::SHARE_TITLE, DialogBody::Share(self.share_view()), only_close)
            }
            Dialog::Games(games) => {
                view(text::GAMES_TITLE, DialogBody::Games(self.games(games)), only_close)
            }
            Dialog::Problem(problem) => {
                view(text::PROBLEM_TITLE, DialogBody::Problem(problem.to_string()), only_close)
            }
            Dialog::Players(chosen) => view(
                text::PLAYERS_TITLE,
                DialogBody::Players(
                    Seat::BOTH.map(|seat| self.seat_choice(seat, chosen[seat.index()])),
                ),
                vec![confirm(captions::PLAY), close(captions::CANCEL)],
            ),
            Dialog::Settings(draft) => view(
                text::SETTINGS_TITLE,
                DialogBody::Settings(self.settings_form(draft)),
                vec![confirm(captions::SAVE), close(captions::CANCEL)],
            ),
            Dialog::Friend(dialog) => self.friend_dialog(dialog),
            Dialog::Invitation(name) => self.invitation_dialog(self.open_link(), name),
            Dialog::GameLink => self.game_link_dialog(self.open_link()),
            Dialog::ByMessage => view(
                captions::FRIEND.label,
                question(online::ABOUT_BY_MESSAGE.to_owned(), ""),
                vec![confirm(captions::START), close(captions::CANCEL)],
            ),
            // The safe answer to a question comes first, so that Enter loses nothing.
            Dialog::Replace(path) => view(
                text::REPLACE_TITLE,
                question(text::file_exists(path), text::REPLACE_KEYS),
                vec![close(captions::KEEP_FILE), confirm(captions::REPLACE_FILE)],
            ),
            Dialog::Resign => view(
                online::RESIGN_TITLE,
                question(online::ABOUT_RESIGNING.to_owned(), online::RESIGN_KEYS),
                vec![close(captions::KEEP_PLAYING), confirm(captions::RESIGN)],
            ),
            Dialog::Quit(risk) => view(
                text::QUIT_TITLE,
                question(text::quit_risk(*risk).to_owned(), text::QUIT_KEYS),
                vec![close(captions::KEEP_PLAYING), confirm(captions::QUIT)],
            ),
        }
    }

    fn help_body(&self) -> DialogBody {
        let rules = self.game.rules();
        let digits_drop = digits_drop(rules, self.voice.notation);
        DialogBody::Help {
            paragraphs: words::help::paragraphs(&self.voice, rules, self.front_end),
            keys: words::help::all_keys(
                &self.voice,
                rules,
                digits_drop,
                self.front_end,
                self.online().is_some(),
            ),
        }
    }

    fn open_link(&self) -> &Online {
        self.session.online.as_ref().expect("a game's dialogs are closed when it is left")
    }

    fn has_move_to_send(&self) -> bool {
        self.is_playing() && self.session.play.round().has_move_to_send()
    }

    fn move_to_send(&self) -> ShareView {
        let text =
            if self.is_over() { online::ABOUT_SENDING_END } else { online::ABOUT_SENDING_MOVE };
        let query = message_query(self.game, self.voice.first_colour);
        ShareView { text: text.to_owned(), query, moves: None }
    }

    fn share_view(&self) -> ShareView {
        ShareView {
            text: text::what_is_shared(self.game).to_owned(),
            query: link_query(self.game, self.voice.first_colour),
            moves: Some(game_as_text(self.game, Notation::ONE_BASED)),
        }
    }

    fn seat_choice(&self, seat: Seat, chosen: Controller) -> SeatChoice {
        // New opponents take over a game that is under way. Otherwise they get a new
        // one, which the first seat starts.
        let round = self.session.play.round();
        let new_game = Record::default();
        let record = if round.is_under_way() { &round.record } else { &new_game };
        let colour = record.colour_of(seat);
        let option = |controller: Controller| ControllerChoice {
            title: text::controller_title(controller),
            description: text::controller_description(controller).to_owned(),
            command: DialogCommand::ChooseController(seat, controller).into(),
        };
        let bot = self.session.bots[seat.index()].then_some(Controller::Bot(seat));
        let controllers = || Controller::all().chain(bot);
        SeatChoice {
            heading: text::seat_heading(
                seat,
                self.voice.colour_name(colour),
                seat == record.starter,
            ),
            options: controllers().map(option).collect(),
            chosen: controllers().position(|controller| controller == chosen).unwrap_or(0),
        }
    }

    fn settings_form(&self, draft: &Settings) -> SettingsForm {
        let mut form =
            SettingsForm { draft: draft.clone(), classic_board: None, problem: None, remark: None };
        let with_classic_board = Settings { board: Rules::CLASSIC.into(), ..draft.clone() };
        if *draft != with_classic_board {
            let command = DialogCommand::EditSettings(with_classic_board);
            form.classic_board = Some(self.captioned(command, captions::CLASSIC_BOARD));
        }
        if let Err(invalid) = draft.tidied().check() {
            form.problem = Some(words::sentence(invalid));
        } else if self.session.would_leave_link(draft) {
            form.problem = Some(online::BOARD_IS_FIXED.to_owned());
        } else if draft.board != self.session.settings().board {
            form.remark = Some(text::ANOTHER_BOARD.to_owned());
        }
        form
    }

    fn games(&self, dialog: &GamesDialog) -> GamesView {
        let mut games = Vec::new();
        for (index, game) in dialog.games.iter().flatten().enumerate() {
            games.push(self.button(
                FileCommand::Reopen(index),
                &text::stored_game(game, self.front_end),
                "",
            ));
        }
        let placeholder = match &dialog.games {
            None => Some(text::READING_GAMES.to_owned()),
            Some(games) if games.is_empty() => Some(text::NO_GAMES.to_owned()),
            Some(_) => None,
        };
        let problem = match (&dialog.problem, self.session.bookmarks.unreadable) {
            (Some(problem), _) => Some(problem.to_string()),
            (None, 0) => None,
            (None, unreadable) => Some(text::unreadable_bookmarks(unreadable)),
        };
        GamesView { by_link: self.bookmark_buttons(), games, placeholder, problem }
    }
}
