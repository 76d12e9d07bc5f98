//! An alpha-beta search to a limited depth, which ends in estimates.
//!
//! It uses whole numbers and one thread, so the same budget of nodes gives the same
//! move on every machine. Its functions return `None` when the budget runs out.

use std::cmp::Reverse;

use connect4_rules::Rules;

use super::heuristic::{SURE, WIN, estimate, to_value};
use super::level::Skill;
use super::lines::Lines;
use crate::estimator::{Candidate, Ranking, Wanted};
use crate::limits::Deadline;

/// On a wide board, only this many of the most promising moves are tried.
const MOST_MOVES: usize = 14;
const NODES_PER_REPORT: u64 = 128;
const MOST_TABLE_ENTRIES: u64 = 1 << 16;
/// Beyond every estimate.
const INFINITY: i32 = 2 * WIN;
/// A move's rank is its promise times this, plus its column.
const RANK_SCALE: usize = Rules::MAX_SIDE;

/// What an earlier search of a position found.
#[derive(Clone, Copy, Default)]
struct TableEntry {
    hash: u64,
    lower: i32,
    upper: i32,
    /// 0 for an unused entry.
    depth: u16,
    best_column: u8,
}

fn is_sure(candidate: &Candidate) -> bool {
    candidate.value.abs() > SURE
}

pub(super) struct Lookahead<'a> {
    board: Lines,
    skill: Skill,
    deadline: &'a Deadline,
    table: Vec<TableEntry>,
    nodes: u64,
    /// The first round always finishes, so that there is a move to play.
    may_stop: bool,
}

impl<'a> Lookahead<'a> {
    pub fn new(board: Lines, skill: Skill, deadline: &'a Deadline) -> Self {
        let entries = skill.nodes.clamp(1, MOST_TABLE_ENTRIES).next_power_of_two();
        let table = vec![TableEntry::default(); entries as usize];
        Self { board, skill, deadline, table, nodes: 0, may_stop: false }
    }

    /// Searches one disc deeper in each round. It stops at the skill's depth, when the budget runs
    /// out, or once a deeper search could not change what is `wanted`.
    pub fn deepen(&mut self, mut candidates: Vec<Candidate>, wanted: Wanted) -> Ranking {
        let empty_cells = (self.board.rows * self.board.columns - self.board.ply) as u32;
        let mut finished_depth = 0;
        for depth in 1..=self.skill.depth.min(empty_cells) {
            let round = match wanted {
                Wanted::BestMove => self.find_best(&mut candidates, depth as i32),
                Wanted::EveryValue => self.estimate_all(&mut candidates, depth as i32),
            };
            if round.is_none() {
                break;
            }
            finished_depth = depth;
            self.may_stop = true;
            let is_settled = match wanted {
                Wanted::BestMove => is_sure(&candidates[0]) || candidates.len() == 1,
                Wanted::EveryValue => candidates.iter().all(is_sure),
            };
            if is_settled {
                break;
            }
            if wanted == Wanted::BestMove && depth >= 2 {
                candidates.truncate(MOST_MOVES);
            }
        }
        self.deadline.add_nodes(self.nodes % NODES_PER_REPORT);
        for candidate in &mut candidates {
            candidate.value = to_value(candidate.value);
        }
        Ranking { depth: finished_depth, ..Ranking::of(candidates) }
    }

    /// Brings the best candidate to the front. If the round is cut short, one that has
    /// already beaten the last round's best stays there.
    fn find_best(&mut self, candidates: &mut [Candidate], depth: i32) -> Option<()> {
        let mut best = -INFINITY;
        for index in 0..candidates.len() {
            let Candidate { column, bonus, .. } = candidates[index];
            // A bonus never outweighs a win or a loss that the search has seen.
            let to_beat = if best.abs() > SURE { best } else { best - bonus };
            let estimate = self.try_move(column, depth - 1, to_beat, INFINITY)?;
            candidates[index].value = estimate;
            if estimate > to_beat {
                best = if estimate.abs() > SURE { estimate } else { estimate + bonus };
                candidates[..=index].rotate_right(1);
            }
        }
        candidates[1..].sort_by_key(|candidate| Reverse(candidate.value));
        Some(())
    }

