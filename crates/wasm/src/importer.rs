//! The importer's module, which the session's worker fetches when something is pasted or opened.

use connect4_formats::{ImportHints, read_game, write_record};
use connect4_rules::Player;
use connect4_words::Phrase;
use wasm_bindgen::prelude::*;

use crate::import_messages::{Hints, Position, Reading};

/// Reads the game in `bytes`. The `hints` and the result are JSON.
#[wasm_bindgen]
pub fn read(bytes: &[u8], hints: &str) -> Result<String, JsError> {
    let Hints { size, pads, players } = serde_json::from_str(hints)?;
    let players = players.map(|(name, symbol)| Player::new(name, symbol));
    let imported = read_game(bytes, &ImportHints { size, pads, players, ..ImportHints::default() });
    let reading: Reading = imported.map_err(|error| Phrase::from(&error)).map(|it| Position {
        record: write_record(&it.record),
        is_saved: it.is_saved,
        names_colours: it.names_colours,
        message_id: it.message_id,
        assumptions: it.assumptions,
    });
    Ok(serde_json::to_string(&reading)?)
}
