//! Falling discs. They only show what has already happened in the game, so no
//! input ever waits for them.

use connect4_rules::Cell;
use connect4_view::BoardView;

const BOUNCE_SECONDS: f64 = 0.14;
const BOUNCE_CELLS: f64 = 0.13;

struct Fall {
    cell: Cell,
    began: f64,
    has_landed: bool,
}

impl Fall {
    /// From the drop button, in cells.
    fn distance(&self) -> f64 {
        self.cell.row as f64 + 1.18
    }

    /// Time under gravity, which is stronger on a tall board to keep the wait short.
    fn seconds(&self) -> f64 {
        (0.125 * self.distance().sqrt()).min(0.45)
    }
}

#[derive(Default)]
pub(crate) struct Motion {
    falls: Vec<Fall>,
    drops_seen: usize,
    now: f64,
}

impl Motion {
    /// Catches up with the board, and says how many discs have just landed.
    pub fn advance(&mut self, board: &BoardView, now: f64, animates: bool) -> usize {
        let new_drops = board.drops - self.drops_seen;
        self.drops_seen = board.drops;
        self.now = now;
        if !animates {
            self.falls.clear();
            return new_drops;
        }
        for &cell in board.played.iter().rev().take(new_drops) {
            self.falls.push(Fall { cell, began: now, has_landed: false });
        }

        let mut landed = 0;
        for mut fall in std::mem::take(&mut self.falls) {
            let since_impact = now - fall.began - fall.seconds();
            let is_taken_back = !board.played.contains(&fall.cell);
            if !fall.has_landed && (since_impact >= 0.0 || is_taken_back) {
                fall.has_landed = true;
                landed += 1;
            }
            if since_impact < BOUNCE_SECONDS && !is_taken_back {
                self.falls.push(fall);
            }
        }
        landed
    }

    pub fn is_moving(&self) -> bool {
        !self.falls.is_empty()
    }

    /// How many cells above `cell` its disc is, while it moves.
    pub fn lift(&self, cell: Cell) -> Option<f32> {
        let fall = self.falls.iter().rfind(|fall| fall.cell == cell)?;
        let elapsed = self.now - fall.began;
        let seconds = fall.seconds();
        let bounce = (elapsed - seconds) / BOUNCE_SECONDS;
        let lift = if bounce < 0.0 {
            fall.distance() * (1.0 - (elapsed / seconds).powi(2))
        } else {
            4.0 * BOUNCE_CELLS * bounce * (1.0 - bounce)
        };
        Some(lift.max(0.0) as f32)
    }
}
