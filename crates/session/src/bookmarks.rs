//! The games by link in which the player has a seat.

use connect4_online::GameLink;
use connect4_online::api::Status;
use connect4_rules::Side;

use crate::LinkUpdate;
use crate::formats::Bookmark;
use crate::modes::Sighting;

/// So many finished games are still looked up, in case the opponent asks for a rematch.
const MOST_FINISHED: usize = 10;

/// What a game by link is waiting for. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Awaited {
    /// With so many milliseconds left.
    OwnTimedMove(u64),
    OwnMove,
    OwnAnswerToRematch,
    OpponentsMove,
    OpponentsAnswerToRematch,
    /// The server has not said.
    Unknown,
    Guest,
}

impl Awaited {
    pub fn is_own_move(self) -> bool {
        matches!(self, Self::OwnTimedMove(_) | Self::OwnMove)
    }

    /// `None` for a game that is over.
    fn in_game(sighting: &Sighting, own_side: Side) -> Option<Self> {
        let state = &sighting.state;
        Some(match (state.status, state.clock_ms) {
            (Status::Waiting, _) => Self::Guest,
            (Status::Playing, _) if !sighting.is_own_turn() => Self::OpponentsMove,
            (Status::Playing, Some(left)) if state.clock_running => {
                Self::OwnTimedMove(left[own_side.index()])
            }
            (Status::Playing, _) => Self::OwnMove,
            _ if sighting.open_offer()?.side.0 == own_side => Self::OpponentsAnswerToRematch,
            _ => Self::OwnAnswerToRematch,
        })
    }
}

#[derive(Debug)]
struct Entry {
    bookmark: Bookmark,
    /// `None` for a game that is over.
    awaited: Option<Awaited>,
    moves: usize,
}

/// A game that is waiting for something.
#[derive(Clone, Copy)]
pub(crate) struct Listed<'a> {
    pub bookmark: &'a Bookmark,
    pub awaited: Awaited,
    pub moves: usize,
}

/// The newest first.
#[derive(Debug, Default)]
pub(crate) struct Bookmarks(Vec<Entry>);

impl Bookmarks {
    /// The most pressing first.
    pub fn listed(&self) -> Vec<Listed<'_>> {
        let mut listed: Vec<Listed<'_>> = Vec::new();
        for entry in &self.0 {
            let Some(awaited) = entry.awaited else { continue };
            let place = listed.partition_point(|it| it.awaited <= awaited);
            listed.insert(place, Listed { bookmark: &entry.bookmark, awaited, moves: entry.moves });
        }
        listed
    }

    pub fn links(&self) -> impl Iterator<Item = &GameLink> {
        self.0.iter().map(|entry| &entry.bookmark.link)
    }

    pub fn find(&self, link: &GameLink) -> Option<&Bookmark> {
        Some(&self.0[self.index_of(link)?].bookmark)
    }

    /// Takes what the host has stored, and returns the finished games that are too old to keep.
    pub fn replace(&mut self, stored: Vec<Bookmark>) -> Vec<GameLink> {
        let entry = |bookmark: Bookmark| match self.index_of(&bookmark.link) {
            Some(known) => Entry { bookmark, ..self.0[known] },
            None => {
                let awaited = bookmark.finished_round.is_none().then_some(Awaited::Unknown);
                Entry { bookmark, awaited, moves: 0 }
            }
        };
        self.0 = stored.into_iter().map(entry).collect();
        let finished = self.0.iter().filter(|entry| entry.awaited.is_none());
        finished.skip(MOST_FINISHED).map(|entry| entry.bookmark.link.clone()).collect()
    }

    /// Notes how a game stands, and returns what the host should store, if anything.
    pub fn note(&mut self, link: &GameLink, sighting: &Sighting) -> Option<LinkUpdate> {
        let Sighting { state, record } = sighting;
        let side = sighting.own_side()?;
        let bookmark = Bookmark {
            link: link.clone(),
            role: sighting.role_of(side),
            opponent: state.names[side.opponent().index()].clone(),
            finished_round: record.is_over().then_some(state.round),
        };
        let has_changed = self.find(link) != Some(&bookmark);
        let entry = Entry {
            bookmark: bookmark.clone(),
            awaited: Awaited::in_game(sighting, side),
            moves: state.moves.len(),
        };
        match self.index_of(link) {
            Some(index) => self.0[index] = entry,
            None => self.0.insert(0, entry),
        }
        has_changed.then(|| LinkUpdate {
            id: link.id.clone(),
            for_history: bookmark.finished_round.map(|round| (round, record.clone())),
            bookmark: Some(bookmark),
        })
    }

    /// Notes that a game is gone, and returns what the host should store, if anything.
    pub fn forget(&mut self, link: &GameLink) -> Option<LinkUpdate> {
        self.0.remove(self.index_of(link)?);
        Some(LinkUpdate { id: link.id.clone(), for_history: None, bookmark: None })
    }

    fn index_of(&self, link: &GameLink) -> Option<usize> {
        self.links().position(|it| it == link)
    }
}
