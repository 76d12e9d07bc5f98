//! What the engine should be doing, and taking in its answers.

use connect4_coach::Puzzle;

use super::{HintRequest, Mode, Session};
use crate::{Answer, Job, JobId, Problem, WantedJob};

impl Session {
    /// What the engine should be doing. A host stops any job that has another id.
    pub fn wanted_job(&self) -> Option<&WantedJob> {
        self.outbox.job.wanted()
    }

    /// Takes an answer to the job with `id`. One to a job that is no longer wanted is
    /// dropped, which is what keeps a stale move out of a new game.
    pub fn accept(&mut self, id: JobId, answer: Answer) {
        if self.wanted_job().is_none_or(|wanted| wanted.id != id) {
            return;
        }
        match answer {
            Answer::Move(column) => {
                self.shared.notice = None;
                self.shared.drops += self.play.drop_disc(column);
            }
            Answer::Hint(hint) => {
                if let Some(request) = &mut self.shared.hint {
                    request.found = Some(hint);
                }
            }
            Answer::Analysis(game, analysis) => self.study.cache.add_analysis(&game, analysis),
            Answer::Judgement(judgement) => {
                self.study.cache.add_judgement(*judgement);
                self.study.note_verdicts();
                self.keep_mistakes();
            }
            Answer::Puzzle(Some(puzzle)) => self.accept_puzzle(puzzle),
            Answer::Puzzle(None) => {
                self.shared.dialogs.queue_problem(Problem::NoPuzzle);
                self.mode = Mode::Play;
            }
            Answer::Attempt(attempt) => self.accept_attempt(attempt),
            Answer::Failed(error) => self.stop_using_engine(Problem::Engine(error)),
            Answer::Crashed => self.stop_using_engine(Problem::EngineCrashed),
        }
        self.changed();
    }

    pub(super) fn update_wanted_job(&mut self) {
        let job = match (&self.shared.hint, &self.mode) {
            (Some(HintRequest { game, found: None, .. }), _) => Some(Job::Hint(game.clone())),
            (_, Mode::Play) => self.play.wanted_job(&self.progress),
            (_, Mode::Study) => self.study.wanted_job(),
            (_, Mode::Puzzle(puzzle)) => puzzle.wanted_job(),
            (_, Mode::Online | Mode::Edit) => None,
        };
        self.outbox.job.want(job);
    }

    fn accept_puzzle(&mut self, puzzle: Puzzle) {
        let Mode::Puzzle(mode) = &mut self.mode else { return };
        mode.accept_puzzle(puzzle);
        self.shared.notice = None;
    }

    /// Goes back to where nothing asks for the engine, or it would fail again at once.
    fn stop_using_engine(&mut self, problem: Problem) {
        self.shared.dialogs.queue_problem(problem);
        self.shared.hint = None;
        self.mode = self.playing_mode();
        self.play.pause();
    }
}
