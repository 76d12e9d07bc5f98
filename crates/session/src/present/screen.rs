//! The view as a whole: the status, the message and the tally, and the other parts put together.

use connect4_rules::Status;

use super::presenter::Presenter;
use crate::notice::Notice;
use crate::session::{Mode, QuitState};
use crate::view::{GameState, Message, MessageKind, ModeKind, StatusView, Tally, View};
use crate::{FrontEnd, PlayCommand, Seat, Session, words};

impl Session {
    /// What to draw. It changes only when a command, an answer or a report comes in.
    pub fn view(&self) -> View {
        let presenter = Presenter::new(self);
        let settings = self.settings();
        let dialog = self.shared.dialogs.front();
        View {
            mode: match self.mode {
                Mode::Play => ModeKind::Play,
                Mode::Study => ModeKind::Study,
                Mode::Puzzle(_) => ModeKind::Puzzle,
                Mode::Edit => ModeKind::Edit,
            },
            status: presenter.status(),
            message: presenter.message(),
            players: presenter.player_views(),
            board: presenter.board(),
            tally: presenter.is_playing().then(|| presenter.tally()),
            toolbar: presenter.toolbar(),
            menu: presenter.menu(),
            next_steps: presenter.next_steps(),
            coach: presenter.coach_panel(),
            dialog: dialog.map(|dialog| presenter.dialog(dialog)),
            is_computer_thinking: presenter.is_computer_thinking(),
            computers_move: presenter.computers_move(),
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
    fn status(&self) -> StatusView {
        if let Mode::Edit = self.session.mode {
            return self.editor_status(&self.session.editor);
        }
        let state = match self.game.status() {
            Status::Playing(side) => GameState::Playing(self.voice.colour(side)),
            Status::Won(side) => GameState::Won(self.voice.colour(side)),
            Status::Tied => GameState::Tied,
        };
        StatusView { state, text: self.voice.status(self.game) }
    }

    fn computers_move(&self) -> Option<String> {
        let cell = self.game.last_cell().filter(|_| self.is_playing())?;
        let mover = self.session.play.round().record.participant(self.game.get(cell)?);
        mover.controller.level().map(|_| self.voice.computer_played(cell.column))
    }

    fn message(&self) -> Option<Message> {
        let plain = |kind, text| Some(Message { kind, text, button: None });
        let shared = &self.session.shared;
        if let Some(notice) = &shared.notice {
            let is_assumption = matches!(notice, Notice::Assumed(_));
            let kind = if is_assumption { MessageKind::Assumption } else { MessageKind::Notice };
            return plain(kind, self.voice.notice(notice, self.game, self.front_end));
        }
        if let Some(hint) = shared.hint.as_ref().and_then(|request| request.found.as_ref()) {
            return plain(MessageKind::Hint, self.voice.hint(hint, self.game));
        }
        if let Some(offer) = &self.session.play.offer
            && self.is_playing()
        {
            let moves = offer.record.game.moves().len();
            if self.front_end == FrontEnd::Page {
                // Its button is among the next steps.
                return plain(MessageKind::Offer, words::game::unfinished(moves));
            }
            let button = self.button(PlayCommand::Continue, &words::game::offer_button(moves), "");
            let text = words::game::offer(moves, button.key.as_deref().unwrap_or_default());
            return Some(Message { kind: MessageKind::Offer, text, button: Some(button) });
        }
        plain(MessageKind::Activity, self.activity()?.to_owned())
    }

    fn tally(&self) -> Tally {
        let round = self.session.play.round();
        let colours = Seat::BOTH.map(|seat| round.record.colour_of(seat));
        let wins = round.wins();
        Tally {
            colours,
            score: words::game::score(wins),
            description: self.voice.tally(colours, wins),
        }
    }
}
