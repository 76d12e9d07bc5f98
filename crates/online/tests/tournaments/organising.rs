//! What an organiser can do, and the limits.

use connect4_online::api::{Entry, SideNumber};

use super::*;

fn correct(hall: &mut Hall, index: usize, winner: Option<Side>) -> Result<(), Rejection> {
    let game = hall.tournament.id().game(index);
    hall.act(TournamentAction::Correct { game, winner: winner.map(SideNumber) })
}

#[test]
fn it_takes_two_to_start_and_at_most_256() {
    let mut hall = Hall::waiting(order(Format::Arena), 1);
    assert_eq!(hall.act(TournamentAction::Start), Err(Rejection::TooFewPlayers));
    let mut hall = Hall::waiting(order(Format::RoundRobin), 256);
    assert_eq!(hall.join("One more"), Err(Rejection::TournamentFull { limit: 256 }));
    hall.act(TournamentAction::Remove { player: 0 }).unwrap();
    assert_eq!(hall.join("One more"), Ok(256));
    hall.act(TournamentAction::Start).unwrap();
    assert_eq!(hall.running().len(), 128);
    assert_eq!(hall.act(TournamentAction::Start), Err(Rejection::TournamentStarted));
}

#[test]
fn no_two_players_have_one_name_and_a_new_name_reaches_the_game() {
    let mut hall = Hall::waiting(order(Format::Arena), 0);
    let long = "é".repeat(32);
    for name in ["Ann", "ann", "Ann", &long, &long] {
        hall.join(name).unwrap();
    }
    let names = Vec::from_iter(hall.state().players.into_iter().map(|player| player.name));
    assert_eq!(names, ["Ann", "ann 2", "Ann 3", &long, &format!("{} 2", "é".repeat(30))]);
    hall.act(TournamentAction::Start).unwrap();
    hall.act(TournamentAction::Rename { player: 1, name: "Bo".into() }).unwrap();
    assert_eq!(hall.game(0).names, [Some("Ann".into()), Some("Bo".into())]);
}

#[test]
fn a_pause_makes_no_games_and_stops_an_arenas_time() {
    let mut hall = Hall::started(order(Format::Arena), 4);
    hall.wait(1000);
    hall.act(TournamentAction::Pause).unwrap();
    hall.play_round(earlier_joiner);
    hall.wait(3_600_000);
    assert!(hall.running().is_empty());
    hall.act(TournamentAction::Resume).unwrap();
    assert_eq!(hall.running().len(), 2);
    assert_eq!(hall.state().time_left_ms, Some(1_199_000));
}

