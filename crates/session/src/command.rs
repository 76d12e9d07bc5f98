//! Everything that a player can ask for.

use std::path::PathBuf;

use connect4_coach::Theme;
use connect4_formats::{Colour, Settings};
use connect4_online::ServerUrl;
use connect4_online::api::{NewGame, OfferKind, Whose};
use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

use crate::{FieldId, Value};

/// Something that a player does.
///
/// A variant that serde skips is one that the page never sends. Most stand behind a form, and
/// are sent by confirming it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Command {
    /// Acts on the board, in whichever mode.
    Board(BoardCommand),
    /// Chooses a column, and perhaps drops in it.
    Column(ColumnInput),
    /// Is only for a game that is being played.
    Play(PlayCommand),
    /// Is only for a game that is being studied.
    Study(StudyCommand),
    /// Is only for a puzzle.
    Puzzle(PuzzleCommand),
    /// Opens a lesson, the openings, or puzzles of one kind.
    Learn(LearnCommand),
    /// Is only for a position that is being set up.
    Edit(EditCommand),
    /// Opens or leaves a game by link.
    Link(LinkCommand),
    /// Is only for a player of a game by link.
    Match(MatchCommand),
    /// Opens, fills in or closes a dialog.
    Dialog(DialogCommand),
    /// Takes a game from, or gives one to, a file or the clipboard.
    File(FileCommand),
    /// Starts again with the same sides.
    NewGame,
    /// Starts again, and the other player moves first.
    Rematch,
    /// Gives the second seat to `auto`, which starts gently.
    PlayComputer,
    /// Goes to the game at this desk, with the players, the starter and the clock in these settings.
    #[serde(skip)]
    ChoosePlayers(Box<Settings>),
    /// Puts these settings in force.
    #[serde(skip)]
    ChangeSettings(Box<Settings>),
    /// The same, and then sets the tally to 0 – 0.
    #[serde(skip)]
    ResetTally(Box<Settings>),
    /// Puts these settings in force, and lets any new names go on with the tally of the old ones.
    #[serde(skip)]
    KeepTally(Box<Settings>),
    /// Starts from this position against a friend, who is sent a link after each move.
    #[serde(skip)]
    StartByMessage(Box<Game>),
    /// Asks where to look; asked again, for the best column; and then why.
    Hint,
    /// Asks for the best column and the reason at once.
    #[serde(skip)]
    WholeHint,
    /// Opens the analysis and the review of the game, or closes them.
    ToggleStudy,
    /// Shows the column rules of any plan on the board, or goes back to its picture.
    ToggleRules,
    /// Opens a new puzzle, of the same set as any that is open.
    NewPuzzle,
    /// Starts to set up a position, from the one on the board.
    EditPosition,
    /// Leaves the study, the puzzles or the setting up, for the game that they came from.
    BackToPlay,
    /// Turns the sound off or on.
    ToggleSound,
    /// Ends the session, after a question if a game would be lost.
    Quit,
    /// Ends the session, whatever is lost.
    #[serde(skip)]
    QuitAnyway,
}

impl Command {
    /// Whether only one mode takes it, so that every other mode refuses it.
    pub(crate) fn is_for_one_mode(&self) -> bool {
        matches!(
            self,
            Self::Play(_) | Self::Study(_) | Self::Puzzle(_) | Self::Edit(_) | Self::Match(_)
        )
    }
}

/// What can be done on the board. Each mode gives these its own meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum BoardCommand {
    /// Drops a disc in this column, from 0.
    Drop(usize),
    /// Goes back to a person's last turn or, on an empty board, to the game before.
    /// In study and in a puzzle, steps back.
    Undo,
    /// Does again what was undone. In study and in a puzzle, steps forward.
    Redo,
}

/// A way to name a column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ColumnInput {
    /// Moves the cursor one column left.
    Left,
    /// Moves the cursor one column right.
    Right,
    /// Moves the cursor to the leftmost column.
    Home,
    /// Moves the cursor to the rightmost column.
    End,
    /// Moves the cursor to this column, from 0.
    Select(usize),
    /// Drops at the cursor.
    Enter,
    /// Drops in the column with this number. On a board too wide for single digits it
    /// only moves the cursor: 1 and then 2 goes to column 12.
    Digit(u8),
    /// Drops in the column that this text names, by number, letter or cell.
    #[serde(skip)]
    Text(String),
}

/// What can be done only while playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum PlayCommand {
    /// Stops the computer or the clock, or lets it go on.
    TogglePause,
    /// Takes up the unfinished game that is on offer.
    Continue,
}

