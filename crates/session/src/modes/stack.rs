//! The modes that are open. The one on top has the board, and the others wait untouched.

use connect4_formats::{Colour, Record};
use connect4_rules::Game;

use super::{BoardUse, Desk, Editor, Explorer, Online, PuzzleMode, Study, Subject};
use crate::CAN_HAVE_SERVERS;

/// A mode that is open over the game at this desk.
#[derive(Debug)]
pub enum Mode {
    /// A game by link is being played or watched.
    Online(Box<Online>),
    /// A game is being studied.
    Study(Box<Study>),
    /// The opening is being explored.
    Explore(Box<Explorer>),
    /// A puzzle, a lesson's task, an opening or a win from a review is being solved.
    Puzzle(Box<PuzzleMode>),
    /// A position is being set up.
    Edit(Box<Editor>),
}

/// The modes that are open, with the game at this desk under them all. For example, trying out a
/// win in the review of a game by link is `Online`, `Study` and `Puzzle`, from the bottom.
#[derive(Debug)]
pub struct Modes {
    /// The sitting, and its games.
    pub desk: Desk,
    /// The one on top is last.
    open: Vec<Mode>,
    /// The study that was closed last. The next one takes over what the engine worked out for it.
    closed_study: Option<Box<Study>>,
    /// The editor that was closed last, so that the next one has its discs.
    closed_editor: Option<Box<Editor>>,
}

impl Mode {
    fn board_use(&self) -> &dyn BoardUse {
        match self {
            Self::Online(online) => &**online,
            Self::Study(study) => &**study,
            Self::Explore(explorer) => &**explorer,
            Self::Puzzle(puzzle) => &**puzzle,
            Self::Edit(editor) => &**editor,
        }
    }

    fn board_use_mut(&mut self) -> &mut dyn BoardUse {
        match self {
            Self::Online(online) => &mut **online,
            Self::Study(study) => &mut **study,
            Self::Explore(explorer) => &mut **explorer,
            Self::Puzzle(puzzle) => &mut **puzzle,
            Self::Edit(editor) => &mut **editor,
        }
    }
}

impl Modes {
    pub(crate) fn new(desk: Desk) -> Self {
        Self { desk, open: Vec::new(), closed_study: None, closed_editor: None }
    }

    /// The mode that has the board, unless that is the desk.
    pub fn top(&self) -> Option<&Mode> {
        self.open.last()
    }

    /// The position on the board.
    pub fn game(&self) -> &Game {
        self.in_charge().game()
    }

    /// The game that is being played or studied, with its players.
    pub fn record(&self) -> &Record {
        let own = self.open.iter().rev().find_map(|mode| mode.board_use().record());
        own.unwrap_or(&self.desk.round().record)
    }

    /// Whether the board is those players' own. A puzzle or an opening is nobody's game, unless it
    /// comes from a review.
    pub fn has_players(&self) -> bool {
        !matches!(self.top(), Some(Mode::Puzzle(_) | Mode::Explore(_))) || self.study().is_some()
    }

    /// The colour that began the game on the board.
    pub fn first_colour(&self) -> Colour {
        if self.has_players() { self.record().first_colour } else { Colour::Black }
    }

    /// The game by link, even while its review has the board.
    pub fn online(&self) -> Option<&Online> {
        if let Mode::Online(online) = self.open.first().filter(|_| CAN_HAVE_SERVERS)? {
            Some(online)
        } else {
            None
        }
    }

    pub(crate) fn online_mut(&mut self) -> Option<&mut Online> {
        if let Mode::Online(online) = self.open.first_mut().filter(|_| CAN_HAVE_SERVERS)? {
            Some(online)
        } else {
            None
        }
    }

    /// The study, even while a win or an opening from it has the board.
    pub(crate) fn study(&self) -> Option<&Study> {
        self.open
            .iter()
            .find_map(|mode| if let Mode::Study(it) = mode { Some(&**it) } else { None })
    }

    pub(crate) fn puzzle(&self) -> Option<&PuzzleMode> {
        if let Mode::Puzzle(puzzle) = self.top()? { Some(puzzle) } else { None }
    }

    pub(crate) fn editor_mut(&mut self) -> Option<&mut Editor> {
        if let Mode::Edit(editor) = self.open.last_mut()? { Some(editor) } else { None }
    }

    /// The mode that has the board.
    pub(crate) fn in_charge(&self) -> &dyn BoardUse {
        self.open.last().map_or(&self.desk, Mode::board_use)
    }

    pub(crate) fn in_charge_mut(&mut self) -> &mut dyn BoardUse {
        self.open.last_mut().map_or(&mut self.desk, Mode::board_use_mut)
    }

    /// Opens `mode` on top of the others.
    pub(crate) fn push(&mut self, mode: Mode) {
        self.open.push(mode);
    }

    /// Opens `mode` in place of all but the desk.
    pub(crate) fn switch_to(&mut self, mode: Mode) {
        self.close_all();
        self.push(mode);
    }

    /// Opens a study of `subject` on top of the others.
    pub(crate) fn push_study(&mut self, subject: Subject) {
        let study = Study::new(subject, self.closed_study.take().map(|closed| *closed));
        self.push(Mode::Study(Box::new(study)));
    }

    /// Starts to set up a position from the one on the board.
    pub(crate) fn switch_to_editor(&mut self) {
        let earlier = self.closed_editor.take().map(|closed| *closed);
        let editor = Editor::open(self.game(), self.first_colour(), earlier);
        self.switch_to(Mode::Edit(Box::new(editor)));
    }

    /// Closes the mode on top, unless a game is being played in it.
    pub(crate) fn close_top(&mut self) {
        self.close_down_to(self.open.len().saturating_sub(1).max(self.playing_height()));
    }

    /// Goes back to the game that is being played, which is the one by link if there is one.
    pub(crate) fn close_to_play(&mut self) {
        self.close_down_to(self.playing_height());
    }

    /// Goes back to the game at this desk.
    pub(crate) fn close_all(&mut self) {
        self.close_down_to(0);
    }

    fn playing_height(&self) -> usize {
        usize::from(self.online().is_some())
    }

    fn close_down_to(&mut self, height: usize) {
        for mode in self.open.drain(height..) {
            match mode {
                Mode::Study(study) => self.closed_study = Some(study),
                Mode::Edit(editor) => self.closed_editor = Some(editor),
                Mode::Online(_) | Mode::Explore(_) | Mode::Puzzle(_) => {}
            }
        }
    }
}
