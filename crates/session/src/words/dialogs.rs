//! The dialogs' titles and text.

use std::path::Path;
use std::time::Duration;

use connect4_engine::Level;
use connect4_rules::{Game, Notation, Side};

use super::game::{isolated, shown_player};
use super::grammar::{count, file_name, sentence};
use super::voice::Voice;
use crate::dialog::QuitRisk;
use crate::{Controller, FrontEnd, Seat, StoredGame};

pub(crate) const HELP_TITLE: &str = "How to play";
pub(crate) const STUDY_TITLE: &str = "Study";
pub(crate) const LESSONS_TITLE: &str = "Lessons";
pub(crate) const THEMES_TITLE: &str = "Puzzles by theme";
pub(crate) const PROGRESS_TITLE: &str = "Progress";
pub(crate) const PLAYERS_TITLE: &str = "Who plays?";
pub(crate) const SETTINGS_TITLE: &str = "Settings";
pub(crate) const GAMES_TITLE: &str = "Saved games";
pub(crate) const SHARE_TITLE: &str = "Share";
pub(crate) const MENU_TITLE: &str = "More";
pub(crate) const PROBLEM_TITLE: &str = "Something went wrong";

pub(crate) const QUIT_TITLE: &str = "Quit, and lose a game?";
pub(crate) const QUIT_KEYS: &str = "y quits; any other key plays on";

pub(crate) const REPLACE_TITLE: &str = "Replace the file?";
pub(crate) const REPLACE_KEYS: &str = "y replaces it; any other key goes back";

pub(crate) const ANOTHER_BOARD: &str =
    "Another board starts a new game. Undo brings this one back.";
pub(crate) const READING_GAMES: &str = "Reading the history…";
pub(crate) const NO_GAMES: &str = "Finished games will be listed here.";

pub(crate) fn quit_risk(risk: QuitRisk) -> &'static str {
    match risk {
        QuitRisk::NotStored => "A game that you played could not be kept.",
        QuitRisk::UnfinishedPosition => "The position that you are setting up is not kept.",
        QuitRisk::StillSaving => "The game is still being saved. This closes as soon as it is.",
    }
}

pub(crate) fn what_is_shared(game: &Game) -> &'static str {
    if game.is_over() {
        "The link opens this game, ready to review. It holds the moves, and no names."
    } else {
        "The link opens this position, ready to play on. It holds the moves, and no names."
    }
}

pub(crate) fn unreadable_bookmarks(number: usize) -> String {
    format!(
        "This list lacks {} by link whose bookmark is damaged, or from a newer Connect 4. \
         The link to a game still opens your seat.",
        count(number, "game")
    )
}

pub(crate) fn file_exists(path: &Path) -> String {
    format!("{} already exists.", file_name(path))
}

/// "Player 1: black, starts"
pub(crate) fn seat_heading(seat: Seat, colour: &str, starts: bool) -> String {
    let starts = if starts { ", starts" } else { "" };
    format!("{}: {colour}{starts}", seat.default_player())
}

pub(crate) fn controller_title(controller: Controller) -> String {
    match controller {
        Controller::Human => "Person".to_owned(),
        computer => sentence(computer),
    }
}

pub(crate) fn controller_description(controller: Controller) -> &'static str {
    match controller {
        Controller::Human => "Someone at this screen",
        Controller::Bot(_) => "Your own program",
        Controller::Auto => "Gets stronger as you win, and gentler as you lose",
        Controller::Computer(Level::Random) => "Drops anywhere",
        Controller::Computer(Level::Beginner) => "Often misses your threats",
        Controller::Computer(Level::Easy) => "Blocks a threat, but plans nothing",
        Controller::Computer(Level::Medium) => "Sets simple traps",
        Controller::Computer(Level::Hard) => "Plans several moves ahead",
        Controller::Computer(_) => "Never makes a mistake on 7×6",
    }
}

/// "Ann against Bo, 21 moves: Ann wins! (2 days ago)"
pub(crate) fn stored_game(stored: &StoredGame, front_end: FrontEnd) -> String {
    let game = &stored.record.game;
    let mut players = Side::BOTH.map(|side| shown_player(stored.record.participant(side)));
    if front_end == FrontEnd::Page {
        players = players.map(isolated);
    }
    let voice = Voice::new(players, Notation::ONE_BASED);
    let record = &stored.record;
    let state = match record.early_end {
        Some(end) => voice.early_end(end, record, None),
        None if game.is_over() => voice.status(game),
        None => "unfinished".to_owned(),
    };
    let [first, second] = &voice.players;
    let moves = count(game.moves().len(), "move");
    format!("{first} against {second}, {moves}: {state} ({})", age(stored.age))
}

fn age(age: Duration) -> String {
    let minutes = (age.as_secs() / 60) as usize;
    let hours = minutes / 60;
    let days = hours / 24;
    let span = if days > 0 {
        count(days, "day")
    } else if hours > 0 {
        count(hours, "hour")
    } else if minutes > 0 {
        count(minutes, "minute")
    } else {
        return "just now".to_owned();
    };
    format!("{span} ago")
}