/// What can be done only while studying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum StudyCommand {
    /// Shows the game as played, after this many moves.
    GoTo(usize),
    /// Shows the game as played, where the line on the board leaves it.
    BackToGame,
    /// Shows the next of the few moments that there is most to learn from.
    NextMistake,
    /// Shows the line that makes the last move a mistake.
    ShowWhy,
    /// Lets the player play the win that a mistake missed or allowed.
    TryIt,
    /// Lets the player try to stop that win's plan.
    Defend,
    /// Shows the next move's scores in place of the last move's mistake, or the other way round.
    ToggleScores,
    /// Goes back before a mistake, to find the move.
    TryAgain,
    /// Opens the explorer at the position before a mistake in the opening.
    Explore,
    /// Plays on from the position on the board, as a new game.
    PlayFromHere,
}

/// What can be done only in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum PuzzleCommand {
    /// Takes back a wrong try, or starts a win that was tried out again.
    TryAgain,
    /// Goes on from a task of a lesson that is solved.
    Next,
}

/// A way to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum LearnCommand {
    /// Opens the lesson at this place in the course, from 0, where it was left.
    Lesson(usize),
    /// Starts the first lesson that is not done.
    NextLesson,
    /// Opens a puzzle of this set.
    Puzzles(PuzzleSet),
    /// Opens the explorer of openings, at the empty board.
    Explore,
}

/// The puzzles that follow one another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum PuzzleSet {
    /// Any kind. Every other one is an own mistake, while some are unsolved.
    #[default]
    Mixed,
    /// Those about one theme.
    About(#[cfg_attr(feature = "typescript", ts(type = "string"))] Theme),
    /// The unsolved mistakes that reviews have found.
    OwnMistakes,
    /// The trainer's openings, for the side that moves first.
    OpeningFirst,
    /// The same, for the side that moves second.
    OpeningSecond,
}

impl PuzzleSet {
    /// The trainer's openings for `side`.
    pub fn of_openings(side: Side) -> Self {
        if side == Side::First { Self::OpeningFirst } else { Self::OpeningSecond }
    }
}

/// What can be done only while setting up a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum EditCommand {
    /// Puts a disc at the cursor, which moves up.
    Put(Colour),
    /// Takes out the disc at the cursor or, if there is none, the one under it.
    Remove,
    /// Makes an empty cell black, a black one red, and a red one empty.
    Cycle(#[cfg_attr(feature = "typescript", ts(type = "{ column: number, row: number }"))] Cell),
    /// Puts a disc of this colour in a cell, or takes it out if it is there.
    Toggle(
        #[cfg_attr(feature = "typescript", ts(type = "{ column: number, row: number }"))] Cell,
        Colour,
    ),
    /// Moves the cursor up.
    Up,
    /// Moves the cursor down.
    Down,
    /// Takes out every disc.
    Clear,
    /// Exchanges left and right.
    Mirror,
    /// Lets the other colour move.
    SwitchMover,
    /// Makes the position the game, and opens it for study with its best move.
    Done,
}

/// A way into or out of a game by link. Each link is text that holds one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum LinkCommand {
    /// Opens a game, and asks before it takes a free seat.
    Open(String),
    /// Opens a game, and takes a free seat at once.
    #[serde(skip)]
    Join {
        /// Which game.
        link: String,
        /// The player's name, unless it is the remembered one.
        name: Option<String>,
    },
    /// Asks a server to make a game, and opens that.
    #[serde(skip)]
    Create {
        /// The server, unless it is the host's own.
        server: Option<ServerUrl>,
        /// Its address as the player typed it, to be remembered.
        typed_server: String,
        /// What was chosen for the game.
        game: Box<NewGame>,
    },
    /// Takes the seat that the open game's pass is for, or else its free one, under this name.
    #[serde(skip)]
    TakeSeat(String),
    /// Starts the host's own server, for the games that it has from earlier runs.
    #[serde(skip)]
    HostAgain,
    /// Opens the page that sets a tournament up. A host that has no server starts its own for that.
    SetUpTournament,
    /// Opens the page of the tournament that the open game is part of.
    OpenTournament,
    /// Takes the open game, whose server can't be reached, off the list. Its link still has the seat.
    Forget,
    /// Goes back to the game at this desk. The seat is kept.
    Leave,
    /// Asks again how the games stand, if one of them is being offered.
    LookAgain,
}

