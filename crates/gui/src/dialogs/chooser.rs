//! The desktop's file chooser, on a thread so that the window goes on drawing.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use connect4_desktop::spawn;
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
    /// It starts at the path that is `typed` in the dialog.
    pub fn open(context: &Context, purpose: Purpose, typed: PathBuf) -> io::Result<Self> {
        let (sender, answer) = mpsc::channel();
        let context = context.clone();
        spawn(move || {
            let dialog = rfd::FileDialog::new().set_directory(typed.parent().unwrap_or(&typed));
            let name = typed.file_name().unwrap_or_default().to_string_lossy();
            let path = match purpose {
                // Windows adds the extension of the filter to a name that has none.
                Purpose::Save => dialog.add_filter("*.c4", &["c4"]).set_file_name(name).save_file(),
                Purpose::Load => dialog.pick_file(),
            };
            if sender.send(path).is_ok() {
                context.request_repaint();
            }
        })?;
        Ok(Self { purpose, answer })
    }
}
