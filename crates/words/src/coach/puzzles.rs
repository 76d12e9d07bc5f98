//! What a puzzle asks, and how a try at it went.

use connect4_coach::{Explanation, Puzzle, PuzzleGoal, Theme};
use connect4_engine::Score;
use connect4_rules::{Game, Side};

use super::{keys, narration, openings, reasons};
use crate::{Naming, Phrase, msg};

/// "Black to play and win in 3"
pub fn title(naming: &Naming, puzzle: &Puzzle) -> Phrase {
    let player = naming.name(puzzle.side_to_move());
    match puzzle.goal {
        PuzzleGoal::Win(turns) => msg!("puzzle-win", player = player, turns = turns),
        PuzzleGoal::Save => msg!("puzzle-save", player = player),
        PuzzleGoal::Follow(_) => msg!("puzzle-follow", player = player),
        _ => msg!("puzzle-look", player = player),
    }
}

/// What to do in a puzzle, before its first move.
pub fn question(naming: &Naming, puzzle: &Puzzle) -> Phrase {
    match &puzzle.goal {
        PuzzleGoal::Win(_) | PuzzleGoal::Save => msg!("ask-only-move"),
        PuzzleGoal::Improve => msg!("ask-better-move"),
        PuzzleGoal::Choose(_) => msg!("ask-win"),
        PuzzleGoal::StaySafe => msg!("ask-stay-safe"),
        PuzzleGoal::Open(drill) => openings::question(naming, drill, None, &puzzle.game),
        PuzzleGoal::Force => {
            msg!("ask-force", theme = keys::theme(puzzle.theme.unwrap_or(Theme::Win)))
        }
        PuzzleGoal::Follow(win) => {
            let first = match win.line[..] {
                [only] => msg!("ask-start-in", column = naming.number(only)),
                _ => msg!("ask-numbered-moves"),
            };
            let mut sentences = vec![first];
            sentences.extend(
                win.aim(&puzzle.game)
                    .map(|_| msg!("ask-aim", connect = puzzle.game.rules().connect())),
            );
            sentences.extend(reasons::how_it_wins(naming, win, &puzzle.game));
            Phrase::sentences(sentences)
        }
        PuzzleGoal::Defend(_) => {
            msg!("ask-defend", player = naming.short_name(!puzzle.side_to_move()))
        }
    }
}

/// The other side's reply, which is the last move of `game`.
pub fn reply(naming: &Naming, puzzle: &Puzzle, game: &Game) -> Phrase {
    match &puzzle.goal {
        PuzzleGoal::Defend(win) => narration::attack(naming, game, win.plan.as_ref()),
        _ => {
            let mut sentences = vec![msg!("right-so-far"), narration::defence(naming, game)];
            sentences.extend(dot(puzzle, game));
            Phrase::sentences(sentences)
        }
    }
}

/// Why to play on a dot in `game`, if there are dots.
fn dot(puzzle: &Puzzle, game: &Game) -> Option<Phrase> {
    let side = puzzle.side_to_move();
    let columns = puzzle.dotted_columns(game)?;
    let PuzzleGoal::Follow(win) = &puzzle.goal else { return None };
    let line = win.aim(&puzzle.game).map(|aim| aim.line).unwrap_or_default();
    let is_in_line = |&column: &usize| game.landing_cell(column).is_ok_and(|it| line.contains(&it));
    let reason = match columns[..] {
        _ if game.winning_columns(side).count() > 0 => "win",
        _ if game.winning_columns(!side).count() > 0 => "block",
        [only] if is_in_line(&only) => "aim",
        [only] if game.moves().last() == Some(&only) => "on-top",
        [_] => "one",
        _ => "any",
    };
    Some(msg!("ask-dot", reason = reason))
}

/// "Not that one.", and then the `advice`.
pub fn not_that_one(advice: Phrase) -> Phrase {
    Phrase::sentences(vec![msg!("not-that-one"), advice])
}

/// For a try in the position `before` that is not what `goal` asks.
pub fn misses(naming: &Naming, goal: &PuzzleGoal, before: &Game) -> Phrase {
    let could_win = before.winning_columns(Side::after(before.moves().len())).next().is_some();
    not_that_one(match goal {
        _ if could_win => msg!("missed-win"),
        PuzzleGoal::Follow(_) => msg!("missed-plan"),
        PuzzleGoal::Force => msg!("missed-force"),
        PuzzleGoal::Open(drill) => openings::correction(naming, drill),
        _ => msg!("missed-better"),
    })
}

/// For a try that loses. The player `can_step` through the moves that show it.
pub fn loses(naming: &Naming, explanation: &Explanation, can_step: bool) -> Phrase {
    let mut sentences =
        [vec![msg!("not-that-one")], reasons::sentences(naming, explanation)].concat();
    if sentences.len() < reasons::MOST_SENTENCES && can_step {
        sentences.push(msg!("step-to-see"));
    }
    Phrase::sentences(sentences)
}

/// For a try in the position `before` that has only this `score` against the `reply`.
pub fn falls_short(naming: &Naming, before: &Game, score: Score, reply: usize) -> Phrase {
    let reply = naming.number(reply);
    not_that_one(match score.winner_drops(before) {
        None => msg!("try-only-draws", reply = reply),
        Some(_) if score < Score::DRAW => msg!("try-loses", reply = reply),
        Some(turns) => msg!("try-too-slow", turns = turns, reply = reply),
    })
}

/// The title of the lesson with this `id`.
pub fn lesson_title(id: &str) -> Phrase {
    Phrase::message(format!("lesson-{id}"))
}

/// What one task of a lesson says.
pub struct TaskWords {
    /// What it asks.
    pub question: Phrase,
    /// What it says after a wrong first move that loses nothing at once.
    pub nudge: Phrase,
    /// What to take away, once it is solved.
    pub moral: Phrase,
}

impl TaskWords {
    /// The words of the `task` at this place, from 0, in the lesson with this `id`.
    pub fn of(id: &str, task: usize) -> Self {
        let part = |attribute| Phrase::message(format!("lesson-{id}-{}{attribute}", task + 1));
        Self { question: part(""), nudge: part(".nudge"), moral: part(".moral") }
    }
}
