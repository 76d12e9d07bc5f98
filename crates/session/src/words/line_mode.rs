//! What line mode says. The words that are typed to it are a promise to scripts, and
//! are never translated.

use std::fmt::Display;
use std::path::Path;

use super::grammar::file_name;
use super::help::rules_of_play;
use crate::LESSONS;
use crate::view::{CoachPanel, View};

/// The first line, for a person.
pub const GREETING: &str =
    "Type a column number and press Enter. Type help for the other commands.";
/// Under a puzzle's board.
pub const PUZZLE_SYMBOLS: &str = "Black is x, and Red is o.";
/// Under a board that has a plan drawn on it.
pub const PLAN_KEY: &str =
    "Numbers are the moves to come, \"!\" is a threat, \"*\" a star and \"•\" a dot.";
/// The answer to `review` in a puzzle.
pub const NO_REVIEW_IN_PUZZLE: &str = "A review is of a game; type close to leave the puzzles";

/// The answer to `accept` or `decline`, when no offer has been printed.
pub const NO_OFFER: &str = "No offer is open";
/// Why line mode ended while it was waiting for a server.
pub const NO_ANSWER: &str =
    "the server has not answered; run this again to see how the game stands";

const COMMANDS: &str = "\
undo       take back a move, or a new game
redo       play it again; after a wrong try at a puzzle, step forward
new        start again with the same sides
rematch    start again with the sides swapped
resume     let two computers play on after an undo
hint       the best column, and why
puzzle     a new puzzle
retry      try a puzzle's move again
lessons    list the lessons
lesson N   start that lesson, or without N the next one
next       go on with the lesson
close      leave the puzzles or the lesson
progress   everyone's results, lessons and mistakes
review     judge every move so far
save FILE  save the game
load FILE  load a saved game, or a position in any form
help       print this
quit       leave";

const LINK_COMMANDS: &str = "\
undo       ask to take your last move back
draw       offer a draw
rematch    ask to play again, with the sides swapped
accept     agree to your opponent's offer
decline    turn it down, or withdraw your own
claim      take the win from an opponent who has long gone
resign     give up this game
help       print this
quit       leave, and keep your seat";

/// The answer to `lesson` with something that is no lesson's number.
pub fn lesson_number_needed() -> String {
    format!("Give a number from 1 to {}, as in: lesson 2", LESSONS.len())
}

/// The answer to `help`.
pub fn help(view: &View) -> String {
    help_with(view, COMMANDS)
}

/// The answer to `help` in a game by link.
pub fn link_help(view: &View) -> String {
    help_with(view, LINK_COMMANDS)
}

/// "Ann (x): here, 2:58 left. Bo (o): you, 3:00 left. Games won: 1 – 0"
pub fn link_players(view: &View) -> String {
    let Some(tally) = &view.tally else { return String::new() };
    let mut line = String::new();
    for (colour, state) in tally.colours.into_iter().zip(tally.states.iter().flatten()) {
        let player = view.player(colour);
        line += &format!(
            "{} ({}): {}. ",
            player.name,
            player.symbol,
            super::online::player_state(state)
        );
    }
    format!("{line}Games won: {}", tally.score)
}

/// Why a game by link can't be opened. Line mode does not try again.
pub fn no_game(view: &View) -> String {
    let message = view.message.as_ref().map(|message| message.text.as_str()).unwrap_or_default();
    format!("that game can't be opened. {}", message.trim_end_matches(super::online::TRYING_AGAIN))
}

fn help_with(view: &View, commands: &str) -> String {
    let rules = rules_of_play(view.board.rules);
    let [first, second] =
        view.players.each_ref().map(|it| format!("{} plays {}", it.name, it.symbol));
    let columns = column_range(view);
    format!("{rules}\n{first}, and {second}.\n{columns:<10} drop a disc in that column\n{commands}")
}

/// The answer to a line that is too long, or not text.
pub fn unreadable(cause: impl Display, view: &View) -> String {
    format!("That can't be read: {cause}; choose a column from {}", column_range(view))
}

/// The answer to `save` or `load` alone.
pub fn file_name_needed(command: &str) -> String {
    format!("Name the file, as in: {command} game.c4")
}

/// The answer to `save` onto someone else's file. Line mode asks no questions.
pub fn not_replaced(path: &Path) -> String {
    format!("{} already exists, and was not replaced; choose another name", file_name(path))
}

/// The coach's panel on one line, with the `commands` that can be typed now.
pub fn coaching(panel: &CoachPanel, commands: &[&str]) -> String {
    let text = [std::slice::from_ref(&panel.text), &panel.instructions[..]].concat().join(" ");
    if commands.is_empty() {
        return format!("{}. {text}", panel.heading);
    }
    format!("{}. {text} ({})", panel.heading, commands.join(", "))
}

fn column_range(view: &View) -> String {
    let columns = &view.board.columns;
    format!("{} to {}", columns[0].number, columns[columns.len() - 1].number)
}
