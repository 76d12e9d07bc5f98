//! Games by link, the history, files and the clipboard.

use connect4_session::dialogs::Form;
use connect4_session::{FileCommand, LinkCommand};
use connect4_words::msg;

use super::contents::Contents;
use crate::{
    Action, ActionButton, Entry, EntryKind, EntryUse, Field, Key, Tone, USUAL_FILE_NAME,
    listed_games,
};

pub(super) fn fill(contents: &mut Contents<'_>, form: &Form) {
    let capabilities = contents.scene.capabilities;
    contents.title = msg!("games-title");
    if let count @ 1.. = contents.scene.session.bookmarks().unreadable {
        contents.warning = Some(msg!("unreadable-bookmarks", count = count));
    }
    if !capabilities.has_pointer {
        contents.paragraph(msg!("paste-position"));
    }
    add_games_by_link(contents);
    if capabilities.has_paths {
        add_history(contents, form);
        add_files_by_path(contents);
    } else {
        // A page's history does not scroll by itself, so it comes last.
        add_position(contents, None);
        add_browsers_files(contents);
        add_history(contents, form);
    }
}

fn add_games_by_link(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let listed = scene.session.bookmarks().listed();
    contents.heading(if listed.is_empty() { "".into() } else { msg!("games-by-link") });
    let buttons = listed.into_iter().map(|game| {
        let open = LinkCommand::Open(game.bookmark.link.to_string());
        scene.button(open, listed_games::link_game_in_detail(game))
    });
    contents.list(buttons.collect());
}

fn add_history(contents: &mut Contents<'_>, form: &Form) {
    let scene = contents.scene;
    contents.heading(msg!("history"));
    let placeholder = match &form.games {
        None => Some(msg!("history-reading")),
        Some(games) => games.is_empty().then(|| msg!("history-empty")),
    };
    contents.remark(placeholder, Tone::Faint);
    let games = form.games.iter().flatten().enumerate();
    let buttons = games.map(|(index, game)| {
        scene.button(FileCommand::Reopen(index), listed_games::stored_game(game))
    });
    contents.list(buttons.collect());
}

fn add_files_by_path(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let with_key = |letter, button| ActionButton { key: Some(Key::Char(letter)), ..button };
    let mut buttons = vec![
        with_key('s', contents.action(msg!("save"), Action::UseEntry(EntryUse::Save))),
        with_key('l', contents.action(msg!("load"), Action::UseEntry(EntryUse::Load))),
    ];
    if scene.capabilities.has_pointer {
        buttons.push(contents.action(msg!("save-as"), Action::ChooseFileToSave));
        buttons.push(contents.action(msg!("open-file"), Action::ChooseFileToLoad));
    }
    let label = scene.say(msg!("file"));
    contents.fields.push(Field::Entry(Entry {
        kind: EntryKind::Path,
        label,
        placeholder: String::new(),
        buttons,
    }));

    if scene.capabilities.has_pointer {
        add_position(
            contents,
            Some(contents.sending(msg!("copy-games-moves"), FileCommand::CopyMoves)),
        );
    } else {
        contents.actions(vec![with_key(
            'k',
            contents.sending(msg!("copy-moves"), FileCommand::CopyMoves),
        )]);
    }
}

/// The box for a position, with any `extra` button under it.
fn add_position(contents: &mut Contents<'_>, extra: Option<ActionButton>) {
    let start = contents.action(msg!("start-from-position"), Action::UseEntry(EntryUse::Paste));
    contents.fields.push(Field::Entry(Entry {
        kind: EntryKind::Position,
        label: contents.scene.say(msg!("position")),
        placeholder: "4453".to_owned(),
        buttons: [start].into_iter().chain(extra).collect(),
    }));
}

fn add_browsers_files(contents: &mut Contents<'_>) {
    contents.heading(msg!("file"));
    contents.actions(vec![
        contents.sending(msg!("save"), FileCommand::SaveOver(USUAL_FILE_NAME.into())),
        contents.action(msg!("open-file"), Action::ChooseFileToLoad),
    ]);
    contents.fold(msg!("backup"), |contents| {
        contents.remark(Some(msg!("about-backup")), Tone::Faint);
        contents.actions(vec![
            contents.action(msg!("save-backup"), Action::SaveBackup),
            contents.action(msg!("load-backup"), Action::LoadBackup),
        ]);
    });
}
