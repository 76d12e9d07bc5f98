//! An alpha-beta search to a limited depth, which ends in estimates.
//!
//! It uses whole numbers and one thread, so the same budget of nodes gives the same
//! move on every machine.

use std::cmp::Reverse;

use super::estimate::{SURE, WIN, estimate};
use super::level::Sight;
use super::lines::Lines;
use crate::limits::Deadline;

/// On a wide board, only this many of the most promising moves are tried.
const WIDTH: usize = 14;
const NODES_PER_REPORT: u64 = 128;

/// What an earlier search of a position found.
#[derive(Clone, Copy, Default)]
struct Memory {
    hash: u64,
    lower: i32,
    upper: i32,
    depth: u16,
    column: u8,
}

/// A move at the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub column: usize,
    /// Added to its estimate, for variety.
    pub whim: i32,
    pub estimate: i32,
}

pub(super) struct Lookahead<'a> {
    board: Lines,
    sight: Sight,
    deadline: &'a Deadline,
    memory: Vec<Memory>,
    nodes: u64,
    /// The first round always finishes, so that there is a move to play.
    may_stop: bool,
}

impl<'a> Lookahead<'a> {
    pub fn new(board: Lines, sight: Sight, deadline: &'a Deadline) -> Self {
        let memory =
            vec![Memory::default(); sight.nodes.clamp(1, 1 << 16).next_power_of_two() as usize];
        Self { board, sight, deadline, memory, nodes: 0, may_stop: false }
    }

    /// Searches ever deeper, sorts `candidates` best first, and returns the depth
    /// reached. With `all`, every estimate is exact, and not only the best.
    pub fn deepen(&mut self, candidates: &mut Vec<Candidate>, all: bool) -> u32 {
        let empty = (self.board.rows * self.board.columns - self.board.ply) as u32;
        let mut reached = 0;
        for depth in 1..=self.sight.depth.min(empty) {
            if self.round(candidates, depth as i32, all).is_none() {
                break;
            }
            (reached, self.may_stop) = (depth, true);
            let is_sure = |candidate: &Candidate| candidate.estimate.abs() > SURE;
            if !all && (is_sure(&candidates[0]) || candidates.len() == 1)
                || candidates.iter().all(is_sure)
            {
                break;
            } else if !all && depth >= 2 {
                candidates.truncate(WIDTH);
            }
        }
        self.deadline.watch().add_nodes(self.nodes % NODES_PER_REPORT);
        reached
    }

    /// One depth. If it is cut short, a move that has already beaten the last best is kept.
    fn round(&mut self, candidates: &mut [Candidate], depth: i32, all: bool) -> Option<()> {
        let mut best = -2 * WIN;
        for index in 0..candidates.len() {
            let Candidate { column, whim, .. } = candidates[index];
            // A win that is in sight is not a matter of taste.
            let floor = if all {
                -2 * WIN
            } else if best.abs() > SURE {
                best
            } else {
                best - whim
            };
            let estimate = self.after(column, depth - 1, floor, 2 * WIN)?;
            candidates[index].estimate = estimate;
            if estimate > floor && !all {
                best = if estimate.abs() > SURE { estimate } else { estimate + whim };
                candidates[..=index].rotate_right(1);
            }
        }
        let unsorted = usize::from(!all);
        candidates[unsorted..].sort_by_key(|candidate| Reverse(candidate.estimate));
        Some(())
    }

    /// The estimate of playing `column`, for the player who does.
    fn after(&mut self, column: usize, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        if self.board.threats(self.board.mover(), column) & 1 == 1 {
            return Some(WIN - self.board.ply as i32);
        }
        self.board.play(column);
        let reply = self.search(depth, -beta, -alpha);
        self.board.undo(column);
        Some(-reply?)
    }

    fn search(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.count_node()?;
        let (board, mover) = (&self.board, self.board.mover());
        let (mut block, mut blocks) = (0, 0usize);
        for column in 0..board.columns {
            if board.threats(mover, column) & 1 == 1 {
                return Some(WIN - board.ply as i32);
            } else if board.threats(1 - mover, column) & 1 == 1 {
                (block, blocks) = (column, blocks + 1);
            }
        }
        match blocks {
            _ if board.is_full() => Some(0),
            1.. if self.sight.plans => self.after(block, depth - i32::from(depth > 4), alpha, beta),
            _ if depth <= 0 => Some(estimate(board, self.sight.plans)),
            1.. => self.after(block, depth - 1, alpha, beta),
            0 => self.choice(depth, alpha, beta),
        }
    }

    /// A position where nothing is forced.
    fn choice(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (hash, place) =
            (self.board.hash, (self.board.hash >> 32) as usize & (self.memory.len() - 1));
        let memory =
            Some(self.memory[place]).filter(|memory| memory.hash == hash && memory.depth > 0);
        if let Some(known) = memory.filter(|memory| i32::from(memory.depth) >= depth)
            && (known.lower >= beta || known.upper <= alpha)
        {
            return Some(if known.lower >= beta { known.lower } else { known.upper });
        }
        let mut moves = [0; 64];
        let count = self.order(&mut moves, memory.map(|memory| memory.column.into()));
        let (mut best, mut best_column) = (-2 * WIN, 0);
        for (index, column) in moves[..count].iter().map(|rank| *rank as usize % 64).enumerate() {
            let floor = alpha.max(best);
            // A later move is first only asked whether it is better, and less deeply.
            let shortcut = if self.sight.plans && depth >= 4 && index >= 3 { 2 } else { 0 };
            let mut estimate = if index == 0 {
                WIN
            } else {
                self.after(column, depth - 1 - shortcut, floor, floor + 1)?
            };
            if index == 0 || estimate > floor && (shortcut > 0 || estimate < beta) {
                estimate = self.after(column, depth - 1, floor, beta)?;
            }
            if estimate > best {
                (best, best_column) = (estimate, column);
            }
            if best >= beta {
                break;
            }
        }
        let (lower, upper) =
            (if best > alpha { best } else { -2 * WIN }, if best < beta { best } else { 2 * WIN });
        self.memory[place] =
            Memory { hash, lower, upper, depth: depth as u16, column: best_column as u8 };
        Some(best)
    }

    /// Fills `moves` with ranks that end in their column, best first, and says how many to try.
    fn order(&self, moves: &mut [i32; 64], remembered: Option<usize>) -> usize {
        let (board, mover, mut count) = (&self.board, self.board.mover(), 0);
        for column in (0..board.columns).filter(|&column| board.heights[column] < board.rows) {
            let is_under_threat = |side: usize| i32::from(board.threats(side, column) & 2 != 0);
            let promise = board.gain(column)
                - 100_000 * is_under_threat(1 - mover)
                - 40 * is_under_threat(mover);
            moves[count] =
                if remembered == Some(column) { WIN } else { promise } * 64 + column as i32;
            count += 1;
        }
        moves[..count].sort_unstable_by_key(|&rank| Reverse(rank));
        count.min(WIDTH)
    }

    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        let reports = self.nodes.is_multiple_of(NODES_PER_REPORT);
        if reports {
            self.deadline.watch().add_nodes(NODES_PER_REPORT);
        }
        let is_out = self.nodes > self.sight.nodes || reports && self.deadline.has_passed();
        (!(is_out && self.may_stop)).then_some(())
    }
}
