//! Makes a book.
//!
//! Every position with `depth` discs is solved, and the shallower ones follow by minimax. The
//! book then grows where games go: the likeliest positions have all of their columns solved.
//!
//! This module comes with the `book-tools` feature, and may change in any release.

mod likelihood;
mod pool;
mod scores;

use std::collections::HashSet;
use std::io;
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use connect4_rules::{Game, Rules};

use crate::{Book, Options, Score};
use likelihood::{Reached, next_level};
use pool::{SolverPool, Task};
pub use scores::MAX_DEPTH;
use scores::{Scores, code};

/// Extra positions stop at this many discs, unless the full depth is near it. On 7×6, one more
/// would add a byte to every code, for positions that take a millisecond.
const USUAL_EXTRA_DEPTH: usize = 13;

/// Each round takes the positions that are worth this share of those in the round before.
const WORTH_PER_ROUND: f64 = 0.7;

/// What to put in a book.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The board.
    pub rules: Rules,
    /// Every position with up to this many discs goes in.
    pub depth: usize,
    /// About this many deeper positions go in too.
    pub extra: usize,
    /// A book for the same board. All of it goes in. It is solved again only if it has no checksum.
    pub earlier: Option<Book>,
    /// The threads, and the memory that they divide.
    pub options: Options,
}

/// The bytes of the book for `plan`. `progress` hears how many positions are
/// solved, and of about how many.
pub fn make(
    plan: &Plan,
    journal: &Path,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> io::Result<Vec<u8>> {
    let depth = plan.depth.min(MAX_DEPTH);
    let empty = Game::new(plan.rules);
    let mut tasks = Vec::new();
    add_positions(&empty, depth, &mut HashSet::new(), &mut tasks);

    let done = AtomicUsize::new(0);
    let total = AtomicUsize::new(tasks.len() + plan.extra);
    let count_task = || progress(done.fetch_add(1, Relaxed) + 1, total.load(Relaxed));
    let open_scores = || Scores::open(journal, plan.rules, plan.earlier.as_ref());
    let pool = SolverPool::new(&plan.options, open_scores, &count_task)?;
    let mut to_prove = std::mem::take(&mut pool.scores().to_prove);
    // The others are proven below, with every position of their depth.
    to_prove.retain(|game| game.moves().len() >= depth);
    total.fetch_add(to_prove.len(), Relaxed);
    prove_again(&pool, &to_prove)?;
    pool.solve_all(&tasks)?;
    minimax(&empty, depth, &mut HashSet::new(), &mut pool.scores());

    if plan.extra > 0 {
        let mut level = vec![Reached { game: empty, chance: 1.0 }];
        for _ in 0..depth {
            level = next_level(&level, &pool.scores());
        }
        let most_discs = (depth + 2).clamp(USUAL_EXTRA_DEPTH, MAX_DEPTH);
        add_likeliest(&pool, &level, plan.extra, most_discs)?;
    }
    Ok(Book::write(plan.rules, &pool.scores().known))
}

/// Finds the scores of `games`, the deepest first. Many then follow from those of their moves.
fn prove_again(pool: &SolverPool, games: &[Game]) -> io::Result<()> {
    for discs in (0..=MAX_DEPTH).rev() {
        let mut tasks = Vec::new();
        for game in games.iter().filter(|game| game.moves().len() == discs) {
            let mut scores = pool.scores();
            let moves: Option<Vec<Score>> =
                children(game).map(|it| Some(-scores.get(&it)?)).collect();
            if let Some(best) = moves.and_then(|moves| moves.into_iter().max()) {
                scores.known.insert(code(game), best);
            }
            tasks.push(Task { game: game.clone(), parents_score: None });
        }
        pool.solve_all(&tasks)?;
    }
    Ok(())
}

/// Solves about `count` positions past `last_full_level`, in rounds that each go further afield.
fn add_likeliest(
    pool: &SolverPool,
    last_full_level: &[Reached],
    count: usize,
    most_discs: usize,
) -> io::Result<()> {
    let mut added = HashSet::new();
    let mut least_worth = 1.0;
    let mut has_skipped_any = true;
    while has_skipped_any && added.len() < count {
        has_skipped_any = false;
        least_worth *= WORTH_PER_ROUND;
        let mut level = last_full_level.to_vec();
        while level.first().is_some_and(|first| first.game.moves().len() < most_discs) {
            let mut parents = Vec::new();
            let mut tasks = Vec::new();
            for parent in level {
                let score = pool.scores().get(&parent.game).expect("the position was solved");
                if parent.worth(score) < least_worth || added.len() >= count {
                    has_skipped_any = true;
                    continue;
                }
                for game in children(&parent.game) {
                    if !game.is_over() && added.insert(code(&game)) {
                        tasks.push(Task { game, parents_score: Some(score) });
                    }
                }
                parents.push(parent);
            }
            pool.solve_all(&tasks)?;
            level = next_level(&parents, &pool.scores());
        }
    }
    Ok(())
}

fn children(game: &Game) -> impl Iterator<Item = Game> {
    game.legal_columns().map(|column| game.after(column).expect("the column is legal"))
}

/// Adds to `tasks` each unfinished position `depth` discs on from `game` that is not yet `seen`.
fn add_positions(game: &Game, depth: usize, seen: &mut HashSet<u128>, tasks: &mut Vec<Task>) {
    if game.is_over() || !seen.insert(code(game)) {
        return;
    }
    if depth == 0 {
        tasks.push(Task { game: game.clone(), parents_score: None });
        return;
    }
    for child in children(game) {
        add_positions(&child, depth - 1, seen, tasks);
    }
}

/// The score of `game`. It adds to `scores` every position from there to the solved `depth`.
fn minimax(game: &Game, depth: usize, seen: &mut HashSet<u128>, scores: &mut Scores) -> Score {
    if game.moves().len() < depth && !game.is_over() && seen.insert(code(game)) {
        let best = children(game).map(|child| -minimax(&child, depth, seen, scores)).max();
        scores.known.insert(code(game), best.expect("an unfinished game has a move"));
    }
    scores.get(game).expect("the position was solved")
}
