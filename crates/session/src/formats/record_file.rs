//! The saved game: a few `key: value` lines between a heading and `end`.

use std::collections::HashMap;

use connect4_rules::{Notation, NotationError, Rules, RulesError};

use super::record::Record;
use crate::{Controller, Participant, PlayerError, Seat, UnknownController, checked_players};

pub(crate) const RECORD_HEADING: &str = "connect4 game";
pub(crate) const RECORD_VERSION: u32 = 1;
/// The last line, so that a file that was cut short is never taken for a shorter game.
pub(crate) const RECORD_END: &str = "end";
pub(crate) const RECORD_KEYS: [&str; 11] = [
    "rows", "columns", "connect", "name1", "symbol1", "player1", "name2", "symbol2", "player2",
    "starts", "moves",
];

/// Why a saved game can't be read. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// It has this version, which is from a later release.
    Newer(u32),
    /// Its first line is not the heading.
    NoHeading,
    /// Its last line is not `end`.
    NoEnd,
    /// This line has no key that is known.
    BadLine(usize),
    /// This key is on both of these lines.
    RepeatedKey(&'static str, [usize; 2]),
    /// This key is on no line.
    MissingKey(&'static str),
    /// The value of this key, on this line, is wrong.
    BadValue(&'static str, usize, FieldError),
    /// The size makes no game.
    Size(RulesError),
    /// A name or a symbol can't be shown.
    Players(PlayerError),
}

/// What is wrong with a value in a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldError {
    /// It should be a whole number.
    NotANumber,
    /// It should be 1 or 2.
    NotASeat,
    /// It should be `human` or a level.
    Controller(UnknownController),
    /// It should be the moves of a legal game.
    Moves(NotationError),
}

/// A line of a file that is neither blank nor a comment.
pub(super) struct NumberedLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The file for `record`.
pub fn write_record(record: &Record) -> String {
    let rules = record.game.rules();
    let mut lines = vec![
        format!("{RECORD_HEADING} {RECORD_VERSION}"),
        format!("rows: {}", rules.rows()),
        format!("columns: {}", rules.columns()),
        format!("connect: {}", rules.connect()),
    ];
    for (Participant { player, controller }, seat) in record.participants.iter().zip(1..) {
        lines.push(format!("name{seat}: {}", player.name()));
        lines.push(format!("symbol{seat}: {}", player.symbol()));
        lines.push(format!("player{seat}: {controller}"));
    }
    lines.push(format!("starts: {}", record.starter.index() + 1));
    lines.push(format!("moves: {}", Notation::ONE_BASED.format(&record.game)));
    lines.push(RECORD_END.to_owned());
    lines.join("\n") + "\n"
}

/// Whether `line` shows that its file is meant as a saved game, whole or not.
pub(super) fn is_record_line(line: &NumberedLine<'_>) -> bool {
    line.text.to_lowercase().starts_with("connect4") || key_and_value(line.text).is_some()
}

/// Reads a saved game. The moves are replayed, so the game is legal.
pub(super) fn read_record(lines: &[NumberedLine<'_>]) -> Result<Record, RecordError> {
    let (heading, rest) = lines.split_first().ok_or(RecordError::NoHeading)?;
    check_heading(heading.text)?;
    let (last, body) = rest.split_last().ok_or(RecordError::NoEnd)?;
    if !last.text.eq_ignore_ascii_case(RECORD_END) {
        return Err(RecordError::NoEnd);
    }
    let fields = Fields::read(body)?;

    let number = |key| fields.parse(key, |text| text.parse().map_err(|_| FieldError::NotANumber));
    let rules = Rules::new(number("rows")?, number("columns")?, number("connect")?);
    let rules = rules.map_err(RecordError::Size)?;

    let text = |key| fields.parse(key, Ok);
    let names = [text("name1")?, text("name2")?];
    let symbols = [text("symbol1")?, text("symbol2")?];
    let [player1, player2] = checked_players(names, symbols).map_err(RecordError::Players)?;
    let controller =
        |key| fields.parse(key, |text| text.parse::<Controller>().map_err(FieldError::Controller));
    let participants = [
        Participant { player: player1, controller: controller("player1")? },
        Participant { player: player2, controller: controller("player2")? },
    ];

    let game = fields.parse("moves", |moves| {
        Notation::ONE_BASED.parse(rules, moves).map_err(FieldError::Moves)
    })?;
    let starter = fields.parse("starts", |seat| match seat {
        "1" => Ok(Seat::One),
        "2" => Ok(Seat::Two),
        _ => Err(FieldError::NotASeat),
    })?;
    Ok(Record { game, participants, starter })
}

fn check_heading(line: &str) -> Result<(), RecordError> {
    let heading = line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let version = heading.strip_prefix(RECORD_HEADING).and_then(|rest| rest.trim().parse().ok());
    match version {
        Some(RECORD_VERSION) => Ok(()),
        Some(0) | None => Err(RecordError::NoHeading),
        Some(newer) => Err(RecordError::Newer(newer)),
    }
}

/// The parts of a `key: value` line, if its key is known.
fn key_and_value(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = RECORD_KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()))?;
    Some((key, value.trim()))
}

/// Each key's value, with the number of its line.
struct Fields<'a>(HashMap<&'static str, NumberedLine<'a>>);

impl<'a> Fields<'a> {
    fn read(lines: &[NumberedLine<'a>]) -> Result<Self, RecordError> {
        let mut fields = HashMap::new();
        for &NumberedLine { number, text } in lines {
            let (key, value) = key_and_value(text).ok_or(RecordError::BadLine(number))?;
            if let Some(earlier) = fields.insert(key, NumberedLine { number, text: value }) {
                return Err(RecordError::RepeatedKey(key, [earlier.number, number]));
            }
        }
        Ok(Self(fields))
    }

    fn parse<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&'a str) -> Result<T, FieldError>,
    ) -> Result<T, RecordError> {
        let value = self.0.get(key).ok_or(RecordError::MissingKey(key))?;
        parse(value.text).map_err(|error| RecordError::BadValue(key, value.number, error))
    }
}
