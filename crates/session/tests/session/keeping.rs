use std::fs;

use connect4_rules::{Game, Notation, Rules, Side};
use connect4_session::Command::{Continue, NewGame, Redo, Undo};
use connect4_session::{Dice, Imported, SaveError, Session, Setup, read_game};

use crate::{folders, moves, play};

const VERSION_1: &str = include_str!("../samples/game-v1.c4");

fn read(text: &str) -> Result<Imported, String> {
    read_game(text, Rules::default().into(), ['x', 'o'])
}

fn at_home(home: &tempfile::TempDir) -> Session {
    Session::new(Setup { folders: Some(folders(home)), ..Setup::default() })
}

fn stored(session: &mut Session) -> Vec<String> {
    let mut games: Vec<_> = session
        .stored_games(99)
        .iter()
        .map(|game| Notation::ONE_BASED.format(&game.record.game))
        .collect();
    games.sort();
    games
}

#[test]
fn version_1_opens_whole_even_from_a_windows_editor_and_saves_the_same() {
    let home = tempfile::tempdir().unwrap();
    let (path, copy) = (home.path().join("game"), home.path().join("copy"));
    let shouted = VERSION_1
        .replace("rows", "ROWS")
        .replace("connect4 game", "Connect4  Game")
        .replace("medium", "MEDIUM")
        .replace("end", "END");
    let windows = format!("\u{feff}\r\n{}", shouted.replace('\n', " \t\r\n\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [VERSION_1.as_bytes(), windows.as_bytes(), &utf16] {
        fs::write(&path, bytes).unwrap();
        let mut session = Session::new(Setup::default());
        session.load(&path).unwrap();
        assert_eq!(
            (session.status().as_str(), moves(&session).as_str()),
            ("Zoë: #1's turn", "10,1,10,1,5")
        );
        assert_eq!(session.player(Side::First).name(), "Computer (medium)");
        session.save(&copy, true).unwrap();
        assert_eq!(fs::read_to_string(&copy).unwrap(), VERSION_1);
    }
}

#[test]
fn a_damaged_oversized_or_newer_game_is_refused_and_changes_nothing() {
    let cut_short = (1..VERSION_1.len() - 1)
        .filter_map(|length| VERSION_1.get(..length))
        .skip(1)
        .map(|text| (text.to_owned(), ""));
    for (text, cause) in cut_short.chain([
        (VERSION_1.replace("game 1", "game 2"), "newer"),
        (
            VERSION_1.replace("10,1,5", "10,1,10,1,10,1"),
            "line 12 (moves): move 8: the game is over",
        ),
        (VERSION_1.replace("rows: 6", "rows: 6\nrows: 7"), "lines 2 and 3"),
        (VERSION_1.replace("starts: 2\n", ""), "\"starts:\""),
        (VERSION_1.replace("Clive", "\u{1b}[2J"), "control character"),
        (VERSION_1.replace("connect4 game 1\n", ""), "first line"),
        (VERSION_1.repeat(2), "line 13"),
        (VERSION_1.repeat(2000), "limit"),
        (String::new(), "empty"),
    ]) {
        let mut session = Session::new(Setup::default());
        play(&mut session, "44");
        let refusal = session.paste(&text).expect_err(&text).to_string();
        assert!(refusal.contains(cause) && moves(&session) == "44", "{refusal}");
    }
}

#[test]
fn the_grid_of_any_legal_game_reads_back_as_the_same_position() {
    let (mut dice, session) = (Dice::new(Some(1)), Session::new(Setup::default()));
    for (rows, columns, connect) in
        [(6, 7, 4), (3, 3, 3), (1, 9, 3), (9, 1, 2), (12, 12, 9), (20, 30, 12)].repeat(25)
    {
        let mut game = Game::new(Rules::new(rows, columns, connect).unwrap());
        game.play_randomly(|count| dice.below(count));
        (0..dice.below(3).pow(2)).for_each(|_| _ = game.undo());
        let text =
            game.to_board(session.players()).to_text(dice.below(2), |_| 1) + "Player 1's turn\n";
        let found = read_game(&text, game.rules().into(), ['x', 'o']).expect(&text);
        assert_eq!(
            (found.game().to_board(session.players()), found.game().status()),
            (game.to_board(session.players()), game.status())
        );
    }
}

#[test]
fn moves_fens_and_loosely_typed_grids_all_read() {
    let board =
        |imported: Imported| imported.game().to_board(Session::new(Setup::default()).players());
    let grid = "| | | | | | | |\n".repeat(4) + "|.|.|.|O|.|.|.|\n  | | | o | X |x| | |";
    for text in [
        "1. d1 d2\r\n2. e1 c1\r\n",
        "# Monday\n4453 # a draw?",
        "7/7/7/7/3o3/2oxx2 x",
        "7/7/7/7/3Y3/2YRR2",
        &grid,
    ] {
        assert_eq!(board(read(text).unwrap()), board(read("4453").unwrap()), "{text}");
    }
}

#[test]
fn a_position_that_no_game_reaches_says_why() {
    for (text, cause) in [
        ("|x| | | |\n| |o| | |", "column 1, row 2 is floating"),
        ("|x|x|x|o|", "counts are wrong"),
        ("|o| | | |", "counts are wrong"),
        ("|o|o|o|o|\n|x|x|x|x|", "after a win"),
        ("|x| | | |\n|o| | | |", "no order of moves"),
        ("|x|q| | |", "\"q\" is no disc"),
        ("| | | | |\n|x|o| |", "row 2 from the top has 3 cells"),
        ("| | | | |\nx|o| | |", "line 2 should start and end"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn saving_replaces_only_what_this_sitting_wrote_or_read() {
    let home = tempfile::tempdir().unwrap();
    let (path, mut session) = (home.path().join("game"), Session::new(Setup::default()));
    session.save(&path, false).unwrap();
    play(&mut session, "4");
    session.save(&path, false).unwrap();
    fs::write(&path, "someone else's").unwrap();
    assert!(matches!(session.save(&path, false), Err(SaveError::Exists(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), "someone else's");
    assert!(matches!(session.save(&path.join("under a file"), false), Err(SaveError::Failed(_))));
    assert_eq!((moves(&session).as_str(), fs::read_dir(home.path()).unwrap().count()), ("4", 1));
}

#[test]
fn an_unfinished_game_is_offered_again_and_a_finished_one_is_in_the_history() {
    let home = tempfile::tempdir().unwrap();
    let mut session = at_home(&home);
    play(&mut session, "1212");
    assert!(!session.quitting_loses_game());
    drop(session);

    let mut session = at_home(&home);
    assert!(session.offer().unwrap().contains("4 moves") && moves(&session) == "-");
    session.apply(Continue).unwrap();
    play(&mut session, "121");
    [Undo, Redo, NewGame].into_iter().for_each(|command| session.apply(command).unwrap());
    drop(session);

    let mut session = at_home(&home);
    assert_eq!((session.offer(), stored(&mut session)), (None, vec!["1212121".to_owned()]));
    let game = session.stored_games(1).remove(0);
    session.reopen(game);
    assert_eq!((session.status().as_str(), session.wins(Side::First)), ("Player 1 wins!", 0));
    assert_eq!(stored(&mut session).len(), 1);
}

#[test]
fn a_game_that_is_passed_over_or_left_goes_to_the_history() {
    let home = tempfile::tempdir().unwrap();
    play(&mut at_home(&home), "11");
    let mut session = at_home(&home);
    play(&mut session, "22");
    [NewGame, Undo].into_iter().for_each(|command| session.apply(command).unwrap());
    session.paste("33").unwrap();
    session.apply(NewGame).unwrap();
    assert_eq!(
        (session.offer(), stored(&mut session)),
        (None, ["11", "22", "33"].map(String::from).to_vec())
    );
}

#[test]
fn two_copies_lose_none_of_each_others_games() {
    let home = tempfile::tempdir().unwrap();
    let mut first = at_home(&home);
    play(&mut first, "12");
    first.quitting_loses_game();
    let mut second = at_home(&home);
    assert_eq!(second.offer(), None);
    play(&mut first, "12121");
    play(&mut second, "1212121");
    for (mut copy, unfinished) in [(first, "5"), (second, "6")] {
        copy.apply(NewGame).unwrap();
        play(&mut copy, unfinished);
    }
    assert_eq!(stored(&mut at_home(&home)), ["1212121", "1212121", "5", "6"]);
}

#[test]
fn a_game_that_cannot_be_kept_says_so_once_and_is_not_dropped_unasked() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("data"), "a file where the folder should be").unwrap();
    let mut session = at_home(&home);
    play(&mut session, "445");
    assert!(session.quitting_loses_game() && moves(&session) == "445");
    assert!(
        session.take_warning().unwrap().contains("can't be kept")
            && session.take_warning().is_none()
    );
}

#[test]
fn a_game_that_the_history_cannot_take_keeps_its_autosave() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(home.path().join("data/history"), "a file where the folder should be").unwrap();
    let mut session = at_home(&home);
    for game in ["4453", "1212121", "77"] {
        play(&mut session, game);
        session.apply(NewGame).unwrap();
    }
    drop(session);
    assert_eq!(stored(&mut at_home(&home)), ["1212121", "4453", "77"]);
}
