//! A host with real threads and real folders.

mod engine;
mod games;
mod named_files;
mod progress;
mod settings;

use connect4_desktop::{Folders, Host, HostSetup};
use connect4_session::BoardCommand;
use connect4_view::{DialogRole, DialogView, Field};
use tempfile::TempDir;

fn folders(home: &TempDir) -> Folders {
    Folders { config: home.path().join("config"), data: home.path().join("data") }
}

fn at_home(home: &TempDir) -> Host {
    Host::new(HostSetup { folders: Some(folders(home)), ..HostSetup::default() }, || ()).unwrap()
}

fn play(host: &mut Host, moves: &str) {
    for digit in moves.bytes() {
        host.apply(BoardCommand::Drop(usize::from(digit - b'1'))).unwrap();
    }
}

/// The dialog that is in front once the disk has answered.
fn dialog(host: &mut Host) -> Option<DialogView> {
    host.wait_for_storage();
    host.view().dialog.clone()
}

#[track_caller]
fn assert_problem(host: &mut Host, cause: &str) {
    let DialogView { role, fields, .. } = dialog(host).expect("a dialog is open");
    assert_eq!(role, DialogRole::Problem);
    assert!(
        matches!(&fields[..], [Field::Paragraph(text, _)] if text.contains(cause)),
        "{fields:?}"
    );
}

fn is_asking(host: &mut Host) -> bool {
    dialog(host).is_some_and(|dialog| dialog.role == DialogRole::Question)
}
