//! The best column, and why.

use connect4_engine::{Bounds, Outcome, Score};
use connect4_rules::{Cell, Game};

use super::judgement::most_central;
use super::plan::open_threats;
use super::{Analysis, Found, Pattern, Plan, Voice};
use crate::{Desk, words};

/// A column to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The column, from 0.
    pub column: usize,
    /// The cells that show why.
    pub cells: Vec<Cell>,
    why: Why,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Why {
    /// In at most this many drops.
    Wins(usize, Option<Pattern>),
    Blocks,
    Draws {
        is_only: bool,
    },
    HoldsOut(Score),
    Estimate,
}

impl Hint {
    /// The hint for an unfinished game on any board.
    pub fn of(desk: &mut Desk, game: &Game) -> Found<Self> {
        let analysis = Analysis::of(desk, game, &|_| ())?;
        let best = analysis.best();
        let winning = best.as_ref().filter(|(top, _)| top.outcome() == Outcome::Win);
        let plan = match winning {
            Some((_, columns)) => Plan::find(desk.solver(game)?, game, Some(columns))?,
            None if best.is_none() => Plan::by_force(game, None),
            None => None,
        };
        // A forced block is the plainest reason, whatever comes after it.
        let threats =
            game.to_move().map(|side| open_threats(game, side.opponent())).unwrap_or_default();
        let plan = plan.filter(|plan| threats.is_empty() || plan.line.len() == 1);
        let drops = winning.and_then(|(top, _)| top.winner_drops(game));
        if let Some(Plan { pattern, line, cells }) = plan {
            // A pattern that takes longer than the quickest win does not explain it.
            let pattern =
                pattern.filter(|_| drops.is_none_or(|drops| drops == line.len().div_ceil(2)));
            let why = Why::Wins(drops.unwrap_or(line.len().div_ceil(2)), pattern);
            return Ok(Self {
                column: line[0],
                cells: pattern.map(|_| cells).unwrap_or_default(),
                why,
            });
        }

        let (column, why) = match (&best, &threats[..]) {
            (_, [threat]) => (Some(threat.column), Why::Blocks),
            (Some((top, columns)), _) => {
                let why = match drops {
                    Some(drops) => Why::Wins(drops, None),
                    None if *top == Score::DRAW => Why::Draws { is_only: columns.len() == 1 },
                    None => Why::HoldsOut(*top),
                };
                (most_central(game, columns), why)
            }
            (None, _) => {
                let proven = |column: usize| {
                    analysis.proven[column].and_then(Bounds::outcome).unwrap_or(Outcome::Draw)
                };
                (
                    game.legal_columns()
                        .max_by_key(|&column| (proven(column), analysis.estimate(column))),
                    Why::Estimate,
                )
            }
        };
        Ok(Self {
            column: column.ok_or(connect4_engine::Error::GameOver(game.status()))?,
            cells: threats,
            why,
        })
    }

    /// The hint for `game`, in one line.
    pub fn text(&self, game: &Game, voice: Voice<'_>) -> String {
        let why = match self.why {
            Why::Wins(_, Some(Pattern::WinInOne)) => "wins at once".to_owned(),
            Why::Wins(drops, None) => format!("wins in {drops}, and no column wins sooner"),
            Why::Wins(drops, Some(pattern)) => match pattern {
                Pattern::NoSafeMoves { threat, .. } => {
                    format!("wins in {drops}, in the end through {}", voice.threat(game, threat))
                }
                Pattern::TwoThreats => format!("wins in {drops}: it makes two threats at once"),
                Pattern::QuietThenForcing => {
                    format!("wins in {drops}: it prepares a run of forcing moves")
                }
                _ => format!("wins in {drops}: it starts a run of forcing moves"),
            },
            Why::Blocks => "blocks a threat; any other loses at once".to_owned(),
            Why::Draws { is_only: true } => "is the only one that holds the draw".to_owned(),
            Why::Draws { is_only: false } => "holds the draw, and nothing wins".to_owned(),
            Why::HoldsOut(score) => {
                format!("holds out longest: against best play it {}", score.in_words(game))
            }
            Why::Estimate => "looks best: an estimate, as there was no proof in time".to_owned(),
        };
        words::sentence(format_args!("{} {why}", voice.column(self.column)))
    }
}
