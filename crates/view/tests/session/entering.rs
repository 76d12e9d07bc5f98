use connect4_formats::Colour;
use connect4_session::{BoardCommand, Command, FileCommand, Refusal, Setup, StudyCommand, Write};
use connect4_view::{GameState, ModeKind};

use crate::driver::{Driver, setup};

const SHORT_GRID: &str = "| | | |o| | | |\n| | |o|x|x| | |";

fn pasted(text: &str) -> Driver {
    let mut game = Driver::at("");
    game.send(FileCommand::Paste(text.to_owned()));
    game
}

#[test]
fn a_pasted_grid_gets_its_empty_rows_and_what_was_assumed_is_said() {
    let game = pasted(SHORT_GRID);
    assert_eq!(game.moves(), "7/7/7/7/3o3/2oxx2 x");
    let message = game.message();
    assert!(
        message.contains("x is to move; E and then T") && message.contains("4 empty rows"),
        "{message}"
    );
    assert_eq!(pasted("4453").message(), "");
}

#[test]
fn an_assumed_mover_that_is_an_emoji_is_named_by_its_colour() {
    let message = pasted("⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🔴🔴🟡⚪⚪").message();
    assert!(message.contains("assumed that red is to move"), "{message}");
}

#[test]
fn a_good_paste_closes_the_problem_with_the_last_one() {
    let mut game = pasted("hello");
    assert!(game.dialog().is_some());
    game.send(FileCommand::Paste("4453".to_owned()));
    assert_eq!((game.moves().as_str(), game.dialog()), ("4453", None));
}

#[test]
fn red_discs_stay_red_whoever_began() {
    for (grid, mover) in [
        ("|R| | | | | | |", Colour::Black),
        ("|Y| | | | | | |", Colour::Red),
        ("|o| | | | | | |", Colour::Black),
    ] {
        let view = pasted(grid).view();
        assert_eq!(view.status.state, GameState::Playing(mover), "{grid}");
        assert_eq!(view.board.columns[0].cells[5].disc, Some(mover.other()), "{grid}");
    }
}

#[test]
fn only_moves_that_were_played_are_judged_listed_or_undone() {
    let mut game = pasted(SHORT_GRID);
    assert!(game.view().board.played.is_empty());
    game.play("12");
    game.ask(Command::ToggleStudy);
    let review = game.panel().review.unwrap();
    let moves: Vec<_> = review.moves.iter().map(|it| (it.number, it.bar.is_some())).collect();
    assert_eq!(moves, [(5, true), (6, true)]);
    assert!(review.summary.last().unwrap().contains("4 discs whose order is unknown"));

    assert_eq!(game.refusal(StudyCommand::GoTo(3)), Refusal::NoSuchMove);
    game.ask(StudyCommand::GoTo(4));
    assert!(game.advice().starts_with("The position as given"));
    assert_eq!(game.refusal(BoardCommand::Undo), Refusal::StartOfGame);

    game.send(Command::BackToPlay);
    game.send(FileCommand::CopyMoves);
    let copied = game.session.take_clipboard().unwrap();
    assert_eq!(copied, "7/7/7/7/3o3/2oxx2 x moves 12");
    assert_eq!(pasted(&copied).moves(), copied);
    game.send(BoardCommand::Undo);
    game.send(BoardCommand::Undo);
    assert_eq!(game.refusal(BoardCommand::Undo), Refusal::NothingToUndo);
}

#[test]
fn a_judgement_of_the_same_moves_is_not_shown_for_a_given_position() {
    let mut game = Driver::after("44");
    game.ask(Command::ToggleStudy);
    game.send(FileCommand::Paste("7/7/7/7/3o3/3x3".to_owned()));
    game.ask(Command::ToggleStudy);
    assert!(game.advice().starts_with("The position as given"), "{}", game.advice());
}

#[test]
fn a_position_with_the_computer_to_move_opens_for_study() {
    for text in ["445", "7/7/7/7/7/3x3"] {
        let mut game = Driver::new(setup(["human", "easy"], ""));
        game.ask(FileCommand::Paste(text.to_owned()));
        let before = game.view();
        assert_eq!(
            (before.mode, before.status.state),
            (ModeKind::Study, GameState::Playing(Colour::Red))
        );
        game.ask(StudyCommand::PlayFromHere);
        assert_eq!(game.view().board.played.len(), before.board.played.len() + 1);
        assert!(game.view().opponents_move.unwrap().starts_with("Computer played column "));
    }
    let game = Driver::new(Setup { studies_first_game: true, ..setup(["human", "easy"], "4") });
    assert_eq!(game.view().mode, ModeKind::Study);
}

#[test]
fn an_entered_position_that_is_left_goes_to_the_history() {
    for leave in [Command::NewGame, BoardCommand::Undo.into()] {
        let mut game = Driver::new(Setup { stores_games: true, ..setup(["human", "human"], "44") });
        game.send(FileCommand::Paste(SHORT_GRID.to_owned()));
        game.send(leave);
        let Some(Write::Games(update)) = game.session.take_writes().pop() else {
            panic!("no update")
        };
        assert_eq!(update.for_history[0].game.given_discs(), 4);
    }
}

#[test]
fn each_seat_keeps_its_colour() {
    for text in ["45", "|x| | | | | | |", "|o| | | | | | |", "|R| | | | | | |", "|R|Y| | | | | |"] {
        let mut game = Driver::at("");
        game.send(Command::Rematch);
        game.send(FileCommand::Paste(text.to_owned()));
        assert_eq!(game.view().player(Colour::Black).name, "Player 1", "{text}");
    }
}

#[test]
fn a_saved_game_is_pasted_with_its_players_unless_it_is_cut_short() {
    let saved = include_str!("../../../formats/tests/samples/game-v1.c4");
    let mut game = Driver::at("");
    game.send(FileCommand::Paste(saved.to_owned()));
    assert_eq!([game.status(), game.moves()], ["Zoë: #1's turn", "10,1,10,1,5"]);
    assert_eq!(game.view().player(Colour::Black).name, "Computer (medium)");

    // The first letter alone is a column.
    for text in (2..saved.len() - 1).filter_map(|length| saved.get(..length)) {
        let mut game = Driver::after("44");
        game.send(FileCommand::Paste(text.to_owned()));
        assert!(game.problem().starts_with("That can't be pasted"), "{text}");
        assert_eq!(game.moves(), "44");
    }
}
