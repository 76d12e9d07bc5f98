//! The board and the panel while a position is being set up.

use connect4_rules::{Cell, Impossible};

use super::presenter::Presenter;
use crate::modes::Editor;
use crate::view::{
    BoardView, Button, CellView, CoachPanel, ColumnView, GameState, Icon, Key, Mark, StatusView,
};
use crate::words::buttons as captions;
use crate::{BoardCommand, Colour, Command, EditCommand, Flaw};

impl Presenter<'_> {
    pub fn editor_status(&self, editor: &Editor) -> StatusView {
        let state = GameState::Playing(editor.mover());
        StatusView { state, text: self.voice.editor_status(editor.mover()) }
    }

    pub fn editor_board(&self, editor: &Editor) -> BoardView {
        let rules = editor.draft.rules();
        BoardView {
            rules,
            columns: (0..rules.columns())
                .map(|column| self.editor_column(editor, column))
                .collect(),
            played: Vec::new(),
            strokes: Vec::new(),
            moves: String::new(),
            cursor: editor.cursor.column,
            cursor_row: Some(editor.cursor.row),
            is_waiting: false,
            drops: self.session.shared.drops,
            drop_keys: self.voice.editor_keys(rules, self.disc_letters()),
        }
    }

    fn editor_column(&self, editor: &Editor, column: usize) -> ColumnView {
        let rows = editor.draft.rules().rows();
        let cells: Vec<CellView> =
            (0..rows).map(|row| self.editor_cell(editor, Cell { column, row })).collect();
        let can_drop = self.session.allows(&BoardCommand::Drop(column).into());
        let landing = editor.draft.landing(column);
        let described = if column == editor.cursor.column { editor.cursor } else { landing };
        ColumnView {
            number: self.voice.notation.number(column),
            landing_row: can_drop.then_some(landing.row),
            can_drop,
            label: None,
            button_name: self.voice.drop_button(column),
            button_state: cells[described.row].description.clone(),
            cells,
        }
    }

    fn editor_cell(&self, editor: &Editor, cell: Cell) -> CellView {
        let is_floating = matches!(editor.verdict, Err(Flaw::Impossible(Impossible::Floating(floating))) if floating == cell);
        let mut view = CellView {
            disc: editor.draft.get(cell),
            is_last: false,
            is_winning: false,
            marks: Vec::from_iter(is_floating.then_some(Mark::Reason)),
            description: String::new(),
        };
        view.description = self.voice.cell(editor.draft.rules(), cell, &view);
        view
    }

    pub fn editor_panel(&self, editor: &Editor) -> CoachPanel {
        let verdict = match &editor.verdict {
            Ok(position) => {
                self.voice.legal_position(editor.draft.counts(), position.game.is_over())
            }
            Err(flaw) => self.voice.flaw(*flaw, editor.draft.rules()),
        };
        CoachPanel {
            heading: captions::SET_UP.label.to_owned(),
            text: verdict,
            instructions: self.voice.editor_instructions(self.front_end, self.disc_letters()),
            buttons: Vec::new(),
            review: None,
        }
    }

    /// The letter that puts in each colour: its symbol, if that is a key that was free.
    fn disc_letters(&self) -> [char; 2] {
        Colour::BOTH.map(|colour| {
            let put = Command::from(EditCommand::Put(colour));
            match self.keys.iter().rfind(|binding| binding.command == put).map(|it| it.key) {
                Some(Key::Char(letter)) => letter,
                _ => unreachable!("each colour's initial is always bound"),
            }
        })
    }

    /// The same buttons whatever the discs, so that none moves under the pointer.
    pub fn editor_buttons(&self, editor: &Editor) -> Vec<Button> {
        let about_switch = self.voice.let_move(editor.mover().other());
        let switch = self.button(EditCommand::SwitchMover, captions::SWITCH_TURN, &about_switch);
        let done = self.with_icon(EditCommand::Done, captions::DONE, Icon::Tick);
        vec![
            self.with_icon(Command::BackToPlay, captions::CANCEL_SETUP, Icon::Cross),
            self.with_icon(BoardCommand::Undo, captions::UNDO_EDIT, Icon::Undo),
            self.with_icon(BoardCommand::Redo, captions::REDO_EDIT, Icon::Redo),
            self.with_icon(EditCommand::Clear, captions::CLEAR, Icon::Bin),
            self.with_icon(EditCommand::Mirror, captions::MIRROR, Icon::Mirror),
            Button { icon: Some(Icon::Swap), ..switch },
            Button { is_suggested: done.is_enabled, ..done },
        ]
    }
}
