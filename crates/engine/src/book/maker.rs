//! Makes a book.
//!
//! Every position with `depth` discs is solved, and the shallower ones follow by
//! minimax. Costs are very uneven, so the book then grows where it helps most: the
//! costliest position so far has its children solved, again and again.
//!
//! Each result goes into a journal at once, so the work can stop and resume.

use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use connect4_rules::{Game, Notation, Rules, Status};

use super::{Book, code};
use crate::solver::after;
use crate::{Options, Score, Solver, Watch};

/// Neighbours share much of their work, so a thread takes a run of them.
const RUN: usize = 64;
const POSITIONS_PER_ROUND: usize = 256;
/// Past the full depth, a position that solves in fewer nodes is not worth its room.
const CHEAP: u64 = 20_000;

/// What to put in a book.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The board.
    pub rules: Rules,
    /// Every position with up to this many discs goes in.
    pub depth: usize,
    /// About this many deeper positions are solved too.
    pub extra: usize,
    /// The threads, and the memory that they divide.
    pub options: Options,
}

#[derive(Clone, Copy)]
struct Solved {
    score: Score,
    nodes: u64,
}

/// The results so far, in memory and on disk, as lines of `MOVES SCORE NODES`.
struct Journal {
    file: File,
    solved: HashMap<u128, Solved>,
}

impl Journal {
    fn open(path: &Path, rules: Rules) -> io::Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().map_err(|_| io::Error::other("another run is using this journal"))?;
        let (heading, mut text) = (format!("# book journal: {rules}\n"), String::new());
        if file.read_to_string(&mut text)? == 0 {
            file.write_all(heading.as_bytes())?;
            text.clone_from(&heading);
        }
        // A kill can leave half a line at the end.
        let whole = text.rfind('\n').map_or(0, |end| end + 1);
        let lines = text[..whole].strip_prefix(&heading).ok_or_else(|| {
            io::Error::other(
                "it is the journal of another board, or no journal; choose another name",
            )
        })?;
        let read = |line: &str| {
            let [moves, score, nodes] = line.split(' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            let game = Notation::ONE_BASED.parse(rules, moves).ok()?;
            Some((
                code(&game)?,
                Solved { score: Score(score.parse().ok()?), nodes: nodes.parse().ok()? },
            ))
        };
        let damaged =
            |number: usize| io::Error::other(format!("line {number} is damaged; delete it"));
        let solved =
            lines.lines().zip(2..).map(|(line, number)| read(line).ok_or_else(|| damaged(number)));
        let solved = solved.collect::<io::Result<_>>()?;
        file.set_len(whole as u64)?;
        Ok(Self { file, solved })
    }

    fn add(&mut self, game: &Game, solved: Solved) -> io::Result<()> {
        self.solved.insert(opening_code(game), solved);
        let line =
            format!("{} {} {}\n", Notation::ONE_BASED.format(game), solved.score, solved.nodes);
        self.file.write_all(line.as_bytes())
    }
}

/// The most discs in a book's position. With 64 columns, its code still fits.
pub const MAX_DEPTH: usize = 16;

fn opening_code(game: &Game) -> u128 {
    code(game).expect("a book is never deeper than MAX_DEPTH")
}

/// The bytes of the book for `plan`. `progress` hears how many positions are
/// solved, and of about how many.
pub fn make(
    plan: &Plan,
    journal: &Path,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> io::Result<Vec<u8>> {
    let Plan { rules, extra, ref options, .. } = *plan;
    let depth = plan.depth.min(MAX_DEPTH);
    let journal = Mutex::new(Journal::open(journal, rules)?);
    let share =
        options.clone().threads(1).memory_mib(options.memory_mib / options.threads).book(None);
    let solvers: Result<Vec<Solver>, _> =
        (0..options.threads).map(|_| Solver::new(share.clone())).collect();
    let mut solvers = solvers.map_err(io::Error::other)?;

    let (mut seen, mut batch) = (HashSet::new(), Vec::new());
    descend(&Game::new(rules), depth, &mut seen, &mut batch);
    let (total, mut count) = (batch.len() + extra, 0);
    let (mut scores, mut costliest) = (BTreeMap::new(), BinaryHeap::new());
    while !batch.is_empty() {
        solve_all(&batch, &mut solvers, &journal, &|solved| progress(solved, total))?;
        count += batch.len();
        let journal = journal.lock().expect("no thread panicked");
        for game in batch.drain(..) {
            let Solved { score, nodes } = journal.solved[&opening_code(&game)];
            if game.moves().len() == depth || nodes >= CHEAP {
                scores.insert(opening_code(&game), score);
            }
            if nodes >= CHEAP && game.moves().len() < MAX_DEPTH {
                costliest.push((nodes, game.moves().to_vec()));
            }
        }
        while count < total
            && batch.len() < POSITIONS_PER_ROUND.min(total - count)
            && let Some((_, moves)) = costliest.pop()
        {
            let parent = moves.iter().fold(Game::new(rules), |game, &column| after(&game, column));
            parent
                .legal_columns()
                .for_each(|column| descend(&after(&parent, column), 0, &mut seen, &mut batch));
        }
    }
    minimax(&Game::new(rules), &mut scores);
    Ok(Book::write(rules, &scores))
}

/// Adds to `found` each unfinished position `depth` discs on from `game` that is not yet `seen`.
fn descend(game: &Game, depth: usize, seen: &mut HashSet<u128>, found: &mut Vec<Game>) {
    if game.is_over() || !seen.insert(opening_code(game)) {
        return;
    }
    match depth.checked_sub(1) {
        None => found.push(game.clone()),
        Some(rest) => {
            game.legal_columns().for_each(|column| descend(&after(game, column), rest, seen, found))
        }
    }
}

/// Solves the games that the journal lacks, with a thread for each solver.
fn solve_all(
    games: &[Game],
    solvers: &mut [Solver],
    journal: &Mutex<Journal>,
    progress: &(dyn Fn(usize) + Sync),
) -> io::Result<()> {
    let journal = || journal.lock().expect("no thread panicked");
    let runs = Mutex::new(games.chunks(RUN.min(games.len().div_ceil(8 * solvers.len()))));
    let next_run = || runs.lock().expect("no thread panicked").next();
    let work = |solver: &mut Solver| -> io::Result<()> {
        for game in std::iter::from_fn(next_run).flatten() {
            if !journal().solved.contains_key(&opening_code(game)) {
                let watch = Watch::default();
                solver.set_watch(watch.clone());
                let score = solver.solve(game).map_err(io::Error::other)?;
                journal().add(game, Solved { score, nodes: watch.nodes() })?;
            }
            progress(journal().solved.len());
        }
        Ok(())
    };
    thread::scope(|scope| {
        let threads: Vec<_> =
            solvers.iter_mut().map(|solver| scope.spawn(|| work(solver))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panicked"))
    })
}

/// The score of `game`, adding it and all between it and the solved depth to `scores`.
fn minimax(game: &Game, scores: &mut BTreeMap<u128, Score>) -> Score {
    match game.status() {
        Status::Won(_) => return -Score::win_of_last_move(game),
        Status::Tied => return Score::DRAW,
        Status::Playing(_) => {}
    }
    if let Some(&score) = scores.get(&opening_code(game)) {
        return score;
    }
    let best = game.legal_columns().map(|column| -minimax(&after(game, column), scores)).max();
    let best = best.expect("an unfinished game has a move");
    scores.insert(opening_code(game), best);
    best
}
