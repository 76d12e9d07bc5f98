//! Going on where another session stopped, as a page does when it is reloaded.

use connect4_coach::{Puzzle, Theme};
use connect4_formats::{Colour, Record};
use connect4_rules::{Cell, Rules, Side};
use serde::{Deserialize, Serialize};

use super::state::Session;
use crate::modes::{BoardUse, Editor, Focus, KeptGame, Mode, Origin, PuzzleMode, Sitting};
use crate::{BoardCommand, Command, LearnCommand, PlayCommand, PuzzleSet, Setup, StudyCommand};

/// What a session needs to put another's board back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The game at this desk, with its tally.
    pub record: Record,
    /// The sitting, if that game does not show it: the game may be by message, or on another board.
    pub sitting: Option<Sitting>,
    /// The game that is being studied, if it is another one.
    pub other_game: Option<Record>,
    /// Whether the game at this desk was played, and not just loaded.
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
        let desk = &self.modes.desk;
        let round = desk.round();
        let record = desk.record_with_tally();
        Checkpoint {
            sitting: Some(desk.sitting()).filter(|it| **it != Sitting::of(&record)).cloned(),
            record,
            other_game: self.modes.study().and_then(|study| study.record()).cloned(),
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
        let sitting = checkpoint.sitting.unwrap_or_else(|| Sitting::of(&checkpoint.record));
        let mut session = Self::new(Setup { first_game: checkpoint.record, ..setup });
        session.modes.desk.resume(sitting, |round| {
            round.was_played_here = checkpoint.was_played_here;
            round.kept = checkpoint.kept;
            round.arrived_finished = checkpoint.arrived_finished;
            round.own_side = checkpoint.own_side;
        });
        // Another tab, or a backup, may have changed the tally since.
        session.modes.desk.take_remembered_tally(&session.shared);
        session.take_up(checkpoint.activity, checkpoint.other_game);
        // Nothing that was done here is news.
        session.shared.drops = 0;
        session.shared.notice = None;
        session.update_wanted_job();
        session
    }

    fn activity(&self) -> Activity {
        match self.modes.top() {
            None if self.modes.desk.is_paused() => Activity::Paused,
            // A game by link comes back by its link, with the game at this desk under it.
            _ if self.modes.online().is_some() => Activity::Playing,
            None | Some(Mode::Online(_)) => Activity::Playing,
            Some(Mode::Study(_)) => self.studying(),
            Some(Mode::Puzzle(puzzle)) => match puzzle.origin {
                Origin::Found { difficulty, theme, seed } => {
                    Activity::Puzzle { difficulty, theme, seed }
                }
                Origin::OwnMistake(_, set) => Activity::OwnMistake(set),
                Origin::Lesson { lesson, task } => Activity::Lesson { lesson, task },
                Origin::Review => self.studying(),
            },
            Some(Mode::Edit(editor)) => {
                let draft = &editor.draft;
                let rules = draft.rules();
                let discs = rules.cells().filter_map(|cell| Some((cell, draft.get(cell)?)));
                Activity::Editing { rules, discs: discs.collect(), mover: editor.mover() }
            }
        }
    }

    /// A reason or a second try is resumed at its mistake.
    fn studying(&self) -> Activity {
        let Some(study) = self.modes.study() else { return Activity::Playing };
        let moves = study.current_move();
        let is_about_mistake = study.focus != Focus::Position;
        let line = if is_about_mistake { &[] } else { &study.line.game().moves()[moves..] };
        Activity::Studying { moves, line: line.to_vec() }
    }

    fn take_up(&mut self, activity: Activity, other_game: Option<Record>) {
        match activity {
            Activity::Playing => {}
            Activity::Paused => self.apply_until_refused([PlayCommand::TogglePause.into()]),
            Activity::Studying { moves, line } => {
                let drops = line.into_iter().map(|column| BoardCommand::Drop(column).into());
                match other_game {
                    Some(record) => self.study_other_game(record),
                    None => self.study_played_game(),
                }
                self.apply_until_refused(
                    [StudyCommand::GoTo(moves).into()].into_iter().chain(drops),
                );
            }
            Activity::Puzzle { difficulty, theme, seed } => {
                let is_known = theme.is_none_or(|theme| Puzzle::THEMES.contains(&theme));
                if Puzzle::DIFFICULTIES.contains(&difficulty) && is_known {
                    let origin = Origin::Found { difficulty, theme, seed };
                    self.start_solving(PuzzleMode::awaiting(self.puzzles.rules, origin));
                }
            }
            Activity::OwnMistake(set) => {
                self.apply_until_refused([LearnCommand::Puzzles(set).into()])
            }
            Activity::Lesson { lesson, task } => self.start_task(lesson, task),
            Activity::Editing { rules, discs, mover } => {
                self.modes.switch_to(Mode::Edit(Box::new(Editor::restore(rules, &discs, mover))));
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
