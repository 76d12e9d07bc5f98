//! Who plays whom in each format, and who is ahead.

use connect4_online::api::{Clock, Ending, Entry};
use connect4_online::tournament::{Decider, Prospect};

use super::*;

/// The games of each round, as in `1-6 2-5 3-4`, with players from 1.
fn rounds_of_round_robin(players: usize) -> Vec<String> {
    let mut hall = Hall::started(order(Format::RoundRobin), players);
    let mut rounds = Vec::new();
    while !hall.is_finished() {
        let games = hall.running_pairs().into_iter().map(|[a, b]| format!("{}-{}", a + 1, b + 1));
        rounds.push(Vec::from_iter(games).join(" "));
        hall.play_round(earlier_joiner);
    }
    rounds
}

#[test]
fn a_round_robin_follows_bergers_tables() {
    assert_eq!(rounds_of_round_robin(4), ["1-4 2-3", "4-3 1-2", "2-4 3-1"]);
    assert_eq!(
        rounds_of_round_robin(6),
        ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    );
    assert_eq!(rounds_of_round_robin(5), ["2-5 3-4", "5-3 1-2", "3-1 4-5", "1-4 2-3", "4-2 5-1"]);
}

#[test]
fn in_a_round_robin_everyone_starts_as_often_as_can_be_and_a_bye_is_nothing() {
    for players in 2..=16 {
        let mut hall = Hall::started(order(Format::RoundRobin), players);
        hall.play_out(|_| None);
        let most = i32::from(players % 2 == 0);
        assert!(hall.start_surpluses().iter().all(|surplus| surplus.abs() == most), "{players}");
        assert_eq!(hall.points(), vec![(players - 1) as f64 / 2.0; players]);
        assert_eq!(hall.ranks(), vec![1; players]);
    }
}

#[test]
fn level_players_are_parted_by_their_own_game_and_then_by_sonneborn_berger() {
    let ranks = |players, wins: &[[usize; 2]]| {
        let mut hall = Hall::started(order(Format::RoundRobin), players);
        let is_game = |[a, b]: [usize; 2], pair| pair == [a, b] || pair == [b, a];
        hall.play_out(|pair| Some(wins.iter().find(|&&win| is_game(win, pair))?[0]));
        hall.ranks()
    };
    // 0 and 1 have 2 points, and 2 and 3 have 1. The later of each pair won their game.
    assert_eq!(ranks(4, &[[1, 0], [0, 2], [0, 3], [2, 1], [1, 3], [3, 2]]), [2, 1, 4, 3]);
    // 0 and 1 tied with each other and have 2 points. 1 beat the one with 1½, and 0 the one with ½.
    assert_eq!(ranks(4, &[[0, 3], [1, 2], [2, 3]]), [2, 1, 3, 4]);
    assert_eq!(ranks(3, &[[0, 1], [1, 2], [2, 0]]), [1, 1, 1]);
}

#[test]
fn the_next_round_waits_for_the_last_game_and_the_pause_and_is_known_before() {
    let mut hall = Hall::started(NewTournament { pause: None, ..order(Format::RoundRobin) }, 3);
    hall.play_round(earlier_joiner);
    let next = [Prospect::Opponent(1), Prospect::Opponent(0), Prospect::Bye];
    assert_eq!(hall.tournament.overview().prospects, next);
    assert_eq!(hall.tournament.next_round_time(0), Some(10_000));
    hall.wait(9999);
    assert!(hall.running().is_empty());
    hall.wait(1);
    assert_eq!(hall.running_pairs(), [[0, 1]]);
}

#[test]
fn a_knockout_gives_its_byes_to_the_top_seeds_and_each_side_a_start() {
    let mut hall = Hall::started(order(Format::Knockout), 6);
    assert_eq!(hall.running_pairs(), [[3, 4], [2, 5]]);
    hall.play_round(earlier_joiner);
    assert_eq!(hall.running_pairs(), [[4, 3], [5, 2]]);
    hall.play_round(earlier_joiner);
    assert_eq!(hall.running_pairs(), [[0, 3], [1, 2]]);
    hall.play_out(earlier_joiner);
    assert_eq!(hall.ranks(), [1, 2, 3, 3, 5, 5]);
    assert_eq!(hall.start_surpluses(), [0; 6]);
}

#[test]
fn a_level_duel_is_settled_by_a_forfeit_the_quicker_win_the_clock_and_then_the_seed() {
    let outcome = |play: &dyn Fn(&mut Hall, usize)| {
        let clock = Some(Clock { seconds: 60, increment: 0 });
        let mut hall = Hall::started(NewTournament { clock, ..order(Format::Knockout) }, 2);
        for game in 0..2 {
            play(&mut hall, game);
            hall.settle();
        }
        assert!(hall.is_finished());
        let duel = &hall.tournament.overview().bracket[0][0];
        (duel.winner.unwrap(), duel.decider.unwrap())
    };
    let forfeit = |hall: &mut Hall, game| match game {
        0 => hall.wait(60_000),
        _ => hall.end_game(game, Some(Side::Second)),
    };
    assert_eq!(outcome(&forfeit), (1, Decider::Forfeit));
    let wins = [&[1, 2, 1, 2, 7, 7, 1, 3, 1][..], &[1, 2, 1, 2, 1, 2, 1]];
    assert_eq!(outcome(&|hall, game| hall.drop_discs(game, wins[game])), (1, Decider::QuickerWin));
    let slow_first_seed = |hall: &mut Hall, game| {
        hall.drop_discs(game, &[4, 4]);
        hall.now += if game == 0 { 2000 } else { 1000 };
        hall.end_game(game, None);
    };
    assert_eq!(outcome(&slow_first_seed), (1, Decider::MoreTime));
    assert_eq!(outcome(&|hall, game| hall.end_game(game, None)), (0, Decider::Seed));
}

