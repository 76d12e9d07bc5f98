//! What the organiser and the players can do to a tournament.

use connect4_rules::Side;

use super::data::{Stage, Tournament};
use super::pairing::Verdict;
use crate::api::{Format, TournamentAction};
use crate::{GameId, Rejection, Uptime};

impl Tournament {
    /// Carries out `action`. The caller has checked that it comes from the organiser, or that it is
    /// a player's own, and then `asker` is that player. A refusal changes nothing.
    pub fn apply(
        &mut self,
        action: &TournamentAction,
        asker: Option<usize>,
        now: Uptime,
    ) -> Result<(), Rejection> {
        match *action {
            TournamentAction::Start => self.start(now),
            TournamentAction::Pause => self.set_paused(true, now),
            TournamentAction::Resume => self.set_paused(false, now),
            TournamentAction::End => self.end(now),
            TournamentAction::Rename { player, ref name } => self.rename(player, name),
            TournamentAction::Remove { player } => self.remove(player, now),
            TournamentAction::Admit { player } => self.admit(player),
            TournamentAction::Correct { ref game, winner } => {
                self.correct(game, winner.map(|side| side.0), now)
            }
            TournamentAction::Rest => self.admitted(asker).map(|player| self.rest(player)),
            TournamentAction::Ready => self.admitted(asker).map(|player| self.wake(player)),
        }
    }

    fn admitted(&self, player: Option<usize>) -> Result<usize, Rejection> {
        player.filter(|&it| self.players[it].entry.is_admitted()).ok_or(Rejection::NotAdmitted)
    }

    fn start(&mut self, now: Uptime) -> Result<(), Rejection> {
        self.require_not_over()?;
        if self.stage != Stage::Waiting {
            return Err(Rejection::TournamentStarted);
        }
        let seeds = Vec::from_iter(self.admitted_players());
        if seeds.len() < 2 {
            return Err(Rejection::TooFewPlayers);
        }
        self.seeds = seeds;
        self.stage = Stage::Playing { since: now, paused_at: None };
        Ok(())
    }

    fn set_paused(&mut self, is_paused: bool, now: Uptime) -> Result<(), Rejection> {
        self.require_not_over()?;
        let Stage::Playing { since, paused_at } = &mut self.stage else {
            return Err(Rejection::TournamentNotStarted);
        };
        if is_paused {
            paused_at.get_or_insert(now);
        } else if let Some(then) = paused_at.take() {
            *since += now.saturating_sub(then);
        }
        Ok(())
    }

    fn end(&mut self, now: Uptime) -> Result<(), Rejection> {
        self.require_not_over()?;
        self.stage = Stage::Finished;
        // A duel whose second game is not played must stay undecided.
        let verdict =
            if self.terms.format == Format::Knockout { Verdict::Void } else { Verdict::CalledOff };
        for pairing in &mut self.pairings {
            pairing.break_off(verdict, now);
        }
        Ok(())
    }

    fn correct(
        &mut self,
        game: &GameId,
        winner: Option<Side>,
        now: Uptime,
    ) -> Result<(), Rejection> {
        let (_, index) =
            game.in_tournament().filter(|(id, _)| *id == self.id).ok_or(Rejection::NoSuchResult)?;
        let pairing = self.pairings.get_mut(index).filter(|it| it.verdict() != Some(Verdict::Void));
        let pairing = pairing.ok_or(Rejection::NoSuchResult)?;
        let played = pairing.result.ok_or(Rejection::NotOver)?.verdict;
        let verdict = winner.map_or(Verdict::Tied, Verdict::Won);
        let is_as_played = played == verdict || (winner.is_some() && played.winner() == winner);
        let earlier =
            std::mem::replace(&mut pairing.correction, (!is_as_played).then_some(verdict));
        if self.terms.format != Format::Knockout {
            return Ok(());
        }

        // Another player may now go on, and the later games of the one who did are void.
        let stranded = self.games_outside_bracket();
        if self.stage == Stage::Finished && !stranded.is_empty() {
            self.pairings[index].correction = earlier;
            return Err(Rejection::TournamentOver);
        }
        for index in stranded {
            self.pairings[index].break_off(Verdict::CalledOff, now);
            self.pairings[index].correction = Some(Verdict::Void);
        }
        Ok(())
    }
}
