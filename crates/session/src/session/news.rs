//! What a host does for games by link, and what it tells the session of them.

use std::time::Duration;

use connect4_online::GameLink;
use connect4_online::api::{SideNumber, State};

use super::{Mode, Session};
use crate::dialog::Dialog;
use crate::modes::{Connection, Online, Sighting};
use crate::notice::Notice;
use crate::{
    LinkUpdate, News, Problem, Read, Reply, Request, Servers, StoredBookmark, Write, words,
};

/// How many games by link are listed.
const MOST_BOOKMARKS: usize = 1000;
/// How many of those are looked up on their servers. The rest are listed without their state.
const MOST_LOOKUPS: usize = 100;

impl Session {
    /// The game that the host should follow, and tell [`hear`](Self::hear) of.
    pub fn wanted_link(&self) -> Option<&GameLink> {
        let online = self.online.as_ref()?;
        (online.connection != Connection::Missing).then_some(&online.link)
    }

    /// The game that is being followed, once its server has shown that it has it.
    pub fn found_link(&self) -> Option<&GameLink> {
        let online = self.online.as_ref()?;
        self.wanted_link().filter(|_| online.sighting.is_some() || online.was_looked_up)
    }

    /// Forgets what was heard of that game, since the host now follows it with another token.
    pub fn open_link_again(&mut self) {
        let Some(link) = self.wanted_link().cloned() else { return };
        self.change_board(|session| {
            session.shared.dialogs.close_about_game();
            session.online = Some(Online::new(link, None));
            session.mode = Mode::Online;
        });
    }

