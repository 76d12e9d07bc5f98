use serde_json::json;

use crate::{feed, run, run_in};

#[test]
fn solve_and_analyze_print_the_promised_shapes() {
    assert_eq!(
        run(&["solve", "", "d1 d2 e1 e2", "1212121"]).stdout,
        "- 1\n4455 18\n1212121 won1\n"
    );
    assert_eq!(run(&["solve", "--weak", "44553"]).stdout, "44553 -1\n");
    assert_eq!(run(&["solve", "--line", "--zero-based", "010101"]).stdout, "010101 18 0\n");
    assert_eq!(run(&["analyze", "-"]).stdout, "- -2 -1 0 1 0 -1 -2\n");
    assert_eq!(
        run(&["analyze", "-", "--json"]).stdout,
        "{\"moves\":[],\"score\":1,\"columns\":[-2,-1,0,1,0,-1,-2]}\n"
    );
    assert_eq!(
        run(&["analyze", "1", "--rows=1", "--columns=3", "--connect=2"]).stdout,
        "1 . 0 -1\n"
    );
    assert_eq!(run(&["analyze", "444444", "--json"]).json()["columns"][3], json!(null));
}

#[test]
fn a_batch_answers_every_good_line_and_names_the_bad_ones() {
    let batch = feed(
        &["solve"],
        "\u{feff}# a comment\r\n\r\n4455 99\r\n4444444\n4, 4, 5, 5 # again\n7 2\n",
    );
    assert_eq!((batch.status, batch.stdout.as_str()), (2, "4455 18\n4455 18\n7 2\n"));
    let errors: Vec<&str> = batch.stderr.lines().collect();
    assert_eq!(errors[0], "error: line 4: move 7: column 4 is full");
    assert!(
        errors.len() == 2 && errors[1].contains("line 6") && errors[1].contains("write 72"),
        "{errors:?}"
    );
}

#[test]
fn a_score_that_ran_out_of_time_is_a_range() {
    for command in ["solve", "analyze"] {
        let timed = run(&[command, "-", "--rows=7", "--columns=9", "--time=0.05"]);
        assert!(
            timed.status == 1 && timed.stdout.starts_with("- -") && timed.stdout.contains(".."),
            "{timed:?}"
        );
    }
}

#[test]
fn a_column_that_is_not_proven_has_an_estimate() {
    let tall = "1,1,1,1,1,1,1,1,1,1,1,1";
    for (size, moves, cause) in [("8", "11111111", "time ran out"), ("12", tall, "too large")] {
        let board = [format!("--rows={size}"), format!("--columns={size}")];
        let arguments = ["analyze", moves, &board[0], &board[1], "--time=0.05"];
        let analysis = run(&[&arguments[..], &["--json"]].concat());
        assert!(analysis.status == 1 && analysis.stderr.contains(cause), "{analysis:?}");
        let (columns, estimates) = (&analysis.json()["columns"], &analysis.json()["estimates"]);
        assert_eq!((&columns[0], &estimates[0]), (&json!(null), &json!(null)));
        assert!(columns[3].as_str().unwrap().contains(".."));
        assert!((0.01..=0.99).contains(&estimates[3].as_f64().unwrap()));

        let plain = run(&arguments);
        assert_eq!(plain.stdout.split(' ').count(), 1 + size.parse::<usize>().unwrap());
        let (_, ranking) = plain.stderr.split_once("the columns are ").unwrap();
        let mut entries = ranking.lines().next().unwrap().split(", ");
        assert!(entries.any(|it| it.starts_with("4: ") && it.ends_with('%')), "{plain:?}");
    }
}

#[test]
fn limits_are_refused_with_the_limit() {
    run(&["solve", "-", "--rows=8", "--columns=15"]).assert_refused("128");
    run(&["solve", "4", "4", "5"]).assert_refused("quotes");
    run(&["solve", "-", "--threads=0"]).assert_refused("1 to 1024");
    run(&["solve", "-", "--memory=0"]).assert_refused("at least 1");
    run(&["solve", "-", "--time=nan"]).assert_refused("above 0");
    run(&["bench", "missing.txt"]).assert_refused("missing.txt");
    run(&["book", "b", "--depth=16"]).assert_refused("smaller --depth");
    let greedy = run(&["solve", "-", "--memory=99999999999999"]);
    assert!(greedy.status == 1 && greedy.stderr.contains("--memory"), "{greedy:?}");
}

#[test]
fn bench_counts_the_wrong_scores() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("set"), "4455 18\n121212 17\n").unwrap();
    let exact = run_in(&home, &["bench", "set", "--json"], "");
    assert_eq!(
        (exact.status, &exact.json()["positions"], &exact.json()["wrong"]),
        (1, &json!(2), &json!(1))
    );
    assert!(exact.stderr.contains("line 2"));
    assert_eq!(run_in(&home, &["bench", "set", "--weak"], "").status, 0);
}

#[test]
fn a_score_after_moves_with_commas_is_not_one_more_move() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("set"), "4,4,5,5 27\n4,4,5,5,3 -27\n4,4,5,5\t3\n").unwrap();
    let report = run_in(&home, &["bench", "set", "--json", "--columns", "10"], "").json();
    assert_eq!([&report["positions"], &report["wrong"]], [3, 1]);

    let solved = run_in(&home, &["solve", "--columns", "10"], "4,4,5,5 3\n4, 4, 5, 5, 3\n");
    assert_eq!(solved.stdout, "4,4,5,5 27\n4,4,5,5,3 -27\n");
}

#[test]
fn a_book_is_made_and_used_for_its_own_board() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(run_in(&home, &["book", "b", "--rows=4", "--columns=6", "--depth=2"], "").status, 0);
    std::fs::write(home.path().join("set"), "- -1\n").unwrap();
    let report =
        run_in(&home, &["bench", "set", "--rows=4", "--columns=6", "--book=b", "--json"], "")
            .json();
    assert_eq!((&report["wrong"], &report["nodes"]), (&json!(0), &json!(0)));
    run_in(&home, &["solve", "-", "--book=b"], "").assert_refused("6 wide, 4 high");
    run_in(&home, &["book", "set"], "").assert_refused("is no book");
}
