//! Opening, making and acting in a game by link.

use connect4_online::api::{Action, ActionRequest, OfferKind};
use connect4_online::{GameId, GameLink};

use super::{Mode, Session};
use crate::dialog::{Dialog, FriendDialog};
use crate::friend_draft::name_or_usual;
use crate::modes::Online;
use crate::notice::Notice;
use crate::{
    Command, FriendDraft, LinkCommand, MatchCommand, OnlineRefusal, Problem, Refusal, Request,
    Seat, Servers, Settings,
};

impl Session {
    /// The game by link that is open, unless this is refused for want of one.
    pub(super) fn require_online(&self) -> Result<&Online, Refusal> {
        match (&self.mode, &self.online) {
            (Mode::Online, Some(online)) => Ok(online),
            (_, Some(_)) => Err(Refusal::NotWhileStudying),
            (_, None) => Err(OnlineRefusal::NoGame.into()),
        }
    }

    pub(super) fn apply_to_link(&mut self, command: LinkCommand) {
        match command {
            LinkCommand::Open(text) => self.open_link(text.parse(), None),
            LinkCommand::Join { link, name } => {
                let name = name.unwrap_or_else(|| self.online_name());
                self.open_link(link.parse(), Some(name));
            }
            LinkCommand::Leave => self.change_board(Self::leave_link),
            LinkCommand::LookAgain if self.offered_link().is_some() => self.read_bookmarks(),
            LinkCommand::LookAgain => {}
        }
    }

    fn leave_link(&mut self) {
        let sighting = self.online.as_ref().and_then(|online| online.sighting.as_ref());
        if sighting.is_some_and(|it| it.own_side().is_some() && it.state.clock_running) {
            self.shared.notice = Some(Notice::LeftClockRunning);
        }
        self.mode = Mode::Play;
    }

    /// Opens the game that the query of the page's own address names.
    pub(super) fn open_own_game(&mut self, id: Result<GameId, &'static str>) {
        match self.servers.clone() {
            Servers::Own(server) => self.open_link(id.map(|id| GameLink { server, id }), None),
            Servers::None | Servers::Any => self.shared.dialogs.queue_problem(Problem::NoServer),
        }
    }

    pub(super) fn open_link(
        &mut self,
        link: Result<GameLink, &'static str>,
        joins_as: Option<String>,
    ) {
        let link = link.map_err(Problem::GameLink).and_then(|link| match &self.servers {
            Servers::Any => Ok(link),
            Servers::Own(own) if *own == link.server => Ok(link),
            Servers::Own(_) | Servers::None => Err(Problem::OtherServer),
        });
        match link {
            Ok(link) => self.change_board(|session| {
                // A host that follows the game already would have no news for a new start.
                if session.wanted_link() != Some(&link) {
                    session.online = Some(Online::new(link, joins_as));
                }
                session.mode = Mode::Online;
            }),
            Err(problem) => self.shared.dialogs.show_file_problem(problem),
        }
    }

    /// The kind of offer that `command` answers, if the player may have meant another: a key or a
    /// click can be on its way while the opponent swaps one offer for the next. Once the player
    /// has been told, the same answer counts.
    pub(super) fn take_changed_offer(&mut self, command: &Command) -> Option<OfferKind> {
        let &Command::Match(MatchCommand::Accept(kind) | MatchCommand::Decline(kind)) = command
        else {
            return None;
        };
        self.online.as_mut()?.take_doubt_about(kind).then_some(kind)
    }

    pub(super) fn act(&mut self, action: Action) {
        let Some(online) = &mut self.online else { return };
        let round = online.sighting.as_ref().map(|sighting| sighting.state.round);
        online.is_asking = true;
        online.unanswered_offers.clear();
        online.has_cancelled = action == Action::Cancel;
        let request = Request::Act(online.link.clone(), ActionRequest { action, round });
        self.outbox.requests.push(request);
    }

    pub(super) fn take_seat(&mut self, typed_name: &str) {
        let (Some(online), Ok(name)) = (&mut self.online, name_or_usual(typed_name, Seat::Two))
        else {
            return;
        };
        online.is_asking = true;
        self.outbox.requests.push(Request::Join(online.link.clone(), name));
    }

    /// The name that the player last used by link, or else the first that they have set.
    pub(super) fn online_name(&self) -> String {
        let Settings { online_name, name1, .. } = &self.preferences;
        if online_name.is_empty() && *name1 != Seat::One.default_player().name() {
            name1.clone()
        } else {
            online_name.clone()
        }
    }

    pub(super) fn friend_dialog(&self) -> Dialog {
        if self.servers == Servers::None {
            return Dialog::ByMessage;
        }
        Dialog::Friend(FriendDialog {
            draft: FriendDraft {
                name: self.online_name(),
                board: self.record().game.rules().into(),
                first: Default::default(),
                clock: None,
                server: self.preferences.server.clone(),
            },
            is_waiting: false,
            problem: None,
        })
    }

    /// The dialog stays open until the server has answered.
    pub(super) fn order_game(&mut self, dialog: FriendDialog) {
        let draft = &dialog.draft;
        let Ok((server, game)) = draft.order(&self.servers) else { return };
        self.outbox.requests.push(Request::Create(server, game));
        let online_name = draft.name.trim().to_owned();
        self.remember(Settings {
            online_name,
            server: draft.server.trim().into(),
            ..self.settings()
        });
        let waiting = FriendDialog { is_waiting: true, problem: None, ..dialog };
        self.shared.dialogs.open(Dialog::Friend(waiting));
    }
}
