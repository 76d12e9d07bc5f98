//! A puzzle, a task of a lesson, or a win from a review that is being tried out.

use connect4_coach::{Puzzle, PuzzleGoal};
use connect4_session::modes::{Origin, PuzzleMode, PuzzleStage};
use connect4_session::{Command, DialogKind, LESSONS, PuzzleCommand, PuzzleSet, Session};
use connect4_words::coach::{keys, puzzles};
use connect4_words::{Phrase, msg, player_name};

use super::online::message_over_review;
use super::parts::Parts;
use crate::advice::{Advice, Terms};
use crate::board::{board, hint_markup};
use crate::keys::Keys;
use crate::markup::Markup;
use crate::scene::Scene;
use crate::{Button, Capabilities, Key, ModeKind, toolbar};

pub(super) fn bind(keys: &mut Keys, session: &Session, capabilities: Capabilities) {
    if session.check(&PuzzleCommand::Next.into()).is_ok() {
        keys.bind(&[Key::Enter, Key::Char(' ')], PuzzleCommand::Next, msg!("next-task"));
    }
    keys.bind_drop();
    keys.bind_steps();
    keys.letter('t', PuzzleCommand::TryAgain, msg!("try-again"));
    keys.bind_letters();
    keys.bind_shortcuts(capabilities);
}

pub(super) fn parts(scene: &Scene<'_>, mode: &PuzzleMode) -> Parts {
    let mut markup = hint_markup(scene);
    let advice = match &mode.puzzle {
        Some(puzzle) => {
            mark(scene, mode, puzzle, &mut markup);
            Advice {
                heading: heading(scene, mode, puzzle),
                text: text(scene, mode, puzzle),
                terms: terms(scene, mode, puzzle),
            }
        }
        None => Advice::plain(msg!("puzzle"), msg!("puzzle-finding")),
    };
    let panel = advice.into_panel(scene.presentation.catalogue, buttons(scene, mode), None);
    let toolbar = toolbar::for_stepping(scene, &panel.buttons);
    let board = board(scene, markup, !scene.game.is_over());
    Parts {
        message: message_over_review(scene),
        coach: Some(panel),
        ..Parts::new(ModeKind::Puzzle, scene.status(scene.game.status(), None), board, toolbar)
    }
}

fn buttons(scene: &Scene<'_>, mode: &PuzzleMode) -> Vec<Button> {
    let is_solved = mode.stage == PuzzleStage::Solved;
    let onward = |command: Command, label| scene.button(command, label).suggested(is_solved);
    let try_again = scene.button(PuzzleCommand::TryAgain, msg!("try-again")).suggested(!is_solved);
    let mut buttons = vec![try_again, scene.hint_button()];
    match mode.origin {
        Origin::Review => buttons.push(onward(Command::BackToPlay, msg!("back-to-review"))),
        Origin::Lesson { lesson, task } => {
            let label = match (task + 1 == LESSONS[lesson].tasks.len(), lesson + 1 == LESSONS.len())
            {
                (false, _) => msg!("next-task"),
                (true, false) => msg!("next-lesson"),
                (true, true) => msg!("finish-course"),
            };
            buttons.push(onward(PuzzleCommand::Next.into(), label));
            buttons.push(scene.button(DialogKind::Lessons, msg!("all-lessons")));
        }
        Origin::Found { .. } | Origin::OwnMistake(..) => {
            let is_unanswered = mode.stage == PuzzleStage::YourMove;
            let label = if is_unanswered { msg!("skip") } else { msg!("next-puzzle") };
            buttons.push(onward(Command::NewPuzzle, label));
            buttons.push(scene.button(DialogKind::Themes, msg!("themes")));
        }
    }
    buttons
}

fn mark(scene: &Scene<'_>, mode: &PuzzleMode, puzzle: &Puzzle, markup: &mut Markup<'_>) {
    let start = &puzzle.game;
    let has_begun = scene.game != start;
    let shows_threats = match mode.origin {
        Origin::Lesson { lesson, task } => has_begun || LESSONS[lesson].tasks[task].shows_threats,
        Origin::Review => has_begun,
        Origin::Found { .. } | Origin::OwnMistake(..) => false,
    };
    match (&mode.stage, &puzzle.goal) {
        (PuzzleStage::Lost(why), _) => markup.add_win(&why.win, &why.start()),
        (_, PuzzleGoal::Follow(win)) => {
            // A wrong disc would push the numbered moves out of their places.
            let played = &scene.game.moves()[start.moves().len()..];
            if win.line.iter().zip(played).all(|(planned, played)| planned == played) {
                markup.add_win(win, start);
            }
        }
        (_, PuzzleGoal::Defend(win)) => {
            markup.add_win(win, &start.rewound(start.moves().len() - win.line.len()));
        }
        _ if shows_threats => markup.add_threats(),
        _ => {}
    }
}

