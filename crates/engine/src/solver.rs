//! The solver as its users see it: games in, scores and moves out.

use std::time::Duration;

use connect4_rules::{Game, Rules, Status};

use crate::board::Discs;
use crate::limits::Deadline;
use crate::search::{Cpu, Goal, MAX_BOARD_BITS, Prover, board_bits};
use crate::{Book, Bounds, Error, Options, Outcome, Score, Watch};

/// The nodes that each column gets in the first round of an analysis.
const FIRST_SLICE: u64 = 30_000;

/// A best column for the side to move, from a new [`Solver`] with the default options.
pub fn best_move(game: &Game) -> Result<usize, Error> {
    Solver::new(Options::default())?.best_move(game)
}

/// Finds exact scores. Keep one for a whole game: it remembers its work.
///
/// Every question fails with [`Error::GameOver`] for a finished game, and with
/// [`Error::BoardTooLarge`] for a board that it can't [solve](Self::can_solve).
pub struct Solver {
    prover: Prover,
    book: Option<Book>,
    time_limit: Option<Duration>,
    watch: Watch,
}

/// A position, and what has been proven of it so far.
pub(crate) struct Question {
    root: Option<Discs>,
    pub bounds: Bounds,
}

impl Solver {
    /// A solver that has reserved its table, and touched almost none of it.
    pub fn new(options: Options) -> Result<Self, Error> {
        let (threads, table_bytes) = options.division();
        Self::with_prover(Prover::new(table_bytes, threads, Cpu::fastest()), options)
    }

    pub(crate) fn with_prover(
        prover: std::io::Result<Prover>,
        options: Options,
    ) -> Result<Self, Error> {
        let prover = prover.map_err(|_| Error::OutOfMemory(options.memory_mib))?;
        Ok(Self { prover, book: options.book, time_limit: None, watch: Watch::default() })
    }

    /// Whether columns × (rows + 1) is at most 128.
    pub fn can_solve(rules: Rules) -> bool {
        board_bits(rules) <= MAX_BOARD_BITS
    }

