//! The file that lets a long solve be resumed.

use std::path::Path;

use connect4_engine::{Checkpoint, Error, Solver, Watch};
use connect4_rules::{Game, Rules};
use connect4_terminal::print::warn;
use indicatif::HumanCount;

use crate::error::{CliError, CliResult};
use crate::progress;

/// A checkpoint's file, which is made only once there is a position to solve.
pub struct CheckpointFile<'a> {
    path: &'a Path,
    rules: Rules,
    checkpoint: Option<Checkpoint>,
}

impl<'a> CheckpointFile<'a> {
    /// Gives `solver` the work in the file at `path`, if there is one.
    pub fn resume(path: &'a Path, rules: Rules, solver: &mut Solver) -> CliResult<Self> {
        if !Solver::can_solve(rules) {
            return Err(Error::BoardTooLarge(rules).into());
        }
        let mut file = Self { path, rules, checkpoint: None };
        if path.exists() {
            file.open(solver)?;
        }
        Ok(file)
    }

    /// Runs a `search` of `game` by that solver, and shows its progress.
    pub fn searching<T>(
        &mut self,
        solver: &mut Solver,
        game: &Game,
        watch: &Watch,
        search: impl FnOnce(&mut Solver) -> Result<T, Error>,
    ) -> CliResult<Result<T, Error>> {
        let (name, rules) = (self.path.display(), self.rules);
        if game.rules() != rules {
            return Err(CliError::bad_input(format_args!(
                "{name} is for {rules}; solve other boards in a run of their own"
            )));
        }
        let checkpoint = self.open(solver)?;
        let result = progress::solving_with_log(watch, || search(solver));
        checkpoint.check().map_err(|error| {
            CliError::other(format_args!("{name}: {error}; mend that, and run this again to go on"))
        })?;
        if matches!(result, Err(Error::Stopped(_))) {
            warn(format_args!("The work so far is kept in {name}; run this again to go on."));
        }
        Ok(result)
    }

    /// The first time, it opens or starts the file, and gives its work to `solver`.
    fn open(&mut self, solver: &mut Solver) -> CliResult<&Checkpoint> {
        let path = self.path;
        match &mut self.checkpoint {
            Some(checkpoint) => Ok(checkpoint),
            none => {
                let checkpoint = Checkpoint::open(path, self.rules);
                let checkpoint = checkpoint.map_err(|error| CliError::of_file(path, &error))?;
                if checkpoint.earlier_nodes() > 0 {
                    let nodes = HumanCount(checkpoint.earlier_nodes());
                    warn(format_args!("Resuming {}, after {nodes} positions.", path.display()));
                }
                solver.resume(checkpoint.clone());
                Ok(none.insert(checkpoint))
            }
        }
    }
}
