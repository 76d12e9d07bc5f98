//! The coach's panel.

use connect4_formats::Colour;
use connect4_rules::{Cell, Game};
use serde::Serialize;

use super::board::Mark;
use super::controls::Button;

/// The coach's words beside the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CoachPanel {
    /// One line.
    pub heading: String,
    /// What there is to say.
    pub text: String,
    /// Small print: what its words and marks mean, or how to work the board.
    pub instructions: Vec<String>,
    /// What can be done about it. All of these are enabled.
    pub buttons: Vec<Button>,
    /// The review of the game as played, in study.
    pub review: Option<ReviewView>,
}

/// A whole game, as far as it has been judged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewView {
    /// Every move that was played, in order.
    pub moves: Vec<ReviewedMove>,
    /// What was done well, how each player did, and what is not yet or could not be judged.
    pub summary: Vec<String>,
    /// What the graph's upper and lower halves mean.
    pub graph_legend: [String; 2],
    /// The graph in words, for a screen reader.
    pub graph_description: String,
    /// For a review that is printed whole: the mistakes that it dwells on, and then the others.
    #[serde(skip)]
    pub turning_points: Vec<TurningPoint>,
}

/// A move in the review's list and graph.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewedMove {
    /// Its number in the game, from 1.
    pub number: usize,
    /// Who made it.
    pub colour: Colour,
    /// Its column and its sign, as in "5??".
    pub label: String,
    /// The same in words, for a screen reader and a tooltip.
    pub description: String,
    /// Whether the board shows the game after it, or a line that leaves the game there.
    pub is_current: bool,
    /// Whether it changed the result.
    pub is_mistake: bool,
    /// Whether it is a mistake or an oversight.
    pub is_instructive: bool,
    /// Its bar in the graph, once it is judged.
    pub bar: Option<Bar>,
}

/// Who was winning after a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bar {
    /// From 1, black about to win, through 0, a draw, to -1.
    pub height: f32,
    /// Whether it is only a guess.
    pub is_estimate: bool,
}

/// An instructive move, for a review that is printed whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Which move, and the verdict.
    pub heading: String,
    /// The reason and the better column, and then the small print. Most moves get none.
    pub paragraphs: Vec<String>,
    /// The board that those are about.
    pub diagram: Option<Diagram>,
}

/// A board with the coach's marks, to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// The position.
    pub game: Game,
    /// What stands for each side's discs, in the order in which they move.
    pub symbols: [char; 2],
    /// The colour of the side that moves first.
    pub first_colour: Colour,
    /// The number of the first column.
    pub first_number: usize,
    /// The marks.
    pub marks: Vec<(Cell, Mark)>,
    /// The column of the mistake, if its disc is on the board.
    pub just_played: Option<usize>,
}
