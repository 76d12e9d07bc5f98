//! What the explorer shows of one position.

use std::cmp::Reverse;

use connect4_engine::Outcome;
use connect4_rules::Game;

use super::Leeway;
use crate::Analysis;

/// Each column's exact result, and how hard it is to play, as far as those are known.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// The results.
    pub analysis: Analysis,
    /// The columns that have been measured, with their leeways.
    pub leeways: Vec<(usize, Leeway)>,
}

impl Outlook {
    /// The column of `game` to measure next, unless all are done.
    pub fn unmeasured(&self, game: &Game) -> Option<usize> {
        game.legal_columns_from_centre().find(|&column| self.leeway(column).is_none())
    }

    /// The leeway of `column`, once it is measured. For a column that loses, it is the winner's.
    pub fn leeway(&self, column: usize) -> Option<Leeway> {
        self.leeways.iter().find(|&&(measured, _)| measured == column).map(|&(_, leeway)| leeway)
    }

    /// Of the columns with the best result, the one with the most leeway. If they all lose, it is
    /// the one that leaves the winner the least. `None` until all are measured.
    pub fn easiest(&self, game: &Game) -> Option<usize> {
        let rank = |&&(column, leeway): &&(usize, Leeway)| {
            let outcome = self.analysis.assess(game, column).outcome();
            let is_lost = outcome == Some(Outcome::Loss);
            (outcome, (!is_lost).then_some(leeway), Reverse(leeway))
        };
        // Of equals the last is taken, which is then the most central.
        self.leeways
            .iter()
            .rev()
            .max_by_key(rank)
            .map(|it| it.0)
            .filter(|_| self.unmeasured(game).is_none())
    }
}
