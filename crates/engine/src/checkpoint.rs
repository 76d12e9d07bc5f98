//! The costly bounds of a long solve, kept in a journal so that it can be killed and resumed.
//!
//! The [journal](crate::journal)'s heading is `# solve checkpoint 1: ` and the rules.
//! A record is `MINE OCCUPIED RELATION BOUND COST TOTAL`: the mover's discs and all discs as
//! hexadecimal bitboards, `>=` or `<=` and a score, the nodes that this took,
//! and the nodes of all runs so far. Each is a fact about one position, so a file serves every
//! question on its board.

use std::fmt;
use std::io;
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard};

use connect4_rules::Rules;

use crate::board::{Discs, MOST_SCORE};
use crate::journal::{Headings, Journal};

/// A bound is kept if it cost at least one part in this many of all the work so far. So a kill
/// loses little, and the file grows only with the logarithm of the work.
const SHARE_OF_WORK: u64 = 16_384;
const LEAST_COST: u64 = 10_000;

/// A proven bound on the score of a position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fact {
    pub discs: Discs,
    pub bound: i32,
    pub is_lower: bool,
    /// In nodes.
    pub cost: u64,
}

/// A file in which a long solve saves its costly results as it goes, so that a later run can
/// [resume](crate::Solver::resume) it. One file serves every position of its board, with any
/// threads and memory.
///
/// Clones share the file, which is locked against other runs until the last of them is dropped.
///
/// ```
/// use connect4_engine::{Checkpoint, Limits, Options, Solver};
/// use connect4_rules::Game;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("7x5.work");
/// let game = Game::new("7x5".parse()?);
/// let mut solver = Solver::new(Options::minimal())?;
/// solver.resume(Checkpoint::open(&path, game.rules())?);
/// assert!(solver.solve_within(&game, &Limits::default().nodes(200_000)).is_err());
/// drop(solver);
///
/// // Another run goes on from there.
/// let checkpoint = Checkpoint::open(&path, game.rules())?;
/// assert!(checkpoint.earlier_nodes() > 0);
/// let mut solver = Solver::new(Options::minimal())?;
/// solver.resume(checkpoint.clone());
/// let score = solver.solve(&game);
/// checkpoint.check()?;
/// assert_eq!(score?.value(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Checkpoint(Arc<Shared>);

struct Shared {
    rules: Rules,
    /// What the file held when it was opened, oldest first.
    facts: Vec<Fact>,
    earlier_nodes: u64,
    nodes: AtomicU64,
    /// After a failed write there is only the error, for the last line may be torn.
    journal: Mutex<io::Result<Journal>>,
}

impl Checkpoint {
    /// Opens the file at `path`, or creates it.
    ///
    /// It fails if another run is using the file. If the file is damaged or is not for these
    /// `rules`, the error's kind is [`InvalidData`](io::ErrorKind::InvalidData).
    pub fn open(path: &Path, rules: Rules) -> io::Result<Self> {
        let headings =
            Headings { current: format!("# solve checkpoint 1: {rules}"), unchecked: None };
        let (journal, records) = Journal::open(path, &headings, parse)?;
        let earlier_nodes = records.checked.last().map_or(0, |&(_, total)| total);
        let nodes = AtomicU64::new(earlier_nodes);
        let facts = records.checked.into_iter().map(|(fact, _)| fact).collect();
        Ok(Self(Arc::new(Shared {
            rules,
            facts,
            earlier_nodes,
            nodes,
            journal: Mutex::new(Ok(journal)),
        })))
    }

    /// The board that the file is for.
    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    /// How many positions the runs before this one searched.
    pub fn earlier_nodes(&self) -> u64 {
        self.0.earlier_nodes
    }

    /// Fails if the file could not be written, which also stops a search.
    pub fn check(&self) -> io::Result<()> {
        match &*self.journal() {
            Ok(_) => Ok(()),
            Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
        }
    }

    pub(crate) fn facts(&self) -> &[Fact] {
        &self.0.facts
    }

    pub(crate) fn add_nodes(&self, nodes: u64) {
        self.0.nodes.fetch_add(nodes, Relaxed);
    }

    fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// The fewest nodes that are worth a record.
    pub(crate) fn least_cost(&self) -> u64 {
        LEAST_COST.max(self.nodes() / SHARE_OF_WORK)
    }

    /// Writes `fact`, and says whether it could.
    pub(crate) fn keep(&self, fact: Fact) -> bool {
        let Fact { discs: Discs { mine, occupied }, bound, is_lower, cost } = fact;
        let relation = if is_lower { ">=" } else { "<=" };
        let record = format!("{mine:x} {occupied:x} {relation} {bound} {cost} {}", self.nodes());
        let mut journal = self.journal();
        if let Ok(Err(error)) = journal.as_mut().map(|journal| journal.add(&record)) {
            *journal = Err(error);
        }
        journal.is_ok()
    }

    fn journal(&self) -> MutexGuard<'_, io::Result<Journal>> {
        self.0.journal.lock().expect("no thread panicked")
    }
}

impl fmt::Debug for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Checkpoint({}, {} nodes)", self.rules(), self.nodes())
    }
}

/// A record's fact, and the nodes up to then.
fn parse(record: &str) -> Option<(Fact, u64)> {
    let [mine, occupied, relation, bound, cost, total] =
        record.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let cells = |text| u128::from_str_radix(text, 16).ok();
    let is_lower = match relation {
        ">=" => true,
        "<=" => false,
        _ => return None,
    };
    let fact = Fact {
        discs: Discs { mine: cells(mine)?, occupied: cells(occupied)? },
        bound: bound.parse().ok().filter(|bound| (-MOST_SCORE..=MOST_SCORE).contains(bound))?,
        is_lower,
        cost: cost.parse().ok()?,
    };
    Some((fact, total.parse().ok()?))
}