    fn estimate_all(&mut self, candidates: &mut [Candidate], depth: i32) -> Option<()> {
        for candidate in candidates.iter_mut() {
            candidate.value = self.try_move(candidate.column, depth - 1, -INFINITY, INFINITY)?;
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.value));
        Some(())
    }

    /// The estimate of playing `column`, for the player who does.
    fn try_move(&mut self, column: usize, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        if self.board.wins_in(self.board.mover(), column) {
            return Some(WIN - self.board.ply as i32);
        }
        self.board.play(column);
        let reply = self.search(depth, -beta, -alpha);
        self.board.undo(column);
        Some(-reply?)
    }

    fn search(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.count_node()?;
        let mover = self.board.mover();
        let mut block = None;
        for column in 0..self.board.columns {
            if self.board.wins_in(mover, column) {
                return Some(WIN - self.board.ply as i32);
            }
            if self.board.wins_in(1 - mover, column) {
                block = Some(column);
            }
        }
        if self.board.is_full() {
            return Some(0);
        }
        match block {
            // A player who plans follows forced moves to their end, so near the end of the search
            // a block uses up no depth.
            Some(column) if self.skill.plans => {
                let depth = if depth > 4 { depth - 1 } else { depth };
                self.try_move(column, depth, alpha, beta)
            }
            _ if depth <= 0 => Some(estimate(&self.board, self.skill.plans)),
            Some(column) => self.try_move(column, depth - 1, alpha, beta),
            None => self.search_choice(depth, alpha, beta),
        }
    }

    /// A position where nothing is forced.
    fn search_choice(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let hash = self.board.hash;
        let place = (hash >> 32) as usize & (self.table.len() - 1);
        let known = self.table[place];
        let is_known = known.hash == hash && known.depth > 0;
        if is_known && i32::from(known.depth) >= depth {
            if known.lower >= beta {
                return Some(known.lower);
            }
            if known.upper <= alpha {
                return Some(known.upper);
            }
        }

        let mut ranks = [0; Rules::MAX_SIDE];
        let count = self.rank_moves(&mut ranks, is_known.then_some(known.best_column.into()));
        let mut best = -INFINITY;
        let mut best_column = 0;
        for (index, &rank) in ranks[..count].iter().enumerate() {
            let column = rank as usize % RANK_SCALE;
            let to_beat = alpha.max(best);
            let estimate = if index == 0 {
                self.try_move(column, depth - 1, to_beat, beta)?
            } else {
                self.try_later_move(column, index, depth, to_beat, beta)?
            };
            if estimate > best {
                best = estimate;
                best_column = column;
            }
            if best >= beta {
                break;
            }
        }
        self.table[place] = TableEntry {
            hash,
            lower: if best > alpha { best } else { -INFINITY },
            upper: if best < beta { best } else { INFINITY },
            depth: depth as u16,
            best_column: best_column as u8,
        };
        Some(best)
    }

    /// A move after the first is seldom the best. So it is first asked only whether it
    /// beats `alpha`, and one that is late in the order is asked less deeply.
    fn try_later_move(
        &mut self,
        column: usize,
        index: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let reduction = if self.skill.plans && depth >= 4 && index >= 3 { 2 } else { 0 };
        let probe = self.try_move(column, depth - 1 - reduction, alpha, alpha + 1)?;
        if probe > alpha && (reduction > 0 || probe < beta) {
            return self.try_move(column, depth - 1, alpha, beta);
        }
        Some(probe)
    }

    /// Fills `ranks` with the moves, best first, and says how many to try.
    fn rank_moves(&self, ranks: &mut [i32; Rules::MAX_SIDE], best_before: Option<usize>) -> usize {
        const LOSES_AT_ONCE: i32 = 100_000;
        const SPOILS_OWN_THREAT: i32 = 40;
        let board = &self.board;
        let mut count = 0;
        for column in (0..board.columns).filter(|&column| board.heights[column] < board.rows) {
            let is_under_threat = |side: usize| board.threats(side, column) & 0b10 != 0;
            let mut promise = board.gain(column);
            if is_under_threat(1 - board.mover()) {
                promise -= LOSES_AT_ONCE;
            }
            if is_under_threat(board.mover()) {
                promise -= SPOILS_OWN_THREAT;
            }
            if best_before == Some(column) {
                promise = WIN;
            }
            ranks[count] = promise * RANK_SCALE as i32 + column as i32;
            count += 1;
        }
        ranks[..count].sort_unstable_by_key(|&rank| Reverse(rank));
        count.min(MOST_MOVES)
    }

    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        let mut is_spent = self.nodes > self.skill.nodes;
        if self.nodes.is_multiple_of(NODES_PER_REPORT) {
            self.deadline.add_nodes(NODES_PER_REPORT);
            is_spent |= self.deadline.has_passed();
        }
        if is_spent && self.may_stop { None } else { Some(()) }
    }
}
