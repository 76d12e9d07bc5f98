//! What the coach has to show now: its words, its marks on the board, and its
//! labels over the columns. Each front end only lays these out.

use connect4_engine::Score;
use connect4_rules::{Cell, Side};

use super::puzzles::{Puzzling, Stage};
use super::study::{Focus, Study};
use super::{Command, Mode, Session};
use crate::coach::{Attempt, Label, Verdict, Voice, rewound, threats};
use crate::words;

/// The coach's words beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coaching {
    /// One line.
    pub heading: String,
    /// What there is to say.
    pub text: String,
    /// What can be done about it, with the name of each. [`Command::key`] gives its key.
    pub choices: Vec<(&'static str, Command)>,
}

/// A mark on a cell. Where several fall on one cell, the later kind is the more important.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A disc of this side here would complete a line.
    Threat(Side),
    /// The cell is part of the reason that the coach gives.
    Reason,
    /// The best disc goes, or should have gone, here.
    Best,
}

impl Session {
    /// The names and numbers to speak in.
    pub fn voice(&self) -> Voice<'_> {
        Voice { players: self.players(), notation: self.notation }
    }

    /// The hint, in one line. It stays until the board changes.
    pub fn hint(&self) -> Option<String> {
        self.hint.as_ref()?.found.as_ref().map(|hint| hint.text(self.game(), self.voice()))
    }

    /// The coach's words, in study and in puzzles.
    pub fn coaching(&self) -> Option<Coaching> {
        let ((heading, text), choices) = match &self.mode {
            Mode::Play => return None,
            Mode::Study(study) => (self.study_words(study), self.study_choices()),
            Mode::Puzzle(puzzling) => {
                let next = if puzzling.stage == Stage::YourMove { "Skip" } else { "Next puzzle" };
                (
                    self.puzzle_words(puzzling),
                    vec![
                        ("Try again", Command::TryAgain),
                        ("Hint", Command::Hint),
                        (next, Command::Puzzle),
                    ],
                )
            }
        };
        Some(Coaching {
            heading,
            text,
            choices: choices.into_iter().filter(|&(_, command)| self.allows(command)).collect(),
        })
    }

    /// What to write over each column, in study.
    pub fn labels(&self) -> Option<Vec<Label>> {
        let game = self.game();
        self.study()
            .filter(|study| study.focus != Focus::Retry(game.moves().len()) && !game.is_over())?;
        Some(self.notebook.analyses.get(game.moves()).cloned().unwrap_or_default().labels(game))
    }

    /// The marks on the board, the least important first.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let (game, mut marks) = (self.game(), Vec::new());
        let mut mark =
            |cells: &[Cell], mark: Mark| marks.extend(cells.iter().map(|&cell| (cell, mark)));
        if self.study().is_some() && !game.is_over() {
            Side::BOTH.into_iter().for_each(|side| {
                mark(&threats(game, side).collect::<Vec<_>>(), Mark::Threat(side))
            });
        }
        let lesson = match &self.mode {
            Mode::Study(Study { focus: Focus::Why(lesson), .. })
            | Mode::Puzzle(Puzzling { stage: Stage::Wrong(_, Attempt::Loses(lesson)), .. }) => {
                Some(&**lesson)
            }
            _ => self
                .last_judgement()
                .and_then(|judgement| judgement.lesson.as_ref())
                .filter(|_| !self.hides_answer()),
        };
        mark(lesson.map_or(&[], |lesson| &lesson.plan.cells), Mark::Reason);
        if let Some(judgement) = self.last_judgement().filter(|_| !self.hides_answer()) {
            mark(
                judgement
                    .better()
                    .and_then(|column| judgement.before.landing_cell(column).ok())
                    .as_slice(),
                Mark::Best,
            );
        }
        if let Some(hint) = self.hint.as_ref().and_then(|hint| hint.found.as_ref()) {
            mark(&hint.cells, Mark::Reason);
            mark(game.landing_cell(hint.column).ok().as_slice(), Mark::Best);
        }
        marks
    }

    /// Whether the player is still looking for the move.
    fn hides_answer(&self) -> bool {
        self.study().is_some_and(|study| matches!(study.focus, Focus::Retry(_)))
    }

    fn study_words(&self, study: &Study) -> (String, String) {
        let (voice, discs) = (self.voice(), self.game().moves().len());
        let (heading, text) = match (&study.focus, self.last_judgement()) {
            (Focus::Why(lesson), _) => {
                let more = if study.line.has_next() { " Step forward to see it." } else { "" };
                (
                    format!("What was wrong with move {}", lesson.before.moves().len() + 1),
                    lesson.text(voice) + more,
                )
            }
            (Focus::Retry(start), None) if *start == discs => (
                "Try again".to_owned(),
                format!("Find a better move for {}.", voice.name(Side::after(discs))),
            ),
            (Focus::Retry(_), Some(judgement)) if judgement.is_instructive() => {
                let lesson = judgement.lesson.as_ref().filter(|lesson| !lesson.was_missed);
                let plain = match judgement.verdict {
                    Verdict::Blunder => "That loses.",
                    Verdict::MissedWin => "That only draws.",
                    _ => "There is a quicker win.",
                };
                (
                    "Not that one".to_owned(),
                    lesson.map_or(plain.to_owned(), |lesson| lesson.text(voice)),
                )
            }
            (Focus::Retry(_), Some(judgement)) if judgement.verdict != Verdict::Unknown => {
                ("You found it".to_owned(), judgement.reason(voice))
            }
            (_, Some(judgement)) => (judgement.heading(voice), judgement.reason(voice)),
            (_, None) if discs == 0 => (
                "The empty board".to_owned(),
                "Step forward, or drop discs to try a line.".to_owned(),
            ),
            (_, None) => (format!("Move {discs}"), "Judging…".to_owned()),
        };
        let has_estimates = self
            .notebook
            .analyses
            .get(self.game().moves())
            .is_some_and(|analysis| !analysis.estimates.is_empty());
        let caveat =
            " This position is too large to prove in time, so \"looks\" marks an estimate.";
        (heading, text + if has_estimates { caveat } else { "" })
    }

    fn study_choices(&self) -> Vec<(&'static str, Command)> {
        let mut choices = vec![
            ("Show why", Command::ShowWhy),
            ("Try again", Command::TryAgain),
            ("Next mistake", Command::NextMistake),
        ];
        if self.place() < self.game().moves().len() {
            choices.push(("Back to the game", Command::GoTo(self.place())));
        }
        if self.game() != self.played() {
            choices.push(("Play from here", Command::PlayFromHere));
        }
        choices
    }

    fn puzzle_words(&self, puzzling: &Puzzling) -> (String, String) {
        let Some(puzzle) = &puzzling.puzzle else {
            return ("Puzzle".to_owned(), "Finding one…".to_owned());
        };
        let (voice, game) = (self.voice(), self.game());
        let more = if puzzling.line.has_next() { " Step forward to see the rest." } else { "" };
        let text = match &puzzling.stage {
            Stage::YourMove if *game == puzzle.game => {
                "There is exactly one right move.".to_owned()
            }
            Stage::YourMove => "Right so far. Keep going.".to_owned(),
            Stage::Checking => "Checking…".to_owned(),
            Stage::Solved => {
                format!("Solved! The next has difficulty {} of 7.", self.settings.puzzle_difficulty)
            }
            Stage::Wrong(_, Attempt::Loses(lesson)) => {
                format!("Not that one. {}{more}", lesson.text(voice))
            }
            Stage::Wrong(start, Attempt::FallsShort { score, line }) => {
                let reply = line
                    .first()
                    .map(|&reply| format!(" against {}", voice.column(reply)))
                    .unwrap_or_default();
                let result = if *score == Score::DRAW {
                    "only draws".to_owned()
                } else {
                    score.in_words(&rewound(game, *start)) + ", which is too slow,"
                };
                format!("Not that one. It {result}{reply}.{more}")
            }
            Stage::Wrong(..) => "Not that one.".to_owned(),
        };
        (words::sentence(puzzle.title(voice)), text)
    }
}
