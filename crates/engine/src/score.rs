//! What a proof says.

use std::fmt;
use std::ops::Neg;

use connect4_rules::Game;

/// The result of perfect play, for the side to move. A better result is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent can force a win.
    Loss = -1,
    /// Neither side can.
    Draw = 0,
    /// The side to move can force a win.
    Win = 1,
}

/// A proven score for the side to move, when the winner hurries and the loser delays.
///
/// A draw is 0. A win whose last disc drops with `n` discs on the board is
/// `(rows × columns + 1 − n) / 2`, and a loss is the negative of the opponent's win.
/// It displays as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The score of a draw.
    pub const DRAW: Score = Score(0);

    /// The score of a win with the disc that follows `discs` more in `game`.
    pub(crate) fn win_after(game: &Game, discs: usize) -> Self {
        Self((game.rules().area() + 1).saturating_sub(game.moves().len() + discs) as i32 / 2)
    }

    /// The winner's score in a game that is won.
    pub(crate) fn win_of_last_move(game: &Game) -> Self {
        Self((game.rules().area() + 2 - game.moves().len()) as i32 / 2)
    }

    /// The score as a number.
    pub fn value(self) -> i32 {
        self.0
    }

    /// Its sign.
    pub fn outcome(self) -> Outcome {
        [Outcome::Loss, Outcome::Draw, Outcome::Win][(self.0.signum() + 1) as usize]
    }

    /// How many discs the winner drops from `game` on, if this is the score of
    /// `game` or of one of its columns. `None` for a draw.
    pub fn winner_drops(self, game: &Game) -> Option<usize> {
        let quickest = Self::win_after(game, usize::from(self.0 < 0));
        (self.0 != 0).then(|| (quickest.0 - self.0.abs()).max(0) as usize + 1)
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
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The range that a score is proven to lie in, both ends included. It displays as
/// `LOW..HIGH`, or as the score once the two meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Bounds {
    /// What is known of `game` without a search.
    pub(crate) fn widest(game: &Game) -> Self {
        Self { low: -Score::win_after(game, 1).0, high: Score::win_after(game, 0).0 }
    }

    /// The least that the score can be.
    pub fn low(self) -> Score {
        Score(self.low)
    }

    /// The most that the score can be.
    pub fn high(self) -> Score {
        Score(self.high)
    }

    /// The score, if it is known exactly.
    pub fn exact(self) -> Option<Score> {
        (self.low == self.high).then_some(self.low())
    }

    /// The outcome, if it is known.
    pub fn outcome(self) -> Option<Outcome> {
        Some(self.low().outcome()).filter(|&outcome| outcome == self.high().outcome())
    }

    /// The bounds of a position that has a choice of these two moves.
    pub fn best_of(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    /// Whether the score is at least `target`, if that is known.
    pub(crate) fn reaches(self, target: i32) -> Option<bool> {
        (self.low >= target || self.high < target).then_some(self.low >= target)
    }
}

impl From<Score> for Bounds {
    fn from(Score(score): Score) -> Self {
        Self { low: score, high: score }
    }
}

impl Neg for Bounds {
    type Output = Self;

    /// The same bounds, from the opponent's side.
    fn neg(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(score) => score.fmt(f),
            None => f.pad(&format!("{}..{}", self.low, self.high)),
        }
    }
}
