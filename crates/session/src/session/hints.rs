//! A hint, and how much of it has been given away.

use connect4_coach::Hint;
use connect4_rules::Game;

use super::{Mode, Session};
use crate::FrontEnd;

/// How much of a hint is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintStep {
    WhereToLook,
    Move,
    Why,
}

/// A hint that was asked for. It lasts as long as its position is on the board.
#[derive(Debug)]
pub(crate) struct HintRequest {
    pub(super) game: Game,
    pub found: Option<Hint>,
    pub step: HintStep,
}

impl Session {
    /// Gives the hint's first step, or its next. Line mode has no marks to point with.
    pub(super) fn step_hint(&mut self) {
        match &mut self.shared.hint {
            _ if self.presentation.front_end == FrontEnd::Lines => self.ask_for_hint(HintStep::Why),
            None => self.ask_for_hint(HintStep::WhereToLook),
            Some(request) if request.step == HintStep::WhereToLook => request.step = HintStep::Move,
            Some(request) => request.step = HintStep::Why,
        }
    }

    pub(super) fn ask_for_hint(&mut self, step: HintStep) {
        let game = self.game().clone();
        let mut found = None;
        if let Mode::Puzzle(mode) = &mut self.mode {
            mode.is_clean = false;
            found = mode.puzzle.as_ref().and_then(|puzzle| puzzle.own_hint(&game));
        }
        self.shared.hint = Some(HintRequest { game, found, step });
    }
}
