//! Playing a review's win for oneself, and defending against its plan.

use connect4_formats::Colour;
use connect4_rules::Game;
use connect4_session::BoardCommand::{Drop, Redo};
use connect4_session::Command::{BackToPlay, Hint, ToggleRules, ToggleStudy};
use connect4_session::StudyCommand::{Defend, GoTo, ShowWhy, TryIt};
use connect4_session::{PuzzleCommand, Refusal};
use connect4_view::{Mark, ModeKind};

use crate::driver::{Driver, labels};

/// After its last move, the second player wins with column 7 and then a plan.
const BEFORE_PLAN: &str = "4344443333342777222277666";

impl Driver {
    fn game(&self) -> Game {
        self.moves().parse().unwrap()
    }

    /// Plays to the end of the game by nothing but the marks and the small print.
    pub fn follow_the_marks(&mut self) {
        while let Some(side) = self.game().to_move() {
            let game = self.game();
            let board = self.view().board;
            for cell in game.threats(!side).filter(|_| game.winning_columns(side).count() == 0) {
                let below = connect4_rules::Cell { row: cell.row + 1, ..cell };
                if below.row < game.rules().rows() {
                    assert!(!board.cell(below).marks.contains(&Mark::Dot), "a dot under a threat");
                }
            }
            let gives_win = |column| game.after(column).unwrap().winning_columns(!side).count() > 0;
            let priority = |&column: &usize| {
                let marks = &board.cell(game.landing_cell(column).unwrap()).marks;
                [
                    marks.iter().any(|mark| matches!(mark, Mark::Step(1, _))),
                    game.winning_columns(side).any(|it| it == column),
                    !gives_win(column),
                    marks.contains(&Mark::Star),
                    marks.contains(&Mark::Dot),
                ]
            };
            self.ask(Drop(game.legal_columns().max_by_key(priority).unwrap()));
            assert!(!self.panel().text.starts_with("Not that one"), "{}", self.advice());
        }
    }
}

/// The study of the mistake that allows the plan. The earlier moves are left unexplained.
fn at_plan() -> Driver {
    let mut game = Driver::at(BEFORE_PLAN);
    game.send(ToggleStudy);
    game.send(GoTo(BEFORE_PLAN.len()));
    while !labels(&game.panel().buttons).contains(&"Show why") {
        assert!(game.work());
    }
    game
}

#[test]
fn a_tactic_is_tried_out_and_the_review_waits() {
    let mut game = Driver::studying("4455362");
    let mistake = game.advice();
    assert_eq!(game.refusal(Defend), Refusal::NoPlan);
    game.ask(TryIt);
    assert_eq!([game.panel().heading, game.status()], ["Try it: win for Player 1", "Your turn"]);

    game.ask(Drop(0));
    assert_eq!(
        game.panel().text,
        "Not that one. It leaves the other side a way out of your threats."
    );
    game.ask(PuzzleCommand::TryAgain);
    game.ask(Drop(2));
    game.ask(Drop(0));
    assert_eq!(game.panel().text, "Not that one. You could have won at once.");
    game.ask(PuzzleCommand::TryAgain);
    game.ask(Drop(5));
    assert!(game.panel().text.starts_with("You did it") && game.status() == "You win!");

    game.ask(PuzzleCommand::TryAgain);
    assert_eq!(game.moves(), "4455");
    game.ask(BackToPlay);
    assert_eq!((game.view().mode, game.advice()), (ModeKind::Study, mistake));
    game.ask(BackToPlay);
    assert_eq!(game.moves(), "4455362");
    assert!(game.session.take_writes().is_empty());
}

#[test]
fn a_plan_leads_with_its_line_and_its_waiting_moves_are_one_step() {
    let mut game = at_plan();
    assert_eq!(
        game.panel().text,
        "Now Player 2 can play column 7, and aim at the marked four. Here, Player 2 gets every gap but one, \
         and then Player 1 must play under that one, in column 5. Player 1 should have played column 5."
    );
    assert_eq!((game.view().board.strokes.len(), game.marked(Mark::Under).len()), (1, 1));
    assert!(!game.marked(Mark::Aim(Colour::Red)).is_empty());
    assert!(game.column_labels().is_empty() && game.marked(Mark::Dot).is_empty());
    assert!(game.panel().instructions.concat().starts_with("The sign under the gap"));

    game.send(ShowWhy);
    assert!(game.panel().heading.ends_with("step 1 of 4"), "{}", game.advice());
    game.send(Redo);
    assert!(game.watch().len() > 3);
    assert!(
        game.advice().ends_with(
            "step 2 of 4. Now Player 1 has no safe move left: each lets the other side win on top."
        ),
        "{}",
        game.advice()
    );
    let waited = game.moves();
    game.send(Redo);
    game.send(Redo);
    assert_eq!(game.status(), "Player 2 wins!");

    game.send(GoTo(BEFORE_PLAN.len()));
    game.send(ShowWhy);
    game.send(Redo);
    game.send(Redo);
    assert_eq!(game.watch(), [waited], "a second press skips the wait");
}

#[test]
fn with_its_rules_a_plan_is_drawn_whole_and_told_move_by_move() {
    let mut game = at_plan();
    game.send(ToggleRules);
    assert_eq!(game.column_labels()[..2], ["even rows", "keep out"]);
    assert_eq!(game.marked(Mark::Dot).len(), 6);
    let small_print = game.panel().instructions.join(" ");
    assert!(
        ["answer on top in columns 1 and 5", "Dots", "A threat is", "odd"]
            .iter()
            .all(|term| small_print.contains(term))
    );

    game.send(ShowWhy);
    assert!(game.panel().text.starts_with("Player 2 plays column 7, and the plan begins."));
    for mover in ["Player 1", "Player 2"].iter().cycle() {
        if game.session.apply(Redo.into()).is_err() {
            break;
        }
        assert!(game.panel().text.starts_with(mover), "{}", game.advice());
    }
    assert!(game.panel().text.ends_with("has four in a row."));
    assert_eq!(game.status(), "Player 2 wins!");
}

#[test]
fn the_marks_alone_carry_a_plan_through_against_the_best_defence() {
    let mut game = at_plan();
    game.ask(TryIt);
    game.ask(Drop(4));
    assert!(game.panel().text.starts_with("Not that one. This disc is right under a threat"));
    game.ask(PuzzleCommand::TryAgain);
    game.follow_the_marks();
    assert_eq!(game.panel().text, "You did it, against the best defence.");
}

#[test]
fn a_plan_holds_against_whatever_is_tried() {
    let mut game = at_plan();
    game.ask(Defend);
    assert_eq!(game.panel().heading, "Try it: defend for Player 1");
    assert_eq!(game.refusal(Hint), Refusal::PlanIsHint);
    for stride in 0..5 {
        while !game.game().is_over() {
            let columns: Vec<usize> = game.game().legal_columns().collect();
            game.ask(Drop(columns[stride * game.moves().len() / 2 % columns.len()]));
        }
        assert_eq!(game.status(), "Player 2 wins!");
        assert_eq!(game.panel().text, "The plan held, as it does against every defence.");
        game.ask(PuzzleCommand::TryAgain);
    }
}
