//! What the window and the terminal make of the text in a dialog's entry.

use std::path::{Path, PathBuf};

use connect4_session::{Command, FileCommand, LinkCommand};
use connect4_view::EntryUse;

/// The command that puts the `text` of an entry to this use, unless the text is blank. A path
/// may be relative to `folder`.
pub fn entry_command(purpose: EntryUse, text: &str, folder: &Path) -> Option<Command> {
    (!text.trim().is_empty()).then(|| match purpose {
        EntryUse::Save => FileCommand::Save(folder.join(typed_path(text))).into(),
        EntryUse::Load => FileCommand::Load(folder.join(typed_path(text))).into(),
        EntryUse::Paste => FileCommand::Paste(text.to_owned()).into(),
        EntryUse::OpenLink => LinkCommand::Open(text.to_owned()).into(),
    })
}

/// A path as someone typed it where no shell reads it: perhaps in quotes, or from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let text = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest);
    }
    text.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_no_folder_goes_in_the_one_that_is_given() {
        let saved = entry_command(EntryUse::Save, " \"été.c4\" ", Path::new("home"));
        assert_eq!(saved, Some(FileCommand::Save(Path::new("home").join("été.c4")).into()));
    }
}
