//! A puzzle, a task of a lesson, an opening to practise, or a win from a review that is being tried out.

use connect4_coach::{ForcedWin, Puzzle, PuzzleGoal};
use connect4_rules::Game;
use connect4_session::modes::{Mode, Origin, PuzzleMode, PuzzleStage};
use connect4_session::{Command, DialogKind, HintStep, LESSONS, PuzzleCommand, PuzzleSet, Session};
use connect4_words::coach::{keys, openings, puzzles};
use connect4_words::{Phrase, msg, player_name};

use super::online::message_over_review;
use super::parts::Parts;
use crate::advice::{Advice, Terms};
use crate::board::{board, hint_markup};
use crate::keys::Keys;
use crate::markup::Markup;
use crate::scene::Scene;
use crate::{Button, Capabilities, Icon, Key, Mark, ModeKind, toolbar};

pub(super) fn bind(keys: &mut Keys, session: &Session, capabilities: Capabilities) {
    if session.check(&PuzzleCommand::Next.into()).is_ok() {
        keys.bind(&[Key::Enter, Key::Char(' ')], PuzzleCommand::Next, msg!("next-task"));
    }
    keys.bind_drop();
    keys.bind_steps();
    keys.letter('t', PuzzleCommand::TryAgain, msg!("try-again"));
    keys.bind_rules();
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
    // A win from a review is played in someone else's place, and maybe the computer's.
    let own_side =
        mode.puzzle.as_ref().filter(|_| mode.origin == Origin::Review).map(Puzzle::side_to_move);
    Parts {
        message: message_over_review(scene),
        coach: Some(panel),
        ..Parts::new(ModeKind::Puzzle, scene.status(scene.game.status(), own_side), board, toolbar)
    }
}

/// The first step of a hint, if a lesson's task is at its start and so has one of its own.
pub(crate) fn nudge(scene: &Scene<'_>) -> Option<Phrase> {
    let Some(Mode::Puzzle(mode)) = scene.session.modes().top() else { return None };
    let (lesson, task) = mode.origin.task()?;
    (mode.puzzle.as_ref()?.game == *scene.game)
        .then(|| puzzles::TaskWords::of(lesson.id, task).nudge)
}

