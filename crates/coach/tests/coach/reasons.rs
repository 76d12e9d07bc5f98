use std::collections::HashMap;
use std::mem::discriminant;
use std::time::Duration;

use connect4_coach::{
    Analysis, EngineContext, Explanation, Hint, HintReason, Judgement, Reason, Verdict,
};
use connect4_engine::{Level, Options, Outcome, Score, Solver};
use connect4_rules::{Game, Side, Status};

use crate::{after, score_of, solver};

fn can_win_in(game: &Game, side: Side, column: usize) -> bool {
    game.winning_columns(side).any(|winning| winning == column)
}

fn can_win(game: &Game, side: Side) -> bool {
    game.winning_columns(side).next().is_some()
}

/// Whether each of the winner's moves in `line` threatens, and leaves the loser no win of its own.
fn is_forcing(start: &Game, line: &[usize], winner: Side) -> bool {
    (1..line.len()).step_by(2).all(|reply| {
        let game = after(start, &line[..reply]);
        can_win_in(&game, winner, line[reply]) && !can_win(&game, !winner)
    })
}

fn check_explanation(solver: &mut Solver, explanation: &Explanation) {
    let Explanation { before, played, was_missed, win } = explanation;
    let start = if *was_missed { before.clone() } else { after(before, &[*played]) };
    let winner = explanation.winner();
    let line = &win.line[..];
    assert_eq!(start.to_move(), Some(winner));
    assert_eq!(after(before, &explanation.line()), after(&start, line));
    assert_eq!(after(&start, line).status(), Status::Won(winner));
    assert_eq!(win.cells.is_empty(), win.pattern.is_none());

    let first_move = score_of(solver, &start, line[0]);
    assert_eq!(first_move.outcome(), Outcome::Win);
    let drops = first_move.winner_drops(&start).unwrap();
    let is_best_play =
        solver.solve(&start).unwrap().winner_drops(&start) == Some(line.len().div_ceil(2));
    let after_first = after(&start, &line[..1]);

    let is_true = match explanation.reason() {
        Reason::MissedWinInOne => *was_missed && line.len() == 1,
        Reason::PlayedUnderThreat => !was_missed && line == [*played],
        Reason::LeftUnblocked => line[0] != *played && can_win_in(before, winner, line[0]),
        Reason::TwoThreats => {
            let threats: Vec<_> = after_first.threats(winner).collect();
            drops == 2
                && win.cells.len() >= 2
                && win.cells.iter().all(|cell| threats.contains(cell))
        }
        Reason::ForcingRun(columns) => {
            let are_its_moves =
                columns.iter().enumerate().all(|(index, &column)| line[2 * index] == column);
            are_its_moves && 2 * columns.len() + 1 == line.len() && is_forcing(&start, line, winner)
        }
        Reason::QuietThenForcing => {
            drops <= line.len().div_ceil(2)
                && is_forcing(&after(&start, &line[..2]), &line[2..], winner)
        }
        Reason::NoSafeMoves { threat, is_on_board } => {
            let cornered = after(&start, &line[..line.len() - 2]);
            let loses = |column| can_win(&after(&cornered, &[column]), winner);
            assert_eq!(cornered.landing_cell(threat.column).unwrap().row, threat.row + 1);
            assert_eq!(is_on_board, after_first.completes_line(threat, winner));
            is_best_play && !can_win(&cornered, winner) && cornered.legal_columns().all(loses)
        }
        Reason::LineOnly => is_best_play,
    };
    assert!(is_true, "{explanation:?}");
}