#[test]
fn an_arena_pairs_by_rank_and_never_the_same_two_again_at_once() {
    let mut hall = Hall::started(order(Format::Arena), 8);
    assert_eq!(hall.running_pairs(), [[0, 1], [2, 3], [4, 5], [6, 7]]);
    hall.end_game(0, Some(Side::First));
    hall.wait(30_000);
    assert_eq!(hall.running().len(), 3);
    hall.end_game(1, Some(Side::Second));
    hall.settle();
    // The winners meet, and so do the losers. Whoever has not started yet does so.
    assert_eq!(hall.running_pairs()[2..], [[3, 0], [1, 2]]);
}

#[test]
fn in_an_arena_the_starts_stay_level_and_everyone_meets_many() {
    for players in [4, 7, 12, 30] {
        let mut hall = Hall::started(order(Format::Arena), players);
        for _ in 0..20 {
            hall.now += 1000;
            hall.play_round(earlier_joiner);
            assert!(hall.start_surpluses().iter().all(|surplus| surplus.abs() <= 2), "{players}");
            assert_eq!(hall.running().len(), players / 2);
        }
        for player in 0..players {
            let own = hall.tournament.pairings().iter().filter(|it| it.side_of(player).is_some());
            let mut opponents =
                Vec::from_iter(own.map(|it| it.players[0] + it.players[1] - player));
            assert!(opponents.len() >= 17, "{players}: {opponents:?}");
            assert!(opponents.windows(2).all(|two| two[0] != two[1]), "{opponents:?}");
            opponents.sort();
            opponents.dedup();
            assert!(opponents.len() >= (players - 1).min(5), "{players}: {opponents:?}");
        }
    }
}

#[test]
fn two_who_are_alone_in_an_arena_play_again_from_the_other_side() {
    let mut hall = Hall::started(order(Format::Arena), 2);
    hall.play_round(earlier_joiner);
    assert_eq!(hall.running_pairs(), [[1, 0]]);

    // A third may be about to come back, so they wait a little for that one.
    hall.join("Cy").unwrap();
    hall.attendance[2] = Attendance::Away;
    hall.play_round(earlier_joiner);
    assert_eq!(hall.tournament.wake_time(&hall.attendance, 0), Some(20_000));
    hall.wait(20_000);
    assert_eq!(hall.running_pairs(), [[0, 1]]);
}

#[test]
fn an_arenas_last_games_count_after_its_time_is_up() {
    let mut hall = Hall::started(NewTournament { minutes: Some(0.5), ..order(Format::Arena) }, 2);
    hall.wait(30_000);
    assert!(!hall.is_finished());
    hall.play_round(earlier_joiner);
    assert!(hall.is_finished());
    assert_eq!(hall.points(), [1.0, 0.0]);
}

#[test]
fn someone_who_has_left_holds_up_a_round_for_a_minute_and_later_ones_for_less() {
    let mut hall = Hall::started(order(Format::Knockout), 2);
    hall.wait(59_999);
    assert_eq!(hall.running(), [0]);
    hall.wait(1);
    assert_eq!(hall.game(0).ending, Some(Ending::Abandoned));
    assert_eq!(hall.tournament.players()[0].entry, Entry::Resting);
    hall.drop_discs(1, &[4]);
    assert_eq!(hall.games[1].loss_time(), Some(75_000));
}

#[test]
fn a_player_who_is_there_may_use_their_whole_clock_and_one_who_has_gone_two_minutes() {
    let clock = Some(Clock { seconds: 600, increment: 0 });
    for (clock, while_there) in [(clock, 600_000), (None, 300_000)] {
        let mut hall = Hall::started(NewTournament { clock, ..order(Format::Arena) }, 2);
        hall.drop_discs(0, &[4, 4]);
        hall.games[0].arrive(Role::Host);
        assert_eq!(hall.games[0].loss_time(), Some(while_there));
        hall.games[0].leave(Role::Host, 5000);
        assert_eq!(hall.games[0].loss_time(), Some(125_000));
    }
}

#[test]
fn a_game_in_a_tournament_is_played_once_with_no_move_taken_back() {
    let mut hall = Hall::started(order(Format::Arena), 2);
    hall.drop_discs(0, &[4]);
    let offer = |kind| Action::Offer { kind };
    for action in [offer(OfferKind::Takeback), Action::Unseat, Action::Cancel, Action::Claim] {
        assert_eq!(hall.play(0, Side::First, action), Err(Rejection::InTournament));
    }
    hall.end_game(0, None);
    assert_eq!(hall.play(0, Side::First, offer(OfferKind::Rematch)), Err(Rejection::InTournament));
}

#[test]
fn the_second_game_of_a_duel_has_the_result_of_the_first() {
    let mut hall = Hall::started(order(Format::Knockout), 2);
    hall.drop_discs(0, &[1, 2, 1, 2, 1, 2, 1]);
    hall.settle();
    assert_eq!((hall.game(1).wins, hall.game(1).first_win_moves), ([0, 1], Some(7)));
}
