use connect4_formats::{Colour, DiscSet};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, EditCommand, FileCommand, PlayCommand,
    Session, Setup, Write,
};
use connect4_view::{Capabilities, Key, ModeKind, View};

use crate::driver::{Driver, labels, setup};

fn page_setup() -> Setup {
    Setup { stores_games: true, ..setup(["human", "human"], "") }
}

fn resumed(driver: &Driver) -> Driver {
    let mut later = Driver::page(page_setup());
    later.session = Session::resume(page_setup(), driver.session.checkpoint());
    later
}

fn link(driver: &mut Driver) -> String {
    driver.send(DialogKind::Share);
    driver.shown_query()
}

#[test]
fn the_next_steps_follow_the_game_and_leave_two_people_alone() {
    let mut driver = Driver::page(page_setup());
    assert_eq!(labels(&driver.view().next_steps), ["Play a friend", "Play the computer"]);
    driver.play("121212");
    assert!(driver.view().next_steps.is_empty());
    driver.play("1");
    assert_eq!(labels(&driver.view().next_steps), ["Rematch", "Review", "Share"]);
    driver.send(Command::Rematch);
    assert!(driver.view().next_steps.is_empty());

    driver.send(Command::PlayComputer);
    assert_eq!(labels(&driver.view().next_steps), ["Play a friend", "Change the level"]);
    driver.ask(BoardCommand::Drop(3));
    assert_eq!((driver.moves().len(), labels(&driver.view().next_steps)), (2, vec!["Hint"]));
}

#[test]
fn a_page_has_every_button_of_the_window() {
    let page = Driver::page(page_setup()).view();
    let on_page = [labels(&page.toolbar), labels(&page.menu)].concat();
    for label in labels(&Driver::at("").view().toolbar) {
        assert!(on_page.contains(&label), "{label}");
    }
    assert_eq!(page.binding(Key::Ctrl('w')), None);
}

#[test]
fn a_resumed_win_still_counts_and_is_not_stored_again() {
    let mut driver = Driver::page(page_setup());
    driver.play("1212121");
    driver.send(Command::ToggleStudy);
    let mut later = resumed(&driver);
    assert_eq!(later.view().mode, ModeKind::Study);
    assert!(later.session.wanted_job().is_some());
    later.send(Command::Rematch);
    assert_eq!((later.score().as_str(), later.session.take_writes()), ("1 – 0", vec![]));
}

#[test]
fn a_line_in_study_a_puzzle_a_draft_and_a_pause_are_all_resumed() {
    let red = EditCommand::Put(Colour::Red);
    let cases: [&[Command]; 4] = [
        &[Command::ToggleStudy, BoardCommand::Undo.into(), BoardCommand::Drop(0).into()],
        &[Command::NewPuzzle],
        &[Command::EditPosition, red.into(), EditCommand::SwitchMover.into()],
        &[Command::PlayComputer, PlayCommand::TogglePause.into()],
    ];
    for commands in cases {
        let mut driver = Driver::page(page_setup());
        driver.play("445");
        for command in commands {
            driver.send(command.clone());
        }
        let mut later = resumed(&driver);
        let [before, after] = [&mut driver, &mut later].map(|it| {
            it.settle();
            let View { board, status, coach, message, .. } = it.view();
            let cells: Vec<_> = board.columns.into_iter().map(|column| column.cells).collect();
            (cells, status, coach, message)
        });
        assert_eq!(before, after);
    }
}

#[test]
fn problems_pile_up_only_so_high() {
    let mut driver = Driver::at("");
    for _ in 0..50 {
        driver.send(FileCommand::Paste("no game".to_owned()));
        driver.send(FileCommand::OpenLink("?moves=x".to_owned()));
    }
    let closed = std::iter::from_fn(|| driver.session.apply(DialogCommand::Close.into()).ok());
    assert_eq!(closed.count(), 8);
}

#[test]
fn a_resumed_game_that_is_undone_loses_its_autosave() {
    let mut driver = Driver::page(page_setup());
    driver.play("4");
    let mut later = resumed(&driver);
    later.send(BoardCommand::Undo);
    assert_eq!(later.session.take_writes(), [Write::Games(Default::default())]);
}

