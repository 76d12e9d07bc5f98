//! One side of a match, as the command line names it.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use connect4_engine::Level;
use connect4_session::text::printable;

/// One side of a match.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// The computer at this level.
    Level(Level),
    /// The computer, at a strength that follows the results of the match.
    Auto,
    /// A program that speaks UGI, with its arguments.
    Program(Vec<String>),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        let Some(command) = text.strip_prefix("ugi:") else {
            let level = text
                .parse()
                .map_err(|levels| format!("give auto, ugi:COMMAND or a level; {levels}"))?;
            return Ok(Self::Level(level));
        };
        // A path that exists is taken whole, whatever spaces or backslashes it has.
        if Path::new(command).is_file() {
            return Ok(Self::Program(vec![command.to_owned()]));
        }
        match shell_words::split(&with_plain_backslashes_doubled(command)) {
            Ok(words) if !words.is_empty() => Ok(Self::Program(words)),
            _ => Err("after ugi: give a command, with its quotes closed".to_owned()),
        }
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

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Auto => f.write_str("auto"),
            Self::Program(words) => write!(f, "ugi:{}", printable(&words.join(" "))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(command: &str) -> Vec<String> {
        let Ok(Entrant::Program(words)) = command.parse() else { panic!("{command}") };
        words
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
