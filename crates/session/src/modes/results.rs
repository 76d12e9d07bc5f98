//! How a finished game counts in the progress.

use connect4_engine::Outcome;
use connect4_formats::{GameResult, Record, Rival};
use connect4_rules::{Side, Status};

/// How the finished game in `record` went for whoever played `side`.
pub(crate) fn result_for(side: Side, record: &Record) -> GameResult {
    let against = Rival::from(record.participant(!side));
    let outcome = match record.status() {
        Status::Won(winner) if winner == side => Outcome::Win,
        Status::Won(_) => Outcome::Loss,
        Status::Tied | Status::Playing(_) => Outcome::Draw,
    };
    GameResult { name: record.participant(side).player.name().to_owned(), against, outcome }
}
