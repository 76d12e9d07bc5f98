//! The two short lines over a column, which say what it is worth.

use connect4_coach::Assessment;
use connect4_engine::Outcome;

use crate::{Phrase, msg};

/// "wins" over "in 5", or "looks" over "good". Each message has a `short` attribute.
pub fn assessment(assessment: Assessment) -> [Phrase; 2] {
    let Assessment::Proven { outcome, winner_drops } = assessment else {
        return match assessment {
            Assessment::LooksGood => [msg!("label-looks"), msg!("label-good")],
            Assessment::LooksEven => [msg!("label-looks"), msg!("label-even")],
            Assessment::LooksBad => [msg!("label-looks"), msg!("label-bad")],
            _ => [msg!("label-pending"), "".into()],
        };
    };
    let result = match outcome {
        Outcome::Win => msg!("label-wins"),
        Outcome::Draw => msg!("label-draw"),
        Outcome::Loss => msg!("label-loses"),
    };
    [result, winner_drops.map_or("".into(), |turns| msg!("label-in", turns = turns))]
}
