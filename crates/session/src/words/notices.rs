//! The remark on the last command: why it was refused, or what it did.

use connect4_online::api::OfferKind;
use connect4_rules::{Game, MoveError, NotationError, Side};

use super::grammar::{file_name, sentence};
use super::import::assumption_at_board;
use super::online;
use super::voice::Voice;
use crate::formats::Assumption;
use crate::notice::Notice;
use crate::text::printable;
use crate::{FrontEnd, LESSONS, Refusal};

/// Why moves can't be read, with the flag that would have read them if there is one.
fn unreadable_moves(error: &NotationError) -> String {
    let advice = if error.is_zero_column() { ", or pass --zero-based to count from 0" } else { "" };
    format!("{error}{advice}")
}

impl Voice {
    /// The notice, while `game` is on the board.
    pub(crate) fn notice(&self, notice: &Notice, game: &Game, front_end: FrontEnd) -> String {
        match notice {
            Notice::Refused(refusal) => self.refusal(refusal, game),
            Notice::LeftGameCanBeUndone => "Undo brings back the game that you left".to_owned(),
            Notice::LeftGameIsInHistory => "The game that you left is in the history".to_owned(),
            Notice::Assumed(assumptions) => {
                let sentences: Vec<String> = assumptions
                    .iter()
                    .map(|it| {
                        sentence(assumption_at_board(&self.without_emoji(it, game), front_end))
                    })
                    .collect();
                printable(&sentences.join(". "))
            }
            Notice::Copied if game.given_discs() > 0 => "Copied the position".to_owned(),
            Notice::Copied => "Copied the moves".to_owned(),
            Notice::LeftClockRunning => {
                "That game's clock runs on. Games has the way back.".to_owned()
            }
            Notice::CancelledInvitation => "The invitation is cancelled".to_owned(),
            Notice::CopiedLink => "Copied the link".to_owned(),
            Notice::RequestFailed(cause) => online::cause(cause),
            Notice::Saved(path) => format!("Saved {}", file_name(path)),
        }
    }

    /// Names a mover that was an emoji by its colour on the board, since a font may lack the emoji.
    fn without_emoji(&self, assumption: &Assumption, game: &Game) -> Assumption {
        let mut assumption = assumption.clone();
        if let Assumption::Mover { mover, .. } = &mut assumption
            && !mover.is_ascii()
        {
            self.colour_name(self.colour(Side::after(game.moves().len()))).clone_into(mover);
        }
        assumption
    }

    pub(crate) fn refusal(&self, refusal: &Refusal, game: &Game) -> String {
        let text = match refusal {
            Refusal::IllegalMove(error) => return self.illegal_move(*error, game),
            Refusal::UnreadableMove(error) => {
                let way_out = if game.is_over() { " (help lists the commands)" } else { "" };
                return sentence(unreadable_moves(error)) + way_out;
            }
            Refusal::Settings(invalid) => return sentence(invalid),
            Refusal::Online(refusal) => return online::refusal(refusal),
            Refusal::OfferChanged(kind) => match kind {
                OfferKind::Draw => "The offer has changed to a draw: answer again",
                OfferKind::Takeback => "The offer has changed to taking a move back: answer again",
                OfferKind::Rematch => "The offer has changed to a rematch: answer again",
            },
            Refusal::Impossible(flaw) => return self.flaw(*flaw, game.rules()),
            Refusal::NotWhileEditing => "Finish setting up, or cancel it",
            Refusal::NotEditing => "That is only for setting up a position",
            Refusal::NoSuchCell => "The board has no such cell",
            Refusal::NoDiscs => "The board is empty",
            Refusal::MoverIsForced => "The side with fewer discs is to move",
            Refusal::ComputerPaused => "The computer is paused; resume it to play on",
            Refusal::ComputersTurn => "It is the computer's turn",
            Refusal::NotComputersTurn => "It is not the computer's turn",
            Refusal::NothingToUndo => "Nothing to undo",
            Refusal::NothingToRedo => "Nothing to redo",
            Refusal::NothingToContinue => "There is no unfinished game to continue",
            Refusal::NothingToHint => "The game is over, so there is no move to hint at",
            Refusal::NotWhilePlaying => "That is only for a review or a puzzle",
            Refusal::NotWhileStudying => "Close the study first",
            Refusal::StartOfGame if game.given_discs() > 0 => {
                "The moves before this position are not known"
            }
            Refusal::StartOfGame => "This is the start of the game",
            Refusal::EndOfLine => "This is the end of the line",
            Refusal::NoSuchMove => "The game is not that long",
            Refusal::NoMistakeFound => "No other mistake has been found",
            Refusal::NotAtMistake => "Go to a mistake first",
            Refusal::ReasonIsDeep => "This mistake has no short reason",
            Refusal::ReasonPending => "One moment: the reason is on its way",
            Refusal::NoPlan => "There is no plan here to defend against",
            Refusal::NoSuchLesson => {
                return format!("The lessons are numbered 1 to {}", LESSONS.len());
            }
            Refusal::NoSuchTheme => "There are no puzzles about that",
            Refusal::NoOwnMistakes => "No mistake of yours is waiting; a review finds them",
            Refusal::PlanIsHint => "The plan on the board is the hint",
            Refusal::PositionFinished => "The game is over here",
            Refusal::PuzzleNeedsMove => "Drop a disc, or leave",
            Refusal::PuzzleBusy => "One moment",
            Refusal::PuzzleSolved => "It is solved; go on, or leave",
            Refusal::PuzzleFailed => "Try again, or go on",
            Refusal::AtWrongTry => "This is your try; try again, or go on",
            Refusal::DialogNotOpen => "That dialog is no longer open",
        };
        text.to_owned()
    }

    fn illegal_move(&self, error: MoveError, game: &Game) -> String {
        match error {
            MoveError::ColumnFull(column) => {
                sentence(format_args!("{} is full", self.column(column)))
            }
            MoveError::GameOver => "The game is over: start a new one, or undo".to_owned(),
            _ => format!("Choose a column from {}", self.column_range(game.rules())),
        }
    }
}
