//! Why a move was a mistake, and the words for it.

use connect4_engine::{Score, Solver};
use connect4_rules::{Cell, Game, Notation, Player, Side};

use super::plan::{Pattern, Plan, open_threats};
use super::{Found, after};

/// The names and numbers that the coach speaks in.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    /// In the order in which they move.
    pub players: [&'a Player; 2],
    /// How columns are numbered.
    pub notation: Notation,
}

impl Voice<'_> {
    pub(crate) fn name(&self, side: Side) -> &str {
        self.players[side.index()].name()
    }

    pub(crate) fn column(&self, column: usize) -> String {
        format!("column {}", self.notation.number(column))
    }

    /// "an odd threat in column 3, row 5"
    pub(crate) fn threat(&self, game: &Game, cell: Cell) -> String {
        let row = game.rules().row_number(cell);
        format!("an {} threat in {}, row {row}", ["even", "odd"][row % 2], self.column(cell.column))
    }

    /// "4 4 5 3", which can be broken between lines.
    pub fn moves(&self, line: &[usize]) -> String {
        line.iter()
            .map(|&column| self.notation.number(column).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// "4, 3 and then 5"
    fn own_moves(&self, line: &[usize]) -> String {
        let mut numbers: Vec<String> = line
            .iter()
            .step_by(2)
            .map(|&column| self.notation.number(column).to_string())
            .collect();
        let last = numbers.pop().unwrap_or_default();
        format!("{} and then {last}", numbers.join(", "))
    }
}

/// The reason that a move was a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The position before the move.
    pub before: Game,
    /// The move.
    pub played: usize,
    /// Whether `plan` is the win that the mover missed, and not the one that it allowed.
    pub was_missed: bool,
    /// That win.
    pub plan: Plan,
}

impl Lesson {
    /// The plainest true reason. `missed` holds the best columns if the position was
    /// won, and `loses` says whether the move loses it.
    pub(super) fn find(
        solver: &mut Solver,
        before: &Game,
        played: usize,
        missed: Option<&[usize]>,
        loses: bool,
    ) -> Found<Option<Self>> {
        let allowed = if loses { Plan::find(solver, &after(before, played), None)? } else { None };
        let missed =
            missed.map(|best| Plan::find(solver, before, Some(best))).transpose()?.flatten();
        let lessons =
            [(true, missed), (false, allowed)].into_iter().filter_map(|(was_missed, plan)| {
                Some(Self { before: before.clone(), played, was_missed, plan: plan? })
            });
        // A pattern is plainer than none, and a short line than a long one.
        Ok(lessons.min_by_key(|lesson| (lesson.plan.pattern.is_none(), lesson.plan.line.len())))
    }

    /// What a move that kept the result overlooked: a win at once, or a forced loss
    /// that was still far off. Between people, this is how most games are decided.
    pub(super) fn of_oversight(
        before: &Game,
        played: usize,
        [score, top]: [Score; 2],
    ) -> Option<Self> {
        const FAR: usize = 3;
        let (drops, best_drops) = (score.winner_drops(before)?, top.winner_drops(before)?);
        let was_missed = top > Score::DRAW;
        let plan = match was_missed {
            true if best_drops == 1 && drops > 1 => Plan::by_force(before, None)?,
            false if best_drops >= drops + FAR => Plan::by_force(&after(before, played), None)?,
            _ => return None,
        };
        Some(Self { before: before.clone(), played, was_missed, plan })
    }

    /// The moves that show it, from the position before the mistake.
    pub fn line(&self) -> Vec<usize> {
        (!self.was_missed)
            .then_some(self.played)
            .into_iter()
            .chain(self.plan.line.iter().copied())
            .collect()
    }

    /// The reason, as a sentence or two.
    pub fn text(&self, voice: Voice<'_>) -> String {
        let mover = Side::after(self.before.moves().len());
        let winner = if self.was_missed { mover } else { mover.opponent() };
        let (name, loser) = (voice.name(winner), voice.name(winner.opponent()));
        let (line, first) = (&self.plan.line, voice.column(self.plan.line[0]));
        let did = if self.was_missed { "missed" } else { "allowed" };
        match self.plan.pattern {
            Some(Pattern::WinInOne) if self.was_missed => {
                format!("It missed a win in one, in {first}.")
            }
            Some(Pattern::WinInOne)
                if open_threats(&self.before, winner)
                    .iter()
                    .any(|cell| cell.column == line[0] && cell.column != self.played) =>
            {
                format!("It left {name}'s threat in {first} unblocked.")
            }
            Some(Pattern::WinInOne) => format!("It played under {name}'s winning cell in {first}."),
            Some(Pattern::TwoThreats) => {
                format!(
                    "It {did} two threats at once: after {name} plays {first}, {loser} can block only one."
                )
            }
            Some(Pattern::ForcingRun) => format!(
                "It {did} a run of forcing moves: {name} plays columns {}. {loser} must block each time, until there are two threats at once.",
                voice.own_moves(&line[..line.len() - 2])
            ),
            Some(Pattern::QuietThenForcing) => format!(
                "It {did} a run of forcing moves that can't be stopped: after {name} plays {first}, every reply loses to one threat after another."
            ),
            Some(Pattern::NoSafeMoves { threat, is_on_board }) => format!(
                "It {did} a slow win: after playing {first}, {name} {} {}. With best play {loser} runs out of safe moves, and has to play under it.",
                if is_on_board { "has" } else { "can build" },
                voice.threat(&self.before, threat)
            ),
            None => format!("It {did} a win for {name}, by the line {}.", voice.moves(line)),
        }
    }
}
