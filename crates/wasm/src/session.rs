//! The session's worker.

use std::time::Duration;

use connect4_formats::{ImportError, ImportHints, Imported, read_saved_game};
use connect4_page::{HostFacts, PageSession};
use connect4_session::{Answer, EngineFailure, JobId, Servers};
use connect4_words::{Catalogue, msg};
use wasm_bindgen::prelude::*;

use crate::import_messages::{Hints, Reading};

#[wasm_bindgen(raw_module = "../importer.js")]
extern "C" {
    /// What the importer's module makes of `bytes`, or `None` if it could not be fetched.
    #[wasm_bindgen(js_name = readPosition)]
    fn read_position(bytes: &[u8], hints: &str) -> Option<String>;
}

/// A [`PageSession`], for JavaScript.
#[wasm_bindgen]
pub struct SessionHost(PageSession);

#[wasm_bindgen]
impl SessionHost {
    /// Creates one that waits for the page's first message.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: f64) -> Self {
        Self(PageSession::new(HostFacts {
            seed: seed as u64,
            link_address: None,
            page_version: String::new(),
            servers: Servers::None,
            importer: import,
        }))
    }

    /// Takes a message from the page, `now_ms` after the worker started.
    pub fn receive(&mut self, message: &str, now_ms: f64) -> Result<(), JsError> {
        self.0.set_time(Duration::from_millis(now_ms as u64));
        self.0.receive(message).map_err(|_| JsError::new("the message is not in the protocol"))
    }

    /// What to send to the page, in order.
    pub fn take_messages(&mut self) -> Vec<String> {
        self.0.take_messages()
    }

    /// What the engine should be doing. The text stays the same while the job is wanted.
    pub fn wanted_job(&self) -> Option<String> {
        Some(serde_json::to_string(self.0.wanted_job()?).expect("a job is plain data"))
    }

    /// Takes an answer from the engine.
    pub fn accept(&mut self, answer: &str) -> Result<(), JsError> {
        let (id, answer): (JobId, Answer) = serde_json::from_str(answer)?;
        self.0.accept(id, answer);
        Ok(())
    }

    /// Notes that the engine crashed on `job` or, if it `is_missing`, could not be fetched.
    pub fn fail(&mut self, job: &str, is_missing: bool) {
        if let Some(wanted) = self.0.wanted_job()
            && self.wanted_job().as_deref() == Some(job)
        {
            let failure =
                if is_missing { EngineFailure::NotDownloaded } else { EngineFailure::Crashed };
            self.0.accept(wanted.id, Answer::Failed(failure));
        }
    }
}

/// Reads a position with the importer's module.
fn import(bytes: &[u8], hints: &ImportHints, language: Catalogue) -> Result<Imported, ImportError> {
    let players = hints.players.each_ref().map(|it| (it.name().to_owned(), it.symbol()));
    let hints = Hints { size: hints.size, pads: hints.pads, players };
    let json = read_position(bytes, &serde_json::to_string(&hints).expect("hints are plain data"));
    let reading: Option<Reading> = json.and_then(|json| serde_json::from_str(&json).ok());
    let reading = reading.unwrap_or(Err(msg!("importer-not-downloaded")));
    let position = reading.map_err(|cause| ImportError::Worded(language.say(&cause)))?;

    let mut imported = Imported::default();
    imported.record = read_saved_game(&position.record).map_err(ImportError::Record)?;
    imported.is_saved = position.is_saved;
    imported.names_colours = position.names_colours;
    imported.message_id = position.message_id;
    imported.assumptions = position.assumptions;
    Ok(imported)
}
