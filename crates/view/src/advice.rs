//! What the coach's panel says, and the small print that explains its terms.

use connect4_coach::{ColumnRule, Explanation, ForcedWin, Judgement, Merit, Tactic, Theme};
use connect4_rules::Game;
use connect4_words::coach::{plans, verdicts};
use connect4_words::{Catalogue, Naming, Phrase, msg};

use crate::{Button, CoachPanel, ReviewView};

/// A heading, the text under it, and which terms that text needs explained.
pub(crate) struct Advice {
    pub heading: Phrase,
    pub text: Phrase,
    pub terms: Terms,
}

/// Which of the coach's terms need a line of small print.
#[derive(Default)]
pub(crate) struct Terms {
    /// The rules of a plan, which is drawn on the board.
    pub plan: Option<Phrase>,
    /// The sign under the line that a plan aims at.
    pub under: bool,
    /// That a lesson's position is made up.
    pub staged: bool,
    pub threats: bool,
    /// Odd and even rows.
    pub rows: bool,
}

impl Terms {
    /// For words about a `theme`.
    pub fn of_theme(theme: Theme) -> Self {
        let needs_none = matches!(
            theme,
            Theme::Win | Theme::BothEnds | Theme::Plan | Theme::Deep | Theme::Opening
        );
        Self { threats: !needs_none, ..Self::default() }
    }

    /// For the reason of a mistake, if it has one.
    pub fn of_reason(explanation: Option<&Explanation>) -> Self {
        explanation.map_or(Self::default(), |it| Self {
            under: it.win.aim(&it.start()).is_some_and(|aim| aim.under.is_some()),
            ..Self::of_theme(it.theme())
        })
    }

    /// For words about what a move did well.
    pub fn of_merit(judgement: &Judgement) -> Self {
        let is_about_threats =
            matches!(judgement.merit, Some(Merit::Starts(Tactic::TwoThreats | Tactic::Stacked)));
        Self { threats: is_about_threats, ..Self::default() }
    }

    /// Adds the rules of any plan in `win`, which begins in `start`.
    pub fn add_rules(&mut self, naming: &Naming, win: &ForcedWin, start: &Game) {
        let Some(plan) = &win.plan else { return };
        let has_parity = |rule: &ColumnRule| matches!(rule, ColumnRule::Even | ColumnRule::Odd);
        self.plan = Some(plans::in_full(naming, plan, &win.set_up(start)));
        self.threats = true;
        self.rows |= plan.columns.iter().any(has_parity);
    }
}

impl Advice {
    /// Advice that needs no small print.
    pub fn plain(heading: Phrase, text: Phrase) -> Self {
        Self { heading, text, terms: Terms::default() }
    }

    /// The verdict on a move, and the reason for it.
    pub fn on_move(naming: &Naming, judgement: &Judgement) -> Self {
        Self {
            heading: verdicts::heading(naming, judgement),
            text: verdicts::comment(naming, judgement),
            terms: Terms::of_reason(judgement.explanation()),
        }
    }

    /// The panel that says this, and has these `buttons`.
    pub fn into_panel(
        self,
        catalogue: Catalogue,
        mut buttons: Vec<Button>,
        review: Option<ReviewView>,
    ) -> CoachPanel {
        buttons.retain(|button| button.is_enabled);
        CoachPanel {
            heading: catalogue.say(&self.heading),
            text: catalogue.say(&self.text),
            instructions: self.small_print(catalogue),
            buttons,
            review,
        }
    }

    pub fn small_print(&self, catalogue: Catalogue) -> Vec<String> {
        let Terms { plan, under, staged, threats, rows } = &self.terms;
        let notes = [
            plan.clone(),
            (*under && plan.is_none()).then(|| msg!("note-under")),
            plan.as_ref().map(|_| msg!("note-plan")),
            threats.then(|| msg!("note-threat")),
            rows.then(|| msg!("note-rows")),
            staged.then(|| msg!("note-staged")),
        ];
        notes.iter().flatten().map(|note| catalogue.say(note)).collect()
    }
}
