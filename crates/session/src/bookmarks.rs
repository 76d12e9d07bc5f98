//! The games by link in which the player has a seat.

use std::collections::HashSet;

use connect4_online::api::Status;
use connect4_online::{GameId, GameLink};

use crate::LinkUpdate;
use crate::formats::Bookmark;
use crate::modes::Sighting;

/// What a game by link is waiting for. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Awaited {
    OwnMove,
    OpponentsMove,
    Rematch,
    /// The server has not said.
    Unknown,
    Guest,
}

#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub bookmark: Bookmark,
    pub awaited: Awaited,
}

#[derive(Debug, Default)]
pub(crate) struct Bookmarks {
    listed: Vec<Listed>,
    /// The rounds that this session has put in the history.
    in_history: HashSet<(GameId, u32)>,
}

impl Bookmarks {
    /// The most pressing first.
    pub fn listed(&self) -> Vec<&Listed> {
        let mut listed = Vec::from_iter(&self.listed);
        listed.sort_by_key(|it| it.awaited);
        listed
    }

    pub fn find(&self, link: &GameLink) -> Option<&Listed> {
        self.listed.iter().find(|it| it.bookmark.link == *link)
    }

    /// Takes what the host has stored.
    pub fn replace(&mut self, stored: Vec<Bookmark>) {
        let with_awaited = |bookmark: Bookmark| Listed {
            awaited: self.find(&bookmark.link).map_or(Awaited::Unknown, |known| known.awaited),
            bookmark,
        };
        self.listed = stored.into_iter().map(with_awaited).collect();
    }

    /// Notes how a game stands, and returns what the host should store, if anything.
    pub fn note(&mut self, link: &GameLink, sighting: &Sighting) -> Option<LinkUpdate> {
        let Sighting { state, record } = sighting;
        let side = sighting.own_side()?;
        let awaited = match state.status {
            Status::Waiting => Some(Awaited::Guest),
            Status::Playing if sighting.is_own_turn() => Some(Awaited::OwnMove),
            Status::Playing => Some(Awaited::OpponentsMove),
            Status::Won | Status::Tied => sighting.open_offer().map(|_| Awaited::Rematch),
        };
        let bookmark = Bookmark {
            link: link.clone(),
            role: sighting.role_of(side),
            opponent: state.names[side.opponent().index()].clone(),
        };
        let before = self.take(link);
        let after = awaited.map(|awaited| Listed { bookmark, awaited });
        self.listed.splice(..0, after.clone());

        let is_new_result =
            record.is_over() && self.in_history.insert((link.id.clone(), state.round));
        let bookmark = after.map(|it| it.bookmark);
        (is_new_result || bookmark != before).then(|| LinkUpdate {
            id: link.id.clone(),
            for_history: is_new_result.then(|| (state.round, record.clone())),
            bookmark,
        })
    }

    /// Notes that a game is gone, and returns what the host should store, if anything.
    pub fn forget(&mut self, link: &GameLink) -> Option<LinkUpdate> {
        self.take(link)?;
        Some(LinkUpdate { id: link.id.clone(), for_history: None, bookmark: None })
    }

    fn take(&mut self, link: &GameLink) -> Option<Bookmark> {
        let index = self.listed.iter().position(|it| it.bookmark.link == *link)?;
        Some(self.listed.remove(index).bookmark)
    }
}
