//! The texts that the browser keeps. One that can't be read is passed over, and left there.

use connect4_formats::{ByMessage, Record, write_record};
use connect4_rules::Side;
use connect4_session::modes::{KeptGame, SavedRound, Sitting};
use connect4_session::{Activity, Checkpoint, StoredGame};
use serde::{Deserialize, Serialize};

use crate::protocol::StoredText;

/// A [`Checkpoint`], with its game as a file. It must outlast an update of the page.
#[derive(Serialize, Deserialize)]
struct CheckpointFields {
    /// An earlier release had the round's fields here at the top, in place of this.
    round: Option<RoundFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<RoundFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<RoundFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_game: Option<String>,
    /// An [`Activity`]. If a later version can't read it, the game is still brought back.
    activity: serde_json::Value,
}

/// A [`SavedRound`].
#[derive(Serialize, Deserialize)]
struct RoundFields {
    game: String,
    /// A [`Sitting`], as the file of an empty game.
    #[serde(skip_serializing_if = "Option::is_none")]
    sitting: Option<String>,
    was_played_here: bool,
    /// A [`KeptGame`]: its file, and the strength of `auto` before its result, or null.
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<(String, serde_json::Value)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arrived_finished: Option<Vec<usize>>,
    /// Whether the game had ever ended. The first release wrote this in place of the two above.
    #[serde(default, skip_serializing)]
    is_counted: bool,
    /// The side that is played here in a game by message, where an earlier release wrote it.
    #[serde(skip_serializing)]
    own_side: Option<Side>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<usize>,
}

/// The games that the browser holds in another text than [`write_record`] gives, as an earlier
/// release's are. The page finds a stored game by its text, so it must be told that one.
#[derive(Default)]
pub(crate) struct StoredTexts {
    /// Today's text of each, and the stored one.
    outdated: Vec<(String, String)>,
}

impl StoredTexts {
    /// The text that the browser has, or will have, for `record`.
    pub fn text_of(&self, record: &Record) -> String {
        let text = write_record(record);
        let outdated = self.outdated.iter().find(|(today, _)| *today == text);
        outdated.map_or(text, |(_, stored)| stored.clone())
    }

    pub fn read_listed_game(&mut self, stored: StoredText) -> Option<StoredGame> {
        Some(StoredGame { id: stored.id, record: self.read(stored.text)?, time: stored.time })
    }

    /// The game to offer, of those that were left `unfinished`.
    pub fn read_offer(&mut self, unfinished: Vec<StoredText>) -> Option<StoredGame> {
        unfinished
            .into_iter()
            .filter_map(|it| self.read_listed_game(it))
            .find(|it| !it.record.is_over())
    }

    pub fn write_checkpoint(&self, checkpoint: &Checkpoint) -> String {
        let fields = CheckpointFields {
            round: Some(self.write_round(&checkpoint.round)),
            before: checkpoint.before.as_ref().map(|it| self.write_round(it)),
            after: checkpoint.after.as_ref().map(|it| self.write_round(it)),
            other_game: checkpoint.other_game.as_ref().map(write_record),
            activity: serde_json::json!(checkpoint.activity),
        };
        serde_json::to_string(&fields).expect("a checkpoint is plain data")
    }

    pub fn read_checkpoint(&mut self, text: &str) -> Option<Checkpoint> {
        let fields: CheckpointFields = serde_json::from_str(text).ok()?;
        Some(Checkpoint {
            round: self.read_round(fields.round.or_else(|| serde_json::from_str(text).ok())?)?,
            other_game: fields.other_game.as_deref().and_then(read_saved_game),
            before: fields.before.and_then(|it| self.read_round(it)),
            after: fields.after.and_then(|it| self.read_round(it)),
            activity: Activity::deserialize(fields.activity).unwrap_or_default(),
        })
    }

    fn write_round(&self, round: &SavedRound) -> RoundFields {
        let write_kept = |kept: &KeptGame| {
            (self.text_of(&kept.record), serde_json::json!(kept.fit_before_result))
        };
        RoundFields {
            game: write_record(&round.record),
            sitting: round.sitting.as_ref().map(|it| write_record(&it.to_record())),
            was_played_here: round.was_played_here,
            kept: round.kept.as_ref().map(write_kept),
            arrived_finished: round.arrived_finished.clone(),
            is_counted: false,
            own_side: None,
            undone: round.undone.clone(),
        }
    }

    fn read_round(&mut self, fields: RoundFields) -> Option<SavedRound> {
        let mut record = read_saved_game(&fields.game)?;
        if let Some(own_side) = fields.own_side {
            record.by_message = Some(ByMessage { own_side, id: 0, has_sent: true });
        }
        let (kept, arrived_finished) = match (fields.is_counted, record.is_over()) {
            (false, _) => (fields.kept.and_then(|it| self.read_kept(it)), fields.arrived_finished),
            // That release did not say which result was counted, so it stays and no other counts.
            (true, true) if fields.was_played_here => {
                (Some(record.without_tally().into()), Some(Vec::new()))
            }
            (true, false) => (None, Some(Vec::new())),
            (true, true) => (None, Some(record.game.moves().to_vec())),
        };
        Some(SavedRound {
            record,
            sitting: fields.sitting.as_deref().and_then(read_saved_game).map(|it| Sitting::of(&it)),
            was_played_here: fields.was_played_here,
            kept,
            arrived_finished,
            undone: fields.undone,
        })
    }

    fn read_kept(&mut self, (game, fit_before): (String, serde_json::Value)) -> Option<KeptGame> {
        let fit_before_result = serde_json::from_value(fit_before).unwrap_or_default();
        Some(KeptGame { record: self.read(game)?, fit_before_result })
    }

    fn read(&mut self, stored: String) -> Option<Record> {
        let record = read_saved_game(&stored)?;
        let today = write_record(&record);
        if today != stored && self.outdated.iter().all(|(known, _)| *known != today) {
            self.outdated.push((today, stored));
        }
        Some(record)
    }
}

pub(crate) fn read_saved_game(text: &str) -> Option<Record> {
    connect4_formats::read_saved_game(text).ok()
}
