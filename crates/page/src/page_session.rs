//! One page's session, as text in and text out.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use connect4_formats::text::MAX_TEXT_BYTES;
use connect4_rules::SearchBudget;
use connect4_session::{Answer, JobId, Session, WantedJob};
use connect4_view::View;

use crate::HostFacts;
use crate::labels::Labels;
use crate::protocol::{BrowserTask, FromPage, Input, ToPage, Update, Welcome};
use crate::visit::Visit;

/// In bytes. A session keeps what a command holds, and the page's are all far shorter.
const LONGEST_COMMAND: usize = 16 << 10;
/// A position that is given as discs needs a search for an order of moves, which can be long. One
/// message may cost this many long ones, which is enough for all the positions that a start can
/// hold. Positions from real play hardly ever need one, so a whole history fits too.
const LONG_SEARCHES_PER_MESSAGE: usize = 5;

/// A message that is not in the protocol, or is out of turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMessage;

/// One page's session. Like the session inside it, it has no threads, files or clock.
pub struct PageSession {
    facts: HostFacts,
    /// `None` until the page has said what it remembers.
    visit: Option<Visit>,
    inputs_done: usize,
    /// The view that the page has.
    last_sent: Option<View>,
    /// Whether the page expects an update, even if nothing has changed.
    is_update_due: bool,
    /// The most stored games that the page was last asked to send. Any more are not read.
    games_asked_for: usize,
    has_left: Arc<AtomicBool>,
}

impl PageSession {
    /// Creates one that waits for the page's first message.
    pub fn new(facts: HostFacts) -> Self {
        Self {
            facts,
            visit: None,
            inputs_done: 0,
            last_sent: None,
            is_update_due: false,
            games_asked_for: 0,
            has_left: Arc::default(),
        }
    }

    /// A flag that any thread may set once the page has gone. No position is read after that.
    pub fn has_left(&self) -> Arc<AtomicBool> {
        self.has_left.clone()
    }

    /// Runs the session's clocks on to `now`. Call it before each message.
    pub fn set_time(&mut self, now: Duration) {
        if let Some(visit) = &mut self.visit {
            visit.session.set_time(now);
        }
    }

    /// Takes a message from the page.
    pub fn receive(&mut self, json: &str) -> Result<(), BadMessage> {
        let budget = SearchBudget::new(LONG_SEARCHES_PER_MESSAGE, self.has_left());
        budget.apply_to(|| self.carry_out(json))
    }

    fn carry_out(&mut self, json: &str) -> Result<(), BadMessage> {
        let message = serde_json::from_str(json).map_err(|_| BadMessage)?;
        match (message, &mut self.visit) {
            (FromPage::Start(start), None) => {
                self.visit = Some(Visit::start(start, &self.facts));
            }
            (FromPage::Input(Input::Command(_) | Input::Restore { .. }), _)
                if json.len() > LONGEST_COMMAND =>
            {
                return Err(BadMessage);
            }
            (FromPage::Input(input), Some(visit)) => {
                visit.take_input(input).map_err(|_| BadMessage)?;
                self.inputs_done += 1;
                self.is_update_due = true;
            }
            (FromPage::Tick, Some(_)) => self.is_update_due = true,
            (FromPage::Settings(text), Some(visit)) => visit.note_stored_settings(text),
            (FromPage::Progress(text), Some(visit)) => visit.note_stored_progress(text),
            (FromPage::Unfinished(games), Some(visit)) => visit.note_unfinished(games),
            (FromPage::StorageChanged, Some(visit)) => visit.session.catch_up_by_message(),
            (FromPage::TakenUp, Some(visit)) => visit.session.note_taken_up(),
            (FromPage::TakenBack(game), Some(visit)) => visit.note_taken_back(&game),
            (FromPage::Games(mut games), Some(visit)) => {
                games.truncate(self.games_asked_for);
                visit.note_listed_games(games);
                // A page that opens a link by message draws nothing until it has this update.
                self.is_update_due = true;
            }
            (FromPage::Bookmarks(texts), Some(visit)) => visit.note_bookmarks(&texts),
            (FromPage::Drawn(drops), Some(visit)) => visit.drops_drawn = Some(drops),
            (FromPage::Start(_), Some(_)) | (_, None) => return Err(BadMessage),
        }
        Ok(())
    }

    /// The session and the browser's token, for a host that has games by link.
    pub fn session_and_token(&mut self) -> Option<(&mut Session, &str)> {
        let visit = self.visit.as_mut()?;
        Some((&mut visit.session, &visit.token))
    }

    /// What the engine should be doing.
    pub fn wanted_job(&self) -> Option<&WantedJob> {
        self.visit.as_ref()?.session.wanted_job()
    }

    /// Takes an answer to the job with `id`.
    pub fn accept(&mut self, id: JobId, answer: Answer) {
        if let Some(visit) = &mut self.visit {
            visit.session.accept(id, answer);
        }
    }

    /// Takes an answer that was given less time than usual.
    pub fn accept_cut_short(&mut self, id: JobId, answer: Answer) {
        if let Some(visit) = &mut self.visit {
            visit.session.accept_cut_short(id, answer);
        }
    }

    /// What to send to the page, in order. Take these after every message and answer.
    pub fn take_messages(&mut self) -> Vec<String> {
        let mut messages = Vec::new();
        let is_first = self.last_sent.is_none();
        if let Some(update) = self.take_update() {
            if let Some(visit) = self.visit.as_ref().filter(|_| is_first) {
                messages.push(ToPage::Welcome(Box::new(Welcome {
                    labels: Labels::in_language(visit.presentation.catalogue),
                    page_version: self.facts.page_version.clone(),
                    most_text_bytes: MAX_TEXT_BYTES,
                })));
            }
            messages.push(ToPage::Update(Box::new(update)));
        }
        let to_json = |message| serde_json::to_string(message).expect("a message is plain data");
        messages.iter().map(to_json).collect()
    }

    fn take_update(&mut self) -> Option<Update> {
        let visit = self.visit.as_mut()?;
        let tasks = visit.take_tasks();
        for task in &tasks {
            if let BrowserTask::ListGames(count) = task {
                self.games_asked_for = *count;
            }
        }
        let view = connect4_view::view(&visit.session, &visit.presentation);
        let is_due = std::mem::take(&mut self.is_update_due);
        if !is_due && tasks.is_empty() && self.last_sent.as_ref() == Some(&view) {
            return None;
        }
        self.last_sent = Some(view.clone());
        let wake_after_ms = visit.session.wake_after().map(|it| it.as_millis() as u32);
        Some(Update {
            wake_after_ms,
            tasks,
            checkpoint: visit.checkpoint(),
            view,
            inputs_done: self.inputs_done,
        })
    }
}
