use connect4_formats::{Colour, PlayerError, checked_players, read_progress};
use connect4_rules::{Cell, MoveError};
use connect4_session::BoardCommand::{Drop, Redo, Undo};
use connect4_session::{
    Command, FileCommand, PlayCommand, PuzzleCommand, Refusal, Setup, StudyCommand,
};
use connect4_view::Capabilities;

use crate::driver::{Driver, labels};

#[test]
fn two_people_never_want_the_engine() {
    let mut game = Driver::at("");
    for column in [0, 1, 0, 1, 0, 1, 0] {
        game.send(Drop(column));
        assert_eq!(game.session.wanted_job(), None);
    }
}

#[test]
fn a_full_column_costs_no_turn() {
    let mut game = Driver::after("444444");
    assert_eq!(game.refusal(Drop(3)), Refusal::IllegalMove(MoveError::ColumnFull(3)));
    assert_eq!(game.message(), "Column 4 is full");
    assert_eq!(game.status(), "Player 1's turn");
    game.play("5");
    assert_eq!(game.moves(), "4444445");
    assert_eq!(game.view().message, None);
}

#[test]
fn the_view_of_the_board_says_all_that_is_on_it() {
    let board = Driver::after("4444441").view().board;
    assert_eq!(board.drops, 7);
    assert_eq!(board.cursor, 0);
    assert_eq!(board.played[5..], [Cell { column: 3, row: 0 }, Cell { column: 0, row: 5 }]);
    assert_eq!(
        board.cell(board.played[6]).description,
        "Column 1, row 1: black, Player 1, last move"
    );
    assert_eq!(board.columns[0].landing_row, Some(4));
    assert_eq!(board.columns[0].button_state, "red disc ready");
    assert_eq!(board.columns[3].button_name, "Drop in column 4");
    assert!(board.columns[0].can_drop && !board.columns[3].can_drop && !board.is_waiting);

    let won = Driver::after("1212121").view().board;
    assert_eq!(won.rules.cells().filter(|&cell| won.cell(cell).is_winning).count(), 4);
    assert_eq!(won.cell(won.played[0]).description, "Column 1, row 1: black, Player 1, winning");
    assert!(won.drop_keys.is_empty());
}

#[test]
fn the_view_can_be_sent_as_json_and_its_commands_sent_back() {
    let view = serde_json::to_value(Driver::after("4").view()).unwrap();
    assert_eq!(view["status"]["state"]["Playing"], "Red");
    let command: Command = serde_json::from_value(view["toolbar"][0]["command"].clone()).unwrap();
    assert_eq!(command, Command::NewGame);
}

#[test]
fn a_button_is_enabled_exactly_when_its_command_is_accepted() {
    for moves in ["", "44", "1212121"] {
        for button in Driver::after(moves).view().toolbar {
            let is_accepted = Driver::after(moves).session.apply(button.command).is_ok();
            assert_eq!(button.is_enabled, is_accepted, "{} after {moves}", button.label);
        }
    }
}

#[test]
fn the_toolbar_has_six_buttons_and_a_rematch_is_suggested_after_a_game() {
    let view = Driver::after("44").view();
    assert_eq!(labels(&view.toolbar), ["New game", "Undo", "Redo", "Opponent", "Study", "More"]);
    assert_eq!(
        labels(&view.menu),
        ["Play a friend", "Rematch", "Puzzles", "Games", "Mute", "Settings", "Help"]
    );
    assert_eq!(view.toolbar[1].tip, "Take back a move (U)");
    assert!(view.next_steps.is_empty() && view.toolbar.iter().all(|it| it.icon.is_some()));
    let next_steps = Driver::after("1212121").view().next_steps;
    assert!(next_steps[0].is_suggested && labels(&next_steps) == ["Rematch", "Review"]);

    for command in [Command::ToggleStudy, Command::NewPuzzle, Command::EditPosition] {
        let mut game = Driver::after("44");
        game.send(command);
        assert!(game.view().toolbar.len() <= 6, "{:?}", labels(&game.view().toolbar));
    }
}

#[test]
fn commands_for_another_mode_are_refused() {
    let mut game = Driver::after("44");
    assert_eq!(game.refusal(StudyCommand::NextMistake), Refusal::NotWhilePlaying);
    assert_eq!(game.refusal(PuzzleCommand::TryAgain), Refusal::NotWhilePlaying);
    assert_eq!(game.refusal(PlayCommand::TogglePause), Refusal::NothingToPause);
    assert_eq!(game.refusal(PlayCommand::Continue), Refusal::NothingToContinue);
    game.send(Command::ToggleStudy);
    assert_eq!(game.refusal(PlayCommand::TogglePause), Refusal::NotWhileStudying);
}

