//! The drop buttons and the grid, and choosing a column on them.

pub(crate) mod art;
mod grid;
mod layout;
mod marks;
mod motion;

use connect4_session::coach::Label;
use connect4_session::{Command, Cursor, CursorKey, Session, words};
use eframe::egui::accesskit::Action;
use eframe::egui::{
    Context, CursorIcon, Event, Id, PointerButton, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
};

use crate::theme::Palette;
use art::Look;
use layout::Layout;
use motion::Motion;

#[derive(Default)]
pub(crate) struct BoardView {
    cursor: Cursor,
    /// Whether the keyboard chose a column since the pointer last moved.
    keyboard_leads: bool,
    /// The column where the pointer's button went down.
    pressed: Option<usize>,
    motion: Motion,
}

fn button_id(column: usize) -> Id {
    Id::unique(("drop button", column))
}

impl BoardView {
    /// Whether Enter and the arrows belong to the board, and not to another widget.
    pub fn has_keyboard(&self, context: &Context, session: &Session) -> bool {
        let mut buttons = (0..session.game().rules().columns()).map(button_id);
        context
            .memory(|memory| memory.focused())
            .is_none_or(|focused| buttons.any(|id| id == focused))
    }

    /// The column that Enter drops in.
    pub fn column(&self, session: &Session) -> usize {
        self.cursor.column(session.game().rules())
    }

    pub fn step(&mut self, context: &Context, session: &Session, key: CursorKey) {
        self.cursor.step(key, session.game().rules());
        self.focus_cursor(context, session);
    }

    /// Takes a digit, and returns the column to drop in now.
    pub fn type_digit(
        &mut self,
        context: &Context,
        session: &Session,
        digit: usize,
    ) -> Option<usize> {
        let column = self.cursor.type_digit(digit, session.game().rules(), session.notation());
        if column.is_none() {
            self.focus_cursor(context, session);
        }
        column
    }

    /// Notes a drop in `column`, so that the arrows go on from there.
    pub fn dropped_in(&mut self, context: &Context, session: &Session, column: usize) {
        self.cursor.select(column);
        if self.keyboard_leads {
            self.focus_cursor(context, session);
        }
    }

    fn focus_cursor(&mut self, context: &Context, session: &Session) {
        self.keyboard_leads = true;
        context.memory_mut(|memory| memory.request_focus(button_id(self.column(session))));
    }

    /// Moves the falling discs on, and says how many have just landed.
    pub fn advance(&mut self, context: &Context, session: &Session) -> usize {
        let (now, animate) =
            (context.input(|input| input.time), !session.settings().reduced_motion);
        let landed = self.motion.advance(session.game(), session.drops(), now, animate);
        if self.motion.is_moving() {
            context.request_repaint();
        }
        landed
    }

    /// Draws the board, and returns the columns that were clicked, in order.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, takes_input: bool) -> Vec<usize> {
        let game = session.game();
        let layout =
            Layout::new(ui.available_rect_before_wrap(), game.rules(), ui.pixels_per_point());
        let mut clicked = if takes_input { self.read_pointer(ui, &layout) } else { Vec::new() };

        let hovered =
            ui.input(|input| input.pointer.hover_pos()).and_then(|at| layout.column_at(at));
        let chosen = if self.keyboard_leads { Some(self.column(session)) } else { hovered };
        let chosen = chosen.filter(|&column| takes_input && session.allows(Command::Drop(column)));
        if chosen.is_some() && chosen == hovered {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let labels = session.labels().unwrap_or_default();
        for column in 0..game.rules().columns() {
            if self.drop_button(
                ui,
                session,
                &layout,
                column,
                chosen == Some(column),
                labels.get(column),
            ) && takes_input
            {
                clicked.push(column);
            }
        }
        let preview = chosen.and_then(|column| game.landing_cell(column).ok()).zip(game.to_move());
        grid::paint(ui, session, &layout, &self.motion, preview);
        grid::describe(ui, session, &layout);
        clicked
    }

    /// Reads the raw events, because a widget reports one click a frame at most,
    /// and a slow frame can hold several.
    fn read_pointer(&mut self, ui: &Ui, layout: &Layout) -> Vec<usize> {
        let mut clicked = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(at) => {
                    self.keyboard_leads = false;
                    layout.column_at(at).inspect(|&column| self.cursor.select(column));
                    let focused = ui.memory(|memory| memory.focused());
                    let mut buttons = (0..layout.rules.columns()).map(button_id);
                    if let Some(id) = buttons.find(|&id| Some(id) == focused) {
                        ui.memory_mut(|memory| memory.surrender_focus(id));
                    }
                }
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => {
                    self.pressed = layout.column_at(pos);
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed: false,
                    ..
                } => {
                    clicked
                        .extend(self.pressed.take().filter(|&c| layout.column_at(pos) == Some(c)));
                }
                _ => {}
            }
        }
        clicked
    }

    /// Draws one drop button, and says whether a screen reader pressed it.
    fn drop_button(
        &mut self,
        ui: &Ui,
        session: &Session,
        layout: &Layout,
        column: usize,
        chosen: bool,
        label: Option<&Label>,
    ) -> bool {
        let (rect, id, palette) = (layout.button(column), button_id(column), Palette::of(ui));
        let ready = session.game().to_move().filter(|_| session.allows(Command::Drop(column)));
        let response = ui.interact(rect, id, Sense::click());
        let name = format!("Drop in column {}", session.notation().number(column));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ready.is_some(), &name));
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_description(match ready {
                Some(_) if let Some(label) = label => label.text(),
                Some(side) => format!("{} disc ready", words::colour(side)),
                None => "no disc".to_owned(),
            });
        });
        if response.has_focus() && column != self.column(session) {
            self.cursor.select(column);
        }
        self.keyboard_leads |= response.has_focus();

        let (tile, corner) = (rect.shrink(layout.side * 0.04), layout.side * 0.16);
        let fill = if chosen { palette.raised_hover } else { palette.raised };
        ui.painter().rect_filled(
            tile,
            corner,
            if ready.is_some() { fill } else { fill.gamma_multiply(0.4) },
        );
        if response.has_focus() {
            ui.painter().rect_stroke(
                tile,
                corner,
                Stroke::new(2.0, palette.accent),
                StrokeKind::Middle,
            );
        }
        if let Some(label) = label {
            marks::label(ui.painter(), tile, label, palette);
        } else if let Some(side) = ready {
            let radius = layout.side * if chosen { art::HOLE } else { 0.32 };
            art::disc(ui.painter(), rect.center(), radius, side, Look::Ready);
        } else if let Some(side) =
            session.game().to_move().filter(|_| session.game().landing_cell(column).is_ok())
        {
            // The computer's disc, which is not the player's to drop.
            let mut faint = ui.painter().clone();
            faint.multiply_opacity(0.3);
            art::disc(&faint, rect.center(), layout.side * 0.32, side, Look::Plain);
        }
        ui.input(|input| input.has_accesskit_action_request(id, Action::Click))
    }
}
