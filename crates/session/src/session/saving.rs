//! Saving and loading, asked for and not.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use connect4_rules::{Notation, Side};
use thiserror::Error;

use super::{Mode, Refusal, Session};
use crate::keeping::{Keeper, Shelf};
use crate::rounds::Round;
use crate::{
    Folders, Imported, Record, Seat, Sitter, StoredGame, files, read_game, read_game_file, text,
    words,
};

/// Why a game was not saved. It is still on the board.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum SaveError {
    /// The file holds something that this sitting did not put there or load.
    #[error("{0} already exists, and was not replaced; choose another name")]
    Exists(String),
    /// The system refused.
    #[error("{0}")]
    Failed(String),
}

/// What a sitting knows of its files.
#[derive(Default)]
pub(super) struct Saving {
    keeper: Option<Keeper>,
    /// The game in progress, as last handed to the keeper.
    current: Option<Record>,
    /// The games that are in the history already, by round and moves.
    in_history: HashSet<(u64, Vec<usize>)>,
    /// A game that an earlier sitting left unfinished.
    offer: Option<StoredGame>,
    /// The files that were loaded or saved, and what was in them then.
    own_files: HashMap<PathBuf, Vec<u8>>,
}

impl Saving {
    pub fn new(folders: Option<&Folders>, makes_offer: bool) -> Self {
        let offer = folders
            .filter(|_| makes_offer)
            .and_then(|folders| Shelf::new(folders).left_behind().next());
        Self { offer, ..Self::default() }
    }

    pub fn note_own_file(&mut self, path: &Path) {
        self.own_files.extend(contents(path));
    }
}

/// A plain file's real path and its bytes, if it is no larger than a game's can be.
fn contents(path: &Path) -> Option<(PathBuf, Vec<u8>)> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= files::MAX_FILE_BYTES)?;
    Some((fs::canonicalize(path).ok()?, fs::read(path).ok()?))
}

impl Session {
    /// The moves on the board, for the clipboard: always with columns from 1.
    pub fn copy_moves(&mut self) -> String {
        self.notice = Some("Copied the moves".to_owned());
        Notation::ONE_BASED.format(self.game())
    }

    /// Starts from pasted text: moves, a FEN, a grid or a saved game. It can be undone.
    pub fn paste(&mut self, text: &str) -> Result<(), Refusal> {
        let imported = read_game(text, self.played().rules().into(), self.symbols());
        self.open(
            imported
                .map_err(|cause| Refusal::new(format_args!("that can't be pasted: {cause}")))?,
        );
        Ok(())
    }

    /// Starts from a file. It can be undone, and a bad file changes nothing.
    pub fn load(&mut self, path: &Path) -> Result<(), Refusal> {
        self.open(
            read_game_file(path, self.played().rules().into(), self.symbols())
                .map_err(Refusal::verbatim)?,
        );
        self.saving.note_own_file(path);
        Ok(())
    }