#[test]
fn a_new_move_ends_redo() {
    let mut game = Driver::after("4455");
    for command in [Undo, Undo, Redo, Drop(0)] {
        game.send(command);
    }
    assert_eq!(game.moves(), "4451");
    assert_eq!(game.view().board.drops, 6);
    assert_eq!(game.refusal(Redo), Refusal::NothingToRedo);
}

#[test]
fn undo_after_the_end_takes_back_the_win_and_its_point() {
    let mut game = Driver::after("1212121");
    assert_eq!([game.status(), game.score()], ["Player 1 wins!", "1 – 0"]);
    game.send(Undo);
    assert_eq!([game.status(), game.score()], ["Player 1's turn", "0 – 0"]);
    game.send(Redo);
    assert_eq!(game.score(), "1 – 0");
}

#[test]
fn a_rematch_changes_only_who_starts() {
    let mut game = Driver::after("1212121");
    game.send(Command::Rematch);
    assert_eq!(game.status(), "Player 2's turn");
    assert_eq!(game.view().player(Colour::Black).symbol, 'x');
    game.play("31212121");
    assert_eq!([game.status(), game.score()], ["Player 1 wins!", "2 – 0"]);
    assert_eq!(
        game.view().tally.unwrap().description,
        "Games won: Player 1 (black) 2, Player 2 (red) 0"
    );
    game.send(Command::Rematch);
    assert_eq!(game.status(), "Player 1's turn");
}

#[test]
fn a_game_that_arrives_finished_is_nobodys_win() {
    let mut game = Driver::at("");
    game.load(FileCommand::LoadToPlay, "1212121");
    assert_eq!([game.status(), game.score()], ["Player 1 wins!", "0 – 0"]);
}

#[test]
fn every_way_to_leave_a_game_can_be_undone() {
    let ways: [fn(&mut Driver); 3] = [
        |game| {
            game.send(Command::NewGame);
            game.send(Command::NewGame);
        },
        |game| game.send(Command::Rematch),
        |game| game.change_settings(|settings| settings.board.columns = 9),
    ];
    for leave in ways {
        let mut game = Driver::after("445");
        leave(&mut game);
        assert_eq!(game.moves(), "-");
        game.send(Undo);
        assert_eq!([game.moves(), game.status()], ["445", "Player 2's turn"]);
        assert_eq!(game.view().board.columns.len(), 7);
        game.send(Redo);
        assert_eq!(game.moves(), "-");
        assert_eq!(game.refusal(Redo), Refusal::NothingToRedo);
    }
}

#[test]
fn a_move_in_an_earlier_game_ends_the_later_one() {
    let mut game = Driver::after("445");
    game.send(Command::NewGame);
    assert_eq!(game.message(), "Undo brings back the game that you left");
    game.send(Undo);
    game.play("1");
    assert_eq!(game.refusal(Redo), Refusal::NothingToRedo);
}

#[test]
fn names_and_symbols_are_checked() {
    use PlayerError::*;
    for (name, symbol, error) in [
        (" \u{200b}", "x", BlankName),
        (&"n".repeat(33), "x", LongName(33)),
        ("a\u{1b}[2J", "x", ControlInName('\u{1b}')),
        ("a\u{202e}b", "x", ControlInName('\u{202e}')),
        ("a", "", SymbolLength(0)),
        ("a", "xx", SymbolLength(2)),
        ("a", " ", InvisibleSymbol(' ')),
        ("a", "\u{301}", InvisibleSymbol('\u{301}')),
        ("a", "\u{2800}", InvisibleSymbol('\u{2800}')),
        ("a", "o", EqualSymbols('o')),
    ] {
        assert_eq!(checked_players([name, "b"], [symbol, "o"]), Err(error));
    }
    assert_eq!(checked_players([" 李 ", &"n".repeat(32)], ["🔴", "o"]).unwrap()[0].name(), "李");
}

#[test]
fn nothing_of_the_coach_shows_while_two_people_play() {
    for capabilities in
        [Capabilities::WINDOW, Capabilities::PAGE, Capabilities::TERMINAL, Capabilities::LINES]
    {
        let progress =
            read_progress(include_bytes!("../../../formats/tests/samples/progress-v1.json"))
                .unwrap();
        let mut game = Driver::new(Setup { progress, ..Setup::default() }).on(capabilities);
        for column in ["4", "4", "5", "5", "3", "6", "2"] {
            game.play(column);
            let view = game.view();
            assert!(view.coach.is_none() && view.message.is_none() && view.dialog.is_none());
            assert!(view.board.strokes.is_empty() && game.column_labels().is_empty());
            assert!(view.board.rules.cells().all(|cell| view.board.cell(cell).marks.is_empty()));
            assert_eq!(game.session.wanted_job(), None);
        }
    }
}
