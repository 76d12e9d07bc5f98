//! The saved game: a few `key: value` lines between a heading and `end`.

use connect4_online::Clocks;
use connect4_online::api::Clock;
use connect4_rules::{Game, Notation, NotationError, PositionError, Rules, RulesError};

use crate::record::{ByMessage, EarlyEnd, Leg, Record};
use crate::text::{decode_lines, trim_line};
use crate::{
    Colour, Controller, Participant, PlayerError, Seat, UnknownController, checked_players,
};

/// The first line of a saved game is this, and then the format's version.
pub const RECORD_HEADING: &str = "connect4 game";
const VERSION: u32 = 3;
/// Each version has only added some of these, so all versions are read in the same way.
const OPTIONAL_KEYS: [&str; 10] =
    ["position", "first", "wins1", "wins2", "ending", "clock", "left1", "left2", "fair", "message"];
/// The values of `ending`.
const EARLY_ENDS: [(&str, EarlyEnd); 7] = [
    ("agreed", EarlyEnd::Agreed),
    ("resigned 1", EarlyEnd::Resigned(Seat::One)),
    ("resigned 2", EarlyEnd::Resigned(Seat::Two)),
    ("time 1", EarlyEnd::OutOfTime(Seat::One)),
    ("time 2", EarlyEnd::OutOfTime(Seat::Two)),
    ("abandoned 1", EarlyEnd::Abandoned(Seat::One)),
    ("abandoned 2", EarlyEnd::Abandoned(Seat::Two)),
];
/// So many lines with a key show that a text is meant as a saved game, whole or not.
const TELLING_KEYS: usize = 3;
/// The last line, so that a file that was cut short is never taken for a shorter game.
pub const RECORD_END: &str = "end";
/// The keys that every saved game has.
pub const RECORD_KEYS: [&str; 11] = [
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
    /// It should be a FEN.
    Position(PositionError),
    /// It is a FEN of another size than the game's.
    OtherSize,
    /// It should be `black` or `red`.
    NotAColour,
    /// It should be an ending, of a game that its moves do not end.
    NotAnEnding,
    /// It should be the seconds of a clock and its increment, both in range.
    NotAClock,
    /// It should be a seat and the id of a game by message.
    NotAMessage,
}

/// A line of a file that is neither blank nor a comment.
struct NumberedLine<'a> {
    number: usize,
    text: &'a str,
}

/// The file for `record`. It is in version 2, which more programs read, unless it needs version 3.
pub fn write_record(record: &Record) -> String {
    let game = &record.game;
    let rules = game.rules();
    let newest_lines = lines_of_version_3(record);
    let mut lines = vec![
        format!("{RECORD_HEADING} {}", if newest_lines.is_empty() { 2 } else { VERSION }),
        format!("rows: {}", rules.rows()),
        format!("columns: {}", rules.columns()),
        format!("connect: {}", rules.connect()),
    ];
    for (participant, seat) in record.participants.iter().zip(1..) {
        let Participant { player, controller } = participant.as_stored();
        lines.push(format!("name{seat}: {}", player.name()));
        lines.push(format!("symbol{seat}: {}", player.symbol()));
        lines.push(format!("player{seat}: {controller}"));
    }
    lines.push(format!("starts: {}", record.starter.index() + 1));
    lines.extend(lines_of_version_2(record));
    lines.extend(newest_lines);
    lines.push(format!("moves: {}", Notation::ONE_BASED.format_moves(rules, game.played_moves())));
    lines.push(RECORD_END.to_owned());
    lines.join("\n") + "\n"
}

/// The file for `record`, with the comments of the `old` saved game that it replaces. Each stays
/// above the line that it stood above. `None` if `old` is no saved game.
pub fn rewrite_record(record: &Record, old: &[u8]) -> Option<String> {
    let old = decode_lines(old).ok()?;
    read_record(&old).ok()?;
    let new = write_record(record);
    let new: Vec<&str> = new.lines().collect();
    let key = |line: &str| key_and_value(line).map(|(key, _)| key);

    // By the new line that they go above. The last are those after the end.
    let mut comments = vec![Vec::new(); new.len() + 1];
    let mut place = new.len();
    for line in old.iter().rev().map(|line| trim_line(line)).filter(|line| !line.is_empty()) {
        if line.starts_with('#') {
            comments[place].push(line);
        } else if version(line).is_some() {
            place = 0;
        } else {
            // A comment on a key that is no longer written joins the next line's.
            let is_same = |new_line: &&str| key(new_line) == key(line);
            place = new.iter().rposition(is_same).unwrap_or(place);
        }
    }
    let mut text = String::new();
    for (index, above) in comments.iter().enumerate() {
        for line in above.iter().rev().chain(new.get(index)) {
            text += line;
            text.push('\n');
        }
    }
    Some(text)
}

