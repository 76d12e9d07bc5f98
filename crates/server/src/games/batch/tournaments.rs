//! A batch's changes to tournaments. Whatever one of those means for its games is done at once, so a
//! result and the pairings that it causes are always in the same commit.

use std::sync::Arc;

use connect4_online::api::{ErrorCode, Status, TournamentAction, TournamentStatus};
use connect4_online::{GameId, Rejection, TournamentId, Uptime};

use super::{Batch, changed_pairings};
use crate::error::ApiError;
use crate::games::database::{StoredGame, StoredTournament};
use crate::games::hall::Hall;
use crate::games::order::{TournamentChange, Via};
use crate::games::secrets::{Seats, TokenHash};
use crate::log;

/// What is stored for a place that no token holds.
const NOBODY: TokenHash = [0; 32];

impl Batch<'_> {
    /// Whether this batch has changed the tournament, so that an answer about it holds only if the
    /// commit works.
    pub fn has_changed_tournament(&self, id: &TournamentId) -> bool {
        self.tournaments_before.contains_key(id)
    }

    pub fn change_tournament(
        &mut self,
        id: &TournamentId,
        change: TournamentChange,
    ) -> Result<(), ApiError> {
        let now = self.now;
        match change {
            TournamentChange::Create(stored) => self.create_tournament(id, *stored),
            TournamentChange::Join(name, token, via) => self.edit_for(id, token, |stored| {
                if stored.player_of(token).is_none() {
                    stored.tournament.join(&name)?;
                    stored.tokens.push(token);
                }
                note_arrival(stored, token, via);
                Ok(())
            }),
            TournamentChange::OpenPass { token, player, pass } => {
                require_organiser(&self.open_hall(id)?.stored, token)?;
                self.edit_for(id, token, |it| Ok(it.tournament.open_pass(player, pass, now)?))
            }
            TournamentChange::UsePass { token, pass, via } => self.edit_for(id, token, |stored| {
                take_place(stored, token, pass, now)?;
                note_arrival(stored, token, via);
                Ok(())
            }),
            TournamentChange::Act(token, action, budget) => {
                let hall = self.open_hall(id)?;
                let player = hall.stored.player_of(token);
                if action.is_players_own() {
                    player.ok_or(ApiError::NoPlace)?;
                } else {
                    require_organiser(&hall.stored, token)?;
                    hall.budget = Some(budget);
                }
                self.edit_for(id, token, |it| Ok(it.tournament.apply(&action, player, now)?))?;
                let is_paused = self.open_hall(id)?.stored.tournament.is_paused();
                if action == TournamentAction::Resume && is_paused {
                    return Err(self.lack_of_room());
                }
                Ok(())
            }
        }
    }

    /// Makes the games that have become due.
    pub fn attend_to_tournament(&mut self, id: &TournamentId) {
        // If it can't be opened, it loses its deadline.
        let _ = self.edit_tournament(id, |_| Ok(()));
        self.touched.tournaments.insert(id.clone());
    }

    /// The tournament's hall, which is read from the database if it is not in memory. The games
    /// under way are then opened too, so that each ends in time though its players never come back.
    pub fn open_hall(&mut self, id: &TournamentId) -> Result<&mut Hall, ApiError> {
        if self.deleted_tournament.as_ref() == Some(id) {
            return Err(ApiError::NoTournament);
        }
        if !self.halls.by_id.contains_key(id) {
            let stored = self.database.load_tournament(id)?;
            let now = self.now;
            let mut running = Vec::new();
            for index in stored.tournament.running_games() {
                match self.rooms.open(&id.game(index), self.database, now) {
                    Ok(_) => running.push((index, true)),
                    Err(ApiError::NoGame | ApiError::Damaged) => running.push((index, false)),
                    Err(failure) => return Err(failure),
                }
            }
            self.halls.by_id.insert(id.clone(), Hall::new(stored, now));
            self.touched.tournaments.insert(id.clone());
            for (index, is_stored) in running {
                if is_stored {
                    self.attend_to(&id.game(index));
                } else {
                    self.edit_tournament(id, |stored| {
                        stored.tournament.give_up_game(index, now);
                        Ok(())
                    })?;
                }
            }
        }
        let hall = self.halls.by_id.get_mut(id).ok_or(ApiError::NoTournament)?;
        hall.last_used = self.now;
        Ok(hall)
    }

    /// Tells the game's tournament how it ended, if it has one that is waiting for that.
    pub(super) fn report_any_result(&mut self, game: &GameId) {
        let Some((id, index)) = game.in_tournament() else { return };
        let (Some(hall), Some(room)) = (self.halls.by_id.get(&id), self.rooms.get(game)) else {
            return;
        };
        if room.stored.game.status() == Status::Playing {
            return;
        }
        let (state, now) = (room.stored.game.state(self.now), self.now);
        if hall.stored.tournament.awaits_result(index, &state) {
            // It fails only if the tournament has just expired.
            let _ = self.edit_tournament(&id, |stored| {
                stored.tournament.take_result(index, &state, now);
                Ok(())
            });
        }
    }

    /// A player who acts in a game without following it is a program, and counts as there.
    pub(super) fn note_request(&mut self, game: &GameId, token: Option<TokenHash>) {
        if let (Some((id, _)), Some(token)) = (game.in_tournament(), token)
            && self.rooms.get(game).is_some_and(|room| !room.is_followed_by(token))
            && let Some(hall) = self.halls.by_id.get_mut(&id)
            && hall.note_request(token)
        {
            self.touched.tournaments.insert(id);
        }
    }

    pub(super) fn publish_tournaments(&mut self) {
        for (id, before) in &self.tournaments_before {
            let Some(hall) = self.halls.by_id.get(id) else { continue };
            hall.publish(self.now);
            let status = hall.stored.tournament.status();
            if before.as_ref().map(|before| before.tournament.status()) != Some(status) {
                let event = match status {
                    TournamentStatus::Waiting => "was made",
                    TournamentStatus::Playing => "began",
                    TournamentStatus::Finished => "ended",
                };
                log::tournament(id, event);
            }
        }
        if let Some(id) = &self.deleted_tournament {
            self.halls.by_id.remove(id);
            self.halls.schedule(id, self.now);
            log::tournament(id, "was deleted");
        }
    }

    pub(super) fn undo_tournaments(&mut self) {
        for (id, before) in self.tournaments_before.drain() {
            match (before, self.halls.by_id.get_mut(&id)) {
                (Some(stored), Some(hall)) => hall.replace(stored),
                _ => drop(self.halls.by_id.remove(&id)),
            }
        }
    }

    fn create_tournament(
        &mut self,
        id: &TournamentId,
        stored: StoredTournament,
    ) -> Result<(), ApiError> {
        if self.counts.in_tournaments >= self.most_stored {
            let failure = self.lack_of_room();
            log::paced(format_args!("Refused a new tournament: {failure}"));
            return Err(failure);
        }
        self.counts.in_tournaments += 1;
        self.tournaments_before.insert(id.clone(), None);
        self.halls.by_id.insert(id.clone(), Hall::new(stored, self.now));
        Ok(())
    }

    /// Why a tournament may make no more games.
    fn lack_of_room(&self) -> ApiError {
        if self.counts.in_tournaments >= self.most_stored {
            ApiError::TooMany(ErrorCode::TooManyGames, "games in tournaments on this server")
        } else {
            ApiError::TooMany(ErrorCode::TooManyNewGames, "games in tournaments from your address")
        }
    }

    /// Runs the `edit` that `token` has asked for.
    fn edit_for(
        &mut self,
        id: &TournamentId,
        token: TokenHash,
        edit: impl FnOnce(&mut StoredTournament) -> Result<(), ApiError>,
    ) -> Result<(), ApiError> {
        self.open_hall(id)?.note_request(token);
        self.edit_tournament(id, edit)
    }

    /// Runs `edit` on a copy of the tournament, makes the games that are then due, and brings its
    /// other games up to date.
    fn edit_tournament(
        &mut self,
        id: &TournamentId,
        edit: impl FnOnce(&mut StoredTournament) -> Result<(), ApiError>,
    ) -> Result<(), ApiError> {
        let now = self.now;
        let is_full = self.counts.in_tournaments >= self.most_stored;
        let hall = self.open_hall(id)?;
        let before = hall.stored.clone();
        let mut after = StoredTournament::clone(&before);
        edit(&mut after)?;
        after.tournament.advance(&hall.attendance_in(&after), now, |games| {
            let has_room = !is_full && hall.budget.as_ref().is_none_or(|it| it.take(games));
            if !has_room {
                log::paced("Paused a tournament, whose address or server has too many games");
            }
            has_room
        });
        if after != *before {
            let after = Arc::new(after);
            hall.replace(after.clone());
            self.update_games(&before, &after);
            self.tournaments_before.entry(id.clone()).or_insert(Some(before));
        }
        self.touched.tournaments.insert(id.clone());
        Ok(())
    }

    /// Makes the game of each new pairing, and tells the others of what has changed for them.
    fn update_games(&mut self, before: &StoredTournament, after: &StoredTournament) {
        let (tournament, now) = (&after.tournament, self.now);
        let mut changed = changed_pairings(Some(before), after);
        let mut players = before.tournament.players().iter().zip(tournament.players());
        let has_new_name = players.any(|(old, new)| old.name != new.name);
        if has_new_name || !after.tokens.starts_with(&before.tokens) {
            changed.extend(tournament.running_games());
        }
        for index in changed {
            let (id, pairing) = (tournament.id().game(index), tournament.pairings()[index]);
            let tokens = pairing.players.map(|player| after.tokens[player]);
            if index >= before.tournament.pairings().len() && !self.before.contains_key(&id) {
                let game = tournament.new_match(index, now);
                self.add(&id, StoredGame { game, seats: Seats(tokens.map(Some)) });
            }
            // A game that has expired needs no news.
            let _ = self.edit_room(&id, |room| {
                tournament.update_match(index, &mut room.stored.game, now);
                if pairing.is_running() {
                    room.follow_places(tokens, now);
                }
                Ok(())
            });
        }
    }
}

fn require_organiser(stored: &StoredTournament, token: TokenHash) -> Result<(), ApiError> {
    if stored.organiser == token { Ok(()) } else { Err(ApiError::NoPlace) }
}

fn note_arrival(stored: &mut StoredTournament, token: TokenHash, via: Via) {
    if let Some(player) = stored.player_of(token) {
        stored.tournament.note_arrival(player, via == Via::Page);
    }
}

/// Gives `token` the place that `pass` is for. Someone who has lost their phone may have joined
/// again from another, so a place that the token had is left with nobody in it.
fn take_place(
    stored: &mut StoredTournament,
    token: TokenHash,
    pass: TokenHash,
    now: Uptime,
) -> Result<(), Rejection> {
    let held = stored.player_of(token);
    let player = match stored.tournament.use_pass(pass, now) {
        // A client that heard no answer sends its pass again.
        Err(_) if held.is_some() => return Ok(()),
        result => result?,
    };
    if let Some(other) = held.filter(|&other| other != player) {
        stored.tokens[other] = NOBODY;
        stored.tournament.rest(other);
    }
    stored.tokens[player] = token;
    Ok(())
}
