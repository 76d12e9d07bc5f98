//! The state that front ends draw.

mod coaching;
mod commands;
mod preferences;
mod puzzles;
mod saving;
mod setup;
mod study;
mod thinking;

use std::time::Duration;

use connect4_rules::{Game, Notation, Player, Rules, Side};

use crate::coach::Hint;
use crate::rounds::{Round, Rounds};
use crate::worker::{Desk, Worker};
use crate::{Dice, Folders, Seat, Settings, text, words};
pub use coaching::{Coaching, Mark};
pub use commands::{Command, Refusal};
use puzzles::Puzzling;
pub use saving::SaveError;
use saving::Saving;
pub use setup::Setup;
use study::{Notebook, Study};
use thinking::Answer;

/// What the board is being used for. The game as played waits under the other two.
enum Mode {
    Play,
    Study(Study),
    Puzzle(Puzzling),
}

/// A hint that was asked for. It lasts as long as its position is on the board.
struct HintRequest {
    game: Game,
    found: Option<Hint>,
}

/// One sitting at the game: two seats, the games that they play, and the tally.
pub struct Session {
    rounds: Rounds,
    /// These two follow the current round, in [`Session::follow_round`].
    settings: Settings,
    players: [Player; 2],
    keep_names: [bool; 2],
    notation: Notation,
    folders: Option<Folders>,
    drops: usize,
    notice: Option<String>,
    warning: Option<String>,
    worker: Worker<Answer>,
    dice: Dice,
    pace: Duration,
    paused: bool,
    mode: Mode,
    hint: Option<HintRequest>,
    notebook: Notebook,
    puzzle_rules: Rules,
    saving: Saving,
}

impl Session {
    /// Sits down to play. The engine starts no sooner than the first command or poll.
    pub fn new(setup: Setup) -> Self {
        let mut dice = Dice::new(setup.seed);
        let mut saving = Saving::new(setup.folders.as_ref(), setup.game.moves().is_empty());
        setup.loaded_from.inspect(|path| saving.note_own_file(path));
        let mut session = Self {
            players: setup.sitters.each_ref().map(|sitter| sitter.player.clone()),
            rounds: Rounds::new(Round::new(setup.game, setup.sitters, setup.starter, dice.seed())),
            settings: setup.settings,
            keep_names: setup.keep_names,
            notation: setup.notation,
            folders: setup.folders,
            drops: 0,
            notice: None,
            warning: setup.warning,
            worker: Worker::new(Desk::new(setup.engine, setup.time)),
            dice,
            pace: setup.pace,
            paused: false,
            mode: Mode::Play,
            hint: None,
            notebook: Notebook::default(),
            puzzle_rules: setup.puzzle_rules,
            saving,
        };
        session.follow_round();
        session
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        match &self.mode {
            Mode::Play => self.played(),
            Mode::Study(Study { line, .. }) | Mode::Puzzle(Puzzling { line, .. }) => &line.game,
        }
    }

    /// The game as played, whatever is being studied.
    pub fn played(&self) -> &Game {
        &self.rounds.current().game
    }

    /// Whether the board is being played on, and not studied.
    pub fn is_playing(&self) -> bool {
        matches!(self.mode, Mode::Play)
    }

    /// How columns are numbered.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The seat that plays `side` in this game.
    pub fn seat(&self, side: Side) -> Seat {
        self.rounds.current().seat(side)
    }

    /// The two sides in the order of their seats, so that player 1 can stay on the left.
    pub fn sides_by_seat(&self) -> [Side; 2] {
        Seat::BOTH.map(|seat| Side::after(usize::from(seat != self.seat(Side::First))))
    }

    /// The player of `side` in this game.
    pub fn player(&self, side: Side) -> &Player {
        &self.players[self.seat(side).index()]
    }

    /// Both players, in the order in which they move.
    pub fn players(&self) -> [&Player; 2] {
        Side::BOTH.map(|side| self.player(side))
    }

    /// Whether the computer plays both sides.
    pub fn is_watching(&self) -> bool {
        !self.rounds.current().has_person()
    }

    /// Whose turn it is or how the game ended, in words.
    pub fn status(&self) -> String {
        words::status(self.game(), self.players())
    }

    /// How many games against this opponent the player of `side` has won.
    pub fn wins(&self, side: Side) -> usize {
        self.rounds.wins(self.seat(side))
    }

    /// How many discs have been dropped. It only grows, so a front end can tell a
    /// new disc, which should fall and click, from a board that was swapped in.
    pub fn drops(&self) -> usize {
        self.drops
    }

    /// A short remark on the last command: why it was refused, or the way back.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// Takes the news of something that failed, such as a file that could not be written.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take().or_else(|| self.take_keeping_failure()).as_deref().map(text::printable)
    }

    /// After every change: what the engine was doing is stale, and there may be new work.
    fn changed(&mut self) {
        self.worker.cancel();
        self.hint = self.hint.take().filter(|hint| hint.game == *self.game());
        self.follow_round();
        self.keep();
        self.start_work();
    }

    fn follow_round(&mut self) {
        let Round { game, sitters, starter, .. } = self.rounds.current();
        self.settings.set_players(sitters);
        self.settings.board = game.rules().into();
        self.players = Seat::BOTH.map(|seat| {
            let sitter = &sitters[seat.index()];
            let side = Side::after(usize::from(seat != *starter));
            match self.mode {
                // A puzzle is nobody's game.
                Mode::Puzzle(_) => {
                    Player::new(words::sentence(words::colour(side)), ['x', 'o'][side.index()])
                }
                _ if self.keep_names[seat.index()] => sitter.player.clone(),
                _ => sitter.shown(),
            }
        });
    }
}
