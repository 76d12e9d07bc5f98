//! A match's result, and the difference in strength that it shows.

use std::fmt;

use serde::Serialize;

/// With fewer, winning them all says next to nothing of the margin.
const FEWEST_ONE_SIDED_GAMES: u32 = 10;

/// The games so far, from the first entrant's side.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Standings {
    /// How many were finished.
    pub games: u32,
    /// How many it won.
    pub wins: u32,
    /// How many were tied.
    pub draws: u32,
    /// How many it lost.
    pub losses: u32,
}

impl Standings {
    /// Counts a game that this entrant won, or that nobody did.
    pub fn add(&mut self, winner: Option<usize>) {
        self.games += 1;
        match winner {
            Some(0) => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    /// Counts the games of another match too.
    pub fn add_all(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }

    /// The same games, from the other entrant's side.
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }

    /// The share of the points, a draw counting half.
    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games)
    }

    /// The score, and the difference in Elo with its 95% error bar.
    pub fn strength(&self) -> String {
        if self.games == 0 {
            return "No game was finished, so there is no score".to_owned();
        }
        let is_one_sided = self.wins == self.games || self.losses == self.games;
        if is_one_sided && self.games < FEWEST_ONE_SIDED_GAMES {
            let score = 100.0 * self.score();
            return format!(
                "Score {score:.1}%, from too few games to tell the difference in strength"
            );
        }
        let elo = |score: f64| -400.0 * (1.0 / score - 1.0).log10();
        let score = self.score();
        let games = f64::from(self.games);
        // Wilson's interval, which stays meaningful for a lopsided or short match.
        let spread = score * (1.0 - score) - f64::from(self.draws) / games / 4.0;
        let weight = 1.96f64.powi(2) / games;
        let reach = (weight * spread.max(0.0) + weight * weight / 4.0).sqrt();
        let [low, high] =
            [-reach, reach].map(|reach| elo((score + weight / 2.0 + reach) / (1.0 + weight)));
        let difference = match (self.wins == self.games, self.losses == self.games) {
            (true, _) => format!("at least {low:+.0}"),
            (_, true) => format!("at most {high:+.0}"),
            // Adding zero turns -0 into +0.
            _ => format!("{:+.0} ± {:.0}", elo(score) + 0.0, (high - low) / 2.0),
        };
        format!("Score {:.1}%, Elo difference {difference} (95% confidence)", 100.0 * score)
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost", self.wins, self.draws, self.losses)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strength_follows_the_elo_formula() {
        let strength = |wins, draws, losses| {
            Standings { games: wins + draws + losses, wins, draws, losses }.strength()
        };
        assert!(
            strength(290, 20, 90).starts_with("Score 75.0%, Elo difference +191 ± 38"),
            "{}",
            strength(290, 20, 90)
        );
        assert_eq!(strength(0, 0, 0), "No game was finished, so there is no score");
        assert!(strength(0, 0, 4).starts_with("Score 0.0%, from too few games"));
        assert!(strength(5, 0, 5).contains("+0 ±"));
        assert!(
            strength(10, 0, 0).contains("at least +166")
                && strength(0, 0, 10).contains("at most -166")
        );
    }
}
