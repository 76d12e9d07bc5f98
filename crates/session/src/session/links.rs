//! Opening games by link, and taking in what their servers say.

use connect4_formats::{ProgressChange, Seat};
use connect4_online::api::{ErrorCode, SideNumber, Whose};
use connect4_online::{GameId, GameLink, LinkError, Rejection, SeatPass, ServerUrl, TournamentId};

use super::state::{MOST_BOOKMARKS, Session};
use crate::dialogs::friend::remembered_name;
use crate::modes::{Connection, LinkGame, Mode, Online, result_for};
use crate::{
    CAN_HAVE_SERVERS, DialogKind, LinkCommand, LinkUpdate, Listed, NetworkError, News, Notice,
    Problem, Reply, Request, Servers, StoredBookmark, Write,
};

/// How many games by link are looked up on their servers. The rest are listed without their state.
const MOST_LOOKUPS: usize = 100;

impl Session {
    /// The game that the host should follow, and tell [`hear`](Self::hear) of.
    pub fn wanted_link(&self) -> Option<&GameLink> {
        let online = self.modes.online()?;
        (online.connection != Connection::Missing).then_some(&online.link)
    }

    /// The game that is being followed, once its server has shown that it has it.
    pub fn found_link(&self) -> Option<&GameLink> {
        let online = self.modes.online()?;
        self.wanted_link().filter(|_| online.game.is_some() || online.was_looked_up)
    }

    /// Forgets what was heard of that game, since the host now follows it with another token.
    pub fn open_link_again(&mut self) {
        let Some(link) = self.wanted_link().cloned() else { return };
        let online = Online::new(link, self.modes.online().and_then(|it| it.pass.clone()), None);
        self.change_board(|session| session.modes.switch_to(Mode::Online(Box::new(online))));
    }

    /// Where the host's own server listens, once it has been started.
    pub fn listening_at(&self) -> Option<&ServerUrl> {
        self.links.listening_at.as_ref()
    }

    /// Notes that the host's own server now listens at this `address`, or at none.
    pub fn note_listening(&mut self, address: Option<ServerUrl>) {
        self.links.listening_at = address;
    }

    /// Whether the host's own server has games from an earlier run, and is not listening.
    pub fn can_host_again(&self) -> bool {
        !self.links.hosted_at.is_empty() && self.links.listening_at.is_none()
    }

