//! How a finished game counts in the progress.

use connect4_engine::Outcome;
use connect4_formats::{GameResult, Record, Rival};
use connect4_rules::{Side, Status};

/// How the finished game in `record` went for whoever played `side`.
pub(crate) fn result_for(side: Side, record: &Record) -> GameResult {
    let opponent = record.participant(!side).as_stored();
    let against = if opponent.controller.is_person() {
        Rival::Person(opponent.player.name().to_owned())
    } else {
        Rival::Computer(opponent.controller)
    };
    let outcome = match record.status() {
        Status::Won(winner) if winner == side => Outcome::Win,
        Status::Won(_) => Outcome::Loss,
        Status::Tied | Status::Playing(_) => Outcome::Draw,
    };
    GameResult { name: record.participant(side).player.name().to_owned(), against, outcome }
}