/// What a player of a game by link can do, besides dropping a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum MatchCommand {
    /// Gives up, without a question.
    Resign,
    /// Asks the opponent for something.
    Offer(OfferKind),
    /// Agrees to the opponent's offer.
    Accept(OfferKind),
    /// Turns down the opponent's offer, or withdraws one's own.
    Decline(OfferKind),
    /// Takes the win from an opponent who has long gone.
    Claim,
    /// Frees the seat of a guest who has yet to move.
    Unseat,
    /// Deletes an invitation that nobody has taken up.
    Cancel,
}

/// A dialog that a player can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum DialogKind {
    /// The rules and the keys.
    Help,
    /// The ways to study.
    StudyMenu,
    /// The lessons.
    Lessons,
    /// The sets of puzzles.
    Themes,
    /// The explorer and the trainer of openings.
    Openings,
    /// The box to paste a position in.
    Paste,
    /// Everyone's results, lessons and mistakes.
    Progress,
    /// The choice of who plays.
    Players,
    /// The names of the people at this desk, and their tally.
    Names,
    /// The settings.
    Settings,
    /// The history, files and the clipboard.
    Games,
    /// The link to the game on the board.
    Share,
    /// The buttons that a narrow toolbar has no room for.
    Menu,
    /// The way to start a game with a friend who is elsewhere.
    Friend,
    /// The way to host a tournament on this computer.
    Tournament,
    /// The seat that can be taken in the game by link.
    Invitation,
    /// The link to the game by link.
    GameLink,
    /// The private link that moves the player's seat to another device.
    MoveSeat,
    /// The private link that gives the opponent their seat back, on another device.
    HandOverSeat,
    /// The question before resigning it.
    Resign,
    /// The question before its guest's seat is freed.
    Unseat,
    /// The question before it is taken off the list.
    Forget,
}

impl DialogKind {
    /// The seat that the dialog shows a pass for, if it shows one.
    pub fn seat_of_pass(self) -> Option<Whose> {
        match self {
            Self::MoveSeat => Some(Whose::Own),
            Self::HandOverSeat => Some(Whose::Opponent),
            _ => None,
        }
    }
}

/// What can be done with a dialog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum DialogCommand {
    /// Opens one.
    Open(DialogKind),
    /// Opens one, with nothing in it folded away.
    OpenUnfolded(DialogKind),
    /// Closes the one in front, or answers its question with no.
    Close,
    /// Puts the form in front in force, or answers its question with yes.
    Confirm,
    /// Changes these fields of the form in front.
    Edit(Vec<(FieldId, Value)>),
}

/// What can be done with files and the clipboard. A finished game that is opened is only looked at,
/// in a study. Any other becomes the game at this desk, which can be undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FileCommand {
    /// Copies the moves on the board, always with columns from 1.
    CopyMoves,
    /// Says that the front end has copied the link, which only it can make whole.
    CopyLink,
    /// Starts from the query of the page's address, if that holds a game.
    #[serde(skip)]
    OpenLink(String),
    /// Starts from text: a saved game, a position in any form, or a game's link.
    #[serde(skip)]
    Paste(String),
    /// Starts from a file that holds any of those.
    #[serde(skip)]
    Load(PathBuf),
    /// The same, but the file always becomes the game at this desk, and never opens for study.
    #[serde(skip)]
    LoadToPlay(PathBuf),
    /// Saves the game as played, or the puzzle on the board. It asks before it replaces
    /// a file that this session did not load or save.
    #[serde(skip)]
    Save(PathBuf),
    /// Saves without asking, because a file chooser already has.
    SaveOver(PathBuf),
    /// Opens a study of the game at this place in the open list of games.
    Study(usize),
    /// Goes on with the unfinished game at this place in that list.
    Reopen(usize),
    /// Asks whether to delete the game at this place in that list.
    AskToDelete(usize),
    /// Deletes the stored game with this id.
    #[serde(skip)]
    Delete(String),
}

macro_rules! into_command {
    ($($variant:ident($kind:ty)),+) => {
        $(impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$variant(command)
            }
        })+
    };
}

into_command!(
    Board(BoardCommand),
    Column(ColumnInput),
    Play(PlayCommand),
    Study(StudyCommand),
    Puzzle(PuzzleCommand),
    Learn(LearnCommand),
    Edit(EditCommand),
    Link(LinkCommand),
    Match(MatchCommand),
    Dialog(DialogCommand),
    File(FileCommand)
);

impl From<DialogKind> for Command {
    fn from(kind: DialogKind) -> Self {
        Self::Dialog(DialogCommand::Open(kind))
    }
}
