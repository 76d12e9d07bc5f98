use connect4_rules::grid::Layout;
use connect4_session::Seat;
use connect4_session::formats::{Assumption, ImportHints, read_game};

use crate::{game, read};

/// A classic grid with these lowest rows.
fn with_rows(rows: &str) -> String {
    ".......\n".repeat(6 - rows.lines().count()) + rows
}

#[test]
fn the_mover_is_assumed_only_where_nothing_tells() {
    let open = with_rows("...RY..");
    let assumed = Assumption::Mover { mover: "R".to_owned(), other: "Y".to_owned() };
    assert_eq!(read(&open).assumptions, [assumed]);
    for (text, starter) in [
        (with_rows("...Y..."), Seat::Two),
        (with_rows("...R...\n...Y..."), Seat::Two),
        (format!("{open}\nYellow to move"), Seat::Two),
        (format!("{open}\nRed's turn"), Seat::One),
        (format!("{{'board': [{}1, 2], 'mark': 2}}", "0, ".repeat(40)), Seat::Two),
        (format!("x,b,b,b,b,b,o{},win", ",b".repeat(35)), Seat::One),
    ] {
        let imported = read(&text);
        assert_eq!((imported.record.starter, imported.assumptions), (starter, vec![]), "{text}");
    }
    for word in ["Y", "yellow", "2"] {
        let hints = ImportHints { to_move: Some(word.to_owned()), ..ImportHints::default() };
        assert_eq!(read_game(open.as_bytes(), &hints).unwrap().record.starter, Seat::Two);
    }
}

#[test]
fn a_grid_without_its_empty_rows_is_padded_or_remarked_on() {
    let text = "...x...\n..xo...";
    let read_as_it_is = game("7x2: -").rules();
    assert_eq!(
        read(text).assumptions,
        [Assumption::Size { read: read_as_it_is, usual_rows: Some(6) }]
    );
    let padded =
        read_game(text.as_bytes(), &ImportHints { pads: true, ..ImportHints::default() }).unwrap();
    assert_eq!(
        (padded.game().key(), padded.assumptions),
        (game("344").key(), vec![Assumption::AddedRows(4)])
    );
}

#[test]
fn whatever_else_was_not_told_is_said() {
    let upside_down = "...x...\n".to_owned() + &".......\n".repeat(5);
    for (text, assumption) in [
        (upside_down, Assumption::Layout(Layout::BottomFirst)),
        ("[3, 4, 2]".to_owned(), Assumption::ColumnsFromOne),
        ("0,".repeat(41) + "1,0", Assumption::LastItemIsResult),
        ("4455 18".to_owned(), Assumption::Figures("18".to_owned())),
        ("4453 2 2 1 1 3 3 4".to_owned(), Assumption::Figures("2 2 1 1 3 3 4".to_owned())),
        ("Club night\n4453\nA draw?".to_owned(), Assumption::Words(vec![1, 3])),
        ("position,moves\n1,44".to_owned(), Assumption::Field("moves".to_owned())),
    ] {
        assert_eq!(read(&text).assumptions, [assumption], "{text}");
    }
    for text in ["44 53", "44 5"] {
        assert!(matches!(read(text).assumptions[..], [Assumption::ScoreCouldBeMoves { .. }]));
    }
    for text in ["[3, 7]", "4453", "[d, d]"] {
        assert_eq!(read(text).assumptions, [], "{text}");
    }
}