    /// Gives each later question this long, or as long as it takes.
    ///
    /// ```
    /// use connect4_engine::{Error, Options, Solver};
    /// use connect4_rules::{Game, Rules};
    ///
    /// let mut solver = Solver::new(Options::default())?;
    /// solver.set_time_limit(Some(std::time::Duration::from_millis(10)));
    /// let Err(Error::Stopped(bounds)) = solver.solve(&Game::new(Rules::new(9, 12, 4)?)) else {
    ///     panic!("nobody has solved 12 × 9");
    /// };
    /// assert!(bounds.low() < bounds.high());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_time_limit(&mut self, limit: Option<Duration>) {
        self.time_limit = limit;
    }

    /// Lets another thread follow or cancel later questions, through a clone of `watch`.
    pub fn set_watch(&mut self, watch: Watch) {
        self.watch = watch;
    }

    /// Forgets all earlier work.
    pub fn clear(&mut self) {
        self.prover.clear();
    }

    /// The exact score of `game`.
    pub fn solve(&mut self, game: &Game) -> Result<Score, Error> {
        let deadline = self.begin(game)?;
        self.answer(game, Goal::Score, &deadline).map(Bounds::low)
    }

    /// Who wins `game`, which is often much quicker to find than how soon.
    pub fn solve_weak(&mut self, game: &Game) -> Result<Outcome, Error> {
        let deadline = self.begin(game)?;
        self.answer(game, Goal::Outcome, &deadline).map(|bounds| bounds.low().outcome())
    }

    /// The score of each column for the side to move, or `None` for a full one.
    /// Each is [exact](Bounds::exact) unless the search was stopped.
    ///
    /// ```
    /// use connect4_engine::{Options, Solver};
    /// use connect4_rules::Game;
    ///
    /// let columns = Solver::new(Options::default())?.analyze(&Game::default())?;
    /// let scores: Vec<String> = columns.iter().flatten().map(ToString::to_string).collect();
    /// assert_eq!(scores.join(" "), "-2 -1 0 1 0 -1 -2");
    /// # Ok::<(), connect4_engine::Error>(())
    /// ```
    pub fn analyze(&mut self, game: &Game) -> Result<Vec<Option<Bounds>>, Error> {
        self.analyze_with(game, &mut |_, _| ())
    }

    /// As [`analyze`](Self::analyze), telling `found` each column's exact score as
    /// it arrives, the easy ones first.
    pub fn analyze_with(
        &mut self,
        game: &Game,
        found: &mut dyn FnMut(usize, Score),
    ) -> Result<Vec<Option<Bounds>>, Error> {
        let deadline = self.begin(game)?;
        let mut replies = self.replies(game);
        self.take_turns(&mut replies, Goal::Score, &deadline, &mut |column, bounds| {
            found(column, -bounds.low())
        });
        let mut columns = vec![None; game.rules().columns()];
        replies.into_iter().for_each(|(column, reply)| columns[column] = Some(-reply.bounds));
        Ok(columns)
    }

    /// A column with the best score: the one nearest the centre, then the left one.
    pub fn best_move(&mut self, game: &Game) -> Result<usize, Error> {
        let deadline = self.begin(game)?;
        let score = self.answer(game, Goal::Score, &deadline)?.low();
        self.move_reaching(game, score, &deadline).ok_or(Error::Stopped(score.into()))
    }

    /// The [best move](Self::best_move) for each side in turn, to the end of the game.
    ///
    /// ```
    /// use connect4_engine::{Options, Solver};
    /// use connect4_rules::{Notation, Rules};
    ///
    /// let game = Notation::ONE_BASED.parse(Rules::default(), "4455")?;
    /// assert_eq!(Solver::new(Options::default())?.best_line(&game)?.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_line(&mut self, game: &Game) -> Result<Vec<usize>, Error> {
        let deadline = self.begin(game)?;
        let first_score = self.answer(game, Goal::Score, &deadline)?.low();
        let (mut line, mut score) = (game.clone(), first_score);
        while !line.is_over() {
            let column = self
                .move_reaching(&line, score, &deadline)
                .ok_or(Error::Stopped(first_score.into()))?;
            (line, score) = (after(&line, column), -score);
        }
        Ok(line.moves()[game.moves().len()..].to_vec())
    }

    /// Checks `game`, and starts the clock.
    fn begin(&mut self, game: &Game) -> Result<Deadline, Error> {
        let deadline = Deadline::new(self.time_limit, self.watch.clone());
        self.prepare(game, &deadline).map(|()| deadline)
    }

    /// Checks `game`, and gets the table ready for it.
    pub(crate) fn prepare(&mut self, game: &Game, deadline: &Deadline) -> Result<(), Error> {
        if game.is_over() {
            return Err(Error::GameOver(game.status()));
        } else if !Self::can_solve(game.rules()) {
            return Err(Error::BoardTooLarge(game.rules()));
        }
        self.prover.begin(game.rules(), deadline);
        Ok(())
    }

    /// What is known of `game`, finished or not, without a search.
    pub(crate) fn question(&self, game: &Game) -> Question {
        let known = match game.status() {
            Status::Won(_) => Some(-Score::win_of_last_move(game)),
            Status::Tied => Some(Score::DRAW),
            Status::Playing(_) => self.book.as_ref().and_then(|book| book.get(game)),
        };
        match known {
            Some(score) => Question { root: None, bounds: score.into() },
            None => Question { root: Some(Discs::of(game)), bounds: Bounds::widest(game) },
        }
    }

    /// Each legal column, from the centre out, with the opponent's position after it.
    pub(crate) fn replies(&self, game: &Game) -> Vec<(usize, Question)> {
        let mut columns: Vec<usize> = game.legal_columns().collect();
        columns.sort_by_key(|column| (2 * column + 1).abs_diff(game.rules().columns()));
        columns.into_iter().map(|column| (column, self.question(&after(game, column)))).collect()
    }

    /// Works on `question` for up to `nodes`, and says whether `goal` is met.
    pub(crate) fn work_on(
        &mut self,
        question: &mut Question,
        goal: Goal,
        deadline: &Deadline,
        nodes: u64,
    ) -> bool {
        question.root.is_none_or(|root| {
            self.prover.narrow(root, &mut question.bounds, goal, deadline, nodes)
        })
    }

    /// Works on all of `questions` in growing slices, so that a hard one can't keep
    /// the others waiting, and tells `met` of each that meets `goal`.
    pub(crate) fn take_turns(
        &mut self,
        questions: &mut [(usize, Question)],
        goal: Goal,
        deadline: &Deadline,
        met: &mut dyn FnMut(usize, Bounds),
    ) {
        let mut open: Vec<_> = questions.iter_mut().collect();
        let mut slice = FIRST_SLICE;
        loop {
            open.retain_mut(|(column, question)| {
                let is_met = self.work_on(question, goal, deadline, slice);
                is_met.then(|| met(*column, question.bounds)).is_none()
            });
            if open.is_empty() || deadline.has_passed() {
                return;
            }
            slice = slice.saturating_mul(16);
        }
    }

    fn answer(&mut self, game: &Game, goal: Goal, deadline: &Deadline) -> Result<Bounds, Error> {
        let mut question = self.question(game);
        let is_met = self.work_on(&mut question, goal, deadline, u64::MAX);
        if is_met { Ok(question.bounds) } else { Err(Error::Stopped(question.bounds)) }
    }

    /// The first column that keeps `score`, unless the deadline passes.
    fn move_reaching(&mut self, game: &Game, score: Score, deadline: &Deadline) -> Option<usize> {
        for (column, mut reply) in self.replies(game) {
            self.work_on(&mut reply, Goal::Reaches(1 - score.0), deadline, u64::MAX);
            if (-reply.bounds).reaches(score.0)? {
                return Some(column);
            }
        }
        unreachable!("the score of a position is the score of one of its moves")
    }
}

/// `game` after a legal move.
pub(crate) fn after(game: &Game, column: usize) -> Game {
    let mut next = game.clone();
    next.play(column).expect("the column is legal");
    next
}

#[cfg(test)]
mod tests;
