//! Studying: stepping through a game, trying other lines, and looking at its mistakes.

use connect4_coach::{Explanation, Judgement};
use connect4_rules::Game;

use super::cache::AnalysisCache;
use super::fallen::FallenDiscs;
use super::variation::Variation;
use crate::refusal::{require, require_legal};
use crate::{BoardCommand, Job, Refusal, StudyCommand};

/// What the player is looking at.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Focus {
    /// The position, and the move that led to it.
    #[default]
    Position,
    /// The line that shows why a move was a mistake.
    Why(Box<Explanation>),
    /// A second try at the position with this many discs. Its scores are hidden.
    Retry(usize),
}

/// The study of a copy of the game as played. Its cache of analyses lasts from one opening to the next.
#[derive(Debug, Default)]
pub(crate) struct Study {
    played: Game,
    pub line: Variation,
    pub focus: Focus,
    pub cache: AnalysisCache,
}

impl Study {
    /// Starts at the end of `played`.
    pub fn open(&mut self, played: &Game) {
        self.cache.open_for(played);
        self.played = played.clone();
        self.go_to(played.moves().len());
    }

    pub fn played(&self) -> &Game {
        &self.played
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.line.game()
    }

    /// How many moves the board shares with the game as played.
    pub fn shared_moves(&self) -> usize {
        let pairs = self.game().moves().iter().zip(self.played.moves());
        pairs.take_while(|(shown, played)| shown == played).count()
    }

    /// The judgement of each move of the game as played, as far as they are in.
    pub fn judgements(&self) -> Vec<Option<&Judgement>> {
        let moves = self.played.moves();
        let numbers = self.played.given_discs() + 1..=moves.len();
        numbers.map(|number| self.cache.judgement(&moves[..number])).collect()
    }

    /// The judgement of the move that led to the board, if that move is what is being looked at.
    pub fn last_judgement(&self) -> Option<&Judgement> {
        match self.focus {
            Focus::Why(_) => None,
            Focus::Retry(start) if start == self.line.discs() => None,
            Focus::Position | Focus::Retry(_) => self.cache.judgement(self.game().moves()),
        }
    }

    pub fn check_board(&self, command: BoardCommand) -> Result<(), Refusal> {
        match command {
            BoardCommand::Drop(column) => require_legal(self.game(), column),
            BoardCommand::Undo => require(self.game().last_cell().is_some(), Refusal::StartOfGame),
            BoardCommand::Redo => require(self.line.has_next(), Refusal::EndOfLine),
        }
    }

    pub fn apply_board(&mut self, command: BoardCommand) -> FallenDiscs {
        let fallen = match command {
            BoardCommand::Drop(column) => self.line.branch(column),
            BoardCommand::Redo => self.line.forward(),
            BoardCommand::Undo => {
                self.line.back();
                0
            }
        };
        if !self.keeps_focus_after(command) {
            self.focus = Focus::Position;
            // Back on the game as played, a step forward follows that game again.
            if self.shared_moves() == self.line.discs() {
                self.go_to(self.line.discs());
            }
        }
        fallen
    }

    pub fn check(&self, command: StudyCommand) -> Result<(), Refusal> {
        match command {
            StudyCommand::GoTo(moves) => {
                let known = self.played.given_discs()..=self.played.moves().len();
                require(known.contains(&moves), Refusal::NoSuchMove)
            }
            StudyCommand::BackToGame => Ok(()),
            StudyCommand::NextMistake => {
                require(self.next_mistake().is_some(), Refusal::NoMistakeFound)
            }
            StudyCommand::ShowWhy => {
                require(self.last_explanation().is_some(), Refusal::NotAtMistake)
            }
            StudyCommand::TryAgain => {
                require(self.before_mistake().is_some(), Refusal::NotAtMistake)
            }
            StudyCommand::PlayFromHere => {
                require(!self.game().is_over(), Refusal::PositionFinished)
            }
        }
    }

    pub fn apply(&mut self, command: StudyCommand) -> FallenDiscs {
        match command {
            StudyCommand::GoTo(moves) => self.go_to(moves),
            StudyCommand::BackToGame => self.go_to(self.shared_moves()),
            StudyCommand::NextMistake => self.go_to(self.next_mistake().unwrap_or_default()),
            StudyCommand::ShowWhy => return self.show_why(),
            StudyCommand::TryAgain => self.try_again(),
            // This leaves the study, which is the session's business.
            StudyCommand::PlayFromHere => {}
        }
        0
    }

    /// The board's own analysis first, then the move that led to it, and then the other
    /// moves from the last back, because each position's search helps the one before.
    pub fn wanted_job(&self) -> Option<Job> {
        let cache = &self.cache;
        if let Some(job) = cache.job_to_analyse(self.game()) {
            return Some(job);
        }
        if let Some(job) = cache.job_to_judge(self.game(), self.line.discs()) {
            return Some(job);
        }
        let mut numbers = (1..=self.played.moves().len()).rev();
        numbers.find_map(|number| cache.job_to_judge(&self.played, number))
    }

    fn go_to(&mut self, moves: usize) {
        self.line = Variation::new(self.played.rewound(moves), &self.played.moves()[moves..]);
        self.focus = Focus::Position;
    }

    fn keeps_focus_after(&self, command: BoardCommand) -> bool {
        let discs = self.line.discs();
        match &self.focus {
            Focus::Position => false,
            Focus::Why(_) if matches!(command, BoardCommand::Drop(_)) => false,
            Focus::Why(explanation) => discs > explanation.before.moves().len(),
            Focus::Retry(start) => discs == *start || discs == start + 1,
        }
    }

    /// The number of the next instructive move after the one being looked at, going round to the first.
    fn next_mistake(&self) -> Option<usize> {
        let current = match &self.focus {
            Focus::Position => self.shared_moves(),
            Focus::Why(explanation) => explanation.before.moves().len() + 1,
            Focus::Retry(start) => start + 1,
        };
        let judgements = self.judgements().into_iter().flatten();
        let numbers: Vec<usize> =
            judgements.filter(|it| it.is_instructive()).map(Judgement::move_number).collect();
        numbers.iter().find(|&&number| number > current).or(numbers.first()).copied()
    }

    fn last_explanation(&self) -> Option<&Explanation> {
        self.last_judgement()?.explanation.as_ref()
    }

    /// The position before the mistake that is being looked at.
    fn before_mistake(&self) -> Option<&Game> {
        if let Focus::Why(explanation) = &self.focus {
            return Some(&explanation.before);
        }
        let judgement = self.last_judgement()?;
        judgement.is_instructive().then_some(&judgement.before)
    }

    /// Plays the explanation's line as far as the winner's first move.
    fn show_why(&mut self) -> FallenDiscs {
        let Some(explanation) = self.last_explanation().cloned() else { return 0 };
        self.line = Variation::new(explanation.before.clone(), &explanation.line());
        if !explanation.was_missed {
            // The mistake itself was on the board already, so it does not fall again.
            self.line.forward();
        }
        self.focus = Focus::Why(Box::new(explanation));
        self.line.forward()
    }

    fn try_again(&mut self) {
        let Some(before) = self.before_mistake().cloned() else { return };
        self.focus = Focus::Retry(before.moves().len());
        self.line = Variation::new(before, &[]);
    }
}
