//! The parts of a view that differ from mode to mode.

use connect4_formats::{Record, Seat};
use connect4_rules::{Side, Status};
use connect4_words::{Phrase, msg};

use crate::scene::Scene;
use crate::{
    BoardView, Button, CoachPanel, Message, ModeKind, Mood, PlayerState, StatusView, Tally,
};

/// The parts of a view that differ from mode to mode. [`View`](crate::View) describes each.
pub(crate) struct Parts {
    pub mode: ModeKind,
    pub status: StatusView,
    pub board: BoardView,
    pub toolbar: Vec<Button>,
    /// What to say under the status, unless there is a notice or a hint.
    pub message: Option<Message>,
    pub mood: Option<Mood>,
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
            mood: None,
            tally: None,
            next_steps: Vec::new(),
            coach: None,
            opponents_move: None,
        }
    }
}

/// What the end of the game in `record` means, where the sides that `are_here` are played.
pub(super) fn mood(record: &Record, are_here: impl Fn(Side) -> bool) -> Option<Mood> {
    match record.status() {
        Status::Playing(_) => None,
        Status::Tied => Some(Mood::Tie),
        Status::Won(winner) if are_here(!winner) && !are_here(winner) => Some(Mood::Loss),
        Status::Won(_) => Some(Mood::Win),
    }
}

/// The tally of the players of `record`, who have these `wins` and any `states`, by seat.
pub(super) fn tally(
    scene: &Scene<'_>,
    record: &Record,
    wins: [usize; 2],
    states: Option<[PlayerState; 2]>,
) -> Tally {
    // Links hold one game each, so friends by message have no count of games.
    let (score, mut description) = match record.own_side() {
        Some(side) => {
            let colour = scene.naming.colour_name(record.colour_of(record.seat(side)));
            (msg!("versus"), msg!("own-colour-by-message", colour = colour))
        }
        None => {
            (msg!("score", left = wins[0], right = wins[1]), tally_in_words(scene, record, wins))
        }
    };
    if let Some([left_state, right_state]) = &states {
        description = msg!(
            "tally-and-states",
            tally = description,
            left = scene.naming.name(record.side(Seat::One)),
            left_state = &left_state.description,
            right = scene.naming.name(record.side(Seat::Two)),
            right_state = &right_state.description,
        );
    }
    Tally {
        colours: Seat::BOTH.map(|seat| record.colour_of(seat)),
        score: scene.say(score),
        states,
        button: None,
        description: scene.say(description),
    }
}

/// "Games won: Ann (black) 2, Bo (red) 0"
fn tally_in_words(scene: &Scene<'_>, record: &Record, wins: [usize; 2]) -> Phrase {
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
