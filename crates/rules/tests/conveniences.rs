//! What a bot or an analysis tool asks of a game.

use connect4_rules::{Cell, Game, MoveError, ParseError, Rules, RulesError, Side, Status};

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

#[test]
fn a_size_is_read_as_columns_by_rows() {
    for text in ["7x6", " 7 X 6 ", "7×6", "7x6 connect 4", "7 wide, 6 high, connect 4"] {
        assert_eq!(text.parse(), Ok(Rules::CLASSIC), "{text}");
    }
    assert_eq!("9x7, connect 5".parse::<Rules>().ok(), Rules::new(7, 9, 5).ok());
    assert_eq!("7x65".parse::<Rules>(), Err(ParseError::Rules(RulesError::Rows(65))));
    for text in ["", "7", "7x", "7x6x4", "7x-6", "7x6 connect", "6 high, 7 wide"] {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains("as in 7x6"), "{text}: {error}");
    }
}

#[test]
fn values_display_as_they_are_parsed() {
    for text in ["-", "4453", "9x7: 59", "12x6 connect 5: 12,1"] {
        assert_eq!(game(text).to_string(), text);
    }
    assert_eq!("4444444".parse::<Game>().unwrap_err().to_string(), "move 7: column 4 is full");
    assert_eq!("Second".parse(), Ok(Side::Second));
    assert_eq!(Side::First.to_string(), "first");
    assert!("red".parse::<Side>().unwrap_err().to_string().contains("first or second"));

    let statuses = [Status::Playing(Side::Second), Status::Won(Side::First), Status::Tied];
    let texts = statuses.map(|status| status.to_string());
    assert_eq!(texts, ["second to move", "first won", "tied"]);
}

#[test]
fn new_games_are_made_from_old_ones() {
    assert_eq!(Game::from_moves(Rules::CLASSIC, [3, 3, 0]), Ok(game("441")));
    assert_eq!(Game::from_moves(Rules::CLASSIC, [3; 7]), Err(MoveError::ColumnFull(3)));
    assert_eq!(game("44").after(0), Ok(game("441")));
    assert_eq!(game("44").after(7), Err(MoveError::NoSuchColumn(7)));
    assert_eq!(game("1212121").rewound(3), game("121"));
    assert_eq!(game("12").rewound(9), game("12"));
    assert_eq!(game("1212121").mirrored(), game("7676767"));
    assert_eq!(game("8x6: 145").mirrored(), game("8x6: 854"));
}

#[test]
fn columns_come_from_the_centre_with_the_left_one_first() {
    for (text, expected) in [
        ("-", &[3, 2, 4, 1, 5, 0, 6][..]),
        ("444444", &[2, 4, 1, 5, 0, 6]),
        ("6x4: -", &[2, 3, 1, 4, 0, 5]),
        ("1x4: -", &[0]),
        ("1212121", &[]),
    ] {
        assert_eq!(game(text).legal_columns_from_centre().collect::<Vec<_>>(), expected, "{text}");
    }
}

#[test]
fn a_threat_is_an_empty_cell_and_a_winning_column_reaches_one_now() {
    let open_three = game("334455");
    let columns = |side| open_three.winning_columns(side).collect::<Vec<_>>();
    assert_eq!(columns(Side::First), [1, 5]);
    assert!(columns(!Side::First).is_empty());
    let threats: Vec<Cell> = open_three.threats(Side::Second).collect();
    assert_eq!(threats, [Cell { column: 1, row: 4 }, Cell { column: 5, row: 4 }]);

    assert_eq!(game("121211").threats(Side::First).next(), None, "the cell is blocked");
    assert_eq!(game("1212121").winning_columns(Side::Second).next(), None, "the game is over");
}