fn check_judgement(solver: &mut Solver, judgement: &Judgement, top: Score) {
    let before = &judgement.before;
    let score = score_of(solver, before, judgement.column);
    let expected = match (top.outcome(), score.outcome()) {
        _ if score == top => Verdict::Best,
        (Outcome::Win, Outcome::Draw) => Verdict::MissedWin,
        (Outcome::Win | Outcome::Draw, Outcome::Loss) => Verdict::Blunder,
        _ => Verdict::Good,
    };
    assert_eq!(judgement.verdict, expected, "{judgement:?}");
    assert_eq!(judgement.better_column().is_some(), judgement.explanation.is_some());
    let Some(explanation) = &judgement.explanation else {
        assert!(!expected.is_mistake(), "{judgement:?}");
        return;
    };
    check_explanation(solver, explanation);
    assert_eq!(score_of(solver, before, judgement.better_column().unwrap()), top);
    if explanation.was_missed {
        assert_eq!(judgement.better_column(), Some(explanation.line()[0]));
    }
    if !expected.is_mistake() {
        let drops = score.winner_drops(before).unwrap();
        let best_drops = top.winner_drops(before).unwrap();
        let passed_over_a_win = top > Score::DRAW && best_drops == 1 && drops > 1;
        let hastened_a_loss = top < Score::DRAW && best_drops >= drops + 3;
        assert!(passed_over_a_win || hastened_a_loss, "{judgement:?}");
    }
}

fn check_hint(solver: &mut Solver, game: &Game, hint: &Hint, top: Score) {
    assert_eq!(score_of(solver, game, hint.column), top, "{game}");
    let is_block = can_win_in(game, !game.to_move().unwrap(), hint.column);
    let is_true = match hint.reason {
        HintReason::Wins { drops, .. } => {
            top > Score::DRAW && top.winner_drops(game) == Some(drops)
        }
        HintReason::Blocks => is_block && top >= Score::DRAW,
        HintReason::BlocksInVain(score) => {
            is_block && score == top && top < Score::DRAW && top.winner_drops(game) > Some(1)
        }
        HintReason::LostToStackedThreats | HintReason::LostToTwoThreats => {
            is_block && top < Score::DRAW && top.winner_drops(game) == Some(1)
        }
        HintReason::Draws { is_only } => {
            let draws =
                game.legal_columns().filter(|&column| score_of(solver, game, column) == top);
            top == Score::DRAW && is_only == (draws.count() == 1)
        }
        HintReason::HoldsOut(score) => score == top && top < Score::DRAW,
        HintReason::LooksBest => false,
    };
    assert!(is_true, "{game}: {hint:?}");
}

#[test]
fn verdicts_reasons_and_hints_are_true_over_thousands_of_positions() {
    const LEVELS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
    let mut engine = EngineContext::new(Options::default(), Some(Duration::MAX));
    let mut solver = solver();
    let mut reasons = HashMap::new();
    for seed in 0..160 {
        let size = match seed {
            ..130 => "7x6",
            _ if seed % 2 == 0 => "6x5",
            _ => "6x5 connect 3",
        };
        let levels = [LEVELS[seed % 4], LEVELS[seed / 4 % 4]];
        let game = engine.play_game(size.parse().unwrap(), levels, seed as u64).unwrap();
        // Every column, played or not, of each position that solves quickly.
        for discs in (game.rules().area() - 25..game.moves().len()).rev() {
            let before = game.rewound(discs);
            let top = solver.solve(&before).unwrap();
            let analysis = Analysis::of(&mut engine, &before, &mut |_| ()).unwrap();
            for column in before.legal_columns() {
                let judgement = Judgement::of(&mut engine, &before, column, &analysis).unwrap();
                check_judgement(&mut solver, &judgement, top);
                if let Some(explanation) = judgement.explanation {
                    *reasons.entry(discriminant(&explanation.reason())).or_insert(0) += 1;
                }
            }
            check_hint(&mut solver, &before, &Hint::of(&mut engine, &before).unwrap(), top);
        }
    }
    assert_eq!(reasons.len(), 8, "{reasons:?}");
    assert!(reasons.values().all(|&count| count >= 20), "{reasons:?}");
    assert!(reasons.values().sum::<u32>() > 2000, "{reasons:?}");
}
