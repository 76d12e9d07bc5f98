//! A command a line, and plain text back: for pipes and screen readers.

use std::io::{self, IsTerminal};

use connect4_session::text::Lines;
use connect4_session::{Command, Session, words};

use crate::failure::{Failure, Outcome, with_advice};
use crate::output;

const COMMANDS: &str = "\
undo       take back a move, or a new game
redo       play it again
new        start again with the same sides
rematch    start again with the sides swapped
resume     let two computers play on after an undo
help       print this
quit       leave";

/// Plays until `quit` or the end of input.
pub fn run(mut session: Session) -> Outcome {
    if io::stdin().is_terminal() {
        output::say("Type a column number and press Enter. Type help for the other commands.")?;
    }
    print_game(&session)?;
    let_computer_play(&mut session)?;
    for line in Lines::new(io::stdin().lock()) {
        let outcome = match line? {
            Ok(line) if ["quit", "exit"].contains(&line.to_lowercase().as_str()) => break,
            Ok(line) => obey(&mut session, &line),
            Err(bad) => Err(Failure::bad_input(format_args!(
                "{bad}; choose a column from {}",
                columns(&session)
            ))),
        };
        match outcome {
            Err(Failure::BadInput(reason)) => output::warn(words::sentence(reason)),
            outcome => outcome?,
        }
        let_computer_play(&mut session)?;
    }
    Ok(())
}

fn obey(session: &mut Session, line: &str) -> Outcome {
    let command = match line.to_lowercase().as_str() {
        "help" | "?" => return print_help(session),
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "new" => Command::NewGame,
        "resume" => Command::TogglePause,
        "rematch" => Command::Rematch,
        _ => {
            let column = session.notation().parse_move(session.game(), line);
            Command::Drop(column.map_err(|error| {
                let way_out =
                    if session.game().is_over() { " (type new, undo or help)" } else { "" };
                Failure::BadInput(with_advice(&error) + way_out)
            })?)
        }
    };
    session.apply(command).map_err(Failure::bad_input)?;
    print_game(session)
}

/// Waits for each of the computer's moves, so that a script never gets ahead of it.
fn let_computer_play(session: &mut Session) -> Outcome {
    while let Some(side) = session.game().to_move().filter(|_| session.is_thinking()) {
        session.wait();
        if let Some(warning) = session.take_warning() {
            return Err(Failure::Other(warning));
        }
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

fn columns(session: &Session) -> String {
    words::column_range(session.game().rules(), session.notation())
}

fn print_game(session: &Session) -> Outcome {
    Ok(output::say(output::game_text(session.game(), session.players(), session.notation()))?)
}

fn print_help(session: &Session) -> Outcome {
    let [first, second] =
        session.players().map(|player| format!("{player} plays {}", player.symbol()));
    output::say(format_args!("{}\n{first}, and {second}.", words::rules(session.game().rules())))?;
    Ok(output::say(format_args!(
        "{:<10} drop a disc in that column\n{COMMANDS}",
        columns(session)
    ))?)
}