#[test]
fn a_link_opens_the_board_that_it_was_made_from() {
    for (pasted, query) in [
        ("4453", "?moves=4453"),
        ("http://a/?moves=10,1&columns=10&connect=3.", "?moves=10%2C1&columns=10&rows=6&connect=3"),
        (
            "⚪⚪⚪🔴⚪⚪⚪\n⚪⚪🔴⚫⚪⚪⚪",
            "?moves=-&position=7%2F7%2F7%2F7%2F3x3%2F2xo3+o&first=red",
        ),
    ] {
        let mut driver = Driver::page(page_setup());
        driver.send(FileCommand::Paste(pasted.to_owned()));
        assert_eq!(link(&mut driver), query);
        for command in [
            FileCommand::OpenLink(format!("{query}&utm_source=chat")),
            FileCommand::Paste(format!("See https://example.org/game/{query} now")),
        ] {
            let mut friend = Driver::page(page_setup());
            friend.send(command);
            let [theirs, ours] = [&friend, &driver].map(|it| it.view().board);
            assert_eq!((theirs.rules, &theirs.moves), (ours.rules, &ours.moves));
            assert!(ours.rules.cells().all(|cell| theirs.cell(cell).disc == ours.cell(cell).disc));
        }
    }
}

#[test]
fn a_bad_link_says_why_and_another_query_is_no_link() {
    for (query, cause) in [
        ("?moves=48", "move 2"),
        ("?moves=4&moves=5", "\"moves\" is damaged"),
        ("?rows=many", "\"rows\" is damaged"),
        ("?rows=65", "1 to 64 rows"),
        ("?position=7/7/7/7/7/3x3+o&columns=8", "\"position\" is damaged"),
        ("?moves=4&first=blue", "\"first\" is damaged"),
    ] {
        let mut driver = Driver::after("1");
        driver.send(FileCommand::OpenLink(query.to_owned()));
        assert!(driver.problem().contains(cause), "{query}: {}", driver.problem());
        assert_eq!(driver.moves(), "1");
    }
    let mut driver = Driver::after("1");
    driver.send(FileCommand::OpenLink("?utm_source=chat".to_owned()));
    assert_eq!((driver.moves().as_str(), driver.dialog()), ("1", None));
}

#[test]
fn with_yellow_discs_nothing_is_called_black_except_in_a_terminal() {
    let mut driver = Driver::after("4455");
    driver.change_settings(|settings| settings.discs = DiscSet::RedYellow);
    let commands: [Command; 5] = [
        DialogKind::Help.into(),
        DialogKind::Players.into(),
        Command::ToggleStudy,
        Command::NewPuzzle,
        Command::EditPosition,
    ];
    for command in commands {
        driver.ask(command);
        let view = format!("{:?}", driver.view());
        assert!(view.contains("yellow") && !view.contains("black") && !view.contains("\"Black"));
    }
    let binding = driver.view().binding(Key::Char('y')).cloned().unwrap();
    assert_eq!(binding.command, EditCommand::Put(Colour::Black).into());

    let mut setup = setup(["human", "human"], "4");
    setup.settings.discs = DiscSet::RedYellow;
    assert_eq!(Driver::new(setup).on(Capabilities::TERMINAL).view().discs, DiscSet::BlackRed);
}

#[test]
fn undo_goes_back_through_a_hundred_games() {
    let mut driver = Driver::at("");
    for _ in 0..150 {
        driver.send(Command::NewGame);
        driver.play("4");
    }
    let steps = std::iter::from_fn(|| driver.session.apply(BoardCommand::Undo.into()).ok()).count();
    assert_eq!(steps, 199);
}

#[test]
fn a_right_to_left_name_is_fenced_off_only_on_the_screen() {
    let mut driver = Driver::page(page_setup());
    driver.change_settings(|settings| settings.name1 = "דן!".to_owned());
    assert_eq!(driver.status(), "\u{2068}דן!\u{2069}'s turn");
    assert_eq!(driver.settings().name1, "דן!");
}
