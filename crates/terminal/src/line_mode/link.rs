//! The lines of a game by link, which is printed as it changes.

use std::sync::Arc;

use connect4_online::api::OfferKind;
use connect4_session::{ColumnInput, Command, MatchCommand};
use connect4_view::{Key, LinkStage, Tally, View};
use connect4_words::{Phrase, msg};

use super::console::{Console, LineModeError, problem_in};
use crate::plain;
use crate::print::{say, warn};

/// Whether `line` can be carried out now. A script's column waits for its turn, whereas a person
/// is told at once that it is out of turn.
pub(super) fn is_ready_for(line: &str, stage: LinkStage, is_script: bool) -> bool {
    let is_letter = matches!(line.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    let is_column = is_letter || line.ends_with(|last: char| last.is_ascii_digit());
    match stage {
        LinkStage::Asking => false,
        LinkStage::Waiting | LinkStage::Reconnecting => !(is_script && is_column),
        _ => true,
    }
}

/// Carries out `line`, which was typed when the view `shown` was the last that had been printed.
pub(super) fn carry_out(console: &mut Console, line: &str, shown: Option<Arc<View>>) {
    // A script may answer an offer that is open when it joins.
    let shown = shown.unwrap_or_else(|| console.host.view());
    let has_offer = shown.online.as_ref().is_some_and(|online| online.has_open_offer);
    let answer = |key| shown.binding(Key::Char(key)).map(|binding| binding.command.clone());
    let command = match line.to_lowercase().as_str() {
        "accept" if has_offer => answer('y'),
        "decline" if has_offer => answer('n'),
        "accept" | "decline" => None,
        "resign" => Some(MatchCommand::Resign.into()),
        "draw" => Some(MatchCommand::Offer(OfferKind::Draw).into()),
        "undo" => Some(MatchCommand::Offer(OfferKind::Takeback).into()),
        "rematch" => Some(MatchCommand::Offer(OfferKind::Rematch).into()),
        "claim" => Some(MatchCommand::Claim.into()),
        _ => Some(ColumnInput::Text(line.to_owned()).into()),
    };
    let Some(command) = command else { return warn(msg!("lines-no-offer")) };
    if !console.send(command) {
        // This clears the refusal, which would hide the next message.
        let _ = console.host.apply(Command::BackToPlay);
    }
}

/// What has been printed of a view.
#[derive(Default)]
pub(super) struct Printed {
    pub view: Option<Arc<View>>,
    game: String,
    presence: Vec<String>,
    message: String,
}

impl Printed {
    /// Prints what differs in the view now, and returns what the game is waiting for.
    pub fn print_changes(&mut self, console: &mut Console) -> Result<LinkStage, LineModeError> {
        while let Some(dialog) = console.take_dialog() {
            problem_in(&dialog).into_iter().for_each(warn);
        }
        let view = console.host.view();
        let stage = view.online.as_ref().map_or(LinkStage::Missing, |online| online.stage);
        match stage {
            LinkStage::Missing | LinkStage::Unreachable => {
                let trouble = view.online.as_ref().and_then(|online| online.trouble.clone());
                let cause = trouble.unwrap_or_else(|| console.message());
                return Err(LineModeError::Server(
                    msg!("lines-no-game", cause = cause).to_string(),
                ));
            }
            LinkStage::Asking => return Ok(stage),
            _ => {}
        }

        let states = || view.tally.iter().flat_map(|tally| tally.states.iter().flatten());
        let now = Self {
            view: Some(view.clone()),
            game: plain::game_text(&view),
            presence: states().map(|state| state.presence.clone()).collect(),
            message: console.message(),
        };
        let has_new_board = now.game != self.game;
        if has_new_board {
            view.opponents_move.iter().try_for_each(say)?;
            say(&now.game)?;
        }
        let has_clock = states().any(|state| state.clock.is_some());
        if now.presence != self.presence || (has_clock && has_new_board) {
            view.tally.iter().try_for_each(|tally| say(players(&view, tally)))?;
        }
        if now.message != self.message && !now.message.is_empty() {
            say(&now.message)?;
        }
        *self = now;
        Ok(stage)
    }
}

/// "Ann (x): here, 2:58 left. Bo (o): you, 3:00 left. Games won: 1 – 0"
fn players(view: &View, tally: &Tally) -> Phrase {
    let mut sentences = Vec::new();
    for (colour, state) in tally.colours.into_iter().zip(tally.states.iter().flatten()) {
        let player = view.player(colour);
        sentences.push(msg!(
            "lines-player-state",
            player = &player.name,
            symbol = player.symbol,
            state = &state.description,
        ));
    }
    sentences.push(msg!("lines-tally", score = &tally.score));
    Phrase::sentences(sentences)
}
