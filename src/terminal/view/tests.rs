use connect4_rules::{Game, Rules};
use connect4_session::{Session, Setup};
use crossterm::event::KeyCode;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::*;

fn typed(mut screen: Screen, keys: &str) -> Screen {
    keys.chars().for_each(|key| screen.press(KeyCode::Char(key).into()));
    screen
}

fn after(keys: &str) -> Screen {
    typed(Screen::new(Session::new(Setup::default()), true), keys)
}

fn drawn(screen: &Screen, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| draw(frame, screen)).unwrap();
    terminal.backend().to_string()
}

#[test]
fn a_win_is_marked_without_relying_on_colour() {
    for (width, height) in [(80, 24), (40, 14)] {
        let text = drawn(&after("112244553"), width, height);
        assert!(text.contains("Player 1 wins!") && text.contains("1 – 0"), "{text}");
        assert_eq!(text.matches("*x*").count(), 5, "{text}");
    }
}

#[test]
fn a_refused_move_says_why() {
    assert!(drawn(&after("4444444"), 80, 24).contains("Column 4 is full"));
    assert!(drawn(&after("8"), 80, 24).contains("Choose a column from 1 to 7"));
}

#[test]
fn arrows_undo_and_redo_reach_the_game() {
    let mut screen = after("44uuy");
    [KeyCode::End, KeyCode::Left, KeyCode::Enter]
        .into_iter()
        .for_each(|key| screen.press(key.into()));
    assert_eq!(screen.session.game().moves(), [3, 5]);
}

#[test]
fn quitting_asks_only_during_a_game() {
    assert!(after("q").finished);
    assert!(!after("4q").finished && !after("4qn").finished);
    assert!(after("4qy").finished);
}

#[test]
fn every_terminal_size_shows_the_board_or_says_that_it_is_too_small() {
    let largest = Setup { game: Game::new(Rules::new(64, 64, 4).unwrap()), ..Setup::default() };
    assert!(drawn(&Screen::new(Session::new(largest), true), 80, 24).contains("Too small"));
    for (width, height) in
        (1..50).step_by(3).flat_map(|width| (0..26).map(move |height| (width, height)))
    {
        let text = drawn(&after("4"), width, height);
        assert!(
            width < 21
                || height < 3
                || text.matches("(x)").count() >= 1
                || text.contains("Too small"),
            "{text}"
        );
        drawn(&after("4?"), width, height);
    }
}

fn settled(mut screen: Screen) -> Screen {
    while screen.session.wait() {}
    screen
}

#[test]
fn the_opponent_is_chosen_by_keyboard() {
    let mut screen = after("o");
    [KeyCode::Down, KeyCode::Down, KeyCode::Enter]
        .into_iter()
        .for_each(|key| screen.press(key.into()));
    let text = drawn(&settled(typed(screen, "4")), 80, 24);
    assert!(text.contains("Computer (beginner)") && text.matches("(o)").count() == 2, "{text}");
}

#[test]
fn a_review_fits_the_usual_terminal_and_survives_any_other() {
    let screen = settled(typed(settled(after("4455362a")), "jj"));
    let text = drawn(&screen, 80, 24);
    for part in ["wins", "in 2", "blunder", "@", "Player 2: 2 of 3", "[5??]", "w show why"] {
        assert!(text.contains(part), "{part}: {text}");
    }
    (1..90)
        .step_by(4)
        .for_each(|width| (0..30).for_each(|height| _ = drawn(&screen, width, height)));
}

#[test]
fn pasted_text_is_a_game_and_never_keys() {
    let mut screen = after("");
    screen.handle(crossterm::event::Event::Paste("4 4 5 3".into()));
    screen.handle(crossterm::event::Event::Paste("quit".into()));
    assert!(
        screen.session.game().moves() == [3, 3, 4, 2]
            && drawn(&screen, 80, 24).contains("can't be pasted")
    );
}

#[test]
fn menus_and_help_can_be_used_in_a_small_terminal() {
    let pressed_down = |mut screen: Screen| {
        (0..6).for_each(|_| screen.press(KeyCode::Down.into()));
        screen
    };
    assert!(drawn(&pressed_down(after("o")), 40, 12).contains(">Player 2: red: Perfect"));
    assert!(drawn(&after("?"), 60, 16).contains("for more"));
    assert!(drawn(&pressed_down(after("?")), 60, 16).contains("puzzles"));
}
