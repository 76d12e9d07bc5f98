//! The session's worker.

use connect4_page::{HostFacts, PageSession};
use connect4_session::words::page as text;
use connect4_session::{Answer, JobId};
use wasm_bindgen::prelude::*;

/// A [`PageSession`], for JavaScript.
#[wasm_bindgen]
pub struct SessionHost(PageSession);

#[wasm_bindgen]
impl SessionHost {
    /// Creates one that waits for the page's first message.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: f64) -> Self {
        Self(PageSession::new(HostFacts { seed: seed as u64, ..HostFacts::default() }))
    }

    /// Takes a message from the page.
    pub fn receive(&mut self, message: &str) -> Result<(), JsError> {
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
            let missing = Answer::Failed(text::ENGINE_MISSING.to_owned());
            self.0.accept(wanted.id, if is_missing { missing } else { Answer::Crashed });
        }
    }
}
