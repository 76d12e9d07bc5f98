//! Internal to `connect4`, with no stable interface: why a move is good or bad.
//!
//! Everything here is a function of a position, worked out with an [`EngineContext`].
//! Reasons are typed values. The words for them are the session's.

#![forbid(unsafe_code)]

mod analysis;
mod context;
mod explanation;
mod fair_start;
mod fit;
mod forced_win;
mod highlights;
mod hint;
mod judgement;
mod merit;
mod moves;
mod plainest_win;
mod plan;
mod planned_win;
mod puzzle;
mod review;
mod rng;
mod tactic;
mod tactical_win;
mod theme;
mod threats;

pub use analysis::{Analysis, Assessment};
pub use context::EngineContext;
pub use explanation::Explanation;
pub use fair_start::fair_start;
pub use fit::Fit;
pub use forced_win::{ForcedWin, Kind};
pub use highlights::{finest_move, plainest_mistakes};
pub use hint::{Hint, HintReason};
pub use judgement::{Judgement, ProvenScores, Verdict};
pub use merit::Merit;
pub use plan::{ColumnRule, Plan, PlanStep};
pub use puzzle::{Attempt, Puzzle, PuzzleGoal};
pub use review::{Accuracy, Standing, judge_every_move};
pub use rng::Rng;
pub use tactic::Tactic;
pub use theme::Theme;
pub use threats::{completed_lines, is_under_threat};
