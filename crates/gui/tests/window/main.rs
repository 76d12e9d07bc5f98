//! The window's states, read through its accessible tree on a fixed clock.

mod by_link;
mod computer;
mod dialogs;
mod editor;
mod language;
mod learning;
mod playing;
mod study;

use std::cell::Cell;
use std::rc::Rc;

use connect4_desktop::{Folders, HostSetup};
use connect4_gui::{App, Sound};
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

const BOARD_FOLD: &str = "Board: 7 × 6, 4 in a line";

fn folders(home: &tempfile::TempDir) -> Folders {
    Folders { config: home.path().join("config"), data: home.path().join("data") }
}

fn at_home(home: &tempfile::TempDir) -> HostSetup {
    HostSetup { folders: Some(folders(home)), ..HostSetup::default() }
}

struct Window {
    ui: Harness<'static, App>,
    clicks: Rc<Cell<usize>>,
    tunes: Rc<Cell<usize>>,
}

impl Window {
    fn open(setup: HostSetup) -> Self {
        let [clicks, tunes] = [0; 2].map(|_| Rc::new(Cell::new(0)));
        let heard = [clicks.clone(), tunes.clone()];
        let play = move |sound| heard[usize::from(sound != Sound::Click)].update(|it| it + 1);
        let ui = Harness::builder()
            .with_size([640.0, 720.0])
            .with_step_dt(0.05)
            .with_max_steps(40)
            .build_eframe(|creation| App::new(&creation.egui_ctx, setup, play).unwrap());
        Self { ui, clicks, tunes }
    }

    fn after(moves: &str) -> Self {
        let mut setup = HostSetup::default();
        setup.session.first_game.game = moves.parse().unwrap();
        Self::open(setup)
    }

    /// Clicks a widget with the pointer. `run` fails if animation never comes to rest.
    fn click(&mut self, label: &str) {
        self.find(label);
        self.ui.get_by_label(label).click();
        self.ui.run();
    }

    /// Opens More if the widget is nowhere else.
    fn find(&mut self, label: &str) {
        if self.ui.query_all_by_label(label).next().is_none() {
            self.pause();
            self.ui.get_by_label("More").click();
        }
        self.pause();
    }

    /// Waits until the next click is not the second of a double click.
    fn pause(&mut self) {
        self.ui.run_steps(8);
    }

    /// Clicks the place where a widget is now `count` times, 150 ms apart.
    fn click_quickly(&mut self, label: &str, count: usize) {
        self.pause();
        let (pos, button, modifiers) =
            (self.centre(label), PointerButton::Primary, Modifiers::NONE);
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        for _ in 0..count {
            self.ui.input_mut().events.extend([
                Event::PointerMoved(pos),
                press(true),
                press(false),
            ]);
            self.ui.run_steps(3);
        }
        self.ui.run();
    }

    /// Clicks something that starts the engine or the disk, and waits for it.
    fn ask(&mut self, label: &str) {
        self.find(label);
        self.ui.get_by_label(label).click();
        self.ui.run_steps(4);
        self.settle();
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.ui.key_press(key);
            self.ui.run();
        }
    }

    /// Lets the engine and the disk finish their work, and draws the result.
    fn settle(&mut self) {
        self.ui.state_mut().host().wait_until_idle();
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

    fn moves(&mut self) -> String {
        self.ui.state_mut().host().view().board.moves.clone()
    }
}
