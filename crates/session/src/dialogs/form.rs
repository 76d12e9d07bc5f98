//! A dialog that a player has opened, and the command behind it.

use connect4_online::SeatPass;

use super::{Surroundings, friend, players, settings};
use crate::{
    Command, DialogKind, LinkCommand, MatchCommand, OnlineRefusal, Problem, Refusal, StoredGame,
    Values,
};

/// A dialog that a player has opened. Nothing in it takes effect until it is confirmed.
#[derive(Clone, Debug)]
pub struct Form {
    /// Which dialog it is.
    pub kind: DialogKind,
    /// What its fields hold.
    pub values: Values,
    /// What went wrong with the last thing that was asked for in it.
    pub problem: Option<Problem>,
    /// Whether any of those has been changed.
    pub is_edited: bool,
    /// Whether it was opened for what is usually folded away in it.
    pub is_unfolded: bool,
    /// Whether it has been confirmed, and a server has yet to answer.
    pub is_waiting: bool,
    /// The stored games, if it lists or reviews those and the host has read them.
    pub games: Option<Vec<StoredGame>>,
    /// The pass, if it shows one and the server has made that.
    pub pass: Option<SeatPass>,
}

impl Form {
    /// The form of this `kind`, as it is when it opens.
    pub(crate) fn new(kind: DialogKind, around: &Surroundings<'_>) -> Self {
        let values = match kind {
            DialogKind::Players => players::values(around),
            DialogKind::Names | DialogKind::Settings => settings::values(around),
            DialogKind::Friend => friend::new_game_values(around),
            DialogKind::Invitation => friend::invitation_values(around),
            _ => Values::default(),
        };
        Self {
            kind,
            values,
            problem: None,
            is_edited: false,
            is_unfolded: false,
            is_waiting: false,
            games: None,
            pass: None,
        }
    }

    /// The command that confirming the form sends, or why its values make none.
    pub fn command(&self, around: &Surroundings<'_>) -> Result<Command, Refusal> {
        match self.kind {
            _ if self.is_waiting => Err(OnlineRefusal::Busy.into()),
            DialogKind::Players => Ok(players::command(&self.values, around)),
            DialogKind::Names | DialogKind::Settings => Ok(settings::command(&self.values, around)),
            DialogKind::Friend => friend::new_game_command(&self.values, around),
            DialogKind::Invitation => friend::invitation_command(&self.values),
            DialogKind::Tournament => Ok(LinkCommand::SetUpTournament.into()),
            DialogKind::Resign => Ok(MatchCommand::Resign.into()),
            DialogKind::Unseat => Ok(MatchCommand::Unseat.into()),
            DialogKind::Forget => Ok(LinkCommand::Forget.into()),
            // These have nothing to confirm.
            DialogKind::Help
            | DialogKind::StudyMenu
            | DialogKind::Lessons
            | DialogKind::Themes
            | DialogKind::Openings
            | DialogKind::Paste
            | DialogKind::Progress
            | DialogKind::Games
            | DialogKind::Share
            | DialogKind::Menu
            | DialogKind::MoveSeat
            | DialogKind::HandOverSeat
            | DialogKind::GameLink => Err(Refusal::DialogNotOpen),
        }
    }
}
