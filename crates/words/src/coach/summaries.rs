//! How a player has done over many games.

use connect4_coach::{Phase, Summary, Theme};

use super::keys;
use crate::{Phrase, msg};

/// A row for each part of the game in which there was a result to keep.
pub fn phases(summary: &Summary) -> Vec<[Phrase; 2]> {
    let row = |phase: Phase| {
        let moves = summary.in_phase(phase);
        Some([
            msg!("summary-phase", phase = phase.name()),
            msg!(
                "summary-kept",
                kept = moves.kept,
                percent = moves.percent()?,
                total = moves.proven
            ),
        ])
    };
    Phase::ALL.into_iter().filter_map(row).collect()
}

/// Whether the player is improving, once there are enough games to say.
pub fn trend(summary: &Summary) -> Option<Phrase> {
    let trend = summary.trend()?;
    Some(msg!(
        "summary-trend",
        trend = trend.name(),
        games = trend.games,
        recent = trend.recent,
        earlier = trend.earlier,
    ))
}

/// "Stacked threats: cost 3 games"
pub fn cost(theme: Theme, games: usize) -> Phrase {
    msg!("summary-cost", theme = keys::theme(theme), count = games)
}
