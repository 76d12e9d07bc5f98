//! What the coach's panel says in a puzzle, in a lesson, and while a win is tried out.

use connect4_coach::{Explanation, PlanStep, Puzzle, PuzzleGoal, Theme};
use connect4_engine::Score;
use connect4_rules::{Game, Side};

use super::grammar::sentence;
use super::panel::{Advice, advice};
use super::reasons::MOST_SENTENCES;
use super::verdicts::result;
use super::voice::Voice;
use crate::LESSONS;

pub(crate) const CHECKING: &str = "Checking…";
pub(crate) const ANY_THEME: &str = "Any kind";
const ONE_RIGHT_MOVE: &str = "There is exactly one right move.";

pub(crate) fn finding_puzzle() -> Advice {
    advice("Puzzle", "Finding one…")
}

/// What a theme is about, as a thing to see.
pub(super) fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Win => "a win in one",
        Theme::Block => "a threat to block",
        Theme::UnderThreat => "the cell under a threat",
        Theme::BothEnds => "a line with both ends open",
        Theme::TwoThreats => "two threats at once",
        Theme::Stacked => "stacked threats",
        Theme::Forcing => "a run of forcing moves",
        Theme::QuietMove => "a quiet trap",
        Theme::Plan => "a plan",
        Theme::Deep => "a deep win",
    }
}

pub(crate) fn theme_title(theme: Theme) -> String {
    if theme == Theme::Plan { "A plan to follow".to_owned() } else { sentence(theme_name(theme)) }
}

pub(crate) fn own_mistakes(waiting: usize) -> String {
    if waiting == 0 {
        "Your own mistakes (none to solve)".to_owned()
    } else {
        format!("Your own mistakes ({waiting})")
    }
}

/// "3. The centre (done)"
pub(crate) fn lesson_entry(lesson: usize, is_done: bool) -> String {
    format!("{}. {}{}", lesson + 1, LESSONS[lesson].title, if is_done { " (done)" } else { "" })
}

/// "Lesson 3: The centre (1 of 3)"
pub(crate) fn lesson_title(lesson: usize, task: usize) -> String {
    let found = &LESSONS[lesson];
    format!("Lesson {}: {} ({} of {})", lesson + 1, found.title, task + 1, found.tasks.len())
}

/// What to do in a puzzle that was asked for by its `theme`.
pub(crate) fn themed_question(theme: Theme) -> String {
    format!("Look for {}. {ONE_RIGHT_MOVE}", theme_name(theme))
}

pub(crate) fn solved(theme: Option<Theme>, next_difficulty: Option<usize>) -> String {
    let mut text = "Solved!".to_owned();
    if let Some(theme) = theme {
        text += &format!(" It was about {}.", theme_name(theme));
    }
    if let Some(difficulty) = next_difficulty {
        text +=
            &format!(" The next has difficulty {difficulty} of {}.", Puzzle::DIFFICULTIES.end());
    }
    text
}

pub(crate) fn solved_own(theme: Option<Theme>, is_clean: bool) -> String {
    let fate = if is_clean {
        "It will not come back."
    } else {
        "It will come back until you solve it unaided."
    };
    format!("{} {fate}", solved(theme, None))
}

pub(crate) fn not_that_one(advice: &str) -> String {
    format!("Not that one. {advice}")
}

/// For a try in the position `before` that is not what `goal` asks.
pub(crate) fn misses(goal: &PuzzleGoal, before: &Game) -> String {
    let side = Side::after(before.moves().len());
    if before.winning_columns(side).next().is_some() {
        return departs(PlanStep::Win);
    }
    not_that_one(match goal {
        PuzzleGoal::Follow(_) => "Try again, and play the numbered moves first.",
        PuzzleGoal::Force => "It leaves the other side a way out of your threats.",
        _ => "There is a better move.",
    })
}

