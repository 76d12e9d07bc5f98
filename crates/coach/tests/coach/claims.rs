//! Checks everything that one [`ForcedWin`] says.

use connect4_coach::{ColumnRule, ForcedWin, Kind, Plan, Tactic};
use connect4_engine::{Outcome, Solver};
use connect4_rules::{Cell, Game, Side, Status};

use crate::checker::{WrittenPlan, plan_holds, tactic_holds};
use crate::{after, score_of};

/// Panics unless all that `win` says of `start` is true.
pub fn check_win(solver: &mut Solver, start: &Game, win: &ForcedWin) {
    let winner = start.to_move().unwrap();
    let context = format!("{start}: {win:?}");
    assert_eq!(win.line.len() % 2, 1, "{context}");
    for index in (0..win.line.len()).step_by(2) {
        let score = score_of(solver, &after(start, &win.line[..index]), win.line[index]);
        assert_eq!(score.outcome(), Outcome::Win, "{context}");
    }

    let set_up = after(start, &win.line);
    match win.kind() {
        Kind::Tactic => assert!(tactic_holds(&set_up, winner), "{context}"),
        Kind::Plan => {
            let plan = win.plan.as_ref().unwrap();
            assert!(plan.first.len() <= 3 && win.line.len().div_ceil(2) <= 4, "{context}");
            assert!(plan_holds(&set_up, winner, &written(plan, start)), "{context}");
            check_sequel_follows_plan(&set_up, plan, &win.sequel);
        }
        Kind::Deep => {
            assert!(win.sequel.is_empty() && win.cells.is_empty(), "{context}");
            return;
        }
    }
    assert_eq!(after(start, &win.moves()).status(), Status::Won(winner), "{context}");
    if let Some(aim) = win.aim(start) {
        let end = after(start, &win.moves());
        assert!(aim.line.iter().all(|cell| end.winning_cells().contains(cell)), "{context}");
        assert!(aim.line.contains(&aim.target) && end.last_cell() == Some(aim.target), "{context}");
        let losers_last = end.rewound(end.moves().len() - 1).last_cell();
        let is_under = losers_last == Some(Cell { row: aim.target.row + 1, ..aim.target });
        assert_eq!(aim.under, losers_last.filter(|_| is_under), "{context}");
    }
    match win.tactic {
        Some(tactic) => assert!(deserves_name(start, win, tactic), "{context}"),
        None => assert_eq!(win.cells, win.plan.as_ref().unwrap().first, "{context}"),
    }
}

fn written(plan: &Plan, game: &Game) -> WrittenPlan {
    let word = |rule: &ColumnRule| match rule {
        ColumnRule::Avoid => "avoid",
        ColumnRule::Even => "even",
        ColumnRule::Odd => "odd",
        ColumnRule::Any => "any",
    };
    let numbers = |cell: &Cell| [cell.column + 1, game.rules().rows() - cell.row];
    WrittenPlan {
        columns: plan.columns.iter().map(word).collect(),
        first: plan.first.iter().map(numbers).collect(),
    }
}

/// At each of the winner's turns, the coach offers the checker's choices and plays one.
fn check_sequel_follows_plan(set_up: &Game, plan: &Plan, sequel: &[usize]) {
    for index in (1..sequel.len()).step_by(2) {
        let game = after(set_up, &sequel[..index]);
        let (_, mut choices) = plan.choices(&game);
        choices.sort_unstable();
        assert_eq!(choices, written(plan, &game).choices(&game, game.to_move().unwrap()));
        assert!(choices.contains(&sequel[index]), "{game}: {plan:?}");
    }
}

/// Whether the line and the cells of `win` are what the name `tactic` says.
fn deserves_name(start: &Game, win: &ForcedWin, tactic: Tactic) -> bool {
    let winner = start.to_move().unwrap();
    let set_up = after(start, &win.line);
    let cells = &win.cells[..];
    if tactic == Tactic::WinInOne {
        return win.line.len() == 1 && cells == [set_up.last_cell().unwrap()];
    }
    let threats: Vec<Cell> = set_up.threats(winner).collect();
    let is_playable = |cell: &Cell| set_up.landing_cell(cell.column) == Ok(*cell);
    let are_stacked = cells.len() == 2 && cells[0] == Cell { row: cells[1].row + 1, ..cells[1] };
    let are_apart = cells.len() >= 2 && cells.iter().all(is_playable);
    let is_one_move = win.line.len() == 1;
    let fits = match tactic {
        Tactic::WinInOne => unreachable!(),
        Tactic::BothEndsOpen => is_one_move && are_apart && are_ends_of_one_line(&set_up, cells),
        Tactic::TwoThreats => is_one_move && are_apart,
        Tactic::Stacked | Tactic::Seven => are_stacked && (is_one_move || win.plan.is_some()),
        Tactic::NoSafeMove => is_one_move && set_up.winning_columns(winner).next().is_none(),
        Tactic::ForcingRun => {
            !is_one_move && is_forcing(start, &win.line, winner) && (are_stacked || are_apart)
        }
        Tactic::QuietMove => {
            let is_forcing = is_forcing(&after(start, &win.line[..2]), &win.line[2..], winner);
            is_forcing && (are_stacked || are_apart)
        }
    };
    fits && !cells.is_empty() && cells.iter().all(|cell| threats.contains(cell))
}

fn are_ends_of_one_line(game: &Game, cells: &[Cell]) -> bool {
    let length = game.rules().connect();
    cells.iter().any(|left| {
        cells.iter().any(|right| {
            right.column == left.column + length
                && [0, length].contains(&left.row.abs_diff(right.row))
        })
    })
}

/// Whether each reply in `line` is a block, by a loser who has no win of its own.
fn is_forcing(start: &Game, line: &[usize], winner: Side) -> bool {
    (1..line.len()).step_by(2).all(|reply| {
        let game = after(start, &line[..reply]);
        game.winning_columns(winner).eq([line[reply]]) && game.winning_columns(!winner).count() == 0
    })
}
