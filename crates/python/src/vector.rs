//! The class `VectorEnv`.

use connect4_coach::Rng;
use connect4_engine::Error;
use connect4_engine::batch::{Boards, Ending};
use connect4_rules::MoveError;
use numpy::ndarray::{Array2, Array4};
use numpy::prelude::*;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray4, PyArrayDyn, PyUntypedArray};
use pyo3::prelude::*;

use crate::arguments::{self, Optional, Size, checked_seed};
use crate::arrays::{plain_array, tuple};
use crate::errors::{WrongType, bad_value, illegal_move, no_such_column};

/// The most games in one environment.
const MAX_GAMES: u64 = 1 << 22;
/// A cell's two planes are kept as one number, so that swapping its bytes passes the turn.
const MOVERS_DISC: u16 = u16::from_ne_bytes([1, 0]);

type Observations<'py> = Bound<'py, PyArray4<i8>>;
type Masks<'py> = Bound<'py, PyArray2<i8>>;
type Step<'py> =
    (Observations<'py>, Masks<'py>, Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);

/// Many games that move in step, for self-play. Each is seen by its side to move.
///
/// An observation is an int8 array of (rows, columns, 2), as in PettingZoo: plane 0 has the
/// discs of the side to move, plane 1 the other's, and row 0 is the top. A mask has 1 for each
/// column that can be played. Every array that is returned is a new one.
///
/// `seed` is for sample(); the games themselves hold no chance. The board must have
/// columns * (rows + 1) <= 128.
#[pyclass(module = "connect4_engine.vector")]
pub struct VectorEnv {
    boards: Boards,
    /// For each game, its cells row by row.
    cells: Vec<u16>,
    /// For each game, its columns.
    masks: Vec<i8>,
    rng: Rng,
}

#[pymethods]
impl VectorEnv {
    #[new]
    #[pyo3(signature = (num_envs, seed=None, *, rows=None, columns=None, connect=None))]
    fn new(
        num_envs: &Bound<'_, PyAny>,
        seed: Optional,
        rows: Optional,
        columns: Optional,
        connect: Optional,
    ) -> PyResult<Self> {
        let count = arguments::whole("num_envs", num_envs, 1..=MAX_GAMES)? as usize;
        let rules = Size::new(rows, columns, connect)?.rules()?;
        let boards = Boards::new(rules, count).ok_or_else(|| {
            let limit = Error::BoardTooLarge(rules);
            bad_value(format_args!("a VectorEnv has the solver's limit: {limit}, or Game"))
        })?;
        Ok(Self {
            boards,
            cells: vec![0; count * rules.area()],
            masks: vec![1; count * rules.columns()],
            rng: Rng::new(checked_seed(seed)?),
        })
    }

    /// How many games there are.
    #[getter]
    fn num_envs(&self) -> usize {
        self.boards.count()
    }

    /// Starts every game again, and returns (observations, masks). A seed restarts sample().
    #[pyo3(signature = (seed=None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Optional,
    ) -> PyResult<(Observations<'py>, Masks<'py>)> {
        if seed.is_some() {
            self.rng = Rng::new(checked_seed(seed)?);
        }
        self.boards.clear();
        self.cells.fill(0);
        self.masks.fill(1);
        Ok(self.observe(py))
    }

    /// Plays a column in each game, and returns (observations, masks, rewards, done).
    ///
    /// The reward is the mover's: 1 for a win, and otherwise 0. A game that is done has started
    /// again, so its observation is the empty board. An illegal move raises a ValueError that
    /// names its game, and then no game moves.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let py = actions.py();
        let columns = self.legal_columns(actions)?;
        let rules = self.boards.rules();
        let width = rules.columns();
        let mut rewards = vec![0.0; columns.len()];
        let mut done = vec![false; columns.len()];
        for (game, &column) in columns.iter().enumerate() {
            let cells = &mut self.cells[game * rules.area()..][..rules.area()];
            let mask = &mut self.masks[game * width..][..width];
            let (row, ending) = self.boards.play(game, column);
            cells[row * width + column] = MOVERS_DISC;
            mask[column] = i8::from(row > 0);
            if let Some(ending) = ending {
                rewards[game] = f32::from(ending == Ending::Won);
                done[game] = true;
                cells.fill(0);
                mask.fill(1);
            }
        }
        for cell in &mut self.cells {
            *cell = cell.swap_bytes();
        }
        let (observations, masks) = self.observe(py);
        Ok((observations, masks, rewards.into_pyarray(py), done.into_pyarray(py)))
    }

    /// A random legal column for each game.
    fn sample<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let width = self.boards.rules().columns();
        let mut actions = Vec::with_capacity(self.boards.count());
        for mask in self.masks.chunks_exact(width) {
            // A game that has no room has started again, so this ends.
            let mut column = self.rng.below(width);
            while mask[column] == 0 {
                column = self.rng.below(width);
            }
            actions.push(column as i64);
        }
        actions.into_pyarray(py)
    }
}

impl VectorEnv {
    fn observe<'py>(&self, py: Python<'py>) -> (Observations<'py>, Masks<'py>) {
        let rules = self.boards.rules();
        let count = self.boards.count();
        let planes: &[i8] = bytemuck::cast_slice(&self.cells);
        let observations =
            Array4::from_shape_vec((count, rules.rows(), rules.columns(), 2), planes.to_vec());
        let masks = Array2::from_shape_vec((count, rules.columns()), self.masks.clone());
        (
            observations.expect("each game has all its cells").into_pyarray(py),
            masks.expect("each game has all its columns").into_pyarray(py),
        )
    }

    /// `actions`, if it has a legal column for each game.
    fn legal_columns(&self, actions: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
        let rules = self.boards.rules();
        let actions = whole_numbers(actions, self.boards.count())?.to_vec()?;
        let mut columns = Vec::with_capacity(self.boards.count());
        let masks = self.masks.chunks_exact(rules.columns());
        for (action, mask) in actions.into_iter().zip(masks) {
            let column = usize::try_from(action).unwrap_or(usize::MAX);
            let cause = match mask.get(column) {
                Some(1) => {
                    columns.push(column);
                    continue;
                }
                Some(_) => illegal_move(MoveError::ColumnFull(column), rules),
                None => no_such_column(action, rules),
            };
            return Err(bad_value(format_args!("actions[{}]: {cause}", columns.len())));
        }
        Ok(columns)
    }
}

/// `actions`, which must be `count` integers of any width.
fn whole_numbers<'py>(
    actions: &Bound<'py, PyAny>,
    count: usize,
) -> PyResult<Bound<'py, PyArrayDyn<i64>>> {
    let array = match actions.cast::<PyUntypedArray>() {
        Ok(array) => array.clone(),
        Err(_) => actions.py().import("numpy")?.call_method1("asarray", (actions,))?.cast_into()?,
    };
    if array.shape() != [count] {
        let shape = tuple(array.shape());
        return Err(bad_value(format_args!("actions has the shape ({count},), not {shape}")));
    }
    if !matches!(array.dtype().kind(), b'i' | b'u') {
        return Err(WrongType::new_err(format!(
            "actions are whole numbers, not {}",
            array.dtype()
        )));
    }
    plain_array(&array)
}
