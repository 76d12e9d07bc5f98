//! What the coach's panel says, in study and in a puzzle.

use connect4_coach::{Explanation, Judgement, Puzzle, PuzzleGoal, Verdict};
use connect4_engine::Score;
use connect4_rules::{Game, Side};

use super::coach::result;
use super::voice::Voice;

/// A heading, and the text under it.
pub(crate) struct Advice {
    pub heading: String,
    pub text: String,
}

fn advice(heading: impl Into<String>, text: impl Into<String>) -> Advice {
    Advice { heading: heading.into(), text: text.into() }
}

pub(crate) const ESTIMATES_CAVEAT: &str =
    " This position is too large to prove in time, so \"looks\" marks an estimate.";
pub(crate) const ONE_RIGHT_MOVE: &str = "There is exactly one right move.";
pub(crate) const RIGHT_SO_FAR: &str = "Right so far. Keep going.";
pub(crate) const CHECKING: &str = "Checking…";

pub(crate) fn empty_board() -> Advice {
    advice("The empty board", "Step forward, or drop discs to try a line.")
}

pub(crate) fn given_position() -> Advice {
    advice("The position as given", "Drop discs to try a line, or play on from here.")
}

pub(crate) fn judging(move_number: usize) -> Advice {
    advice(format!("Move {move_number}"), "Judging…")
}

pub(crate) fn finding_puzzle() -> Advice {
    advice("Puzzle", "Finding one…")
}

pub(crate) fn solved(next_difficulty: usize) -> String {
    format!("Solved! The next has difficulty {next_difficulty} of {}.", Puzzle::DIFFICULTIES.end())
}

fn rest_of_line(has_more: bool) -> &'static str {
    if has_more { " Step forward to see the rest." } else { "" }
}

impl Voice {
    pub(crate) fn judged_move(&self, judgement: &Judgement) -> Advice {
        advice(self.verdict(judgement), self.reason(judgement))
    }

    pub(crate) fn why(&self, explanation: &Explanation, has_more: bool) -> Advice {
        let number = explanation.before.moves().len() + 1;
        let more = if has_more { " Step forward to see it." } else { "" };
        advice(format!("What was wrong with move {number}"), self.explanation(explanation) + more)
    }

    pub(crate) fn try_again(&self, side: Side) -> Advice {
        advice("Try again", format!("Find a better move for {}.", self.name(side)))
    }

    pub(crate) fn right_retry(&self, judgement: &Judgement) -> Advice {
        advice("You found it", self.reason(judgement))
    }

    /// It never names the win that was missed, which would give the answer away.
    pub(crate) fn wrong_retry(&self, judgement: &Judgement) -> Advice {
        let text = match (&judgement.explanation, judgement.verdict) {
            (Some(explanation), _) if !explanation.was_missed => self.explanation(explanation),
            (_, Verdict::Blunder) => "That loses.".to_owned(),
            (_, Verdict::MissedWin) => "That only draws.".to_owned(),
            _ => "There is a quicker win.".to_owned(),
        };
        advice("Not that one", text)
    }

    /// "Black to play and win in 3"
    pub(crate) fn puzzle_title(&self, puzzle: &Puzzle) -> String {
        let name = self.name(puzzle.side_to_move());
        match puzzle.goal {
            PuzzleGoal::Win(drops) => format!("{name} to play and win in {drops}"),
            PuzzleGoal::Save => format!("{name} to play: find the only move that saves the game"),
        }
    }

    pub(crate) fn try_loses(&self, explanation: &Explanation, has_more: bool) -> String {
        format!("Not that one. {}{}", self.explanation(explanation), rest_of_line(has_more))
    }

    pub(crate) fn try_falls_short(
        &self,
        before: &Game,
        score: Score,
        reply: usize,
        has_more: bool,
    ) -> String {
        let result = if score == Score::DRAW {
            "only draws".to_owned()
        } else {
            format!("{}, which is too slow,", result(score, before))
        };
        format!(
            "Not that one. It {result} against {}.{}",
            self.column(reply),
            rest_of_line(has_more)
        )
    }
}
