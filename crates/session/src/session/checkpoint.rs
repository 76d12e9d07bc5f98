//! Going on where another session stopped, as a page does when it is reloaded.

use connect4_coach::{Puzzle, Theme, is_in_opening};
use connect4_formats::{Colour, Mistake, Record};
use connect4_rules::{Cell, Game, Rules};
use serde::{Deserialize, Serialize};

use super::state::Session;
use crate::modes::{
    BoardUse, Editor, Focus, Mode, Origin, PuzzleMode, PuzzleSource, SavedPuzzle, SavedRound,
};
use crate::{
    BoardCommand, Command, DialogCommand, DialogKind, FieldId, LearnCommand, PlayCommand,
    PuzzleSet, Setup, StudyCommand, Value,
};

/// What a session needs to put another's board back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The game at this desk.
    pub round: SavedRound,
    /// The game before it, which undo goes back to.
    pub before: Option<SavedRound>,
    /// The game after it, which redo goes on to.
    pub after: Option<SavedRound>,
    /// The game that is being studied, if it is another one.
    pub other_game: Option<Record>,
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
    /// A game by link is being studied, as far as this has got.
    ByLink(Box<Activity>),
    /// The opening is being explored, after these moves.
    Exploring(Vec<usize>),
    /// The puzzle, the task or the opening that this names has got this far.
    Solving(Box<Activity>, SavedPuzzle),
    /// A puzzle is open.
    Puzzle {
        /// The difficulty that was asked for.
        difficulty: usize,
        /// The theme that was asked for.
        #[serde(default)]
        theme: Option<Theme>,
        /// Which of those.
        seed: u64,
    },
    /// Some own mistake is open, in this set of puzzles. Only earlier releases store this.
    OwnMistake(PuzzleSet),
    /// This own mistake is open, in this set of puzzles.
    Mistake(Mistake, PuzzleSet),
    /// The opening trainer asks about the position after these moves, and its replies have this seed.
    Opening(Vec<usize>, u64),
    /// A task of a lesson is open.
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
        Checkpoint {
            round: desk.saved_round(0).expect("the desk always has a game"),
            before: desk.saved_round(-1),
            after: desk.saved_round(1),
            other_game: self.modes.study().and_then(|study| study.record()).cloned(),
            activity: self.activity(),
        }
    }

    /// Creates a session that goes on from `checkpoint`, whose game is stored already.
    pub fn resume(mut setup: Setup, checkpoint: Checkpoint) -> Self {
        let first_game = checkpoint.round.record.clone();
        setup.offer.take_if(|_| first_game.has_begun());
        let mut session = Self::new(Setup { first_game, ..setup });
        session.modes.desk.resume(checkpoint.before, checkpoint.round, checkpoint.after);
        // Another tab, or a backup, may have changed the tally since.
        session.modes.desk.take_remembered_tally(&session.shared);
        session.take_up(checkpoint.activity, checkpoint.other_game);
        session.catch_up_by_message();
        // Nothing that was done here is news.
        session.shared.drops = 0;
        session.shared.notice = None;
        session.update_wanted_job();
        session
    }

    /// Puts back what a page had open over the board when it lost its last session: the review of
    /// a game by link if that was the `activity`, and any `form` with the `edits` made in it. Call
    /// it once the game by link has been heard of.
    pub fn restore(
        &mut self,
        activity: Activity,
        form: Option<DialogKind>,
        edits: Vec<(FieldId, Value)>,
    ) {
        let (notice, drops) = (self.shared.notice.take(), self.shared.drops);
        // An invitation opens its own dialog, which the player may have closed already.
        self.shared.dialogs.close_about_link();
        let is_over = self.modes.online().is_some_and(|it| it.shown_record().is_over());
        if let Activity::ByLink(review) = activity
            && matches!(*review, Activity::Studying { .. })
            && is_over
        {
            self.take_up(*review, None);
        }
        if let Some(kind) = form {
            self.apply_until_refused([kind.into(), DialogCommand::Edit(edits).into()]);
        }
        (self.shared.notice, self.shared.drops) = (notice, drops);
    }

    fn activity(&self) -> Activity {
        match self.modes.top() {
            None if self.modes.desk.is_paused() => Activity::Paused,
            // A game by link comes back by its link, with the game at this desk under it.
            None | Some(Mode::Online(_)) => Activity::Playing,
            _ if self.modes.online().is_some() => Activity::ByLink(Box::new(self.studying())),
            Some(Mode::Explore(explorer)) if self.modes.study().is_none() => {
                Activity::Exploring(explorer.game().moves().to_vec())
            }
            Some(Mode::Study(_) | Mode::Explore(_)) => self.studying(),
            Some(Mode::Puzzle(mode)) => {
                let puzzle = match mode.origin.clone() {
                    Origin::Found { difficulty, theme, seed } => {
                        Activity::Puzzle { difficulty, theme, seed }
                    }
                    Origin::OwnMistake(mistake, set) => Activity::Mistake(mistake, set),
                    Origin::Opening { seed, .. } => {
                        Activity::Opening(mode.start().moves().to_vec(), seed)
                    }
                    Origin::Lesson { lesson, task } => Activity::Lesson { lesson, task },
                    Origin::Review => return self.studying(),
                };
                Activity::Solving(Box::new(puzzle), mode.saved())
            }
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
            Activity::Playing | Activity::ByLink(_) => {}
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
            Activity::Exploring(moves) => {
                self.explore(Game::default());
                self.apply_until_refused(moves.into_iter().map(|it| BoardCommand::Drop(it).into()));
            }
            Activity::Solving(puzzle, saved) => {
                if let Some(mut mode) = self.puzzle_of(*puzzle) {
                    mode.resume(saved);
                    self.start_solving(mode);
                }
            }
            Activity::OwnMistake(set) => {
                self.apply_until_refused([LearnCommand::Puzzles(set).into()])
            }
            Activity::Editing { rules, discs, mover } => {
                self.modes.switch_to(Mode::Edit(Box::new(Editor::restore(rules, &discs, mover))));
            }
            puzzle => {
                if let Some(mode) = self.puzzle_of(puzzle) {
                    self.start_solving(mode);
                }
            }
        }
    }

    /// The puzzle that `activity` names, at its start.
    fn puzzle_of(&self, activity: Activity) -> Option<PuzzleMode> {
        match activity {
            Activity::Puzzle { difficulty, theme, seed } => {
                let is_known = theme.is_none_or(|theme| Puzzle::THEMES.contains(&theme));
                let origin = Origin::Found { difficulty, theme, seed };
                (Puzzle::DIFFICULTIES.contains(&difficulty) && is_known)
                    .then(|| PuzzleMode::awaiting(Game::new(self.puzzles.rules), origin))
            }
            Activity::Mistake(mistake, set) => {
                let known =
                    self.shared.progress.mistakes.iter().find(|it| it.is_same_as(&mistake))?;
                PuzzleSource::of_mistake(known.clone(), set)
            }
            Activity::Opening(moves, seed) => {
                let game = Game::from_moves(Rules::CLASSIC, moves).ok().filter(is_in_opening)?;
                let origin = Origin::Opening { side: game.to_move()?, seed };
                Some(PuzzleMode::awaiting(game, origin))
            }
            Activity::Lesson { lesson, task } => PuzzleMode::of_task(lesson, task),
            _ => None,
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
