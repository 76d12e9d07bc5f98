//! The desktop's file chooser, on a thread so that the window goes on drawing.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use connect4_desktop::spawn;
use connect4_view::USUAL_FILE_NAME;
use eframe::egui::Context;

/// What a file is being chosen for.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Save,
    Load,
}

/// A chooser that is open.
pub(super) struct Chooser {
    pub purpose: Purpose,
    /// `None` if it was cancelled, or the desktop has no chooser.
    pub answer: Receiver<Option<PathBuf>>,
}

impl Chooser {
    pub fn open(context: &Context, purpose: Purpose) -> io::Result<Self> {
        let (sender, answer) = mpsc::channel();
        let context = context.clone();
        spawn(move || {
            let dialog = rfd::FileDialog::new();
            let path = match purpose {
                Purpose::Save => dialog.set_file_name(USUAL_FILE_NAME).save_file(),
                Purpose::Load => dialog.pick_file(),
            };
            if sender.send(path).is_ok() {
                context.request_repaint();
            }
        })?;
        Ok(Self { purpose, answer })
    }
}
