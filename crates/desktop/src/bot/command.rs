//! The command that starts a bot, as `ugi:COMMAND` gives it.

use std::fmt;
use std::path::Path;

use connect4_formats::text::printable;

/// Stands for a backslash while a command is split. No argument of a program can hold a NUL.
const HIDDEN_BACKSLASH: char = '\0';

/// A program and its arguments. It displays as `ugi:COMMAND`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    /// The program, and then its arguments.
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
        match shell_words::split(&with_path_backslashes_hidden(command)) {
            Ok(words) if !words.is_empty() => {
                let words = words.iter().map(|word| word.replace(HIDDEN_BACKSLASH, "\\"));
                Ok(Some(Self { words: words.collect() }))
            }
            _ => Err("after ugi: give a command, with its quotes closed"),
        }
    }
}

impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("ugi:{}", printable(&self.words.join(" "))))
    }
}

/// Hides the backslashes of a path such as `C:\bots\bot.py`, which a shell would take for escapes
/// and drop. Except on Windows, one before a space, a quote or another backslash is still an
/// escape.
fn with_path_backslashes_hidden(command: &str) -> String {
    let is_escapable = |next: &char| !cfg!(windows) && " '\"\\".contains(*next);
    let mut hidden = String::new();
    let mut characters = command.chars().peekable();
    while let Some(character) = characters.next() {
        match characters.next_if(|next| character == '\\' && is_escapable(next)) {
            Some(escaped) => hidden.extend([character, escaped]),
            None if character == '\\' => hidden.push(HIDDEN_BACKSLASH),
            None => hidden.push(character),
        }
    }
    hidden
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
            words(r#"ugi:./my\ bot it\'s "a \"b\"" c\\d "e\\f" 'g\\h\'"#),
            ["./my bot", "it's", "a \"b\"", r"c\d", r"e\f", r"g\\h\"]
        );
    }
}
