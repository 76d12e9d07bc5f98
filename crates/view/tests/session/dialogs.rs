use connect4_formats::{Settings, Theme};
use connect4_session::DialogCommand::{Close, Confirm, Edit};
use connect4_session::{Command, DialogKind, FieldId, FileCommand, Refusal, Setup, Value, Write};
use connect4_view::{Action, Field};

use crate::driver::{Driver, labels};

/// What the form of settings says about its values.
struct Feedback {
    problem: Option<String>,
    remark: Option<String>,
    classic_board: Option<Command>,
}

fn edit(game: &mut Driver, change: impl FnOnce(&mut Settings)) -> Feedback {
    let mut draft = game.drafted_settings();
    change(&mut draft);
    game.fill_settings(draft);
    let classic_board = game.fields().into_iter().find_map(|field| {
        let Field::Actions(mut buttons) = field else { return None };
        if let Action::Send(command) = buttons.pop()?.action { Some(command) } else { None }
    });
    Feedback { problem: game.warning(), remark: game.paragraphs().pop(), classic_board }
}

#[test]
fn a_form_changes_nothing_until_it_is_confirmed_but_its_theme_is_worn_at_once() {
    let mut game = Driver::after("44");
    game.send(DialogKind::Settings);
    edit(&mut game, |draft| draft.name1 = "Ann".to_owned());
    edit(&mut game, |draft| draft.theme = Theme::Dark);
    assert_eq!(game.view().theme, Theme::Dark);
    game.send(Close);
    assert_eq!((game.status().as_str(), game.view().theme), ("Player 1's turn", Theme::System));
    assert!(game.session.take_writes().is_empty());
}

#[test]
fn names_are_tidied_and_the_game_goes_on() {
    let mut game = Driver::after("44");
    game.change_settings(|draft| {
        draft.name1 = " Ann ".to_owned();
        draft.name2 = String::new();
    });
    assert_eq!(game.view().players.map(|player| player.name), ["Ann", "Player 2"]);
    assert_eq!(game.moves(), "44");
}

#[test]
fn an_impossible_board_cannot_be_confirmed_and_the_classic_one_is_a_button_away() {
    let mut game = Driver::after("44");
    game.send(DialogKind::Settings);
    let form = edit(&mut game, |draft| draft.board.connect = 8);
    assert!(form.problem.unwrap().starts_with("A line of 8 does not fit") && form.remark.is_none());
    assert!(!game.view().dialog.unwrap().buttons[0].is_enabled);
    assert!(matches!(game.refusal(Confirm), Refusal::Settings(_)));

    let form = edit(&mut game, |draft| draft.board.connect = 5);
    assert!(form.problem.is_none() && form.remark.is_some());
    game.send(form.classic_board.unwrap());
    let form = edit(&mut game, |_| ());
    assert!(form.classic_board.is_none() && form.remark.is_none());
}

#[test]
fn only_a_change_is_stored_and_a_flag_is_not_one() {
    let mut game = Driver::new(Setup {
        settings: Settings { sound: false, ..Settings::default() },
        ..Setup::default()
    });
    game.change_settings(|_| ());
    assert!(game.session.take_writes().is_empty());
    assert_eq!(game.view().menu[4].label, "Unmute");

    game.send(Command::ToggleSound);
    let [Write::Settings { before, after }] = &game.session.take_writes()[..] else {
        panic!("one write is due")
    };
    assert!(!before.sound && after.sound && game.view().has_sound);
}

#[test]
fn an_opponent_is_chosen_from_a_list_for_each_seat() {
    let mut game = Driver::at("");
    game.send(DialogKind::Players);
    game.fill(FieldId::Player2, Value::Choice(4));
    let [second, _, _, first] = &game.choices()[..] else { panic!("each seat has a list") };
    assert_eq!(
        [&second.options[4], &second.tips[second.chosen]],
        ["Easy", "Blocks a threat, but plans nothing"]
    );
    assert_eq!([first.chosen, second.chosen], [0, 4]);
    game.send(Confirm);
    assert_eq!(game.view().players[1].name, "Computer (easy)");
}

#[test]
fn the_person_stays_who_they_are_when_the_computer_starts() {
    let mut game = Driver::at("");
    game.change_settings(|settings| settings.name1 = "Ann".to_owned());
    game.send(DialogKind::Players);
    game.choose(FieldId::Player2, "Easy");
    assert_eq!(game.choices()[1].options, ["Ann", "The computer"]);
    game.choose(FieldId::Starter, "The computer");
    game.ask(Confirm);
    assert_eq!((game.status().as_str(), game.moves().len()), ("Ann's turn", 1));
    assert_eq!(game.view().players[0].name, "Ann");
}

#[test]
fn a_choice_in_the_study_menu_closes_it() {
    let mut game = Driver::at("");
    game.send(DialogKind::StudyMenu);
    let buttons = game.lists().remove(0);
    assert_eq!(
        labels(&buttons),
        [
            "Hint",
            "Analysis and review",
            "Lessons",
            "Puzzles by theme",
            "Openings",
            "Progress",
            "Set up a position",
            "Paste a position"
        ]
    );
    game.send(buttons[0].command.clone());
    assert_eq!(game.dialog(), None);
}

#[test]
fn a_command_for_a_dialog_that_is_not_open_is_refused() {
    let mut game = Driver::at("");
    assert_eq!(game.refusal(Close), Refusal::DialogNotOpen);
    game.send(DialogKind::Help);
    let edits = [(FieldId::Player1, Value::Choice(0)), (FieldId::Name1, Value::Text("Ann".into()))];
    for command in edits.map(|edit| Edit(vec![edit])).into_iter().chain([Confirm]) {
        assert_eq!(game.refusal(command), Refusal::DialogNotOpen);
    }
    assert_eq!(game.refusal(FileCommand::Reopen(0)), Refusal::DialogNotOpen);
}

#[test]
fn the_settings_show_the_players_and_the_board_of_the_game_and_tidy_both_names() {
    let mut game = Driver::at("");
    game.send(FileCommand::Paste(
        include_str!("../../../formats/tests/samples/game-v1.c4").to_owned(),
    ));
    let settings = game.settings();
    assert_eq!(
        [settings.name1, settings.name2, settings.player2.to_string()],
        ["Zoë: #1", "Clive", "medium"]
    );
    assert_eq!(settings.board.columns, 10);

    game.change_settings(|settings| settings.name1 = " ".to_owned());
    assert_eq!(game.settings().name1, "Player 1");
}

#[test]
fn a_name_that_nobody_chose_is_only_a_placeholder() {
    let mut game = Driver::at("");
    game.change_settings(|settings| settings.name2 = "Bo".to_owned());
    game.send(DialogKind::Settings);
    let texts = game.fields().into_iter().filter_map(|field| match field {
        Field::Text { value, placeholder, .. } => Some([value, placeholder]),
        _ => None,
    });
    assert_eq!(Vec::from_iter(texts), [["", "Player 1"], ["Bo", "Player 2"]]);
}

#[test]
fn a_position_is_pasted_beside_setting_one_up_and_a_bad_one_can_be_mended_there() {
    let mut game = Driver::at("");
    game.send(DialogKind::Paste);
    game.send(FileCommand::Paste("4444444".into()));
    assert!(game.warning().is_some_and(|warning| warning.contains("full")), "{:?}", game.warning());
    game.send(FileCommand::Paste("4453".into()));
    assert_eq!((game.moves().as_str(), game.dialog()), ("4453", None));
}
