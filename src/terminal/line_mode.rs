//! A command a line, and plain text back: for pipes and screen readers.

use std::io::{self, IsTerminal};

use connect4_session::text::Lines;
use connect4_session::{Command, Session, typed_path, words};

use crate::commands::review;
use crate::failure::{Failure, Outcome, with_advice};
use crate::output;

/// The words that stand for a command, and what `help` says of each.
const WORDS: [(&str, Command, &str); 9] = [
    ("undo", Command::Undo, "take back a move, or a new game"),
    ("redo", Command::Redo, "play it again; after a wrong try at a puzzle, step forward"),
    ("new", Command::NewGame, "start again with the same sides"),
    ("rematch", Command::Rematch, "start again with the sides swapped"),
    ("resume", Command::TogglePause, "let two computers play on after an undo"),
    ("hint", Command::Hint, "the best column, and why"),
    ("puzzle", Command::Puzzle, "a new puzzle"),
    ("retry", Command::TryAgain, "try a puzzle's move again"),
    ("close", Command::Close, "leave the puzzles"),
];
const OTHER_WORDS: &str = "\
review     judge every move so far
save FILE  save the game
load FILE  load a saved game, moves, a FEN or a grid
help       print this
quit       leave";

/// Plays until `quit` or the end of input.
pub fn run(mut session: Session) -> Outcome {
    if io::stdin().is_terminal() {
        output::say("Type a column number and press Enter. Type help for the other commands.")?;
    }
    show_change(&mut session)?;
    for line in Lines::new(io::stdin().lock()) {
        let outcome = match line? {
            Ok(line) if ["quit", "exit"].contains(&line.to_lowercase().as_str()) => break,
            Ok(line) => obey(&mut session, &line),
            Err(bad) => Err(Failure::bad_input(format_args!(
                "That can't be read: {bad}; choose a column from {}",
                columns(&session)
            ))),
        };
        match outcome {
            Err(Failure::BadInput(reason)) => output::warn(reason),
            outcome => outcome?,
        }
    }
    Ok(())
}

fn obey(session: &mut Session, line: &str) -> Outcome {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let file = &typed_path(rest);
    let command = match (word.to_lowercase().as_str(), rest) {
        ("help" | "?", "") => return print_help(session),
        ("review", "") => return print_review(session),
        (verb @ ("save" | "load"), "") => {
            return Err(Failure::bad_input(format_args!("Name the file, as in: {verb} game.c4")));
        }
        ("save", _) => {
            session.save(file, false).map_err(Failure::bad_input)?;
            return Ok(session
                .notice()
                .filter(|_| io::stdin().is_terminal())
                .map_or(Ok(()), output::say)?);
        }
        ("load", _) => {
            return session
                .load(file)
                .map_err(Failure::bad_input)
                .and_then(|()| show_change(session));
        }
        _ => match WORDS.iter().find(|(word, ..)| word.eq_ignore_ascii_case(line)) {
            Some(&(_, command, _)) => command,
            None => Command::Drop(read_column(session, line)?),
        },
    };
    session.apply(command).map_err(Failure::bad_input)?;
    if command == Command::Hint {
        finish_work(session)?;
        return Ok(output::say(session.hint().unwrap_or_default())?);
    }
    show_change(session)
}

fn read_column(session: &Session, line: &str) -> Outcome<usize> {
    session.notation().parse_move(session.game(), line).map_err(|error| {
        let way_out = if session.game().is_over() { " (type new, undo or help)" } else { "" };
        Failure::BadInput(words::sentence(with_advice(&error)) + way_out)
    })
}

/// Prints the game, and again after each of the computer's moves. It waits for
/// them, so that a script never gets ahead.
fn show_change(session: &mut Session) -> Outcome {
    if !session.is_thinking() {
        finish_work(session)?;
    }
    print_game(session)?;
    while let Some(side) = session.game().to_move().filter(|_| session.is_thinking()) {
        wait(session)?;
        if let Some(cell) = session.game().last_cell().filter(|_| io::stdin().is_terminal()) {
            output::say(format_args!(
                "{} plays {}",
                session.player(side),
                session.notation().number(cell.column)
            ))?;
        }
        print_game(session)?;
    }
    Ok(())
}

fn wait(session: &mut Session) -> Outcome<bool> {
    let has_answered = session.wait();
    session.take_warning().map_or(Ok(has_answered), |warning| Err(Failure::Other(warning)))
}

fn finish_work(session: &mut Session) -> Outcome {
    while wait(session)? {}
    Ok(())
}

fn columns(session: &Session) -> String {
    words::column_range(session.game().rules(), session.notation())
}

fn print_game(session: &Session) -> Outcome {
    output::say(output::game_text(session.game(), session.players(), session.notation()))?;
    if let Some(coaching) = session.coaching() {
        output::say("Black is x, and Red is o.")?;
        let word =
            |command: Command| WORDS.iter().find(|entry| entry.1 == command).map(|entry| entry.0);
        let commands = coaching
            .choices
            .iter()
            .map(|choice| choice.1)
            .chain(session.allows(Command::Redo).then_some(Command::Redo));
        let choices: Vec<&str> = commands.filter_map(word).collect();
        output::say(format_args!(
            "{}. {} ({})",
            coaching.heading,
            coaching.text,
            choices.join(", ")
        ))?;
    }
    Ok(())
}

fn print_review(session: &mut Session) -> Outcome {
    if !session.is_playing() {
        return Err(Failure::bad_input("A review is of a game; type close to leave the puzzles"));
    }
    session.apply(Command::Study).map_err(Failure::bad_input)?;
    finish_work(session)?;
    session
        .review()
        .map_or(Ok(()), |judged| output::say(review::text(&judged, session.voice())))?;
    session.apply(Command::Close).map_err(Failure::bad_input)
}

fn print_help(session: &Session) -> Outcome {
    let [first, second] =
        session.players().map(|player| format!("{player} plays {}", player.symbol()));
    output::say(format_args!("{}\n{first}, and {second}.", words::rules(session.game().rules())))?;
    output::say(format_args!("{:<10} drop a disc in that column", columns(session)))?;
    WORDS
        .iter()
        .try_for_each(|(word, _, meaning)| output::say(format_args!("{word:<10} {meaning}")))?;
    Ok(output::say(OTHER_WORDS)?)
}
