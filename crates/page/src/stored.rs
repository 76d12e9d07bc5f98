//! The texts that the browser keeps. One that can't be read is passed over, and left there.

use std::time::Duration;

use connect4_rules::Side;
use connect4_session::formats::{ImportHints, Record, read_game, write_record};
use connect4_session::{Activity, Checkpoint, StoredGame};
use serde::{Deserialize, Serialize};

use crate::protocol::StoredText;

/// A [`Checkpoint`], with its game as a file. It must outlast an update of the page.
#[derive(Serialize, Deserialize)]
struct CheckpointFields {
    game: String,
    was_played_here: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_counted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_side: Option<Side>,
    /// An [`Activity`]. If a later version can't read it, the game is still brought back.
    activity: serde_json::Value,
}

pub(crate) fn write_checkpoint(checkpoint: &Checkpoint) -> String {
    let fields = CheckpointFields {
        game: write_record(&checkpoint.record),
        was_played_here: checkpoint.was_played_here,
        is_counted: checkpoint.is_counted,
        own_side: checkpoint.own_side,
        activity: serde_json::json!(checkpoint.activity),
    };
    serde_json::to_string(&fields).expect("a checkpoint is plain data")
}

pub(crate) fn read_checkpoint(text: &str) -> Option<Checkpoint> {
    let fields: CheckpointFields = serde_json::from_str(text).ok()?;
    Some(Checkpoint {
        record: read_saved_game(&fields.game)?,
        was_played_here: fields.was_played_here,
        is_counted: fields.is_counted,
        own_side: fields.own_side,
        activity: Activity::deserialize(fields.activity).unwrap_or_default(),
    })
}

pub(crate) fn read_stored_game(stored: StoredText) -> Option<StoredGame> {
    let record = read_saved_game(&stored.text)?;
    Some(StoredGame { id: stored.id, record, age: Duration::from_mins(stored.age_minutes.into()) })
}

fn read_saved_game(text: &str) -> Option<Record> {
    read_game(text.as_bytes(), &ImportHints::default()).ok()?.into_saved()
}
