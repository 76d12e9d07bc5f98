//! Every verdict, reason and hint in seeded games.

use std::collections::{BTreeMap, BTreeSet};

use connect4_coach::{
    Analysis, EngineContext, Explanation, Hint, HintReason, Judgement, Kind, Merit, Theme, Verdict,
};
use connect4_engine::{Outcome, Score, Solver};
use connect4_rules::{Game, Side};

use crate::claims::check_win;
use crate::{after, engine, judge_last_move, score_of, seeded_game, solver};

fn can_win_in(game: &Game, side: Side, column: usize) -> bool {
    game.winning_columns(side).any(|winning| winning == column)
}

fn check_explanation(solver: &mut Solver, explanation: &Explanation) {
    let Explanation { before, played, was_missed, win } = explanation;
    let start = if *was_missed { before.clone() } else { after(before, &[*played]) };
    let winner = explanation.winner();
    assert_eq!(start.to_move(), Some(winner));
    assert_eq!(explanation.start(), start);
    check_win(solver, &start, win);

    let is_true = match explanation.theme() {
        Theme::Win => *was_missed && can_win_in(before, winner, win.line[0]),
        Theme::UnderThreat => !was_missed && win.moves() == [*played],
        Theme::Block => !was_missed && can_win_in(before, winner, win.line[0]),
        theme => theme == win.theme(),
    };
    assert!(is_true, "{explanation:?}");
}

fn check_merit(solver: &mut Solver, judgement: &Judgement, merit: Merit) {
    let before = &judgement.before;
    let mut outcome_of = |column| score_of(solver, before, column).outcome();
    let is_true = match merit {
        Merit::Starts(_) => outcome_of(judgement.column) == Outcome::Win,
        Merit::OnlyMove(outcome) => {
            before.legal_columns().filter(|&it| outcome_of(it) >= outcome).eq([judgement.column])
        }
    };
    let is_forced = Side::BOTH.iter().any(|&side| before.winning_columns(side).count() > 0);
    assert!(is_true && !is_forced && !judgement.is_instructive(), "{judgement:?}");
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
    let is_instructive = expected.is_mistake() || judgement.explanation().is_some();
    assert_eq!(judgement.better_column().is_some(), is_instructive);
    let has_reason = expected.is_mistake() && !judgement.awaits_reason;
    let was_missed = has_reason.then_some(expected == Verdict::MissedWin);
    assert_eq!(judgement.why().map(|why| why.was_missed), was_missed, "{judgement:?}");
    if let Some(merit) = judgement.merit {
        check_merit(solver, judgement, merit);
    }
    let Some(explanation) = judgement.explanation() else { return };
    check_explanation(solver, explanation);
    if let Some(why) = judgement.why().filter(|&why| why != explanation) {
        check_explanation(solver, why);
    }

    let better = judgement.better_column().unwrap();
    if explanation.was_missed {
        // The plainest win need not be the quickest.
        assert_eq!(better, explanation.win.line[0]);
        assert!(score_of(solver, before, better) > score, "{judgement:?}");
    } else {
        assert_eq!(score_of(solver, before, better), top);
    }
    if !expected.is_mistake() {
        let drops = score.winner_drops(before).unwrap();
        let best_drops = top.winner_drops(before).unwrap();
        let passed_over_a_win = top > Score::DRAW && best_drops == 1 && drops > 1;
        let hastened_a_loss = top < Score::DRAW && (best_drops >= drops + 3 || drops == 1);
        assert!(score < top && (passed_over_a_win || hastened_a_loss), "{judgement:?}");
    }
}

fn check_hint(solver: &mut Solver, game: &Game, hint: &Hint, top: Score) {
    assert_eq!(score_of(solver, game, hint.column), top, "{game}");
    let opponent = !game.to_move().unwrap();
    let is_block = can_win_in(game, opponent, hint.column);
    let is_true = match &hint.reason {
        HintReason::Wins(win) => {
            check_win(solver, game, win);
            top > Score::DRAW && win.line[0] == hint.column
        }
        HintReason::Blocks => is_block && top >= Score::DRAW,
        HintReason::BlocksInVain => {
            is_block && top < Score::DRAW && top.winner_drops(game) > Some(1)
        }
        HintReason::LostToStackedThreats | HintReason::LostToTwoThreats => {
            is_block && top < Score::DRAW && top.winner_drops(game) == Some(1)
        }
        &HintReason::Prevents(_, column) => {
            let springs_trap = |careless: usize| {
                let next = after(game, &[careless]);
                next.landing_cell(column).is_ok() && score_of(solver, &next, column) > Score::DRAW
            };
            top <= Score::DRAW && game.legal_columns().any(springs_trap)
        }
        &HintReason::Draws { is_only } => {
            let draws =
                game.legal_columns().filter(|&column| score_of(solver, game, column) == top);
            top == Score::DRAW && is_only == (draws.count() == 1)
        }
        HintReason::HoldsOut => top < Score::DRAW,
        HintReason::LooksBest | HintReason::Answer => false,
    };
    assert!(is_true, "{game}: {hint:?}");
    check_clue(game, hint);
}

