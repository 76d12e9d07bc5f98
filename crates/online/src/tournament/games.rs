//! Making games when they are due, and taking their results.

use connect4_rules::Side;

use super::data::{Attendance, Stage, Tournament};
use super::pairing::{GameResult, Pairing, Verdict};
use super::plan::Plan;
use crate::api::{Ending, Entry, Format, State};
use crate::{Match, Uptime};

/// How long a player has for their first move.
const FIRST_MOVE_MS: u64 = 60_000;
/// A player who is resting has probably left, and holds up the round for less.
const RESTING_FIRST_MOVE_MS: u64 = 15_000;

impl Tournament {
    /// Makes the games that are due, or ends the tournament if it is complete. Call it after every
    /// change, and at [`wake_time`](Self::wake_time). `attendance` is by player. If there is no
    /// `room_for` so many new games, the tournament pauses.
    pub fn advance(
        &mut self,
        attendance: &[Attendance],
        now: Uptime,
        room_for: impl FnOnce(usize) -> bool,
    ) {
        let plan = self.plan(attendance, now);
        if plan.is_complete {
            self.stage = Stage::Finished;
        }
        if let Stage::Playing { paused_at, .. } = &mut self.stage
            && !plan.due.is_empty()
            && !room_for(plan.due.len())
        {
            *paused_at = Some(now);
            return;
        }
        for mut pairing in plan.due {
            match pairing.players.map(|player| self.players[player].entry.is_admitted()) {
                [true, true] => {}
                [true, false] => pairing.break_off(Verdict::WonByForfeit(Side::First), now),
                [false, true] => pairing.break_off(Verdict::WonByForfeit(Side::Second), now),
                [false, false] => pairing.break_off(Verdict::CalledOff, now),
            }
            self.pairings.push(pairing);
        }
    }

    /// When [`advance`](Self::advance) next has something to do, unless a game ends first.
    pub fn wake_time(&self, attendance: &[Attendance], now: Uptime) -> Option<Uptime> {
        let plan = self.plan(attendance, now);
        if plan.is_complete || !plan.due.is_empty() { Some(now) } else { plan.wake_at }
    }

    /// The game for the pairing with this `index`, which has just been made. Its host has side 1.
    pub fn new_match(&self, index: usize, now: Uptime) -> Match {
        let pairing = &self.pairings[index];
        // The games of a round share an opening, so both games of a knockout's duel have the same.
        let turn = if self.terms.format == Format::Arena { index } else { pairing.round as usize };
        let invitation = self.terms.invitation(turn).expect("the terms have been checked");
        let first_move_ms = pairing.players.map(|player| match self.players[player].entry {
            Entry::Resting => RESTING_FIRST_MOVE_MS,
            _ => FIRST_MOVE_MS,
        });
        let mut game =
            invitation.in_tournament(self.id.clone(), self.names_in(pairing), first_move_ms, now);
        if let Some(first) = self.first_game_of_duel(index)
            && let Some(winner) = first.verdict().and_then(Verdict::winner)
        {
            game.note_first_win(winner.opponent(), first.moves_of_win());
        }
        game
    }

    /// Tells the `game` with this `index` of a player's new name, or ends it if the tournament has.
    pub fn update_match(&self, index: usize, game: &mut Match, now: Uptime) {
        let pairing = &self.pairings[index];
        game.rename(self.names_in(pairing));
        if let Some(result) = pairing.result {
            game.break_off(result.verdict.winner(), now);
        }
    }

    /// Whether the game with this `index` has ended in that `state`, and the tournament has yet to
    /// be told.
    pub fn awaits_result(&self, index: usize, state: &State) -> bool {
        state.ending.is_some() && self.pairings.get(index).is_some_and(Pairing::is_running)
    }

    /// Takes the result of the game with this `index`, if it [awaits](Self::awaits_result) that.
    pub fn take_result(&mut self, index: usize, state: &State, now: Uptime) {
        if !self.awaits_result(index, state) {
            return;
        }
        let verdict = match (state.winner, state.ending == Some(Ending::Abandoned)) {
            (Some(winner), false) => Verdict::Won(winner.0),
            (Some(winner), true) => Verdict::WonByForfeit(winner.0),
            (None, false) => Verdict::Tied,
            (None, true) => Verdict::CalledOff,
        };
        let (moves, left_ms) = (state.moves.len(), state.clock_ms.unwrap_or_default());
        self.pairings[index].result = Some(GameResult { verdict, moves, left_ms, ended_at: now });
        for side in Side::BOTH {
            let player = self.pairings[index].players[side.index()];
            // A move shows that a player is back. In an arena, though, only a player who is ready gets
            // a game, so one who is resting now has asked for that since.
            if verdict == Verdict::WonByForfeit(side.opponent()) {
                self.rest(player);
            } else if state.has_moved(side) && self.terms.format != Format::Arena {
                self.wake(player);
            }
        }
    }

    /// Calls off the game with this `index`, which the server no longer has.
    pub fn give_up_game(&mut self, index: usize, now: Uptime) {
        self.pairings[index].break_off(Verdict::CalledOff, now);
    }

    /// When the next round starts, if it waits only for that time.
    pub fn next_round_time(&self, now: Uptime) -> Option<Uptime> {
        let has_rounds = self.terms.format != Format::Arena;
        let is_between_rounds = has_rounds && self.running_games().next().is_none();
        is_between_rounds.then(|| self.plan(&[], now).wake_at).flatten()
    }

    fn plan(&self, attendance: &[Attendance], now: Uptime) -> Plan {
        if !matches!(self.stage, Stage::Playing { .. }) {
            return Plan::default();
        }
        let plan = match self.terms.format {
            Format::Arena => self.plan_arena(attendance, now),
            _ if self.admitted_players().count() < 2 => Plan::complete(),
            Format::RoundRobin => self.plan_round_robin(now),
            Format::Knockout => self.plan_knockout(now),
        };
        if plan.is_complete || self.pairings.len() + plan.due.len() > Self::MOST_GAMES {
            // The games under way are played to their ends.
            Plan { is_complete: self.running_games().next().is_none(), ..Plan::default() }
        } else if self.is_paused() {
            Plan::default()
        } else {
            plan
        }
    }

    fn names_in(&self, pairing: &Pairing) -> [String; 2] {
        pairing.players.map(|player| self.players[player].name.clone())
    }
}
