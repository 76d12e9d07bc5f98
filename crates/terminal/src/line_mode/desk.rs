//! The lines of a game at this desk.
//!
//! Each waits for the engine and the disk, so a script never gets ahead of them.

use std::io;

use connect4_desktop::typed_path;
use connect4_session::{
    BoardCommand, ColumnInput, Command, DialogKind, FileCommand, LESSONS, LearnCommand,
    PlayCommand, PuzzleCommand,
};
use connect4_view::{CoachPanel, Field, MessageKind, ModeKind, View};
use connect4_words::{Phrase, msg};

use super::console::{Console, LineModeError, problem_in};
use crate::plain;
use crate::print::{say, warn};

/// The words that stand for a command of the session. The coach's line offers them too.
const WORDS: [(&str, Command); 11] = [
    ("undo", Command::Board(BoardCommand::Undo)),
    ("redo", Command::Board(BoardCommand::Redo)),
    ("new", Command::NewGame),
    ("rematch", Command::Rematch),
    ("resume", Command::Play(PlayCommand::TogglePause)),
    ("hint", Command::Hint),
    ("puzzle", Command::NewPuzzle),
    ("retry", Command::Puzzle(PuzzleCommand::TryAgain)),
    ("lesson", Command::Learn(LearnCommand::NextLesson)),
    ("next", Command::Puzzle(PuzzleCommand::Next)),
    ("close", Command::BackToPlay),
];

pub(super) fn carry_out(console: &mut Console, line: &str) -> Result<(), LineModeError> {
    let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (word.to_lowercase().as_str(), argument) {
        ("review", "") => review(console)?,
        ("hint", "") => hint(console)?,
        (word @ ("save" | "load"), "") => warn(msg!("lines-file-needed", command = word)),
        ("save", file) => save(console, file)?,
        ("load", file) => load(console, file)?,
        ("lessons", "") => print_dialog(console, DialogKind::Lessons)?,
        ("progress", "") => print_dialog(console, DialogKind::Progress)?,
        ("lesson", number) if !number.is_empty() => match number.trim().parse::<usize>() {
            Ok(number) if (1..=LESSONS.len()).contains(&number) => {
                send_and_print(console, LearnCommand::Lesson(number - 1).into())?;
            }
            _ => warn(msg!("lines-lesson-number", count = LESSONS.len())),
        },
        _ => {
            let named = WORDS.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(line));
            let column = || ColumnInput::Text(line.to_owned()).into();
            send_and_print(console, named.map_or_else(column, |(_, command)| command))?;
        }
    }
    Ok(())
}

/// Prints the game, and again after each of the computer's moves.
pub(super) fn print_change(console: &mut Console) -> Result<(), LineModeError> {
    if !console.host.view().is_computer_thinking {
        finish_work(console)?;
    }
    print_game(&console.host.view())?;
    while console.host.view().is_computer_thinking {
        let drops_before = console.host.view().board.drops;
        while console.host.view().board.drops == drops_before && console.host.wait() {}
        check_engine(console)?;
        let view = console.host.view();
        match &view.opponents_move {
            Some(text) if console.is_interactive => say(text)?,
            // A script finds only boards on stdout.
            Some(text) => warn(text),
            None => {}
        }
        print_game(&view)?;
    }
    Ok(())
}

fn send_and_print(console: &mut Console, command: Command) -> Result<(), LineModeError> {
    if console.send(command) { print_change(console) } else { Ok(()) }
}

fn save(console: &mut Console, file: &str) -> io::Result<()> {
    let path = typed_path(file);
    console.send(FileCommand::Save(path.clone()));
    console.host.wait_for_storage();
    match console.take_dialog().as_ref().map(problem_in) {
        Some(Some(problem)) => warn(problem),
        // The dialog asked whether to replace the file, and line mode asks no questions.
        Some(None) => warn(msg!("lines-not-replaced", file = path.as_path())),
        None if console.is_interactive => say(console.message())?,
        None => {}
    }
    Ok(())
}

fn load(console: &mut Console, file: &str) -> Result<(), LineModeError> {
    console.send(FileCommand::LoadToPlay(typed_path(file)));
    console.host.wait_for_storage();
    if let Some(problem) = console.take_dialog().as_ref().and_then(problem_in) {
        warn(problem);
        return Ok(());
    }
    if console.host.view().message.as_ref().is_some_and(|it| it.kind == MessageKind::Assumption) {
        warn(console.message());
    }
    print_change(console)
}

fn print_dialog(console: &mut Console, kind: DialogKind) -> io::Result<()> {
    console.send(kind);
    console.host.wait_for_storage();
    console.host.wait_until_idle();
    let fields = console.take_dialog().map(|dialog| dialog.fields).unwrap_or_default();
    for field in fields.into_iter().filter(|field| !field.is_empty()) {
        match field {
            Field::Heading(text) => say(text)?,
            Field::Paragraph(text, _) => say(format_args!("  {text}"))?,
            Field::Table { rows, .. } => {
                plain::table_lines(&rows, usize::MAX).iter().try_for_each(say)?
            }
            Field::List { buttons, .. } => buttons.iter().try_for_each(|it| say(&it.label))?,
            _ => {}
        }
    }
    Ok(())
}

fn hint(console: &mut Console) -> Result<(), LineModeError> {
    if console.send(Command::WholeHint) {
        finish_work(console)?;
        say(console.message())?;
    }
    Ok(())
}

fn review(console: &mut Console) -> Result<(), LineModeError> {
    if console.host.view().mode != ModeKind::Play {
        warn(msg!("lines-no-review"));
        return Ok(());
    }
    console.send(Command::ToggleStudy);
    finish_work(console)?;
    let view = console.host.view();
    if let Some(review) = view.coach.as_ref().and_then(|panel| panel.review.as_ref()) {
        let names = view.players.each_ref().map(|player| player.name.as_str());
        say(plain::review_text(review, names))?;
    }
    console.send(Command::BackToPlay);
    Ok(())
}

fn finish_work(console: &mut Console) -> Result<(), LineModeError> {
    console.host.wait_until_idle();
    check_engine(console)
}

fn check_engine(console: &mut Console) -> Result<(), LineModeError> {
    match console.take_dialog().as_ref().and_then(problem_in) {
        Some(problem) => Err(LineModeError::Engine(problem.to_owned())),
        None => Ok(()),
    }
}

fn print_game(view: &View) -> io::Result<()> {
    say(plain::game_text(view))?;
    let Some(panel) = &view.coach else { return Ok(()) };
    say(msg!("lines-puzzle-symbols"))?;
    plain::plan_text(view).iter().try_for_each(say)?;
    say(coaching(view, panel))
}

/// The coach's panel on one line, with the words that can be typed now.
fn coaching(view: &View, panel: &CoachPanel) -> Phrase {
    let step_forward = view.toolbar.iter().find(|it| it.command == BoardCommand::Redo.into());
    let words = panel.buttons.iter().chain(step_forward).filter_map(|button| {
        let (word, _) = WORDS.into_iter().find(|(_, command)| *command == button.command)?;
        Some(Phrase::from(word))
    });
    let words = Vec::from_iter(words);
    let paragraphs = [&panel.text].into_iter().chain(&panel.instructions);
    let text = Phrase::sentences(paragraphs.map(Phrase::from).collect());
    if words.is_empty() {
        return msg!("lines-coaching", heading = &panel.heading, text = text);
    }
    let commands = Phrase::items(words);
    msg!("lines-coaching-with-commands", heading = &panel.heading, text = text, commands = commands)
}
