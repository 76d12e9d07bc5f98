//! The few buttons that a page puts under the board, which change as the game does.

use super::presenter::Presenter;
use crate::view::Button;
use crate::words::buttons as captions;
use crate::{Command, Controller, DialogKind, FrontEnd};

impl Presenter<'_> {
    /// Two people in mid-game get none.
    pub fn next_steps(&self) -> Vec<Button> {
        if let Some(online) = self.online() {
            return self.online_next_steps(online);
        }
        if self.front_end != FrontEnd::Page || !self.is_playing() {
            return Vec::new();
        }
        let round = self.session.play.round();
        let has_computer = self.session.settings().controllers() != [Controller::Human; 2];
        let has_offer = self.offer().is_some();
        let mut buttons = Vec::new();
        if has_offer {
            let button = self.captioned(self.session.continuing(), captions::CONTINUE);
            buttons.push(Button { is_suggested: true, ..button });
        }
        if round.own_side.is_some() {
            if round.has_move_to_send() {
                let button = self.captioned(DialogKind::Share, captions::SEND_MOVE);
                buttons.push(Button { is_suggested: true, ..button });
            } else if self.is_over() {
                buttons.push(self.play_a_friend());
            }
            buttons.extend(self.is_over().then(|| self.review()));
        } else if self.is_over() {
            buttons.extend([self.rematch(), self.review(), self.share()]);
        } else if self.offers_pause() {
            buttons.push(self.pause());
        } else if self.further_hint().is_some() || (has_computer && round.has_persons_work()) {
            buttons.push(self.hint_button());
        } else if has_computer {
            buttons.push(self.play_a_friend());
            buttons.push(self.captioned(DialogKind::Players, captions::CHANGE_LEVEL));
        } else if round.is_empty() && round.wins() == [0; 2] {
            buttons.push(self.play_a_friend());
            buttons.push(self.captioned(Command::PlayComputer, captions::PLAY_COMPUTER));
        }
        if has_offer {
            // Three with these labels do not fit across a small phone.
            buttons.truncate(2);
        }
        buttons.into_iter().map(|button| Button { icon: None, ..button }).collect()
    }
}
