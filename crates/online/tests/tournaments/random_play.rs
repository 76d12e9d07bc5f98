//! Every format with 2 to 65 players who join late, leave and run out of time.

use std::collections::HashSet;

use connect4_online::api::{Clock, SideNumber};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;

/// After so many steps the organiser stops meddling, and the tournament must end by itself.
const STEPS_WITH_EVENTS: usize = 60;
const MOST_STEPS: usize = 2000;

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count.max(1)
    }

    fn winner(&mut self) -> Option<Side> {
        Side::BOTH.get(self.below(3)).copied()
    }
}

/// Something that a player or the organiser does. It may be refused.
fn random_event(hall: &mut Hall, dice: &mut Dice) {
    let player = dice.below(hall.attendance.len());
    let game = hall.tournament.id().game(dice.below(hall.games.len()));
    let action = match dice.below(24) {
        0 => TournamentAction::Remove { player },
        1 => TournamentAction::Admit { player },
        2 | 3 => TournamentAction::Admit { player: hall.join("Late").unwrap_or(player) },
        4 => TournamentAction::Pause,
        5..=7 => TournamentAction::Resume,
        8 | 9 => TournamentAction::Correct { game, winner: dice.winner().map(SideNumber) },
        10 => TournamentAction::Rest,
        11 | 12 => TournamentAction::Ready,
        13 | 14 => return hall.attendance[player] = Attendance::Away,
        15 => return hall.attendance[player] = Attendance::Here,
        _ => return,
    };
    let _ = hall.act_as(Some(player), action);
}

/// Most games are played. Those of a player who is away run until they are forfeited.
fn play_some_games(hall: &mut Hall, dice: &mut Dice) {
    for index in hall.running() {
        let players = hall.tournament.pairings()[index].players;
        match dice.below(8) {
            0 | 1 if hall.game(index).moves.is_empty() => hall.drop_discs(index, &[4, 4]),
            _ if players.iter().any(|&player| hall.attendance[player] == Attendance::Away) => {}
            0 => {}
            _ => hall.end_game(index, dice.winner()),
        }
    }
    hall.settle();
}

fn assert_nobody_has_two_games(hall: &Hall) {
    let playing = hall.running_pairs().concat();
    assert_eq!(HashSet::<&usize>::from_iter(&playing).len(), playing.len(), "{playing:?}");
    assert!(playing.iter().all(|&player| hall.tournament.players()[player].entry.is_admitted()));
}

/// Works the points out again from the matches themselves.
fn assert_table_follows_from_games(hall: &Hall) {
    let state = hall.state();
    let mut points = vec![0.0; state.players.len()];
    for (index, summary) in state.games.iter().enumerate() {
        let game = hall.game(index);
        assert!(is_over(game.status));
        assert_eq!((summary.status, summary.winner), (game.status, game.winner));
        let scored = match game.winner {
            _ if summary.corrected => summary.points,
            Some(winner) => Side::BOTH.map(|side| f64::from(side == winner.0)),
            None => [if game.is_called_off() { 0.0 } else { 0.5 }; 2],
        };
        points[summary.players[0]] += scored[0];
        points[summary.players[1]] += scored[1];
    }
    assert_eq!(hall.points(), points);

    let admitted = Vec::from_iter(state.players.iter().filter(|it| it.entry.is_admitted()));
    for player in &admitted {
        assert_eq!(player.rank, 1 + admitted.iter().filter(|it| it.rank < player.rank).count());
        let is_ahead_of_better =
            admitted.iter().any(|it| it.points > player.points && it.rank >= player.rank);
        assert!(state.format == Format::Knockout || !is_ahead_of_better);
    }
}

fn assert_format_was_kept(hall: &Hall) {
    let state = hall.state();
    let admitted = Vec::from_iter(hall.tournament.admitted_players());
    match state.format {
        Format::RoundRobin if admitted.len() > 1 => {
            let pairs =
                state.games.iter().map(|it| (it.players.iter().min(), it.players.iter().max()));
            assert_eq!(HashSet::<_>::from_iter(pairs).len(), state.games.len());
            let among_admitted =
                state.games.iter().filter(|it| it.players.iter().all(|it| admitted.contains(it)));
            assert_eq!(among_admitted.count(), admitted.len() * (admitted.len() - 1) / 2);
        }
        Format::Knockout if admitted.len() > 1 => {
            assert!(hall.tournament.overview().bracket.last().unwrap()[0].winner.is_some());
        }
        _ => {}
    }
}

fn play_every_size(format: Format) {
    for players in 2..=65 {
        let dice = &mut Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[players as u8; 32]));
        let clock = [None, Some(Clock { seconds: 20, increment: 1 })][dice.below(2)];
        let pause = Some(dice.below(3) as f64);
        let order = NewTournament { clock, pause, minutes: Some(5.0), ..order(format) };
        let mut hall = Hall::started(order, players);
        for step in 0.. {
            assert!(step < MOST_STEPS, "{format:?} of {players} does not end");
            if step < STEPS_WITH_EVENTS {
                random_event(&mut hall, dice);
            } else if step == STEPS_WITH_EVENTS {
                let _ = hall.act(TournamentAction::Resume);
            }
            play_some_games(&mut hall, dice);
            assert_nobody_has_two_games(&hall);
            if hall.is_finished() {
                break;
            }
            // The server sleeps until the time that it is given, and would never wake without one.
            let wake = hall.tournament.wake_time(&hall.attendance, hall.now);
            let losses =
                hall.running().into_iter().map(|index| hall.games[index].loss_time().unwrap());
            let next = losses.chain(wake).min();
            assert!(
                next.is_some() || hall.tournament.is_paused(),
                "{format:?} of {players} is stuck"
            );
            let until_next = next.unwrap_or(hall.now).saturating_sub(hall.now);
            hall.wait(if step < STEPS_WITH_EVENTS { until_next.min(10_000) } else { until_next });
        }
        assert_table_follows_from_games(&hall);
        assert_format_was_kept(&hall);
    }
}

#[test]
fn every_arena_ends_with_a_true_table() {
    play_every_size(Format::Arena);
}

#[test]
fn every_round_robin_ends_with_a_true_table() {
    play_every_size(Format::RoundRobin);
}

#[test]
fn every_knockout_ends_with_a_true_table() {
    play_every_size(Format::Knockout);
}
