//! Whether a command is possible now. The view's enabled buttons come from here too.

use super::{Mode, Session};
use crate::refusal::require;
use crate::{BoardCommand, ColumnInput, Command, FileCommand, Refusal};

impl Session {
    /// Whether `command` would be accepted now.
    pub(crate) fn allows(&self, command: &Command) -> bool {
        self.check(command).is_ok()
    }

    pub(super) fn check(&self, command: &Command) -> Result<(), Refusal> {
        match (command, &self.mode) {
            (Command::Board(command), Mode::Play) => self.play.check_board(*command),
            (Command::Board(command), Mode::Study) => self.study.check_board(*command),
            (Command::Board(command), Mode::Puzzle(puzzle)) => puzzle.check_board(*command),
            (Command::Board(command), Mode::Edit) => self.editor.check_board(*command),
            (Command::Column(_), Mode::Edit) => Ok(()),
            (Command::Column(input), _) => match self.drop_meant_by(input)? {
                Some(drop) => self.check(&drop.into()),
                None => Ok(()),
            },

            (Command::Play(command), Mode::Play) => self.play.check(*command),
            (Command::Study(command), Mode::Study) => self.study.check(*command),
            (Command::Puzzle(command), Mode::Puzzle(puzzle)) => puzzle.check(*command),
            (Command::Edit(command), Mode::Edit) => self.editor.check(*command),
            (Command::Edit(_), _) => Err(Refusal::NotEditing),
            (
                Command::Play(_)
                | Command::Study(_)
                | Command::Puzzle(_)
                | Command::Hint
                | Command::EditPosition
                | Command::File(FileCommand::CopyMoves | FileCommand::CopyLink),
                Mode::Edit,
            ) => Err(Refusal::NotWhileEditing),
            (Command::Study(_) | Command::Puzzle(_), Mode::Play) => Err(Refusal::NotWhilePlaying),
            (Command::Play(_) | Command::Puzzle(_), Mode::Study) => Err(Refusal::NotWhileStudying),
            (Command::Play(_) | Command::Study(_), Mode::Puzzle(puzzle)) => Err(puzzle.refusal()),

            (Command::Hint, Mode::Play) => {
                require(!self.game().is_over(), Refusal::NothingToHint)?;
                require(!self.play.is_thinking(), Refusal::ComputersTurn)
            }
            (Command::Hint, Mode::Study) => require(!self.game().is_over(), Refusal::NothingToHint),
            (Command::Hint, Mode::Puzzle(puzzle)) => puzzle.require_players_move(),

            (Command::Dialog(command), _) => self.shared.dialogs.check(command),
            (Command::File(FileCommand::Reopen(index)), _) => {
                require(self.shared.dialogs.listed_game(*index).is_some(), Refusal::DialogNotOpen)
            }
            (
                Command::File(_)
                | Command::NewGame
                | Command::Rematch
                | Command::PlayComputer
                | Command::ToggleStudy
                | Command::NewPuzzle
                | Command::EditPosition
                | Command::BackToPlay
                | Command::ToggleSound
                | Command::Quit,
                _,
            ) => Ok(()),
        }
    }

    /// The drop that `input` stands for, unless it only moves the cursor.
    pub(super) fn drop_meant_by(
        &self,
        input: &ColumnInput,
    ) -> Result<Option<BoardCommand>, Refusal> {
        let cursor = &self.shared.cursor;
        let column = cursor.column_to_drop(input, self.game(), self.presentation.notation)?;
        Ok(column.map(BoardCommand::Drop))
    }
}
