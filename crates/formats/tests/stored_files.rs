//! The files that the game stores. `samples` has one of every version that was ever released, and
//! each must still open whole.

use connect4_formats::text::MAX_TEXT_BYTES;
use connect4_formats::{
    BoardSize, Colour, Controller, DiscSet, EarlyEnd, ImportHints, Record, Seat, Settings, Tally,
    Theme, read_bookmark, read_game, read_progress, read_settings, rewrite_record, write_bookmark,
    write_changed_settings, write_progress, write_record,
};
use connect4_online::Role;
use connect4_words::Phrase;

const GAME_V1: &str = include_str!("samples/game-v1.c4");
const GAME_V2: &str = include_str!("samples/game-v2.c4");
const GAME_V3: &str = include_str!("samples/game-v3.c4");
const PROGRESS_V1: &str = include_str!("samples/progress-v1.json");
const PROGRESS_V2: &str = include_str!("samples/progress-v2.json");
const SETTINGS_V1: &str = include_str!("samples/settings-v1.json");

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
    Phrase::from(&read_game(bytes.as_ref(), &ImportHints::default()).unwrap_err()).to_string()
}

#[test]
fn game_version_1_opens_whole_from_any_editor_and_saves_as_version_2() {
    let as_version_2 = |text: &str| text.replace("game 1", "game 2");
    let shouted = GAME_V1
        .replace("rows", "ROWS")
        .replace("connect4 game", "Connect4  Game")
        .replace("medium", "MEDIUM")
        .replace("end", "END");
    for bytes in [as_editors_save(GAME_V1), as_editors_save(&shouted)].concat() {
        let imported = read_game(&bytes, &ImportHints::default()).unwrap();
        assert_eq!(write_record(&imported.record), as_version_2(GAME_V1));
    }
    let first_starts = GAME_V1.replace("starts: 2", "starts: 1");
    let imported = read_game(first_starts.as_bytes(), &ImportHints::default()).unwrap();
    assert_eq!(write_record(&imported.record), as_version_2(&first_starts));
}

#[test]
fn game_version_3_keeps_its_clock_its_fair_start_and_its_side_by_message() {
    let by_message = GAME_V3.replace("moves:", "message: 1 2345 sent\nmoves:");
    for bytes in as_editors_save(&by_message) {
        let record = read_game(&bytes, &ImportHints::default()).unwrap().record;
        assert_eq!(record.clocks.as_ref().unwrap().left_ms, [175_000, 61_000]);
        assert_eq!(record.own_side(), Some(record.side(Seat::One)));
        assert_eq!(write_record(&record), by_message);
    }
}

#[test]
fn a_game_that_is_cut_short_anywhere_is_refused() {
    // The first letter alone is a column.
    for text in (2..GAME_V1.len() - 1).filter_map(|length| GAME_V1.get(..length)) {
        assert!(read_game(text.as_bytes(), &ImportHints::default()).is_err(), "{text}");
    }
}

