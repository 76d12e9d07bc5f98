//! Testing the scores of a book that has no checksum, before they are used.

use connect4_rules::Game;

use super::Solver;
use crate::board::Discs;
use crate::book::position_code;
use crate::limits::Deadline;
use crate::search::{Goal, Question};
use crate::{Bounds, Error, Score};

/// The nodes for testing one score. A whole proof would cost all that the book is meant to save.
const NODES_FOR_A_SCORE: u64 = 200_000;

impl Solver {
    /// Tests what a book with no checksum says of `game` and of its moves. It fails if those scores
    /// disagree with each other, or with a short search.
    pub(super) fn check_book(&mut self, game: &Game, deadline: &Deadline) -> Result<(), Error> {
        if self.books.iter().all(|book| book.has_checksum()) {
            return Ok(());
        }
        let children: Vec<Game> = game.legal_columns().flat_map(|it| game.after(it)).collect();
        let known = |game: &Game| Score::of_finished(game).or_else(|| self.look_up(game));
        let moves: Vec<Score> = children.iter().filter_map(known).map(|score| -score).collect();
        // A position scores what its best move does, but that move may be missing from the book.
        let are_all_known = moves.len() == children.len();
        if let (Some(score), Some(&best)) = (known(game), moves.iter().max())
            && (best > score || (best < score && are_all_known))
        {
            return Err(Error::WrongBook);
        }

        for game in children.iter().chain([game]).filter(|game| !game.is_over()) {
            let (Some(score), Some(code)) = (self.look_up(game), position_code(game)) else {
                continue;
            };
            if self.tested_codes.contains(&code) {
                continue;
            }
            let mut question = Question::new(Discs::of(game), Bounds::widest(game));
            self.prover.narrow(&mut question, Goal::Score, deadline, NODES_FOR_A_SCORE);
            if !(question.bounds.low()..=question.bounds.high()).contains(&score) {
                return Err(Error::WrongBook);
            }
            if !deadline.has_passed() {
                self.tested_codes.insert(code);
            }
        }
        Ok(())
    }
}