fn buttons(scene: &Scene<'_>, mode: &PuzzleMode) -> Vec<Button> {
    let is_solved = mode.stage == PuzzleStage::Solved;
    let onward = |command: Command, label| {
        scene.button(command, label).suggested(is_solved).with_icon(Icon::ONWARD)
    };
    let try_again = scene.button(PuzzleCommand::TryAgain, msg!("try-again")).with_icon(Icon::UNDO);
    let mut buttons = vec![try_again.suggested(!is_solved), scene.hint_button()];
    if let Some(PuzzleGoal::Follow(win) | PuzzleGoal::Defend(win)) =
        mode.puzzle.as_ref().map(|it| &it.goal)
    {
        buttons.extend(scene.rules_button(win));
    }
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
        Origin::Opening { .. } => {
            buttons.push(onward(Command::NewPuzzle, msg!("next-line")));
            buttons.push(scene.button(DialogKind::Openings, msg!("openings")));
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
    let shows_threats = match mode.origin.task() {
        Some((lesson, task)) => has_begun || lesson.tasks[task].shows_threats,
        None => mode.origin == Origin::Review && has_begun,
    };
    match (&mode.stage, &puzzle.goal) {
        (PuzzleStage::Lost(why), _) => markup.add_win(&why.win, &why.start()),
        (PuzzleStage::Missed(_), _) => markup.add_to_last_disc(Mark::Played),
        (_, PuzzleGoal::Follow(win)) => {
            let dotted = puzzle.dotted_columns(scene.game).filter(|_| !markup.shows_rules);
            dotted.into_iter().flatten().for_each(|column| markup.add_landing(column, Mark::Dot));
            // Another disc would push the numbered moves out of their places.
            let played = &scene.game.moves()[start.moves().len()..];
            if win.line.iter().zip(played).all(|(planned, played)| planned == played) {
                markup.add_win(win, start);
            }
            if win.sequel.is_empty() {
                markup.add_threats();
            } else if scene.game.winning_columns(!puzzle.side_to_move()).count() > 0 {
                markup.add_new_threats();
            }
        }
        (_, PuzzleGoal::Defend(win)) => {
            markup.add_win(win, &before_line(puzzle, win));
        }
        (_, PuzzleGoal::Open(drill)) if mode.has_bounced => {
            markup.add_landing(drill.answers[0], Mark::Best);
        }
        _ if shows_threats => markup.add_threats(),
        _ => {}
    }
    mark_task(scene, mode, puzzle, markup);
}

/// What a lesson adds. One in pictures shows the move of its first task, and the discs to look at
/// in the others, until a wrong try calls for the move there too.
fn mark_task(scene: &Scene<'_>, mode: &PuzzleMode, puzzle: &Puzzle, markup: &mut Markup<'_>) {
    let Some((lesson, task)) = mode.origin.task() else { return };
    if lesson.tasks[task].follows_slip && *scene.game == puzzle.game {
        markup.add_to_last_disc(Mark::Played);
    }
    match mode.stage {
        _ if !lesson.is_in_pictures => {}
        PuzzleStage::YourMove if let Some(hint) = puzzle.own_hint(scene.game) => {
            let shows_move = task == 0 || mode.has_bounced || scene.hint().is_some();
            markup.add_hint(&hint, if shows_move { HintStep::Move } else { HintStep::WhereToLook });
        }
        PuzzleStage::Solved if !scene.game.is_over() => markup.add_to_last_disc(Mark::Best),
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
        (Origin::Opening { .. }, _) => msg!("drill-heading", player = scene.naming.name(side)),
        (Origin::Review, PuzzleGoal::Defend(_)) => {
            msg!("trial-defend", player = scene.naming.short_name(side))
        }
        (Origin::Review, _) => msg!("trial-win", player = scene.naming.short_name(side)),
    }
}

fn text(scene: &Scene<'_>, mode: &PuzzleMode, puzzle: &Puzzle) -> Phrase {
    let naming = &scene.naming;
    let task = mode.origin.task().map(|(lesson, task)| puzzles::TaskWords::of(lesson.id, task));
    let miss = |before: &Game, task: Option<puzzles::TaskWords>| match task {
        Some(task) if *before == puzzle.game => puzzles::not_that_one(task.nudge),
        _ => puzzles::misses(naming, &puzzle.goal, before),
    };
    let can_step = mode.line.has_next();
    match (&mode.stage, task) {
        (PuzzleStage::Making | PuzzleStage::Checking, _) => msg!("puzzle-checking"),
        (PuzzleStage::YourMove, task) if mode.has_bounced => miss(scene.game, task),
        (PuzzleStage::YourMove, _) if *scene.game != puzzle.game => {
            puzzles::reply(naming, puzzle, scene.game)
        }
        (PuzzleStage::YourMove, Some(task)) => task.question,
        (PuzzleStage::YourMove, None) => match (mode.origin.set(), &puzzle.goal) {
            (_, PuzzleGoal::Open(drill)) => {
                openings::question(naming, drill, mode.earlier_drill.as_ref(), scene.game)
            }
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
        (PuzzleStage::Missed(before), task) => miss(before, task),
    }
}

fn solved(scene: &Scene<'_>, mode: &PuzzleMode, puzzle: &Puzzle) -> Phrase {
    let mut sentences = vec![msg!("solved")];
    sentences.extend(puzzle.theme.map(|theme| msg!("solved-theme", theme = keys::theme(theme))));
    match (&mode.origin, &puzzle.goal) {
        (_, PuzzleGoal::Open(drill)) => {
            let done = msg!("drill-done", result = keys::result(drill.outcome));
            return Phrase::sentences(vec![
                openings::praise(&scene.naming, drill, scene.game),
                done,
            ]);
        }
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
        (Origin::Found { .. } | Origin::Lesson { .. } | Origin::Opening { .. }, _) => {}
    }
    Phrase::sentences(sentences)
}

fn terms(scene: &Scene<'_>, mode: &PuzzleMode, puzzle: &Puzzle) -> Terms {
    // Small print about a theme that has not been named yet would give the answer away.
    let is_theme_named = mode.stage == PuzzleStage::Solved
        || mode.origin == Origin::Review
        || matches!(mode.origin.set(), PuzzleSet::About(_));
    let mut terms = match (&mode.stage, &mode.origin) {
        (PuzzleStage::Lost(why), _) => Terms::of_reason(Some(why)),
        (_, &Origin::Lesson { lesson, .. }) => Terms {
            staged: LESSONS[lesson].is_staged,
            threats: LESSONS[lesson].speaks_of_threats,
            rows: LESSONS[lesson].speaks_of_odd_rows,
            ..Terms::default()
        },
        // The other side's replies are told as blocks of threats.
        (PuzzleStage::YourMove, _)
            if *scene.game != puzzle.game && !matches!(puzzle.goal, PuzzleGoal::Follow(_)) =>
        {
            Terms { threats: true, ..Terms::default() }
        }
        _ => puzzle.theme.filter(|_| is_theme_named).map(Terms::of_theme).unwrap_or_default(),
    };
    match &puzzle.goal {
        _ if !scene.shows_rules() || scene.game.is_over() => {}
        PuzzleGoal::Follow(win) => terms.add_rules(&scene.naming, win, &puzzle.game),
        PuzzleGoal::Defend(win) => terms.add_rules(&scene.naming, win, &before_line(puzzle, win)),
        _ => {}
    }
    terms
}

/// Where the `win` began that `puzzle` defends against. Its line is on the board already.
fn before_line(puzzle: &Puzzle, win: &ForcedWin) -> Game {
    puzzle.game.rewound(puzzle.game.moves().len() - win.line.len())
}
