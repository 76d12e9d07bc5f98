use connect4_engine::Outcome;
use connect4_rules::Notation;
use connect4_session::formats::{Claim, Form, ImportHints};

use crate::{game, read, read_all};

#[test]
fn grids_that_no_writer_here_makes() {
    let expected = game("4x3: 1123").key();
    for text in [
        "[['.', '.', '.', '.'], ['O', '.', '.', '.'], ['X', 'X', 'O', '.']]",
        "[[None, None, None, None],\n ['o', None, None, None],  # the middle\n ['x', 'x', 'o', None]]",
        "[[' ', ' ', ' ', ' '], ['o', ' ', ' ', ' '], ['x', 'x', 'o', ' ']]",
        "{\"board\": [[0, 0, 0, 0], [2, 0, 0, 0], [1, 1, 2, 0]]}",
        "{\"board\": [\"....\", \"o...\", \"xxo.\"]}",
        "{'board': [0,0,0,0,2,0,0,0,1,1,2,0], 'config': {'rows': 3, 'columns': 4, 'inarow': 4}}",
        "..../o.../xxo.",
        "'....\\no...\\nxxo.\\n'",
        "xxo.\no...\n....",
        ". . . .\n\u{1b}[33mo\u{1b}[0m . . .\n\u{1b}[31mx\u{1b}[0m \u{1b}[31mx\u{1b}[0m o .",
        "1️⃣2️⃣3️⃣4️⃣\n⚪⚪⚪⚪\n🟡⚪⚪⚪\n🔴🔴🟡⚪",
        "| 1 | 2 | 3 | 4 |\n|:-:|:-:|:-:|:-:|\n|   |   |   |   |\n| o |   |   |   |\n| x | x | o |   |",
        "empty,empty,empty,empty\nyellow,empty,empty,empty\nred,red,yellow,empty",
    ] {
        assert_eq!(read(text).game().key(), expected, "{text}");
    }
}

#[test]
fn a_list_of_moves_may_be_spread_over_lines() {
    for text in [
        "4\n4\n5\n3",
        "4 4\n5 3",
        "d1 d2\ne1 c1",
        "4, 4, 5,\n3",
        "[4, 4,\n 5, 3]",
        "1. d1 d2 # even\n2. e1 {a slip} c1",
        "# Monday\n4453 # a draw?",
        "(4, 4, 5, 3)",
        "\"4453\"",
    ] {
        assert_eq!(read(text).game(), &game("4453"), "{text}");
    }
}

#[test]
fn a_header_keeps_a_score_apart_from_the_moves() {
    let imported = read("moves,score\n1,2");
    assert_eq!((imported.game(), imported.claim), (&game("1"), Some(Claim::Score(2))));
    assert_eq!(read("moves,class\n4453.0,Win").claim, Some(Claim::Result(Outcome::Win)));
    assert_eq!(read("moves score\n1 2").game(), &game("1"));
    assert_eq!(read("moves,score\n,1").game(), &game("-"));
    assert_eq!(read("1 2").game(), &game("12"));
}

#[test]
fn lines_of_moves_are_no_grid_even_with_bad_ones_among_them() {
    let hints = ImportHints::default();
    assert_eq!(read_all("4455 18\n4453 -2\n", &hints), ["4455", "4453"]);
    assert_eq!(read_all(&"1212123\n".repeat(6), &hints), ["1212123"; 6]);
    let found = read_all("4444444\n4444444\n", &hints);
    assert_eq!(found[1], "line 2: move 7: column 4 is full");
    assert_eq!(read_all("1. d1 d2\n2. e1\n1. a1\n", &hints), ["445", "1"]);
}

#[test]
fn a_named_form_settles_what_the_text_does_not() {
    let from = |form| ImportHints { form: Some(form), ..ImportHints::default() };
    assert_eq!(read_all("4,4,5\n3,2,2,1", &from(Form::Moves)), ["4453221"]);
    assert_eq!(read_all("4,4,5\n3,2,2,1", &from(Form::Lines)), ["445", "3221"]);
    assert_eq!(read_all("line,worth\n1,2", &from(Form::Table)), ["1"]);
    assert_eq!(read_all("2 1 2 1\n1 2 1 2", &from(Form::Grid)), ["4x2: oxox/xoxo x moves -"]);

    let from_zero = ImportHints { notation: Some(Notation::ZERO_BASED), ..ImportHints::default() };
    assert_eq!(read_all("[3, 4, 2, 3, 3, 4, 1, 5, 5, 2]", &from_zero), ["4534452663"]);
    assert_eq!(read_all("https://connect4.gamesolver.org/?pos=45", &from_zero), ["45"]);
    assert_eq!(
        read_all(&read("4453").game().to_grid(), &from_zero),
        ["7/7/7/7/3o3/2oxx2 x moves -"]
    );
}
