//! What the engine has worked out for the study, kept so that nothing is asked twice.

use std::collections::HashMap;

use connect4_coach::{Analysis, Judgement};
use connect4_rules::Game;

use crate::Job;

/// Past this many positions, the next study starts with an empty cache.
const MOST_POSITIONS: usize = 5000;

/// Analyses and judgements for games from one start, by the moves that lead to them.
#[derive(Debug, Default)]
pub(crate) struct AnalysisCache {
    start: Game,
    analyses: HashMap<Vec<usize>, Analysis>,
    judgements: HashMap<Vec<usize>, Judgement>,
}

impl AnalysisCache {
    /// A judgement holds its game, so none is kept for a game with other given discs.
    pub fn open_for(&mut self, game: &Game) {
        let start = game.rewound(0);
        if start != self.start || self.analyses.len() > MOST_POSITIONS {
            *self = Self { start, ..Self::default() };
        }
    }

    /// What is known so far of the position after `moves`.
    pub fn analysis(&self, moves: &[usize]) -> Option<&Analysis> {
        self.analyses.get(moves)
    }

    /// The judgement of the last of `moves`.
    pub fn judgement(&self, moves: &[usize]) -> Option<&Judgement> {
        self.judgements.get(moves)
    }

    /// Once an analysis has become exact, the moves that were judged without it are judged again.
    pub fn add_analysis(&mut self, game: &Game, analysis: Analysis) {
        for column in game.legal_columns().filter(|_| analysis.is_exact()) {
            let moves = [game.moves(), &[column]].concat();
            if let Some(judgement) =
                self.judgements.get_mut(&moves).filter(|it| it.scores.is_none())
            {
                *judgement = Judgement::of(game, column, &analysis);
            }
        }
        self.analyses.insert(game.moves().to_vec(), analysis);
    }

    pub fn add_judgement(&mut self, judgement: Judgement) {
        let moves = [judgement.before.moves(), &[judgement.column]].concat();
        self.judgements.insert(moves, judgement);
    }

    /// The job that analyses `game`, unless that is done or the game is over.
    pub fn job_to_analyse(&self, game: &Game) -> Option<Job> {
        let is_done = game.is_over() || self.analysis(game.moves()).is_some_and(Analysis::is_final);
        if is_done { None } else { Some(Job::Analyse(game.clone())) }
    }

    /// The job that deepens the analysis of `game`, unless it can get no better.
    pub fn job_to_deepen(&self, game: &Game) -> Option<Job> {
        let analysis = self.analysis(game.moves()).filter(|it| it.may_deepen())?;
        Some(Job::Deepen(game.clone(), analysis.clone()))
    }

    /// The job that finds the reason for the last of `moves`, if that awaits one.
    pub fn job_to_explain(&self, moves: &[usize]) -> Option<Job> {
        let judgement = self.judgement(moves).filter(|judgement| judgement.awaits_reason)?;
        Some(Job::Explain(Box::new(judgement.clone())))
    }

    /// The next job toward judging move `number` of `game`, from 1, unless that is done or
    /// the move was never played.
    pub fn job_to_judge(&self, game: &Game, number: usize) -> Option<Job> {
        let moves = &game.moves()[..number];
        let &column = moves.get(game.given_discs()..)?.last()?;
        if self.judgement(moves).is_some() {
            return None;
        }
        let before = game.rewound(number - 1);
        if let Some(job) = self.job_to_analyse(&before) {
            return Some(job);
        }
        let analysis = self.analysis(before.moves())?.clone();
        Some(Job::Judge { before, column, analysis })
    }
}
