//! Draws the grid, and describes it to screen readers.

use connect4_rules::{Cell, Game, Side};
use connect4_session::{Session, words};
use eframe::egui::{Align2, Color32, FontId, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::art::{self, HOLE, Look};
use super::layout::Layout;
use super::marks;
use super::motion::Motion;
use crate::theme::Palette;

/// Draws the board, with a preview of the disc at `preview`.
pub(super) fn paint(
    ui: &Ui,
    session: &Session,
    layout: &Layout,
    motion: &Motion,
    preview: Option<(Cell, Side)>,
) {
    let (painter, palette, game) = (ui.painter(), Palette::of(ui), session.game());
    let (radius, corner) = (layout.side * HOLE, layout.side * 0.2);
    let moving: Vec<(Cell, Side, f32)> = (layout.rules.cells())
        .filter_map(|cell| Some((cell, game.get(cell)?, motion.lift(cell)?)))
        .collect();
    let moving_disc = |painter: &_, &(cell, side, lift): &(Cell, Side, f32)| {
        let centre = layout.cell(cell).center() - vec2(0.0, lift * layout.side);
        art::disc(painter, centre, radius, side, Look::Plain);
    };

    // Above the board, a falling disc is in plain view until the frame hides it.
    moving.iter().for_each(|disc| moving_disc(painter, disc));
    painter.rect_filled(
        layout.frame().translate(vec2(0.0, layout.side * 0.05)),
        corner,
        palette.board_edge,
    );
    painter.rect_filled(layout.frame(), corner, palette.board);

    let winning = if motion.is_moving() { Vec::new() } else { game.winning_cells() };
    for cell in layout.rules.cells() {
        let centre = layout.cell(cell).center();
        match game.get(cell).filter(|_| motion.lift(cell).is_none()) {
            None => art::empty_slot(painter, centre, radius, palette),
            Some(side) if winning.contains(&cell) => {
                art::disc(painter, centre, radius * 1.1, side, Look::Winning)
            }
            Some(side) => {
                art::disc(painter, centre, radius, side, Look::Plain);
                if game.last_cell() == Some(cell) {
                    art::last_move_mark(painter, centre, radius);
                }
            }
        }
    }
    if let Some((cell, side)) = preview {
        art::preview(painter, layout.cell(cell).center(), radius, side);
    }

    // Inside the board it is drawn again, and the face is put back over it.
    moving.iter().for_each(|disc| moving_disc(&painter.with_clip_rect(layout.grid), disc));
    for &(Cell { column, row }, _, _) in &moving {
        (0..=row)
            .for_each(|row| art::face(painter, layout.cell(Cell { column, row }), palette.board));
    }
    for (cell, mark) in session.marks() {
        marks::paint(painter, layout.cell(cell).center(), radius, mark, game.get(cell).is_none());
    }
    paint_numbers(ui, session, layout);
}

fn paint_numbers(ui: &Ui, session: &Session, layout: &Layout) {
    let inside_base = layout.side >= 44.0;
    let (y, size, colour) = if inside_base {
        (layout.grid.bottom() + layout.side * 0.14, layout.side * 0.21, Color32::WHITE)
    } else {
        (layout.frame().bottom() + 9.0, 11.0, Palette::of(ui).faint_text)
    };
    let every = if layout.side < 15.0 { 5 } else { 1 };
    for column in 0..layout.rules.columns() {
        let (x, number) = (layout.button(column).center().x, session.notation().number(column));
        if number % every == 0 {
            ui.painter().text(
                pos2(x, y),
                Align2::CENTER_CENTER,
                number,
                FontId::proportional(size),
                colour,
            );
        }
    }
}

/// Gives every cell a name and a state.
pub(super) fn describe(ui: &Ui, session: &Session, layout: &Layout) {
    // Up to 4,096 widgets, so only while a screen reader is listening.
    if ui.ctx().accesskit_node_builder(ui.unique_id(), |_| ()).is_none() {
        return;
    }
    let game: &Game = session.game();
    let (winning, marked) = (game.winning_cells(), session.marks());
    for cell in layout.rules.cells() {
        let (column, row) = (session.notation().number(cell.column), layout.rules.row_number(cell));
        let mut state = match game.get(cell) {
            Some(side) => format!("{}, {}", words::colour(side), session.player(side)),
            None => "empty".to_owned(),
        };
        if winning.contains(&cell) {
            state += ", winning";
        } else if game.last_cell() == Some(cell) {
            state += ", last move";
        }
        state.extend(
            marked
                .iter()
                .filter(|(at, _)| *at == cell)
                .map(|&(_, mark)| format!(", {}", marks::name(mark))),
        );
        let name = format!("Column {column}, row {row}: {state}");
        let response = ui.interact(layout.cell(cell), ui.unique_id().with(cell), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    }
}
