//! Links: the page's own, both read and written, and those to connect4.gamesolver.org.

use connect4_online::GameId;
use connect4_rules::{Game, Notation, Rules};

use super::error::ImportError;
use super::imported::Imported;
use crate::{BoardSize, Colour};

/// The query of the page's link to `game`, from its `?`. What is usual is left out.
pub fn link_query(game: &Game, first_colour: Colour) -> String {
    let rules = game.rules();
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("moves", &Notation::ONE_BASED.format_moves(rules, game.played_moves()));
    if game.given_discs() > 0 {
        query.append_pair("position", &game.rewound(0).to_fen());
    }
    if first_colour == Colour::Red {
        query.append_pair("first", "red");
    }
    if rules != Rules::CLASSIC {
        query.append_pair("columns", &rules.columns().to_string());
        query.append_pair("rows", &rules.rows().to_string());
        query.append_pair("connect", &rules.connect().to_string());
    }
    format!("?{}", query.finish())
}

/// Like [`link_query`], for a link that asks its reader to move and to send one back.
pub fn message_query(game: &Game, first_colour: Colour) -> String {
    format!("{}&by=message", link_query(game, first_colour))
}

/// The game in the query of a link to the page. `None` if it has no key that names one.
pub fn read_link_query(query: &str) -> Option<Result<Imported, ImportError>> {
    let query = Query(query.trim_start_matches('?'));
    let keys = ["moves", "position", "columns", "rows", "connect"];
    keys.into_iter().any(|key| query.values(key).next().is_some()).then(|| query.read())
}

/// The game in the link on the line with this `number`, if it has a link.
pub(super) fn read_link_in(line: &str, number: usize) -> Option<Result<Imported, ImportError>> {
    let is_link = |word: &&str| ["://", "?pos=", "?moves="].iter().any(|sign| word.contains(sign));
    if !is_link(&line) || line.trim_start().starts_with('#') {
        return None;
    }
    let words = || line.split(|it: char| it.is_whitespace() || "()[]<>\"'`|".contains(it));
    let mut games: Vec<_> = words().filter(is_link).map(read_link).collect();
    games.retain(|game| *game != Err(ImportError::Link));
    games.dedup();
    if games.len() > 1 {
        return Some(Err(ImportError::SeveralLinks));
    }
    let mut game = games.pop().unwrap_or(Err(ImportError::Link));
    if let Ok(imported) = &mut game {
        let has_words = words().any(|word| !is_link(&word) && word.contains(char::is_alphanumeric));
        imported.pass_over(has_words.then_some(number));
    }
    Some(game)
}

fn read_link(link: &str) -> Result<Imported, ImportError> {
    let (_, rest) = link.split_once('?').ok_or(ImportError::Link)?;
    // A sentence's punctuation, or an emoji, may come straight after a link.
    let query = rest.split('#').next().unwrap_or_default();
    let query = query.trim_end_matches(|it: char| !it.is_ascii_alphanumeric() && it != '=');
    if GameId::in_query(query).is_some() {
        return Err(ImportError::GameLink);
    }
    let Some(moves) = Query(query).values("pos").next() else {
        return read_link_query(query).ok_or(ImportError::Link)?;
    };
    // The solver's site has only the classic board.
    let game = Notation::ONE_BASED.parse(Rules::CLASSIC, &moves).map_err(ImportError::Moves)?;
    Ok(Imported::bare(game))
}

struct Query<'a>(&'a str);

impl Query<'_> {
    fn read(&self) -> Result<Imported, ImportError> {
        let classic = Rules::CLASSIC;
        let connect = self.number("connect")?.unwrap_or(classic.connect());
        let position = match self.value("position")? {
            Some(fen) => Some(Game::from_fen(&fen, connect).map_err(ImportError::Position)?),
            None => None,
        };
        let usual = position.as_ref().map_or(classic, Game::rules);
        let size = BoardSize {
            rows: self.number("rows")?.unwrap_or(usual.rows()),
            columns: self.number("columns")?.unwrap_or(usual.columns()),
            connect,
        };
        let rules = size.rules().map_err(ImportError::Size)?;
        let start = position.unwrap_or_else(|| Game::new(rules));
        if start.rules() != rules {
            return Err(ImportError::LinkValue("position"));
        }

        let moves = self.value("moves")?.unwrap_or_default();
        let game = Notation::ONE_BASED.play_on(start, &moves).map_err(ImportError::Moves)?;
        let mut imported = Imported { names_colours: true, ..Imported::bare(game) };
        imported.is_by_message = self.value("by")?.as_deref() == Some("message");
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
