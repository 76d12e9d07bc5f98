//! Where the buttons and the cells are.

use connect4_rules::{Cell, Rules};
use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

/// The frame around the cells, and the gap under the buttons, in cells.
const FRAME: f32 = 0.12;
const GAP: f32 = 0.06;
/// The base that carries the column numbers, in cells.
const BASE: f32 = 0.34;
const LARGEST_CELL: f32 = 220.0;

/// The largest board that fits a space, centred in it.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub rules: Rules,
    /// The side of a cell, and of a drop button.
    pub side: f32,
    /// The cells, without their frame.
    pub grid: Rect,
}

impl Layout {
    pub fn new(space: Rect, rules: Rules, pixels_per_point: f32) -> Self {
        let cells = vec2(rules.columns() as f32, rules.rows() as f32);
        let whole = cells + vec2(2.0 * FRAME, 1.0 + GAP + FRAME + BASE);
        // Whole pixels, so that every hole is drawn alike.
        let snap = |points: f32| (points * pixels_per_point).floor() / pixels_per_point;
        let side = snap((space.size() / whole).min_elem().clamp(1.0, LARGEST_CELL));
        let corner = space.center() - whole * side / 2.0 + vec2(FRAME, 1.0 + GAP + FRAME) * side;
        let grid = Rect::from_min_size(pos2(snap(corner.x), snap(corner.y)), cells * side);
        Self { rules, side, grid }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let corner = self.grid.min + vec2(cell.column as f32, cell.row as f32) * self.side;
        Rect::from_min_size(corner, Vec2::splat(self.side))
    }

    pub fn button(&self, column: usize) -> Rect {
        self.cell(Cell { column, row: 0 }).translate(vec2(0.0, -(1.0 + GAP + FRAME) * self.side))
    }

    /// The face of the board: the cells, their frame and the base.
    pub fn frame(&self) -> Rect {
        let frame = self.grid.expand(FRAME * self.side);
        frame.with_max_y(self.grid.bottom() + BASE * self.side)
    }

    /// The cell under `point`.
    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let row = ((point.y - self.grid.top()) / self.side) as usize;
        let column = self.column_at(point).filter(|_| self.grid.contains(point))?;
        Some(Cell { column, row: row.min(self.rules.rows() - 1) })
    }

    /// The column under `point`, from its button down to its number.
    pub fn column_at(&self, point: Pos2) -> Option<usize> {
        let reach = self.grid.with_min_y(self.button(0).top()).with_max_y(self.frame().bottom());
        let column = ((point.x - self.grid.left()) / self.side) as usize;
        reach.contains(point).then(|| column.min(self.rules.columns() - 1))
    }
}
