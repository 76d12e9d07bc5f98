//! Gives the engine whatever the session needs next, and takes in its answers.

use std::time::Instant;

use super::Session;
use crate::words;
use crate::worker::{Report, Waker};

/// What the engine found.
pub(super) enum Answer {
    Move(usize),
}

impl Session {
    /// Has `waker` called, from another thread, whenever [`poll`](Self::poll) has news.
    pub fn set_waker(&mut self, waker: Waker) {
        self.worker.waker = waker;
    }

    /// Takes in what the engine has found, without waiting. Call it before drawing.
    pub fn poll(&mut self) {
        while self.take_report(false) {}
    }

    /// Waits for the engine's next answer. Returns false at once if it has no work.
    pub fn wait(&mut self) -> bool {
        self.take_report(true)
    }

    /// Whether the engine has ever been started. A game between two people never starts it.
    pub fn has_used_engine(&self) -> bool {
        self.worker.has_started()
    }

    /// Whether the computer is choosing a move.
    pub fn is_thinking(&self) -> bool {
        self.rounds.current().level_to_move().is_some() && !self.paused
    }

    /// Whether the computer is to move, and has been told not to.
    pub fn is_paused(&self) -> bool {
        self.rounds.current().level_to_move().is_some() && self.paused
    }

    fn take_report(&mut self, block: bool) -> bool {
        self.start_work();
        match self.worker.next_report(block) {
            None => return false,
            Some(Report::Partial(answer) | Report::Finished(answer)) => self.accept(answer),
            Some(Report::Failed(cause)) => {
                self.warning = Some(words::sentence(cause));
                self.paused = true;
            }
        }
        self.start_work();
        true
    }

    /// Starts the next task, unless one is running.
    pub(super) fn start_work(&mut self) {
        let round = self.rounds.current();
        if let Some(level) =
            round.level_to_move().filter(|_| !self.worker.is_busy() && !self.paused)
        {
            let (game, seed, not_before) =
                (round.game.clone(), round.seed, Instant::now() + self.pace);
            self.worker.start(move |desk, _| {
                let choice = desk.opponent.choose(&game, level, seed, &desk.limits());
                desk.wait_until(not_before);
                Ok(Answer::Move(choice.map_err(|error| error.to_string())?.column))
            });
        }
    }

    fn accept(&mut self, answer: Answer) {
        match answer {
            Answer::Move(column) => {
                self.notice = None;
                self.drop_disc(column);
                self.changed();
            }
        }
    }
}
