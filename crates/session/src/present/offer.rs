//! The unfinished game that is offered over an empty board.

use super::presenter::Presenter;
use crate::bookmarks::Listed;
use crate::session::Mode;
use crate::view::{Message, MessageKind};
use crate::words::{self, game as text};
use crate::{Command, FrontEnd, LinkCommand, PlayCommand, Session};

impl Session {
    /// The game by link that is offered. It comes before a game at this desk only if someone is
    /// waiting for this player.
    pub(crate) fn offered_link(&self) -> Option<Listed<'_>> {
        if !matches!(self.mode, Mode::Play) || self.play.round().has_persons_work() {
            return None;
        }
        let first = *self.bookmarks.offered().first()?;
        let is_pressing = first.awaited.is_own_move() || self.play.offer.is_none();
        is_pressing.then_some(first)
    }

    /// What takes up the game that is offered. With none, it is refused.
    pub(super) fn continuing(&self) -> Command {
        match self.offered_link() {
            Some(listed) => LinkCommand::Open(listed.bookmark.link.to_string()).into(),
            None => PlayCommand::Continue.into(),
        }
    }
}

impl Presenter<'_> {
    pub fn offer(&self) -> Option<Message> {
        let session = self.session;
        if !matches!(session.mode, Mode::Play) || session.play.round().own_side.is_some() {
            return None;
        }
        let what = match session.offered_link() {
            Some(listed) => {
                let others = session.bookmarks.offered().len() - 1;
                words::online::offered_game(listed, others, self.front_end)
            }
            None => text::unfinished(session.play.offer.as_ref()?.record.game.moves().len()),
        };
        if self.front_end == FrontEnd::Page {
            // Its button is among the next steps.
            return Some(Message { kind: MessageKind::Offer, text: what, button: None });
        }
        let button = self.button(session.continuing(), &text::offer_button(&what), "");
        let text = text::offer(&what, button.key.as_deref().unwrap_or_default());
        Some(Message { kind: MessageKind::Offer, text, button: Some(button) })
    }
}
