//! Draws the grid, and describes it to screen readers.

use std::time::Duration;

use connect4_formats::Colour;
use connect4_rules::Cell;
use connect4_view::{BoardView, GameState, Mood, View};
use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::layout::Layout;
use super::marks;
use super::motion::Motion;
use crate::art::{self, HOLE, Look};
use crate::theme::{GOLD, LIGHT, Palette};

const SHOWN_DROP_SECONDS: f64 = 1.8;
const SHOWN_DROP_FRAME: Duration = Duration::from_millis(33);

/// A disc that is falling or bouncing.
struct MovingDisc {
    /// Where it will come to rest.
    cell: Cell,
    colour: Colour,
    centre: Pos2,
}

/// Draws the board, with a faint disc where one would land in the column that is `aimed_at`.
pub(super) fn paint(
    ui: &Ui,
    view: &View,
    layout: &Layout,
    motion: &Motion,
    aimed_at: Option<usize>,
) {
    let board = &view.board;
    let painter = ui.painter();
    let palette = Palette::of(ui);
    let radius = layout.side * HOLE;
    let corner = layout.side * 0.2;
    let moving = moving_discs(board, layout, motion);

    // Above the board, a falling disc is in plain view until the frame hides it.
    paint_moving(painter, &moving, radius);
    let shadow = layout.frame().translate(vec2(0.0, layout.side * 0.05));
    painter.rect_filled(shadow, corner, palette.board_edge);
    painter.rect_filled(layout.frame(), corner, palette.board);
    paint_cells(ui, view, layout, motion);
    if let Some(column) = aimed_at
        && let Some(row) = board.columns[column].landing_row
        && let GameState::Playing(colour) = view.status.state
    {
        art::preview(painter, layout.cell(Cell { column, row }).center(), radius, colour);
    }

    // Inside the board it is drawn again, and the face is put back over it.
    paint_moving(&painter.with_clip_rect(layout.grid), &moving, radius);
    for disc in &moving {
        for row in 0..=disc.cell.row {
            art::face(painter, layout.cell(Cell { column: disc.cell.column, row }), palette.board);
        }
    }
    paint_shown_drop(ui, view, layout);
    for stroke in &board.dashed_strokes {
        let ends = [stroke.from, stroke.to].map(|cell| layout.cell(cell).center());
        marks::paint_dashed_stroke(painter, ends, radius);
    }
    for stroke in &board.strokes {
        let ends = [stroke.from, stroke.to].map(|cell| layout.cell(cell).center());
        marks::paint_stroke(painter, ends, radius);
    }
    for cell in board.rules.cells() {
        marks::paint(painter, layout.cell(cell).center(), radius, board.cell(cell));
    }
    paint_numbers(ui, board, layout);
}

/// A faint disc that falls to its cell again and again, or rests there if motion is reduced.
fn paint_shown_drop(ui: &Ui, view: &View, layout: &Layout) {
    let Some((cell, colour)) = view.board.shown_drop else { return };
    let mut fallen = 1.0;
    if !view.reduces_motion {
        let share = (ui.input(|input| input.time) % SHOWN_DROP_SECONDS / SHOWN_DROP_SECONDS) as f32;
        // It rests for the second half of each round.
        fallen = (2.0 * share).min(1.0).powi(2);
        ui.ctx().request_repaint_after(SHOWN_DROP_FRAME);
    }
    let [top, end] = [Cell { row: 0, ..cell }, cell].map(|it| layout.cell(it).center());
    art::preview(ui.painter(), top.lerp(end, fallen), layout.side * HOLE, colour);
}

