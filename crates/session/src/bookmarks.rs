//! The games by link in which the player has a seat.
//!
//! A server that says that it has no such game may be wrong, as when it is started on the wrong
//! folder. So a bookmark is removed for that reason only once it is old. While its game goes on it
//! is stored again each day, and its age is then the time since the game was last seen.

use std::time::Duration;

use connect4_engine::Outcome;
use connect4_formats::Bookmark;
use connect4_online::api::{State, Status};
use connect4_online::{GameLink, Role, ServerUrl};
use connect4_rules::Side;

use crate::modes::{LinkGame, result_for};
use crate::{LinkUpdate, StoredBookmark};

/// So many finished games are still looked up, in case the opponent asks for a rematch.
const MOST_FINISHED: usize = 10;
/// A bookmark of this age is stored again when its game is seen to go on.
const RENEWAL_AGE: Duration = Duration::from_hours(24);
/// A bookmark of this age is listed only if its server has the game.
const UNLISTED_AGE: Duration = Duration::from_hours(30 * 24);
/// A bookmark of this age is removed if its server has no such game. A server keeps a game for 30
/// days from its last change, and the opponent may have made one more since it was last seen.
const REMOVAL_AGE: Duration = Duration::from_hours(90 * 24);
/// A game in which the player has less time than this needs watching while it is off the board.
const SHORT_CLOCK: Duration = Duration::from_mins(30);

/// What a game by link is waiting for. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Awaited {
    /// The player's move, with so many milliseconds left on their clock.
    OwnTimedMove(u64),
    /// The player's move.
    OwnMove,
    /// The player's answer to an offer of a rematch.
    OwnAnswerToRematch,
    /// The player, to see how it ended for them while they were away. It has no outcome if it was
    /// called off.
    OwnLookAtResult(Option<Outcome>),
    /// The opponent's move.
    OpponentsMove,
    /// The opponent's answer to an offer of a rematch.
    OpponentsAnswerToRematch,
    /// The server has not said.
    Unknown,
    /// A friend, to take the free seat.
    Guest,
    /// The server says that it has no such game.
    Missing,
}

impl Awaited {
    /// Whether the player is to move.
    pub fn is_own_move(self) -> bool {
        matches!(self, Self::OwnTimedMove(_) | Self::OwnMove)
    }

    /// Whether it has ended, and the player has yet to see that.
    pub fn is_result(self) -> bool {
        matches!(self, Self::OwnLookAtResult(_))
    }

    /// `None` for a game that is over.
    fn in_game(game: &LinkGame, own_side: Side) -> Option<Self> {
        let state = &game.state;
        Some(match (state.status, state.clock_ms) {
            (Status::Waiting, _) => Self::Guest,
            (Status::Playing, _) if !game.is_own_turn() => Self::OpponentsMove,
            (Status::Playing, Some(left)) if state.clock_running => {
                Self::OwnTimedMove(left[own_side.index()])
            }
            (Status::Playing, _) => Self::OwnMove,
            _ if game.open_offer()?.side.0 == own_side => Self::OpponentsAnswerToRematch,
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
    /// Whether it is under way, and the player could soon lose it on time.
    has_short_clock: bool,
    age: Duration,
    /// Whether it was stored by another server on the page's origin. If the page's own server
    /// turns out to have the game, it has moved here. Until then it is neither listed nor changed.
    is_from_other_server: bool,
}

impl Entry {
    fn unseen(bookmark: Bookmark) -> Self {
        let awaited = bookmark.finished_round.is_none().then_some(Awaited::Unknown);
        Self {
            bookmark,
            awaited,
            moves: 0,
            has_short_clock: false,
            age: Duration::ZERO,
            is_from_other_server: false,
        }
    }

    fn listed(&self) -> Option<Listed<'_>> {
        let awaited = self.awaited?;
        let is_unconfirmed = matches!(awaited, Awaited::Unknown | Awaited::Missing);
        let is_hidden = self.is_from_other_server || (is_unconfirmed && self.age >= UNLISTED_AGE);
        (!is_hidden).then_some(Listed { bookmark: &self.bookmark, awaited, moves: self.moves })
    }

    fn is_finished(&self) -> bool {
        self.awaited.is_none() && !self.is_from_other_server
    }
}

/// A game that is waiting for something.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    /// Which game it is.
    pub bookmark: &'a Bookmark,
    /// What it is waiting for.
    pub awaited: Awaited,
    /// How many moves it has.
    pub moves: usize,
}

/// The games by link in which the player has a seat.
#[derive(Debug, Default)]
pub struct Bookmarks {
    /// The newest first.
    entries: Vec<Entry>,
    /// How many can't be read, of those that are young enough to be listed.
    pub unreadable: usize,
}

impl Bookmarks {
    /// The games that are waiting for something, the most pressing first.
    pub fn listed(&self) -> Vec<Listed<'_>> {
        let mut listed: Vec<Listed<'_>> = Vec::new();
        for game in self.entries.iter().filter_map(Entry::listed) {
            listed.insert(listed.partition_point(|it| it.awaited <= game.awaited), game);
        }
        listed
    }

