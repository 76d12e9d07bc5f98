//! The two short lines over a column, which say what it is worth.

use connect4_coach::Assessment;
use connect4_engine::Outcome;

use crate::{Phrase, msg};

/// "wins" over "in 5", or "62%" over "#1". Each message has a `short` attribute.
pub fn assessment(assessment: Assessment) -> [Phrase; 2] {
    let (outcome, winner_drops) = match assessment {
        Assessment::Pending => return [msg!("label-pending"), "".into()],
        Assessment::Estimated { percent, rank } => {
            let chances = msg!("label-chances", percent = usize::from(percent));
            return [chances, msg!("label-rank", rank = rank)];
        }
        Assessment::Proven { outcome, winner_drops } => (outcome, winner_drops),
    };
    let result = match outcome {
        Outcome::Win => msg!("label-wins"),
        Outcome::Draw => msg!("label-draw"),
        Outcome::Loss => msg!("label-loses"),
    };
    [result, winner_drops.map_or("".into(), |turns| msg!("label-in", turns = turns))]
}
