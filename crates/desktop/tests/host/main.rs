//! A host with real threads and real folders.

mod engine;
mod games;
mod named_files;
mod progress;
mod settings;

use connect4_desktop::{Folders, Host, HostSetup};
use connect4_session::BoardCommand;
use connect4_session::view::DialogBody;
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
fn dialog(host: &mut Host) -> Option<DialogBody> {
    host.wait_for_storage();
    host.view().dialog.clone().map(|dialog| dialog.body)
}

#[track_caller]
fn assert_problem(host: &mut Host, cause: &str) {
    let body = dialog(host);
    assert!(matches!(&body, Some(DialogBody::Problem(text)) if text.contains(cause)), "{body:?}");
}
