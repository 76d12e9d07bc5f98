//! The coach's panel and marks, in study. They are about one player's move at a time.

use connect4_coach::{Analysis, Verdict};
use connect4_rules::Side;

use super::markup::Markup;
use super::presenter::Presenter;
use super::review::{review_view, turning_points};
use crate::modes::Focus;
use crate::view::{Button, CoachPanel};
use crate::words::buttons as captions;
use crate::words::panel::{self, Advice};
use crate::{BoardCommand, Command, DialogKind, FrontEnd, StudyCommand};

impl Presenter<'_> {
    pub fn study_panel(&self) -> CoachPanel {
        let study = &self.session.study;
        let judgements = study.judgements();
        let current = Some(study.current_move());
        let mut review =
            review_view(study.played(), &judgements, current, study.learner, &self.voice);
        if self.front_end == FrontEnd::Lines {
            let judged: Vec<_> = judgements.into_iter().flatten().collect();
            review.turning_points = turning_points(&judged, study.learner, &self.voice);
        }
        self.study_advice().into_panel(self.study_buttons(), Some(review))
    }

    /// Only those that can be pressed.
    pub fn study_buttons(&self) -> Vec<Button> {
        let study = &self.session.study;
        let mut buttons = Vec::from_iter(self.further_hint());
        if let Focus::Why(_) = study.focus {
            buttons.extend([
                Button {
                    is_suggested: true,
                    ..self.captioned(BoardCommand::Redo, captions::NEXT_STEP)
                },
                self.captioned(StudyCommand::TryIt, captions::TRY_IT),
                self.captioned(StudyCommand::Defend, captions::DEFEND),
                self.captioned(StudyCommand::BackToGame, captions::BACK_TO_GAME),
                self.captioned(StudyCommand::NextMistake, captions::NEXT_MISTAKE),
            ]);
        } else if study.mistake().is_some() {
            buttons.extend([
                Button {
                    is_suggested: true,
                    ..self.captioned(StudyCommand::ShowWhy, captions::SHOW_WHY)
                },
                self.captioned(StudyCommand::TryAgain, captions::TRY_AGAIN),
                self.captioned(StudyCommand::NextMistake, captions::NEXT_MISTAKE),
                self.captioned(StudyCommand::ToggleScores, captions::SCORES),
            ]);
        } else {
            buttons.extend(self.position_buttons());
        }
        buttons.retain(|button| button.is_enabled);
        buttons
    }

    pub fn mark_study(&self, markup: &mut Markup<'_>) {
        let study = &self.session.study;
        match (&study.focus, study.mistake()) {
            (_, Some(mistake)) => markup.add_mistake(mistake),
            (Focus::Why(explanation), _) => {
                markup.add_threats();
                markup.add_new_threats();
                markup.add_win(&explanation.win, &explanation.start());
            }
            (Focus::Retry(_), _) => match study.last_judgement().and_then(|it| it.allowed_win()) {
                Some(allowed) => markup.add_win(&allowed.win, self.game),
                None => markup.add_threats(),
            },
            (Focus::Position, None) => {
                markup.add_threats();
                self.mark_scores(markup);
            }
        }
    }

    pub fn mark_scores(&self, markup: &mut Markup<'_>) {
        if self.session.study.shows_scores() {
            markup.add_scores(self.analysis().unwrap_or(&Analysis::default()));
        }
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.session.study.cache.analysis(self.game.moves())
    }

    fn position_buttons(&self) -> Vec<Button> {
        let study = &self.session.study;
        let mut buttons = vec![self.captioned(StudyCommand::ToggleScores, captions::LAST_MISTAKE)];
        let is_retrying = matches!(study.focus, Focus::Retry(_));
        if is_retrying {
            buttons.push(self.captioned(StudyCommand::TryAgain, captions::TRY_AGAIN));
        }
        buttons.push(self.captioned(StudyCommand::NextMistake, captions::NEXT_MISTAKE));
        if is_retrying || study.shared_moves() < self.game.moves().len() {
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

    fn study_advice(&self) -> Advice {
        let study = &self.session.study;
        let discs = self.game.moves().len();
        match (&study.focus, study.last_judgement()) {
            (Focus::Why(explanation), _) => self.voice.why(explanation, self.game),
            (Focus::Retry(start), _) if *start == discs => self.voice.try_again(Side::after(discs)),
            (Focus::Retry(_), Some(judgement)) if judgement.is_instructive() => {
                self.voice.wrong_retry(judgement)
            }
            (Focus::Retry(_), Some(judgement)) if judgement.verdict != Verdict::Unknown => {
                self.voice.right_retry(judgement)
            }
            (_, last) if study.shows_scores() => {
                self.voice.scored_position(self.game, self.analysis(), last)
            }
            (_, Some(judgement)) => self.voice.judged_move(judgement),
            (_, None) if discs == self.game.given_discs() => panel::given_position(),
            (_, None) => panel::judging(discs),
        }
    }
}
