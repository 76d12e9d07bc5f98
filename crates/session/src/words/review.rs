//! The review's list of moves, its graph and its summary.

use connect4_coach::{Accuracy, Judgement, Standing, Verdict};
use connect4_rules::Side;

use super::grammar::count;
use super::voice::Voice;

/// In place of a review of the empty board, or of a position that was given whole.
pub const NO_MOVES: &str = "There are no moves to review.";

/// Under the boards of a printed review.
pub const DIAGRAM_KEY: &str = "On the boards, \"+\" is the better move and \"no\" the mistake. Numbers are the moves to come, \"!\" is a threat, \"*\" a star and \"•\" a dot.";
/// Under the column of a mistake whose disc is on a printed board.
pub const UNDER_MISTAKE: &str = "^ just played";
/// Over the mistakes that a printed review does not dwell on.
pub const OTHER_MISTAKES: &str = "The other mistakes:";

/// The line over a printed graph, with the names by colour.
pub fn graph_caption([black, red]: [&str; 2]) -> String {
    format!("{black} is winning above the line, and {red} below it.")
}

/// Why the first discs of a game have no verdicts.
pub(crate) fn unknown_order(discs: usize) -> String {
    format!(
        "The game began from {} whose order is unknown, so they are not judged.",
        count(discs, "disc")
    )
}

pub(crate) fn progress(judged: usize, total: usize) -> String {
    format!("Judging the moves: {judged} of {total}…")
}

pub(crate) fn unproven(unproven: usize, total: usize) -> String {
    format!("{unproven} of {total} moves could not be proven in time, and are shown as estimates.")
}

impl Voice {
    pub(crate) fn accuracy(&self, side: Side, Accuracy { proven, kept }: Accuracy) -> String {
        format!("{}: {kept} of {proven} moves kept the result.", self.name(side))
    }

    /// "5??"
    pub(crate) fn move_label(&self, column: usize, judgement: Option<&Judgement>) -> String {
        let sign = match judgement {
            Some(judgement) if judgement.verdict == Verdict::Blunder => "??",
            Some(judgement) if judgement.verdict == Verdict::MissedWin => "?",
            Some(judgement) if judgement.is_instructive() => "?!",
            _ => "",
        };
        format!("{}{sign}", self.notation.number(column))
    }

    /// "Move 4: red in column 5, blunder"
    pub(crate) fn move_description(
        &self,
        number: usize,
        column: usize,
        judgement: Option<&Judgement>,
    ) -> String {
        let verdict = match judgement.map(|judgement| judgement.verdict) {
            None => "not yet judged",
            Some(Verdict::Best) => "best",
            Some(Verdict::Good) if judgement.is_some_and(Judgement::is_instructive) => "oversight",
            Some(Verdict::Good) => "good",
            Some(Verdict::MissedWin) => "missed win",
            Some(Verdict::Blunder) => "blunder",
            Some(Verdict::Unknown) => "not proven",
        };
        let colour = self.colour_name(self.colour(Side::after(number - 1)));
        format!("Move {number}: {colour} in {}, {verdict}", self.column(column))
    }

    pub(crate) fn standing(&self, standing: Standing) -> String {
        match standing {
            Standing::Winning(side) => format!("{} winning", self.name(side)),
            Standing::Drawn => "drawn".to_owned(),
            Standing::Unproven => "not proven".to_owned(),
        }
    }

    /// The graph in words, from the moves at which the standing `changes`.
    pub(crate) fn graph_description(&self, changes: &[&Judgement]) -> String {
        let stretch = |first: &&Judgement| {
            format!("from move {}, {}", first.move_number(), self.standing(first.standing()))
        };
        let stretches: Vec<String> = changes.iter().map(stretch).collect();
        format!("Graph: {}", stretches.join("; "))
    }
}
