//! The full-screen game, by its keys and on a terminal in memory.

use connect4_desktop::HostSetup;
use connect4_formats::{Controller, Seat};
use connect4_rules::Game;
use connect4_session::DialogKind;
use connect4_words::Catalogue;
use crossterm::event::{Event, KeyCode};
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::layout::draw;
use super::screen::Screen;

impl Screen {
    fn of_game(game: Game) -> Self {
        let mut setup = HostSetup::default();
        setup.session.first_game.game = game;
        Self::new(setup, true, || ()).unwrap()
    }

    /// Presses each key, and waits for whatever it starts.
    fn keys(mut self, keys: impl IntoIterator<Item = KeyCode>) -> Self {
        for key in keys {
            self.handle(Event::Key(key.into()));
            self.host.wait_until_idle();
        }
        self
    }

    fn typed(self, text: &str) -> Self {
        self.keys(text.chars().map(KeyCode::Char))
    }

    fn drawn(&self, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| draw(frame, self)).unwrap();
        terminal.backend().to_string()
    }

    #[track_caller]
    fn assert_shows(&self, part: &str) {
        let text = self.drawn(80, 24);
        assert!(text.contains(part), "{part}:\n{text}");
    }

    fn moves(&self) -> String {
        self.host.view().board.moves.clone()
    }
}

fn after(keys: &str) -> Screen {
    Screen::of_game(Game::default()).typed(keys)
}

#[test]
fn a_win_is_marked_without_relying_on_colour() {
    for (width, height) in [(80, 24), (40, 14)] {
        let text = after("112244553").drawn(width, height);
        assert!(text.contains("Player 1 wins!") && text.contains("1 – 0"), "{text}");
        assert_eq!(text.matches("*x*").count(), 5, "{text}");
    }
}

#[test]
fn the_usual_terminal_has_the_large_board_from_start_to_end() {
    for keys in ["", "4", "4444444", "1212121", "12121213", "1212121r"] {
        let screen = after(keys);
        screen.assert_shows("1     2     3     4     5     6     7");
        screen.assert_shows("q quit");
    }
}

#[test]
fn a_refused_move_says_why() {
    after("4444444").assert_shows("Column 4 is full");
    after("8").assert_shows("Choose a column from 1 to 7");
}

#[test]
fn arrows_undo_and_redo_reach_the_game() {
    let screen = after("44uUy").keys([KeyCode::End, KeyCode::Left, KeyCode::Enter]);
    assert_eq!(screen.moves(), "46");
}

#[test]
fn quitting_asks_only_during_a_game() {
    for (keys, has_ended) in
        [("q", true), ("4q", false), ("4qn", false), ("4qy", true), ("4qq", true)]
    {
        assert_eq!(after(keys).has_ended(), has_ended, "{keys}");
    }
}

#[test]
fn every_terminal_size_shows_the_board_or_says_that_it_is_too_small() {
    Screen::of_game("64x64: -".parse().unwrap()).assert_shows("Too small");
    let game = after("4");
    let help = after("4?");
    for width in (1..50).step_by(3) {
        for height in 0..26 {
            let text = game.drawn(width, height);
            let can_hold_words = width >= 21 && height >= 3;
            assert!(
                !can_hold_words || text.contains("(x)") || text.contains("Too small"),
                "{text}"
            );
            help.drawn(width, height);
        }
    }
}

#[test]
fn the_opponent_is_chosen_by_keyboard() {
    let screen = after("o").keys([KeyCode::Down, KeyCode::Enter]).typed("4");
    screen.assert_shows("Computer (auto)");
    assert_eq!(screen.drawn(80, 24).matches("(o)").count(), 2);
}

#[test]
fn a_bot_is_listed_for_its_own_seat_alone() {
    for seat in Seat::BOTH {
        let mut setup = HostSetup::default();
        setup.session.first_game.starter = seat.other();
        setup.session.first_game.participants[seat.index()].controller = Controller::Bot(seat);
        let menu = Screen::new(setup, true, || ()).unwrap().typed("o").drawn(80, 24);
        let shown = [menu.contains("Player 1: Bot"), menu.contains("(*) Bot")];
        assert_eq!(shown, Seat::BOTH.map(|it| it == seat), "{menu}");
        assert!(!menu.contains("( ) Bot"));
    }
}

#[test]
fn a_review_fits_the_usual_terminal_and_survives_any_other() {
    let screen = after("4455362a");
    for part in ["How Player 2 lost", "1x", "!x a threat", "no the move played", "w show how"] {
        screen.assert_shows(part);
    }
    let large = screen.drawn(100, 36);
    assert!(large.contains("[5??]") && large.contains("@ this move"), "{large}");
    after("4455362av").assert_shows("in 2");
    for width in (1..90).step_by(4) {
        for height in 0..30 {
            screen.drawn(width, height);
        }
    }
}

#[test]
fn pasted_text_is_a_game_and_never_keys() {
    let mut screen = after("");
    screen.handle(Event::Paste("4 4 5 3".into()));
    screen.handle(Event::Paste("quit".into()));
    assert_eq!(screen.moves(), "4453");
    screen.assert_shows("can't be pasted");
}

#[test]
fn menus_and_help_can_be_used_in_a_small_terminal() {
    let down = [KeyCode::Down; 7];
    assert!(after("o").keys(down).drawn(40, 12).contains(">Opponent: Perfect"));
    assert!(after("?").drawn(60, 16).contains("for more"));
    assert!(after("?").keys([KeyCode::Down; 20]).drawn(60, 16).contains("The move played"));
    let narrow = after("?").drawn(40, 60);
    assert!(narrow.contains("  x             Puzzles by theme"), "{narrow}");
}