    /// What the host should ask of a server. Take these after every change.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.outbox.requests)
    }

    /// Notes that `time` has gone by, which the view's clocks then show.
    pub fn pass_time(&mut self, time: Duration) {
        if let Some(sighting) = self.online.as_mut().and_then(|it| it.sighting.as_mut()) {
            sighting.pass_time(time);
        }
    }

    /// Takes news of the game at `link`. News of one that is no longer wanted is dropped.
    pub fn hear(&mut self, link: &GameLink, news: News) {
        let Some(online) = self.online.as_mut().filter(|online| online.link == *link) else {
            return;
        };
        match news {
            News::State(state) => match Sighting::of(*state) {
                Some(sighting) => self.take_sighting(sighting),
                None => online.connection = Connection::Lost(words::online::BAD_STATE.to_owned()),
            },
            News::Unreachable(cause) => {
                online.connection = Connection::Lost(cause);
                // A page follows as a watcher until the game is found, and a crowd of watchers
                // must not keep a player out.
                if matches!(self.servers, Servers::Own(_)) && self.found_link().is_none() {
                    self.outbox.requests.push(Request::LookUp(link.clone()));
                }
            }
            News::Missing => {
                online.connection = Connection::Missing;
                let update = if online.has_cancelled {
                    self.mode = Mode::Play;
                    self.shared.notice = Some(Notice::CancelledInvitation);
                    self.bookmarks.forget(link)
                } else {
                    self.bookmarks.note_missing(link)
                };
                self.shared.dialogs.close_about_game();
                self.store_link(update);
                self.keep_trying_missing_game();
            }
        }
        self.changed();
    }

    /// A server that lacks a game under way may have been started on the wrong folder. The clocks
    /// run again as soon as that is put right, so the player must be back by then.
    fn keep_trying_missing_game(&mut self) {
        if let Some(online) = &mut self.online
            && online.connection == Connection::Missing
            && self.bookmarks.is_under_way(&online.link)
        {
            online.connection = Connection::Lost(words::online::NOT_FOUND.to_owned());
        }
    }

    /// Takes the answer to a request.
    pub fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Created(result) => self.finish_ordering(result),
            Reply::Done(link, result) => self.finish_asking(&link, result),
            // The news of the game that is being followed is never older than this.
            Reply::LookedUp(link, news) if self.wanted_link() == Some(&link) => {
                if let (Some(online), News::State(_)) = (&mut self.online, news) {
                    online.was_looked_up = true;
                }
            }
            Reply::LookedUp(link, news) => self.update_bookmark(&link, news),
        }
    }

    pub(super) fn read_bookmarks(&mut self) {
        if self.servers != Servers::None && self.autosaver.is_enabled() {
            self.outbox.reads.push(Read::Bookmarks(MOST_BOOKMARKS));
        }
    }

    pub(super) fn take_bookmarks(&mut self, mut bookmarks: Vec<StoredBookmark>) {
        bookmarks.truncate(MOST_BOOKMARKS);
        let own = if let Servers::Own(own) = &self.servers { Some(own) } else { None };
        self.bookmarks.replace(bookmarks, own);
        self.keep_trying_missing_game();
        for link in self.bookmarks.links().take(MOST_LOOKUPS) {
            self.outbox.requests.push(Request::LookUp(link.clone()));
        }
    }

    fn finish_asking(&mut self, link: &GameLink, result: Result<u64, String>) {
        let Some(online) = self.online.as_mut().filter(|online| online.link == *link) else {
            return;
        };
        online.is_asking = false;
        match result {
            Ok(version) => {
                online.awaited_version = version;
                // All that someone with no seat can ask for is the free one.
                let invitation = online.sighting.as_ref().filter(|it| it.own_side().is_none());
                if let Some(Sighting { state, .. }) = invitation {
                    let host = state.names[state.host_side.0.index()].clone();
                    let update = self.bookmarks.note_joined(link, host);
                    self.store_link(update);
                }
            }
            Err(cause) => {
                online.has_cancelled = false;
                self.shared.notice = Some(Notice::RequestFailed(cause));
            }
        }
    }

    fn finish_ordering(&mut self, result: Result<GameLink, String>) {
        let Some(dialog) = self.shared.dialogs.friend_mut().filter(|it| it.is_waiting) else {
            return;
        };
        dialog.is_waiting = false;
        match result {
            Ok(link) => self.open_link(Ok(link), None),
            Err(cause) => dialog.problem = Some(Problem::Server(cause)),
        }
    }

    fn take_sighting(&mut self, sighting: Sighting) {
        let Some(online) = &mut self.online else { return };
        let update = self.bookmarks.note(&online.link, &sighting);
        let link = online.link.clone();
        let earlier = online.sighting.replace(sighting.clone());
        let was_live = online.connection == Connection::Live;
        let joins_as = online.joins_as.take();
        online.connection = Connection::Live;
        if !was_live {
            // The server may have come back from a backup, with earlier versions.
            online.awaited_version = 0;
        }
        self.store_link(update);
        self.count_link_result(&link, &sighting);

        // A rematch has begun, and that is played without the coach.
        if !sighting.record.is_over() {
            self.mode = Mode::Online;
        }
        let Some(earlier) = earlier else {
            self.greet(&sighting, joins_as);
            return;
        };
        self.shared.drops += sighting.drops_since(&earlier);
        let progress = |it: &State| (it.status, it.round, it.side);
        if progress(&sighting.state) != progress(&earlier.state) {
            self.shared.dialogs.close_about_game();
        }
        let has_news =
            sighting.record != earlier.record || sighting.state.offer != earlier.state.offer;
        let is_refusal = matches!(self.shared.notice, Some(Notice::Refused(_)));
        if has_news || (!was_live && is_refusal) {
            self.shared.notice = None;
        }
    }

    /// Shows what an invitation needs next: its link to the host, and its seat to anyone else.
    fn greet(&mut self, sighting: &Sighting, joins_as: Option<String>) {
        self.shared.notice = None;
        match (sighting.has_free_seat(), sighting.own_side(), joins_as) {
            (false, ..) => {}
            (true, Some(_), _) => self.shared.dialogs.open(Dialog::GameLink),
            (true, None, Some(name)) => self.take_seat(&name),
            (true, None, None) => self.shared.dialogs.open(Dialog::Invitation(self.online_name())),
        }
    }

    fn update_bookmark(&mut self, link: &GameLink, news: News) {
        let Some(role) = self.bookmarks.find(link).map(|bookmark| bookmark.role) else { return };
        let update = match news {
            News::State(state) => {
                let side = Some(SideNumber(role.side(state.host_side.0)));
                let sighting = Sighting::of(State { side, ..*state });
                let Some(sighting) = sighting else { return };
                self.count_link_result(link, &sighting);
                let update = self.bookmarks.note(link, &sighting);
                update.or_else(|| self.bookmarks.forget_if_long_finished(link))
            }
            News::Missing => self.bookmarks.note_missing(link),
            News::Unreachable(_) => None,
        };
        self.store_link(update);
    }

    fn count_link_result(&mut self, link: &GameLink, sighting: &Sighting) {
        if let Some(side) = sighting.own_side().filter(|_| sighting.record.is_over()) {
            let round = format!("{}-{}", link.id, sighting.state.round);
            self.count_result_for(side, &sighting.record, Some(round));
        }
    }

    fn store_link(&mut self, update: Option<LinkUpdate>) {
        let Some(update) = update else { return };
        if update.for_history.is_some() && self.shared.dialogs.games_mut().is_some() {
            self.read_history();
        }
        self.outbox.writes.push(Write::Link(Box::new(update)));
    }
}
