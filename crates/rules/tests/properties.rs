//! The rules against a naive line finder, on boards of many sizes.

use std::collections::BTreeSet;

use connect4_rules::{
    Board, Cell, Counter, Game, MoveError, Notation, Player, Rules, Side, Status,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every run of `length` cells that fits on the board, by trying all of them.
fn windows(rules: Rules) -> Vec<Vec<Cell>> {
    let mut windows = Vec::new();
    for start in rules.cells() {
        for (right, down) in [(0, 1), (1, 0), (1, 1), (-1, 1)] {
            let window: Vec<Cell> = (0..rules.connect() as i64)
                .map(|i| (start.column as i64 + right * i, start.row as i64 + down * i))
                .filter(|&(c, r)| {
                    (0..rules.columns() as i64).contains(&c) && r < rules.rows() as i64
                })
                .map(|(c, r)| Cell { column: c as usize, row: r as usize })
                .collect();
            if window.len() == rules.connect() {
                windows.push(window);
            }
        }
    }
    windows
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (1..9usize, 1..13usize, 2..7usize)
        .prop_filter_map("no game", |(r, c, z)| Rules::new(r, c, z).ok())
}

fn any_columns() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..13usize, 0..160)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_ends_exactly_when_the_naive_finder_says(rules in any_rules(), columns in any_columns()) {
        let windows = windows(rules);
        let mut game = Game::new(rules);
        for column in columns {
            let before = game.clone();
            if let Err(error) = game.play(column) {
                let expected = if before.is_over() {
                    MoveError::GameOver
                } else if column >= rules.columns() {
                    MoveError::NoSuchColumn(column)
                } else {
                    prop_assert_eq!(game.moves().iter().filter(|&&c| c == column).count(), rules.rows());
                    MoveError::ColumnFull(column)
                };
                prop_assert_eq!(error, expected);
                prop_assert_eq!(&game, &before);
                continue;
            }
            let mover = before.to_move().unwrap();
            let lines = windows.iter().filter(|line| line.iter().all(|&cell| game.get(cell) == Some(mover)));
            let cells: BTreeSet<Cell> = lines.flatten().copied().collect();
            let expected = if !cells.is_empty() {
                Status::Won(mover)
            } else if rules.cells().all(|cell| game.get(cell).is_some()) {
                Status::Tied
            } else {
                Status::Playing(mover.opponent())
            };
            prop_assert_eq!(game.status(), expected);
            prop_assert_eq!(game.winning_cells(), Vec::from_iter(cells));

            let mut undone = game.clone();
            prop_assert_eq!(undone.undo(), Some(column));
            prop_assert_eq!(undone, before);
        }
    }

    #[test]
    fn a_board_finds_the_same_lines(rules in any_rules(), columns in any_columns(), turns: u128) {
        let players = [Player::new("Clive", 'x'), Player::new("Sharon", 'o')];
        let mut board = Board::new(rules.rows(), rules.columns());
        for (i, column) in columns.into_iter().enumerate() {
            board.add(Counter::new(&players[(turns >> (i % 128)) as usize & 1]), column);
        }
        let mut ends = BTreeSet::new();
        for player in &players {
            let mut lines = windows(rules);
            lines.retain(|line| line.iter().all(|&cell| board.get(cell) == Some(&Counter::new(player))));
            prop_assert_eq!(board.has_line(player, rules.connect()), !lines.is_empty());
            ends.extend(lines.iter().flat_map(|line| [line[0], line[line.len() - 1]]));
        }
        for cell in rules.cells() {
            prop_assert_eq!(board.line_starts_at(cell, rules.connect()), ends.contains(&cell));
        }
        let widths: BTreeSet<usize> = board.to_string().lines().map(str::len).collect();
        prop_assert_eq!(widths.len(), 1);
    }

    #[test]
    fn written_moves_read_back(rules in any_rules(), columns in any_columns()) {
        let mut game = Game::new(rules);
        for column in columns {
            let _ = game.play(column);
        }
        for notation in [Notation::ONE_BASED, Notation::ZERO_BASED] {
            prop_assert_eq!(&notation.parse(rules, &notation.format(&game)).unwrap(), &game);
        }
    }

    #[test]
    fn any_text_gets_a_game_or_a_printable_error(rules in any_rules(), text in "[0-9a-gZ ,.\\[\\]\\-\u{1b}é\n]{0,12}") {
        if let Err(error) = Notation::ONE_BASED.parse(rules, &text) {
            prop_assert!(error.move_number().is_some());
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[test]
fn a_game_can_cross_threads() {
    let mut game = Game::default();
    game = std::thread::spawn(move || game.play(3).map(|_| game)).join().unwrap().unwrap();
    assert_eq!(game.to_move(), Some(Side::Second));
}

#[test]
fn cells_far_off_the_board_hold_nothing() {
    let far = Cell { column: usize::MAX, row: usize::MAX };
    assert_eq!(Game::default().get(far), None);
    assert!(!Game::default().completes_line(far, Side::First));
    assert!(!Board::new(0, 0).line_starts_at(far, 0));
}
