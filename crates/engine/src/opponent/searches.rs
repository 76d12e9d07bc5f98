//! The solver and the estimator of one player. Each is made when it is first needed.

use std::time::Duration;

use connect4_rules::Game;

use super::level::Level;
use super::lines::Lines;
use super::lookahead::Lookahead;
use crate::cpu::Cpu;
use crate::estimator::{Estimator, Ranking, Request};
use crate::evaluation::Network;
use crate::limits::Deadline;
use crate::{Error, Options, Solver};

/// How long a search with no end of its own takes, unless told otherwise.
pub(super) const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Searches {
    options: Options,
    solver: Option<Solver>,
    estimator: Option<Estimator>,
    /// The estimator's network, if it was given one, and otherwise what loads one.
    pub network: Option<Network>,
    load_network: Option<fn() -> Network>,
}

impl Searches {
    pub fn new(options: Options, load_network: Option<fn() -> Network>) -> Self {
        Self { options, solver: None, estimator: None, network: None, load_network }
    }

    pub fn solver(&mut self) -> Result<&mut Solver, Error> {
        match &mut self.solver {
            Some(solver) => Ok(solver),
            missing => Ok(missing.insert(Solver::new(self.options.clone())?)),
        }
    }

    #[cfg(feature = "batch")]
    pub fn clear(&mut self) {
        self.solver.iter_mut().for_each(Solver::clear);
        self.estimator.iter_mut().for_each(Estimator::clear);
    }

    /// Searches on from `ranking`: with the network if it knows the rules of `game`, and otherwise
    /// by the rule of thumb, which starts afresh each time.
    pub fn deepen(
        &mut self,
        game: &Game,
        ranking: &mut Ranking,
        request: Request,
        deadline: &Deadline,
    ) -> Result<(), Error> {
        if ranking.meets(request) {
            return Ok(());
        }
        if Estimator::suits(game.rules())
            && let Some(estimator) = self.estimator()?
        {
            estimator.deepen(game, ranking, request, deadline);
            return Ok(());
        }
        let board = Lines::new(game, &mut |_| true);
        let skill = Level::Perfect.skill().at_most_deep(Some(request.depth));
        let candidates = ranking.candidates.clone();
        let afresh = Lookahead::new(board, skill, deadline).deepen(candidates, request.wanted);
        if afresh.depth >= ranking.depth {
            *ranking = afresh;
        }
        ranking.is_final = !deadline.has_passed() && ranking.depth < request.depth;
        Ok(())
    }

    /// The estimator, if there is a network. From its first use on, it and the solver each have half
    /// of the memory.
    fn estimator(&mut self) -> Result<Option<&mut Estimator>, Error> {
        if self.estimator.is_none()
            && let Some(network) = self.network.clone().or_else(|| Some(self.load_network?()))
        {
            let half = self.options.clone().memory_mib(self.options.memory_mib / 2);
            let estimator =
                Estimator::new(network, half.table_bytes(), half.usable_threads(), Cpu::fastest());
            let estimator = estimator.map_err(|_| Error::OutOfMemory(self.options.memory_mib))?;
            if let Some(solver) = &mut self.solver {
                solver.limit_memory(&half)?;
            }
            (self.estimator, self.options) = (Some(estimator), half);
        }
        Ok(self.estimator.as_mut())
    }
}
