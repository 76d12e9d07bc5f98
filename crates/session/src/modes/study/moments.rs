//! The moments that a review dwells on: how the game was finished, and then the turning points.

use connect4_coach::{Explanation, Judgement, turning_points};
use connect4_formats::ProgressChange;

use super::review::{Focus, Study, moves_through};
use crate::Shared;

impl Study {
    /// The learner's few mistakes to dwell on after any `finish`, once every verdict is in.
    fn turning_points(&self, finish: Option<&Explanation>) -> Vec<&Judgement> {
        let judgements: Option<Vec<&Judgement>> = self.judgements().into_iter().collect();
        turning_points(&judgements.unwrap_or_default(), self.learner(), finish)
    }

    /// The numbers of the moves to dwell on: the finish, and then the turning points.
    pub(super) fn moments(&self) -> Vec<usize> {
        let mistakes = self.turning_points(self.finish.as_ref()).into_iter();
        self.finish
            .iter()
            .map(Explanation::move_number)
            .chain(mistakes.map(Judgement::move_number))
            .collect()
    }

    /// How the game was finished, if the board and the words are about that. They are after the
    /// loser's last free move, and at the end.
    pub fn finish(&self) -> Option<&Explanation> {
        self.finish_on_board().filter(|_| !self.shows_scores())
    }

    pub(super) fn finish_on_board(&self) -> Option<&Explanation> {
        let finish = self.finish.as_ref().filter(|_| self.focus == Focus::Position)?;
        let shown = self.line.game();
        (moves_through(finish) == shown.moves() || shown == self.played()).then_some(finish)
    }

    /// The judgement of the move that `explanation` is about, once that is in.
    pub fn judgement_of(&self, explanation: &Explanation) -> Option<&Judgement> {
        self.cache.judgement(&moves_through(explanation))
    }

    /// Whether `explanation` is how the game was finished.
    pub fn is_finish(&self, explanation: &Explanation) -> bool {
        self.finish.as_ref() == Some(explanation)
    }

    /// Whether the next moment to dwell on is the finish.
    pub fn is_finish_next(&self) -> bool {
        self.finish.as_ref().is_some_and(|it| self.next_mistake() == Some(it.move_number()))
    }

    /// Adds the plainest mistakes to the progress, if someone made them here.
    pub(crate) fn keep_mistakes(&self, shared: &mut Shared) {
        for judgement in self.turning_points(None) {
            if let Some(mistake) = self.subject.own_mistake(judgement) {
                shared.add_progress(ProgressChange::Mistake(mistake));
            }
        }
    }

    /// The number of the next move to dwell on, going round to the first.
    pub(super) fn next_mistake(&self) -> Option<usize> {
        let numbers = self.moments();
        let current = match self.focus {
            Focus::Retry(start) => Some(start + 1),
            Focus::Position if let Some(finish) = self.finish() => Some(finish.move_number()),
            Focus::Position
                if self.mistake().is_none() || self.shared_moves() < self.line.discs() =>
            {
                None
            }
            Focus::Position | Focus::Why(_) => Some(self.current_move()),
        };
        let place = numbers.iter().position(|&number| Some(number) == current);
        let next = numbers.iter().cycle().nth(place.map_or(0, |place| place + 1)).copied();
        next.filter(|_| next != current)
    }
}
