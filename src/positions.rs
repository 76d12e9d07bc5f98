//! Many positions, from arguments or from stdin, each answered in turn.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal};

use connect4_desktop::Lines;
use connect4_engine::Watch;
use connect4_rules::{Game, Side, Status};
use connect4_session::words::unreadable_moves;

use crate::failure::{CliResult, Failure};
use crate::options::BoardOptions;
use crate::output;

/// A line of a position set.
pub struct PositionLine {
    /// The line's number, from 1.
    pub number: usize,
    /// The position.
    pub game: Game,
    /// The score that the line gives it.
    pub score: Option<i32>,
}

/// The positions in `source`, less blank lines and comments. A bad line is a
/// [`Failure::BadInput`] that names it, and the lines after it are still read.
pub fn read_lines<'a>(
    source: impl BufRead + 'a,
    board: &'a BoardOptions,
) -> io::Result<impl Iterator<Item = CliResult<PositionLine>>> {
    Ok(Lines::new(source)?.zip(1..).filter_map(|(line, number)| match line {
        Ok(Ok(text)) => read_line(&text, number, board).transpose(),
        Ok(Err(cause)) => Some(Err(bad_line(number, cause))),
        Err(error) => Some(Err(error.into())),
    }))
}

fn read_line(text: &str, number: usize, board: &BoardOptions) -> CliResult<Option<PositionLine>> {
    let text = text.split('#').next().unwrap_or_default().trim();
    if text.is_empty() {
        return Ok(None);
    }
    let rules = board.rules()?;
    let notation = board.notation();
    let Some((moves, score)) = split_score(text) else {
        let game = notation
            .parse(rules, text)
            .map_err(|error| bad_line(number, unreadable_moves(&error)))?;
        return Ok(Some(PositionLine { number, game, score: None }));
    };
    if let Ok(as_moves) = notation.parse(rules, text)
        && as_moves.moves().len() <= 2
    {
        output::warn(format_args!(
            "warning: line {number}: \"{text}\" is read as the moves {moves} and a score; \
             write {} if it is all moves",
            notation.format(&as_moves)
        ));
    }
    let game =
        notation.parse(rules, moves).map_err(|error| bad_line(number, unreadable_moves(&error)))?;
    Ok(Some(PositionLine { number, game, score: Some(score) }))
}

/// The two parts of a `MOVES SCORE` line.
fn split_score(text: &str) -> Option<(&str, i32)> {
    let fields: Vec<&str> = text.split_whitespace().collect();
    match fields[..] {
        [moves, score] if !moves.ends_with(',') => Some((moves, score.parse().ok()?)),
        _ => None,
    }
}

/// A fault in a numbered line.
pub fn bad_line(number: usize, cause: impl Display) -> Failure {
    Failure::bad_input(format_args!("line {number}: {cause}"))
}

/// How a finished game is named in place of an answer.
pub fn result_name(game: &Game) -> Option<&'static str> {
    match game.status() {
        Status::Playing(_) => None,
        Status::Won(Side::First) => Some("won1"),
        Status::Won(Side::Second) => Some("won2"),
        Status::Tied => Some("tied"),
    }
}

/// Whether an answer is whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answered {
    /// It is.
    Fully,
    /// The search was stopped, and the answer is a range.
    Partly,
}

/// Calls `answer` for each position, with a watch that Ctrl-C may cancel. Bad positions
/// are reported and skipped.
pub fn answer_each(
    arguments: &[String],
    board: &BoardOptions,
    mut answer: impl FnMut(&Game, &Watch) -> CliResult<Answered>,
) -> CliResult {
    board.rules()?;
    let mut has_bad_position = false;
    let mut unfinished = 0;
    for game in games(arguments, board)? {
        let game = match game {
            Ok(game) => game,
            Err(failure @ Failure::BadInput(_)) => {
                has_bad_position = true;
                failure.report();
                continue;
            }
            Err(failure) => return Err(failure),
        };
        let watch = Watch::default();
        if answer(&game, &watch)? == Answered::Partly {
            unfinished += 1;
        }
        if watch.is_cancelled() {
            return Err(Failure::other("interrupted"));
        }
    }
    if has_bad_position {
        return Err(Failure::AlreadyReported);
    }
    if unfinished > 0 {
        return Err(Failure::other(format_args!(
            "the time ran out for {unfinished} of the positions, shown as LOW..HIGH; give more with --time"
        )));
    }
    Ok(())
}

fn games<'a>(
    arguments: &'a [String],
    board: &'a BoardOptions,
) -> CliResult<Box<dyn Iterator<Item = CliResult<Game>> + 'a>> {
    if arguments.is_empty() {
        if io::stdin().is_terminal() {
            output::warn(
                "Type one position a line, such as 4453, or - for the empty board. Ctrl-D ends.",
            );
        }
        let lines = read_lines(io::stdin().lock(), board)?;
        return Ok(Box::new(lines.map(|line| Ok(line?.game))));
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
