//! What serde writes, and that it reads only legal values.

use connect4_rules::{Cell, Game, Side, Status};
use serde_json::{from_value, json, to_value};

#[test]
fn values_have_a_fixed_form_and_read_back() {
    let game: Game = "445".parse().unwrap();
    let written =
        json!({"rules": {"rows": 6, "columns": 7, "connect": 4}, "moves": [3, 3, 4], "given": 0});
    assert_eq!(to_value(&game).unwrap(), written);
    assert_eq!(from_value::<Game>(written).unwrap(), game);

    assert_eq!(to_value(game.status()).unwrap(), json!({"playing": "second"}));
    assert_eq!(from_value::<Status>(json!({"won": "first"})).unwrap(), Status::Won(Side::First));
    assert_eq!(to_value(Cell { column: 1, row: 2 }).unwrap(), json!({"column": 1, "row": 2}));
}

#[test]
fn an_illegal_game_or_size_is_refused() {
    for (rows, moves, cause) in [(1, [0, 0], "column 1 is full"), (99, [0, 1], "1 to 64 rows")] {
        let written = json!({"rules": {"rows": rows, "columns": 7, "connect": 4}, "moves": moves});
        let error = from_value::<Game>(written).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn given_discs_stay_given() {
    let game: Game = "7/7/7/7/3o3/3x3 x moves 5".parse().unwrap();
    assert_eq!(from_value::<Game>(to_value(&game).unwrap()).unwrap(), game);
}
