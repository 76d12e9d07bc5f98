//! The solver as its users see it: games in, scores and moves out.

mod book_check;
mod columns;

pub(crate) use columns::Reply;

use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use connect4_rules::{Game, Rules};

use crate::board::{Discs, MAX_BOARD_BITS, board_bits};
use crate::cpu::Cpu;
use crate::estimator::adviser;
use crate::limits::Deadline;
use crate::search::{Goal, Prover, Question};
use crate::{Book, Bounds, Checkpoint, Error, Limits, Options, Outcome, Score, Watch};

/// A best column for the side to move, from a new [`Solver`] with the default options.
pub fn best_move(game: &Game) -> Result<usize, Error> {
    Solver::new(Options::default())?.best_move(game)
}

/// Finds exact scores. Keep one for a whole game: it remembers its work.
///
/// Every question fails with [`Error::GameOver`] for a finished game, and with
/// [`Error::BoardTooLarge`] for a board that it can't [solve](Self::can_solve). It fails with
/// [`Error::WrongBook`] if it finds a wrong score in the book.
pub struct Solver {
    prover: Prover,
    books: Vec<Book>,
    /// The positions whose scores in a book with no checksum have passed their test.
    tested_codes: BTreeSet<u128>,
    time_limit: Option<Duration>,
    watch: Watch,
}

/// A position that is being solved a [step](Solver::step) at a time.
#[derive(Clone, Debug)]
pub struct SteppedSearch {
    rules: Rules,
    question: Question,
}

impl Solver {
    /// A solver that has reserved its table, and touched almost none of it.
    pub fn new(options: Options) -> Result<Self, Error> {
        Self::with_cpu(options, Cpu::fastest())
    }

    fn with_cpu(options: Options, cpu: Cpu) -> Result<Self, Error> {
        let prover = Prover::new(options.table_bytes(), options.usable_threads(), cpu, adviser)
            .map_err(|_| Error::OutOfMemory(options.memory_mib))?;
        let books = Vec::from_iter(options.book);
        Ok(Self {
            prover,
            books,
            tested_codes: BTreeSet::new(),
            time_limit: None,
            watch: Watch::default(),
        })
    }

    /// Whether columns × (rows + 1) is at most 128.
    pub fn can_solve(rules: Rules) -> bool {
        board_bits(rules) <= MAX_BOARD_BITS
    }

    /// Gives each later question this long, or as long as it takes.
    ///
    /// ```
    /// use connect4_engine::{Error, Options, Solver};
    /// use connect4_rules::Game;
    ///
    /// let mut solver = Solver::new(Options::default())?;
    /// solver.set_time_limit(Some(std::time::Duration::from_millis(10)));
    /// let Err(Error::Stopped(bounds)) = solver.solve(&Game::new("12x9".parse()?)) else {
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

    /// Looks positions up in `book` too, after the books that the solver already has. A program
    /// can thus start with no book and add one once it has been downloaded, or have one for each
    /// of several boards.
    ///
    /// ```
    /// use connect4_engine::{Book, Limits, Options, Solver};
    /// use connect4_rules::Game;
    ///
    /// let mut solver = Solver::new(Options::minimal())?;
    /// let no_search = Limits::default().nodes(0);
    /// assert!(solver.solve_within(&Game::default(), &no_search).is_err());
    /// solver.add_book(Book::built_in());
    /// assert_eq!(solver.solve_within(&Game::default(), &no_search)?.value(), 1);
    /// # Ok::<(), connect4_engine::Error>(())
    /// ```
    pub fn add_book(&mut self, book: Book) {
        self.books.push(book);
    }

    /// Takes up the work that is saved in `checkpoint`, and saves later work there too, until the
    /// solver is asked about a board with other rules. [`Checkpoint`] has an example.
    ///
    /// If the file can't be written, the search's [`Watch`] is cancelled, and
    /// [`Checkpoint::check`] gives the cause.
    pub fn resume(&mut self, checkpoint: Checkpoint) {
        self.prover.resume(checkpoint);
    }

