//! The view as a whole: the status, the message and the tally, and the other parts put together.

use connect4_rules::{Side, Status};

use super::presenter::Presenter;
use crate::notice::Notice;
use crate::session::{Mode, QuitState};
use crate::view::{CoachPanel, GameState, Message, MessageKind, ModeKind, StatusView, Tally, View};
use crate::{FrontEnd, Seat, Session, words};

impl Session {
    /// What to draw. It changes only when a command, an answer or a report comes in.
    pub fn view(&self) -> View {
        let presenter = Presenter::new(self);
        let settings = self.settings();
        let dialog = self.shared.dialogs.front();
        let is_awaited = self.offered_link().is_some_and(|listed| listed.awaited.is_own_move());
        View {
            mode: match self.mode {
                Mode::Play => ModeKind::Play,
                Mode::Online => ModeKind::Online,
                Mode::Study => ModeKind::Study,
                Mode::Puzzle(_) => ModeKind::Puzzle,
                Mode::Edit => ModeKind::Edit,
            },
            title: words::online::title(presenter.is_own_turn() || is_awaited),
            online: presenter.online_view(),
            status: presenter.status(),
            message: presenter.message(),
            players: presenter.player_views(),
            board: presenter.board(),
            tally: presenter.tally(),
            toolbar: presenter.toolbar(),
            menu: presenter.menu(),
            next_steps: presenter.next_steps(),
            coach: presenter.coach_panel(),
            dialog: dialog.map(|dialog| presenter.dialog(dialog)),
            is_computer_thinking: presenter.is_computer_thinking(),
            opponents_move: presenter.opponents_move(),
            has_sound: settings.sound,
            reduces_motion: settings.reduced_motion,
            theme: self.previewed_settings().theme,
            discs: presenter.voice.discs,
            has_ended: self.shared.quit_state == QuitState::Ended,
            keys: self.keys(),
        }
    }
}

impl Presenter<'_> {
    fn coach_panel(&self) -> Option<CoachPanel> {
        match &self.session.mode {
            Mode::Play | Mode::Online => None,
            Mode::Edit => Some(self.editor_panel(&self.session.editor)),
            Mode::Puzzle(puzzle) => Some(self.puzzle_panel(puzzle)),
            Mode::Study => Some(self.study_panel()),
        }
    }

    fn status(&self) -> StatusView {
        if let Mode::Edit = self.session.mode {
            return self.editor_status(&self.session.editor);
        }
        match self.online() {
            Some(online) => self.online_status(online),
            None => self.status_for(self.game_status(), self.own_side()),
        }
    }

    pub(super) fn status_for(&self, status: Status, own_side: Option<Side>) -> StatusView {
        let state = match status {
            Status::Playing(side) => GameState::Playing(self.voice.colour(side)),
            Status::Won(side) => GameState::Won(self.voice.colour(side)),
            Status::Tied => GameState::Tied,
        };
        StatusView { state, text: self.voice.status_for(status, own_side) }
    }

    fn opponents_move(&self) -> Option<String> {
        let cell = self.game.last_cell()?;
        let side = self.game.get(cell)?;
        let has_friend = self.online().is_some() || self.own_side().is_some();
        if has_friend && self.own_side() != Some(side) {
            return Some(self.voice.opponent_played(side, cell.column));
        }
        let is_computer = !self.session.record().participant(side).controller.is_person();
        (is_computer && self.is_playing()).then(|| self.voice.computer_played(cell.column))
    }

    fn message(&self) -> Option<Message> {
        let plain = |kind, text| Some(Message { kind, text, button: None });
        let shared = &self.session.shared;
        if let Some(notice) = &shared.notice {
            let is_assumption = matches!(notice, Notice::Assumed(_));
            let kind = if is_assumption { MessageKind::Assumption } else { MessageKind::Notice };
            return plain(kind, self.voice.notice(notice, self.game, self.front_end));
        }
        if let Some((hint, step)) = self.hint() {
            let text = match self.front_end {
                FrontEnd::Lines => self.voice.hint_without_marks(hint, self.game),
                _ => self.voice.hint(hint, step, self.game),
            };
            return plain(MessageKind::Hint, text);
        }
        if let Some(offer) = self.offer() {
            return Some(offer);
        }
        let (kind, text) = match self.online() {
            Some(online) => self.online_message(online)?,
            None => self
                .message_over_review()
                .or_else(|| Some((MessageKind::Activity, self.remark()?)))?,
        };
        plain(kind, text)
    }

    /// What is going on, or how the game ended if the board does not show that.
    fn remark(&self) -> Option<String> {
        if let Some(activity) = self.activity() {
            return Some(activity.to_owned());
        }
        let round = Some(self.session.play.round()).filter(|_| self.is_playing())?;
        if let Some(end) = round.record.early_end {
            return Some(self.voice.early_end(end, &round.record, None));
        }
        if round.own_side.is_none() || self.is_over() {
            None
        } else if round.has_move_to_send() {
            Some(words::online::SEND_AND_WAIT.to_owned())
        } else {
            Some(words::online::MOVE_AND_SEND.to_owned())
        }
    }

    fn tally(&self) -> Option<Tally> {
        if let Some(online) = self.online() {
            return self.online_tally(online);
        }
        let round = Some(self.session.play.round()).filter(|_| self.is_playing())?;
        let colours = Seat::BOTH.map(|seat| round.record.colour_of(seat));
        let wins = round.wins_so_far();
        Some(Tally {
            colours,
            score: words::game::score(wins),
            states: None,
            description: self.voice.tally(colours, wins),
        })
    }
}