    /// Saves the game as played, or the puzzle that is on the board. Unless told to `replace`, it writes over no file
    /// but one that this sitting loaded or saved, and that has not changed since.
    pub fn save(&mut self, path: &Path, replace: bool) -> Result<(), SaveError> {
        let is_own = contents(path)
            .is_some_and(|(path, bytes)| self.saving.own_files.get(&path) == Some(&bytes));
        let record = match self.puzzling() {
            Some(_) => Record {
                game: self.game().clone(),
                sitters: Seat::BOTH.map(Sitter::usual),
                starter: Seat::One,
            },
            None => self.record(),
        };
        let (text, name) = (record.to_string(), text::printable(&path.display().to_string()));
        match if replace || is_own {
            files::replace(path, &text)
        } else {
            files::create(path, &text)
        } {
            Ok(()) => {
                self.saving.note_own_file(path);
                self.notice = Some(format!("Saved {name}"));
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists && !path.is_dir() => {
                Err(SaveError::Exists(name))
            }
            Err(error) => {
                Err(SaveError::Failed(format!("{name} can't be saved: {error}; try another place")))
            }
        }
    }

    /// The newest `count` games that were kept: those left unfinished, and then the history.
    pub fn stored_games(&mut self, count: usize) -> Vec<StoredGame> {
        self.saving.keeper.as_mut().map(Keeper::flush);
        let shelf = self.folders.as_ref().map(Shelf::new);
        shelf
            .iter()
            .flat_map(|shelf| shelf.left_behind().chain(shelf.history()))
            .take(count)
            .collect()
    }

    /// Puts a stored game on the board.
    pub fn reopen(&mut self, stored: StoredGame) {
        self.open(Imported::Saved(stored.record));
    }

    /// The unfinished game from an earlier sitting that is on offer, in words.
    pub fn offer(&self) -> Option<String> {
        let record =
            &self.saving.offer.as_ref().filter(|_| matches!(self.mode, Mode::Play))?.record;
        Some(format!(
            "Your last game is unfinished, after {}",
            words::count(record.game.moves().len(), "move")
        ))
    }

    /// Whether quitting now would throw away a person's game in progress. It would
    /// not if the game is safely on disk, which this waits to see.
    pub fn quitting_loses_game(&mut self) -> bool {
        self.keep();
        self.rounds.current().is_under_way()
            && !self.is_watching()
            && !self.saving.keeper.as_mut().is_some_and(Keeper::flush)
    }

    pub(super) fn take_up_offer(&mut self) {
        if let Some(offer) = self.saving.offer.clone() {
            self.open(Imported::Saved(offer.record));
        }
    }

    /// Brings the shelf up to date with the game as played.
    pub(super) fn keep(&mut self) {
        let (Some(folders), round, record) = (&self.folders, self.rounds.current(), self.record())
        else {
            return;
        };
        let is_new_result = round.game.is_over()
            && round.played_here
            && self.saving.in_history.insert((round.seed, round.game.moves().to_vec()));
        let (finished, current) =
            (is_new_result.then(|| record.clone()), round.is_under_way().then_some(record));
        if finished.is_none() && current == self.saving.current {
            return;
        }
        self.saving.current.clone_from(&current);
        // An offer ends with a person's first move, or when it is taken up. If it was
        // passed over it goes to the history, so that it is neither lost nor offered for ever.
        let offer = self.saving.offer.take_if(|_| round.has_persons_move() || !round.played_here);
        self.saving.keeper.get_or_insert_with(|| Keeper::new(folders)).queue(
            self.worker.waker.clone(),
            move |shelf| {
                // In this order, so that a kill at any moment leaves the game in one place or both.
                finished.map(|record| shelf.add_to_history(&record)).transpose()?;
                shelf.set_current(current.as_ref())?;
                offer.map_or(Ok(()), |offer| {
                    shelf.retire(&offer.path, Some(offer.record) != current)
                })
            },
        );
    }

    /// Puts the game as played in the history, and says whether there is one.
    pub(super) fn shelve(&mut self) -> bool {
        let (Some(folders), record) = (&self.folders, self.record()) else { return false };
        if self.saving.in_history.insert((self.rounds.current().seed, record.game.moves().to_vec()))
        {
            let keeper = self.saving.keeper.get_or_insert_with(|| Keeper::new(folders));
            keeper.queue(self.worker.waker.clone(), move |shelf| shelf.add_to_history(&record));
        }
        true
    }

    pub(super) fn take_keeping_failure(&mut self) -> Option<String> {
        let (error, folder) =
            (self.saving.keeper.as_mut()?.take_failure()?, self.folders.as_ref()?.data.display());
        Some(format!(
            "Games can't be kept in {folder}: {error}. This one is still here, and can be saved somewhere else."
        ))
    }

    fn record(&self) -> Record {
        let Round { game, sitters, starter, .. } = self.rounds.current().clone();
        Record { game, sitters, starter }
    }

    /// The two sides' symbols in the game as played.
    fn symbols(&self) -> [char; 2] {
        Side::BOTH
            .map(|side| self.rounds.current().sitters[self.seat(side).index()].player.symbol())
    }

    fn open(&mut self, imported: Imported) {
        let starter = self.seat(Side::First);
        match imported {
            Imported::Bare(game) => self.start_next(game, starter),
            Imported::Saved(Record { game, sitters, starter }) => {
                let round = Round::new(game, sitters, starter, self.dice.seed());
                self.start(round);
            }
        }
        self.paused = false;
        self.changed();
    }
}
