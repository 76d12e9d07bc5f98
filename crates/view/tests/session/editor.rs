use connect4_formats::Colour;
use connect4_rules::{Cell, Impossible};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, EditCommand, FieldId, Flaw, Refusal,
};
use connect4_view::{GameState, Key, Mark, ModeKind};

use crate::driver::{Driver, labels};

impl Driver {
    fn typed(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(Key::Char(key));
        }
    }

    /// Each column from the bottom, as far as its last disc.
    fn stacks(&self) -> String {
        let letter = |disc: Option<Colour>| disc.map_or('.', |it| ['b', 'r'][it.index()]);
        let mut stacks = Vec::new();
        for column in self.view().board.columns {
            let stack: String = column.cells.iter().rev().map(|cell| letter(cell.disc)).collect();
            stacks.push(stack.trim_end_matches('.').to_owned());
        }
        stacks.join("|")
    }
}

fn editing(keys: &str) -> Driver {
    let mut game = Driver::at("");
    game.typed(&format!("e{keys}"));
    game
}

fn cell(column: usize, row_from_bottom: usize) -> Cell {
    Cell { column: column - 1, row: 6 - row_from_bottom }
}

#[test]
fn discs_go_in_by_column_in_any_order_and_by_colour_or_symbol() {
    let mut game = editing("4xox2rr1b4o");
    assert_eq!(game.stacks(), "b|rr||brbr|||");
    game.press(Key::Backspace);
    game.press(Key::Backspace);
    assert_eq!(game.stacks(), "b|rr||br|||");

    for key in
        [Key::Down, Key::Down, Key::Down, Key::Char(' '), Key::Right, Key::Up, Key::Char('b')]
    {
        game.press(key);
    }
    assert_eq!(game.stacks(), "b|rr||rr|.b||");
    assert_eq!((game.view().board.cursor, game.view().board.cursor_row), (4, Some(3)));
}

#[test]
fn a_click_goes_round_the_colours_and_a_drop_takes_turns() {
    let mut game = editing("");
    for expected in ["b||||||", "r||||||", "||||||"] {
        game.send(EditCommand::Cycle(cell(1, 1)));
        assert_eq!(game.stacks(), expected);
    }
    for expected in ["r||||||", "||||||"] {
        game.send(EditCommand::Toggle(cell(1, 1), Colour::Red));
        assert_eq!(game.stacks(), expected);
    }
    game.play("444444");
    assert_eq!(game.stacks(), "|||brbrbr|||");
    game.refusal(BoardCommand::Drop(3));
    assert_eq!(game.refusal(EditCommand::Cycle(Cell { column: 7, row: 0 })), Refusal::NoSuchCell);
}

#[test]
fn clearing_and_mirroring_can_be_undone() {
    let mut game = editing("1b2rm");
    assert_eq!(game.stacks(), "|||||r|b");
    game.typed("c");
    assert_eq!(game.refusal(EditCommand::Clear), Refusal::NoDiscs);
    game.typed("uu");
    assert_eq!(game.stacks(), "b|r|||||");
    game.typed("y");
    assert_eq!(game.stacks(), "|||||r|b");
}

#[test]
fn what_is_wrong_is_said_at_once_and_done_is_refused() {
    for (keys, flaw, words) in [
        ("1bb", Flaw::Counts([2, 0]), "2 black and 0 red"),
        ("1bbrr", Flaw::Impossible(Impossible::Unreachable), "No order of moves"),
        ("1bbbb2rrrr", Flaw::Impossible(Impossible::PlayAfterWin), "after a win"),
        ("1brt", Flaw::WrongMover(Colour::Red), "Let black move instead"),
    ] {
        let mut game = editing(keys);
        assert!(game.advice().contains(words), "{}", game.advice());
        assert_eq!(game.refusal(EditCommand::Done), Refusal::Impossible(flaw));
    }
    let mut game = editing("");
    game.send(EditCommand::Cycle(cell(3, 2)));
    assert!(game.advice().contains("column 3, row 2 is floating"));
    assert_eq!(game.marked(Mark::Reason), ["c2"]);
}

#[test]
fn the_counts_and_the_stacks_decide_who_moves_where_they_can() {
    for (keys, mover) in [
        ("1b", Colour::Red),
        ("1r", Colour::Black),
        ("1rb", Colour::Red),
        ("1b2r", Colour::Black),
        ("1b2rt", Colour::Red),
        ("1b2rtt", Colour::Black),
    ] {
        let mut game = editing(keys);
        assert_eq!(game.view().status.state, GameState::Playing(mover), "{keys}");
        let stacks = game.stacks();
        game.press(Key::Enter);
        assert_eq!((game.view().status.state, game.stacks()), (GameState::Playing(mover), stacks));
        assert_eq!(game.status(), ["Player 1's turn", "Player 2's turn"][mover.index()]);
    }
    assert_eq!(editing("1b").refusal(EditCommand::SwitchMover), Refusal::MoverIsForced);
}

#[test]
fn a_legal_position_opens_with_its_best_move_and_is_played_on_against_a_level() {
    let mut game = editing("4rb5rb");
    game.ask(EditCommand::Done);
    assert_eq!(game.view().mode, ModeKind::Study);
    assert!(
        game.message().starts_with("Column 3 wins: it makes") && game.marked(Mark::Best) == ["c1"]
    );
    assert_eq!(labels(&game.panel().buttons), ["Play from here", "Choose an opponent", "Set up"]);

    game.send(DialogKind::Players);
    game.choose(FieldId::Player2, "Perfect");
    game.ask(DialogCommand::Confirm);
    assert_eq!(game.view().mode, ModeKind::Play);
    assert_eq!(game.view().board.played.len(), 1, "red began, so the computer was to move");
    assert_eq!(game.refusal(BoardCommand::Undo), Refusal::NothingToUndo);
}

#[test]
fn it_starts_from_the_board_and_cancelling_loses_neither_the_game_nor_the_discs() {
    let mut game = Driver::after("44");
    game.typed("e1b");
    assert_eq!(game.stacks(), "b|||br|||");
    assert_eq!(game.refusal(Command::Hint), Refusal::NotWhileEditing);
    game.press(Key::Escape);
    assert_eq!(game.moves(), "44");
    assert_eq!(game.refusal(EditCommand::Clear), Refusal::NotEditing);
    game.typed("e");
    assert_eq!(game.stacks(), "b|||br|||");
    game.press(Key::Escape);
    game.typed("7e");
    assert_eq!(game.stacks(), "|||br|||b", "the game has gone on");
    game.typed("u");
    assert_eq!(game.stacks(), "b|||br|||");
}

#[test]
fn on_a_wide_board_digits_spell_the_column() {
    let mut game = Driver::at("12x2 connect 3: -");
    game.typed("e12b1r2b");
    assert_eq!(game.stacks(), "r|b||||||||||b");
}

#[test]
fn quitting_asks_before_it_loses_discs_that_were_set_out() {
    for (keys, asks) in [("", false), ("1b", true), ("1bc", false)] {
        let mut game = editing(keys);
        game.send(Command::Quit);
        assert_eq!(game.dialog().is_some(), asks, "{keys}");
    }
}

#[test]
fn nothing_of_the_game_before_or_of_the_position_outlasts_it() {
    let mut game = Driver::at("");
    game.ask(Command::Hint);
    game.typed("e1r");
    assert_eq!(game.message(), "");
    game.send(EditCommand::Done);
    game.send(Command::NewGame);
    assert_eq!(
        (game.status().as_str(), game.view().status.state),
        ("Player 1's turn", GameState::Playing(Colour::Black))
    );
}
