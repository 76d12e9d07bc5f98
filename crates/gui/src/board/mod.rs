//! The drop buttons and the grid, and choosing a column on them.

mod drop_button;
mod grid;
mod labels;
mod layout;
mod marks;
mod motion;

use connect4_formats::Colour;
use connect4_rules::Cell;
use connect4_session::{BoardCommand, ColumnInput, Command, EditCommand};
use connect4_view::{BoardView, View};
use eframe::egui::{Context, CursorIcon, Event, PointerButton, Pos2, Ui};

use layout::Layout;
use motion::Motion;

#[derive(Default)]
pub(crate) struct BoardWidget {
    /// Whether the keyboard chose a column since the pointer last moved.
    keyboard_leads: bool,
    /// What the pointer's button would do if it came up where it went down.
    pressed: Option<Command>,
    motion: Motion,
}

impl BoardWidget {
    /// Whether Enter and the arrows belong to the board, and not to another widget.
    pub fn has_keyboard(&self, context: &Context, board: &BoardView) -> bool {
        let is_focus_free = context.memory(|memory| memory.focused()).is_none();
        is_focus_free || drop_button::focused(context, board).is_some()
    }

    /// Keeps the focus on the cursor's button after `command`, while the keyboard is in use.
    pub fn follow_command(
        &mut self,
        context: &Context,
        command: &Command,
        before: &BoardView,
        after: &BoardView,
    ) {
        match command {
            Command::Column(ColumnInput::Select(_)) => return,
            Command::Column(_) if before.drops == after.drops => self.keyboard_leads = true,
            Command::Edit(
                EditCommand::Put(_) | EditCommand::Remove | EditCommand::Up | EditCommand::Down,
            ) => self.keyboard_leads = true,
            Command::Column(_) | Command::Board(BoardCommand::Drop(_)) => {}
            _ => return,
        }
        if self.keyboard_leads {
            context.memory_mut(|memory| memory.request_focus(drop_button::id(after.cursor)));
        }
    }

    /// Moves the falling discs on, and says how many have just landed.
    pub fn advance_motion(&mut self, context: &Context, view: &View) -> usize {
        let now = context.input(|input| input.time);
        let landed = self.motion.advance(&view.board, now, !view.reduces_motion);
        if self.motion.is_moving() {
            context.request_repaint();
        }
        landed
    }

    pub fn has_falling_disc(&self) -> bool {
        self.motion.is_moving()
    }

    /// Draws the board with this share of any winning line, and returns what was done on it, in order.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &View,
        takes_input: bool,
        line_share: f32,
    ) -> Vec<Command> {
        let board = &view.board;
        let layout =
            Layout::new(ui.available_rect_before_wrap(), board.rules, ui.pixels_per_point());
        let mut commands =
            if takes_input { self.read_pointer(ui, board, &layout) } else { Vec::new() };

        let pointer = ui.input(|input| input.pointer.hover_pos());
        let hovered = pointer.and_then(|at| layout.column_at(at));
        let edited_cell = self.edited_cell(board, &layout, pointer).filter(|_| takes_input);
        let aimed_at = if self.keyboard_leads { Some(board.cursor) } else { hovered };
        let aimed_at = aimed_at.filter(|_| edited_cell.is_none());
        let aimed_at = aimed_at.filter(|&column| takes_input && board.columns[column].can_drop);
        if aimed_at.is_some() && aimed_at == hovered {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        for column in 0..board.columns.len() {
            let is_pressed = drop_button::show(ui, view, &layout, column, aimed_at == Some(column));
            if is_pressed && takes_input {
                commands.push(BoardCommand::Drop(column).into());
            }
        }
        // Tab moves the focus too, and the cursor goes with it.
        if let Some(column) = drop_button::focused(ui.ctx(), board) {
            self.keyboard_leads = true;
            if column != board.cursor {
                commands.push(ColumnInput::Select(column).into());
            }
        }
        grid::paint(ui, view, &layout, &self.motion, aimed_at);
        if !self.motion.is_moving() {
            grid::paint_winning_lines(ui.painter(), view, &layout, line_share);
        }
        if let Some(cell) = edited_cell {
            grid::paint_cursor(ui, &layout, cell);
        }
        grid::describe(ui, board, &layout);
        commands
    }

    /// The cell that a key or a click would change, while a position is being set up.
    fn edited_cell(
        &self,
        board: &BoardView,
        layout: &Layout,
        pointer: Option<Pos2>,
    ) -> Option<Cell> {
        let at_cursor = Cell { column: board.cursor, row: board.cursor_row? };
        match pointer.filter(|&at| !self.keyboard_leads && layout.column_at(at).is_some()) {
            Some(at) => layout.cell_at(at),
            None => Some(at_cursor),
        }
    }

    /// Reads the raw events, because a widget reports one click a frame at most,
    /// and a slow frame can hold several.
    fn read_pointer(&mut self, ui: &Ui, board: &BoardView, layout: &Layout) -> Vec<Command> {
        let mut commands = Vec::new();
        let mut cursor = board.cursor;
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(at) => {
                    self.keyboard_leads = false;
                    if let Some(column) = drop_button::focused(ui.ctx(), board) {
                        ui.memory_mut(|memory| memory.surrender_focus(drop_button::id(column)));
                    }
                    if let Some(column) = layout.column_at(at)
                        && column != cursor
                    {
                        cursor = column;
                        commands.push(ColumnInput::Select(column).into());
                    }
                }
                Event::PointerButton { pos, button, pressed, .. } => {
                    let command_here = click_command(board, layout, pos, button);
                    if pressed {
                        self.pressed = command_here;
                    } else if self.pressed.take() == command_here {
                        commands.extend(command_here);
                    }
                }
                _ => {}
            }
        }
        commands
    }
}

/// What a click of `button` at `point` asks for.
fn click_command(
    board: &BoardView,
    layout: &Layout,
    point: Pos2,
    button: PointerButton,
) -> Option<Command> {
    let edited_cell = layout.cell_at(point).filter(|_| board.cursor_row.is_some());
    Some(match (edited_cell, button) {
        (Some(cell), PointerButton::Primary) => EditCommand::Cycle(cell).into(),
        (Some(cell), PointerButton::Secondary) => EditCommand::Toggle(cell, Colour::Red).into(),
        (None, PointerButton::Primary) => BoardCommand::Drop(layout.column_at(point)?).into(),
        _ => return None,
    })
}
