use connect4_rules::Notation;
use connect4_session::{ColumnInput, Command, DialogCommand, DialogKind, Setup};
use connect4_view::{Capabilities, Field, Key};

use crate::driver::{Driver, labels, setup};

fn in_terminal(setup: Setup) -> Driver {
    Driver::new(setup).on(Capabilities::TERMINAL)
}

#[test]
fn the_cursor_starts_in_the_centre_and_stops_at_the_edges() {
    let mut game = Driver::at("");
    for (key, column) in [
        (Key::Left, 2),
        (Key::Right, 3),
        (Key::End, 6),
        (Key::Right, 6),
        (Key::Home, 0),
        (Key::Left, 0),
    ] {
        game.press(key);
        assert_eq!(game.view().board.cursor, column, "{key:?}");
    }
    game.send(ColumnInput::Select(99));
    game.press(Key::Enter);
    assert_eq!(game.moves(), "7");
    game.change_settings(|settings| settings.board.columns = 6);
    assert_eq!(game.view().board.cursor, 3, "its column is gone");
}

#[test]
fn digits_drop_where_one_names_every_column() {
    let mut game = Driver::at("9x6: -");
    game.press(Key::Char('9'));
    game.refusal(ColumnInput::Digit(0));
    assert_eq!([game.moves(), game.message()], ["9", "Choose a column from 1 to 9"]);

    let mut from_zero = setup(["human", "human"], "10x6: -");
    from_zero.notation = Notation::ZERO_BASED;
    let mut game = Driver::new(from_zero);
    game.press(Key::Char('0'));
    assert_eq!(game.view().board.played[0].column, 0);
    assert_eq!(game.view().board.drop_keys[0].keys, "0-9, ←→ Enter");
}

#[test]
fn digits_spell_a_column_on_a_wide_board() {
    let mut game = Driver::at("12x6: -");
    for (digit, column) in [(1, 0), (2, 11), (1, 0), (5, 4), (0, 4)] {
        game.send(ColumnInput::Digit(digit));
        assert_eq!(game.view().board.cursor, column);
    }
    assert_eq!(game.moves(), "-");
}

#[test]
fn typed_text_names_a_column_or_says_why_not() {
    let mut game = Driver::at("");
    game.send(ColumnInput::Text("d1".to_owned()));
    game.refusal(ColumnInput::Text("0".to_owned()));
    assert_eq!(game.moves(), "4");
    assert!(game.message().ends_with("1 to 7, or pass --zero-based to count from 0"));
}

#[test]
fn no_key_has_two_meanings_and_every_button_of_the_terminal_has_a_key() {
    for first in
        [Command::BackToPlay, Command::ToggleStudy, Command::NewPuzzle, Command::EditPosition]
    {
        let mut window = Driver::at("4455");
        let mut terminal = in_terminal(setup(["human", "human"], "4455"));
        for game in [&mut window, &mut terminal] {
            game.ask(first.clone());
            let view = game.view();
            for binding in &view.keys {
                assert_eq!(view.binding(binding.key), Some(binding));
            }
        }
        assert!(terminal.view().toolbar.iter().all(|button| button.key.is_some()));
    }
}

#[test]
fn a_held_key_repeats_steps_in_study_but_never_a_move_in_a_game() {
    let mut game = Driver::at("44");
    let repeats = |game: &Driver, key| game.view().binding(key).unwrap().repeats;
    assert!(
        repeats(&game, Key::Left) && !repeats(&game, Key::Enter) && !repeats(&game, Key::Char('u'))
    );
    game.press(Key::Char('a'));
    assert!(repeats(&game, Key::Up) && repeats(&game, Key::Char('u')));
}

#[test]
fn each_front_end_has_its_own_keys_and_help() {
    let mut window = Driver::at("");
    let mut terminal = in_terminal(Setup::default());
    assert!(
        window.view().binding(Key::Char('q')).is_none()
            && window.view().binding(Key::Char('m')).is_some()
    );
    terminal.press(Key::Down);
    assert_eq!(
        labels(&terminal.view().toolbar),
        [
            "Undo", "Redo", "New game", "Rematch", "Opponent", "Friend", "Analysis", "Set up",
            "Puzzles", "Lessons", "Games", "Help", "Quit"
        ]
    );

    for (game, paragraph_count, has_keys) in [(&mut window, 2, false), (&mut terminal, 1, true)] {
        game.send(DialogKind::Help);
        let paragraphs = game.paragraphs();
        assert!(paragraphs.len() == paragraph_count && paragraphs[0].contains("line up 4"));
        let Field::Table { rows, .. } = &game.fields()[paragraph_count] else { panic!("no keys") };
        assert_eq!(rows[0][0], "1-7");
        let keys = game.view().keys;
        assert_eq!(!keys.is_empty(), has_keys);
        let only_closes = keys.iter().all(|it| it.command == DialogCommand::Close.into());
        assert!(only_closes, "nothing is played behind a dialog");
    }
}

#[test]
fn a_terminal_answers_a_question_with_y() {
    let mut game = in_terminal(setup(["human", "human"], "4"));
    game.press(Key::Char('q'));
    assert!(!game.view().has_ended);
    game.press(Key::Char('y'));
    assert!(game.view().has_ended);
}

#[test]
fn shift_is_ignored_where_it_has_no_meaning() {
    let view = Driver::at("4").view();
    assert_eq!(view.binding(Key::CtrlShift('y')), view.binding(Key::Ctrl('y')));
    assert_ne!(view.binding(Key::CtrlShift('z')), view.binding(Key::Ctrl('z')));
}

#[test]
fn a_terminal_replaces_a_file_with_y() {
    use connect4_session::{SaveFailure, StorageReport, Write};

    let mut game = in_terminal(Setup::default());
    game.session.report(StorageReport::FileSaved("game".into(), Err(SaveFailure::Exists)));
    game.press(Key::Char('y'));
    assert!(matches!(game.session.take_writes()[..], [Write::File { replaces: true, .. }]));
}
