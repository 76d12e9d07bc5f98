//! What every part of a view is worked out from.

use connect4_coach::{ForcedWin, Hint, HintReason};
use connect4_formats::{Colour, DiscSet, Seat, Settings};
use connect4_rules::{Game, Side, Status};
use connect4_session::dialogs::settings;
use connect4_session::{BoardCommand, Command, DialogKind, HintStep, Session};
use connect4_words::{NamedPlayer, Naming, Phrase, colour_name, msg};

use crate::keys::{Keys, key_name};
use crate::{Button, Capabilities, GameState, Icon, Key, Presentation, StatusView};

/// What every part of a view is worked out from.
pub(crate) struct Scene<'a> {
    pub session: &'a Session,
    pub presentation: &'a Presentation,
    pub capabilities: Capabilities,
    /// The position on the board.
    pub game: &'a Game,
    pub naming: Naming,
    /// The keys of the main screen, which its buttons name.
    pub keys: Keys,
}

impl<'a> Scene<'a> {
    pub fn new(session: &'a Session, presentation: &'a Presentation, keys: Keys) -> Self {
        Self {
            session,
            presentation,
            capabilities: presentation.capabilities,
            game: session.modes().game(),
            naming: naming(session, presentation),
            keys,
        }
    }

    /// `phrase` in the player's language.
    pub fn say(&self, phrase: Phrase) -> String {
        self.presentation.catalogue.say(&phrase)
    }

    /// An attribute of the message in `phrase`, which is empty if the message lacks it.
    pub fn attribute(&self, phrase: &Phrase, name: &str) -> String {
        self.presentation.catalogue.attribute(phrase, name)
    }

    pub fn key_name(&self, key: Key) -> Phrase {
        key_name(key, self.capabilities)
    }

    pub fn allows(&self, command: impl Into<Command>) -> bool {
        self.session.check(&command.into()).is_ok()
    }

    /// The button for `command`. Its tooltip is the `tip` of the `label`'s message.
    pub fn button(&self, command: impl Into<Command>, label: Phrase) -> Button {
        self.button_among(&self.keys, command.into(), label)
    }

    /// The same, on a screen that has these `keys`.
    pub fn button_among(&self, keys: &Keys, command: Command, label: Phrase) -> Button {
        let key = keys.keys_of(&command).next().map(|key| self.key_name(key));
        let tip = self.attribute(&label, "tip");
        Button {
            // A phone has no keys, so a page names them only where it knows of a mouse.
            tip: match key.clone().filter(|_| !self.capabilities.may_be_phone) {
                None => tip,
                Some(key) if tip.is_empty() => self.say(msg!("tip-only-key", key = key)),
                Some(key) => self.say(msg!("tip-with-key", tip = tip, key = key)),
            },
            label: self.say(label),
            key: key.map(|key| self.say(key)),
            icon: None,
            is_enabled: self.session.check(&command).is_ok(),
            is_suggested: false,
            repeats: matches!(command, Command::Board(BoardCommand::Undo | BoardCommand::Redo)),
            command,
        }
    }

    /// Whether a plan is shown with its column rules. Where nothing is redrawn, it always is.
    pub fn shows_rules(&self) -> bool {
        self.session.shared().shows_rules || !self.capabilities.can_redraw
    }

    /// The button that shows or hides the rules of `win`, if it has a plan.
    pub fn rules_button(&self, win: &ForcedWin) -> Option<Button> {
        let label = if self.shows_rules() { msg!("just-picture") } else { msg!("how-exactly") };
        win.plan
            .as_ref()
            .filter(|_| !self.game.is_over())
            .map(|_| self.button(Command::ToggleRules, label))
    }

    /// The hint, once it is found, and how much of it is shown.
    pub fn hint(&self) -> Option<(&'a Hint, HintStep)> {
        let request = self.session.shared().hint.as_ref()?;
        Some((request.found.as_ref()?, request.step))
    }

    /// Whether the players are waiting for a hint to be found.
    pub fn awaits_hint(&self) -> bool {
        self.session.shared().hint.as_ref().is_some_and(|request| request.found.is_none())
    }

    /// The button for a hint, or for its next step.
    pub fn hint_button(&self) -> Button {
        let first = || self.button(Command::Hint, msg!("hint")).with_icon(Icon::BULB);
        self.further_hint().unwrap_or_else(first)
    }

    /// The button for the next step of the hint that is shown, if it has one.
    pub fn further_hint(&self) -> Option<Button> {
        let label = match self.hint()? {
            (_, HintStep::WhereToLook) => msg!("hint-next-move"),
            (hint, HintStep::Move) if hint.reason != HintReason::Answer => msg!("hint-next-why"),
            _ => return None,
        };
        Some(self.button(Command::Hint, label).suggested(true).with_icon(Icon::BULB))
    }

    /// `status` as it is said to whoever plays `own_side`, or to both players.
    pub fn status(&self, status: Status, own_side: Option<Side>) -> StatusView {
        let state = match status {
            Status::Playing(side) => GameState::Playing(self.naming.colour(side)),
            Status::Won(side) => GameState::Won(self.naming.colour(side)),
            Status::Tied => GameState::Tied,
        };
        StatusView { state, text: self.say(self.naming.status(status, own_side)) }
    }
}

/// The settings whose looks are shown, which are those on the form while it is open.
pub(crate) fn previewed_settings(session: &Session) -> Settings {
    match session.shared().dialogs.front_form().filter(|form| form.kind == DialogKind::Settings) {
        Some(form) => settings::draft(&form.values, &session.surroundings()),
        None => session.shared().remembered.clone(),
    }
}

/// The discs that are shown. Text has only black and red.
pub(crate) fn discs(session: &Session, capabilities: Capabilities) -> DiscSet {
    if capabilities.has_pointer { previewed_settings(session).discs } else { DiscSet::BlackRed }
}

fn naming(session: &Session, presentation: &Presentation) -> Naming {
    let modes = session.modes();
    let mut naming = Naming::of_record(modes.record(), presentation.keeps_name, session.notation());
    naming.first_colour = modes.first_colour();
    naming.discs = discs(session, presentation.capabilities);

    let own_side = modes.desk.round().own_side().filter(|_| modes.top().is_none());
    let link_game = modes.online().and_then(|online| online.game.as_ref());
    for (side, player) in Side::BOTH.into_iter().zip(&mut naming.players) {
        let is_free_seat = link_game.is_some_and(|game| game.state.names[side.index()].is_none());
        if !modes.has_players() {
            // A puzzle is nobody's game, so its players go by their colours.
            let name = colour_name(Colour::Black.of_side(side), naming.discs).on_its_own();
            let symbol = Seat::BOTH[side.index()].default_player().symbol();
            *player = NamedPlayer { name, symbol, is_computer: false };
        } else if own_side == Some(side) {
            player.name = msg!("you");
        } else if own_side.is_some() || is_free_seat {
            player.name = msg!("your-friend");
        }
    }
    naming
}
