use crate::{read_all, refusal, try_read};

#[test]
fn a_refusal_names_the_real_cause() {
    let zeros = |count| "0, ".repeat(count);
    let replay = |last: &str| {
        let step =
            |cells: &str| format!("[{{\"observation\": {{\"board\": [{}{cells}]}}}}]", zeros(40));
        format!("{{\"steps\": [{}, {}]}}", step("0, 0"), step(last))
    };
    for (text, cause) in [
        (format!("x,x,b,b,b,b{},win", ",b".repeat(36)), "counts are wrong: 2 of x and 0 of o"),
        (format!("x{},win", ",b".repeat(40)), "a list of 41 cells"),
        (format!("[{}1]", zeros(19)), "a list of 20 cells, and a board 7 wide and 6 high has 42"),
        (format!("[{}1, 2, 3, 1, 2]", zeros(37)), "\"3\" is no disc"),
        (format!("{{'board': [{}1], 'mark': 1}}", zeros(41)), "side to move is"),
        (replay("1, 2"), "in step 1 of the replay"),
        (replay("1, 0")[..200].to_owned(), "JSON is damaged or cut short"),
        ("{\n\"steps\": [\n".to_owned(), "JSON is damaged or cut short"),
        ("{\"name\": \"chess\"}".to_owned(), "holds no position"),
        ("....\n.x..\n....\no...".to_owned(), "column 2, row 3 is floating"),
        (".......\n......\n..xo...".to_owned(), "line 2: it holds discs, but is no row"),
        ("|.|.|.|.|\n|x|o|.|".to_owned(), "row 2 from the top has 3 cells"),
        ("# Monday\n|x|o|x|o|q| |".to_owned(), "line 2: \"q\" is no disc"),
        ("1) d1 d2\n3) e1 c1".to_owned(), "turn number \"3.\" is out of place"),
        ("https://example.org/game".to_owned(), "the link holds no moves"),
        ("line,worth\n1,2".to_owned(), "header names no position"),
        ("moves,score\n4,4,5,2".to_owned(), "the row has 4 fields, and the header 2"),
        ("moves,score\n4.45345E+15,2".to_owned(), "spreadsheet has rounded"),
        ("4,4,5\n3,2,2,1".to_owned(), "lines 1 and 2 could be one game or two"),
        ("4453\n\n4455".to_owned(), "lines 1 and 3 each start a position"),
        ("44\n58".to_owned(), "line 2: move 2"),
        ("[3, 3, 0]".to_owned(), "there is no column 0"),
        ("4 4 5 8".to_owned(), "move 4: \"8\" is not a column"),
        ("4,4,5,-1".to_owned(), "move 4: \"-1\" is not a column"),
        ("1,4453".to_owned(), "separate all of the moves"),
        (
            "[[0, 0, 0, 0], [0, 0, 0, 0], [1, 2, 1, oops]]".to_owned(),
            "row 3 from the top has 3 cells",
        ),
        (". . . . . . .\n".repeat(2) + "x o oops . . x o", "line 3: it holds discs"),
        ("44 5 3".to_owned(), "separate all of the moves"),
        ("7/7/7/7/7/3o3".to_owned(), "counts are wrong"),
        ("Dear Ann, thank you".to_owned(), "no position in any known form"),
    ] {
        let error = refusal(&text);
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_huge_text_is_refused_with_its_true_size() {
    let refusal = |text: String| refusal(&text);
    assert!(refusal(".".repeat(20_000)).contains("a list of 20000 cells"));
    assert!(refusal(["[0,0,0]"; 3_000].join(",")).contains("columns, not 9000"));
    assert!(refusal(".".repeat(200_000)).contains("over 128 KiB"));
    let grid = ".......\n".repeat(5) + "...x...\n";
    assert!(try_read(&format!("{grid}\n{}", "(0,0,1) ".repeat(200))).is_err());
    assert!(refusal(grid + &"x".repeat(200_000)).starts_with("line 7: it is over 128 KiB"));
}

#[test]
fn a_huge_title_does_not_hide_a_tables_header() {
    let table = "word ".repeat(30_000) + "\nid,moves\n1,2\n3,4";
    assert_eq!(read_all(&table, &Default::default()), ["2", "4"]);
}

#[test]
fn a_row_that_starts_with_a_spreadsheets_error_is_no_comment() {
    let grid = "0,0,0,0,0,0,0\n".repeat(4) + "#DIV/0!,0,1,0,0,0,0\n0,1,2,1,2,0,0";
    assert!(refusal(&grid).starts_with("line 5: it holds discs"));
}

#[test]
fn the_largest_board_fits_on_one_line() {
    let row = format!("[{}]", [r#"":white_circle:""#; 64].join(", "));
    let board = try_read(&format!("[{}]", [&row[..]; 64].join(", "))).unwrap();
    assert_eq!(board.game().rules().area(), 64 * 64);
}
