//! The layer that knows gravity and lines, and nothing of turns.

use connect4_rules::{Board, Column, Counter, Game, Player};

fn players() -> [Player; 2] {
    [Player::new("Ann", 'x'), Player::new("Bo", 'o')]
}

#[test]
fn a_board_and_its_columns_tell_their_size_and_their_room() {
    let [ann, _] = players();
    assert_eq!(Column::new(3).rows(), 3);
    let mut board = Board::new(2, 3);
    assert_eq!(board.rows(), 2);
    for (column, open) in [(1, &[0, 2][..]), (0, &[2]), (2, &[])] {
        assert!(!board.is_full());
        board.add(Counter::new(&ann), column);
        board.add(Counter::new(&ann), column);
        assert_eq!(board.open_columns().collect::<Vec<_>>(), open);
    }
    assert!(board.is_full());
}

#[test]
fn random_play_takes_turns_and_takes_any_number_from_its_chooser() {
    let [ann, bo] = players();
    let mut board = Board::new(1, 4);
    assert_eq!(board.fill_randomly([&ann, &bo], |count| count + 1), [1, 2, 3, 0]);
    assert!(board.to_string().contains("|o|x|o|x|"), "{board}");

    let mut game = Game::default();
    game.play_randomly(|count| count);
    assert_eq!(game.to_string(), "1111112222223333334");
}
