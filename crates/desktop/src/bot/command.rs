//! The command that starts a bot, as `ugi:COMMAND` gives it.

use std::fmt;
use std::path::Path;

use connect4_session::text::printable;

/// A program and its arguments. It displays as `ugi:COMMAND`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    /// There is at least one.
    pub(super) words: Vec<String>,
}

impl BotCommand {
    /// The command in `text`, or `None` if that does not start with `ugi:`.
    pub fn read(text: &str) -> Result<Option<Self>, &'static str> {
        let Some(command) = text.strip_prefix("ugi:") else { return Ok(None) };
        // A path that exists is taken whole, whatever spaces or backslashes it has.
        if Path::new(command).is_file() {
            return Ok(Some(Self { words: vec![command.to_owned()] }));
        }
        match shell_words::split(&with_plain_backslashes_doubled(command)) {
            Ok(words) if !words.is_empty() => Ok(Some(Self { words })),
            _ => Err("after ugi: give a command, with its quotes closed"),
        }
    }
}

impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("ugi:{}", printable(&self.words.join(" "))))
    }
}

/// `command`, in which a shell's splitting leaves `C:\bots\bot.py` as it is. Except on Windows,
/// a backslash still escapes a space, a quote or another backslash.
fn with_plain_backslashes_doubled(command: &str) -> String {
    let mut doubled = String::new();
    let mut quote = None;
    let mut characters = command.chars().peekable();
    while let Some(character) = characters.next() {
        doubled.push(character);
        match (character, quote) {
            ('\'' | '"', None) => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            ('\\', None | Some('"')) => {
                let escaped = characters.next_if(|next| !cfg!(windows) && " '\"\\".contains(*next));
                doubled.push(escaped.unwrap_or('\\'));
            }
            _ => {}
        }
    }
    doubled
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(command: &str) -> Vec<String> {
        BotCommand::read(command).unwrap().unwrap().words
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for command in [
            r"ugi:python C:\bots\bot.py",
            r#"ugi:python "C:\bots\bot.py""#,
            r"ugi:python 'C:\bots\bot.py'",
        ] {
            assert_eq!(words(command), ["python", r"C:\bots\bot.py"], "{command}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_backslash_still_escapes_a_space_or_a_quote() {
        assert_eq!(
            words(r#"ugi:./my\ bot it\'s "a \"b\"" c\\d"#),
            ["./my bot", "it's", "a \"b\"", r"c\d"]
        );
    }
}
