//! How the end of a game feels, and when it is celebrated.

use connect4_session::{BoardCommand, Command, MatchCommand, Session, Setup};
use connect4_view::Mood;

use crate::driver::{Driver, setup};
use crate::online::Table;

fn mood(game: &Driver) -> Option<Mood> {
    game.view().finale.map(|finale| finale.mood)
}

#[test]
fn a_win_is_celebrated_once_and_has_its_line() {
    let mut game = Driver::after("1212121");
    let view = game.view();
    assert_eq!((mood(&game), view.endings), (Some(Mood::Win), 1));
    let ends =
        Vec::from_iter(view.board.winning_lines.iter().map(|it| it.from.row.abs_diff(it.to.row)));
    assert_eq!(ends, [3]);

    game.send(Command::ToggleStudy);
    assert_eq!(mood(&game), None);
    game.send(Command::Rematch);
    game.send(BoardCommand::Undo);
    assert_eq!((mood(&game), game.view().endings), (Some(Mood::Win), 1));
    game.session = Session::resume(Setup::default(), game.session.checkpoint());
    assert_eq!((mood(&game), game.view().endings), (Some(Mood::Win), 0));
}

#[test]
fn a_loss_to_the_computer_or_a_friend_and_a_tie_feel_different() {
    let mut lost = Driver::new(setup(["easy", "human"], "121212"));
    lost.settle();
    assert_eq!(mood(&lost), Some(Mood::Loss));
    let mut tied = Driver::at("4x1:");
    tied.play("1234");
    assert_eq!(mood(&tied), Some(Mood::Tie));
    assert_ne!(lost.view().finale.unwrap().notes, tied.view().finale.unwrap().notes);

    let mut table = Table::after("44", None);
    table.send(0, MatchCommand::Resign);
    assert_eq!(table.clients.each_ref().map(mood), [Mood::Loss, Mood::Win, Mood::Win].map(Some));
    assert_eq!(table.clients.each_ref().map(|it| it.view().endings), [1; 3]);
}