#[test]
fn a_damaged_oversized_or_newer_game_is_refused_with_the_cause() {
    for (text, cause) in [
        (GAME_V1.replace("game 1", "game 4"), "version 4 game, from a newer"),
        (GAME_V3.replace("180+2", "3 minutes"), "(clock): it should be 10 to 86400 seconds"),
        (GAME_V3.replace("180+2", "5+0"), "(clock): it should be 10 to 86400 seconds"),
        (GAME_V3.replace("left2: 175\n", ""), "\"left2:\""),
        (GAME_V3.replace("fair: 2", "message: 2"), "(message): it should be a seat and a number"),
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
fn a_resigned_game_opens_whole_and_saves_the_same() {
    let text = include_str!("samples/game-v2-resigned.c4");
    let record = read_game(text.as_bytes(), &ImportHints::default()).unwrap().record;
    assert_eq!(record.early_end, Some(EarlyEnd::Resigned(Seat::Two)));
    assert_eq!(write_record(&record), text);
}

#[test]
fn bookmark_version_1_opens_whole_from_any_editor_and_saves_the_same() {
    let text = include_str!("samples/bookmark-v1.json");
    for bytes in as_editors_save(text) {
        let bookmark = read_bookmark(&bytes).unwrap();
        assert_eq!((bookmark.role, bookmark.opponent.as_deref()), (Role::Guest, Some("Ann")));
        assert_eq!(write_bookmark(&bookmark), text);
    }
}

#[test]
fn settings_version_1_open_whole_from_any_editor_and_save_as_version_3() {
    let expected = Settings {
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
        ..Settings::default()
    };
    for bytes in as_editors_save(SETTINGS_V1) {
        assert_eq!(read_settings(&bytes).as_ref(), Ok(&expected));
    }
    let usual = Settings::default();
    let written = write_changed_settings(&usual, &usual, &expected);
    assert!(written.contains("\"version\": 3"), "{written}");
    assert_eq!(read_settings(written.as_bytes()), Ok(expected));
}

#[test]
fn settings_version_2_open_whole_from_any_editor_and_are_the_same_once_saved() {
    let usual = Settings::default();
    let yellow = Settings { name1: "Ann".into(), discs: DiscSet::RedYellow, ..usual.clone() };
    for bytes in as_editors_save(include_str!("samples/settings-v2.json")) {
        assert_eq!(read_settings(&bytes).as_ref(), Ok(&yellow));
    }
    let written = write_changed_settings(&usual, &usual, &yellow);
    assert_eq!(read_settings(written.as_bytes()), Ok(yellow));
}

#[test]
fn settings_version_3_open_whole_from_any_editor_and_are_the_same_once_saved() {
    let file = include_str!("samples/settings-v3.json");
    for bytes in as_editors_save(file) {
        let (usual, settings) = (Settings::default(), read_settings(&bytes).unwrap());
        let mut record = Record::default();
        record.reseat(&settings);
        assert_eq!(
            (record.starter, settings.tallies.of(&record.participants)),
            (Seat::Two, Some([3, 1]))
        );
        assert_eq!(write_changed_settings(&usual, &usual, &settings), file);
    }
}

#[test]
fn a_win_is_added_to_what_another_copy_has_stored() {
    let usual = Settings::default();
    let pair = Record::default().participants;
    let with_win = |wins| {
        let mut settings = Settings::default();
        settings.tallies.follow(&Tally::new(&pair, [0, 0]), &Tally::new(&pair, wins));
        settings
    };
    let text = write_changed_settings(&with_win([2, 0]), &usual, &with_win([0, 1]));
    assert_eq!(read_settings(text.as_bytes()), Ok(with_win([2, 1])));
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
        (SETTINGS_V1.replace("\"version\": 1", "\"version\": 4"), "newer"),
        ("{}".to_owned(), "lack \"version\": 1"),
        (SETTINGS_V1.replace("\"rows\": 7", "\"rows\": 700"), "1 to 64 rows"),
        (SETTINGS_V1.replace("difficulty\": 4", "difficulty\": 8"), "2 to 7"),
        (SETTINGS_V1.replace("Clive", "\\u001b[2J"), "control character"),
        (SETTINGS_V1.replace("sound", "suond"), "suond"),
        (SETTINGS_V1.replace("\"sound\": false", "\"sound\": 1"), "sound: invalid type"),
        (SETTINGS_V1.replace("\"rows\": 7", "\"rows\": \"7\""), "board.rows: invalid type"),
        (" ".repeat(MAX_TEXT_BYTES + 1), "limit"),
    ] {
        let error = Phrase::from(&read_settings(text.as_bytes()).unwrap_err()).to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn progress_version_1_opens_whole_from_any_editor() {
    let mut expected: serde_json::Value = serde_json::from_str(PROGRESS_V1).unwrap();
    let added =
        serde_json::json!({"version": 2, "tasks": {}, "puzzles": 0, "openings": [], "reviews": []});
    expected.as_object_mut().unwrap().extend(added.as_object().unwrap().clone());
    for bytes in as_editors_save(PROGRESS_V1) {
        assert_eq!(write_progress(&read_progress(&bytes).unwrap()), format!("{expected:#}\n"));
    }
}

#[test]
fn progress_version_2_opens_whole_from_any_editor_and_saves_the_same() {
    for bytes in as_editors_save(PROGRESS_V2) {
        assert_eq!(write_progress(&read_progress(&bytes).unwrap()), PROGRESS_V2);
    }
}

#[test]
fn damaged_or_newer_progress_is_refused_with_the_cause() {
    for (text, cause) in [
        (PROGRESS_V1[..30].to_owned(), "line 4"),
        (PROGRESS_V1.replace("\"version\": 1", "\"version\": 3"), "version 3, from a newer"),
        (PROGRESS_V2.replace("\"43\"", "\"48\""), "\"48\", are no game"),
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
        let error = Phrase::from(&read_progress(text.as_bytes()).unwrap_err()).to_string();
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