#[test]
fn ending_early_calls_off_the_games_under_way() {
    let mut hall = Hall::started(order(Format::RoundRobin), 4);
    hall.end_game(0, Some(Side::Second));
    hall.settle();
    hall.act(TournamentAction::End).unwrap();
    assert!(hall.is_finished() && hall.game(1).is_called_off());
    assert_eq!(hall.points(), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(hall.join("Late"), Err(Rejection::TournamentOver));
}

#[test]
fn a_player_who_is_removed_forfeits_to_everyone_they_had_left() {
    let mut hall = Hall::started(order(Format::RoundRobin), 4);
    hall.act(TournamentAction::Remove { player: 0 }).unwrap();
    assert_eq!(hall.game(0).winner, Some(SideNumber(Side::Second)));
    hall.play_out(earlier_joiner);
    assert_eq!((hall.points(), hall.ranks()), (vec![0.0, 3.0, 2.0, 1.0], vec![4, 1, 2, 3]));
}

#[test]
fn a_latecomer_to_a_round_robin_plays_everyone_once_they_are_let_in() {
    let mut hall = Hall::started(order(Format::RoundRobin), 6);
    hall.play_round(earlier_joiner);
    let player = hall.join("Late").unwrap();
    hall.play_round(earlier_joiner);
    assert_eq!(hall.state().players[player].entry, Entry::Late);
    assert!(hall.tournament.pairings().iter().all(|it| it.side_of(player).is_none()));
    hall.act(TournamentAction::Admit { player }).unwrap();
    let rounds = hall.tournament.overview().rounds;
    hall.play_out(earlier_joiner);
    assert_eq!(hall.points(), [6.0, 5.0, 4.0, 3.0, 2.0, 1.0, 0.0]);
    assert_eq!(hall.tournament.pairings().last().unwrap().round, rounds);
    assert!(hall.start_surpluses().iter().all(|surplus| surplus.abs() <= 2));
}

#[test]
fn a_latecomer_to_a_knockout_takes_a_bye_while_there_is_one() {
    let mut hall = Hall::started(order(Format::Knockout), 3);
    let [player, too_late] = ["Di", "Ed"].map(|name| hall.join(name).unwrap());
    hall.act(TournamentAction::Admit { player }).unwrap();
    assert_eq!(hall.running_pairs(), [[1, 2], [0, 3]]);
    let refusal = hall.act(TournamentAction::Admit { player: too_late });
    assert_eq!(refusal, Err(Rejection::NoPlaceInBracket));
}

#[test]
fn a_correction_changes_the_table_and_not_the_game() {
    let mut hall = Hall::started(order(Format::RoundRobin), 2);
    assert_eq!(correct(&mut hall, 0, None), Err(Rejection::NotOver));
    assert_eq!(correct(&mut hall, 1, None), Err(Rejection::NoSuchResult));
    hall.play_out(earlier_joiner);
    correct(&mut hall, 0, Some(Side::Second)).unwrap();
    let game = &hall.state().games[0];
    assert_eq!((game.winner, game.points), (Some(SideNumber(Side::First)), [0.0, 1.0]));
    assert_eq!((game.corrected, hall.ranks()), (true, vec![2, 1]));
    correct(&mut hall, 0, Some(Side::First)).unwrap();
    assert!(!hall.state().games[0].corrected);
}

#[test]
fn a_correction_in_a_knockout_sends_the_other_player_on() {
    let mut hall = Hall::started(order(Format::Knockout), 3);
    hall.play_round(earlier_joiner);
    hall.play_round(|_| None);
    assert_eq!(hall.running_pairs(), [[0, 1]]);
    correct(&mut hall, 0, Some(Side::Second)).unwrap();
    assert!(hall.game(2).is_called_off());
    assert_eq!(hall.running_pairs(), [[0, 2]]);
    hall.play_out(earlier_joiner);
    assert_eq!(hall.ranks(), [1, 3, 2]);
    assert_eq!(correct(&mut hall, 0, Some(Side::First)), Err(Rejection::TournamentOver));
}

#[test]
fn terms_that_make_no_sense_are_refused() {
    let arena = || order(Format::Arena);
    for (order, rejection) in [
        (NewTournament { minutes: Some(0.0), ..arena() }, Rejection::BadLength),
        (NewTournament { minutes: Some(1441.0), ..arena() }, Rejection::BadLength),
        (NewTournament { pause: Some(-1.0), ..arena() }, Rejection::BadLength),
        (NewTournament { moves: vec![8], ..arena() }, Rejection::BadMoves),
        (NewTournament { moves: vec![4], fair_start: true, ..arena() }, Rejection::NoFairStart),
    ] {
        assert_eq!(Terms::new(order, Rules::CLASSIC, Vec::new), Err(rejection));
    }
}

#[test]
fn a_knockout_that_is_ended_in_a_second_game_leaves_that_duel_undecided_for_good() {
    let mut hall = Hall::started(order(Format::Knockout), 2);
    hall.play_round(earlier_joiner);
    hall.act(TournamentAction::End).unwrap();
    assert_eq!(hall.ranks(), [1, 1]);
    assert_eq!(hall.act(TournamentAction::Remove { player: 0 }), Err(Rejection::TournamentOver));
}
