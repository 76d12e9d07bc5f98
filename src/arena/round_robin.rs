//! A match between each two entrants, and the results so far. Two entrants have one match.

use serde::Serialize;

use super::entrant::Entrant;
use super::standings::Standings;
use crate::error::CliResult;
use crate::output;

/// The matches, in the order in which they are played.
pub struct RoundRobin<'a> {
    entrants: &'a [Entrant],
    matches: Vec<Match>,
}

#[derive(Serialize)]
struct Match {
    /// The index of the entrant from whose side the standings are.
    a: usize,
    b: usize,
    #[serde(flatten)]
    standings: Standings,
}

/// One entrant's games, in all its matches.
#[derive(Serialize)]
struct Total {
    name: String,
    #[serde(flatten)]
    standings: Standings,
}

#[derive(Serialize)]
struct RoundRobinJson<'a> {
    entrants: Vec<Total>,
    matches: &'a [Match],
}

impl<'a> RoundRobin<'a> {
    /// Pairs each of `entrants` with each later one.
    pub fn new(entrants: &'a [Entrant]) -> Self {
        let mut matches = Vec::new();
        for a in 0..entrants.len() {
            for b in a + 1..entrants.len() {
                matches.push(Match { a, b, standings: Standings::default() });
            }
        }
        Self { entrants, matches }
    }

    /// How many matches there are.
    pub fn match_count(&self) -> usize {
        self.matches.len()
    }

    /// Who plays the match with this index.
    pub fn entrants_of(&self, index: usize) -> [&'a Entrant; 2] {
        let Match { a, b, .. } = self.matches[index];
        [&self.entrants[a], &self.entrants[b]]
    }

    /// Counts a game of the match with this index, and says how that match stands.
    pub fn add(&mut self, index: usize, winner: Option<usize>) -> Standings {
        let standings = &mut self.matches[index].standings;
        standings.add(winner);
        *standings
    }

    /// Prints one JSON object.
    pub fn print_json(&self) -> CliResult {
        match &self.matches[..] {
            [only] => output::say_json(&only.standings)?,
            matches => output::say_json(&RoundRobinJson { entrants: self.totals(), matches })?,
        }
        Ok(())
    }

    /// Prints each match and, if there are several, a table with the best entrant first.
    pub fn print(&self) -> CliResult {
        for (index, Match { standings, .. }) in self.matches.iter().enumerate() {
            let [a, b] = self.entrants_of(index);
            output::say(format_args!("{a} against {b}: {standings}\n{}", standings.strength()))?;
        }
        if self.matches.len() == 1 {
            return Ok(());
        }
        let mut totals = self.totals();
        totals.retain(|total| total.standings.games > 0);
        totals.sort_by(|one, other| other.standings.score().total_cmp(&one.standings.score()));
        output::say("\n Score     Won   Drawn    Lost  Entrant")?;
        for Total { name, standings } in totals {
            let Standings { wins, draws, losses, .. } = standings;
            let score = 100.0 * standings.score();
            output::say(format_args!("{score:5.1}% {wins:7} {draws:7} {losses:7}  {name}"))?;
        }
        Ok(())
    }

    /// By entrant.
    fn totals(&self) -> Vec<Total> {
        let no_games =
            |it: &Entrant| Total { name: it.to_string(), standings: Standings::default() };
        let mut totals: Vec<Total> = self.entrants.iter().map(no_games).collect();
        for &Match { a, b, standings } in &self.matches {
            totals[a].standings.add_all(standings);
            totals[b].standings.add_all(standings.reversed());
        }
        totals
    }
}
