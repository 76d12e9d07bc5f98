//! How a game was finished.

use connect4_coach::{Attempt, Kind, Puzzle, PuzzleGoal, Tactic, Theme, finish};
use connect4_rules::{Game, Status};

use crate::checker::tactic_holds;
use crate::{after, cell, engine, game, seeded_game};

/// Whether the loser had a safe move in `before` besides the one that was `played`.
fn is_free(before: &Game, played: usize) -> bool {
    let loses_at_once = |column| {
        let next = after(before, &[column]);
        next.legal_columns().any(|it| matches!(after(&next, &[it]).status(), Status::Won(_)))
    };
    before.legal_columns().any(|column| column != played && !loses_at_once(column))
}

#[test]
fn a_game_that_was_lost_in_the_opening_is_still_told_by_its_trap() {
    let end = finish(&game("5344345445233212")).unwrap();
    assert_eq!((end.move_number(), &end.win.line[..]), (13, &[1][..]));
    assert_eq!(end.win.cells, [cell(1, 1), cell(2, 3)]);
    for moves in ["34453533455244215", "34434535445333666", "54454354552334222"] {
        let end = finish(&game(moves)).unwrap();
        assert!(end.move_number() > 9 && end.win.winner_drops() > 1, "{end:?}");
    }
    let seven = finish(&game("4443324465333223466122111")).unwrap();
    assert_eq!(seven.win.tactic, Some(Tactic::Seven));
}

#[test]
fn a_last_slip_is_its_own_finish_and_a_game_with_no_line_has_none() {
    assert_eq!(finish(&game("1212121")).unwrap().theme(), Theme::Block);
    assert_eq!(finish(&game("5347643444335355535466")).unwrap().theme(), Theme::UnderThreat);
    assert_eq!(finish(&game("121212")), None);
    assert_eq!(finish(&game("2x2 connect 2: 121")), None, "every move lost at once");
    assert_eq!(finish(&game("121212").without_history().after(0).unwrap()), None);
}

#[test]
fn every_finish_starts_after_the_last_free_move_and_can_be_played_out() {
    let mut engine = engine();
    let mut tactics = Vec::new();
    for (seed, size) in (0..240).zip(["7x6", "7x6", "5x4"].into_iter().cycle()) {
        let game = seeded_game(&mut engine, size, seed);
        let Status::Won(winner) = game.status() else { continue };
        let end = finish(&game).unwrap();
        let moves = game.moves();
        assert!(is_free(&end.before, end.played) && end.winner() == winner, "{game}");
        let mut later = (end.move_number() + 1..moves.len()).step_by(2);
        assert!(!later.any(|discs| is_free(&game.rewound(discs), moves[discs])), "{game}");

        let set_up = end.win.set_up(&end.start());
        assert!(moves.starts_with(set_up.moves()) && tactic_holds(&set_up, winner), "{game}");
        assert_eq!(after(&set_up, &end.win.sequel).status(), game.status());
        assert_eq!(end.win.kind(), Kind::Tactic);
        tactics.extend(end.win.tactic);

        let puzzle = Puzzle::following(&end).unwrap();
        let mut board = puzzle.game.clone();
        while !board.is_over() {
            let column = puzzle.own_hint(&board).unwrap().column;
            board = match puzzle.attempt(&mut engine, &board, column).unwrap() {
                Attempt::Answered(reply) => after(&board, &[column, reply]),
                Attempt::Solved => after(&board, &[column]),
                wrong => panic!("{game}: {wrong:?}"),
            };
        }
        assert_eq!(board.status(), game.status());
    }
    for tactic in [Tactic::WinInOne, Tactic::TwoThreats, Tactic::Stacked, Tactic::NoSafeMove] {
        assert!(tactics.contains(&tactic), "{tactic:?}");
    }
}

#[test]
fn a_win_is_followed_on_a_board_too_large_to_solve() {
    let end = finish(&game("20x20: 4,4,5,5,6,3,7")).unwrap();
    let goal = PuzzleGoal::Follow(end.win.clone());
    let puzzle = Puzzle { game: end.start(), goal, theme: None };
    let attempt = |column| puzzle.attempt(&mut engine(), &puzzle.game, column).unwrap();
    assert!(matches!([attempt(5), attempt(2)], [Attempt::Answered(_), Attempt::Answered(_)]));
    assert_eq!(attempt(15), Attempt::Misses);
}
