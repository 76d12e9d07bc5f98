//! The search of one position. Its functions return `None` when the deadline has passed.

use connect4_rules::Game;

use super::moves::{DISC, History, Moves};
use super::table::{Entry, ValueTable};
use super::value::{INFINITY, WON, Window, value_of_score};
use crate::board::{Geometry, Position, Word};
use crate::cpu::Instructions;
use crate::evaluation::{Evaluator, LOGIT};
use crate::limits::Deadline;
use crate::search::{Children, static_bounds};

const MOST_GUESS: i32 = 12 * LOGIT;
/// A position whose guess is good enough by this much for each disc of depth is not searched.
const MARGIN_PER_DISC: i32 = 3 * LOGIT / 10;
/// A move is left out if its reduction exceeds the position's depth by more than this.
const MOST_OVERDRAFT: i32 = 3;
const NODES_PER_REPORT: u64 = 128;

/// A position, with the hash by which the table knows it.
#[derive(Clone, Copy)]
pub(super) struct Node<W> {
    pub position: Position<W>,
    pub hash: u64,
}

impl<W: Word> Node<W> {
    /// A node whose hash tells apart only the positions that follow from it.
    pub fn root(position: Position<W>) -> Self {
        Self { position, hash: 0x9e37_79b9_7f4a_7c15 }
    }

    /// The node of `game`, whose hash holds for every game on its board.
    pub fn of(geometry: &impl Geometry<Word = W>, game: &Game) -> Self {
        let play = |node: Self, &column| node.play(geometry, node.cell(geometry, column));
        game.moves().iter().fold(Self::root(Position::EMPTY), play)
    }

    /// Where a disc in `column` would land.
    #[inline(always)]
    pub fn cell(&self, geometry: &impl Geometry<Word = W>, column: usize) -> W {
        geometry.playable(self.position.occupied) & geometry.shape().column[column]
    }

    /// The opponent's node after a disc at `cell`.
    #[inline(always)]
    pub fn play(&self, geometry: &impl Geometry<Word = W>, cell: W) -> Self {
        let disc = 2 * cell.lowest_bit() as u64 + self.position.ply as u64 % 2 + 1;
        let mixed = disc.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        Self { position: self.position.play(geometry, cell), hash: self.hash ^ mixed ^ mixed >> 32 }
    }
}

/// One thread's search.
pub(super) struct Search<'a, G: Geometry, I> {
    pub geometry: &'a G,
    instructions: I,
    evaluator: &'a mut Evaluator<G::Word>,
    table: ValueTable<'a>,
    history: History,
    deadline: &'a Deadline,
    nodes: u64,
    /// The first round always finishes, so that every move has a value.
    pub may_stop: bool,
}

impl<'a, G: Geometry, I: Instructions> Search<'a, G, I> {
    pub fn new(
        geometry: &'a G,
        instructions: I,
        evaluator: &'a mut Evaluator<G::Word>,
        table: ValueTable<'a>,
        deadline: &'a Deadline,
    ) -> Self {
        let history = History::NONE;
        Self {
            geometry,
            instructions,
            evaluator,
            table,
            history,
            deadline,
            nodes: 0,
            may_stop: false,
        }
    }

    /// The value of the move that leads to `child`, for the player who makes it. The opponent must
    /// not be able to win at once after it.
    #[inline(always)]
    pub fn try_move(&mut self, child: &Node<G::Word>, depth: i32, window: Window) -> Option<i32> {
        self.table.prefetch(child.hash);
        let window = Window { alpha: -window.beta, beta: -window.alpha };
        let value = self.instructions.run(
            #[inline(always)]
            || self.search(child, depth, window),
        );
        Some(-value?)
    }

