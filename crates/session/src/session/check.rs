//! Whether a command is possible now. The view's enabled buttons come from here too.

use super::{Mode, Session};
use crate::dialog::Dialog;
use crate::friend_draft::name_or_usual;
use crate::refusal::require;
use crate::{
    BoardCommand, ColumnInput, Command, DialogCommand, DialogKind, FileCommand, MatchCommand,
    OnlineRefusal, Refusal, Seat, Settings,
};

impl Session {
    /// Whether `command` would be accepted now.
    pub(crate) fn allows(&self, command: &Command) -> bool {
        self.check(command).is_ok()
    }

    pub(super) fn check(&self, command: &Command) -> Result<(), Refusal> {
        match (command, &self.mode) {
            (Command::Board(command), Mode::Play) => self.play.check_board(*command),
            (Command::Board(BoardCommand::Drop(column)), Mode::Online) => {
                self.require_online()?.check_drop(*column)
            }
            (Command::Board(command), Mode::Study) => self.study.check_board(*command),
            (Command::Board(command), Mode::Puzzle(puzzle)) => puzzle.check_board(*command),
            (Command::Board(command), Mode::Edit) => self.editor.check_board(*command),
            (Command::Column(_), Mode::Edit) => Ok(()),
            (Command::Column(input), _) => match self.drop_meant_by(input)? {
                Some(drop) => self.check(&drop.into()),
                None => Ok(()),
            },

            (Command::Match(command), _) => self.require_online()?.check(*command),
            (Command::Hint | Command::ToggleStudy, Mode::Online) if !self.record().is_over() => {
                Err(OnlineRefusal::NoCoach.into())
            }
            (
                Command::Board(_)
                | Command::Play(_)
                | Command::Study(_)
                | Command::Puzzle(_)
                | Command::Learn(_)
                | Command::NewGame
                | Command::Rematch
                | Command::PlayComputer
                | Command::Hint
                | Command::NewPuzzle
                | Command::EditPosition,
                Mode::Online,
            ) => Err(OnlineRefusal::LeaveFirst.into()),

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
                require(!self.record().is_over(), Refusal::NothingToHint)?;
                require(!self.play.is_thinking(), Refusal::ComputersTurn)
            }
            (Command::Hint, Mode::Study) => require(!self.game().is_over(), Refusal::NothingToHint),
            (Command::Hint, Mode::Puzzle(puzzle)) => puzzle.check_hint(),
            (Command::Learn(command), _) => self.check_learning(*command),

            (Command::Dialog(command), _) => self.check_dialog(command),
            (Command::File(FileCommand::Reopen(index)), _) => {
                require(self.shared.dialogs.listed_game(*index).is_some(), Refusal::DialogNotOpen)
            }
            (
                Command::File(_)
                | Command::Link(_)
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

    fn check_dialog(&self, command: &DialogCommand) -> Result<(), Refusal> {
        let front = self.shared.dialogs.front();
        let suits_front = match command {
            DialogCommand::Open(kind) => return self.check_opening(*kind),
            DialogCommand::Confirm => return self.check_confirming(front),
            DialogCommand::Close => front.is_some(),
            DialogCommand::ChooseController(..) => matches!(front, Some(Dialog::Players(_))),
            DialogCommand::EditSettings(_) => matches!(front, Some(Dialog::Settings(_))),
            DialogCommand::EditFriendDraft(_) => matches!(front, Some(Dialog::Friend(_))),
            DialogCommand::EditName(_) => matches!(front, Some(Dialog::Invitation(_))),
        };
        require(suits_front, Refusal::DialogNotOpen)
    }

    fn check_opening(&self, kind: DialogKind) -> Result<(), Refusal> {
        match kind {
            DialogKind::Invitation => self.require_online()?.check_joining(),
            DialogKind::Resign => self.check(&MatchCommand::Resign.into()),
            DialogKind::GameLink => self.require_online().map(|_| ()),
            DialogKind::StudyMenu
            | DialogKind::Lessons
            | DialogKind::Themes
            | DialogKind::Players
            | DialogKind::Share => {
                require(!matches!(self.mode, Mode::Online), OnlineRefusal::LeaveFirst.into())
            }
            DialogKind::Help
            | DialogKind::Settings
            | DialogKind::Games
            | DialogKind::Progress
            | DialogKind::Menu
            | DialogKind::Friend => Ok(()),
        }
    }

    /// Whether `draft` starts a game at this desk, while one by link has the board.
    pub(crate) fn would_leave_link(&self, draft: &Settings) -> bool {
        matches!(self.mode, Mode::Online) && draft.board != self.settings().board
    }

    fn check_confirming(&self, front: Option<&Dialog>) -> Result<(), Refusal> {
        match front.ok_or(Refusal::DialogNotOpen)? {
            Dialog::Settings(draft) => {
                draft.tidied().check().map_err(Refusal::Settings)?;
                require(!self.would_leave_link(draft), OnlineRefusal::LeaveFirst.into())
            }
            Dialog::Friend(dialog) => {
                dialog.draft.order(&self.servers)?;
                require(!dialog.is_waiting, OnlineRefusal::Busy.into())
            }
            Dialog::Invitation(name) => {
                name_or_usual(name, Seat::Two)?;
                self.check_opening(DialogKind::Invitation)
            }
            Dialog::Resign => self.check_opening(DialogKind::Resign),
            Dialog::Players(_) | Dialog::ByMessage | Dialog::Replace(_) | Dialog::Quit(_) => Ok(()),
            Dialog::Help
            | Dialog::StudyMenu
            | Dialog::Lessons
            | Dialog::Themes
            | Dialog::Progress
            | Dialog::Menu
            | Dialog::Share
            | Dialog::GameLink
            | Dialog::Games(_)
            | Dialog::Problem(_) => Err(Refusal::DialogNotOpen),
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
