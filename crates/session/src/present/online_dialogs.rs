//! The dialogs that make, pass on and take up a game by link.

use connect4_online::api::First;

use super::presenter::Presenter;
use crate::dialog::FriendDialog;
use crate::friend_draft::name_or_usual;
use crate::modes::Online;
use crate::view::{Button, DialogBody, DialogView, FriendForm, GameLinkView, InvitationForm};
use crate::words::buttons as captions;
use crate::words::online as text;
use crate::{DialogCommand, FriendDraft, LinkCommand, OnlineRefusal, Refusal, Seat, Servers};

impl Presenter<'_> {
    pub fn friend_dialog(&self, dialog: &FriendDialog) -> DialogView {
        let mut problem = dialog.problem.as_ref().map(ToString::to_string);
        let mut remark = text::about_clock(dialog.draft.clock);
        match dialog.draft.order(&self.session.servers) {
            Ok(_) if dialog.is_waiting => remark = text::MAKING.to_owned(),
            Ok(_) => {}
            Err(Refusal::Online(OnlineRefusal::NoServer)) => {
                remark = text::NAME_A_SERVER.to_owned()
            }
            Err(refusal) => problem = Some(self.voice.refusal(&refusal, self.game)),
        }
        let firsts = [First::Me, First::Friend, First::Random];
        let form = FriendForm {
            draft: dialog.draft.clone(),
            usual_name: Seat::One.default_player().to_string(),
            board: text::board(dialog.draft.board),
            firsts: firsts.map(|first| (first, text::first_choice(first).to_owned())).into(),
            clocks: FriendDraft::CLOCKS.map(|clock| (clock, text::clock_choice(clock))).into(),
            problem,
            remark,
        };
        DialogView {
            title: captions::FRIEND.label.to_owned(),
            body: DialogBody::Friend(form),
            buttons: vec![
                self.captioned(DialogCommand::Confirm, captions::MAKE_LINK),
                self.captioned(DialogCommand::Close, captions::CANCEL),
            ],
        }
    }

    pub fn invitation_dialog(&self, online: &Online, name: &str) -> DialogView {
        let state = online.sighting.as_ref().map(|sighting| &sighting.state);
        let problem = name_or_usual(name, Seat::Two).err();
        let form = InvitationForm {
            text: state.map(|state| self.voice.terms(self.game.rules(), state)).unwrap_or_default(),
            name: name.to_owned(),
            usual_name: Seat::Two.default_player().to_string(),
            problem: problem.map(|refusal| self.voice.refusal(&refusal, self.game)),
        };
        DialogView {
            title: self.online_status(online).text,
            body: DialogBody::Invitation(form),
            buttons: vec![
                self.captioned(DialogCommand::Confirm, captions::PLAY),
                self.captioned(DialogCommand::Close, captions::JUST_WATCH),
            ],
        }
    }

    pub fn game_link_dialog(&self, online: &Online) -> DialogView {
        let has_free_seat = online.sighting.as_ref().is_some_and(|it| it.has_free_seat());
        let (title, about) = if has_free_seat {
            (text::INVITE_TITLE, text::ABOUT_INVITATION)
        } else {
            (text::LINK_TITLE, text::ABOUT_WATCHING)
        };
        let link = GameLinkView {
            text: about.to_owned(),
            url: online.link.to_string(),
            warning: online.link.server.is_loopback().then(|| text::ONLY_THIS_MACHINE.to_owned()),
        };
        DialogView {
            title: title.to_owned(),
            body: DialogBody::GameLink(link),
            buttons: vec![self.captioned(DialogCommand::Close, captions::CLOSE)],
        }
    }

    /// A button for each game by link that the player has a seat in.
    pub fn bookmark_buttons(&self) -> Vec<Button> {
        let mut buttons = Vec::new();
        if self.session.servers == Servers::None {
            return buttons;
        }
        for listed in self.session.bookmarks.listed() {
            let open = LinkCommand::Open(listed.bookmark.link.to_string());
            buttons.push(self.button(open, &text::game_in_list(listed, self.front_end), ""));
        }
        buttons
    }
}
