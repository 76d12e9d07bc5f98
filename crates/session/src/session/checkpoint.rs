//! Going on where another session stopped, as a page does when it is reloaded.

use connect4_coach::{Puzzle, Theme};
use connect4_rules::{Cell, Rules, Side};
use serde::{Deserialize, Serialize};

use super::{Mode, Session};
use crate::formats::{KeptGame, Record};
use crate::modes::{Focus, Origin, PuzzleMode};
use crate::{
    BoardCommand, Colour, Command, LearnCommand, PlayCommand, PuzzleSet, Setup, StudyCommand,
};

/// What a session needs to put another's board back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The game as played, with its tally.
    pub record: Record,
    /// Whether it was played and not just loaded.
    pub was_played_here: bool,
    /// What the history and the progress have of it.
    pub kept: Option<KeptGame>,
    /// Its moves, if it arrived finished.
    pub arrived_finished: Option<Vec<usize>>,
    /// The side that is played here, if it is a game by message.
    pub own_side: Option<Side>,
    /// What the board was being used for.
    pub activity: Activity,
}

/// A use of the board, and how far it had got. Any value is safe to resume from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    /// The game is being played.
    #[default]
    Playing,
    /// The computer is to move, and is paused.
    Paused,
    /// The game is being studied.
    Studying {
        /// How many of its moves are on the board.
        moves: usize,
        /// The columns that were tried after those.
        line: Vec<usize>,
    },
    /// A puzzle is open. It is resumed from its start.
    Puzzle {
        /// The difficulty that was asked for.
        difficulty: usize,
        /// The theme that was asked for.
        #[serde(default)]
        theme: Option<Theme>,
        /// Which of those.
        seed: u64,
    },
    /// An own mistake is open, in this set of puzzles.
    OwnMistake(PuzzleSet),
    /// A task of a lesson is open. It is resumed from its start.
    Lesson {
        /// The lesson's place in the course.
        lesson: usize,
        /// The task's place in the lesson.
        task: usize,
    },
    /// A position is being set up.
    Editing {
        /// Its board.
        rules: Rules,
        /// Its discs.
        discs: Vec<(Cell, Colour)>,
        /// Who moves in it.
        mover: Colour,
    },
}

impl Session {
    /// Where this session has got to.
    pub fn checkpoint(&self) -> Checkpoint {
        let round = self.play.round();
        Checkpoint {
            record: round.record.clone(),
            was_played_here: round.was_played_here,
            kept: round.kept.clone(),
            arrived_finished: round.arrived_finished.clone(),
            own_side: round.own_side,
            activity: self.activity(),
        }
    }

    /// Creates a session that goes on from `checkpoint`, whose game is stored already.
    pub fn resume(mut setup: Setup, checkpoint: Checkpoint) -> Self {
        if !checkpoint.record.game.moves().is_empty() {
            setup.offer = None;
        }
        let mut session = Self::new(Setup { first_game: checkpoint.record, ..setup });
        let round = session.play.round_mut();
        round.was_played_here = checkpoint.was_played_here;
        round.kept = checkpoint.kept;
        round.arrived_finished = checkpoint.arrived_finished;
        round.own_side = checkpoint.own_side;
        session.autosaver.take_over(session.play.round());
        session.take_up(checkpoint.activity);
        // Nothing that was done here is news.
        session.shared.drops = 0;
        session.shared.notice = None;
        session.update_wanted_job();
        session
    }

    fn activity(&self) -> Activity {
        match &self.mode {
            Mode::Play if self.play.is_paused() => Activity::Paused,
            // A game by link comes back by its link, with the game at this desk under it.
            Mode::Play | Mode::Online => Activity::Playing,
            Mode::Study => self.studying(),
            Mode::Puzzle(puzzle) => match puzzle.origin {
                Origin::Found { difficulty, theme, seed } => {
                    Activity::Puzzle { difficulty, theme, seed }
                }
                Origin::OwnMistake(_, set) => Activity::OwnMistake(set),
                Origin::Lesson { lesson, task } => Activity::Lesson { lesson, task },
                Origin::Review => self.studying(),
            },
            Mode::Edit => {
                let draft = &self.editor.draft;
                let rules = draft.rules();
                let discs = rules.cells().filter_map(|cell| Some((cell, draft.get(cell)?)));
                Activity::Editing { rules, discs: discs.collect(), mover: self.editor.mover() }
            }
        }
    }

    /// A reason or a second try is resumed at its mistake.
    fn studying(&self) -> Activity {
        let study = &self.study;
        if self.online.is_some() {
            return Activity::Playing;
        }
        let moves = study.current_move();
        let is_about_mistake = study.focus != Focus::Position;
        let line = if is_about_mistake { &[] } else { &study.line.game().moves()[moves..] };
        Activity::Studying { moves, line: line.to_vec() }
    }

    fn take_up(&mut self, activity: Activity) {
        match activity {
            Activity::Playing => {}
            Activity::Paused => self.apply_until_refused([PlayCommand::TogglePause.into()]),
            Activity::Studying { moves, line } => {
                let drops = line.into_iter().map(|column| BoardCommand::Drop(column).into());
                let opening = [Command::ToggleStudy, StudyCommand::GoTo(moves).into()];
                self.apply_until_refused(opening.into_iter().chain(drops));
            }
            Activity::Puzzle { difficulty, theme, seed } => {
                let is_known = theme.is_none_or(|theme| Puzzle::THEMES.contains(&theme));
                if Puzzle::DIFFICULTIES.contains(&difficulty) && is_known {
                    let origin = Origin::Found { difficulty, theme, seed };
                    self.start_solving(PuzzleMode::awaiting(self.puzzle_rules, origin));
                }
            }
            Activity::OwnMistake(set) => {
                self.apply_until_refused([LearnCommand::Puzzles(set).into()])
            }
            Activity::Lesson { lesson, task } => self.start_task(lesson, task),
            Activity::Editing { rules, discs, mover } => {
                self.editor.restore(rules, &discs, mover);
                self.mode = Mode::Edit;
            }
        }
    }

    fn apply_until_refused(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            if self.apply(command).is_err() {
                return;
            }
        }
    }
}
