//! Many positions, from arguments or from stdin, each answered in turn.

use std::io::{self, BufRead, IsTerminal};

use connect4_engine::Watch;
use connect4_rules::{Game, Status};
use connect4_session::text::Lines;

use crate::cli::BoardOptions;
use crate::failure::{Failure, Outcome, with_advice};
use crate::output;

/// A line of a position set.
pub struct Entry {
    /// The line's number, from 1.
    pub line: usize,
    /// The position.
    pub game: Game,
    /// The score that the line gives it.
    pub score: Option<i32>,
}

/// The positions in `source`, less blank lines and comments. A bad line is a
/// [`Failure::BadInput`] that names it, and the lines after it are still read.
pub fn entries(source: impl BufRead, board: &BoardOptions) -> impl Iterator<Item = Outcome<Entry>> {
    let read = move |line: usize, text: &str| -> Outcome<Entry> {
        let (rules, notation) = (board.rules()?, board.notation());
        let (moves, score) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [moves, score] if !moves.ends_with(',') && score.parse::<i32>().is_ok() => {
                (moves, score.parse().ok())
            }
            _ => (text, None),
        };
        if score.is_some()
            && let Ok(game) = notation.parse(rules, text)
            && game.moves().len() <= 2
        {
            output::warn(format_args!(
                "warning: line {line}: \"{text}\" is read as the moves {moves} and a score; \
                 write {} if it is all moves",
                notation.format(&game)
            ));
        }
        let game =
            notation.parse(rules, moves).map_err(|error| bad_line(line, with_advice(&error)))?;
        Ok(Entry { line, game, score })
    };
    Lines::new(source).zip(1..).filter_map(move |(text, line)| match text {
        Err(error) => Some(Err(error.into())),
        Ok(Err(bad)) => Some(Err(bad_line(line, bad))),
        Ok(Ok(text)) => {
            let text = text.split('#').next().unwrap_or_default().trim();
            (!text.is_empty()).then(|| read(line, text))
        }
    })
}

/// A fault in a numbered line.
pub fn bad_line(line: usize, cause: impl std::fmt::Display) -> Failure {
    Failure::bad_input(format_args!("line {line}: {cause}"))
}

/// How a finished game is named in place of an answer.
pub fn result(game: &Game) -> Option<&'static str> {
    match game.status() {
        Status::Playing(_) => None,
        Status::Won(side) => Some(["won1", "won2"][side.index()]),
        Status::Tied => Some("tied"),
    }
}

/// Calls `answer` for each position, with a watch that Ctrl-C may cancel. `answer`
/// says whether it finished in time. Bad positions are reported and skipped.
pub fn answer_each(
    arguments: &[String],
    board: &BoardOptions,
    mut answer: impl FnMut(&Game, &Watch) -> Outcome<bool>,
) -> Outcome {
    board.rules()?;
    let (mut any_bad, mut unfinished) = (false, 0);
    for game in games(arguments, board)? {
        let watch = Watch::default();
        match game {
            Ok(game) => unfinished += usize::from(!answer(&game, &watch)?),
            Err(failure @ Failure::BadInput(_)) => {
                any_bad = true;
                failure.report();
            }
            Err(failure) => return Err(failure),
        }
        if watch.is_cancelled() {
            return Err(Failure::other("interrupted"));
        }
    }
    match (any_bad, unfinished) {
        (true, _) => Err(Failure::AlreadyReported),
        (false, 0) => Ok(()),
        (false, count) => Err(Failure::other(format_args!(
            "the time ran out for {count} of the positions, shown as LOW..HIGH; give more with --time"
        ))),
    }
}

fn games<'a>(
    arguments: &'a [String],
    board: &'a BoardOptions,
) -> Outcome<Box<dyn Iterator<Item = Outcome<Game>> + 'a>> {
    if arguments.is_empty() {
        if io::stdin().is_terminal() {
            output::warn(
                "Type one position a line, such as 4453, or - for the empty board. Ctrl-D ends.",
            );
        }
        return Ok(Box::new(entries(io::stdin().lock(), board).map(|entry| Ok(entry?.game))));
    }
    let is_one_column = |text: &String| board.game(text).is_ok_and(|game| game.moves().len() == 1);
    if arguments.len() > 1 && arguments.iter().all(is_one_column) {
        return Err(BoardOptions::needs_quotes(arguments));
    }
    Ok(Box::new(arguments.iter().zip(1..).map(move |(text, number)| match board.game(text) {
        Err(Failure::BadInput(cause)) if arguments.len() > 1 => {
            Err(Failure::BadInput(format!("position {number}: {cause}")))
        }
        game => game,
    })))
}
