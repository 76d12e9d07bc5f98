use connect4_formats::{Assumption, ImportHints, Seat, read_game};
use connect4_rules::grid::Layout;

use crate::{game, read, refusal};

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
fn a_remark_that_denies_a_turn_or_is_about_another_time_states_none() {
    let with_remark = |remark| read(&format!("{}\n{remark}", with_rows("...RY..")));
    let assumed = Assumption::Mover { mover: "R".to_owned(), other: "Y".to_owned() };
    for remark in [
        "it's not yellow's turn",
        "it isn’t yellow's turn",
        "Bo: that was yellow's move",
        "after player 2's move",
        "yellow's turn was slow",
    ] {
        let expected = [assumed.clone(), Assumption::Words(vec![7])];
        assert_eq!(with_remark(remark).assumptions, expected, "{remark}");
    }
    for remark in ["After two moves yellow to play", "Yellow to move after red's blunder"] {
        assert_eq!(with_remark(remark).record.starter, Seat::Two, "{remark}");
    }
}

#[test]
fn words_are_passed_over_only_in_a_text_that_one_game_could_fill() {
    let under_words = |lines| "Club night\n".repeat(lines) + "4453";
    assert_eq!(read(&under_words(9_999)).game(), &game("4453"));
    let error = refusal(&under_words(10_000));
    assert!(error.starts_with("line 1: "), "{error}");
}

#[test]
fn a_size_is_read_under_its_usual_names() {
    for text in [
        r#"{"rows": 7, "columns": 8, "winLength": 5, "moves": "1212121"}"#,
        r#"{"num_rows": 7, "num_cols": 8, "connectN": 5, "moves": "1212121"}"#,
        "n_rows,n_cols,to_win,moves\n7,8,5,1212121",
    ] {
        assert_eq!(read(text).game(), &game("8x7 connect 5: 1212121"), "{text}");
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
