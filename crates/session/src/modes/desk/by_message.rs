//! Games against a friend who is elsewhere, and who is sent a link after each move. The friend is
//! no part of the sitting, which stays as it is.

use connect4_coach::Rng;
use connect4_formats::{ByMessage, Record};
use connect4_rules::{Game, Side};

use super::play::Desk;
use super::round::Round;
use super::rounds::Step;
use crate::{Notice, Shared, StoredGame};

impl Desk {
    /// Starts a new game by message, in which the side to move in `game` is played here.
    pub(crate) fn invite_by_message(&mut self, game: Game, shared: &mut Shared) {
        let id = new_id(&mut shared.rng);
        self.start_by_message(to_answer(Record::new(game), id), shared);
    }

    /// The id of the rematch to the game by message on the board, if that has an id. It follows from
    /// the game, so to ask again finds the rematch that is under way.
    pub(crate) fn id_of_rematch(&self) -> Option<u32> {
        let Record { game, by_message, .. } = &self.round().record;
        let id = by_message.filter(|it| it.id != 0)?.id;
        Some(new_id(&mut Rng::new(u64::from(id) << 32 | game.moves().len() as u64)))
    }

    /// Opens the game that a link holds, which has this `id`. If that game is known here, on the
    /// board or among those `stored`, it keeps its one copy, and a player who has sent
    /// a move keeps their side.
    pub(crate) fn open_message(
        &mut self,
        link: Record,
        id: u32,
        stored: Vec<StoredGame>,
        shared: &mut Shared,
    ) {
        let is_same = |it: &Record| id != 0 && it.by_message.is_some_and(|it| it.id == id);
        let stored = stored.into_iter().find(|it| is_same(&it.record));
        let copies = [&self.round().record].into_iter().chain(stored.as_ref().map(|it| &it.record));
        let known = copies.filter(|it| is_same(it)).max_by_key(|it| it.game.moves().len()).cloned();

        let is_changed =
            known.as_ref().is_some_and(|it| !link.game.moves().starts_with(it.game.moves()));
        let (record, is_news) = match known {
            Some(known) if !is_newer(&link.game, &known.game) => (known, false),
            Some(Record { by_message: Some(own), .. }) if own.has_sent && !is_changed => {
                (Record { by_message: Some(own), ..link.clone() }, true)
            }
            _ => (to_answer(link.clone(), id), true),
        };
        let is_outdated = record.game != link.game;
        let is_other_line = !record.game.moves().starts_with(link.game.moves());
        // The last disc of a new link is the friend's, and is seen to fall.
        shared.drops += usize::from(is_news && record.has_begun());
        shared.endings += usize::from(is_news && record.is_over());
        self.start_by_message(record, shared);
        if let Some(stored) = stored {
            self.replace_stored(stored);
        }
        if is_other_line {
            shared.notice = Some(Notice::ConflictingMessage);
        } else if is_outdated && !link.has_begun() {
            shared.notice = Some(Notice::RematchBegun);
        } else if is_outdated {
            shared.notice = Some(Notice::OutdatedMessage);
        } else if is_changed {
            shared.notice = Some(Notice::ChangedMessage);
        }
    }

    /// The copy among those `stored` in which another tab has gone on with the game by message.
    pub(crate) fn later_copy_of_message(&self, stored: Vec<StoredGame>) -> Option<StoredGame> {
        let round @ Round { record: own, kept, .. } = self.round();
        let id = own.by_message.filter(|it| it.id != 0)?.id;
        // A board that only shows another tab's copy follows that through an undo too.
        let shown = kept.as_ref().filter(|_| !round.has_new_moves());
        stored.into_iter().find(|StoredGame { record, .. }| {
            let has_changed = shown.is_some_and(|it| it.record.game != record.game);
            // The history keeps a finished game while its last move is undone.
            let is_kept = kept.as_ref().is_some_and(|it| it.record.game == record.game);
            let is_longer = record.game.moves().len() > own.game.moves().len();
            record.by_message.is_some_and(|it| it.id == id)
                && (has_changed || (is_longer && !is_kept))
        })
    }

    /// Notes that another tab may have sent the last move.
    pub(crate) fn make_move_final(&mut self) {
        self.rounds.current_mut().round.has_unshared_move = false;
    }

    /// Notes that the link to the game has been shown, and so may have been sent.
    pub(crate) fn note_shared(&mut self) {
        let round = &mut self.rounds.current_mut().round;
        if !round.has_move_to_send() {
            return;
        }
        round.has_unshared_move = false;
        round.record.by_message.iter_mut().for_each(|it| it.has_sent = true);
        // Another tab may have made the move. It learns that the move is final when its copy goes.
        if let Some(kept) = round.kept.take_if(|it| !it.record.is_over()) {
            self.autosaver.take_from_history(kept.record);
        }
    }

    /// Puts `record`, which is a game by message, on the board.
    pub(super) fn start_by_message(&mut self, record: Record, shared: &mut Shared) {
        let mut round = Round::new(record, shared.rng.next_seed());
        round.was_played_here = !round.is_empty();
        // Even if the friend's move has ended it, the game was played here and is to be kept.
        round.arrived_finished = None;
        self.start(Step { sitting: self.next_sitting(), round }, shared);
    }
}

fn new_id(rng: &mut Rng) -> u32 {
    rng.below(999_999_999) as u32 + 1
}

/// `record` as the game by message with this `id`, in which the next move is made here.
fn to_answer(record: Record, id: u32) -> Record {
    let own_side = Side::after(record.game.moves().len());
    Record { by_message: Some(ByMessage { own_side, id, has_sent: false }), ..record }
}

/// Whether the game in a `link` comes after the `known` one. A friend with two browsers can answer
/// one move twice, so the one need not lead to the other.
fn is_newer(link: &Game, known: &Game) -> bool {
    link.moves().len() >= known.moves().len() && link != known
}
