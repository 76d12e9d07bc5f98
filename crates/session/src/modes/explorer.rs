//! Exploring the opening, one disc at a time.

use std::collections::HashMap;

use connect4_coach::{Outlook, is_in_opening};
use connect4_rules::Game;

use super::{BoardUse, Next, Variation};
use crate::refusal::{require, require_legal};
use crate::{Answer, BoardCommand, Command, Job, Refusal, Shared, StudyCommand};

/// Past this many positions, all are forgotten. That bounds a session's memory.
const MOST_OUTLOOKS: usize = 1000;

/// A line of the opening, and what is known of the positions that it has passed.
#[derive(Debug)]
pub struct Explorer {
    line: Variation,
    outlooks: HashMap<Vec<usize>, Outlook>,
}

impl Explorer {
    /// Starts at `game`, which is on the classic board.
    pub(crate) fn new(game: Game) -> Self {
        Self { line: Variation::new(game, &[]), outlooks: HashMap::new() }
    }

    /// What is known so far of the position on the board.
    pub fn outlook(&self) -> Option<&Outlook> {
        self.outlooks.get(self.game().moves())
    }
}

impl BoardUse for Explorer {
    fn game(&self) -> &Game {
        self.line.game()
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        let game = self.game();
        match command {
            Command::Board(BoardCommand::Drop(column)) => {
                require_legal(game, *column)?;
                require(is_in_opening(game), Refusal::OpeningOver)
            }
            Command::Board(BoardCommand::Undo) => {
                require(game.last_cell().is_some(), Refusal::StartOfGame)
            }
            Command::Board(BoardCommand::Redo) => require(self.line.has_next(), Refusal::EndOfLine),
            Command::Study(StudyCommand::PlayFromHere) | Command::Hint | Command::WholeHint => {
                require(!game.is_over(), Refusal::PositionFinished)
            }
            other => require(!other.is_for_one_mode(), Refusal::NotWhileStudying),
        }
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) -> Option<Next> {
        match command {
            Command::Board(BoardCommand::Drop(column)) => {
                self.line.branch(column);
                shared.drops += 1;
            }
            Command::Board(BoardCommand::Undo) => self.line.back(),
            Command::Board(BoardCommand::Redo) => shared.drops += self.line.forward(),
            _ => return Some(Next::PlayFromHere),
        }
        if self.outlooks.len() > MOST_OUTLOOKS {
            self.outlooks.clear();
        }
        None
    }

    fn wanted_job(&self, _: &Shared) -> Option<Job> {
        let game = Some(self.game()).filter(|game| !game.is_over())?.clone();
        let Some(outlook) = self.outlook().filter(|it| it.analysis.is_final()) else {
            return Some(Job::Analyse(game));
        };
        let column = outlook.unmeasured(&game).filter(|_| is_in_opening(&game))?;
        Some(Job::Measure(game, column))
    }

    fn accept(&mut self, answer: Answer, _: &mut Shared) {
        let outlook = self.outlooks.entry(self.line.game().moves().to_vec()).or_default();
        match answer {
            Answer::Analysis(_, analysis) => outlook.analysis = analysis,
            Answer::Leeway(column, leeway) => outlook.leeways.push((column, leeway)),
            _ => {}
        }
    }
}