fn lines_of_version_2(record: &Record) -> Vec<String> {
    let mut lines = Vec::new();
    if record.earlier_wins != [0; 2] {
        for (wins, seat) in record.earlier_wins.iter().zip(1..) {
            lines.push(format!("wins{seat}: {wins}"));
        }
    }
    if record.first_colour == Colour::Red {
        lines.push("first: red".to_owned());
    }
    if record.game.given_discs() > 0 {
        lines.push(format!("position: {}", record.game.rewound(0).to_fen()));
    }
    if let Some((name, _)) = EARLY_ENDS.into_iter().find(|(_, end)| Some(*end) == record.early_end)
    {
        lines.push(format!("ending: {name}"));
    }
    lines
}

fn lines_of_version_3(record: &Record) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(Clocks { setting, left_ms, .. }) = &record.clocks {
        lines.push(format!("clock: {}+{}", setting.seconds, setting.increment));
        for (seat, number) in Seat::BOTH.into_iter().zip(1..) {
            let seconds = left_ms[record.side(seat).index()].div_ceil(1000);
            lines.push(format!("left{number}: {seconds}"));
        }
    }
    if let Some(leg) = record.fair_start {
        lines.push(format!("fair: {}", if leg == Leg::First { 1 } else { 2 }));
    }
    if let Some(ByMessage { own_side, id, has_sent }) = record.by_message {
        let sent = if has_sent { " sent" } else { "" };
        lines.push(format!("message: {} {id}{sent}", record.seat(own_side).index() + 1));
    }
    lines
}

/// Whether `lines` start as a saved game of any version does.
pub(crate) fn has_record_heading(lines: &[String]) -> bool {
    numbered_lines(lines).next().is_some_and(|line| version(line.text).is_some())
}

/// Whether `lines` are meant as a saved game, though they lack its heading.
pub(crate) fn has_record_keys(lines: &[String]) -> bool {
    let mut absent_keys = [&RECORD_KEYS[..], &OPTIONAL_KEYS].concat();
    let all = absent_keys.len();
    for (key, _) in numbered_lines(lines).filter_map(|line| key_and_value(line.text)) {
        absent_keys.retain(|absent| *absent != key);
    }
    all - absent_keys.len() >= TELLING_KEYS
}

fn numbered_lines(lines: &[String]) -> impl Iterator<Item = NumberedLine<'_>> {
    let numbered =
        (1..).zip(lines).map(|(number, text)| NumberedLine { number, text: trim_line(text) });
    numbered.filter(|line| !line.text.is_empty() && !line.text.starts_with('#'))
}

/// Reads the text of a saved game, and no other form. It needs none of the importer's code.
pub fn read_saved_game(text: &str) -> Result<Record, RecordError> {
    read_record(&Vec::from_iter(text.lines().map(str::to_owned)))
}

/// Reads a saved game. The moves are replayed, so the game is legal.
pub(crate) fn read_record(lines: &[String]) -> Result<Record, RecordError> {
    let lines: Vec<NumberedLine<'_>> = numbered_lines(lines).collect();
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

    let start = fields.parse_optional("position", |fen| read_position(fen, rules))?;
    let game = fields.parse("moves", |moves| {
        let start = start.unwrap_or_else(|| Game::new(rules));
        Notation::ONE_BASED.play_on(start, moves).map_err(FieldError::Moves)
    })?;
    let starter = fields.parse("starts", read_seat)?;
    let first_colour = fields.parse_optional("first", read_colour)?.unwrap_or_default();
    let wins = |key| {
        let wins = fields
            .parse_optional(key, |text| text.parse::<u16>().map_err(|_| FieldError::NotANumber));
        wins.map(|wins| usize::from(wins.unwrap_or(0)))
    };
    let early_end = fields.parse_optional("ending", |text| read_ending(text, &game))?;
    let legs = [Leg::First, Leg::Second];
    let mut record = Record {
        early_end,
        fair_start: fields.parse_optional("fair", |text| Ok(legs[read_seat(text)?.index()]))?,
        clocks: fields.parse_optional("clock", |it| read_clock(it).ok_or(FieldError::NotAClock))?,
        by_message: None,
        game,
        participants,
        starter,
        first_colour,
        earlier_wins: [wins("wins1")?, wins("wins2")?],
    };
    let sides = Seat::BOTH.map(|seat| record.side(seat));
    if let Some(clocks) = &mut record.clocks {
        for (side, key) in sides.into_iter().zip(["left1", "left2"]) {
            let seconds = fields.parse(key, |it| it.parse::<u32>().or(Err(FieldError::NotANumber)));
            clocks.left_ms[side.index()] = u64::from(seconds?) * 1000;
        }
    }
    record.by_message = fields.parse_optional("message", |text| {
        let (seat, id) = text.split_once(' ').ok_or(FieldError::NotAMessage)?;
        let has_sent = id.ends_with(" sent");
        let id = id.trim_end_matches(" sent").trim().parse().or(Err(FieldError::NotAMessage))?;
        Ok(ByMessage { own_side: sides[read_seat(seat)?.index()], id, has_sent })
    })?;
    Ok(record)
}

