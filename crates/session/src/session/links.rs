//! Opening games by link, and taking in what their servers say.

use std::time::Duration;

use connect4_formats::{ProgressChange, Seat};
use connect4_online::api::SideNumber;
use connect4_online::{GameId, GameLink, LinkError};

use super::state::{MOST_BOOKMARKS, Session};
use crate::dialogs::friend::remembered_name;
use crate::modes::{Connection, LinkGame, Mode, Online, result_for};
use crate::{
    DialogKind, LinkCommand, LinkUpdate, Listed, NetworkError, News, Notice, Problem, Reply,
    Request, Servers, StoredBookmark, Write,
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
        self.change_board(|it| it.modes.switch_to(Mode::Online(Box::new(Online::new(link, None)))));
    }

    /// The game by link that is offered over an empty board. If an unfinished game at this desk is
    /// on offer too, this one comes first only if its opponent is waiting.
    pub fn offered_link(&self) -> Option<Listed<'_>> {
        let desk = &self.modes.desk;
        if self.modes.top().is_some() || desk.round().has_persons_work() {
            return None;
        }
        let first = *self.links.bookmarks.offered().first()?;
        (first.awaited.is_own_move() || desk.offer.is_none()).then_some(first)
    }

    /// What the host should ask of a server. Take these after every change.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.shared.outbox.requests)
    }

    /// Runs the clocks on to `now`, which counts from any moment that the host likes. Call it
    /// before each piece of news, with the time when that came, and before each view.
    pub fn set_time(&mut self, now: Duration) {
        let passed = (now.as_millis() as u64).saturating_sub(self.links.now);
        self.links.now += passed;
        if let Some(game) = self.modes.online_mut().and_then(|online| online.game.as_mut()) {
            game.run_clock(passed);
        }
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
        match reply {
            Reply::Created(result) => self.finish_creating(result),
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
            LinkCommand::Open(text) => self.open_link(text.parse(), None),
            LinkCommand::Join { link, name } => {
                let typed = name.as_deref().unwrap_or(remembered_name(&self.shared.remembered));
                self.open_link(link.parse(), Some(Seat::Two.name_or_usual(typed)));
            }
            LinkCommand::Create { server, typed_server, game } => {
                self.shared.remember(|settings| {
                    Seat::One.chosen_name(&game.name).clone_into(&mut settings.online_name);
                    settings.server = typed_server;
                });
                self.shared.outbox.requests.push(Request::Create(server, *game));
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
            LinkCommand::Leave => self.change_board(|session| session.modes.close_all()),
            LinkCommand::LookAgain if self.offered_link().is_some() => self.read_bookmarks(),
            LinkCommand::LookAgain => {}
        }
    }

    /// Opens the game that the query of the page's own address names.
    pub(super) fn open_own_game(&mut self, id: Result<GameId, LinkError>) {
        match self.links.servers.clone() {
            Servers::Own(server) => self.open_link(id.map(|id| GameLink { server, id }), None),
            Servers::None | Servers::Any => self.shared.dialogs.queue_problem(Problem::NoServer),
        }
    }

    /// Opens a game by link. With a name that it `joins_as`, it takes any free seat unasked.
    pub(super) fn open_link(
        &mut self,
        link: Result<GameLink, LinkError>,
        joins_as: Option<String>,
    ) {
        let link = link.map_err(Problem::GameLink).and_then(|link| match &self.links.servers {
            Servers::Any => Ok(link),
            Servers::Own(own) if *own == link.server => Ok(link),
            Servers::Own(_) | Servers::None => Err(Problem::OtherServer),
        });
        match link {
            // A host that follows the game already would have no news for a new start.
            Ok(link) if self.wanted_link() == Some(&link) => {
                self.change_board(|session| session.modes.close_to_play());
            }
            Ok(link) => self.change_board(|session| {
                session.modes.switch_to(Mode::Online(Box::new(Online::new(link, joins_as))));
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
            Ok(link) => self.open_link(Ok(link), None),
            Err(error) => form.problem = Some(Problem::Server(error)),
        }
    }

    fn finish_asking(&mut self, link: &GameLink, result: Result<u64, NetworkError>) {
        let Some(online) = self.modes.online_mut().filter(|it| it.link == *link) else { return };
        online.note_reply(result.as_ref().ok().copied());
        match (result, &online.game) {
            (Err(error), _) => self.shared.notice = Some(Notice::RequestFailed(error)),
            // All that someone with no seat can ask for is the free one, so they have it now.
            (Ok(_), Some(game)) if game.own_side().is_none() => {
                let host = game.state.names[game.state.host_side.0.index()].clone();
                let update = self.links.bookmarks.note_joined(link, host);
                self.store_link(update);
            }
            (Ok(_), _) => {}
        }
    }

    /// Takes the newest state of the game that is being followed.
    fn take_link_game(&mut self, link: &GameLink, game: LinkGame) {
        let update = self.links.bookmarks.note(link, &game);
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
    }

    fn update_bookmark(&mut self, link: &GameLink, news: News) {
        let Some(role) = self.links.bookmarks.find(link).map(|it| it.role) else { return };
        let update = match news {
            // A look-up carries no token, so the bookmark has to say which side is the player's.
            News::State(mut state) => {
                state.side = Some(SideNumber(role.side(state.host_side.0)));
                let Some(game) = LinkGame::of(*state) else { return };
                self.count_link_result(link, &game);
                let update = self.links.bookmarks.note(link, &game);
                update.or_else(|| self.links.bookmarks.forget_if_long_finished(link))
            }
            News::Missing => self.links.bookmarks.note_missing(link),
            News::Unreachable(_) => None,
        };
        self.store_link(update);
    }

    fn count_link_result(&mut self, link: &GameLink, game: &LinkGame) {
        if let Some(side) = game.own_side().filter(|_| game.record.is_over()) {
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