    /// The game by link that is offered over an empty board. If an unfinished game at this desk is
    /// on offer too, this one comes first only if its opponent is waiting, for a move or for this
    /// host's server, or if it has ended.
    pub fn offered_link(&self) -> Option<Listed<'_>> {
        let desk = &self.modes.desk;
        if self.modes.top().is_some() || desk.round().has_persons_work() {
            return None;
        }
        let first = *self.links.bookmarks.offered().first()?;
        let is_stopped =
            self.can_host_again() && self.links.hosted_at.contains(&first.bookmark.link.server);
        let is_pressing = first.awaited.is_own_move() || first.awaited.is_result() || is_stopped;
        (is_pressing || desk.offer.is_none()).then_some(first)
    }

    /// What the host should ask of a server. Take these after every change.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.shared.outbox.requests)
    }

    /// The page that a browser should go to: its server, and its query.
    pub fn take_page_to_open(&mut self) -> Option<(ServerUrl, String)> {
        self.shared.outbox.page_to_open.take()
    }

    /// Takes news of the game at `link`. News of one that is no longer wanted is dropped.
    pub fn hear(&mut self, link: &GameLink, news: News) {
        let Some(online) = self.modes.online_mut().filter(|it| it.link == *link) else { return };
        match news {
            News::State(state) => match LinkGame::of(*state) {
                Some(game) => self.take_link_game(link, game),
                None => online.connection = Connection::Lost(NetworkError::BadState),
            },
            News::Unreachable(error) => {
                // An old notice would be shown in place of this news.
                self.shared.notice.take_if(|_| online.connection == Connection::Live);
                online.connection = Connection::Lost(error);
                // A page follows as a watcher until the game is found, and a crowd of watchers
                // must not keep a player out.
                if matches!(self.links.servers, Servers::Own(_)) && self.found_link().is_none() {
                    self.shared.outbox.requests.push(Request::LookUp(link.clone()));
                }
            }
            News::Missing => {
                online.connection = Connection::Missing;
                let update = if online.has_cancelled {
                    self.modes.close_all();
                    self.shared.notice = Some(Notice::CancelledInvitation);
                    self.links.bookmarks.forget(link)
                } else {
                    self.links.bookmarks.note_missing(link)
                };
                self.shared.dialogs.close_about_link();
                self.store_link(update);
                self.keep_trying_missing_game();
            }
        }
        self.changed();
    }

    /// Takes the answer to a request.
    pub fn take_reply(&mut self, reply: Reply) {
        if let Reply::LookedUp(link, _) = &reply {
            self.links.awaited_looks.retain(|awaited| awaited != link);
        }
        match reply {
            Reply::Created(result) => self.finish_creating(result),
            Reply::Listening(result) => self.finish_listening(result),
            Reply::Pass(link, whose, result) => self.finish_making_pass(&link, whose, result),
            Reply::Done(link, result) => self.finish_asking(&link, result),
            // What is heard by following a game is never older than what a look-up says of it.
            Reply::LookedUp(link, news) if self.wanted_link() == Some(&link) => {
                if let (Some(online), News::State(_)) = (self.modes.online_mut(), news) {
                    online.was_looked_up = true;
                }
            }
            Reply::LookedUp(link, news) => self.update_bookmark(&link, news),
        }
    }

    pub(super) fn apply_to_links(&mut self, command: LinkCommand) {
        match command {
            LinkCommand::Open(text) => self.open_link(text.parse(), SeatPass::find(&text), None),
            LinkCommand::Join { link, name } => {
                let typed = name.as_deref().unwrap_or(remembered_name(&self.shared.remembered));
                let name = Seat::Two.name_or_usual(typed);
                self.open_link(link.parse(), SeatPass::find(&link), Some(name));
            }
            LinkCommand::Create { server, typed_server, game } => {
                self.shared.remember(|settings| {
                    Seat::One.chosen_name(&game.name).clone_into(&mut settings.online_name);
                    settings.server = typed_server;
                });
                self.shared.outbox.requests.push(Request::Create(server, *game));
                self.links.fair_start_seed = self.shared.rng.next_seed();
                if let Some(form) = self.shared.dialogs.form_mut(DialogKind::Friend) {
                    form.is_waiting = true;
                    form.problem = None;
                }
            }
            LinkCommand::TakeSeat(name) => {
                let chosen_name = Seat::Two.chosen_name(&name).to_owned();
                self.shared.remember(|settings| settings.online_name = chosen_name);
                if let Some(online) = self.modes.online_mut() {
                    online.take_seat(name, &mut self.shared);
                }
            }
            LinkCommand::HostAgain => self.shared.outbox.requests.push(Request::Listen),
            LinkCommand::SetUpTournament if let Servers::Own(server) = &self.links.servers => {
                self.open_tournament_set_up(server.clone());
            }
            LinkCommand::SetUpTournament => {
                self.shared.outbox.requests.push(Request::Listen);
                if let Some(form) = self.shared.dialogs.form_mut(DialogKind::Tournament) {
                    form.is_waiting = true;
                }
            }
            LinkCommand::OpenTournament => {
                let page = |it: &Online| Some((it.link.server.clone(), it.tournament_query()?));
                self.shared.outbox.page_to_open = self.modes.online().and_then(page);
            }
            LinkCommand::Forget => {
                let Some(link) = self.wanted_link().cloned() else { return };
                let update = self.links.bookmarks.forget(&link);
                self.store_link(update);
                self.change_board(|session| session.modes.close_all());
            }
            LinkCommand::Leave => self.change_board(|session| session.modes.close_all()),
            LinkCommand::LookAgain if self.offered_link().is_some() => self.read_bookmarks(),
            LinkCommand::LookAgain => {}
        }
    }

    /// Opens the game that the query of the page's own address names.
    pub(super) fn open_own_game(&mut self, id: Result<GameId, LinkError>, pass: Option<SeatPass>) {
        match self.links.servers.clone() {
            Servers::Own(server) => {
                self.open_link(id.map(|id| GameLink { server, id }), pass, None)
            }
            Servers::None | Servers::Any => self.shared.dialogs.queue_problem(Problem::NoServer),
        }
    }

    /// Opens a game by link. With a name that it `joins_as`, it takes any free seat unasked, or the
    /// one that its `pass` is for.
    pub(super) fn open_link(
        &mut self,
        link: Result<GameLink, LinkError>,
        pass: Option<SeatPass>,
        joins_as: Option<String>,
    ) {
        let link = link.map_err(Problem::GameLink).and_then(|link| match &self.links.servers {
            _ if !CAN_HAVE_SERVERS => Err(Problem::OtherServer),
            Servers::Any => Ok(link),
            Servers::Own(own) if *own == link.server => Ok(link),
            Servers::Own(_) | Servers::None => Err(Problem::OtherServer),
        });
        match link {
            // A host that follows the game already would have no news for a new start.
            Ok(link) if self.wanted_link() == Some(&link) => {
                self.change_board(|session| session.modes.close_to_play());
                if let Some(online) = self.modes.online_mut().filter(|_| pass.is_some()) {
                    online.pass = pass;
                    // The view says so if the player has a seat already.
                    let _ = self.apply(DialogKind::Invitation.into());
                }
            }
            Ok(link) => self.change_board(|session| {
                session.modes.switch_to(Mode::Online(Box::new(Online::new(link, pass, joins_as))));
            }),
            Err(problem) => self.shared.dialogs.show_problem(problem),
        }
    }

    pub(super) fn take_bookmarks(&mut self, mut bookmarks: Vec<StoredBookmark>) {
        bookmarks.truncate(MOST_BOOKMARKS);
        let own = if let Servers::Own(own) = &self.links.servers { Some(own) } else { None };
        self.links.bookmarks.replace(bookmarks, own);
        self.keep_trying_missing_game();
        for link in self.links.bookmarks.links().take(MOST_LOOKUPS) {
            self.shared.outbox.requests.push(Request::LookUp(link.clone()));
        }
    }

    /// A server that lacks a game under way may have been started on the wrong folder. The clocks
    /// run again as soon as that is put right, so the player must be back by then.
    fn keep_trying_missing_game(&mut self) {
        if let Some(online) = self.modes.online_mut()
            && online.connection == Connection::Missing
            && self.links.bookmarks.is_under_way(&online.link)
        {
            online.connection = Connection::Lost(NetworkError::GameNotFound);
        }
    }

    fn finish_creating(&mut self, result: Result<GameLink, NetworkError>) {
        let form = self.shared.dialogs.form_mut(DialogKind::Friend);
        let Some(form) = form.filter(|form| form.is_waiting) else { return };
        form.is_waiting = false;
        match result {
            Ok(link) => self.open_link(Ok(link), None, None),
            Err(error) => form.problem = Some(Problem::Server(error)),
        }
    }

    fn finish_listening(&mut self, result: Result<ServerUrl, NetworkError>) {
        let form = self.shared.dialogs.form_mut(DialogKind::Tournament);
        let is_for_tournament = form.is_some_and(|form| std::mem::take(&mut form.is_waiting));
        match result {
            Ok(server) if is_for_tournament => self.open_tournament_set_up(server),
            Ok(_) => self.read_bookmarks(),
            Err(error) => self.shared.dialogs.show_problem(Problem::Server(error)),
        }
    }

    fn open_tournament_set_up(&mut self, server: ServerUrl) {
        self.shared.outbox.page_to_open = Some((server, TournamentId::SET_UP_QUERY.to_owned()));
    }

    fn finish_making_pass(
        &mut self,
        link: &GameLink,
        whose: Whose,
        result: Result<SeatPass, NetworkError>,
    ) {
        let is_on_board = self.wanted_link() == Some(link);
        let form = self.shared.dialogs.front_form_mut();
        let Some(form) = form.filter(|it| is_on_board && it.kind.seat_of_pass() == Some(whose))
        else {
            return;
        };
        match result {
            Ok(pass) => form.pass = Some(pass),
            Err(error) => form.problem = Some(Problem::Server(error)),
        }
    }

    fn finish_asking(&mut self, link: &GameLink, result: Result<u64, NetworkError>) {
        let Some(online) = self.modes.online_mut().filter(|it| it.link == *link) else { return };
        online.note_reply(result.as_ref().ok().copied());
        match (result, &online.game) {
            (Err(error), _) => {
                let spent = ErrorCode::Rejected(Rejection::BadPass);
                online
                    .pass
                    .take_if(|_| matches!(&error, NetworkError::Refused(it) if it.code == spent));
                self.shared.notice = Some(Notice::RequestFailed(error));
            }
            // Someone with no seat and no pass can ask only for the free seat, so they have it now.
            (Ok(_), Some(game)) if game.own_side().is_none() && online.pass.is_none() => {
                let update = self.links.bookmarks.note_joined(link, &game.state);
                self.store_link(update);
            }
            (Ok(_), _) => {}
        }
    }

    /// Takes the newest state of the game that is being followed.
    fn take_link_game(&mut self, link: &GameLink, game: LinkGame) {
        let bookmarks = &mut self.links.bookmarks;
        let has_lost_seat = game.own_side().is_none() && bookmarks.has_lost_seat(link, &game.state);
        let update =
            if has_lost_seat { bookmarks.forget(link) } else { bookmarks.note(link, &game, true) };
        self.store_link(update);
        self.count_link_result(link, &game);
        // If a review is open, then a rematch has begun, and that is played without the coach.
        if !game.record.is_over() {
            self.modes.close_to_play();
        }
        let online = self.modes.online_mut();
        if let Some(kind) = online.and_then(|online| online.take_game(game, &mut self.shared)) {
            self.open_form(kind);
        }
        if has_lost_seat {
            self.shared.notice = Some(Notice::LostSeat);
        }
    }

    fn update_bookmark(&mut self, link: &GameLink, news: News) {
        let Some(role) = self.links.bookmarks.find(link).map(|it| it.role) else { return };
        let update = match news {
            News::State(state) if self.links.bookmarks.has_lost_seat(link, &state) => {
                self.shared.notice = Some(Notice::LostSeat);
                self.links.bookmarks.forget(link)
            }
            // A look-up carries no token, so the bookmark has to say which side is the player's.
            News::State(mut state) => {
                state.side = Some(SideNumber(role.side(state.host_side.0)));
                let Some(game) = LinkGame::of(*state) else { return };
                self.count_link_result(link, &game);
                let was_unfinished =
                    self.links.bookmarks.find(link).is_some_and(|it| it.finished_round.is_none());
                let update = self.links.bookmarks.note(link, &game, false);
                let is_offered = self.offered_link().is_some_and(|it| it.bookmark.link == *link);
                if was_unfinished && game.record.is_over() && !is_offered {
                    self.shared.notice = Some(Notice::LinkGameEnded(link.clone()));
                }
                update.or_else(|| self.links.bookmarks.forget_if_long_finished(link))
            }
            News::Missing => self.links.bookmarks.note_missing(link),
            News::Unreachable(_) => None,
        };
        self.store_link(update);
    }

    fn count_link_result(&mut self, link: &GameLink, game: &LinkGame) {
        if let Some(side) =
            game.own_side().filter(|_| game.record.is_over() && !game.state.is_called_off())
        {
            self.shared.add_progress(ProgressChange::Result {
                result: result_for(side, &game.record),
                link_round: Some(format!("{}-{}", link.id, game.state.round)),
            });
        }
    }

    fn store_link(&mut self, update: Option<LinkUpdate>) {
        let Some(update) = update else { return };
        let is_history_open = self.shared.dialogs.form_mut(DialogKind::Games).is_some();
        if update.for_history.is_some() && is_history_open {
            self.read_history();
        }
        self.shared.outbox.writes.push(Write::Link(Box::new(update)));
    }
}
