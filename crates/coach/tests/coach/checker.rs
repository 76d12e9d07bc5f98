//! What a tactic and a plan claim, checked against every defence with the rules alone.
//!
//! It follows the words of `review --json`, and shares no code with the coach or the engine.

use std::collections::HashSet;

use connect4_rules::{Cell, Game, PositionKey, Side, Status};

/// A plan, as `review --json` writes it.
pub struct WrittenPlan {
    /// "even", "odd", "any" or "avoid", for each column.
    pub columns: Vec<&'static str>,
    /// Each is a column and a row, counted from 1 at the bottom left.
    pub first: Vec<[usize; 2]>,
}

/// Whether `side` has won, or wins with its next move whatever the reply.
pub fn tactic_holds(game: &Game, side: Side) -> bool {
    if game.is_over() {
        return game.status() == Status::Won(side);
    }
    game.to_move() == Some(!side)
        && game.legal_columns().all(|reply| {
            let game = game.after(reply).unwrap();
            game.legal_columns().any(|it| game.after(it).unwrap().status() == Status::Won(side))
        })
}

/// Whether `side` wins by `plan` against every defence, whichever of its choices it takes.
pub fn plan_holds(game: &Game, side: Side, plan: &WrittenPlan) -> bool {
    always_wins(&mut game.clone(), side, plan, &mut HashSet::new())
}

fn always_wins(
    game: &mut Game,
    side: Side,
    plan: &WrittenPlan,
    won: &mut HashSet<PositionKey>,
) -> bool {
    let columns = match game.to_move() {
        None => return game.status() == Status::Won(side),
        Some(mover) if mover == side => plan.choices(game, side),
        Some(_) if won.contains(&game.key()) => return true,
        Some(_) => game.legal_columns().collect(),
    };
    for column in columns {
        game.play(column).unwrap();
        let wins = always_wins(game, side, plan, won);
        game.undo();
        if !wins {
            return false;
        }
    }
    if game.to_move() != Some(side) {
        won.insert(game.key());
    }
    true
}

impl WrittenPlan {
    /// The columns, from the left, that the rule leaves to `side`.
    pub fn choices(&self, game: &Game, side: Side) -> Vec<usize> {
        let mut cells: Vec<Cell> =
            game.legal_columns().map(|column| game.landing_cell(column).unwrap()).collect();
        let row_number = |cell: Cell| game.rules().rows() - cell.row;
        let is_under_threat = |cell: Cell| {
            cell.row > 0 && game.completes_line(Cell { row: cell.row - 1, ..cell }, !side)
        };
        let is_first = |cell: Cell| self.first.contains(&[cell.column + 1, row_number(cell)]);
        let is_allowed = |cell: Cell| match self.columns[cell.column] {
            "even" => row_number(cell) % 2 == 0,
            "odd" => row_number(cell) % 2 == 1,
            "any" => true,
            "avoid" => false,
            other => panic!("{other} is no rule"),
        };

        let is_urgent = narrow(&mut cells, |cell| game.completes_line(cell, side))
            || narrow(&mut cells, |cell| game.completes_line(cell, !side));
        if !is_urgent {
            narrow(&mut cells, |cell| !is_under_threat(cell));
            if !narrow(&mut cells, is_first) {
                narrow(&mut cells, is_allowed);
            }
        }
        cells.iter().map(|cell| cell.column).collect()
    }
}

/// Keeps only the wanted cells if there are any, and says whether there are.
fn narrow(cells: &mut Vec<Cell>, is_wanted: impl Fn(Cell) -> bool) -> bool {
    let has_wanted = cells.iter().any(|&cell| is_wanted(cell));
    if has_wanted {
        cells.retain(|&cell| is_wanted(cell));
    }
    has_wanted
}

#[test]
fn the_checker_accepts_only_a_tactic_that_no_reply_stops() {
    let holds = |moves: &str| tactic_holds(&moves.parse().unwrap(), Side::First);
    assert!(holds("1212121"), "it has won");
    assert!(holds("44332"), "both ends are open");
    assert!(!holds("11223"), "one threat can be blocked");
    assert!(!holds("47375717"), "the wrong side is to move");
    assert!(!holds("1737474"), "the reply wins first");
    assert!(!holds("71212121"), "the other side has won");
}

#[test]
fn the_checker_accepts_a_known_plan_and_refuses_it_with_a_part_changed() {
    let game: Game = "264322332333224".parse().unwrap();
    let holds = |columns: [&'static str; 7], first: &[[usize; 2]]| {
        let plan = WrittenPlan { columns: columns.to_vec(), first: first.to_vec() };
        plan_holds(&game, Side::First, &plan)
    };
    let columns = ["avoid", "avoid", "avoid", "odd", "any", "even", "even"];
    assert!(holds(columns, &[[4, 5]]));
    assert!(!holds(columns, &[]));
    assert!(!holds(["avoid", "avoid", "avoid", "odd", "any", "odd", "odd"], &[[4, 5]]));
    assert!(!holds(["any"; 7], &[[4, 5]]));
}