fn check_clue(game: &Game, hint: &Hint) {
    let clue = hint.clue(game);
    assert!(!clue.is_empty(), "{game}: {hint:?}");
    assert_eq!(clue.iter().collect::<BTreeSet<_>>().len(), clue.len(), "{game}: {hint:?}");
    if hint.lines.is_empty() {
        assert!(clue.contains(&game.landing_cell(hint.column).unwrap()), "{game}: {hint:?}");
    }
}

/// Some seeded games, and how far back from the end each is checked.
struct Sweep {
    size: &'static str,
    games: usize,
    /// Verdicts and tactics are checked in positions with at most this many empty cells.
    empty_for_tactics: usize,
    /// Plans take far longer to find, so they are sought with at most this many.
    empty_for_plans: usize,
}

impl Sweep {
    /// Checks every column, played or not, and the hint. It counts the reasons of each theme.
    fn check(&self) -> BTreeMap<Theme, usize> {
        let mut engine = engine();
        let mut solver = solver();
        let mut themes = BTreeMap::new();
        for seed in 0..self.games {
            let game = seeded_game(&mut engine, self.size, seed);
            for discs in (game.rules().area() - self.empty_for_tactics..game.moves().len()).rev() {
                for theme in self.check_position(&mut engine, &mut solver, &game.rewound(discs)) {
                    *themes.entry(theme).or_insert(0) += 1;
                }
            }
        }
        themes
    }

    fn check_position(
        &self,
        engine: &mut EngineContext,
        solver: &mut Solver,
        game: &Game,
    ) -> Vec<Theme> {
        let is_late = game.rules().area() - game.moves().len() <= self.empty_for_plans;
        let is_quick_to_explain =
            |score: Score| is_late || score.winner_drops(game).is_some_and(|drops| drops <= 3);
        let top = solver.solve(game).unwrap();
        if top <= Score::DRAW || is_quick_to_explain(top) {
            check_hint(solver, game, &Hint::of(engine, game).unwrap(), top);
        }

        let analysis = Analysis::of(engine, game, &mut |_| ()).unwrap();
        let mut themes = Vec::new();
        for column in game.legal_columns() {
            let mut judgement = Judgement::of(game, column, &analysis);
            let played = judgement.scores.unwrap().played;
            if is_quick_to_explain(if played == Score::DRAW { top } else { played }) {
                judgement = judgement.explained(engine).unwrap();
                assert!(!judgement.awaits_reason);
            }
            check_judgement(solver, &judgement, top);
            themes.extend(judgement.explanation().map(Explanation::theme));
        }
        themes
    }
}

#[test]
fn verdicts_reasons_and_hints_are_true_over_thousands_of_moves() {
    let sweep = Sweep { size: "7x6", games: 160, empty_for_tactics: 28, empty_for_plans: 20 };
    let mut themes = sweep.check();
    themes.remove(&Theme::Deep);
    assert_eq!(themes.len(), 9, "{themes:?}");
    assert!(themes.values().all(|&count| count >= 20), "{themes:?}");
    assert!(themes.values().sum::<usize>() > 2000, "{themes:?}");
}

#[test]
fn they_are_true_with_an_odd_number_of_rows() {
    let sweep = Sweep { size: "6x5", games: 16, empty_for_tactics: 25, empty_for_plans: 18 };
    let themes = sweep.check();
    assert!(themes[&Theme::Plan] >= 20, "{themes:?}");
}

#[test]
fn they_are_true_with_a_shorter_line() {
    let size = "6x5 connect 3";
    let themes = Sweep { size, games: 16, empty_for_tactics: 25, empty_for_plans: 25 }.check();
    assert!(themes[&Theme::Forcing] >= 10, "{themes:?}");
}

#[test]
fn they_are_true_on_a_board_of_more_than_64_bits() {
    let size = "9x7 connect 5";
    let themes = Sweep { size, games: 32, empty_for_tactics: 22, empty_for_plans: 18 }.check();
    assert!(themes[&Theme::Plan] >= 10, "{themes:?}");
}

#[test]
fn mistakes_from_move_12_on_have_true_reasons_and_few_are_deep() {
    let mut engine = engine();
    let mut solver = solver();
    let mut kinds = Vec::new();
    for seed in 200..232 {
        let game = seeded_game(&mut engine, "7x6", seed);
        for discs in (12..=game.moves().len()).rev() {
            let judgement = judge_last_move(&mut engine, &game.rewound(discs));
            if let Some(why) = judgement.explained(&mut engine).unwrap().why() {
                check_explanation(&mut solver, why);
                kinds.push(why.win.kind());
            }
        }
    }
    let count = |kind| kinds.iter().filter(|&&it| it == kind).count();
    assert!(count(Kind::Plan) >= 20 && 10 * count(Kind::Deep) <= kinds.len(), "{kinds:?}");
}
