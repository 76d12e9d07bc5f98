//! Makes buttons. Each takes its key from the bindings, and its state from the session's check.

use super::presenter::Presenter;
use crate::session::HintStep;
use crate::view::{Button, Icon};
use crate::words::{self, buttons::Caption};
use crate::{Command, FrontEnd};

impl Presenter<'_> {
    pub fn button(&self, command: impl Into<Command>, label: &str, about: &str) -> Button {
        let command = command.into();
        let binding = self.keys.iter().find(|binding| binding.command == command);
        let key = binding.map(|binding| words::help::key_name(binding.key, self.front_end));
        // A page may have no keyboard.
        let key_in_tip = key.as_deref().filter(|_| self.front_end != FrontEnd::Page);
        Button {
            label: label.to_owned(),
            tip: words::buttons::tip(about, key_in_tip),
            key,
            icon: None,
            is_enabled: self.session.allows(&command),
            is_suggested: false,
            command,
        }
    }

    pub fn captioned(&self, command: impl Into<Command>, caption: Caption) -> Button {
        self.button(command, caption.label, caption.about)
    }

    /// The button for a hint, or for its next step.
    pub fn hint_button(&self) -> Button {
        self.further_hint().unwrap_or_else(|| self.captioned(Command::Hint, words::buttons::HINT))
    }

    /// The button for the next step of the hint that is shown, if it has one.
    pub fn further_hint(&self) -> Option<Button> {
        let caption = match self.hint()?.1 {
            HintStep::WhereToLook => words::buttons::HINT_MOVE,
            HintStep::Move => words::buttons::HINT_WHY,
            HintStep::Why => return None,
        };
        Some(Button { is_suggested: true, ..self.captioned(Command::Hint, caption) })
    }

    pub fn with_icon(&self, command: impl Into<Command>, caption: Caption, icon: Icon) -> Button {
        Button { icon: Some(icon), ..self.captioned(command, caption) }
    }
}
