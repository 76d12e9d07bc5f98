//! The window's states, read through its accessible tree on a fixed clock.

mod computer;
mod dialogs;
mod playing;
mod study;

use std::cell::Cell;
use std::rc::Rc;

use connect4_gui::App;
use connect4_rules::Notation;
use connect4_session::{Session, Setup};
use eframe::egui::{Key, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

struct Window {
    ui: Harness<'static, App>,
    clicks: Rc<Cell<usize>>,
}

impl Window {
    fn open(setup: Setup) -> Self {
        let clicks = Rc::new(Cell::new(0));
        let heard = clicks.clone();
        let ui = Harness::builder()
            .with_size([640.0, 720.0])
            .with_step_dt(0.05)
            .with_max_steps(40)
            .build_eframe(|creation| {
                App::new(&creation.egui_ctx, Session::new(setup), move || {
                    heard.set(heard.get() + 1)
                })
            });
        Self { ui, clicks }
    }

    fn after(moves: &str) -> Self {
        let game = Notation::ONE_BASED.parse(Default::default(), moves).unwrap();
        Self::open(Setup { game, ..Setup::default() })
    }

    /// Clicks a widget with the pointer. `run` fails if animation never comes to rest.
    fn click(&mut self, label: &str) {
        self.ui.get_by_label(label).click();
        self.ui.run();
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.ui.key_press(key);
            self.ui.run();
        }
    }

    /// Lets the engine finish its work, and draws the result.
    fn settle(&mut self) {
        while self.ui.state_mut().session_mut().wait() {}
        self.ui.run();
    }

    fn centre(&self, label: &str) -> Pos2 {
        self.ui.get_by_label(label).rect().center()
    }

    fn shows(&self, label: &str) -> bool {
        self.count(label) > 0
    }

    fn count(&self, part: &str) -> usize {
        self.ui.query_all_by_label_contains(part).count()
    }

    fn enabled(&self, label: &str) -> bool {
        !self.ui.get_by_label(label).accesskit_node().is_disabled()
    }

    fn moves(&self) -> String {
        Notation::ONE_BASED.format(self.ui.state().session().game())
    }
}