    /// Forgets all earlier work, and from now on takes no more memory than `options` allow.
    pub(crate) fn limit_memory(&mut self, options: &Options) -> Result<(), Error> {
        let replaced = self.prover.replace_table(options.table_bytes());
        replaced.map_err(|_| Error::OutOfMemory(options.memory_mib))
    }

    /// Forgets all earlier work.
    pub fn clear(&mut self) {
        self.prover.clear();
    }

    /// The exact score of `game`.
    pub fn solve(&mut self, game: &Game) -> Result<Score, Error> {
        self.solve_within(game, &self.own_limits())
    }

    /// As [`solve`](Self::solve), under `limits` in place of the solver's own time limit
    /// and watch. If they run out, [`Error::Stopped`] holds what was proven.
    ///
    /// ```
    /// use connect4_engine::{Error, Limits, Options, Solver};
    /// use connect4_rules::Game;
    ///
    /// let mut solver = Solver::new(Options::default())?;
    /// let limits = Limits::default().nodes(10_000);
    /// assert_eq!(solver.solve_within(&"4455".parse()?, &limits)?.value(), 18);
    /// let too_hard = solver.solve_within(&Game::new("9x7".parse()?), &limits);
    /// assert!(matches!(too_hard, Err(Error::Stopped(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_within(&mut self, game: &Game, limits: &Limits) -> Result<Score, Error> {
        let deadline = self.begin(game, limits)?;
        Ok(self.answer(game, Goal::Score, &deadline)?.low())
    }

    /// Who wins `game`, which is often much quicker to find than how soon.
    pub fn solve_weak(&mut self, game: &Game) -> Result<Outcome, Error> {
        let deadline = self.begin(game, &self.own_limits())?;
        Ok(self.answer(game, Goal::Outcome, &deadline)?.low().outcome())
    }

    /// Sets out to solve `game` in [steps](Self::step). It searches nothing yet.
    pub fn start(&mut self, game: &Game) -> Result<SteppedSearch, Error> {
        self.begin(game, &self.own_limits())?;
        Ok(SteppedSearch { rules: game.rules(), question: self.question(game, None) })
    }

    /// Searches about `nodes` more positions, and returns what is proven so far. A
    /// program with one thread can draw, or give up, between steps.
    ///
    /// Steps of 10,000 nodes or more cost about as much in all as one search, unless that has
    /// millions of nodes and is not on 7×6. One search then may take half as many, because it
    /// can afford to look ahead before it chooses what to try.
    ///
    /// Once a search has outgrown the table its steps lengthen, so that it still ends. A step
    /// that the time limit or the watch cuts short gives [`Error::Stopped`].
    ///
    /// ```
    /// use connect4_engine::{Options, Solver};
    ///
    /// let mut solver = Solver::new(Options::minimal())?;
    /// let mut search = solver.start(&"44445555".parse()?)?;
    /// let score = loop {
    ///     if let Some(score) = solver.step(&mut search, 50_000)?.exact() {
    ///         break score;
    ///     }
    /// };
    /// assert_eq!(score.value(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step(&mut self, search: &mut SteppedSearch, nodes: u64) -> Result<Bounds, Error> {
        let deadline = self.own_limits().deadline(None);
        let question = &mut search.question;
        self.prover.begin(search.rules);
        let nodes = nodes.max(self.prover.shortest_step(question));
        let is_solved = self.prover.narrow(question, Goal::Score, &deadline, nodes);
        if !is_solved && deadline.has_passed() {
            return Err(Error::Stopped(question.bounds));
        }
        Ok(question.bounds)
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
        self.analyze_within(game, &self.own_limits())
    }

    /// As [`analyze`](Self::analyze), under `limits` in place of the solver's own time
    /// limit and watch. They are for all of the columns together.
    pub fn analyze_within(
        &mut self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Vec<Option<Bounds>>, Error> {
        self.score_columns(game, limits, &mut |_, _| ())
    }

    /// As [`analyze`](Self::analyze), telling `found` each column's exact score as
    /// it arrives, the easy ones first.
    pub fn analyze_with(
        &mut self,
        game: &Game,
        found: &mut dyn FnMut(usize, Score),
    ) -> Result<Vec<Option<Bounds>>, Error> {
        self.score_columns(game, &self.own_limits(), found)
    }

    /// A column with the best score: the one nearest the centre, then the left one.
    pub fn best_move(&mut self, game: &Game) -> Result<usize, Error> {
        let deadline = self.begin(game, &self.own_limits())?;
        self.best_move_by(game, &deadline)
    }

    /// The [best move](Self::best_move) for each side in turn, to the end of the game.
    ///
    /// ```
    /// use connect4_engine::{Options, Solver};
    ///
    /// assert_eq!(Solver::new(Options::default())?.best_line(&"4455".parse()?)?.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_line(&mut self, game: &Game) -> Result<Vec<usize>, Error> {
        let deadline = self.begin(game, &self.own_limits())?;
        let first_score = self.answer(game, Goal::Score, &deadline)?.low();
        let mut position = game.clone();
        let mut score = first_score;
        let mut line = Vec::new();
        while !position.is_over() {
            self.check_book(&position, &deadline)?;
            let Some(column) = self.move_reaching(&position, score, &deadline)? else {
                return Err(Error::Stopped(first_score.into()));
            };
            position.play(column).expect("a best move is legal");
            line.push(column);
            score = -score;
        }
        Ok(line)
    }

    /// The best move in a game that is [prepared](Self::prepare) for.
    pub(crate) fn best_move_by(
        &mut self,
        game: &Game,
        deadline: &Deadline,
    ) -> Result<usize, Error> {
        let score = self.answer(game, Goal::Score, deadline)?.low();
        self.move_reaching(game, score, deadline)?.ok_or(Error::Stopped(score.into()))
    }

    pub(crate) fn own_limits(&self) -> Limits {
        let limits = Limits::default().watch(self.watch.clone());
        match self.time_limit {
            Some(time) => limits.time(time),
            None => limits,
        }
    }

    /// Starts the clock, and [prepares](Self::prepare) for `game`.
    fn begin(&mut self, game: &Game, limits: &Limits) -> Result<Deadline, Error> {
        let deadline = limits.deadline(None);
        self.prepare(game, &deadline)?;
        Ok(deadline)
    }

    /// Checks `game` and what the book says of it, and gets the table ready for it.
    pub(crate) fn prepare(&mut self, game: &Game, deadline: &Deadline) -> Result<(), Error> {
        if game.is_over() {
            return Err(Error::GameOver(game.status()));
        }
        if !Self::can_solve(game.rules()) {
            return Err(Error::BoardTooLarge(game.rules()));
        }
        self.prover.begin(game.rules());
        self.check_book(game, deadline)
    }

    /// What is known of `game`, finished or not, without a search. `parents_score` is that of a
    /// position one move before it.
    pub(crate) fn question(&self, game: &Game, parents_score: Option<Score>) -> Question {
        let mut bounds = Bounds::widest(game);
        if let Some(score) = Score::of_finished(game).or_else(|| self.look_up(game)) {
            bounds = score.into();
        } else if let Some(score) = parents_score {
            // No move is better than the best.
            bounds.low = (-score.0).clamp(bounds.low, bounds.high);
        }
        Question::new(Discs::of(game), bounds)
    }

    fn look_up(&self, game: &Game) -> Option<Score> {
        self.books.iter().find_map(|book| book.get(game))
    }

    /// Bounds on `game` that meet `goal`, unless the deadline passes.
    pub(crate) fn answer(
        &mut self,
        game: &Game,
        goal: Goal,
        deadline: &Deadline,
    ) -> Result<Bounds, Error> {
        self.settle(self.question(game, None), goal, deadline)
    }

    /// Bounds for `question` that meet `goal`, unless the deadline passes.
    pub(crate) fn settle(
        &mut self,
        mut question: Question,
        goal: Goal,
        deadline: &Deadline,
    ) -> Result<Bounds, Error> {
        if self.prover.narrow(&mut question, goal, deadline, u64::MAX) {
            Ok(question.bounds)
        } else {
            Err(Error::Stopped(question.bounds))
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("books", &self.books)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
