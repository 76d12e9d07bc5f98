//! Adding to the progress: each game's result, and the mistakes that its review finds.

use connect4_coach::{Explanation, Fit, Theme};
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

    /// Keeps the history and the progress in step with the tally. The game at this desk has a
    /// result in them for as long as its ending is not undone.
    pub(super) fn follow_result(&mut self) {
        let round = self.play.round();
        let had_result = round.kept.as_ref().is_some_and(|kept| kept.record.is_over());
        if round.has_result() == had_result {
            return;
        }
        let old = round.kept.clone();
        let mut new = KeptGame { record: round.record.without_tally(), fit_before: Fit::default() };
        // A friend by message has no name, and a given position may be won before it begins.
        let counts = round.own_side.is_none() && round.record.game.given_discs() == 0;
        match &old {
            _ if !counts => {}
            Some(KeptGame { record, fit_before }) if had_result => {
                for side in sides_of_people(record) {
                    let result = result_for(side, record);
                    self.add_progress(ProgressChange::Undone { result, fit_before: *fit_before });
                }
            }
            _ => {
                for side in sides_of_people(&new.record) {
                    new.fit_before = self.progress.fit(new.record.participant(side).player.name());
                    self.count_result_for(side, &new.record, None);
                }
            }
        }
        self.autosaver.replace_in_history(old.map(|old| old.record), new.record.clone());
        self.play.set_kept(Some(new));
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
