//! Falling discs. They only show what has already happened in the game, so no
//! input ever waits for them.

use connect4_rules::{Cell, Game};

const BOUNCE_SECONDS: f64 = 0.14;
const BOUNCE_CELLS: f64 = 0.13;

struct Fall {
    cell: Cell,
    began: f64,
    landed: bool,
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
    /// Catches up with the game, and says how many discs have just landed.
    pub fn advance(&mut self, game: &Game, drops: usize, now: f64, animate: bool) -> usize {
        self.now = now;
        let new_drops = drops - std::mem::replace(&mut self.drops_seen, drops);
        if !animate {
            self.falls.clear();
            return new_drops;
        }
        let mut earlier = game.clone();
        for _ in 0..new_drops {
            self.falls.extend(earlier.last_cell().map(|cell| Fall {
                cell,
                began: now,
                landed: false,
            }));
            earlier.undo();
        }
        let mut landed = 0;
        self.falls.retain_mut(|fall| {
            let past_impact = now - fall.began - fall.seconds();
            let taken_back = game.get(fall.cell).is_none();
            if !fall.landed && (past_impact >= 0.0 || taken_back) {
                (fall.landed, landed) = (true, landed + 1);
            }
            past_impact < BOUNCE_SECONDS && !taken_back
        });
        landed
    }

    pub fn is_moving(&self) -> bool {
        !self.falls.is_empty()
    }

    /// How many cells above `cell` its disc is, while it moves.
    pub fn lift(&self, cell: Cell) -> Option<f32> {
        let fall = self.falls.iter().rfind(|fall| fall.cell == cell)?;
        let (elapsed, seconds) = (self.now - fall.began, fall.seconds());
        let bounce = (elapsed - seconds) / BOUNCE_SECONDS;
        let lift = if bounce < 0.0 {
            fall.distance() * (1.0 - (elapsed / seconds).powi(2))
        } else {
            4.0 * BOUNCE_CELLS * bounce * (1.0 - bounce)
        };
        Some(lift.max(0.0) as f32)
    }
}
