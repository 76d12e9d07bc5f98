//! The opponent that follows a player's results.

use connect4_coach::Fit;
use connect4_engine::coaching::Strength;
use connect4_engine::{Error, Level, Outcome};
use connect4_rules::{Game, Rules, Side, Status};

use crate::{engine, game};

fn after_many(outcome: Outcome, games: usize) -> Fit {
    (0..games).fold(Fit::default(), |fit, _| fit.after(outcome))
}

#[test]
fn it_grows_stronger_when_the_person_wins_and_weaker_when_they_lose() {
    let start = Fit::default().after(Outcome::Win);
    assert!(start.after(Outcome::Win).strength > start.strength);
    assert!(start.after(Outcome::Loss).strength < start.strength);
    assert_eq!(start.after(Outcome::Draw), Fit { games: 2, ..start });
}

#[test]
fn once_the_person_has_not_won_its_steps_start_near_half_a_level_and_shrink_but_never_to_nothing() {
    let step = |games| {
        let fit = after_many(Outcome::Draw, games);
        fit.after(Outcome::Win).strength.value() - fit.strength.value()
    };
    let steps: Vec<u32> = (1..=40).map(step).collect();
    assert!(steps.is_sorted_by(|earlier, later| earlier >= later), "{steps:?}");
    assert!(steps[0] == 47 && (1..=20).contains(&steps[39]), "{steps:?}");
}

#[test]
fn it_reaches_either_end_within_15_games_and_stops_there() {
    for games in [15, 100] {
        assert_eq!(after_many(Outcome::Win, games).strength, Strength::MOST);
        assert_eq!(after_many(Outcome::Loss, games).strength.value(), 0);
    }
    let oldest = Fit { strength: u32::MAX.into(), games: u32::MAX };
    assert_eq!(oldest.after(Outcome::Win), Fit { strength: Strength::MOST, games: u32::MAX });
}

#[test]
fn from_beginner_on_it_takes_a_win_and_from_easy_on_it_blocks() {
    let engine = engine();
    for value in (100..=Strength::MOST.value()).step_by(25) {
        for seed in 0..10 {
            assert_eq!(engine.choose_at(&game("121212"), value.into(), seed), Ok(0));
            if value >= 200 {
                assert_eq!(engine.choose_at(&game("12121"), value.into(), seed), Ok(0));
            }
        }
    }
    let finished = engine.choose_at(&game("1212121"), Strength::MOST, 0);
    assert!(matches!(finished, Err(Error::GameOver(_))));
}

/// How each of a person's first `games` goes for them, if they play like `level`.
fn outcomes(level: Level, run: u64, games: u64) -> Vec<Outcome> {
    let mut engine = engine();
    let mut fit = Fit::default();
    let mut outcomes = Vec::new();
    for number in 0..games {
        let seed = 100 * run + number;
        let person = Side::after(number as usize);
        let mut game = Game::new(Rules::CLASSIC);
        while let Some(side) = game.to_move() {
            let column = if side == person {
                engine.choose(&game, level, !seed)
            } else {
                engine.choose_at(&game, fit.strength, seed)
            };
            game.play(column.unwrap()).unwrap();
        }
        let outcome = match game.status() {
            Status::Won(winner) if winner == person => Outcome::Win,
            Status::Won(_) => Outcome::Loss,
            _ => Outcome::Draw,
        };
        fit = fit.after(outcome);
        outcomes.push(outcome);
    }
    outcomes
}

/// The score of `auto` in percent, over games 16 to 65 of a run against `level`.
fn settled_score(level: Level, run: u64) -> usize {
    let settled = &outcomes(level, run, 65)[15..];
    2 * count(settled, Outcome::Loss) + count(settled, Outcome::Draw)
}

fn count(outcomes: &[Outcome], outcome: Outcome) -> usize {
    outcomes.iter().filter(|it| **it == outcome).count()
}

#[test]
fn a_random_mover_mostly_wins_the_first_game_and_a_third_of_the_first_ten() {
    let runs = Vec::from_iter((0..200).map(|run| outcomes(Level::Random, run, 10)));
    let first_wins = runs.iter().filter(|run| run[0] == Outcome::Win).count();
    let wins = count(&runs.concat(), Outcome::Win);
    println!("it wins {first_wins} of 200 first games, and {wins} of 2000");
    assert!(first_wins > 150 && 3 * wins >= 2000, "{first_wins}, {wins}");
}

#[test]
fn a_strong_player_meets_more_than_the_hard_level_in_the_fifth_game() {
    assert!(after_many(Outcome::Win, 4).strength.value() > 400);
    let fifth_games = Vec::from_iter((0..20).map(|run| outcomes(Level::Hard, run, 5)[4]));
    assert!(count(&fifth_games, Outcome::Win) < 15, "{fifth_games:?}");
}

#[test]
fn it_scores_about_half_against_each_level_once_it_has_settled() {
    for level in [Level::Beginner, Level::Easy, Level::Medium, Level::Hard] {
        let percent = (settled_score(level, 0) + settled_score(level, 1)) / 2;
        assert!((40..=60).contains(&percent), "{percent}% against {level}");
    }
}
