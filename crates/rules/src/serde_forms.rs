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

/// As `{"rules": {...}, "moves": [3, 3, 4]}`, with columns from 0.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = GameFields { rules: self.rules(), moves: self.moves().to_vec() };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = GameFields::deserialize(deserializer)?;
        Game::from_moves(fields.rules, fields.moves).map_err(D::Error::custom)
    }
}
