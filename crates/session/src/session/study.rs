//! Stepping through a game and trying other lines. The game as played is never touched.

use std::collections::HashMap;

use connect4_rules::{Game, Rules};

use super::commands::require;
use super::thinking::Answer;
use super::{Command, Mode, Refusal, Session};
use crate::coach::{Analysis, Judgement, Lesson, Review, after, rewound};

/// A position, and the moves that a step forward would play from it.
pub(super) struct Line {
    pub game: Game,
    /// The next one last.
    ahead: Vec<usize>,
}

impl Line {
    pub fn new(game: Game, ahead: &[usize]) -> Self {
        Self { game, ahead: ahead.iter().rev().copied().collect() }
    }

    pub fn has_next(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub fn back(&mut self) {
        self.ahead.extend(self.game.undo());
    }

    /// Returns how many discs fell.
    pub fn forward(&mut self) -> usize {
        self.ahead.pop().map(|column| self.game = after(&self.game, column)).map_or(0, |()| 1)
    }
}

/// What the player is studying.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Focus {
    /// The position, and the move that led to it.
    Board,
    /// The line that shows why a move was a mistake.
    Why(Box<Lesson>),
    /// A second try at the position with this many discs. Its scores are hidden.
    Retry(usize),
}

pub(super) struct Study {
    pub line: Line,
    pub focus: Focus,
}

/// What has been worked out, by the moves that lead to it.
#[derive(Default)]
pub(super) struct Notebook {
    rules: Rules,
    pub analyses: HashMap<Vec<usize>, Analysis>,
    pub judgements: HashMap<Vec<usize>, Judgement>,
}

impl Notebook {
    const MOST_POSITIONS: usize = 5000;

    fn open_for(&mut self, rules: Rules) {
        if rules != self.rules || self.analyses.len() > Self::MOST_POSITIONS {
            *self = Self { rules, ..Self::default() };
        }
    }

    fn final_analysis(&self, moves: &[usize]) -> Option<&Analysis> {
        self.analyses.get(moves).filter(|analysis| analysis.is_final)
    }
}

