//! The solver's work on all the columns of a position.

use connect4_rules::Game;

use super::Solver;
use crate::limits::Deadline;
use crate::search::{Goal, NODES_ALONE, Question};
use crate::{Bounds, Error, Limits, Score};

/// The nodes that each column gets in the first round of an analysis.
const FIRST_ROUND_NODES: u64 = 30_000;
/// Each later round gives a column this many times the nodes that it has had.
const ROUND_GROWTH: u64 = 16;

/// A legal column, and the opponent's position after it.
#[derive(Debug)]
pub(crate) struct Reply {
    pub column: usize,
    pub question: Question,
}

impl Reply {
    /// What is proven of the column, for the side that plays it.
    pub fn column_bounds(&self) -> Bounds {
        -self.question.bounds
    }
}

impl Solver {
    /// One for each legal column, from the centre out.
    pub(crate) fn replies(&self, game: &Game) -> Vec<Reply> {
        let score = self.look_up(game);
        let reply = |column: usize| {
            let next = game.after(column).expect("the column is legal");
            Reply { column, question: self.question(&next, score) }
        };
        game.legal_columns_from_centre().map(reply).collect()
    }

    /// Works on `reply` until it meets `goal`, or the deadline passes.
    pub(crate) fn narrow(&mut self, reply: &mut Reply, goal: Goal, deadline: &Deadline) {
        self.prover.narrow(&mut reply.question, goal, deadline, u64::MAX);
    }

    /// Works on all of `replies` in ever longer rounds, so that a hard one can't keep
    /// the others waiting, and tells `on_met` of each that meets `goal`.
    pub(crate) fn narrow_in_rounds(
        &mut self,
        replies: &mut [Reply],
        goal: Goal,
        deadline: &Deadline,
        on_met: &mut dyn FnMut(&Reply),
    ) {
        let mut open: Vec<&mut Reply> = replies.iter_mut().collect();
        let (rules, threads) = (self.prover.rules(), self.prover.threads());
        let is_met = |reply: &mut &mut Reply| reply.question.next_target(rules, goal).is_none();
        let fair_share = deadline.nodes_left().div_ceil(open.len().max(1) as u64);
        loop {
            for reply in open.extract_if(.., is_met) {
                on_met(reply);
            }
            if open.is_empty() || deadline.has_passed() {
                return;
            }
            open.sort_by_key(|reply| reply.question.nodes_spent);
            let nodes = FIRST_ROUND_NODES.max(ROUND_GROWTH * open[0].question.nodes_spent);
            // If the nodes are limited, every column still gets its turn.
            let nodes = nodes.min(fair_share);
            // Threads take longer to start than most analyses do, so each column is first tried
            // briefly on one, until any turns out to be costly.
            let any_is_costly = open.iter().any(|reply| reply.question.nodes_spent >= NODES_ALONE);
            if threads == 1 || open.len() < threads {
                self.prover.narrow(&mut open[0].question, goal, deadline, nodes);
            } else if any_is_costly {
                let questions = open[..threads].iter_mut().map(|reply| &mut reply.question);
                let nodes = nodes * threads as u64;
                self.prover.narrow_side_by_side(questions.collect(), goal, deadline, nodes);
            } else {
                self.prover.narrow(&mut open[0].question, goal, deadline, nodes.min(NODES_ALONE));
            }
        }
    }

    pub(super) fn score_columns(
        &mut self,
        game: &Game,
        limits: &Limits,
        found: &mut dyn FnMut(usize, Score),
    ) -> Result<Vec<Option<Bounds>>, Error> {
        let deadline = self.begin(game, limits)?;
        let mut replies = self.replies(game);
        let mut on_met = |reply: &Reply| found(reply.column, reply.column_bounds().low());
        self.narrow_in_rounds(&mut replies, Goal::Score, &deadline, &mut on_met);

        let mut columns = vec![None; game.rules().columns()];
        for reply in replies {
            columns[reply.column] = Some(reply.column_bounds());
        }
        Ok(columns)
    }

    /// The first column that keeps `score`, unless the deadline passes.
    pub(super) fn move_reaching(
        &mut self,
        game: &Game,
        score: Score,
        deadline: &Deadline,
    ) -> Result<Option<usize>, Error> {
        for mut reply in self.replies(game) {
            self.narrow(&mut reply, Goal::Reaches(1 - score.0), deadline);
            match reply.column_bounds().reaches(score.0) {
                Some(true) => return Ok(Some(reply.column)),
                Some(false) => {}
                None => return Ok(None),
            }
        }
        // The score of a position is the score of one of its moves, unless a book lied.
        Err(Error::WrongBook)
    }
}