#[test]
fn a_file_is_replaced_only_after_a_yes_and_can_be_loaded_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Game");
    std::fs::write(&path, "12").unwrap();
    let name = path.to_str().unwrap();

    let screen = after("4453gs").typed(name).keys([KeyCode::Enter]);
    screen.assert_shows("y replace it");
    let screen = screen.typed("n");
    screen.assert_shows("Save: ");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "12");

    let screen = screen.keys([KeyCode::Enter]).typed("y");
    screen.assert_shows("Saved ");
    assert_eq!(screen.typed("ngl").typed(name).keys([KeyCode::Enter]).moves(), "4453");
}

#[test]
fn copied_moves_are_shown_until_the_next_key() {
    let mut screen = after("4453gk");
    assert_eq!(screen.take_clipboard().as_deref(), Some("4453"));
    screen.assert_shows("The moves");
    assert_eq!(screen.typed("11").moves(), "44531");
}

#[test]
fn keys_that_are_typed_ahead_wait_for_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let keys = format!("4gs{}\n56", folder.path().join("game").display());
    let mut screen = after("");
    for key in keys.chars() {
        let code = if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
        screen.handle(Event::Key(code.into()));
    }
    while screen.host.is_storage_busy() {
        screen.host.wait_for_storage();
        screen.poll();
    }
    assert_eq!(screen.moves(), "456");
    assert!(folder.path().join("game").exists());
}

#[test]
fn a_position_is_set_up_by_columns_and_opens_with_its_best_move() {
    let screen = after("e4xo5x");
    screen.assert_shows("[ ]");
    screen.assert_shows("Red to move");
    let screen = screen.typed("o3xx");
    screen.assert_shows("4 black and 2 red");
    let screen = screen.keys([KeyCode::Backspace, KeyCode::Backspace, KeyCode::Enter]);
    screen.assert_shows("Column 3 wins: it makes");
    assert_eq!(screen.moves(), "7/7/7/7/3oo2/3xx2 x");
}

#[test]
fn a_digit_goes_to_its_lesson_and_keeps_the_menu_open() {
    after("l30").assert_shows("> 3. ");
}

#[test]
fn a_lesson_is_chosen_from_the_menu_and_its_plan_is_drawn() {
    let menu = after("l").keys([KeyCode::Up, KeyCode::Up, KeyCode::Up]);
    assert!(menu.drawn(40, 12).contains("> 9. The follow-up"), "{}", menu.drawn(40, 12));
    let lesson = menu.keys([KeyCode::Enter]);
    for part in ["Lesson 9", "even", "1o", "c how exactly"] {
        lesson.assert_shows(part);
    }
}

#[test]
fn the_arrows_pass_over_a_theme_that_has_no_puzzles() {
    after("x").keys([KeyCode::Down]).assert_shows("> A win in one");
}

#[test]
fn progress_shows_a_result_and_scrolls_back_at_once() {
    let screen = after("1212121k");
    screen.assert_shows("Player 2");
    let top = screen.drawn(60, 8);
    let screen = screen.keys([KeyCode::Down; 30]);
    let end = screen.drawn(60, 8);
    assert_ne!(end, top);
    assert_ne!(screen.keys([KeyCode::Up]).drawn(60, 8), end);
}

#[test]
fn no_english_shows_in_a_made_up_language() {
    let screens = [
        "",
        "44",
        "4444444",
        "?",
        "o",
        "g",
        "gs",
        "4gk",
        "l",
        "l\n",
        "x",
        "1212121k",
        "4q",
        "e4x",
        "44hhh",
        "4455362a",
        "4455362aw",
    ];
    for keys in screens {
        let mut setup = HostSetup::default();
        setup.presentation.catalogue = Catalogue::for_language(Catalogue::MADE_UP);
        let code = |key| if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
        let mut screen = Screen::new(setup, true, || ()).unwrap().keys(keys.chars().map(code));
        screen.take_clipboard();
        for (width, height) in [(100, 60), (30, 5)] {
            // A single letter is a key, and x and o are discs.
            let text = screen.drawn(width, height);
            let mut words = text.split(|it: char| !it.is_ascii_alphabetic());
            let is_english = |word: &&str| word.trim_matches(['x', 'o']).len() > 1;
            assert_eq!(words.find(is_english), None, "{keys}:\n{text}");
        }
    }
}

#[test]
fn every_kind_of_field_can_be_changed_by_keyboard() {
    let mut screen = after("");
    screen.send(DialogKind::Settings);
    let screen = screen.typed("qAnn").keys([KeyCode::Backspace, KeyCode::Left, KeyCode::Left]);
    let screen = screen.keys([KeyCode::Left, KeyCode::Up, KeyCode::Left]).typed(" ");
    screen.assert_shows(">Reduced motion: [x]");
    let view = screen.keys([KeyCode::Enter]).host.view();
    assert_eq!((view.players[0].name.as_str(), view.board.rules.columns()), ("qAn", 8));
    assert!(view.reduces_motion);
}

#[test]
fn names_are_typed_and_the_tally_is_reset_in_one_dialog() {
    let screen = after("1212121tAnn").keys([KeyCode::Enter]).typed("t");
    screen.assert_shows("Ann (x)  1 – 0");
    let screen = screen.keys([KeyCode::Up, KeyCode::Char(' '), KeyCode::Enter]);
    screen.assert_shows("Ann (x)  0 – 0");
}
