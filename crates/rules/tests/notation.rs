//! What the notation reads, and what it says about the rest.

use connect4_rules::{Notation, Rules};

fn read(columns: usize, text: &str) -> Result<Vec<usize>, String> {
    let game = Notation::ONE_BASED.parse(Rules::new(6, columns, 4).unwrap(), text);
    game.map(|game| game.moves().to_vec()).map_err(|error| error.to_string())
}

#[test]
fn the_empty_board_has_several_spellings() {
    for text in ["", " ", "-", "[]", "[ ]"] {
        assert_eq!(read(7, text), Ok(vec![]), "{text:?}");
    }
}

#[test]
fn loose_spellings_read_like_clean_ones() {
    for text in [
        " 4453\r\n",
        "4, 4, 5, 3,",
        "4\t4\n5\u{a0}3",
        "DdEc",
        "d1d2e1c1",
        "1.d1 d2 2.e1 c1",
        "1. 4 4 2. 5 3",
    ] {
        assert_eq!(read(7, text), Ok(vec![3, 3, 4, 2]), "{text:?}");
    }
}

#[test]
fn past_nine_columns_a_run_of_digits_is_one_column() {
    assert_eq!(read(9, "12"), Ok(vec![0, 1]));
    assert_eq!(read(12, "12"), Ok(vec![11]));
    assert_eq!(read(12, "12 1"), Ok(vec![11, 0]));
    assert_eq!(read(12, "la"), Ok(vec![11, 0]));
}

#[test]
fn errors_name_the_move_and_the_cause() {
    for (columns, text, expected) in [
        (7, "4444444", "move 7: column 4 is full"),
        (7, "71717171", "move 8: the game is over"),
        (7, "0123", "move 1: there is no column 0"),
        (7, "448", "move 3: \"8\" is not a column; choose a column from 1 to 7"),
        (7, "d1 d3", "move 2: d3 would float; a disc in that column lands in row 2"),
        (7, "d1 d1", "move 2: d1 is taken"),
        (7, "44 5 3", "move 1: \"44\" is not one column"),
        (7, "d ec", "move 2: \"ec\" is not one column"),
        (7, "d 1", "move 2: numbers and letters are mixed"),
        (7, "44d", "move 3: \"d\" is not a column"),
        (7, "4,,5", "move 2: nothing stands before a comma"),
        (7, "1.5", "move 1: \"1.5\" is not a column"),
        (7, "-1", "move 1: \"-1\" is not a column"),
        (7, "1. d1 2. e1", "move 2: the turn number \"2.\" is out of place"),
        (7, "[4, 4", "move 1: \"[4\" is not a column"),
        (12, "4453", "move 1: \"4453\" is not a column; choose a column from 1 to 12, with commas"),
        (12, "01", "move 1: \"01\" is not a column"),
        (27, "a", "move 1: letters stop at 26 columns"),
    ] {
        let error = read(columns, text).unwrap_err();
        assert!(error.starts_with(expected), "{text}: {error}");
    }
}

#[test]
fn an_error_tells_its_move_and_advises_only_what_would_help() {
    let error =
        |size: &str, text| Notation::ONE_BASED.parse(size.parse().unwrap(), text).unwrap_err();
    assert_eq!(
        (error("7x6", "440").move_number(), error("7x6", "440").is_zero_column()),
        (Some(3), true)
    );
    assert!(!error("7x6", "448").is_zero_column());
    for (size, text, advises_commas) in
        [("10x6", "44", true), ("9x6", "4,x1x", false), ("10x6", "k", false)]
    {
        assert_eq!(error(size, text).to_string().contains("with commas"), advises_commas, "{text}");
    }
    for (text, cause) in [
        ("d0", "below the board"),
        ("d1 d1", "is taken"),
        ("d2", "would float"),
        ("h", "not a column"),
        ("1. d 2. d", "out of place"),
        ("d 1. d", "out of place"),
    ] {
        assert!(error("7x6", text).to_string().contains(cause), "{text}");
    }
}
