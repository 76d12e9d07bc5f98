//! The session, driven as a front end drives it.

mod computer;
mod keeping;
mod reasons;
mod settings;
mod study;
mod two_people;

use connect4_rules::Notation;
use connect4_session::{Command, Folders, Session};

fn play(session: &mut Session, moves: &str) {
    for digit in moves.bytes() {
        session.apply(Command::Drop(usize::from(digit - b'1'))).unwrap();
    }
}

fn moves(session: &Session) -> String {
    Notation::ONE_BASED.format(session.game())
}

fn folders(home: &tempfile::TempDir) -> Folders {
    Folders { config: home.path().join("config"), data: home.path().join("data") }
}
