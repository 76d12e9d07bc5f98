use std::time::Duration;

use connect4_rules::{Cell, Game, Rules, Side};
use connect4_session::Command::{
    Close, Drop, GoTo, Hint, NextMistake, PlayFromHere, Puzzle, Redo, ShowWhy, Study, TryAgain,
    Undo,
};
use connect4_session::{Command, Mark, Session, SettingsFile, Setup};

use crate::computer::{settle, setup};
use crate::{folders, moves};

fn send(session: &mut Session, commands: &[Command]) {
    for &command in commands {
        session.apply(command).unwrap();
        settle(session);
    }
}

fn two_people(moves: &str) -> Session {
    Session::new(setup(["human", "human"], moves))
}

fn words(session: &Session) -> String {
    session.coaching().map(|coaching| format!("{}. {}", coaching.heading, coaching.text)).unwrap()
}

#[test]
fn a_hint_says_why_and_stays_until_the_next_move() {
    for (moves, hint) in [
        ("121212", "Column 1 wins at once"),
        ("12121", "Column 1 blocks a threat; any other loses at once"),
        ("4455", "Column 3 wins in 2: it makes two threats at once"),
    ] {
        let mut session = two_people(moves);
        send(&mut session, &[Hint]);
        session.apply(Redo).unwrap_err();
        session.change_settings(session.settings().clone()).unwrap();
        assert_eq!(session.hint().as_deref(), Some(hint));
        assert!(session.marks().iter().any(|(_, mark)| *mark == Mark::Best));
        send(&mut session, &[Drop(6)]);
        assert!(session.hint().is_none() && session.marks().is_empty());
    }
}

#[test]
fn the_computer_opens_and_a_hint_follows() {
    let mut session = Session::new(setup(["perfect", "human"], ""));
    assert!(session.apply(Hint).is_err());
    settle(&mut session);
    send(&mut session, &[Hint]);
    assert!(session.hint().unwrap().contains("loses in 20"));
}

#[test]
fn analysis_labels_the_columns_and_marks_the_threats() {
    let mut session = two_people("11224");
    assert!(session.labels().is_none());
    session.apply(Study).unwrap();
    assert!(session.labels().unwrap().iter().all(|label| label.text() == "…"));
    settle(&mut session);
    assert_eq!(session.labels().unwrap()[0].text(), "loses in 1");
    assert!(session.labels().unwrap()[2].is_best);
    assert!(session.marks().contains(&(Cell { column: 2, row: 5 }, Mark::Threat(Side::First))));
}

#[test]
fn another_line_never_touches_the_game_as_played_and_the_computer_waits() {
    let mut session = Session::new(setup(["human", "hard"], "44556"));
    send(&mut session, &[Study, GoTo(2), Drop(0), Drop(0), Undo, Redo]);
    assert_eq!((moves(&session).as_str(), session.place()), ("4411", 2));
    send(&mut session, &[Undo, Undo, Redo, Redo]);
    assert_eq!(moves(&session), "4455");
    session.apply(Close).unwrap();
    assert_eq!(moves(&session), "44556");
    send(&mut session, &[Study, GoTo(2), PlayFromHere]);
    assert!(session.is_playing() && moves(&session) == "44");
}

#[test]
fn a_review_explains_a_mistake_shows_its_line_and_lets_the_player_try_again() {
    let mut session = two_people("4455362");
    send(&mut session, &[Study, GoTo(3), NextMistake]);
    assert!(
        words(&session).starts_with(
            "Move 4: Player 2 played column 5, a blunder. It allowed two threats at once"
        ),
        "{}",
        words(&session)
    );
    assert_eq!(session.marks().iter().filter(|(_, mark)| *mark == Mark::Reason).count(), 2);
    send(&mut session, &[ShowWhy, Redo, Redo]);
    assert!(session.game().is_over() && !session.allows(Redo));

    send(&mut session, &[TryAgain]);
    assert!(moves(&session) == "445" && session.labels().is_none());
    send(&mut session, &[Drop(0)]);
    assert!(words(&session).starts_with("Not that one") && !words(&session).contains("better"));
    send(&mut session, &[TryAgain, Drop(2)]);
    assert!(words(&session).starts_with("You found it"));
}

#[test]
fn a_board_too_large_to_prove_gets_estimates_that_say_so() {
    for (rows, columns) in [(9, 12), (20, 20)] {
        let game = Game::new(Rules::new(rows, columns, 4).unwrap());
        let mut session =
            Session::new(Setup { game, time: Some(Duration::from_millis(5)), ..Setup::default() });
        send(&mut session, &[Drop(5), Hint]);
        assert!(session.hint().unwrap().contains("estimate"));
        send(&mut session, &[Study]);
        assert!(session.labels().unwrap().iter().all(|label| label.text().starts_with("looks")));
        assert!(words(&session).contains("too large to prove"));
        assert!(session.review().unwrap().moves[0].unwrap().standing().is_estimate);
    }
}

#[test]
fn puzzles_refute_a_wrong_try_and_follow_the_players_results() {
    let home = tempfile::tempdir().unwrap();
    let mut session =
        Session::new(Setup { folders: Some(folders(&home)), ..setup(["human", "human"], "44") });
    let best = |session: &Session| connect4_engine::best_move(session.game()).unwrap();
    for difficulty in [3, 4] {
        send(&mut session, &[Puzzle]);
        while !words(&session).contains("Solved") {
            let column = best(&session);
            send(&mut session, &[Drop(column)]);
        }
        assert_eq!(session.settings().puzzle_difficulty, difficulty);
    }
    send(&mut session, &[Puzzle]);
    let (start, right) = (session.game().clone(), best(&session));
    for _ in 0..2 {
        send(&mut session, &[Drop(start.legal_columns().find(|&column| column != right).unwrap())]);
        assert!(
            words(&session).contains("Not that one")
                && session.game().moves().len() == start.moves().len() + 2
        );
        send(&mut session, &[TryAgain]);
        assert_eq!(session.game(), &start);
    }
    assert_eq!(SettingsFile::new(&folders(&home)).load().0.puzzle_difficulty, 3);
    send(&mut session, &[Close]);
    assert_eq!((moves(&session).as_str(), session.status().as_str()), ("44", "Player 1's turn"));
}
