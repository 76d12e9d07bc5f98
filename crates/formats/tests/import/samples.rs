use connect4_engine::Outcome;
use connect4_formats::{Claim, Form, ImportHints};
use connect4_rules::Notation;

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
        "🟦⚪⚪⚪⚪🟦\n🟦🟡⚪⚪⚪🟦\n🟦🔴🔴🟡⚪🟦\n🟦🟦🟦🟦🟦🟦",
        "['....',\n 'o...',\n 'xxo.']",
        "```text\n....\no...\nxxo.\n```",
        "> . . . .\n> o . . .\n> x x o .",
        "Board:\nRow 2: . . . .\nRow 1: o . . .\nRow 0: x x o .",
        "int board[3][4] = {\n  {0, 0, 0, 0},\n  {2, 0, 0, 0},\n  {1, 1, 2, 0}\n};",
        "{{' ', ' ', ' ', ' '},\n {'O', ' ', ' ', ' '},\n {'X', 'X', 'O', ' '}}",
        "-1 -1 -1 -1\n1 -1 -1 -1\n0 0 1 -1",
        "'....\\no...\\nxxo.\\n'",
        "xxo.\no...\n....",
        ". . . .\n\u{1b}[33mo\u{1b}[0m . . .\n\u{1b}[31mx\u{1b}[0m \u{1b}[31mx\u{1b}[0m o .",
        "1️⃣2️⃣3️⃣4️⃣\n⚪⚪⚪⚪\n🟡⚪⚪⚪\n🔴🔴🟡⚪",
        "| 1 | 2 | 3 | 4 |\n|:-:|:-:|:-:|:-:|\n|   |   |   |   |\n| o |   |   |   |\n| x | x | o |   |",
        "empty,empty,empty,empty\nyellow,empty,empty,empty\nred,red,yellow,empty",
    ] {
        assert_eq!(read(text).game().key(), expected, "{text}");
    }
    let matrix = "  [,1] [,2] [,3] [,4]\n[1,] 0 0 0 0\n[2,] 0 0 0 0\n[3,] 2 0 0 0\n[4,] 1 1 2 0";
    assert_eq!(read(matrix).game().key(), game("4x4: 1123").key());
}

#[test]
fn moves_may_be_spread_over_lines_or_stand_among_other_figures() {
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
        "4-4-5-3",
        "4;4;5;3",
        "array([4, 4, 5, 3])",
        "`4453`",
        "4453 -2 51234 1234",
        "4453 -5 -5 -2 -3 -4 -2 -2",
        "   moves  score\n0   4453     -2",
        "Board:\n4453",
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
    assert_eq!(read("moves,score\n-,1").game(), &game("-"));
    assert_eq!(read("moves,rows,columns,connect\n1,7,8,5").game(), &game("8x7 connect 5: 1"));
    assert_eq!(read("note,moves\n\"two\nlines\",44").game(), &game("44"));
    assert_eq!(read("```csv\nmoves,score\n1,2\n```").game(), &game("1"));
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

#[test]
fn no_row_goes_missing_whatever_its_symbols() {
    let expected = game("12345674").key();
    let rows = ["0000000", "0000000", "0000000", "0000000", "0002000", "1212121"];
    for (symbols, separator) in [
        (["", "1", "2"], "\t"),
        (["#", "X", "O"], ""),
        ([".", "+", "-"], " "),
        (["None", "Some(Red)", "Some(Yellow)"], ", "),
        (["0,0", "1,0", "2,0"], ";"),
        (["0.0e+00", "1.0e+00", "2.0e+00"], " "),
        (["<:hole:1>", "<:red:2>", "<:yellow:3>"], ""),
    ] {
        let line = |row: &str| {
            row.bytes()
                .map(|digit| symbols[usize::from(digit - b'0')])
                .collect::<Vec<_>>()
                .join(separator)
        };
        let text = rows.map(line).join("\n");
        assert_eq!(read(&text).game().key(), expected, "{text}");
    }
}

#[test]
fn a_step_of_an_episode_is_one_position_with_the_active_agent_to_move() {
    let board = format!("[{}1, 2]", "0, ".repeat(40));
    let agents = format!(
        "[{{'status': 'INACTIVE', 'observation': {{'board': {board}, 'mark': 1}}}}, \
         {{'status': 'ACTIVE', 'observation': {{'mark': 2}}}}]"
    );
    for text in [
        agents,
        format!("{{'board': {board}, 'mark': 2}} {{'rows': 6}}"),
        format!("{{\"board\": {board}, \"to_move\": 2}}"),
    ] {
        assert_eq!(read(&text).game().key(), game("76").key(), "{text}");
    }
}

#[test]
fn cells_go_by_their_names_in_whatever_order_the_columns_stand() {
    let by_letter = |at: usize| format!("{}{}", char::from(b'a' + at as u8 / 6), at % 6 + 1);
    let by_number = |at: usize| format!("cell{at}");
    for (name, moves) in [(&by_letter as &dyn Fn(usize) -> String, "7"), (&by_number, "2")] {
        let order = || (0..42).map(|at| at * 5 % 42);
        let header: Vec<String> = order().map(name).collect();
        let row: Vec<&str> = order().map(|at| if at == 36 { "1" } else { "0" }).collect();
        let imported = read(&format!("{}\n{}", header.join(","), row.join(",")));
        assert_eq!((imported.game().key(), imported.assumptions), (game(moves).key(), vec![]));
    }
}

#[test]
fn a_size_and_a_mover_may_be_written_as_floats() {
    for text in [
        "moves,rows,columns,connect,to_move\n1123,3.0,5.0,3.0,1.0",
        r#"{"board": [0,0,0,0,0, 2.0,0,0,0,0, 1.0,1,2,0,0], "rows": 3.0, "columns": 5.0, "connect": 3.0, "mark": 1.0}"#,
    ] {
        assert_eq!(read(text).game().key(), game("5x3 connect 3: 1123").key(), "{text}");
    }
    let error = crate::refusal("moves,rows\n1123,NaN");
    assert!(error.contains("\"NaN\" where a whole number"), "{error}");
}
