//! A guess at who stands better, where there is no proof.

use crate::estimator::WON;
use crate::evaluation::LOGIT;

/// No guess is surer than this, so that none passes for a proof.
const LEAST_CHANCES: f64 = 0.01;
/// The network learned from hasty games, and strong players keep a lead a little more surely.
/// `benchmarks/chances.py` fits this.
const CALIBRATION: f64 = 1.15;

/// A guess at how a position stands for the side to move. It proves nothing, which
/// is why it is not a [`Score`](crate::Score). A better one is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Estimate(pub(super) i32);

impl Estimate {
    /// The score to expect if two strong players go on from here, from 0.01 to 0.99. A win counts
    /// 1, and a draw a half.
    pub fn chances(self) -> f64 {
        let odds_against = (-CALIBRATION * f64::from(self.0) / f64::from(LOGIT)).exp();
        (1.0 / (1.0 + odds_against)).clamp(LEAST_CHANCES, 1.0 - LEAST_CHANCES)
    }

    /// From -1000, as good as lost, to 1000, as good as won. Chances of 0.55 are worth 100. The scale
    /// may change between versions.
    pub fn value(self) -> i32 {
        if self.0.unsigned_abs() > WON as u32 {
            return 1000 * self.0.signum();
        }
        (2000.0 * self.chances() - 1000.0).round() as i32
    }
}
