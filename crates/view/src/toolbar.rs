//! The buttons under the board that several modes have.

use connect4_session::modes::Mode;
use connect4_session::{BoardCommand, CAN_HAVE_SERVERS, Command, DialogKind, LinkCommand, Servers};
use connect4_words::msg;

use crate::scene::Scene;
use crate::{Button, Icon};

/// The toolbar of a mode that has these buttons of its `own`. With a pointer, the buttons that
/// every mode has are one step further in, in the [`menu`].
pub(crate) fn with_common_buttons(scene: &Scene<'_>, mut own: Vec<Button>) -> Vec<Button> {
    if scene.capabilities.has_pointer {
        own.push(scene.button(DialogKind::Menu, msg!("more")).with_icon(Icon::MENU));
    } else {
        own.extend([help(scene), scene.button(Command::Quit, msg!("quit"))]);
    }
    own
}

/// The toolbar of a terminal, which is its one line of keys. It has the buttons that other front
/// ends show `elsewhere`, and then those of the mode's `own` that can be pressed.
pub(crate) fn line_of_keys(
    scene: &Scene<'_>,
    elsewhere: &[Button],
    own: Vec<Button>,
) -> Vec<Button> {
    let is_new = |button: &Button| elsewhere.iter().all(|it| it.command != button.command);
    let own = own.into_iter().filter(|button| button.is_enabled && is_new(button));
    with_common_buttons(scene, elsewhere.iter().cloned().chain(own).collect())
}

/// The toolbar of a study or a puzzle, whose panel has the `panel_buttons`.
pub(crate) fn for_stepping(scene: &Scene<'_>, panel_buttons: &[Button]) -> Vec<Button> {
    let back = scene.button(BoardCommand::Undo, msg!("back")).with_icon(Icon::UNDO);
    let forward = scene.button(BoardCommand::Redo, msg!("forward")).with_icon(Icon::REDO);
    let leave = scene.button(Command::BackToPlay, msg!("leave")).with_icon(Icon::CROSS);
    if scene.capabilities.has_pointer {
        with_common_buttons(scene, vec![leave, back, forward, study(scene)])
    } else {
        line_of_keys(scene, panel_buttons, vec![back, forward, leave])
    }
}

/// The buttons under More.
pub(crate) fn menu(scene: &Scene<'_>) -> Vec<Button> {
    let top = scene.session.modes().top();
    if !scene.capabilities.has_pointer || matches!(top, Some(Mode::Edit(_))) {
        return Vec::new();
    }
    let mut buttons = Vec::from_iter(back_to_urgent_game(scene));
    buttons.push(play_a_friend(scene));
    buttons.extend(tournament(scene));
    buttons.extend(top.is_none().then(|| rematch(scene)));
    buttons.extend(share(scene).filter(|button| button.is_enabled));
    let puzzles = scene.button(Command::NewPuzzle, msg!("puzzles")).with_icon(Icon::JIGSAW);
    buttons.extend(puzzles.is_enabled.then_some(puzzles));
    buttons.extend([
        scene.button(DialogKind::Games, msg!("games")).with_icon(Icon::FOLDER),
        if scene.session.shared().remembered.sound {
            scene.button(Command::ToggleSound, msg!("mute")).with_icon(Icon::SOUND)
        } else {
            scene.button(Command::ToggleSound, msg!("unmute")).with_icon(Icon::MUTED)
        },
        scene.button(DialogKind::Settings, msg!("settings")).with_icon(Icon::SLIDERS),
        help(scene),
    ]);
    buttons
}

/// The way to a game by link in which the player's clock is running out of sight.
pub(crate) fn back_to_urgent_game(scene: &Scene<'_>) -> Option<Button> {
    let open = LinkCommand::Open(scene.session.urgent_link()?.bookmark.link.to_string());
    Some(scene.button(open, msg!("back-to-timed-game")).with_icon(Icon::LINK).suggested(true))
}

pub(crate) fn rematch(scene: &Scene<'_>) -> Button {
    let is_over = scene.session.modes().record().is_over();
    scene.button(Command::Rematch, msg!("rematch")).with_icon(Icon::SWAP).suggested(is_over)
}

pub(crate) fn play_a_friend(scene: &Scene<'_>) -> Button {
    scene.button(DialogKind::Friend, msg!("play-friend")).with_icon(Icon::LINK)
}

/// A page goes straight to its server's. A window asks first, since it must begin to listen.
fn tournament(scene: &Scene<'_>) -> Option<Button> {
    let command: Command = match scene.session.surroundings().servers {
        Servers::Own(_) if CAN_HAVE_SERVERS => LinkCommand::SetUpTournament.into(),
        Servers::Any if CAN_HAVE_SERVERS => DialogKind::Tournament.into(),
        _ => return None,
    };
    let is_free = scene.session.modes().online().is_none();
    is_free.then(|| scene.button(command, msg!("tournament")).with_icon(Icon::CUP))
}

pub(crate) fn study(scene: &Scene<'_>) -> Button {
    scene.button(DialogKind::StudyMenu, msg!("study")).with_icon(Icon::BULB)
}

/// Only a page has an address to share.
pub(crate) fn share(scene: &Scene<'_>) -> Option<Button> {
    scene.presentation.addresses.as_ref()?;
    Some(scene.button(DialogKind::Share, msg!("share")).with_icon(Icon::SHARE))
}

fn help(scene: &Scene<'_>) -> Button {
    scene.button(DialogKind::Help, msg!("help")).with_icon(Icon::QUESTION)
}
