//! The people at the desk, their colours, their tally and their board, which outlast any one game.

use connect4_formats::{Colour, Record, write_record};
use connect4_online::{GameLink, Match};
use connect4_rules::{Rules, Side};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, FileCommand, LearnCommand, LinkCommand, News,
    Servers, Session, Setup, StorageReport, StoredGame, StudyCommand,
};
use connect4_view::{ModeKind, PlayerView, Tally};

use crate::driver::{Driver, setup};

fn page_setup() -> Setup {
    Setup { stores_games: true, servers: Servers::Any, ..Setup::default() }
}

/// Ann and Bo on a board of 8 columns. Ann has won a game, and Bo has begun the rematch.
fn ann_and_bo() -> Driver {
    let mut game = Driver::page(page_setup());
    game.change_settings(|settings| {
        settings.name1 = "Ann".to_owned();
        settings.name2 = "Bo".to_owned();
        settings.board.columns = 8;
    });
    game.play("1212121");
    game.send(Command::Rematch);
    game.play("45");
    game.session.take_writes();
    game
}

/// What the screen shows of the sitting: the players by colour, the tally and the board.
fn shown_sitting(game: &Driver) -> ([PlayerView; 2], Option<Tally>, Rules) {
    let view = game.view();
    (view.players, view.tally, view.board.rules)
}

/// A finished game between two computers, on another board.
fn other_game() -> Record {
    setup(["easy", "hard"], "5x4: 1212121").first_game
}

/// Each way to look at a finished game from elsewhere.
const LOOKS: [fn(&mut Driver); 5] = [
    |game| {
        game.send(DialogKind::Games);
        let stored =
            StoredGame { id: "old".into(), record: other_game(), time: Default::default() };
        game.session.report(StorageReport::GamesListed(vec![stored]));
        game.send(FileCommand::Study(0));
    },
    |game| game.load(FileCommand::Load, &write_record(&other_game())),
    |game| game.send(FileCommand::Paste(write_record(&other_game()))),
    |game| {
        game.send(FileCommand::Paste("https://a.example/?moves=1212121&columns=5&rows=4".into()))
    },
    |game| game.send(FileCommand::OpenLink("?moves=1212121&columns=5&rows=4".into())),
];

fn reload(game: &mut Driver) {
    game.session = Session::resume(page_setup(), game.session.checkpoint());
}

/// Checks that the sitting and its game are as [`ann_and_bo`] left them, and that they go on.
#[track_caller]
fn assert_untouched(game: &mut Driver) {
    assert_eq!((game.view().mode, game.moves().as_str()), (ModeKind::Play, "45"));
    assert_eq!(game.session.take_writes(), []);
    assert_next_game_is_the_sittings(game);
}

#[track_caller]
fn assert_next_game_is_the_sittings(game: &mut Driver) {
    game.send(Command::NewGame);
    assert_eq!(shown_sitting(game), shown_sitting(&ann_and_bo()));
    assert_eq!([game.status(), game.score()], ["Bo's turn", "1 – 0"]);
}

#[test]
fn a_finished_game_from_elsewhere_is_studied_over_the_sitting() {
    for look in LOOKS {
        let mut game = ann_and_bo();
        look(&mut game);
        game.settle();
        assert_eq!(game.problem(), "");
        let view = game.view();
        assert_eq!((view.mode, view.board.rules.columns()), (ModeKind::Study, 5));
        assert!(view.board.moves.starts_with("121212"));
        assert!(view.tally.is_none() && view.players.iter().all(|it| it.name != "Ann"));
        assert_eq!((game.settings().name1.as_str(), game.settings().board.columns), ("Ann", 8));

        game.send(StudyCommand::GoTo(2));
        game.play("33");
        game.send(Command::BackToPlay);
        assert_untouched(&mut game);
    }
}

#[test]
fn a_new_game_or_a_rematch_from_that_study_is_the_sittings() {
    for look in LOOKS {
        let mut game = ann_and_bo();
        look(&mut game);
        assert_eq!(game.view().mode, ModeKind::Study);
        assert_next_game_is_the_sittings(&mut game);
        look(&mut game);
        game.send(Command::Rematch);
        assert_eq!([game.status(), game.score()], ["Ann's turn", "1 – 0"]);
        assert_eq!(game.view().board.rules.columns(), 8);
    }
}

#[test]
fn the_sitting_can_play_on_from_another_games_position_and_keeps_its_own_board() {
    let mut game = ann_and_bo();
    LOOKS[0](&mut game);
    game.send(StudyCommand::GoTo(2));
    game.send(StudyCommand::PlayFromHere);
    assert_eq!([game.moves(), game.status(), game.score()], ["12", "Ann's turn", "1 – 0"]);
    assert_eq!(game.view().board.rules.columns(), 5);
    reload(&mut game);
    assert_next_game_is_the_sittings(&mut game);
}

#[test]
fn a_lesson_the_editor_and_a_game_by_link_leave_the_sitting_alone() {
    let mut game = ann_and_bo();
    for command in [LearnCommand::Lesson(0).into(), Command::EditPosition] {
        game.send(command);
        game.ask(BoardCommand::Drop(0));
        game.send(Command::BackToPlay);
    }
    let link: GameLink = "https://example.org/?game=abc".parse().unwrap();
    let mut watched = Match::new(Rules::CLASSIC, None, "Cy".into(), Side::First).unwrap();
    watched.join("Di".into(), 0).unwrap();
    game.send(LinkCommand::Open(link.to_string()));
    game.session.hear(&link, News::State(watched.state(0).into()));
    assert_eq!(game.status(), "Cy's turn");
    game.send(LinkCommand::Leave);
    assert_untouched(&mut game);
}

#[test]
fn the_sitting_outlasts_a_reload() {
    let mut game = ann_and_bo();
    reload(&mut game);
    assert_untouched(&mut game);
}

#[test]
fn the_sitting_and_a_study_of_another_game_outlast_a_reload() {
    for look in LOOKS {
        let mut game = ann_and_bo();
        look(&mut game);
        game.send(StudyCommand::GoTo(2));
        game.play("3");
        let before = (shown_sitting(&game), game.moves());
        reload(&mut game);
        assert_eq!(game.view().mode, ModeKind::Study);
        assert_eq!((shown_sitting(&game), game.moves()), before);
        game.send(Command::BackToPlay);
        assert_untouched(&mut game);
    }
}

#[test]
fn a_game_by_message_leaves_the_sitting_alone_even_across_a_reload() {
    for reloads in [false, true] {
        let mut game = ann_and_bo();
        game.send(FileCommand::OpenLink("?moves=121212&by=message".into()));
        game.play("1");
        if reloads {
            reload(&mut game);
        }
        assert_eq!([game.status(), game.score()], ["You win!", "vs"]);
        assert_eq!(game.view().board.rules, Rules::CLASSIC);
        assert_next_game_is_the_sittings(&mut game);
    }
}

#[test]
fn the_sittings_computer_is_back_after_a_game_by_message() {
    let mut game = Driver::page(setup(["human", "easy"], ""));
    game.send(DialogKind::Friend);
    game.send(DialogCommand::Confirm);
    game.play("4");
    reload(&mut game);
    assert_eq!(game.session.wanted_job(), None);
    game.send(Command::NewGame);
    assert_eq!(game.view().player(Colour::Red).name, "Computer (easy)");
}
