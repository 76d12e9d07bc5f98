//! What the coach's panel says, and the small print that explains its terms.

use connect4_coach::{ColumnRule, Explanation, Judgement, Merit, Plan, Tactic, Theme};
use connect4_words::coach::verdicts;
use connect4_words::{Catalogue, Naming, Phrase, msg};

use crate::{Button, CoachPanel, ReviewView};

/// A heading, the text under it, and which terms that text needs explained.
pub(crate) struct Advice {
    pub heading: Phrase,
    pub text: Phrase,
    pub terms: Terms,
}

/// Which of the coach's terms need a line of small print.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terms {
    /// The dots of a plan, which is drawn on the board.
    pub plan: bool,
    pub threats: bool,
    /// Odd and even rows.
    pub rows: bool,
}

impl Terms {
    /// For words about a `theme`.
    pub fn of_theme(theme: Theme) -> Self {
        let needs_none = matches!(theme, Theme::Win | Theme::BothEnds | Theme::Plan | Theme::Deep);
        Self { threats: !needs_none, ..Self::default() }
    }

    /// For the reason of a mistake, if it has one.
    pub fn of_reason(explanation: Option<&Explanation>) -> Self {
        explanation.map_or(Self::default(), |it| {
            Self::of_theme(it.theme()).with_plan(it.win.plan.as_ref())
        })
    }

    /// For words about what a move did well.
    pub fn of_merit(judgement: &Judgement) -> Self {
        let is_about_threats = matches!(
            judgement.merit,
            Some(Merit::Blocks | Merit::Starts(Tactic::TwoThreats | Tactic::Stacked))
        );
        Self { threats: is_about_threats, ..Self::default() }
    }

    /// These terms, and those of any `plan` that is drawn on the board.
    pub fn with_plan(self, plan: Option<&Plan>) -> Self {
        let Some(plan) = plan else { return self };
        let has_parity = |rule: &ColumnRule| matches!(rule, ColumnRule::Even | ColumnRule::Odd);
        Self { plan: true, threats: true, rows: self.rows || plan.columns.iter().any(has_parity) }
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
        let Terms { plan, threats, rows } = self.terms;
        let notes =
            [(plan, msg!("note-plan")), (threats, msg!("note-threat")), (rows, msg!("note-rows"))];
        notes
            .iter()
            .filter(|(is_needed, _)| *is_needed)
            .map(|(_, note)| catalogue.say(note))
            .collect()
    }
}
