//! The view as a whole: the status, the message and the tally, and the other parts put together.

use super::presenter::Presenter;
use crate::dialog::Dialog;
use crate::session::{Mode, QuitState};
use crate::view::{Message, MessageKind, ModeKind, PlayerView, StatusView, Tally, View};
use crate::{PlayCommand, Seat, Session, words};

impl Session {
    /// What to draw. It changes only when a command, an answer or a report comes in.
    pub fn view(&self) -> View {
        let presenter = Presenter::new(self);
        let settings = self.settings();
        let dialog = self.shared.dialogs.front();
        let players = presenter.voice.players.each_ref();
        View {
            mode: match self.mode {
                Mode::Play => ModeKind::Play,
                Mode::Study => ModeKind::Study,
                Mode::Puzzle(_) => ModeKind::Puzzle,
            },
            status: StatusView {
                state: self.game().status(),
                text: presenter.voice.status(self.game()),
            },
            message: presenter.message(),
            players: players
                .map(|it| PlayerView { name: it.name().to_owned(), symbol: it.symbol() }),
            board: presenter.board(),
            tally: presenter.is_playing().then(|| presenter.tally()),
            toolbar: presenter.toolbar(),
            coach: presenter.coach_panel(),
            dialog: dialog.map(|dialog| presenter.dialog(dialog)),
            is_computer_thinking: presenter.is_computer_thinking(),
            has_sound: settings.sound,
            reduces_motion: settings.reduced_motion,
            theme: match dialog {
                Some(Dialog::Settings(draft)) => draft.theme,
                _ => settings.theme,
            },
            has_ended: self.shared.quit_state == QuitState::Ended,
            keys: match dialog {
                Some(dialog) => super::keys::of_dialog(dialog, presenter.front_end),
                None => presenter.keys,
            },
        }
    }
}

impl Presenter<'_> {
    fn message(&self) -> Option<Message> {
        let plain = |kind, text| Some(Message { kind, text, button: None });
        let shared = &self.session.shared;
        if let Some(notice) = &shared.notice {
            return plain(MessageKind::Notice, self.voice.notice(notice, self.game));
        }
        if let Some(hint) = shared.hint.as_ref().and_then(|request| request.found.as_ref()) {
            return plain(MessageKind::Hint, self.voice.hint(hint, self.game));
        }
        if let Some(offer) = &self.session.play.offer
            && self.is_playing()
        {
            let moves = offer.record.game.moves().len();
            let button = self.button(PlayCommand::Continue, &words::game::offer_button(moves), "");
            let text = words::game::offer(moves, button.key.as_deref().unwrap_or_default());
            return Some(Message { kind: MessageKind::Offer, text, button: Some(button) });
        }
        plain(MessageKind::Activity, self.activity()?.to_owned())
    }

    fn tally(&self) -> Tally {
        let play = &self.session.play;
        let sides = Seat::BOTH.map(|seat| play.round().record.side(seat));
        let wins = Seat::BOTH.map(|seat| play.wins(seat));
        Tally { sides, score: words::game::score(wins), description: self.voice.tally(sides, wins) }
    }
}
