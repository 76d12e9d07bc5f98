//! Every line is used, refused by its number, or said to be passed over.

use connect4_engine::Outcome;
use connect4_formats::{Assumption, Claim, ImportHints};
use connect4_rules::Notation;

use crate::{entries, game, read, read_all, refusal};

/// A classic grid of dots, with these lowest rows.
fn under(empty_row: &str, rows: &str) -> String {
    format!("{empty_row}\n").repeat(6 - rows.lines().count()) + rows
}

#[test]
fn words_beside_rows_are_passed_over_and_said() {
    let spaced = ". . . . . . .";
    for (text, lines) in [
        (
            under(spaced, ". . . . . . .  five discs\n. . x . . . .  look\n. x o x o . .  I think"),
            vec![4, 5, 6],
        ),
        (
            under(spaced, ". . x . . . .\nA remark between rows\n. x o x o . .").replacen(
                '\n',
                "\n. . . . . . .\n",
                1,
            ),
            vec![6],
        ),
        (
            format!(
                "[10:10] Ann: {}",
                under("⚪⚪⚪⚪⚪⚪⚪", "⚪⚪🔴⚪⚪⚪⚪\n⚪🔴🟡🔴🟡⚪⚪ your go")
            ),
            vec![1, 6],
        ),
        (under("0,0,0,0,0,0,0,", "0,0,1,0,0,0,0,\n0,1,2,1,2,0,0,my move"), vec![6]),
        (under("| | | | | | | |", "| | |x| | | | |\n| |x|o|x|o| | | so close"), vec![6]),
        (
            under(
                ". | . | . | . | . | . | .",
                ". | . | x | . | . | . | .\n. | x | o | x | o | . | . so close",
            ),
            vec![6],
        ),
        (under("log: .......", "log: ..x....\nlog: .xoxo.."), vec![1, 2, 3, 4, 5, 6]),
        (
            format!(
                "Final,,,,,,\n,,,,,,\n{}\n,,,,,,",
                under("0,0,0,0,0,0,0", "0,0,1,0,0,0,0\n0,1,2,1,2,0,0")
            ),
            vec![1],
        ),
    ] {
        let imported = read(&text);
        assert_eq!(imported.game().to_fen(), "7/7/7/7/2x4/1xoxo2 o", "{text}");
        assert_eq!(imported.assumptions, [Assumption::Words(lines)], "{text}");
    }
}

#[test]
fn a_line_with_discs_that_is_no_row_is_refused_by_its_number() {
    for last in [".xoxo..last", ".xoxo.", "xox", ".xo?xo.. so close"] {
        let error = refusal(&under(".......", &format!("..x....\n{last}")));
        assert!(error.starts_with("line 6: "), "{last}: {error}");
    }
    assert!(refusal(&under("# .......", "# ..xo...")).contains("every line starts with #"));
    assert!(
        refusal(&under("# . . . . . . .", "# . . x o . . .")).contains("every line starts with #")
    );
}

#[test]
fn a_line_with_moves_is_never_taken_for_a_title() {
    for (text, line) in [
        ("Ann played 4455\n4453", 1),
        ("1. d1 d2\nand then 2. e1 c1", 2),
        ("4 4\n5 oops\n3 3", 2),
        ("4\n4\n9\n3", 3),
        ("4\n4\nAnn: 5\n3", 3),
        ("Ann: 445\n4453", 1),
        ("- 4453\n- 4455", 1),
        ("game,line\n1,4453\n2,44", 2),
        ("moves score\n4453 2\n44536 1 good", 3),
        ("Ann: 4455\nmoves,score\n4453,-2", 1),
    ] {
        assert!(refusal(text).starts_with(&format!("line {line}: ")), "{text}: {}", refusal(text));
    }
    let grid = under(".......", "...o...\n..oxx..");
    assert_eq!(read(&format!("Moves: 4453\n{grid}")).game().key(), game("4453").key());
    assert!(refusal(&format!("Moves: 4455\n{grid}")).contains("lines 1 and 2 each start"));
}

#[test]
fn a_link_is_found_in_a_sentence() {
    let link = "https://connect4.gamesolver.org/?pos=44536";
    for text in
        ["Who wins? LINK!", "(see LINK).", "[this one](LINK)", "Game 3: <LINK>?", "LINK😀 wow"]
    {
        let imported = read(&text.replace("LINK", link));
        assert_eq!(
            (imported.game(), &imported.assumptions[..]),
            (&game("44536"), &[Assumption::Words(vec![1])][..])
        );
    }
    assert!(refusal(&format!("{link} or {link}1")).contains("links to two positions"));
}

