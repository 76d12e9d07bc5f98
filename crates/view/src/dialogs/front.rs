//! The dialog in front, and its keys.

use connect4_session::dialogs::{Dialog, Form, QuitRisk};
use connect4_session::{DialogCommand, DialogKind, OnlineRefusal, Refusal, Session, Values};
use connect4_words::{Phrase, msg};

use super::contents::Contents;
use super::{friend, games, help, learning, links, progress, settings};
use crate::keys::Keys;
use crate::scene::Scene;
use crate::{Capabilities, DialogRole, DialogView, Key, notices, problems, toolbar};

/// The dialog in front, if one is open.
pub(crate) fn front(scene: &Scene<'_>) -> Option<DialogView> {
    let dialogs = &scene.session.shared().dialogs;
    let no_values = Values::default();
    let mut contents =
        Contents::new(scene, dialogs.front_form().map_or(&no_values, |it| &it.values));
    match dialogs.front()? {
        Dialog::Form(form) => {
            fill_form(&mut contents, form);
            let problem = form.problem.as_ref().map(problems::problem);
            contents.warning = refusal(scene).or(problem).or(contents.warning);
        }
        Dialog::Replace(path) => {
            contents.title = msg!("replace-title");
            let at_stake = msg!("file-exists", file = path.as_path());
            contents.question(at_stake, msg!("replace-file"), msg!("keep-file"));
        }
        Dialog::Delete(game) => games::fill_question_before_deleting(&mut contents, game),
        Dialog::Quit(risk) => {
            let is_hosting = matches!(risk, QuitRisk::Hosting);
            contents.title =
                if is_hosting { msg!("quit-hosting-title") } else { msg!("quit-title") };
            let at_stake = match risk {
                QuitRisk::NotStored => msg!("quit-not-stored"),
                QuitRisk::UnfinishedPosition => msg!("quit-unfinished-position"),
                QuitRisk::Hosting => msg!("quit-hosting"),
                QuitRisk::StillSaving => msg!("quit-still-saving"),
            };
            contents.question(at_stake, msg!("quit"), msg!("keep-playing"));
        }
        Dialog::Problem(problem) => {
            contents.role = DialogRole::Problem;
            contents.title = msg!("problem-title");
            contents.paragraph(problems::problem(problem));
        }
    }
    let keys = keys(scene.session, &scene.keys, scene.capabilities)?;
    let button = |(command, label): (DialogCommand, Phrase)| {
        scene.button_among(&keys, command.into(), label)
    };
    Some(DialogView {
        serial: dialogs.front_serial()?,
        kind: dialogs.front_form().map(|form| form.kind),
        has_changes: dialogs.front_form().is_some_and(|form| form.is_edited),
        role: contents.role,
        title: scene.say(contents.title),
        fields: contents.fields,
        warning: contents.warning.map(|warning| scene.say(warning)),
        buttons: contents.buttons.into_iter().map(button).collect(),
    })
}

/// The keys of the dialog in front, if one is open. With a pointer, the dialog's own widgets take
/// the keyboard, so it has none.
pub(crate) fn keys(session: &Session, main: &Keys, capabilities: Capabilities) -> Option<Keys> {
    let dialog = session.shared().dialogs.front()?;
    let mut keys = Keys::default();
    if capabilities.has_pointer {
        return Some(keys);
    }
    keys.bind_unlisted(&[Key::Escape], DialogCommand::Close);
    match dialog {
        Dialog::Quit(_) => {
            keys.bind_unlisted(&[Key::Char('y'), Key::Char('q')], DialogCommand::Confirm)
        }
        Dialog::Replace(_)
        | Dialog::Delete(_)
        | Dialog::Form(Form {
            kind: DialogKind::Resign | DialogKind::Unseat | DialogKind::Forget,
            ..
        }) => {
            keys.bind_unlisted(&[Key::Char('y')], DialogCommand::Confirm);
        }
        Dialog::Form(form) => {
            if !matches!(session.check(&DialogCommand::Confirm.into()), Err(Refusal::DialogNotOpen))
            {
                keys.bind_unlisted(&[Key::Enter], DialogCommand::Confirm);
            }
            // The key that opened it closes it again.
            let opening = form.kind.into();
            let closing = Vec::from_iter(main.keys_of(&opening).chain([Key::Char('q')]));
            keys.bind_unlisted(&closing, DialogCommand::Close);
        }
        Dialog::Problem(_) => {}
    }
    Some(keys)
}

fn fill_form(contents: &mut Contents<'_>, form: &Form) {
    match form.kind {
        DialogKind::Help => help::fill(contents),
        DialogKind::StudyMenu => learning::fill_study_menu(contents),
        DialogKind::Lessons => learning::fill_lessons(contents),
        DialogKind::Themes => learning::fill_themes(contents),
        DialogKind::Openings => learning::fill_openings(contents),
        DialogKind::Paste => games::fill_paste(contents),
        DialogKind::Progress => progress::fill(contents),
        DialogKind::Players => settings::fill_players(contents),
        DialogKind::Names => settings::fill_names(contents),
        DialogKind::Settings => settings::fill_settings(contents),
        DialogKind::Games => games::fill(contents, form),
        DialogKind::Share => links::fill_share(contents),
        DialogKind::GameLink => links::fill_game_link(contents),
        DialogKind::MoveSeat | DialogKind::HandOverSeat => links::fill_pass(contents, form),
        DialogKind::Friend => friend::fill_new_game(contents, form),
        DialogKind::Tournament => links::fill_tournament(contents),
        DialogKind::Invitation => friend::fill_invitation(contents),
        DialogKind::Menu => {
            contents.title = msg!("more");
            contents.menu(toolbar::menu(contents.scene));
        }
        DialogKind::Unseat => {
            contents.title = msg!("free-seat-title");
            contents.question(msg!("about-freeing-seat"), msg!("free-it"), msg!("keep-playing"));
        }
        DialogKind::Forget => {
            contents.title = msg!("forget-title");
            contents.question(msg!("about-forgetting"), msg!("forget-it"), msg!("keep-game"));
        }
        DialogKind::Resign => {
            contents.title = msg!("resign-title");
            contents.question(msg!("about-resigning"), msg!("resign"), msg!("keep-playing"));
        }
    }
}

/// Why the form in front can't be confirmed, if that is for something that the player should mend.
fn refusal(scene: &Scene<'_>) -> Option<Phrase> {
    match scene.session.check(&DialogCommand::Confirm.into()).err()? {
        Refusal::DialogNotOpen | Refusal::Online(OnlineRefusal::Busy) => None,
        refusal => Some(notices::refusal(scene, &refusal)),
    }
}