    /// As [`try_move`](Self::try_move) for a move after the first, which is seldom the best. It is
    /// first asked only whether it beats `alpha`, and less deeply by `reduction`.
    #[inline(always)]
    pub fn try_later_move(
        &mut self,
        child: &Node<G::Word>,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Option<i32> {
        let narrow = Window::above(window.alpha);
        let mut value = self.try_move(child, depth - reduction, narrow)?;
        if value > window.alpha && reduction > 0 && depth > 0 {
            value = self.try_move(child, depth, narrow)?;
        }
        if value > window.alpha && value < window.beta {
            value = self.try_move(child, depth, window)?;
        }
        Some(value)
    }

    #[inline(always)]
    fn search(&mut self, node: &Node<G::Word>, depth: i32, window: Window) -> Option<i32> {
        let (geometry, position) = (self.geometry, &node.position);
        let moves = position.safe_moves(geometry);
        if !moves.any() {
            return Some(value_of_score(-geometry.win_at(position.ply + 1)));
        }
        if !moves.several() {
            // A forced move uses up no depth.
            return self.try_move(&node.play(geometry, moves), depth, window);
        }
        self.count_node()?;

        let mut most = value_of_score(geometry.win_at(position.ply + 2));
        // The first asks only whether the mover can win, and the second whether it even loses.
        if let Some(proof) = static_bounds::by_being_followed(geometry, position, 1) {
            let proof = static_bounds::by_being_followed(geometry, position, 0).unwrap_or(proof);
            most = most.min(value_of_score(proof.bound));
        }
        if most <= window.alpha {
            return Some(most);
        }
        let window = Window { beta: window.beta.min(most), ..window };
        Some(self.choice(node, moves, depth, window)?.min(most))
    }

    /// Searches a position that has a choice of safe moves, at these `cells`.
    #[inline(always)]
    fn choice(
        &mut self,
        node: &Node<G::Word>,
        cells: G::Word,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let (geometry, position) = (self.geometry, &node.position);
        let known = self.table.get(node.hash, position.ply);
        if let Some(known) = known.filter(|known| known.answers(depth, window)) {
            return Some(known.value);
        }
        let guess = self.evaluator.value(self.instructions, geometry, position);
        let guess = guess.clamp(-MOST_GUESS, MOST_GUESS);
        // No guess can show that a loss is slow enough.
        let may_trust_guess = depth <= 0 || (window.is_narrow() && window.beta > -WON);
        if may_trust_guess && guess - MARGIN_PER_DISC * depth.max(0) / DISC >= window.beta {
            return Some(guess);
        }
        let children = Children::new(geometry, position, cells);
        let target = i32::from(window.beta > 0);
        let proof = static_bounds::by_children(geometry, position, &children, target);
        let least = proof.map_or(-INFINITY, |proof| value_of_score(proof.bound));
        if least >= window.beta {
            return Some(least);
        }
        if depth <= 0 {
            return Some(guess.max(least));
        }

        let promises = self.evaluator.promises(self.instructions);
        let mut moves = Moves::new(geometry, cells, promises, &self.history, position.ply);
        if let Some(known) = known.filter(|known| known.is_lower) {
            moves.prefer(known.best_column);
        }
        let above_least = Window { alpha: window.alpha.max(least), ..window };
        let (value, best_column) = self.try_in_order(node, moves, depth, above_least)?;
        let value = value.max(least);
        let (is_lower, is_upper) = (value > window.alpha, value < window.beta);
        let entry = Entry { value, is_lower, is_upper, best_column, depth, ply: position.ply };
        self.table.put(node.hash, entry);
        Some(value)
    }

    /// Tries `moves` until one reaches beta. Returns the best value, and its column.
    #[inline(always)]
    fn try_in_order(
        &mut self,
        node: &Node<G::Word>,
        mut moves: Moves,
        depth: i32,
        mut window: Window,
    ) -> Option<(i32, usize)> {
        let (geometry, is_main_line) = (self.geometry, !window.is_narrow());
        let (mut best, mut best_column) = (-INFINITY, 0);
        let mut failed = G::Word::NONE;
        while let Some(column) = moves.take_best() {
            let reduction = moves.reduction(column, depth, is_main_line);
            // A loss is believed only once every move has been tried.
            if best > -WON && reduction > depth + MOST_OVERDRAFT {
                break;
            }
            let cell = node.cell(geometry, column);
            let child = node.play(geometry, cell);
            let value = if failed.any() {
                self.try_later_move(&child, depth - DISC, reduction, window)?
            } else {
                self.try_move(&child, depth - DISC, window)?
            };
            if value > best {
                (best, best_column) = (value, column);
                window.alpha = window.alpha.max(best);
            }
            if best >= window.beta {
                if failed.any() {
                    self.history.note(node.position.ply, depth, cell, failed);
                }
                break;
            }
            failed = failed | cell;
        }
        Some((best, best_column))
    }

    #[inline(always)]
    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_REPORT) {
            self.deadline.add_nodes(NODES_PER_REPORT);
            if self.may_stop && self.deadline.has_passed() {
                return None;
            }
        }
        Some(())
    }

    /// Ends the search, and returns how many nodes it took.
    pub fn finish(self) -> u64 {
        self.deadline.add_nodes(self.nodes % NODES_PER_REPORT);
        self.nodes
    }
}