#[test]
fn a_turn_that_the_text_states_is_believed() {
    let digits = under("0000000", "0221100");
    let rows = format!("[{}[0,2,2,1,1,0,0]]", "[0,0,0,0,0,0,0],".repeat(5));
    let flat = rows.replace(['[', ']'], "");
    let mut texts = vec![
        format!("{digits} 2 to move"),
        format!("[{flat}]\nPlayer 2 is next"),
        format!("2\n{digits}"),
        format!("{flat}\n2"),
    ];
    texts.extend(
        ["2", "Next: 2", "turn = 2", "Current player: 2", "Up next (2)", "It's player 2's go"]
            .map(|it| format!("{digits}\n{it}")),
    );
    for key in ["currentPlayer", "turn", "next_player", "toPlay", "player"] {
        texts.push(format!("{{\"board\": {rows}, \"{key}\": 2}}"));
        texts.push(format!("{{\"{key}\": \"2\", \"game\": {{\"grid\": {rows}}}}}"));
        texts.push(format!("board;{key}\n{flat};2"));
    }
    for text in texts {
        let imported = read(&text);
        assert_eq!(
            (imported.game().to_fen().as_str(), imported.assumptions),
            ("7/7/7/7/7/1xxoo2 x", vec![]),
            "{text}"
        );
    }
    for words in [
        "Turn 2",
        "Game 2 next",
        "Player 2: Bo",
        "Player: 2  Computer: 1",
        "last player: 2",
        "next move: 2",
        "2 played, your turn",
    ] {
        assert_eq!(
            read(&format!("{digits}\n{words}")).game().to_fen(),
            "7/7/7/7/7/1ooxx2 x",
            "{words}"
        );
    }
    assert!(
        refusal(&under(".......", "...x... x to move"))
            .starts_with("line 6: by the count of discs")
    );
}

#[test]
fn who_began_is_decided_once_for_a_file() {
    let [open, shown] = ["0000000\n0221100", "0010000\n0020000"].map(|rows| under("0000000", rows));
    let lists = [&open, &shown].map(|grid| grid.replace('\n', ""));
    let expected = ["7/7/7/7/7/1xxoo2 x moves -", "7/7/7/7/2o4/2x4 x moves -"];
    let stream = ImportHints { is_stream: true, ..ImportHints::default() };
    let table = format!("board,target\n{},2\n{},1", lists[0], lists[1]);
    for text in [format!("{open}\n\n{shown}"), table.clone()] {
        assert_eq!(read_all(&text, &stream), expected, "{text}");
    }
    assert_eq!(read_all(&lists.join("\n"), &ImportHints::default()), expected);
    let claims = entries(&table, &stream).into_iter().map(|it| it.result.unwrap().claim);
    assert!(claims.eq([Outcome::Win, Outcome::Loss].map(|it| Some(Claim::Result(it)))));
}

#[test]
fn a_text_that_counts_from_0_is_refused_whole() {
    let file = ImportHints::default();
    let stream = ImportHints { is_stream: true, ..file.clone() };
    for (text, hints) in [
        ("3342\n3301\n225", &file),
        ("3301\n3342\n225", &stream),
        ("moves,score\n3342,1\n3301,2", &stream),
        ("{\"moves\": [3, 3]}\n{\"moves\": [3, 0]}", &file),
    ] {
        let found = read_all(text, hints);
        assert!(found.len() == 1 && found[0].contains("count from 0"), "{text}: {found:?}");
    }
    assert_eq!(read_all("3342\n3301\n225", &stream).len(), 2);
    // Column 7 shows that the 0 is a slip.
    assert_eq!(read_all("3301\n3342\n227", &file)[1..], ["3342", "227"]);
}

#[test]
fn a_run_of_digits_from_0_has_one_meaning_on_ten_columns() {
    let mut hints = ImportHints { notation: Some(Notation::ZERO_BASED), ..ImportHints::default() };
    hints.size.columns = 10;
    assert_eq!(read_all("90044", &hints), ["10x6: 10,1,1,5,5"]);
}

#[test]
fn a_row_with_no_position_is_reported_by_its_number() {
    let found = read_all(
        "moves,score\n44,1\n#N/A,0\n,3\n# a comment\n#VALUE!,#N/A\n45,2",
        &ImportHints::default(),
    );
    let starts: Vec<&str> = found.iter().filter_map(|it| it.split(':').next()).collect();
    assert_eq!(starts, ["44", "line 3", "line 4", "line 6", "45"]);
    assert_eq!(read_all("#,moves\n#1,44", &ImportHints::default()), ["44"]);
    assert_eq!(read_all("44\n#REF!\n#note\n45", &ImportHints::default()).len(), 3);
}

