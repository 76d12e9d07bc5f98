//! Gives the engine whatever the session needs next, and takes in its answers.

use std::time::Instant;

use super::{Mode, Session};
use crate::coach::{Analysis, Attempt, Hint, Judgement, Puzzle};
use crate::words;
use crate::worker::{Report, Waker};

/// What the engine found.
pub(super) enum Answer {
    Move(usize),
    Hint(Hint),
    /// Of the position after these moves.
    Analysis(Vec<usize>, Analysis),
    Judgement(Box<Judgement>),
    Puzzle(Option<Puzzle>),
    Attempt(Attempt),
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
        self.is_computers_turn() && !self.paused
    }

    /// Whether the computer is to move, and has been told not to.
    pub fn is_paused(&self) -> bool {
        self.is_computers_turn() && self.paused
    }

    /// What the engine is doing, if the players are waiting for it.
    pub fn activity(&self) -> Option<&'static str> {
        let is_busy =
            self.is_thinking() || self.hint.as_ref().is_some_and(|hint| hint.found.is_none());
        self.is_paused().then_some("Paused").or(is_busy.then_some("Thinking…"))
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        matches!(self.mode, Mode::Play) && self.rounds.current().level_to_move().is_some()
    }

    fn take_report(&mut self, block: bool) -> bool {
        self.start_work();
        match self.worker.next_report(block) {
            None => return false,
            Some(Report::Partial(answer) | Report::Finished(answer)) => self.accept(answer),
            Some(Report::Failed(cause)) => {
                // Back to where nothing asks for the engine, or it would fail again at once.
                self.warning = Some(words::sentence(cause));
                (self.mode, self.hint, self.paused) = (Mode::Play, None, true);
                self.changed();
            }
        }
        self.start_work();
        true
    }

    /// Starts the next task, unless one is running.
    pub(super) fn start_work(&mut self) {
        if self.worker.is_busy() {
            return;
        }
        if let Some(game) =
            self.hint.as_ref().filter(|hint| hint.found.is_none()).map(|hint| hint.game.clone())
        {
            return self.worker.start(move |desk, _| Hint::of(desk, &game).map(Answer::Hint));
        }
        match self.mode {
            Mode::Play => self.start_move(),
            Mode::Study(_) => self.start_study_work(),
            Mode::Puzzle(_) => self.start_puzzle_work(),
        }
    }

    fn start_move(&mut self) {
        let round = self.rounds.current();
        let Some(level) = round.level_to_move().filter(|_| !self.paused) else { return };
        let (game, seed, not_before) = (round.game.clone(), round.seed, Instant::now() + self.pace);
        self.worker.start(move |desk, _| {
            let choice = desk.opponent.choose(&game, level, seed, &desk.limits())?;
            desk.wait_until(not_before);
            Ok(Answer::Move(choice.column))
        });
    }

    fn accept(&mut self, answer: Answer) {
        match answer {
            Answer::Hint(found) => {
                return self.hint.iter_mut().for_each(|hint| hint.found = Some(found.clone()));
            }
            Answer::Analysis(moves, analysis) => {
                return drop(self.notebook.analyses.insert(moves, analysis));
            }
            Answer::Judgement(judgement) => {
                let moves = [judgement.before.moves(), &[judgement.column]].concat();
                return drop(self.notebook.judgements.insert(moves, *judgement));
            }
            Answer::Move(column) => self.drop_disc(column),
            Answer::Puzzle(puzzle) => self.accept_puzzle(puzzle),
            Answer::Attempt(attempt) => self.accept_attempt(attempt),
        }
        self.notice = None;
        self.changed();
    }
}
