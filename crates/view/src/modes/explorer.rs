//! The explorer of openings.

use connect4_coach::{Outlook, is_in_opening};
use connect4_session::modes::Explorer;
use connect4_session::{Command, DialogKind, StudyCommand};
use connect4_words::coach::openings;
use connect4_words::msg;

use super::online::message_over_review;
use super::parts::Parts;
use crate::advice::Advice;
use crate::board::{board, hint_markup};
use crate::keys::Keys;
use crate::scene::Scene;
use crate::{Capabilities, ModeKind, toolbar};

pub(super) fn bind(keys: &mut Keys, capabilities: Capabilities) {
    keys.bind_drop();
    keys.bind_steps();
    keys.letter('f', StudyCommand::PlayFromHere, msg!("play-from-here"));
    keys.bind_letters();
    keys.bind_shortcuts(capabilities);
}

pub(super) fn parts(scene: &Scene<'_>, explorer: &Explorer) -> Parts {
    let Scene { naming, game, .. } = scene;
    let unknown = Outlook::default();
    let outlook = explorer.outlook().unwrap_or(&unknown);
    let mut markup = hint_markup(scene);
    markup.add_threats();
    markup.add_outlook(outlook);

    let advice = if is_in_opening(game) {
        let text = openings::recommendation(naming, outlook, game);
        let heading = msg!("explorer-heading", number = game.moves().len() + 1);
        Advice::plain(heading, text.unwrap_or_else(|| msg!("explorer-measuring")))
    } else {
        Advice::plain(msg!("explorer-over"), msg!("explorer-over-advice"))
    };
    let mut buttons = Vec::from_iter(scene.further_hint());
    buttons.extend([
        scene.button(StudyCommand::PlayFromHere, msg!("play-from-here")),
        match scene.session.modes().has_players() {
            true => scene.button(Command::BackToPlay, msg!("back-to-review")),
            false => scene.button(DialogKind::Openings, msg!("practise")),
        },
    ]);
    let mut panel = advice.into_panel(scene.presentation.catalogue, buttons, None);
    if is_in_opening(game) {
        let columns = game
            .legal_columns()
            .filter_map(|it| openings::column_in_full(naming, outlook, game, it));
        panel.instructions.extend(columns.chain([msg!("explorer-how")]).map(|it| scene.say(it)));
    }
    let toolbar = toolbar::for_stepping(scene, &panel.buttons);
    let board = board(scene, markup, is_in_opening(game));
    Parts {
        message: message_over_review(scene),
        coach: Some(panel),
        ..Parts::new(ModeKind::Study, scene.status(game.status(), None), board, toolbar)
    }
}
