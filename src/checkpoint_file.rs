//! The file that lets a long solve be resumed.

use std::path::Path;

use connect4_engine::{Checkpoint, Error, Solver, Watch};
use connect4_rules::{Game, Rules};
use connect4_terminal::print::warn;
use indicatif::HumanCount;

use crate::failure::{CliResult, Failure};
use crate::progress;

/// A checkpoint, and its name for messages.
pub struct CheckpointFile<'a> {
    path: &'a Path,
    checkpoint: Checkpoint,
}

impl<'a> CheckpointFile<'a> {
    /// Opens or starts the file at `path`, and gives its work to `solver`.
    pub fn resume(path: &'a Path, rules: Rules, solver: &mut Solver) -> CliResult<Self> {
        if !Solver::can_solve(rules) {
            return Err(Error::BoardTooLarge(rules).into());
        }
        let checkpoint =
            Checkpoint::open(path, rules).map_err(|error| Failure::of_file(path, &error))?;
        if checkpoint.earlier_nodes() > 0 {
            let nodes = HumanCount(checkpoint.earlier_nodes());
            warn(format_args!("Resuming {}, after {nodes} positions.", path.display()));
        }
        solver.resume(checkpoint.clone());
        Ok(Self { path, checkpoint })
    }

    /// Runs a `search` of `game` by that solver, and shows its progress.
    pub fn searching<T>(
        &self,
        game: &Game,
        watch: &Watch,
        search: impl FnOnce() -> Result<T, Error>,
    ) -> CliResult<Result<T, Error>> {
        let name = self.path.display();
        let rules = self.checkpoint.rules();
        if game.rules() != rules {
            return Err(Failure::bad_input(format_args!(
                "{name} is for {rules}; solve other boards in a run of their own"
            )));
        }
        let result = progress::solving_with_log(watch, search);
        self.checkpoint.check().map_err(|error| {
            Failure::other(format_args!("{name}: {error}; mend that, and run this again to go on"))
        })?;
        if matches!(result, Err(Error::Stopped(_))) {
            warn(format_args!("The work so far is kept in {name}; run this again to go on."));
        }
        Ok(result)
    }
}
