//! The texts that the browser keeps. One that can't be read is passed over, and left there.

use std::time::Duration;

use connect4_rules::Side;
use connect4_session::formats::{ImportHints, KeptGame, Record, read_game, write_record};
use connect4_session::{Activity, Checkpoint, StoredGame};
use serde::{Deserialize, Serialize};

use crate::protocol::StoredText;

/// A [`Checkpoint`], with its game as a file. It must outlast an update of the page.
#[derive(Serialize, Deserialize)]
struct CheckpointFields {
    game: String,
    was_played_here: bool,
    /// A [`KeptGame`]: its file, and the strength of `auto` before its result, or null.
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<(String, serde_json::Value)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arrived_finished: Option<Vec<usize>>,
    /// Whether the game had ever ended. The first release wrote this in place of the two above.
    #[serde(default, skip_serializing)]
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
        kept: checkpoint
            .kept
            .as_ref()
            .map(|kept| (write_record(&kept.record), serde_json::json!(kept.fit_before_result))),
        arrived_finished: checkpoint.arrived_finished.clone(),
        is_counted: false,
        own_side: checkpoint.own_side,
        activity: serde_json::json!(checkpoint.activity),
    };
    serde_json::to_string(&fields).expect("a checkpoint is plain data")
}

pub(crate) fn read_checkpoint(text: &str) -> Option<Checkpoint> {
    let fields: CheckpointFields = serde_json::from_str(text).ok()?;
    let record = read_saved_game(&fields.game)?;
    let (kept, arrived_finished) = match (fields.is_counted, record.is_over()) {
        (false, _) => (fields.kept.and_then(read_kept_game), fields.arrived_finished),
        // That release did not say which result was counted, so it stays and no other counts.
        (true, true) if fields.was_played_here => {
            (Some(record.without_tally().into()), Some(Vec::new()))
        }
        (true, false) => (None, Some(Vec::new())),
        (true, true) => (None, Some(record.game.moves().to_vec())),
    };
    Some(Checkpoint {
        record,
        was_played_here: fields.was_played_here,
        kept,
        arrived_finished,
        own_side: fields.own_side,
        activity: Activity::deserialize(fields.activity).unwrap_or_default(),
    })
}

fn read_kept_game((game, fit_before): (String, serde_json::Value)) -> Option<KeptGame> {
    let fit_before_result = serde_json::from_value(fit_before).unwrap_or_default();
    Some(KeptGame { record: read_saved_game(&game)?, fit_before_result })
}

pub(crate) fn read_stored_game(stored: StoredText) -> Option<StoredGame> {
    let record = read_saved_game(&stored.text)?;
    Some(StoredGame { id: stored.id, record, age: Duration::from_mins(stored.age_minutes.into()) })
}

pub(crate) fn read_saved_game(text: &str) -> Option<Record> {
    read_game(text.as_bytes(), &ImportHints::default()).ok()?.into_saved()
}
