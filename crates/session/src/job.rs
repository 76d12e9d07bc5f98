//! The engine's work, as plain data, and its answers.

use std::time::Duration;

use connect4_coach::{
    Analysis, Attempt, Drill, EngineContext, Hint, Judgement, Leeway, Puzzle, PuzzleGoal, Report,
    Theme, is_in_opening,
};
use connect4_engine::coaching::Strength;
use connect4_engine::{Error, Level, Opponent};
use connect4_formats::Seat;
use connect4_rules::{Game, Rules};
use serde::{Deserialize, Serialize};

/// Something for the engine to work out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// The computer's move.
    Move {
        /// The position.
        game: Game,
        /// How well to play.
        level: Level,
        /// The seed of the computer's random choices in this game.
        seed: u64,
    },
    /// The move of the opponent that fits.
    FittedMove {
        /// The position.
        game: Game,
        /// How well to play.
        strength: Strength,
        /// The seed of the computer's random choices in this game.
        seed: u64,
    },
    /// The move of a bot. Only a host that runs the bot can do this job.
    BotMove {
        /// The position.
        game: Game,
        /// The seat that the bot began in.
        bot: Seat,
    },
    /// The hint for a position.
    Hint(Game),
    /// Every column of a position.
    Analyse(Game),
    /// A little more work on the analysis of a position.
    Deepen(Game, Analysis),
    /// The verdict on a move.
    Judge {
        /// The position before the move.
        before: Game,
        /// The move.
        column: usize,
        /// The final analysis of that position.
        analysis: Analysis,
    },
    /// The reason that a judged move awaits.
    Explain(Box<Judgement>),
    /// The leeway of a column, in a position of the opening.
    Measure(Game, usize),
    /// The trainer's question in a position of the opening, with the seed of its replies.
    Drill(Game, u64),
    /// The reports of a whole game.
    Report(Game),
    /// A new puzzle.
    MakePuzzle {
        /// The board.
        rules: Rules,
        /// How hard it should be, if it has no theme.
        difficulty: usize,
        /// What it should be about.
        theme: Option<Theme>,
        /// Which of those.
        seed: u64,
    },
    /// The verdict on a try at a puzzle.
    CheckAttempt {
        /// The puzzle.
        puzzle: Box<Puzzle>,
        /// The position before the try.
        before: Game,
        /// The try.
        column: usize,
    },
}

/// What the engine found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The computer's column.
    Move(usize),
    /// The hint.
    Hint(Hint),
    /// What is known so far of this position.
    Analysis(Game, Analysis),
    /// The verdict on a move.
    Judgement(Box<Judgement>),
    /// The leeway of this column.
    Leeway(usize, Leeway),
    /// The report of each side of this game.
    Reports(Game, Box<[Report; 2]>),
    /// The puzzle, if the board has one.
    Puzzle(Option<Puzzle>),
    /// The verdict on a try.
    Attempt(Attempt),
    /// The engine could not do the job.
    Failed(EngineFailure),
}

/// Why the engine could not do a job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EngineFailure {
    /// The board is past the solver's limit.
    BoardTooLarge,
    /// The system refused a table of this many MiB.
    OutOfMemory(usize),
    /// The opening book is damaged, or has a wrong score.
    BadBook,
    /// The system would not start a thread.
    NoThread,
    /// The server that runs the engine for a page has no thread to spare.
    ServerBusy,
    /// The host stopped the search, which had taken as long as it allows.
    OutOfTime,
    /// The static site has not been able to download the engine.
    NotDownloaded,
    /// A bot failed. This is the report for its programmer, in English.
    Bot(String),
    /// The engine has a fault of its own, such as a panic that the host caught.
    Crashed,
}

impl From<Error> for EngineFailure {
    fn from(error: Error) -> Self {
        match error {
            Error::BoardTooLarge(_) => Self::BoardTooLarge,
            Error::OutOfMemory(size) => Self::OutOfMemory(size),
            Error::BadBook | Error::WrongBook => Self::BadBook,
            Error::ThreadRefused => Self::NoThread,
            Error::Stopped(_) => Self::OutOfTime,
            // No job is for a finished game.
            _ => Self::Crashed,
        }
    }
}

impl Job {
    /// Does the work, on whichever thread the host likes. `progress` hears the answers
    /// that come before the final one.
    pub fn run(&self, engine: &mut EngineContext, progress: &mut dyn FnMut(Answer)) -> Answer {
        self.try_run(engine, progress).unwrap_or_else(|error| Answer::Failed(error.into()))
    }

    /// The positions that the solver will be asked about, as far as they are known beforehand.
    pub fn positions_to_solve(&self) -> Vec<Game> {
        let with_leeway = |game: &Game, column| {
            [vec![game.clone()], Leeway::positions_for(game, column)].concat()
        };
        match self {
            Self::Explain(judgement) => match judgement.better_column() {
                Some(better) if is_in_opening(&judgement.before) => {
                    with_leeway(&judgement.before, better)
                }
                _ => vec![judgement.before.clone()],
            },
            Self::Measure(game, column) => with_leeway(game, *column),
            Self::CheckAttempt { puzzle, before, column }
                if matches!(puzzle.goal, PuzzleGoal::Open(_)) =>
            {
                let Ok(next) = before.after(*column) else { return Vec::new() };
                next.legal_columns().flat_map(|reply| next.after(reply)).collect()
            }
            Self::Report(game) => {
                (0..game.moves().len()).step_by(2).map(|it| game.rewound(it)).collect()
            }
            Self::Move { game, level: Level::Perfect, .. }
            | Self::Hint(game)
            | Self::Analyse(game)
            | Self::Drill(game, _) => vec![game.clone()],
            _ => Vec::new(),
        }
    }