/// Draws this `share` of each winning line. It runs under the stars, and a loss has neither those nor
/// any gold.
pub(super) fn paint_winning_lines(painter: &Painter, view: &View, layout: &Layout, share: f32) {
    let board = &view.board;
    let colour = if is_loss(view) { LIGHT.raised } else { GOLD };
    for (width, paint) in [(0.16, LIGHT.text), (0.11, colour)] {
        for line in &board.winning_lines {
            let [from, to] = [line.from, line.to].map(|cell| layout.cell(cell).center());
            marks::paint_round_line(
                painter,
                [from, from.lerp(to, share)],
                width * layout.side,
                paint,
            );
        }
    }
    for cell in board.rules.cells().filter(|&cell| board.cell(cell).is_winning && !is_loss(view)) {
        art::star(painter, layout.cell(cell).center(), layout.side * 0.27, LIGHT.text);
        art::star(painter, layout.cell(cell).center(), layout.side * 0.22, Color32::WHITE);
    }
}

fn is_loss(view: &View) -> bool {
    view.finale.as_ref().is_some_and(|finale| finale.mood == Mood::Loss)
}

/// Rings the cell that a click or a key would change.
pub(super) fn paint_cursor(ui: &Ui, layout: &Layout, cell: Cell) {
    let stroke = Stroke::new((layout.side * 0.06).max(1.5), GOLD);
    ui.painter().circle_stroke(layout.cell(cell).center(), layout.side * (HOLE + 0.03), stroke);
}

fn moving_discs(board: &BoardView, layout: &Layout, motion: &Motion) -> Vec<MovingDisc> {
    let moving_disc = |&cell: &Cell| {
        let centre = layout.cell(cell).center() - vec2(0.0, motion.lift(cell)? * layout.side);
        Some(MovingDisc { cell, colour: board.cell(cell).disc?, centre })
    };
    board.played.iter().filter_map(moving_disc).collect()
}

fn paint_moving(painter: &Painter, discs: &[MovingDisc], radius: f32) {
    for disc in discs {
        art::disc(painter, disc.centre, radius, disc.colour, Look::Plain);
    }
}

/// The holes, and the discs that are at rest. A win is shown only once all of them are.
fn paint_cells(ui: &Ui, view: &View, layout: &Layout, motion: &Motion) {
    let board = &view.board;
    let painter = ui.painter();
    let palette = Palette::of(ui);
    let radius = layout.side * HOLE;
    for cell in board.rules.cells() {
        let contents = board.cell(cell);
        let centre = layout.cell(cell).center();
        match contents.disc.filter(|_| motion.lift(cell).is_none()) {
            None => art::empty_slot(painter, centre, radius, palette),
            Some(colour) if contents.is_winning && !is_loss(view) && !motion.is_moving() => {
                art::disc(painter, centre, radius * 1.1, colour, Look::Winning);
            }
            Some(colour) => {
                art::disc(painter, centre, radius, colour, Look::Plain);
                if contents.is_last {
                    art::last_move_mark(painter, centre, radius, colour);
                }
            }
        }
    }
}

/// The numbers go on the board's base or, where that is too low for them, under it.
fn paint_numbers(ui: &Ui, board: &BoardView, layout: &Layout) {
    let fits_base = layout.side >= 44.0;
    let y = if fits_base {
        layout.grid.bottom() + layout.side * 0.14
    } else {
        layout.frame().bottom() + 9.0
    };
    let font = FontId::proportional(if fits_base { layout.side * 0.21 } else { 11.0 });
    let colour = if fits_base { Color32::WHITE } else { Palette::of(ui).faint_text };
    let spacing = if layout.side < 15.0 { 5 } else { 1 };
    for (index, column) in board.columns.iter().enumerate() {
        if column.number % spacing == 0 {
            let place = pos2(layout.button(index).center().x, y);
            ui.painter().text(place, Align2::CENTER_CENTER, column.number, font.clone(), colour);
        }
    }
}

/// Gives every cell a name and a state.
pub(super) fn describe(ui: &Ui, board: &BoardView, layout: &Layout) {
    // Up to 4,096 widgets, so only while a screen reader is listening.
    if ui.ctx().accesskit_node_builder(ui.unique_id(), |_| ()).is_none() {
        return;
    }
    for cell in board.rules.cells() {
        let response = ui.interact(layout.cell(cell), ui.unique_id().with(cell), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &board.cell(cell).description));
    }
}