fn heading(scene: &Scene<'_>, mode: &PuzzleMode, puzzle: &Puzzle) -> Phrase {
    let side = puzzle.side_to_move();
    match (&mode.origin, &puzzle.goal) {
        (Origin::Found { .. }, _) => puzzles::title(&scene.naming, puzzle),
        (Origin::OwnMistake(mistake, _), _) => {
            msg!(
                "puzzle-own-mistake",
                player = scene.naming.name(side),
                name = player_name(&mistake.name)
            )
        }
        (&Origin::Lesson { lesson, task }, _) => msg!(
            "puzzle-lesson",
            number = lesson + 1,
            title = puzzles::lesson_title(LESSONS[lesson].id),
            task = task + 1,
            tasks = LESSONS[lesson].tasks.len(),
        ),
        (Origin::Review, PuzzleGoal::Defend(_)) => {
            msg!("trial-defend", player = scene.naming.short_name(side))
        }
        (Origin::Review, _) => msg!("trial-win", player = scene.naming.short_name(side)),
    }
}

fn text(scene: &Scene<'_>, mode: &PuzzleMode, puzzle: &Puzzle) -> Phrase {
    let naming = &scene.naming;
    let task = match mode.origin {
        Origin::Lesson { lesson, task } => Some(puzzles::TaskWords::of(LESSONS[lesson].id, task)),
        _ => None,
    };
    let can_step = mode.line.has_next();
    match (&mode.stage, task) {
        (PuzzleStage::Making | PuzzleStage::Checking, _) => msg!("puzzle-checking"),
        (PuzzleStage::YourMove, _) if *scene.game != puzzle.game => {
            puzzles::reply(naming, puzzle, scene.game)
        }
        (PuzzleStage::YourMove, Some(task)) => task.question,
        (PuzzleStage::YourMove, None) => match (mode.set(), &puzzle.goal) {
            (PuzzleSet::About(theme), PuzzleGoal::Win(_)) => {
                msg!("ask-theme", theme = keys::theme(theme))
            }
            _ => puzzles::question(naming, puzzle),
        },
        (PuzzleStage::Solved, Some(task)) => task.moral,
        (PuzzleStage::Solved, None) => solved(scene, mode, puzzle),
        (PuzzleStage::Lost(why), _) => puzzles::loses(naming, why, can_step),
        (PuzzleStage::FellShort { before, score, reply }, _) => {
            let mut sentences = vec![puzzles::falls_short(naming, before, *score, *reply)];
            sentences.extend(can_step.then(|| msg!("step-to-see")));
            Phrase::sentences(sentences)
        }
        (PuzzleStage::Missed { step: Some(step), .. }, _) => puzzles::departs_from_plan(*step),
        (PuzzleStage::Missed { before, .. }, Some(task)) if *before == puzzle.game => {
            puzzles::not_that_one(task.nudge)
        }
        (PuzzleStage::Missed { before, .. }, _) => puzzles::misses(&puzzle.goal, before),
    }
}

fn solved(scene: &Scene<'_>, mode: &PuzzleMode, puzzle: &Puzzle) -> Phrase {
    let mut sentences = vec![msg!("solved")];
    sentences.extend(puzzle.theme.map(|theme| msg!("solved-theme", theme = keys::theme(theme))));
    match (&mode.origin, &puzzle.goal) {
        (Origin::Review, PuzzleGoal::Defend(_)) => return msg!("trial-plan-held"),
        (Origin::Review, PuzzleGoal::Follow(_)) => return msg!("trial-plan-won"),
        (Origin::Review, _) => return msg!("trial-won"),
        (Origin::OwnMistake(..), _) if mode.is_clean => sentences.push(msg!("solved-for-good")),
        (Origin::OwnMistake(..), _) => sentences.push(msg!("solved-with-help")),
        (Origin::Found { theme: None, .. }, _) => sentences.push(msg!(
            "solved-next",
            difficulty = scene.session.shared().remembered.puzzle_difficulty,
            hardest = *Puzzle::DIFFICULTIES.end(),
        )),
        (Origin::Found { .. } | Origin::Lesson { .. }, _) => {}
    }
    Phrase::sentences(sentences)
}

fn terms(scene: &Scene<'_>, mode: &PuzzleMode, puzzle: &Puzzle) -> Terms {
    // Small print about a theme that has not been named yet would give the answer away.
    let is_theme_named = mode.stage == PuzzleStage::Solved
        || mode.origin == Origin::Review
        || matches!(mode.set(), PuzzleSet::About(_));
    let terms = match (&mode.stage, &mode.origin) {
        (PuzzleStage::Lost(why), _) => Terms::of_reason(Some(why)),
        (_, &Origin::Lesson { lesson, .. }) => Terms {
            plan: false,
            threats: LESSONS[lesson].speaks_of_threats,
            rows: LESSONS[lesson].speaks_of_odd_rows,
        },
        // The other side's replies are told as blocks of threats.
        (PuzzleStage::YourMove, _) if *scene.game != puzzle.game => {
            Terms { threats: true, ..Terms::default() }
        }
        _ => puzzle.theme.filter(|_| is_theme_named).map(Terms::of_theme).unwrap_or_default(),
    };
    match &puzzle.goal {
        PuzzleGoal::Follow(win) | PuzzleGoal::Defend(win) => terms.with_plan(win.plan.as_ref()),
        _ => terms,
    }
}
