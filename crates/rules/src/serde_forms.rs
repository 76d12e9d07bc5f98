//! How serde writes rules and games. Reading goes through the usual checks.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Game, Rules};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct RulesFields {
    rows: usize,
    columns: usize,
    connect: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameFields {
    rules: Rules,
    moves: Vec<usize>,
    #[serde(default)]
    given: usize,
}

/// As `{"rows": 6, "columns": 7, "connect": 4}`.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields =
            RulesFields { rows: self.rows(), columns: self.columns(), connect: self.connect() };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = RulesFields::deserialize(deserializer)?;
        Rules::new(fields.rows, fields.columns, fields.connect).map_err(D::Error::custom)
    }
}

/// As `{"rules": {...}, "moves": [3, 3, 4], "given": 0}`, with columns from 0.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = GameFields {
            rules: self.rules(),
            moves: self.moves().to_vec(),
            given: self.given_discs(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = GameFields::deserialize(deserializer)?;
        let Some((given, played)) = fields.moves.split_at_checked(fields.given) else {
            return Err(D::Error::custom("more discs are given than there are moves"));
        };
        let start = Game::from_moves(fields.rules, given.iter().copied());
        let mut game = start.map_err(D::Error::custom)?.without_history();
        for &column in played {
            game.play(column).map_err(D::Error::custom)?;
        }
        Ok(game)
    }
}