fn read_seat(text: &str) -> Result<Seat, FieldError> {
    match text {
        "1" => Ok(Seat::One),
        "2" => Ok(Seat::Two),
        _ => Err(FieldError::NotASeat),
    }
}

/// Reads a clock such as `180+2`.
fn read_clock(text: &str) -> Option<Clocks> {
    let (seconds, increment) = text.split_once('+')?;
    let [seconds, increment] = [seconds, increment].map(|it| it.trim().parse().ok());
    Clocks::new(Clock { seconds: seconds?, increment: increment? }).ok()
}

fn read_position(fen: &str, rules: Rules) -> Result<Game, FieldError> {
    let game = Game::from_fen(fen, rules.connect()).map_err(FieldError::Position)?;
    if game.rules() == rules { Ok(game) } else { Err(FieldError::OtherSize) }
}

fn read_ending(text: &str, game: &Game) -> Result<EarlyEnd, FieldError> {
    let text = normalised(text);
    match EARLY_ENDS.into_iter().find(|(name, _)| *name == text) {
        Some((_, end)) if !game.is_over() => Ok(end),
        _ => Err(FieldError::NotAnEnding),
    }
}

fn read_colour(name: &str) -> Result<Colour, FieldError> {
    match name.to_ascii_lowercase().as_str() {
        "black" => Ok(Colour::Black),
        "red" => Ok(Colour::Red),
        _ => Err(FieldError::NotAColour),
    }
}

/// The version that `line` gives, if it is a heading.
fn version(line: &str) -> Option<u32> {
    normalised(line).strip_prefix(RECORD_HEADING)?.trim().parse().ok()
}

/// `text` in lower case, with single spaces between its words.
fn normalised(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase()
}

fn check_heading(line: &str) -> Result<(), RecordError> {
    match version(line) {
        Some(1..=VERSION) => Ok(()),
        Some(0) | None => Err(RecordError::NoHeading),
        Some(newer) => Err(RecordError::Newer(newer)),
    }
}

/// The parts of a `key: value` line, if its key is known.
fn key_and_value(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.split_once(':')?;
    let mut keys = RECORD_KEYS.into_iter().chain(OPTIONAL_KEYS);
    let key = keys.find(|known| known.eq_ignore_ascii_case(key.trim()))?;
    Some((key, value.trim()))
}

/// Each key's value, with the number of its line.
struct Fields<'a>(Vec<(&'static str, NumberedLine<'a>)>);

impl<'a> Fields<'a> {
    fn read(lines: &[NumberedLine<'a>]) -> Result<Self, RecordError> {
        let mut fields = Self(Vec::new());
        for &NumberedLine { number, text } in lines {
            let (key, value) = key_and_value(text).ok_or(RecordError::BadLine(number))?;
            if let Some(earlier) = fields.get(key) {
                return Err(RecordError::RepeatedKey(key, [earlier.number, number]));
            }
            fields.0.push((key, NumberedLine { number, text: value }));
        }
        Ok(fields)
    }

    fn get(&self, key: &str) -> Option<&NumberedLine<'a>> {
        self.0.iter().find(|(known, _)| *known == key).map(|(_, value)| value)
    }

    fn parse<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&'a str) -> Result<T, FieldError>,
    ) -> Result<T, RecordError> {
        self.parse_optional(key, parse)?.ok_or(RecordError::MissingKey(key))
    }

    fn parse_optional<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&'a str) -> Result<T, FieldError>,
    ) -> Result<Option<T>, RecordError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        parse(value.text).map(Some).map_err(|error| RecordError::BadValue(key, value.number, error))
    }
}
