//! Internal to `connect4`, with no stable interface: why a move is good or bad.
//!
//! Everything here is a function of a position, worked out with an [`EngineContext`].
//! Reasons are typed values. The words for them are the session's.

#![forbid(unsafe_code)]

mod analysis;
mod context;
mod explanation;
mod forced_win;
mod hint;
mod judgement;
mod puzzle;
mod review;
mod rng;

pub use analysis::{Analysis, Assessment};
pub use context::EngineContext;
pub use explanation::{Explanation, Reason};
pub use forced_win::{ForcedWin, Pattern};
pub use hint::{Hint, HintReason};
pub use judgement::{Judgement, ProvenScores, Verdict};
pub use puzzle::{Attempt, Puzzle, PuzzleGoal};
pub use review::{Accuracy, Standing, judge_every_move};
pub use rng::Rng;
