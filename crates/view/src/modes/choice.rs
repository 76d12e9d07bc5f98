//! Asks the mode that has the board.

use connect4_session::modes::Mode;
use connect4_session::{CAN_HAVE_SERVERS, Session};

use super::parts::Parts;
use super::{desk, editor, explorer, online, puzzle, study};
use crate::Capabilities;
use crate::keys::Keys;
use crate::scene::Scene;

/// The keys of the main screen.
pub(crate) fn keys(session: &Session, capabilities: Capabilities) -> Keys {
    let mut keys = Keys::default();
    keys.bind_columns(session);
    keys.bind_help(capabilities);
    match session.modes().top() {
        None => desk::bind(&mut keys, session, capabilities),
        Some(Mode::Online(_)) if !CAN_HAVE_SERVERS => {}
        Some(Mode::Online(mode)) => online::bind(&mut keys, mode, capabilities),
        Some(Mode::Study(_)) => study::bind(&mut keys, capabilities),
        Some(Mode::Explore(_)) => explorer::bind(&mut keys, capabilities),
        Some(Mode::Puzzle(_)) => puzzle::bind(&mut keys, session, capabilities),
        Some(Mode::Edit(mode)) => editor::bind(&mut keys, mode, session, capabilities),
    }
    keys.bind_quit(capabilities);
    keys
}

/// The parts of the view that differ from mode to mode.
pub(crate) fn parts(scene: &Scene<'_>) -> Parts {
    match scene.session.modes().top() {
        None => desk::parts(scene),
        Some(Mode::Online(_)) if !CAN_HAVE_SERVERS => desk::parts(scene),
        Some(Mode::Online(mode)) => online::parts(scene, mode),
        Some(Mode::Study(mode)) => study::parts(scene, mode),
        Some(Mode::Explore(mode)) => explorer::parts(scene, mode),
        Some(Mode::Puzzle(mode)) => puzzle::parts(scene, mode),
        Some(Mode::Edit(mode)) => editor::parts(scene, mode),
    }
}
