//! What a proof says.

use std::cmp::Ordering;
use std::fmt;
use std::num::ParseIntError;
use std::ops::Neg;
use std::str::FromStr;

use connect4_rules::{Game, Rules, Status};

/// The result of perfect play, for the side to move. A better result is greater.
/// It displays as `loss`, `draw` or `win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// The opponent can force a win.
    Loss = -1,
    /// Neither side can.
    Draw = 0,
    /// The side to move can force a win.
    Win = 1,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// A proven score for the side to move, when the winner hurries and the loser delays.
///
/// A draw is 0. A win whose last disc drops with `n` discs on the board is
/// `(rows × columns + 1 − n) / 2`, and a loss is the negative of the opponent's win.
/// It displays and parses as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score(pub(crate) i32);

impl Score {
    /// The score of a draw.
    pub const DRAW: Score = Score(0);

    /// The score with this [value](Self::value), such as one from a file of positions.
    ///
    /// ```
    /// use connect4_engine::Score;
    ///
    /// assert_eq!(Score::new(18).in_words(&"4455".parse()?), "wins in 2");
    /// assert_eq!("-3".parse(), Ok(Score::new(-3)));
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    pub const fn new(value: i32) -> Self {
        Self(value)
    }

    /// The score of a win with the disc that follows `discs` more in `game`.
    pub(crate) fn win_after(game: &Game, discs: usize) -> Self {
        Self((game.rules().area() + 1).saturating_sub(game.moves().len() + discs) as i32 / 2)
    }

    /// Whether an unfinished position with this many `discs` could have this score.
    pub(crate) fn is_possible(self, rules: Rules, discs: usize) -> bool {
        let room = rules.area().saturating_sub(discs) as i32;
        room > 0 && (-(room / 2)..=(room + 1) / 2).contains(&self.0)
    }

    /// If `game` is over, its score for the side that would have moved next.
    pub(crate) fn of_finished(game: &Game) -> Option<Self> {
        match game.status() {
            Status::Playing(_) => None,
            Status::Tied => Some(Self::DRAW),
            Status::Won(_) => {
                Some(-Self((game.rules().area() + 2 - game.moves().len()) as i32 / 2))
            }
        }
    }

    /// The score as a number.
    pub fn value(self) -> i32 {
        self.0
    }

    /// Its sign.
    pub fn outcome(self) -> Outcome {
        match self.0.cmp(&0) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        }
    }

    /// How many discs the winner drops from `game` on, if this is the score of
    /// `game` or of one of its columns. `None` for a draw.
    pub fn winner_drops(self, game: &Game) -> Option<usize> {
        let quickest = match self.outcome() {
            Outcome::Draw => return None,
            Outcome::Win => Self::win_after(game, 0),
            Outcome::Loss => Self::win_after(game, 1),
        };
        let delay = quickest.0.unsigned_abs().saturating_sub(self.0.unsigned_abs());
        Some(delay as usize + 1)
    }

    /// "wins in 5", "draw" or "loses in 12", counting as [`winner_drops`](Self::winner_drops) does.
    pub fn in_words(self, game: &Game) -> String {
        match self.winner_drops(game) {
            Some(drops) if self.0 > 0 => format!("wins in {drops}"),
            Some(drops) => format!("loses in {drops}"),
            None => "draw".to_owned(),
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Score {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}
