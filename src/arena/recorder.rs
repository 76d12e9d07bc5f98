//! What happens to each game once it has been played.

use std::fs::File;
use std::io::Write;

use connect4_desktop::Fault;
use connect4_rules::{Notation, Side};
use indicatif::ProgressBar;

use super::pairing::Pairing;
use super::referee::Played;
use super::round_robin::RoundRobin;
use crate::error::CliResult;
use crate::{output, progress};

/// Counts the games, shows the progress, and writes the file.
pub struct Recorder<'a> {
    results: RoundRobin<'a>,
    games_in_match: u32,
    bar: ProgressBar,
    file: Option<File>,
    /// The stderr that was last shown. A bot tends to fail in the same way in every game.
    shown_stderr: Vec<String>,
}

impl<'a> Recorder<'a> {
    /// Creates the recorder for so many games in each match of `results`.
    pub fn new(results: RoundRobin<'a>, games_in_match: u32, file: Option<File>) -> Self {
        let bar = progress::bar(results.match_count() * games_in_match as usize, "games");
        Self { results, games_in_match, bar, file, shown_stderr: Vec::new() }
    }

    /// Records a game of the match with this index.
    pub fn add(&mut self, index: usize, pairing: &Pairing, played: &Played) -> CliResult {
        let standings = self.results.add(index, played.winner);
        self.bar.set_message(standings.to_string());
        self.bar.inc(1);

        let entrants = self.results.entrants_of(index);
        let number = index as u64 * u64::from(self.games_in_match) + u64::from(pairing.number) + 1;
        let result = match (played.winner, &played.fault) {
            (Some(winner), Some(fault)) => {
                format!("{} loses, because it {}", entrants[1 - winner], fault.cause)
            }
            (Some(winner), None) => format!("{} wins", entrants[winner]),
            (None, _) => "tied".to_owned(),
        };
        if let Some(fault) = &played.fault {
            self.warn(&format!("game {number}: {result}"), fault);
        }
        if let Some(file) = &mut self.file {
            let moves = Notation::ONE_BASED.format(&played.game);
            let [first, second] = Side::BOTH.map(|side| entrants[pairing.entrant(side)]);
            let line = format!("{moves} # game {number}: {first} against {second}: {result}\n");
            file.write_all(line.as_bytes())?;
        }
        Ok(())
    }

    /// Whether no game has been recorded.
    pub fn is_empty(&self) -> bool {
        self.bar.position() == 0
    }

    /// The results. This drops the progress bar, which clears it from the terminal.
    pub fn finish(self) -> RoundRobin<'a> {
        self.results
    }

    fn warn(&mut self, heading: &str, fault: &Fault) {
        let is_new = !fault.stderr.is_empty() && fault.stderr != self.shown_stderr;
        self.bar.suspend(|| {
            output::warn(heading);
            if is_new {
                output::warn("  The end of its stderr:");
                for line in &fault.stderr {
                    output::warn(format_args!("  | {line}"));
                }
            }
        });
        if is_new {
            self.shown_stderr.clone_from(&fault.stderr);
        }
    }
}