#[test]
fn a_board_is_found_under_any_name_and_outranks_a_count_of_moves() {
    let rows = r#"["....", "o...", "xxo."]"#;
    for text in [
        format!(r#"{{"board": {{"width": 4, "height": 3, "rows": {rows}}}}}"#),
        format!(r#"{{"game": 12, "data": {{"squares": {rows}}}}}"#),
        format!(r#"{{"moves": 4, "Board": {rows}}}"#),
        "moves,fen\n4,4/o3/xxo1".to_owned(),
    ] {
        assert_eq!(read(&text).game().key(), game("4x3: 1123").key(), "{text}");
    }
}

#[test]
fn digits_that_make_a_full_board_are_that_board_in_a_file_and_remarked_on_in_a_stream() {
    let full = game("413343241175423173751556345146577766662222");
    let text = full.to_fen().replace('x', "1").replace('o', "2").replace('/', "\n");
    let text = text.split(' ').next().unwrap();
    assert_eq!(read(text).game().key(), full.key());
    let stream = entries(text, &ImportHints { is_stream: true, ..ImportHints::default() });
    let notes: Vec<_> =
        stream.into_iter().flat_map(|it| it.result).flat_map(|it| it.assumptions).collect();
    assert_eq!(notes, [Assumption::RowsAreMoves]);
}

#[test]
fn a_position_on_one_line_is_given_before_the_next_line_is_asked_for() {
    let stream = ImportHints { is_stream: true, ..ImportHints::default() };
    let board = format!("[{}1, 2]", "0, ".repeat(40));
    let object = format!("{{\"board\": {board}}}");
    let lone = [
        "4453",
        "1212121",
        "4444444",
        "-",
        "7/7/7/7/7/3x3",
        &board,
        &object,
        "https://a.example/?moves=4",
    ];
    let later = lone.iter().flat_map(|line| [vec![*line], vec!["oops", "44", *line]]);
    for lines in later.chain([
        vec!["44", "1234567"],
        vec!["44", "oops"],
        vec!["44", "xxxx", "45"],
        vec!["44 # a [note"],
        vec!["1. d1 d2", "4455"],
    ]) {
        let sent = lines.iter().map(|line| Ok(line.to_string()));
        let open = sent.chain(std::iter::from_fn(|| panic!("it waited after {lines:?}")));
        let answers = connect4_formats::read_positions(open, stream.clone()).take(lines.len());
        assert!(answers.map(|entry| entry.line).eq(1..=lines.len()), "{lines:?}");
    }
}

#[test]
fn a_comment_changes_nothing() {
    for comment in ["# or https://a.example/?moves=45", "# :[", "#TODO"] {
        let text = format!("44 {comment}\n{comment}\n445\n4453 # :]");
        assert_eq!(read_all(&text, &ImportHints::default()), ["44", "445", "4453"], "{text}");
    }
    assert_eq!(read("[Elo \"1432\"]\n\n1. d1 d2 *").game(), &game("44"));
}

#[test]
fn a_grid_keeps_its_own_size_whatever_stands_at_its_edges() {
    for (text, fen) in [
        ("1 2 3 4 5\n. . . . .\n. . o . .\n. x x . .".to_owned(), "5/2o2/1xx2 o"),
        (",,,,,,,,\n".repeat(6) + ",,x,,,,,,", "9/9/9/9/9/9/2x6 o"),
        (under("| - - - - - - - |", "| - - - X - - - | !"), "7/7/7/7/7/3x3 o"),
        (under("[ ,  ,  ,  ,  ,  ,  ]", "[ ,  , O, X,  , X,  ]"), "7/7/7/7/7/2ox1x1 o"),
        (under(" , , , , , , ", " , , , , , ,    o to move\nX,X, , , , ,O"), "7/7/7/7/7/xx4o o"),
        (
            under("0 0 0 0 0 0 0", "0 0 2 1 1 0 0") + "\nScores: -2 -1 0 1 0 -1 -2",
            "7/7/7/7/7/2oxx2 o",
        ),
    ] {
        assert_eq!(read(&text).game().to_fen(), fen, "{text}");
    }
    assert!(
        refusal(&(under("0 0 0 0 0 0 0", "0 0 0 1 0 0 0") + "\nHeights: 0 0 0 1 0 0 0"))
            .starts_with("line 7")
    );
}

#[test]
fn json_of_any_depth_or_size_is_refused_with_a_cause() {
    for key in ["board", "moves", "data"] {
        let nested =
            format!("{{\"fen\": \"4/3x\", \"{key}\": ").repeat(100) + "\"zz\"" + &"}".repeat(100);
        assert_eq!(read(&nested).game().to_fen(), "4/3x o");
        assert!(!refusal(&nested.replace("4/3x", "zz")).is_empty());
    }
    assert!(refusal(r#"{"columns": 18446744073709551615, "moves": "abc"}"#).contains("1 to 64"));
    assert!(refusal(r#"{"moves": "4453"} {"moves": "44"}"#).contains("JSON is damaged"));
}
