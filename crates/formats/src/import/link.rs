//! Links: the page's own, and those to connect4.gamesolver.org.

use connect4_online::GameId;
use connect4_rules::{Game, Notation, Rules};

use super::error::ImportError;
use super::imported::{Imported, Reading};
use crate::{BoardSize, Colour};

/// The game in the query of a link to the page, such as `?moves=4453`. `None` if the query gives
/// no moves, position or size.
pub fn read_link_query(query: &str) -> Option<Result<Imported, ImportError>> {
    let query = Query(without_punctuation(query.trim_start_matches('?')));
    let keys = ["moves", "position", "columns", "rows", "connect"];
    keys.into_iter().any(|key| query.values(key).next().is_some()).then(|| query.read())
}

/// The game in the link on `line`, or `None` if it has no link. Links with no game are passed over
/// if there is one with a game.
pub(super) fn read_link_in(line: &str) -> Option<Reading> {
    let is_link = |word: &&str| ["://", "?pos=", "?moves="].iter().any(|sign| word.contains(sign));
    if !is_link(&line) {
        return None;
    }
    let words = || line.split(|it: char| it.is_whitespace() || "()[]<>\"'`|".contains(it));
    let mut games: Vec<_> = words().filter(is_link).map(read_link).collect();
    games.retain(|game| *game != Err(ImportError::Link));
    games.dedup();
    if games.len() > 1 {
        return Some(Err(ImportError::SeveralLinks));
    }
    let has_words = words().any(|word| !is_link(&word) && word.contains(char::is_alphanumeric));
    Some(games.pop().unwrap_or(Err(ImportError::Link)).map(|it| Imported { has_words, ..it }))
}

fn read_link(link: &str) -> Reading {
    let (_, query) = without_punctuation(link).rsplit_once('?').ok_or(ImportError::Link)?;
    if GameId::in_query(query).is_some() {
        return Err(ImportError::GameLink);
    }
    let Some(moves) = Query(query).values("pos").next() else {
        return read_link_query(query).ok_or(ImportError::Link)?;
    };
    // The solver's site has only the classic board.
    let game = Notation::ONE_BASED.parse(Rules::CLASSIC, &moves).map_err(ImportError::Moves)?;
    Ok(Imported::of_game(game))
}

/// A sentence's punctuation, or an emoji, may come straight after a link, and a chat may take it for
/// part of the link.
fn without_punctuation(link: &str) -> &str {
    link.trim_end_matches(|it: char| !it.is_ascii_alphanumeric() && it != '=')
}

/// The part of a link after its `?`.
struct Query<'a>(&'a str);

impl Query<'_> {
    fn read(&self) -> Reading {
        let classic = Rules::CLASSIC;
        let connect = self.number("connect")?.unwrap_or(classic.connect());
        let position = self.value("position")?.map(|fen| Game::from_fen(&fen, connect));
        let position = position.transpose().map_err(ImportError::Position)?;
        let implied = position.as_ref().map_or(classic, Game::rules);
        let size = BoardSize {
            rows: self.number("rows")?.unwrap_or(implied.rows()),
            columns: self.number("columns")?.unwrap_or(implied.columns()),
            connect,
        };
        let rules = size.rules().map_err(ImportError::Size)?;
        let start = position.unwrap_or_else(|| Game::new(rules));
        if start.rules() != rules {
            return Err(ImportError::LinkValue("position"));
        }

        let moves = self.value("moves")?.unwrap_or_default();
        let game = Notation::ONE_BASED.play_on(start, &moves).map_err(ImportError::Moves)?;
        let mut imported = Imported { names_colours: true, ..Imported::of_game(game) };
        if self.value("by")?.as_deref() == Some("message") {
            let id = self.number("id")?.unwrap_or(0);
            imported.message_id = Some(id.try_into().or(Err(ImportError::LinkValue("id")))?);
        }
        imported.record.first_colour = match self.value("first")?.as_deref() {
            None => Colour::Black,
            Some("red") => Colour::Red,
            Some(_) => return Err(ImportError::LinkValue("first")),
        };
        Ok(imported)
    }

    fn number(&self, key: &'static str) -> Result<Option<usize>, ImportError> {
        let Some(text) = self.value(key)? else { return Ok(None) };
        text.parse().map(Some).map_err(|_| ImportError::LinkValue(key))
    }

    /// The value of `key`, which must not be given twice.
    fn value(&self, key: &'static str) -> Result<Option<String>, ImportError> {
        let mut values = self.values(key);
        let first = values.next();
        if values.next().is_some() { Err(ImportError::LinkValue(key)) } else { Ok(first) }
    }

    fn values(&self, key: &'static str) -> impl Iterator<Item = String> {
        let pairs = form_urlencoded::parse(self.0.as_bytes());
        pairs.filter(move |(name, _)| name == key).map(|(_, value)| value.into_owned())
    }
}
