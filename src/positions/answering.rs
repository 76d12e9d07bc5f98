//! Answers each position in turn, past any bad ones.

use connect4_engine::Watch;
use connect4_formats::Record;
use connect4_rules::{Game, Side, Status};

use super::sequence::{Position, Positions};
use crate::error::{CliError, CliResult};

/// How a finished game is named in place of an answer.
pub fn result_name(game: &Game) -> Option<&'static str> {
    match game.status() {
        Status::Playing(_) => None,
        Status::Won(Side::First) => Some("won1"),
        Status::Won(Side::Second) => Some("won2"),
        Status::Tied => Some("tied"),
    }
}

/// Whether an answer is whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answered {
    /// It is.
    Fully,
    /// The search was stopped, and the answer is a range.
    Partly,
    /// The board is too large to solve, and the answer is a range with estimates.
    ByEstimates,
}

/// Calls `work` for each position. A position that is bad, or that `work` finds bad, is
/// reported and skipped.
pub fn for_each(positions: Positions, mut work: impl FnMut(Position) -> CliResult) -> CliResult {
    let mut result = Ok(());
    for position in positions {
        match position.and_then(&mut work) {
            Ok(()) => {}
            Err(failure @ CliError::BadInput(_)) => {
                failure.report();
                result = Err(CliError::AlreadyReported);
            }
            Err(failure) => return Err(failure),
        }
    }
    result
}

/// Calls `answer` for each position, with a watch that Ctrl-C may cancel.
pub fn answer_each(
    positions: Positions,
    mut answer: impl FnMut(&Record, &Watch) -> CliResult<Answered>,
) -> CliResult {
    let (mut unfinished, mut too_large) = (0, 0);
    for_each(positions, |position| {
        let watch = Watch::default();
        match answer(&position.imported.record, &watch)? {
            Answered::Fully => {}
            Answered::Partly => unfinished += 1,
            Answered::ByEstimates => too_large += 1,
        }
        if watch.is_cancelled() { Err(CliError::other("interrupted")) } else { Ok(()) }
    })?;
    if unfinished > 0 {
        return Err(CliError::other(format_args!(
            "the time ran out for {unfinished} of the positions, shown as LOW..HIGH; give more with --time"
        )));
    }
    if too_large > 0 {
        return Err(CliError::other(format_args!(
            "the board is too large to solve for {too_large} of the positions, which have estimates instead; --time deepens those"
        )));
    }
    Ok(())
}
