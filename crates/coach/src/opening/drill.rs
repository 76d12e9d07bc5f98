//! One question of the opening trainer, and the reply that leads to the next.

use connect4_engine::{Error, Outcome};
use connect4_rules::Game;
use serde::{Deserialize, Serialize};

use super::people::draw_move;
use super::{is_in_opening, repertoire_move};
use crate::moves::after_line;
use crate::{Analysis, EngineContext, Judgement, Rng};

/// A position in which to keep one's result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// The result that the side to move has.
    pub outcome: Outcome,
    /// The columns that keep it, the one to learn first. In a lost position they are those that
    /// walk into no quick trap.
    pub answers: Vec<usize>,
    /// Decides the replies.
    seed: u64,
}

impl Drill {
    /// The question in a position of the opening.
    pub fn of(engine: &mut EngineContext, game: &Game, seed: u64) -> Result<Self, Error> {
        let analysis = Analysis::exact(engine, game)?;
        let outcome = analysis.top_score().expect("the analysis is exact").outcome();
        let keeps = |&column: &usize| match outcome {
            Outcome::Loss => !Judgement::of(game, column, &analysis).is_instructive(),
            _ => analysis.assess(game, column).outcome() == Some(outcome),
        };
        let mut answers: Vec<usize> = game.legal_columns_from_centre().filter(keeps).collect();
        let (known, best) = (repertoire_move(game), analysis.best_columns());
        answers.sort_by_key(|&column| (Some(column) != known, !best.contains(&column)));
        Ok(Self { outcome, answers, seed })
    }

    /// The first position of a new line for the side that moves second.
    pub fn after_first_move(seed: u64) -> Game {
        let start = Game::default();
        after_line(&start, &[draw_move(&start, &mut Rng::new(seed))])
    }

    /// The reply to a right answer that led to `game`, and the next question. `None` at the end
    /// of the line.
    pub(crate) fn next(
        &self,
        engine: &mut EngineContext,
        game: &Game,
    ) -> Result<Option<(usize, Self)>, Error> {
        if !is_in_opening(game) {
            return Ok(None);
        }
        let mut rng = Rng::new(self.seed.wrapping_add(1));
        let reply = draw_move(game, &mut rng);
        let next = after_line(game, &[reply]);
        if !is_in_opening(&next) {
            return Ok(None);
        }
        Ok(Some((reply, Self::of(engine, &next, rng.next_seed())?)))
    }
}
