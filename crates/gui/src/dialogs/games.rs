//! The history, files, and the clipboard.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use connect4_session::{SaveError, Session, StoredGame, typed_path};
use eframe::egui::{Button, RichText, ScrollArea, TextEdit, Ui, vec2};

const MOST_GAMES: usize = 500;

pub(crate) struct GamesForm {
    stored: Vec<StoredGame>,
    /// Typed, because a desktop may have no file chooser to offer.
    path: String,
    pasted: String,
    /// The desktop's chooser while it is open, and whether it is for saving.
    chooser: Option<(Receiver<Option<PathBuf>>, bool)>,
    asks_to_replace: bool,
    problem: Option<String>,
}

impl GamesForm {
    pub fn new(session: &mut Session) -> Self {
        let path = std::env::home_dir().unwrap_or_default().join("game.c4").display().to_string();
        Self {
            stored: session.stored_games(MOST_GAMES),
            path,
            pasted: String::new(),
            chooser: None,
            asks_to_replace: false,
            problem: None,
        }
    }

    /// Draws the form, and says whether its work is done.
    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session) -> bool {
        let mut is_done = self.history(ui, session);
        ui.separator();
        is_done |= self.file(ui, session);
        ui.separator();
        is_done |= self.clipboard(ui, session);
        if let Some(problem) = &self.problem {
            let label = ui.colored_label(ui.visuals().warn_fg_color, problem);
            ui.ctx().accesskit_node_builder(label.id, |node| {
                node.set_live(eframe::egui::accesskit::Live::Polite)
            });
        }
        is_done
    }

    fn history(&self, ui: &mut Ui, session: &mut Session) -> bool {
        ui.label("History");
        if self.stored.is_empty() {
            ui.weak("Finished games will be listed here.");
        }
        let mut chosen = None;
        ScrollArea::vertical()
            .id_salt("history")
            .max_height(170.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for game in &self.stored {
                    let text = RichText::new(format!("{} ({})", game.record.summary(), game.age()))
                        .size(13.5);
                    if ui
                        .add(Button::new(text).wrap().min_size(vec2(ui.available_width(), 0.0)))
                        .clicked()
                    {
                        chosen = Some(game.clone());
                    }
                }
            });
        chosen.map(|game| session.reopen(game)).is_some()
    }

    fn file(&mut self, ui: &mut Ui, session: &mut Session) -> bool {
        let label = ui.label("File");
        let field = TextEdit::singleline(&mut self.path)
            .margin(vec2(8.0, 4.0))
            .desired_width(f32::INFINITY);
        self.asks_to_replace &= !ui.add(field).labelled_by(label.id).changed();
        let mut is_done = self.read_chooser(session);
        ui.horizontal_wrapped(|ui| {
            if self.asks_to_replace {
                ui.colored_label(ui.visuals().warn_fg_color, "That file exists.");
                is_done |= ui.button("Replace it").clicked() && self.save(session, true);
                self.asks_to_replace &= !ui.button("Keep it").clicked();
                return;
            }
            is_done |= ui.button("Save").clicked() && self.save(session, false);
            is_done |= ui.button("Load").clicked() && self.load(session);
            for (name, is_saving) in [("Save as…", true), ("Open…", false)] {
                if ui.add_enabled(self.chooser.is_none(), Button::new(name)).clicked() {
                    self.open_chooser(ui, is_saving);
                }
            }
        });
        is_done
    }

    /// On a thread, so that the window goes on drawing.
    fn open_chooser(&mut self, ui: &Ui, is_saving: bool) {
        let ((sender, answer), context) = (mpsc::channel(), ui.ctx().clone());
        self.chooser = Some((answer, is_saving));
        std::thread::spawn(move || {
            let chooser = rfd::FileDialog::new();
            let _ = sender.send(if is_saving {
                chooser.set_file_name("game.c4").save_file()
            } else {
                chooser.pick_file()
            });
            context.request_repaint();
        });
    }

    fn read_chooser(&mut self, session: &mut Session) -> bool {
        let Some((Ok(choice), is_saving)) =
            self.chooser.as_ref().map(|(answer, is_saving)| (answer.try_recv(), *is_saving))
        else {
            return false;
        };
        self.chooser = None;
        let Some(path) = choice else {
            self.problem = Some("No file was chosen. You can also type its name above.".to_owned());
            return false;
        };
        self.path = path.display().to_string();
        if is_saving { self.save(session, false) } else { self.load(session) }
    }

    fn save(&mut self, session: &mut Session, replace: bool) -> bool {
        let error = session.save(&typed_path(&self.path), replace).err();
        self.asks_to_replace = matches!(error, Some(SaveError::Exists(_)));
        self.problem = error.as_ref().filter(|_| !self.asks_to_replace).map(SaveError::to_string);
        error.is_none()
    }

    fn load(&mut self, session: &mut Session) -> bool {
        self.problem =
            session.load(&typed_path(&self.path)).err().map(|refusal| refusal.to_string());
        self.problem.is_none()
    }

    fn clipboard(&mut self, ui: &mut Ui, session: &mut Session) -> bool {
        let label = ui.label("Moves, a FEN or a grid");
        let field = TextEdit::multiline(&mut self.pasted)
            .code_editor()
            .lock_focus(false)
            .desired_rows(2)
            .hint_text("4453");
        ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
        let buttons = |ui: &mut Ui| {
            if ui
                .add_enabled(!self.pasted.trim().is_empty(), Button::new("Start from this"))
                .clicked()
            {
                self.problem = session.paste(&self.pasted).err().map(|refusal| refusal.to_string());
                return self.problem.is_none();
            }
            ui.button("Copy this game's moves")
                .clicked()
                .then(|| ui.ctx().copy_text(session.copy_moves()))
                .is_some()
        };
        ui.horizontal_wrapped(buttons).inner
    }
}
