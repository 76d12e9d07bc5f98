//! The buttons of a game by link.

use connect4_online::api::OfferKind;

use super::presenter::Presenter;
use crate::modes::{Connection, Online};
use crate::view::{Button, Icon};
use crate::words::buttons as captions;
use crate::{Command, DialogKind, LinkCommand, MatchCommand};

impl Presenter<'_> {
    /// Someone who watches has nothing to offer or to resign.
    pub fn online_toolbar(&self, online: &Online) -> Vec<Button> {
        let mut buttons =
            vec![self.with_icon(LinkCommand::Leave, captions::LEAVE_LINK, Icon::Cross)];
        if online.connection == Connection::Missing {
            return buttons;
        }
        if online.sighting.as_ref().is_some_and(|sighting| sighting.own_side().is_some()) {
            let offer = MatchCommand::Offer;
            buttons.extend([
                self.with_icon(offer(OfferKind::Takeback), captions::TAKE_BACK, Icon::Undo),
                self.with_icon(offer(OfferKind::Draw), captions::OFFER_DRAW, Icon::Equals),
                self.with_icon(DialogKind::Resign, captions::RESIGN, Icon::Flag),
            ]);
        }
        buttons.push(self.with_icon(DialogKind::GameLink, captions::GAME_LINK, Icon::Link));
        buttons
    }

    /// Only those that can be pressed.
    pub fn online_next_steps(&self, online: &Online) -> Vec<Button> {
        let suggested = |command: Command, caption| Button {
            is_suggested: true,
            ..self.captioned(command, caption)
        };
        if online.connection == Connection::Missing {
            return Vec::from_iter(
                self.can_invite().then(|| suggested(DialogKind::Friend.into(), captions::FRIEND)),
            );
        }
        let Some(sighting) = &online.sighting else { return Vec::new() };

        let mut buttons = match (sighting.opponents_offer(), sighting.open_offer()) {
            (Some(offer), _) => vec![
                suggested(MatchCommand::Accept(offer.kind).into(), captions::accept(offer.kind)),
                self.captioned(MatchCommand::Decline(offer.kind), captions::DECLINE),
            ],
            (None, Some(offer)) => {
                vec![self.captioned(MatchCommand::Decline(offer.kind), captions::WITHDRAW)]
            }
            (None, None) if sighting.has_free_seat() && sighting.own_side().is_some() => vec![
                suggested(DialogKind::GameLink.into(), captions::SEND_LINK),
                self.captioned(MatchCommand::Cancel, captions::CANCEL_INVITATION),
            ],
            (None, None) => vec![
                suggested(DialogKind::Invitation.into(), captions::TAKE_SEAT),
                suggested(MatchCommand::Offer(OfferKind::Rematch).into(), captions::REMATCH),
            ],
        };
        buttons.push(suggested(MatchCommand::Claim.into(), captions::CLAIM));
        buttons.push(self.captioned(Command::ToggleStudy, captions::REVIEW));
        buttons.retain(|button| button.is_enabled);
        buttons
    }

    pub fn play_a_friend(&self) -> Button {
        self.with_icon(DialogKind::Friend, captions::FRIEND, Icon::Link)
    }

    /// A terminal has no form for it.
    fn can_invite(&self) -> bool {
        self.front_end.is_graphical()
    }
}
