//! The saved game: a few `key: value` lines between a heading and `end`.

use std::collections::HashMap;
use std::fmt;

use connect4_rules::{Game, Notation, Rules, Side};

use crate::{Controller, Seat, Sitter, checked_players, words};

const HEADING: &str = "connect4 game";
const VERSION: u32 = 1;
/// The last line, so that a file that was cut short is never taken for a shorter game.
const END: &str = "end";
const KEYS: [&str; 11] = [
    "rows", "columns", "connect", "name1", "symbol1", "player1", "name2", "symbol2", "player2",
    "starts", "moves",
];

/// A game with its players. It displays as its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The board and the moves.
    pub game: Game,
    /// By seat.
    pub sitters: [Sitter; 2],
    /// The seat that plays the first side.
    pub starter: Seat,
}

impl Record {
    /// Whether `lines` are meant as a saved game, whole or not.
    pub(super) fn is_meant(lines: &[(usize, &str)]) -> bool {
        lines.iter().any(|(_, line)| {
            let line = line.to_lowercase();
            line.starts_with("connect4")
                || line.split_once(':').is_some_and(|(key, _)| KEYS.contains(&key.trim()))
        })
    }

    /// Reads numbered lines, none of them blank. The moves are replayed, so the game is legal.
    pub(super) fn read(lines: &[(usize, &str)]) -> Result<Self, String> {
        let heading = lines[0].1.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        match heading.strip_prefix(HEADING).map(|version| version.trim().parse::<u32>()) {
            Some(Ok(VERSION)) => {}
            Some(Ok(newer)) if newer > VERSION => {
                return Err(format!(
                    "it is a version {newer} game, from a newer Connect 4; update to open it"
                ));
            }
            _ => {
                return Err(format!(
                    "it is damaged: its first line should be \"{HEADING} {VERSION}\""
                ));
            }
        }
        let Some((_, body)) =
            lines[1..].split_last().filter(|((_, last), _)| last.eq_ignore_ascii_case(END))
        else {
            return Err(format!("it is damaged or cut short: its last line should be \"{END}\""));
        };
        let fields = Fields::read(body)?;
        let size = |key| {
            fields
                .parse(key, |text| text.parse().map_err(|_| "it is not a whole number".to_owned()))
        };
        let rules = Rules::new(size("rows")?, size("columns")?, size("connect")?)
            .map_err(|error| error.to_string())?;
        let text = |key| fields.parse(key, Ok);
        let players =
            checked_players([text("name1")?, text("name2")?], [text("symbol1")?, text("symbol2")?]);
        let players = players.map_err(|error| error.to_string())?;
        let controllers: [Controller; 2] =
            [fields.parse("player1", str::parse)?, fields.parse("player2", str::parse)?];
        Ok(Self {
            game: fields.parse("moves", |moves| {
                Notation::ONE_BASED.parse(rules, moves).map_err(|error| error.to_string())
            })?,
            sitters: [0, 1].map(|seat| Sitter {
                player: players[seat].clone(),
                controller: controllers[seat],
            }),
            starter: fields.parse("starts", |seat| match seat {
                "1" => Ok(Seat::One),
                "2" => Ok(Seat::Two),
                _ => Err("it should be 1 or 2".to_owned()),
            })?,
        })
    }

    /// Who played each side, in the order in which they move.
    pub fn by_side(&self) -> [&Sitter; 2] {
        [self.starter, self.starter.other()].map(|seat| &self.sitters[seat.index()])
    }

    /// "Ann against Bo, 21 moves: Ann wins!"
    pub fn summary(&self) -> String {
        let players = self.by_side().map(Sitter::shown);
        let state = if self.game.is_over() {
            words::status(&self.game, players.each_ref())
        } else {
            "unfinished".to_owned()
        };
        let [first, second] = Side::BOTH.map(|side| &players[side.index()]);
        format!(
            "{first} against {second}, {}: {state}",
            words::count(self.game.moves().len(), "move")
        )
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.game.rules();
        writeln!(f, "{HEADING} {VERSION}")?;
        writeln!(
            f,
            "rows: {}\ncolumns: {}\nconnect: {}",
            rules.rows(),
            rules.columns(),
            rules.connect()
        )?;
        for (Sitter { player, controller }, seat) in self.sitters.iter().zip(1..) {
            writeln!(
                f,
                "name{seat}: {player}\nsymbol{seat}: {}\nplayer{seat}: {controller}",
                player.symbol()
            )?;
        }
        writeln!(
            f,
            "starts: {}\nmoves: {}\n{END}",
            self.starter.index() + 1,
            Notation::ONE_BASED.format(&self.game)
        )
    }
}

/// Each key's line number and value.
struct Fields<'a>(HashMap<String, (usize, &'a str)>);

impl<'a> Fields<'a> {
    fn read(lines: &[(usize, &'a str)]) -> Result<Self, String> {
        let mut fields = HashMap::new();
        for &(number, line) in lines {
            let field =
                line.split_once(':').map(|(key, value)| (key.trim().to_lowercase(), value.trim()));
            let (key, value) = field.filter(|(key, _)| KEYS.contains(&key.as_str())).ok_or_else(|| {
                format!("line {number} is damaged: it should be KEY: VALUE, with one of the keys {}", KEYS.join(", "))
            })?;
            if let Some((earlier, _)) = fields.insert(key.clone(), (number, value)) {
                return Err(format!(
                    "lines {earlier} and {number} both give \"{key}\"; remove one"
                ));
            }
        }
        Ok(Self(fields))
    }

    fn parse<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&'a str) -> Result<T, String>,
    ) -> Result<T, String> {
        let &(number, value) =
            self.0.get(key).ok_or(format!("it is damaged: it has no \"{key}:\" line"))?;
        parse(value).map_err(|cause| format!("line {number} ({key}): {cause}"))
    }
}
