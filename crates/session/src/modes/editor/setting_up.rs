//! The commands that set discs out, and undoing them.

use connect4_formats::Colour;
use connect4_rules::{Cell, Game, Notation, Rules};

use super::draft::{Draft, LegalDraft};
use crate::modes::{BoardUse, Next};
use crate::refusal::require;
use crate::{
    BoardCommand, ColumnInput, Command, Cursor, EditCommand, FileCommand, Flaw, Refusal, Shared,
};

/// Undo goes back through this many changes, which bounds a session's memory.
const MOST_CHANGES: usize = 500;

/// A board that is being set up.
#[derive(Debug)]
pub struct Editor {
    /// The discs.
    pub draft: Draft,
    /// The position that they make, or why they make none. Working that out is a search, so it is
    /// done once for each change.
    pub verdict: Result<LegalDraft, Flaw>,
    /// The cell that the keys act on.
    pub cursor: Cell,
    /// The digits of a column's number that have been typed so far, on a wide board.
    typing: Cursor,
    /// Stands in for the draft wherever a game is asked for.
    empty_game: Game,
    /// The discs that it was opened with.
    opened: Draft,
    earlier: Vec<Draft>,
    undone: Vec<Draft>,
}

impl Editor {
    fn new(draft: Draft) -> Self {
        Self {
            verdict: draft.position(),
            cursor: draft.landing(0),
            typing: Cursor::default(),
            empty_game: Game::new(draft.rules()),
            opened: draft.clone(),
            draft,
            earlier: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// Starts from the discs of `game`, which `first_colour` began. An `earlier` editor that was left
    /// with discs of its own, on the same game, goes on. Otherwise undo goes back to its discs.
    pub(crate) fn open(game: &Game, first_colour: Colour, earlier: Option<Self>) -> Self {
        let draft = Draft::of(game, first_colour);
        let Some(mut editor) = earlier.filter(|it| it.rules() == draft.rules()) else {
            return Self::new(draft);
        };
        if editor.has_new_discs() && editor.opened == draft {
            return editor;
        }
        editor.opened = draft.clone();
        editor.change_to(draft);
        editor.select_column(0);
        editor
    }

    /// Starts afresh from these `discs`. One that is off the board is left out.
    pub(crate) fn restore(rules: Rules, discs: &[(Cell, Colour)], mover: Colour) -> Self {
        let mut draft = Draft::of(&Game::new(rules), Colour::Black);
        for &(cell, colour) in discs {
            if draft.has_cell(cell) {
                draft.set(cell, Some(colour));
            }
        }
        let [black, red] = draft.counts();
        if black == red {
            draft.choose_mover(mover);
        }
        Self::new(draft)
    }

    /// Whether it holds discs that are nowhere else.
    pub(crate) fn has_new_discs(&self) -> bool {
        self.draft != self.opened && self.draft.counts() != [0, 0]
    }

    /// Moves the cursor to the column that `input` names.
    pub(crate) fn move_cursor(&mut self, input: &ColumnInput, notation: Notation) {
        let rules = self.rules();
        if self.typing.column(rules) != self.cursor.column {
            self.typing.select(self.cursor.column);
        }
        self.typing.step(input, rules, notation);
        self.select_column(self.typing.column(rules));
    }

    /// Moves the cursor to where a disc would land in `column`.
    fn select_column(&mut self, column: usize) {
        self.cursor = self.draft.landing(column);
    }

    /// The position, or the refusal that says why there is none.
    fn position(&self) -> Result<&LegalDraft, Refusal> {
        self.verdict.as_ref().map_err(|&flaw| Refusal::Impossible(flaw))
    }

    fn check_board(&self, command: BoardCommand) -> Result<(), Refusal> {
        match command {
            BoardCommand::Drop(column) => self.draft.require_room(column),
            BoardCommand::Undo => require(!self.earlier.is_empty(), Refusal::NothingToUndo),
            BoardCommand::Redo => require(!self.undone.is_empty(), Refusal::NothingToRedo),
        }
    }

    fn apply_board(&mut self, command: BoardCommand) {
        match command {
            BoardCommand::Drop(column) => {
                self.select_column(column);
                self.edit(EditCommand::Put(self.draft.mover()));
            }
            BoardCommand::Undo => {
                if let Some(draft) = self.earlier.pop() {
                    let left = self.show(draft);
                    self.undone.push(left);
                }
            }
            BoardCommand::Redo => {
                if let Some(draft) = self.undone.pop() {
                    let left = self.show(draft);
                    self.earlier.push(left);
                }
            }
        }
        self.select_column(self.cursor.column);
    }

    fn check_own(&self, command: EditCommand) -> Result<(), Refusal> {
        match command {
            EditCommand::Cycle(cell) | EditCommand::Toggle(cell, _) => {
                require(self.draft.has_cell(cell), Refusal::NoSuchCell)
            }
            EditCommand::Clear | EditCommand::Mirror => {
                require(self.draft.counts() != [0, 0], Refusal::NoDiscs)
            }
            EditCommand::SwitchMover => {
                let [black, red] = self.draft.counts();
                require(black == red, Refusal::MoverIsForced)
            }
            EditCommand::Done => self.position().map(|_| ()),
            EditCommand::Put(_) | EditCommand::Remove | EditCommand::Up | EditCommand::Down => {
                Ok(())
            }
        }
    }

    fn edit(&mut self, command: EditCommand) {
        let mut draft = self.draft.clone();
        let below = (self.cursor.row + 1).min(self.rules().rows() - 1);
        match command {
            EditCommand::Put(colour) => {
                draft.set(self.cursor, Some(colour));
                self.cursor.row = self.cursor.row.saturating_sub(1);
            }
            EditCommand::Remove => {
                if draft.get(self.cursor).is_none() {
                    self.cursor.row = below;
                }
                draft.set(self.cursor, None);
            }
            EditCommand::Cycle(cell) => {
                let next = match draft.get(cell) {
                    None => Some(Colour::Black),
                    Some(Colour::Black) => Some(Colour::Red),
                    Some(Colour::Red) => None,
                };
                draft.set(cell, next);
                self.cursor = cell;
            }
            EditCommand::Toggle(cell, colour) => {
                draft.set(cell, Some(colour).filter(|&colour| draft.get(cell) != Some(colour)));
                self.cursor = cell;
            }
            EditCommand::Up => self.cursor.row = self.cursor.row.saturating_sub(1),
            EditCommand::Down => self.cursor.row = below,
            EditCommand::Clear => draft = Draft::of(&self.empty_game, Colour::Black),
            EditCommand::Mirror => draft.mirror(),
            EditCommand::SwitchMover => draft.choose_mover(self.mover().other()),
            EditCommand::Done => {}
        }
        self.change_to(draft);
        if matches!(command, EditCommand::Clear | EditCommand::Mirror) {
            self.select_column(self.cursor.column);
        }
    }

    /// Whose turn it would be.
    pub fn mover(&self) -> Colour {
        match &self.verdict {
            Ok(LegalDraft { game, first_colour }) if game.moves().len() % 2 == 0 => *first_colour,
            _ => self.draft.mover(),
        }
    }

    fn rules(&self) -> Rules {
        self.draft.rules()
    }

    /// Makes `draft` current, as a step that can be undone.
    fn change_to(&mut self, draft: Draft) {
        if draft != self.draft {
            let left = self.show(draft);
            if self.earlier.len() == MOST_CHANGES {
                self.earlier.remove(0);
            }
            self.earlier.push(left);
            self.undone.clear();
        }
    }

    /// Makes `draft` current, and returns the one that was.
    fn show(&mut self, draft: Draft) -> Draft {
        self.verdict = draft.position();
        std::mem::replace(&mut self.draft, draft)
    }
}

impl BoardUse for Editor {
    fn game(&self) -> &Game {
        &self.empty_game
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Board(command) => self.check_board(*command),
            Command::Edit(command) => self.check_own(*command),
            Command::Hint
            | Command::WholeHint
            | Command::EditPosition
            | Command::File(FileCommand::CopyMoves | FileCommand::CopyLink) => {
                Err(Refusal::NotWhileEditing)
            }
            other => require(!other.is_for_one_mode(), Refusal::NotWhileEditing),
        }
    }

    fn apply(&mut self, command: Command, _: &mut Shared) -> Option<Next> {
        // After any other key, a digit starts a new column's number.
        self.typing.select(self.cursor.column);
        match command {
            Command::Edit(EditCommand::Done) => {
                let LegalDraft { game, first_colour } = self.position().ok()?.clone();
                return Some(Next::StudyPosition(game, first_colour));
            }
            Command::Edit(command) => self.edit(command),
            Command::Board(command) => self.apply_board(command),
            _ => {}
        }
        None
    }
}