    /// Whether the solver will be asked about many positions of seven or eight discs.
    pub fn spreads_over_opening(&self) -> bool {
        match self {
            Self::Explain(judgement) => Leeway::spreads(&judgement.before),
            Self::Measure(game, _) => Leeway::spreads(game),
            _ => false,
        }
    }

    /// Whether the job may use up all the time that it is allowed, and has an answer even then. Those
    /// on the classic board are exact, and take as long as they need.
    pub fn works_to_a_time(&self) -> bool {
        let game = match self {
            Self::Move { game, .. } | Self::FittedMove { game, .. } => game,
            Self::Hint(game) | Self::Analyse(game) => game,
            Self::Deepen(..) => return true,
            Self::Explain(judgement) => &judgement.before,
            _ => return false,
        };
        game.rules() != Rules::CLASSIC
    }

    /// Whether it only improves on an answer that is already shown, so that nothing waits for it.
    pub fn is_optional(&self) -> bool {
        matches!(self, Self::Deepen(..))
    }

    /// Whether it is likely to need estimates.
    pub fn needs_network(&self) -> bool {
        match self {
            Self::Move { game, level: Level::Perfect, .. }
            | Self::Hint(game)
            | Self::Analyse(game)
            | Self::Deepen(game, _) => {
                game.rules() != Rules::CLASSIC && Opponent::has_network_for(game.rules())
            }
            _ => false,
        }
    }

    fn try_run(
        &self,
        engine: &mut EngineContext,
        progress: &mut dyn FnMut(Answer),
    ) -> Result<Answer, Error> {
        Ok(match self {
            Self::Move { game, level, seed } => Answer::Move(engine.choose(game, *level, *seed)?),
            Self::FittedMove { game, strength, seed } => {
                Answer::Move(engine.choose_at(game, *strength, *seed)?)
            }
            Self::BotMove { .. } => Answer::Failed(EngineFailure::Crashed),
            Self::Hint(game) => Answer::Hint(Hint::of(engine, game)?),
            Self::Analyse(game) => {
                let mut report =
                    |so_far: &Analysis| progress(Answer::Analysis(game.clone(), so_far.clone()));
                Answer::Analysis(game.clone(), Analysis::for_review(engine, game, &mut report)?)
            }
            Self::Deepen(game, analysis) => {
                Answer::Analysis(game.clone(), analysis.clone().deepened(engine, game)?)
            }
            Self::Judge { before, column, analysis } => {
                Answer::Judgement(Box::new(Judgement::of(before, *column, analysis)))
            }
            Self::Explain(judgement) => {
                Answer::Judgement(Box::new(judgement.clone().explained(engine)?))
            }
            Self::Measure(game, column) => {
                Answer::Leeway(*column, Leeway::of(engine.untimed_solver()?, game, *column)?)
            }
            Self::Drill(game, seed) => {
                let goal = PuzzleGoal::Open(Drill::of(engine, game, *seed)?);
                Answer::Puzzle(Some(Puzzle { game: game.clone(), goal, theme: None }))
            }
            Self::Report(game) => {
                Answer::Reports(game.clone(), Box::new(Report::whole(engine, game)?))
            }
            Self::MakePuzzle { rules, theme: Some(theme), seed, .. } => {
                Answer::Puzzle(Puzzle::make_about(engine, *rules, *theme, *seed)?)
            }
            Self::MakePuzzle { rules, difficulty, theme: None, seed } => {
                Answer::Puzzle(Puzzle::make(engine, *rules, *difficulty, *seed)?)
            }
            Self::CheckAttempt { puzzle, before, column } => {
                Answer::Attempt(puzzle.attempt(engine, before, *column)?)
            }
        })
    }
}

impl Answer {
    /// The least time between a job's start and a disc that it drops, for someone who is watching.
    pub const WATCHABLE_PACE: Duration = Duration::from_millis(650);

    /// Whether it ends its job.
    pub fn is_final(&self) -> bool {
        match self {
            Self::Analysis(_, analysis) => analysis.is_final(),
            _ => true,
        }
    }

    /// Whether it drops a disc. A host holds such an answer back if it came too soon
    /// for the eye to follow.
    pub fn drops_disc(&self) -> bool {
        match self {
            Self::Move(_) => true,
            Self::Attempt(attempt) => {
                matches!(
                    attempt,
                    Attempt::Answered(_) | Attempt::Drilled(..) | Attempt::FallsShort { .. }
                )
            }
            _ => false,
        }
    }
}

/// Identifies one request for a job. The same job, wanted again later, gets a new id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(u64);

/// What the engine should be doing. The id stays the same for as long as the job is wanted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WantedJob {
    /// To send back with each answer.
    pub id: JobId,
    /// The work.
    pub job: Job,
}

/// Gives each newly wanted job an id.
#[derive(Debug, Default)]
pub(crate) struct JobSlot {
    wanted: Option<WantedJob>,
    ids_given: u64,
}

impl JobSlot {
    pub fn wanted(&self) -> Option<&WantedJob> {
        self.wanted.as_ref()
    }

    /// Notes what is wanted now. A job that was already wanted keeps its id, and so runs on.
    pub fn want(&mut self, job: Option<Job>) {
        if self.wanted.as_ref().map(|wanted| &wanted.job) == job.as_ref() {
            return;
        }
        self.ids_given += 1;
        self.wanted = job.map(|job| WantedJob { id: JobId(self.ids_given), job });
    }
}
