use std::collections::HashSet;

use connect4_coach::{Analysis, EngineContext, Judgement, Reason};
use connect4_engine::{Level, Options};
use connect4_rules::{Notation, Player, Rules};
use connect4_session::Command;
use connect4_session::words::Voice;

use crate::driver::Driver;

/// What the words for a judgement with an explanation must say.
fn expected_words(judgement: &Judgement) -> Vec<String> {
    let explanation = judgement.explanation.as_ref().unwrap();
    let [winner, loser] =
        [explanation.winner(), !explanation.winner()].map(|side| ["Ann", "Bo"][side.index()]);
    let first = explanation.win.line[0] + 1;
    let claim = match explanation.reason() {
        Reason::MissedWinInOne => format!("missed a win in one, in column {first}"),
        Reason::LeftUnblocked => format!("{winner}'s threat in column {first} unblocked"),
        Reason::PlayedUnderThreat => format!("under {winner}'s winning cell in column {first}"),
        Reason::TwoThreats => {
            format!("after {winner} plays column {first}, {loser} can block only one")
        }
        Reason::ForcingRun(columns) => {
            format!("and then {}. {loser} must block", columns.last().unwrap() + 1)
        }
        Reason::QuietThenForcing => {
            format!("can't be stopped: after {winner} plays column {first}")
        }
        Reason::LineOnly => format!("a win for {winner}, by the line {first} "),
        Reason::NoSafeMoves { threat, is_on_board } => {
            let row = Rules::CLASSIC.row_number(threat);
            let verb = if is_on_board { "has" } else { "can build" };
            format!(
                "{winner} {verb} an {} threat in column {}, row {row}",
                ["even", "odd"][row % 2],
                threat.column + 1
            )
        }
    };
    let how = match (judgement.verdict.is_mistake(), explanation.was_missed) {
        (true, _) => "better",
        (false, true) => "quicker: it wins at once",
        (false, false) => "more stubborn: it loses in",
    };
    vec![claim, format!("Column {} was {how}", judgement.better_column().unwrap() + 1)]
}

#[test]
fn every_kind_of_reason_is_worded_with_its_own_players_and_columns() {
    let mut engine = EngineContext::new(Options::default().threads(1), None);
    let voice = Voice::new([Player::new("Ann", 'x'), Player::new("Bo", 'o')], Notation::ONE_BASED);
    let mut kinds = HashSet::new();
    for seed in 0..12 {
        let game = engine.play_game(Rules::CLASSIC, [Level::Medium, Level::Medium], seed).unwrap();
        for before in (18..game.moves().len()).rev().map(|discs| game.rewound(discs)) {
            let analysis = Analysis::of(&mut engine, &before, &mut |_| ()).unwrap();
            for column in before.legal_columns() {
                let judgement = Judgement::of(&mut engine, &before, column, &analysis).unwrap();
                let Some(explanation) = &judgement.explanation else { continue };
                let text = voice.reason(&judgement);
                assert_eq!(text.starts_with("It missed"), explanation.was_missed, "{text}");
                for part in expected_words(&judgement) {
                    assert!(text.contains(&part), "{part}: {text}");
                }
                kinds.insert(std::mem::discriminant(&explanation.reason()));
            }
        }
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn a_move_that_is_no_mistake_is_compared_with_the_best() {
    for (moves, advice) in [
        ("4", "Move 1: Player 1 played column 4, a best move. It wins in 21."),
        ("44", "Move 2: Player 2 played column 4, the longest defence. It loses in 20."),
        (
            "41",
            "Move 2: Player 2 played column 1, in a game already lost. It loses in 17; column 4 loses in 20.",
        ),
        ("1212121", "Move 7: Player 1 played column 1, a best move. It wins at once."),
    ] {
        let mut game = Driver::at(moves);
        game.ask(Command::ToggleStudy);
        assert_eq!(game.advice(), advice);
    }
}

#[test]
fn a_hint_in_a_drawn_or_lost_game_says_so() {
    for (moves, ending) in [
        ("3", "holds the draw, and nothing wins"),
        ("4", "against best play it loses in 20"),
        ("45453554342153", "the game is lost: a second threat is right on top of it"),
        ("44553", "the game is lost: there is another in a second column"),
    ] {
        let mut game = Driver::at(moves);
        game.ask(Command::Hint);
        assert!(game.message().ends_with(ending), "{}", game.message());
    }
}
