//! The thread that answers each `go` in turn, so that commands are heard meanwhile.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::Thread;

use connect4_desktop::spawn;
use connect4_engine::{Opponent, Options, Watch};

use super::go::Go;
use crate::error::{CliError, CliResult};
use crate::output::say;

/// Past this many unanswered requests, the next waits its turn to be read.
const MOST_UNANSWERED: usize = 1000;

enum Request {
    /// A `go`, and the engine's options if they have changed since the last.
    Search(Box<Go>, Option<Options>),
    /// A `go` with no board. It is answered in its turn, so that a client can tell which it was.
    Refusal,
}

/// The searches that are running or waiting.
pub(super) struct Searches {
    requests: Sender<Request>,
    /// How printing each answer went.
    answers: Receiver<io::Result<()>>,
    thread: Thread,
    /// The oldest first.
    unanswered: VecDeque<Watch>,
    is_last_endless: bool,
}

impl Searches {
    pub fn start(options: Options) -> io::Result<Self> {
        let (requests, queue) = mpsc::channel::<Request>();
        let (answered, answers) = mpsc::channel();
        let searching = spawn(move || {
            // Kept from one search to the next, for its table.
            let mut opponent = Opponent::new(options);
            for request in queue {
                let answer = match request {
                    Request::Refusal => say("bestmove none"),
                    Request::Search(go, new_options) => {
                        if let Some(options) = new_options {
                            opponent = Opponent::new(options);
                        }
                        go.run(&mut opponent)
                    }
                };
                if answered.send(answer).is_err() {
                    break;
                }
            }
        })?;
        let thread = searching.thread().clone();
        Ok(Self { requests, answers, thread, unanswered: VecDeque::new(), is_last_endless: false })
    }

    /// Has `go` answered after those before it.
    pub fn add(&mut self, go: Go, new_options: Option<Options>) -> CliResult {
        self.is_last_endless = go.is_endless();
        self.send(go.watch.clone(), Request::Search(Box::new(go), new_options))
    }

    /// Has a `go` answered with no move, after those before it.
    pub fn add_refusal(&mut self) -> CliResult {
        self.send(Watch::default(), Request::Refusal)
    }

    fn send(&mut self, watch: Watch, request: Request) -> CliResult {
        while let Ok(answer) = self.answers.try_recv() {
            self.unanswered.pop_front();
            answer?;
        }
        self.wait_until_at_most(MOST_UNANSWERED)?;
        self.unanswered.push_back(watch);
        self.requests.send(request).map_err(|_| search_failed())
    }

    /// Whether a search will answer only after `stop`.
    pub fn has_endless(&self) -> bool {
        self.is_last_endless
    }

    /// Has every search print its `bestmove` now.
    pub fn stop(&mut self) -> CliResult {
        for watch in &self.unanswered {
            watch.cancel();
        }
        self.thread.unpark();
        self.is_last_endless = false;
        self.wait_until_at_most(0)
    }

    /// Waits for every `bestmove`, and stops only a search that has no other end.
    pub fn finish(&mut self) -> CliResult {
        self.wait_until_at_most(usize::from(self.is_last_endless))?;
        self.stop()
    }

    fn wait_until_at_most(&mut self, unanswered: usize) -> CliResult {
        while self.unanswered.len() > unanswered {
            self.answers.recv().map_err(|_| search_failed())??;
            self.unanswered.pop_front();
        }
        Ok(())
    }
}

fn search_failed() -> CliError {
    CliError::other("the search failed")
}