    /// The listed games that are worth offering unasked.
    pub fn offered(&self) -> Vec<Listed<'_>> {
        let mut listed = self.listed();
        listed.retain(|game| game.awaited != Awaited::Missing);
        listed
    }

    /// The game at `link`, if it is listed.
    pub fn listing_of(&self, link: &GameLink) -> Option<Listed<'_>> {
        self.entries[self.index_of(link)?].listed()
    }

    /// The listed games that the player could soon lose on time.
    pub(crate) fn with_short_clock(&self) -> impl Iterator<Item = Listed<'_>> {
        self.entries.iter().filter(|entry| entry.has_short_clock).filter_map(Entry::listed)
    }

    /// Whether the game at `link` is listed and has both its players, so that nobody can cancel it.
    pub(crate) fn is_under_way(&self, link: &GameLink) -> bool {
        self.listing_of(link).is_some_and(|game| game.bookmark.opponent.is_some())
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = &GameLink> {
        self.entries.iter().map(|entry| &entry.bookmark.link)
    }

    pub(crate) fn find(&self, link: &GameLink) -> Option<&Bookmark> {
        Some(&self.entries[self.index_of(link)?].bookmark)
    }

    /// Takes what the host has stored. A page gives its `own` server, the only one that it reaches.
    pub(crate) fn replace(&mut self, stored: Vec<StoredBookmark>, own: Option<&ServerUrl>) {
        let mut replacement = Self::default();
        for StoredBookmark { bookmark, age } in stored {
            let Some(mut bookmark) = bookmark else {
                replacement.unreadable += usize::from(age < UNLISTED_AGE);
                continue;
            };
            // A browser's storage is for one origin, so only the path tells its servers apart. The
            // host in a link can change while the page's stays, as with and without `--lan`.
            let is_from_other_server =
                own.is_some_and(|own| own.path() != bookmark.link.server.path());
            if let Some(own) = own {
                bookmark.link.server = own.clone();
            }
            let entry = match self.index_of(&bookmark.link) {
                Some(known) => Entry { bookmark, ..self.entries[known] },
                None => Entry::unseen(bookmark),
            };
            replacement.entries.push(Entry { age, is_from_other_server, ..entry });
        }
        *self = replacement;
    }

    /// Notes that the free seat of a game is now the player's, and returns what the host should
    /// store, if anything. The game itself may never be heard of, if the connection breaks.
    pub(crate) fn note_joined(
        &mut self,
        link: &GameLink,
        invitation: &State,
    ) -> Option<LinkUpdate> {
        if self.find(link).is_some() {
            return None;
        }
        let link = link.clone();
        let host_side = invitation.host_side.0;
        let bookmark = Bookmark {
            link: link.clone(),
            role: Role::Guest,
            opponent: invitation.names[host_side.index()].clone(),
            finished_round: None,
            is_result_unseen: false,
            seat_changes: invitation.seat_changes[host_side.opponent().index()],
        };
        self.entries.insert(0, Entry::unseen(bookmark.clone()));
        Some(LinkUpdate { link, for_history: None, bookmark: Some(bookmark) })
    }

    /// Whether the player had a seat in the game at `link`, and its `state` shows that the seat has
    /// changed hands since.
    pub(crate) fn has_lost_seat(&self, link: &GameLink, state: &State) -> bool {
        self.find(link).is_some_and(|bookmark| {
            let side = bookmark.role.side(state.host_side.0);
            state.seat_changes[side.index()] > bookmark.seat_changes
        })
    }

    /// Notes how a game stands, which `is_on_board` or has been looked up. Returns what the host
    /// should store, if anything.
    pub(crate) fn note(
        &mut self,
        link: &GameLink,
        game: &LinkGame,
        is_on_board: bool,
    ) -> Option<LinkUpdate> {
        let LinkGame { state, record } = game;
        let side = game.own_side()?;
        let known = self.index_of(link).map(|index| &self.entries[index]);
        let finished_round = record.is_over().then_some(state.round);
        let has_new_ending = known.is_none_or(|it| it.bookmark.finished_round != finished_round);
        // A result that the player has passed over for a day is not pressed on them any longer.
        let was_unseen =
            known.is_some_and(|it| it.bookmark.is_result_unseen && it.age < RENEWAL_AGE);
        let bookmark = Bookmark {
            link: link.clone(),
            role: game.role_of(side),
            opponent: state.names[side.opponent().index()].clone(),
            finished_round,
            is_result_unseen: !is_on_board && record.is_over() && (has_new_ending || was_unseen),
            seat_changes: state.seat_changes[side.index()],
        };
        let has_changed = self.find(link) != Some(&bookmark);
        let index = self.index_of(link).unwrap_or_else(|| {
            self.entries.insert(0, Entry::unseen(bookmark.clone()));
            0
        });
        let entry = &mut self.entries[index];
        let has_result = !state.is_called_off();
        entry.awaited = Awaited::in_game(game, side).or_else(|| {
            let outcome = has_result.then(|| result_for(side, record).outcome);
            bookmark.is_result_unseen.then_some(Awaited::OwnLookAtResult(outcome))
        });
        let own_time = state.clock_ms.map(|left| Duration::from_millis(left[side.index()]));
        entry.has_short_clock =
            state.status == Status::Playing && own_time.is_some_and(|it| it < SHORT_CLOCK);
        entry.moves = state.moves.len();

        let is_due_for_renewal = entry.awaited.is_some() && entry.age >= RENEWAL_AGE;
        if !(has_changed || is_due_for_renewal || entry.is_from_other_server) {
            return None;
        }
        entry.bookmark = bookmark.clone();
        entry.age = Duration::ZERO;
        entry.is_from_other_server = false;
        let new_ending = bookmark.finished_round.filter(|_| has_new_ending && has_result);
        Some(LinkUpdate {
            link: link.clone(),
            for_history: new_ending.map(|round| (round, record.clone())),
            bookmark: Some(bookmark),
        })
    }

    /// Notes that the server has no such game, and returns what the host should store, if anything.
    pub(crate) fn note_missing(&mut self, link: &GameLink) -> Option<LinkUpdate> {
        let index = self.index_of(link)?;
        let entry = &mut self.entries[index];
        entry.awaited = entry.awaited.and(Some(Awaited::Missing));
        entry.has_short_clock = false;
        let has_gone = entry.age >= REMOVAL_AGE && !entry.is_from_other_server;
        if has_gone { self.forget(link) } else { None }
    }

    /// Forgets a game that has just been seen, if it is over and enough newer ones are. Any other
    /// finished game may have had a rematch since it was stored.
    pub(crate) fn forget_if_long_finished(&mut self, link: &GameLink) -> Option<LinkUpdate> {
        let finished = self.entries.iter().filter(|entry| entry.is_finished());
        let is_long_finished = finished.skip(MOST_FINISHED).any(|it| it.bookmark.link == *link);
        if is_long_finished { self.forget(link) } else { None }
    }

    /// Notes that a game is gone for good, and returns what the host should store, if anything.
    pub(crate) fn forget(&mut self, link: &GameLink) -> Option<LinkUpdate> {
        self.entries.remove(self.index_of(link)?);
        Some(LinkUpdate { link: link.clone(), for_history: None, bookmark: None })
    }

    fn index_of(&self, link: &GameLink) -> Option<usize> {
        self.links().position(|it| it == link)
    }
}
