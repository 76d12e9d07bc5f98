//! Errors as a client reads them, from this server and from earlier and later ones.

use std::fs;

use connect4_online::Rejection;
use connect4_online::api::{ErrorBody, ErrorCode};
use serde_json::{Value, json};

fn read(json: Value) -> ErrorBody {
    serde_json::from_value(json).unwrap()
}

#[test]
fn a_code_and_its_number_stand_beside_the_words() {
    for (code, json) in [
        (ErrorCode::NoSuchGame, json!({"error": "no", "code": "no-such-game"})),
        (
            ErrorCode::LongName { limit: 32 },
            json!({"error": "no", "code": "long-name", "limit": 32}),
        ),
        (
            ErrorCode::Rejected(Rejection::ColumnFull { column: 4 }),
            json!({"error": "no", "code": "column-full", "column": 4}),
        ),
    ] {
        let body = ErrorBody { error: "no".into(), code };
        assert_eq!(serde_json::to_value(&body).unwrap(), json);
        assert_eq!(read(json), body);
    }
}

#[test]
fn a_code_that_is_new_missing_or_incomplete_is_unknown_and_keeps_its_words() {
    for json in [
        json!({"error": "no", "code": "tournament-is-over", "winner": "Ann"}),
        json!({"error": "no"}),
        json!({"error": "no", "code": null}),
        json!({"error": "no", "code": "column-full"}),
    ] {
        assert_eq!(read(json), ErrorBody { error: "no".into(), code: ErrorCode::Unknown {} });
    }
}

#[test]
fn a_field_that_a_later_server_adds_is_ignored() {
    let body = read(json!({"error": "no", "code": "not-your-turn", "to_move": 2}));
    assert_eq!(body.code, ErrorCode::Rejected(Rejection::WrongTurn));
}

#[test]
fn a_client_knows_every_documented_code() {
    let guide = fs::read_to_string("../../docs/api.md").unwrap();
    let (_, table) = guide.split_once("| Status | `code` | With |").unwrap();
    let rows = Vec::from_iter(table.lines().skip(2).take_while(|line| line.starts_with('|')));
    assert!(!rows.is_empty());
    for row in rows {
        let cells = Vec::from_iter(row.split('|').map(|cell| cell.trim_matches([' ', '`'])));
        let (code, field) = (cells[2], cells[3]);
        let mut json = json!({"error": "no", "code": code});
        if !field.is_empty() {
            json[field] = json!(1);
        }
        assert_eq!(serde_json::to_value(read(json.clone())).unwrap(), json);
    }
}
