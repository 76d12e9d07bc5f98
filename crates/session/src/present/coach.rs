//! The coach's panel, in study and in a puzzle.

use connect4_coach::{Analysis, Verdict};
use connect4_rules::Side;

use super::presenter::Presenter;
use super::review::review_view;
use crate::modes::{Focus, PuzzleMode, PuzzleStage};
use crate::session::Mode;
use crate::view::{Button, CoachPanel};
use crate::words::buttons as captions;
use crate::words::panel::{self, Advice};
use crate::{Command, DialogKind, PuzzleCommand, StudyCommand};

impl Presenter<'_> {
    pub fn coach_panel(&self) -> Option<CoachPanel> {
        let study = &self.session.study;
        let mut review = None;
        let advice = match &self.session.mode {
            Mode::Play | Mode::Online => return None,
            Mode::Edit => return Some(self.editor_panel(&self.session.editor)),
            Mode::Puzzle(puzzle) => self.puzzle_advice(puzzle),
            Mode::Study => {
                let current = Some(study.shared_moves());
                review =
                    Some(review_view(study.played(), &study.judgements(), current, &self.voice));
                self.study_advice()
            }
        };
        Some(CoachPanel {
            heading: advice.heading,
            text: advice.text,
            instructions: Vec::new(),
            buttons: self.coach_buttons(),
            review,
        })
    }

    /// Only those that can be pressed.
    pub fn coach_buttons(&self) -> Vec<Button> {
        let mut buttons = match &self.session.mode {
            Mode::Play | Mode::Online | Mode::Edit => Vec::new(),
            Mode::Study => self.study_buttons(),
            Mode::Puzzle(puzzle) => self.puzzle_buttons(puzzle),
        };
        buttons.retain(|button| button.is_enabled);
        buttons
    }

    fn study_buttons(&self) -> Vec<Button> {
        let study = &self.session.study;
        let mut buttons = vec![
            self.captioned(StudyCommand::ShowWhy, captions::SHOW_WHY),
            self.captioned(StudyCommand::TryAgain, captions::TRY_AGAIN),
            self.captioned(StudyCommand::NextMistake, captions::NEXT_MISTAKE),
        ];
        if study.shared_moves() < self.game.moves().len() {
            buttons.push(self.captioned(StudyCommand::BackToGame, captions::BACK_TO_GAME));
        }
        let is_entered = self.game.given_discs() > 0 || self.session.play.is_thinking();
        if self.game != study.played() || is_entered {
            buttons.push(self.captioned(StudyCommand::PlayFromHere, captions::PLAY_FROM_HERE));
        }
        if self.game == study.played()
            && self.game.given_discs() == self.game.moves().len()
            && is_entered
        {
            buttons.push(self.captioned(DialogKind::Players, captions::CHOOSE_OPPONENT));
            buttons.push(self.captioned(Command::EditPosition, captions::EDIT));
        }
        buttons
    }

    fn puzzle_buttons(&self, puzzle: &PuzzleMode) -> Vec<Button> {
        let is_unanswered = puzzle.stage == PuzzleStage::YourMove;
        let next = if is_unanswered { captions::SKIP } else { captions::NEXT_PUZZLE };
        vec![
            self.captioned(PuzzleCommand::TryAgain, captions::TRY_AGAIN),
            self.captioned(Command::Hint, captions::HINT),
            self.captioned(Command::NewPuzzle, next),
        ]
    }

    fn study_advice(&self) -> Advice {
        let study = &self.session.study;
        let discs = self.game.moves().len();
        let mut advice = match (&study.focus, study.last_judgement()) {
            (Focus::Why(explanation), _) => self.voice.why(explanation, study.line.has_next()),
            (Focus::Retry(start), _) if *start == discs => self.voice.try_again(Side::after(discs)),
            (Focus::Retry(_), Some(judgement)) if judgement.is_instructive() => {
                self.voice.wrong_retry(judgement)
            }
            (Focus::Retry(_), Some(judgement)) if judgement.verdict != Verdict::Unknown => {
                self.voice.right_retry(judgement)
            }
            (_, Some(judgement)) => self.voice.judged_move(judgement),
            (_, None) if discs == 0 => panel::empty_board(),
            (_, None) if discs == self.game.given_discs() => panel::given_position(),
            (_, None) => panel::judging(discs),
        };
        if study.cache.analysis(self.game.moves()).is_some_and(Analysis::has_estimates) {
            advice.text += panel::ESTIMATES_CAVEAT;
        }
        advice
    }

    fn puzzle_advice(&self, mode: &PuzzleMode) -> Advice {
        let Some(puzzle) = &mode.puzzle else { return panel::finding_puzzle() };
        let has_more = mode.line.has_next();
        let text = match &mode.stage {
            PuzzleStage::YourMove if *self.game == puzzle.game => panel::ONE_RIGHT_MOVE.to_owned(),
            PuzzleStage::YourMove => panel::RIGHT_SO_FAR.to_owned(),
            PuzzleStage::Making | PuzzleStage::Checking => panel::CHECKING.to_owned(),
            PuzzleStage::Solved => panel::solved(mode.next_difficulty()),
            PuzzleStage::Lost(explanation) => self.voice.try_loses(explanation, has_more),
            PuzzleStage::FellShort { before, score, reply } => {
                self.voice.try_falls_short(before, *score, *reply, has_more)
            }
        };
        Advice { heading: self.voice.puzzle_title(puzzle), text }
    }
}
