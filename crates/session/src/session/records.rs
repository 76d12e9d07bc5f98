//! Adding to the progress: each game's result, and the mistakes that its review finds.

use connect4_coach::{Explanation, Theme};
use connect4_engine::Outcome;
use connect4_rules::{Notation, Rules, Side, Status};

use super::Session;
use crate::formats::{KeptGame, Record};
use crate::progress::GameResult;
use crate::words::shown_player;
use crate::{Mistake, Problem, Progress, ProgressChange, Rival, StorageFailure, Write};

impl Session {
    /// Takes the stored progress, which another copy of the game has changed.
    pub fn replace_progress(&mut self, progress: Progress) {
        self.progress = progress;
    }

    /// Notes that another copy of this session has taken back the result of `record`. To take it
    /// back here too would remove the result of some other game.
    pub fn note_taken_back(&mut self, record: &Record) {
        self.play.forget_result(record);
    }

    pub(super) fn add_progress(&mut self, change: ProgressChange) {
        if self.progress.apply(&change) {
            self.outbox.writes.push(Write::Progress(change));
        }
    }

    /// A failure is told once. It would otherwise come up after every game.
    pub(super) fn note_progress_stored(&mut self, result: Result<(), StorageFailure>) {
        if let Err(failure) = result
            && !self.autosaver.has_failed()
            && !std::mem::replace(&mut self.outbox.has_lost_progress, true)
        {
            self.shared.dialogs.queue_problem(Problem::ProgressUnstored(failure));
        }
    }

    /// Brings the history and the progress up to date with the game at this desk. Undo and redo
    /// change neither. A move that the kept game does not have takes that game back.
    pub(super) fn follow_result(&mut self) {
        let round = self.play.round_mut();
        if !round.retraces_kept_game()
            && let Some(KeptGame { record, fit_before_result }) = round.kept.take()
        {
            if let Some(fit_before) = fit_before_result {
                for side in sides_of_people(&record) {
                    let result = result_for(side, &record);
                    self.add_progress(ProgressChange::Undone { result, fit_before });
                }
            }
            self.autosaver.take_from_history(record);
        }
        if self.play.round().record.is_over() {
            self.keep_game();
        }
    }

    /// Puts the game at this desk in the history, unless it is there, and counts any result.
    pub(super) fn keep_game(&mut self) {
        let round = self.play.round();
        if !round.has_new_moves() {
            return;
        }
        let mut kept = KeptGame::from(round.record.without_tally());
        let counts = kept.record.is_over() && round.counts_in_progress();
        for side in sides_of_people(&kept.record).filter(|_| counts) {
            let name = kept.record.participant(side).player.name();
            kept.fit_before_result = Some(self.progress.fit(name));
            self.count_result_for(side, &kept.record, None);
        }
        self.autosaver.add_to_history(kept.record.clone());
        self.play.round_mut().kept = Some(kept);
    }

    /// Counts a finished game for whoever played `side`.
    pub(super) fn count_result_for(
        &mut self,
        side: Side,
        record: &Record,
        link_round: Option<String>,
    ) {
        self.add_progress(ProgressChange::Result { result: result_for(side, record), link_round });
    }

    /// Keeps the mistakes that the review dwells on, if someone made them here.
    pub(super) fn keep_mistakes(&mut self) {
        let game = self.study.played();
        if game.rules() != Rules::CLASSIC || game.given_discs() > 0 {
            return;
        }
        let mut mistakes = Vec::new();
        for judgement in self.study.highlights() {
            let theme = judgement.explanation().map(Explanation::theme);
            if let Some(theme) = theme.filter(|&theme| theme != Theme::Deep)
                && !judgement.awaits_reason
                && self.was_played_here_by(judgement.mover())
            {
                mistakes.push(Mistake {
                    name: self.record().participant(judgement.mover()).player.name().to_owned(),
                    moves: Notation::ONE_BASED.format(&game.rewound(judgement.move_number())),
                    theme,
                    solved: false,
                });
            }
        }
        for mistake in mistakes {
            self.add_progress(ProgressChange::Mistake(mistake));
        }
    }

    /// The side whose mistakes a review dwells on: the one person at this screen or, of two,
    /// the one who lost.
    pub(super) fn learner(&self) -> Option<Side> {
        self.own_side().or_else(|| self.record().learner())
    }

    /// The side that is played here, against a friend who is elsewhere.
    fn own_side(&self) -> Option<Side> {
        match &self.online {
            Some(online) => online.sighting.as_ref()?.own_side(),
            None => self.play.round().own_side,
        }
    }

    fn was_played_here_by(&self, side: Side) -> bool {
        if self.online.is_some() || self.own_side().is_some() {
            return self.own_side() == Some(side);
        }
        self.play.round().was_played_here && self.record().participant(side).controller.is_person()
    }
}

fn sides_of_people(record: &Record) -> impl Iterator<Item = Side> {
    Side::BOTH.into_iter().filter(|&side| record.participant(side).controller.is_person())
}

/// How a finished game went for whoever played `side`.
fn result_for(side: Side, record: &Record) -> GameResult {
    let opponent = record.participant(!side);
    let against = if opponent.controller.is_person() || opponent.controller.is_bot() {
        Rival::Person(shown_player(opponent).name().to_owned())
    } else {
        Rival::Computer(opponent.controller)
    };
    let outcome = match record.status() {
        Status::Won(winner) if winner == side => Outcome::Win,
        Status::Won(_) => Outcome::Loss,
        Status::Tied | Status::Playing(_) => Outcome::Draw,
    };
    GameResult { name: record.participant(side).player.name().to_owned(), against, outcome }
}
