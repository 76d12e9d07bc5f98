//! Games by link, the history, files and the clipboard.

use connect4_rules::Side;
use connect4_session::dialogs::Form;
use connect4_session::{FileCommand, LinkCommand, StoredGame};
use connect4_words::msg;

use super::contents::Contents;
use crate::{
    Action, ActionButton, Entry, EntryKind, EntryUse, Field, GameRow, Thumbnail, Tone, listed_games,
};

/// Few people come for files and positions, so those are folded away. They are above the history,
/// which may be long.
pub(super) fn fill(contents: &mut Contents<'_>, form: &Form) {
    let capabilities = contents.scene.capabilities;
    contents.title = msg!("games-title");
    if let count @ 1.. = contents.scene.session.bookmarks().unreadable {
        contents.warning = Some(msg!("unreadable-bookmarks", count = count));
    }
    if !capabilities.has_pointer {
        contents.paragraph(msg!("paste-position"));
    }
    if capabilities.has_paths {
        contents.fold(msg!("files-and-positions"), add_files_by_path);
    } else {
        contents.fold(msg!("files-positions-and-backup"), add_browsers_files);
    }
    add_games_by_link(contents);
    add_history(contents, form);
}

pub(super) fn fill_paste(contents: &mut Contents<'_>) {
    contents.title = msg!("paste-a-position");
    if contents.scene.capabilities.has_pointer {
        add_position(contents, None);
    } else {
        contents.paragraph(msg!("paste-position"));
    }
}

pub(super) fn fill_question_before_deleting(contents: &mut Contents<'_>, game: &StoredGame) {
    let [players, result, detail] = listed_games::stored_game(game);
    contents.title = msg!("delete-title");
    let at_stake = msg!("about-deleting", players = players, result = result, detail = detail);
    contents.question(at_stake, msg!("delete"), msg!("keep-game"));
}

fn add_games_by_link(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let listed = scene.session.bookmarks().listed();
    contents.heading(if listed.is_empty() { "".into() } else { msg!("games-by-link") });
    let buttons = listed.into_iter().map(|game| {
        let open = LinkCommand::Open(game.bookmark.link.to_string());
        scene.button(open, listed_games::link_game_in_detail(game))
    });
    let host_again = scene
        .session
        .can_host_again()
        .then(|| scene.button(LinkCommand::HostAgain, msg!("host-again")));
    contents.list(buttons.chain(host_again).collect());
    let address = scene.session.listening_at();
    contents.remark(address.map(|it| msg!("listening-at", address = it.origin())), Tone::Faint);
}

fn add_history(contents: &mut Contents<'_>, form: &Form) {
    let scene = contents.scene;
    contents.heading(msg!("history"));
    let placeholder = match &form.games {
        None => Some(msg!("history-reading")),
        Some(games) => games.is_empty().then(|| msg!("history-empty")),
    };
    contents.remark(placeholder, Tone::Faint);
    let rows = form.games.iter().flatten().enumerate().map(|(index, game)| {
        let go_on = contents.sending(msg!("history-continue"), FileCommand::Reopen(index));
        let mut buttons = Vec::from_iter((!game.record.is_over()).then(|| go_on.with_key('c')));
        buttons
            .push(contents.sending(msg!("delete"), FileCommand::AskToDelete(index)).with_key('d'));
        GameRow {
            thumbnail: Thumbnail::of(&game.record),
            lines: listed_games::stored_game(game).map(|line| scene.say(line)),
            command: FileCommand::Study(index).into(),
            buttons,
        }
    });
    contents.fields.push(Field::Games(rows.collect()));
}

/// "Ann-Bo-21.c4", for the players and the number of moves. It is safe in any file system.
fn file_name(contents: &Contents<'_>) -> String {
    let scene = contents.scene;
    let [first, second] = Side::BOTH.map(|side| {
        scene.say(scene.naming.short_name(side)).replace(|it: char| !it.is_alphanumeric(), "")
    });
    let moves = scene.session.modes().record().game.moves().len();
    format!("{first}-{second}-{moves}.c4").trim_start_matches('-').to_owned()
}

fn add_files_by_path(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    let mut buttons = vec![
        contents.action(msg!("save"), Action::UseEntry(EntryUse::Save)).with_key('s'),
        contents.action(msg!("load"), Action::UseEntry(EntryUse::Load)).with_key('l'),
    ];
    if scene.capabilities.has_pointer {
        buttons.push(contents.action(msg!("save-as"), Action::ChooseFileToSave));
        buttons.push(contents.action(msg!("open-file"), Action::ChooseFileToLoad));
    }
    let label = scene.say(msg!("file"));
    contents.fields.push(Field::Entry(Entry {
        kind: EntryKind::Path,
        label,
        placeholder: file_name(contents),
        buttons,
    }));

    if scene.capabilities.has_pointer {
        add_position(
            contents,
            Some(contents.sending(msg!("copy-games-moves"), FileCommand::CopyMoves)),
        );
    } else {
        contents.actions(vec![
            contents.sending(msg!("copy-moves"), FileCommand::CopyMoves).with_key('k'),
        ]);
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
    contents.actions(vec![
        contents.sending(msg!("save"), FileCommand::SaveOver(file_name(contents).into())),
        contents.action(msg!("open-file"), Action::ChooseFileToLoad),
    ]);
    add_position(contents, None);
    contents.heading(msg!("backup"));
    contents.remark(Some(msg!("about-backup")), Tone::Faint);
    contents.actions(vec![
        contents.action(msg!("save-backup"), Action::SaveBackup),
        contents.action(msg!("load-backup"), Action::LoadBackup),
    ]);
}