impl Session {
    /// The review of the game as played, while it is being studied.
    pub fn review(&self) -> Option<Review<'_>> {
        let moves = self.played().moves();
        let judged = (1..=moves.len()).map(|discs| self.notebook.judgements.get(&moves[..discs]));
        self.study().map(|_| Review { moves: judged.collect() })
    }

    /// How many moves of the game as played lead to the board, or to where its line leaves them.
    pub fn place(&self) -> usize {
        self.game()
            .moves()
            .iter()
            .zip(self.played().moves())
            .take_while(|(shown, played)| shown == played)
            .count()
    }

    pub(super) fn study(&self) -> Option<&Study> {
        if let Mode::Study(study) = &self.mode { Some(study) } else { None }
    }

    /// The judgement of the move that led to the board.
    pub(super) fn last_judgement(&self) -> Option<&Judgement> {
        let is_shown = self.study().is_some_and(|study| match study.focus {
            Focus::Board => true,
            Focus::Why(_) => false,
            Focus::Retry(discs) => self.game().moves().len() > discs,
        });
        self.notebook.judgements.get(self.game().moves()).filter(|_| is_shown)
    }

    pub(super) fn open_study(&mut self) {
        self.notebook.open_for(self.played().rules());
        self.mode = Mode::Study(self.study_at(self.played().moves().len()));
    }

    fn study_at(&self, discs: usize) -> Study {
        Study {
            line: Line::new(rewound(self.played(), discs), &self.played().moves()[discs..]),
            focus: Focus::Board,
        }
    }

    /// The next turning point after the board's place, going round to the first.
    fn next_mistake(&self) -> Option<usize> {
        let places: Vec<usize> = self
            .review()?
            .turning_points()
            .map(|judgement| judgement.before.moves().len() + 1)
            .collect();
        let from = match self.study()?.focus {
            Focus::Board => self.place(),
            Focus::Why(ref lesson) => lesson.before.moves().len() + 1,
            Focus::Retry(discs) => discs + 1,
        };
        places.iter().find(|&&place| place > from).or(places.first()).copied()
    }

    /// The mistake that is being looked at.
    fn mistake(&self) -> Option<(&Game, Option<&Lesson>)> {
        match &self.study()?.focus {
            Focus::Why(lesson) => Some((&lesson.before, None)),
            _ => self
                .last_judgement()
                .filter(|judgement| judgement.is_instructive())
                .map(|it| (&it.before, it.lesson.as_ref())),
        }
    }

    pub(super) fn check_in_study(&self, study: &Study, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Drop(column) => self.check_column(column),
            Command::Undo => {
                require(!study.line.game.moves().is_empty(), "this is the start of the game")
            }
            Command::Redo => require(study.line.has_next(), "this is the end of the line"),
            Command::GoTo(discs) => {
                require(discs <= self.played().moves().len(), "the game is not that long")
            }
            Command::NextMistake => {
                require(self.next_mistake().is_some(), "no mistake has been found")
            }
            Command::ShowWhy => require(
                self.mistake().is_some_and(|(_, lesson)| lesson.is_some()),
                "go to a mistake first",
            ),
            Command::TryAgain => require(self.mistake().is_some(), "go to a mistake first"),
            Command::PlayFromHere => require(!self.game().is_over(), "the game is over here"),
            _ => Err(Refusal::new("close the study first")),
        }
    }

    pub(super) fn apply_in_study(&mut self, command: Command) {
        let next = match (command, self.mistake()) {
            (Command::GoTo(discs), _) => self.study_at(discs),
            (Command::NextMistake, _) => self.study_at(self.next_mistake().unwrap_or_default()),
            (Command::TryAgain, Some((before, _))) => Study {
                line: Line::new(before.clone(), &[]),
                focus: Focus::Retry(before.moves().len()),
            },
            (Command::ShowWhy, Some((before, Some(lesson)))) => {
                let mut line = Line::new(before.clone(), &lesson.line());
                // As far as the first move of the winner's plan.
                (0..2 - usize::from(lesson.was_missed)).for_each(|_| _ = line.forward());
                let focus = Focus::Why(Box::new(lesson.clone()));
                self.drops += 1;
                Study { line, focus }
            }
            (Command::PlayFromHere, _) => {
                return self.start_next(self.game().clone(), self.rounds.current().starter);
            }
            _ => return self.step(command),
        };
        self.mode = Mode::Study(next);
    }

    fn step(&mut self, command: Command) {
        let Mode::Study(Study { line, focus }) = &mut self.mode else { return };
        match command {
            Command::Drop(column) => *line = Line::new(line.game.clone(), &[column]),
            Command::Undo => line.back(),
            _ => {}
        }
        self.drops += if command == Command::Undo { 0 } else { line.forward() };
        let discs = line.game.moves().len();
        let has_left_focus = match focus {
            Focus::Board => true,
            Focus::Why(lesson) => {
                matches!(command, Command::Drop(_)) || discs <= lesson.before.moves().len()
            }
            Focus::Retry(start) => !(*start..=*start + 1).contains(&discs),
        };
        if has_left_focus {
            *focus = Focus::Board;
            // Back on the game as played, forward follows it again.
            if self.place() == discs {
                self.mode = Mode::Study(self.study_at(discs));
            }
        }
    }

    /// The board's own analysis first, then the move that led to it, then the review.
    pub(super) fn start_study_work(&mut self) {
        let (shown, played, notebook) = (self.game(), self.played(), &self.notebook);
        let is_unjudged =
            |moves: &[usize]| !moves.is_empty() && !notebook.judgements.contains_key(moves);
        if !shown.is_over() && notebook.final_analysis(shown.moves()).is_none() {
            let game = shown.clone();
            self.worker.start(move |desk, send| {
                let answer =
                    |analysis: &Analysis| Answer::Analysis(game.moves().to_vec(), analysis.clone());
                Ok(answer(&Analysis::of(desk, &game, &|analysis| send(answer(analysis)))?))
            });
            return;
        }
        let unreviewed =
            || (1..=played.moves().len()).rfind(|&discs| is_unjudged(&played.moves()[..discs]));
        let next = if is_unjudged(shown.moves()) {
            Some(shown.clone())
        } else {
            unreviewed().map(|discs| rewound(played, discs))
        };
        let Some((column, before)) = next.and_then(|mut game| Some((game.undo()?, game))) else {
            return;
        };
        let known = notebook.final_analysis(before.moves()).cloned();
        self.worker.start(move |desk, send| {
            let analysis = known.map_or_else(|| Analysis::of(desk, &before, &|_| ()), Ok)?;
            send(Answer::Analysis(before.moves().to_vec(), analysis.clone()));
            Ok(Answer::Judgement(Box::new(Judgement::of(desk, &before, column, &analysis)?)))
        });
    }
}
