use connect4_rules::Side;
use connect4_session::Command::{Drop, NewGame, Redo, Rematch, Undo};
use connect4_session::{Dice, PlayerError, Session, Setup, checked_players};

use crate::{moves, play};

fn after(moves: &str) -> Session {
    let mut session = Session::new(Setup::default());
    play(&mut session, moves);
    session
}

#[test]
fn a_full_column_costs_no_turn() {
    let mut session = after("444444");
    assert_eq!(session.apply(Drop(3)).unwrap_err().to_string(), "Column 4 is full");
    assert_eq!(session.notice(), Some("Column 4 is full"));
    assert_eq!(session.status(), "Player 1's turn");
    play(&mut session, "5");
    assert_eq!((moves(&session).as_str(), session.notice()), ("4444445", None));
}

#[test]
fn a_new_move_ends_redo() {
    let mut session = after("4455");
    for command in [Undo, Undo, Redo, Drop(0)] {
        session.apply(command).unwrap();
    }
    assert_eq!(moves(&session), "4451");
    assert!(!session.allows(Redo));
}

#[test]
fn undo_after_the_end_takes_back_the_win_and_its_point() {
    let mut session = after("1212121");
    assert_eq!((session.status().as_str(), session.wins(Side::First)), ("Player 1 wins!", 1));
    session.apply(Undo).unwrap();
    assert_eq!((session.status().as_str(), session.wins(Side::First)), ("Player 1's turn", 0));
    session.apply(Redo).unwrap();
    assert_eq!(session.wins(Side::First), 1);
}

#[test]
fn a_rematch_swaps_sides_and_the_tally_follows_the_people() {
    let mut session = after("1212121");
    session.apply(Rematch).unwrap();
    assert_eq!(session.status(), "Player 2's turn");
    assert_eq!(session.player(Side::First).symbol(), 'o');
    play(&mut session, "31212121");
    assert_eq!(session.status(), "Player 1 wins!");
    assert_eq!(Side::BOTH.map(|side| session.wins(side)), [0, 2]);
}

#[test]
fn every_way_to_leave_a_game_can_be_undone() {
    let resize = |session: &mut Session| {
        let mut settings = session.settings().clone();
        settings.board.columns = 9;
        session.change_settings(settings).unwrap();
    };
    let twice = |session: &mut Session| {
        [NewGame, NewGame].into_iter().for_each(|c| session.apply(c).unwrap())
    };
    for leave in [twice, |session: &mut Session| session.apply(Rematch).unwrap(), resize] {
        let mut session = after("445");
        let game = session.game().clone();
        leave(&mut session);
        assert_eq!(moves(&session), "-");
        session.apply(Undo).unwrap();
        assert_eq!((session.game(), session.status().as_str()), (&game, "Player 2's turn"));
        session.apply(Redo).unwrap();
        assert_eq!(moves(&session), "-");
    }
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
    assert_eq!(checked_players([" 李 ", "b"], ["🔴", "o"]).unwrap()[0].name(), "李");
}

#[test]
fn dice_stay_in_range_and_reach_every_face() {
    let mut dice = Dice::new(Some(1));
    let faces: std::collections::BTreeSet<usize> = (0..100).map(|_| dice.below(7)).collect();
    assert!(faces.into_iter().eq(0..7));
}
