//! The parts of a view that differ from mode to mode.

use connect4_formats::{Record, Seat};
use connect4_words::{Phrase, msg};

use crate::scene::Scene;
use crate::{BoardView, Button, CoachPanel, Message, ModeKind, StatusView, Tally};

/// The parts of a view that differ from mode to mode. [`View`](crate::View) describes each.
pub(crate) struct Parts {
    pub mode: ModeKind,
    pub status: StatusView,
    pub board: BoardView,
    pub toolbar: Vec<Button>,
    /// What to say under the status, unless there is a notice or a hint.
    pub message: Option<Message>,
    pub tally: Option<Tally>,
    pub next_steps: Vec<Button>,
    pub coach: Option<CoachPanel>,
    pub opponents_move: Option<Phrase>,
}

impl Parts {
    /// The parts that every mode has, and none of the others.
    pub fn new(mode: ModeKind, status: StatusView, board: BoardView, toolbar: Vec<Button>) -> Self {
        Self {
            mode,
            status,
            board,
            toolbar,
            message: None,
            tally: None,
            next_steps: Vec::new(),
            coach: None,
            opponents_move: None,
        }
    }
}

/// The tally of the players of `record`, who have these `wins`, by seat.
pub(super) fn tally(scene: &Scene<'_>, record: &Record, wins: [usize; 2]) -> Tally {
    Tally {
        colours: Seat::BOTH.map(|seat| record.colour_of(seat)),
        score: scene.say(msg!("score", left = wins[0], right = wins[1])),
        states: None,
        button: None,
        description: scene.say(tally_in_words(scene, record, wins)),
    }
}

/// "Games won: Ann (black) 2, Bo (red) 0"
pub(super) fn tally_in_words(scene: &Scene<'_>, record: &Record, wins: [usize; 2]) -> Phrase {
    let colours = Seat::BOTH.map(|seat| record.colour_of(seat));
    let [left, right] = colours.map(|colour| scene.naming.player_with(colour).name.clone());
    let [left_colour, right_colour] = colours.map(|colour| scene.naming.colour_name(colour));
    msg!(
        "tally",
        left = left,
        left_colour = left_colour,
        left_wins = wins[0],
        right = right,
        right_colour = right_colour,
        right_wins = wins[1],
    )
}
