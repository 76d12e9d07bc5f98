//! Internal to `connect4`, with no stable interface: why a move is good or bad.
//!
//! Everything here is a function of a position, worked out with an [`EngineContext`].
//! Reasons are typed values. The words for them are the session's.

#![forbid(unsafe_code)]

mod aim;
mod analysis;
mod context;
mod explanation;
mod fair_start;
mod finish;
mod fit;
mod forced_win;
mod highlights;
mod hint;
mod judgement;
mod merit;
mod moves;
mod opening;
mod plainest_win;
mod plan;
mod planned_win;
mod puzzle;
mod report;
mod review;
mod rng;
mod summary;
mod tactic;
mod tactical_win;
mod theme;
mod threats;
mod verdict;

pub use aim::Aim;
pub use analysis::{Analysis, Assessment};
pub use context::EngineContext;
pub use explanation::Explanation;
pub use fair_start::fair_start;
pub use finish::{finish, finish_to_tell};
pub use fit::Fit;
pub use forced_win::{ForcedWin, Kind};
pub use highlights::{finest_move, lost_since, turning_points};
pub use hint::{Hint, HintReason};
pub use judgement::Judgement;
pub use merit::Merit;
pub use opening::{
    Drill, Ease, Leeway, OPENING_DISCS, Outlook, habit, is_in_opening, repertoire_move,
};
pub use plan::{ColumnRule, Plan, PlanStep};
pub use puzzle::{Attempt, Puzzle, PuzzleGoal};
pub use report::{Phase, Report};
pub use review::{Accuracy, Standing, judge_every_move};
pub use rng::Rng;
pub use summary::{Summary, Trend};
pub use tactic::Tactic;
pub use theme::Theme;
pub use threats::{completed_lines, is_under_threat};
pub use verdict::{Chances, ProvenScores, Verdict};