/// For a move that `step` of a plan would not make.
pub(crate) fn departs(step: PlanStep) -> String {
    not_that_one(match step {
        PlanStep::Win => "You could have won at once.",
        PlanStep::Block => "Blocking comes before the plan.",
        PlanStep::First => "A star could be taken, and stars come first.",
        PlanStep::Allowed => "A dot could be taken, and the plan takes one whenever it can.",
        PlanStep::Spare => {
            "It is right under the other side's threat. Any move that is not will do."
        }
    })
}

fn rest_of_line(has_more: bool) -> &'static str {
    if has_more { " Step forward to see it." } else { "" }
}

impl Voice {
    /// "Black to play and win in 3"
    pub(crate) fn puzzle_title(&self, puzzle: &Puzzle) -> String {
        let name = self.name(puzzle.side_to_move());
        match puzzle.goal {
            PuzzleGoal::Win(drops) => format!("{name} to play and win in {drops}"),
            PuzzleGoal::Save => format!("{name} to play: find the only move that saves the game"),
            _ => format!("{name} to play: follow the plan"),
        }
    }

    pub(crate) fn own_mistake_title(&self, player: &str, puzzle: &Puzzle) -> String {
        format!("{} to play: a position from {player}'s own game", self.name(puzzle.side_to_move()))
    }

    pub(crate) fn trial_title(&self, puzzle: &Puzzle) -> String {
        let name = self.short_name(puzzle.side_to_move());
        match puzzle.goal {
            PuzzleGoal::Defend(_) => format!("Try it: defend for {name}"),
            _ => format!("Try it: win for {name}"),
        }
    }

    /// What to do in a puzzle, before its first move.
    pub(crate) fn puzzle_question(&self, puzzle: &Puzzle) -> String {
        match &puzzle.goal {
            PuzzleGoal::Win(_) | PuzzleGoal::Save => ONE_RIGHT_MOVE.to_owned(),
            PuzzleGoal::Improve | PuzzleGoal::Choose(_) => {
                "It went wrong here. Find a better move.".to_owned()
            }
            PuzzleGoal::Force => {
                format!(
                    "Play the win yourself. Look for {}.",
                    theme_name(puzzle.theme.unwrap_or(Theme::Win))
                )
            }
            PuzzleGoal::Follow(win) => {
                let opening = match &win.line[..] {
                    [only] => format!("Start in {}.", self.column(*only)),
                    _ => "Play the numbered moves.".to_owned(),
                };
                [vec![opening], self.how_it_wins(win, &puzzle.game)].concat().join(" ")
            }
            PuzzleGoal::Defend(_) => format!(
                "{} will follow the plan on the board. Drop where you like, and see if you can stop it.",
                self.subject(!puzzle.side_to_move())
            ),
        }
    }

    /// The reply that was just played in `game`.
    pub(crate) fn reply(&self, puzzle: &Puzzle, game: &Game) -> String {
        match &puzzle.goal {
            PuzzleGoal::Defend(win) => self.attack(game, win.plan.as_ref()),
            _ => format!("Right so far. {}", self.defence(game)),
        }
    }

    pub(crate) fn trial_ended(&self, puzzle: &Puzzle) -> String {
        let text = match puzzle.goal {
            PuzzleGoal::Defend(_) => "The plan held, as it does against every defence.",
            PuzzleGoal::Follow(_) => "You did it: the plan beat the best defence.",
            _ => "You did it: there was no way to stop that.",
        };
        text.to_owned()
    }

    pub(crate) fn try_loses(&self, explanation: &Explanation, has_more: bool) -> String {
        let sentences = self.explanation(explanation);
        if sentences.len() == MOST_SENTENCES {
            return sentences.join(" ");
        }
        let more = rest_of_line(has_more && sentences.len() == 1);
        not_that_one(&sentences.join(" ")) + more
    }

    pub(crate) fn try_falls_short(
        &self,
        before: &Game,
        score: Score,
        reply: usize,
        has_more: bool,
    ) -> String {
        let result = if score == Score::DRAW {
            "only draws".to_owned()
        } else {
            format!("{}, which is too slow,", result(score, before))
        };
        not_that_one(&format!(
            "It {result} against {}.{}",
            self.column(reply),
            rest_of_line(has_more)
        ))
    }
}
