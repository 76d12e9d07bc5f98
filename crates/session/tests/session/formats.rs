use connect4_session::formats::{
    ImportHints, read_game, read_progress, read_settings, rewrite_record, write_changed_settings,
    write_progress, write_record,
};
use connect4_session::text::MAX_TEXT_BYTES;
use connect4_session::{
    BoardSize, Colour, Controller, DiscSet, FileCommand, Settings, Setup, Theme,
};

use crate::driver::Driver;

const GAME_V1: &str = include_str!("../samples/game-v1.c4");
const GAME_V2: &str = include_str!("../samples/game-v2.c4");
const PROGRESS_V1: &str = include_str!("../samples/progress-v1.json");
const SETTINGS_V1: &str = include_str!("../samples/settings-v1.json");

/// `text` as it is, and in each way that an editor on Windows or an old Mac saves it.
fn as_editors_save(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}\r\n{}\u{1a}", text.replace('\n', " \t\r\n\r\n"));
    vec![
        text.into(),
        text.replace('\n', "\r").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

fn error_of(bytes: impl AsRef<[u8]>) -> String {
    read_game(bytes.as_ref(), &ImportHints::default()).unwrap_err().to_string()
}

#[test]
fn game_version_1_opens_whole_from_any_editor_and_saves_the_same() {
    let shouted = GAME_V1
        .replace("rows", "ROWS")
        .replace("connect4 game", "Connect4  Game")
        .replace("medium", "MEDIUM")
        .replace("end", "END");
    for bytes in [as_editors_save(GAME_V1), as_editors_save(&shouted)].concat() {
        let imported = read_game(&bytes, &ImportHints::default()).unwrap();
        assert_eq!(write_record(&imported.record), GAME_V1);
    }
    let first_starts = GAME_V1.replace("starts: 2", "starts: 1");
    let imported = read_game(first_starts.as_bytes(), &ImportHints::default()).unwrap();
    assert_eq!(write_record(&imported.record), first_starts);

    let mut game = Driver::at("");
    game.send(FileCommand::Paste(GAME_V1.to_owned()));
    assert_eq!([game.status(), game.moves()], ["Zoë: #1's turn", "10,1,10,1,5"]);
    assert_eq!(game.view().player(Colour::Black).name, "Computer (medium)");
}

#[test]
fn a_game_that_is_cut_short_anywhere_is_refused_and_changes_nothing() {
    // The first letter alone is a column.
    for text in (2..GAME_V1.len() - 1).filter_map(|length| GAME_V1.get(..length)) {
        let mut game = Driver::after("44");
        game.send(FileCommand::Paste(text.to_owned()));
        assert!(
            game.problem().starts_with("That can't be pasted") && game.moves() == "44",
            "{text}"
        );
    }
}

#[test]
fn a_damaged_oversized_or_newer_game_is_refused_with_the_cause() {
    for (text, cause) in [
        (GAME_V1.replace("game 1", "game 3"), "version 3 game, from a newer"),
        (GAME_V1.replace("game 1", "game 0"), "first line"),
        (GAME_V1.replace("connect4 game 1\n", ""), "first line"),
        ("connect4 game 1".to_owned(), "last line"),
        (GAME_V1.replace("10,1,5", "10,1,10,1,10,1"), "line 12 (moves): move 8: the game is over"),
        (GAME_V1.replace("rows: 6", "rows: 6\nrows: 7"), "lines 2 and 3"),
        (GAME_V1.replace("rows: 6", "rows: six"), "line 2 (rows): it is not a whole number"),
        (GAME_V1.replace("starts: 2\n", ""), "\"starts:\""),
        (GAME_V1.replace("starts: 2", "starts: 3"), "1 or 2"),
        (GAME_V1.replace("medium", "expert"), "human, auto or a level"),
        (GAME_V1.replace("Clive", "\u{1b}[2J"), "control character"),
        (GAME_V1.repeat(2), "line 13"),
        (" ".repeat(MAX_TEXT_BYTES + 1), "limit of 1 MiB"),
        (" ".repeat(MAX_TEXT_BYTES), "empty"),
        ("# a comment\n".to_owned(), "so is a comment"),
        (GAME_V2.replace("red", "green"), "black or red"),
        (GAME_V2.replace("rows: 6", "rows: 7"), "its size is not the one"),
        (GAME_V2.replace("7/7/3o3", "3o3/7/7"), "(position): the disc in column 4"),
        (GAME_V2.replace("wins1: 2", "wins1: -2"), "(wins1): it is not a whole number"),
    ] {
        assert!(error_of(&text).contains(cause), "{cause}: {}", error_of(&text));
    }
    assert_eq!(error_of("4444444"), "move 7: column 4 is full");
    assert_eq!(error_of(b"44\r\n\r\n5\xff"), "line 3: the line is not UTF-8 text");
}

#[test]
fn game_version_2_opens_whole_from_any_editor_and_saves_the_same() {
    for bytes in as_editors_save(GAME_V2) {
        let record = read_game(&bytes, &ImportHints::default()).unwrap().record;
        assert_eq!((record.game.given_discs(), record.game.played_moves()), (4, &[0, 6][..]));
        assert_eq!((record.first_colour, record.earlier_wins), (Colour::Red, [2, 1]));
        assert_eq!(write_record(&record), GAME_V2);
    }
}

#[test]
fn settings_version_1_open_whole_from_any_editor_and_save_the_same() {
    let expected = Settings {
        online_name: String::new(),
        server: String::new(),
        name1: "Zoë".into(),
        name2: "Clive".into(),
        player1: "hard".parse().unwrap(),
        player2: Controller::Human,
        board: BoardSize { rows: 7, columns: 9, connect: 5 },
        sound: false,
        theme: Theme::Dark,
        discs: DiscSet::BlackRed,
        reduced_motion: true,
        puzzle_difficulty: 4,
    };
    for bytes in as_editors_save(SETTINGS_V1) {
        assert_eq!(read_settings(&bytes).as_ref(), Ok(&expected));
    }
    let usual = Settings::default();
    assert_eq!(write_changed_settings(&usual, &usual, &expected), SETTINGS_V1);
}

#[test]
fn settings_version_2_open_whole_and_are_written_only_for_other_discs() {
    let text = include_str!("../samples/settings-v2.json");
    let usual = Settings::default();
    let yellow = Settings { name1: "Ann".into(), discs: DiscSet::RedYellow, ..usual.clone() };
    assert_eq!(read_settings(text.as_bytes()).as_ref(), Ok(&yellow));
    assert_eq!(write_changed_settings(&usual, &usual, &yellow), text);
    let changed_back = write_changed_settings(&yellow, &yellow, &usual);
    assert!(changed_back.contains("\"version\": 1") && !changed_back.contains("discs"));
}

#[test]
fn only_the_settings_that_changed_are_written() {
    let stored = Settings { name1: "Ann".to_owned(), ..Settings::default() };
    let with_flag = Settings { sound: false, ..Settings::default() };
    let changed = Settings { theme: Theme::Dark, ..with_flag.clone() };
    let text = write_changed_settings(&stored, &with_flag, &changed);
    assert_eq!(read_settings(text.as_bytes()), Ok(Settings { theme: Theme::Dark, ..stored }));
}

#[test]
fn damaged_or_newer_settings_are_refused_with_the_cause() {
    for (text, cause) in [
        (SETTINGS_V1[..40].to_owned(), "line 4"),
        (SETTINGS_V1.replace("\"version\": 1", "\"version\": 3"), "newer"),
        ("{}".to_owned(), "lack \"version\": 1"),
        (SETTINGS_V1.replace("\"rows\": 7", "\"rows\": 700"), "1 to 64 rows"),
        (SETTINGS_V1.replace("difficulty\": 4", "difficulty\": 8"), "2 to 7"),
        (SETTINGS_V1.replace("Clive", "\\u001b[2J"), "control character"),
        (SETTINGS_V1.replace("sound", "suond"), "suond"),
        (SETTINGS_V1.replace("\"sound\": false", "\"sound\": 1"), "sound: invalid type"),
        (SETTINGS_V1.replace("\"rows\": 7", "\"rows\": \"7\""), "board.rows: invalid type"),
        (" ".repeat(MAX_TEXT_BYTES + 1), "limit"),
    ] {
        let error = read_settings(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn progress_version_1_opens_whole_from_any_editor_and_saves_the_same() {
    for bytes in as_editors_save(PROGRESS_V1) {
        assert_eq!(write_progress(&read_progress(&bytes).unwrap()), PROGRESS_V1);
    }
    let progress = read_progress(PROGRESS_V1.as_bytes()).unwrap();
    let sections = Driver::new(Setup { progress, ..Setup::default() }).progress();
    assert!(sections[0].starts_with("Learning | Lessons done: 1 of "), "{}", sections[0]);
    assert!(sections[0].ends_with("Own mistakes solved: 1 of 2"), "{}", sections[0]);
    assert_eq!(
        sections[1],
        "Zoë | Computer (auto): won 3, tied 1, lost 2 | Clive: won 0, tied 0, lost 4 \
         | Auto now plays between easy and medium. | Often overlooks a threat to block (twice)."
    );
}

#[test]
fn damaged_or_newer_progress_is_refused_with_the_cause() {
    for (text, cause) in [
        (PROGRESS_V1[..30].to_owned(), "line 4"),
        (PROGRESS_V1.replace("\"version\": 1", "\"version\": 2"), "version 2, from a newer"),
        ("{}".to_owned(), "lack \"version\": 1"),
        (PROGRESS_V1.replace("\"wins\": 3", "\"wins\": -3"), "results[0].wins: invalid value"),
        (PROGRESS_V1.replace("\"auto\"", "\"expert\""), "human, auto or a level"),
        (PROGRESS_V1.replace(": \"block", ": \"blok"), "mistakes[0].theme: unknown variant"),
        (PROGRESS_V1.replace("121213", "4444444"), "\"4444444\", are no game"),
        (PROGRESS_V1.replace("121213", ""), "are no game"),
        (PROGRESS_V1.replace("121213", "\\u001b[2J"), "\"\\u{1b}[2J\", are no game"),
        (PROGRESS_V1.replace("Clive", "\\u001b[2J"), "control character"),
        (PROGRESS_V1.replace("lessons", "lesons"), "lesons"),
        (" ".repeat(MAX_TEXT_BYTES + 1), "limit"),
    ] {
        let error = read_progress(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn the_comments_of_a_saved_game_stay_where_they_were_when_it_is_written_again() {
    let with_comments = |game: &str| {
        let game = game.replace("name2", "# Zoë's brother\n# plays red\nname2");
        format!(
            "# Final\n{}# The end\n",
            game.replace("moves:", "# So far\nmoves:").replace("\nend", "\n# Adjourned\nend")
        )
    };
    let mut record =
        read_game(GAME_V2.as_bytes(), &ImportHints::default()).unwrap().record.without_tally();
    record.game.play(3).unwrap();
    let old = with_comments(GAME_V2).replace("wins2", "# Close\nwins2").replace('\n', "\r\n");
    let new = with_comments(&write_record(&record)).replace("first", "# Close\nfirst");
    assert_eq!(rewrite_record(&record, old.as_bytes()), Some(new));
    assert_eq!(rewrite_record(&record, b"# Final\n4453\n"), None);
}
