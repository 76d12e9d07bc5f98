//! Boards as numpy arrays, and back. Every array that is returned is a new one.

use connect4_rules::{Cell, Game, Impossible, Rules, Side};
use numpy::ndarray::{Array2, Array3, ArrayD, Ix2, Ix3};
use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyUntypedArray};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::arguments::Size;
use crate::errors::{WrongType, bad_value, reworded};

/// 0 for an empty cell, 1 for a disc of the first side, and 2 for one of the second.
pub fn board(game: &Game) -> Array2<i8> {
    let rules = game.rules();
    Array2::from_shape_fn((rules.rows(), rules.columns()), |(row, column)| {
        game.get(Cell { column, row }).map_or(0, |side| side.index() as i8 + 1)
    })
}

/// A plane of the discs of `side`, and then one of its opponent's.
pub fn planes(game: &Game, side: Side) -> Array3<i8> {
    let rules = game.rules();
    let mut planes = Array3::zeros((rules.rows(), rules.columns(), 2));
    for cell in rules.cells() {
        let disc = game.get(cell);
        planes[(cell.row, cell.column, 0)] = i8::from(disc == Some(side));
        planes[(cell.row, cell.column, 1)] = i8::from(disc == Some(!side));
    }
    planes
}

/// The discs in an array. Finding a game that reaches them is most of the work of reading
/// one, and needs no interpreter.
pub struct Discs {
    rules: Rules,
    /// Row by row.
    cells: Array2<Option<Side>>,
    is_observation: bool,
}

impl Discs {
    /// The position, or why it is none.
    pub fn game(&self) -> PyResult<Game> {
        let game = Game::from_discs(self.rules, |cell| self.cells[(cell.row, cell.column)]);
        game.map_err(|error| match error {
            Impossible::Floating(Cell { column, row }) => bad_value(format_args!(
                "the disc at [{row}, {column}] is floating over an empty cell; row 0 is the top"
            )),
            Impossible::Counts(_) if self.is_observation => {
                bad_value(format_args!("{error}; the first plane must be that of the side to move"))
            }
            _ => bad_value(error),
        })
    }
}

/// The discs in an array like those of [`board`].
pub fn read_board(array: &Bound<'_, PyAny>, size: Size) -> PyResult<Discs> {
    let cells = numbers(array)?;
    let shape = cells.shape().to_vec();
    let cells = cells.into_dimensionality::<Ix2>().map_err(|_| {
        bad_value(format_args!("a board has the shape (rows, columns), not {}", tuple(&shape)))
    })?;
    let rules = rules_for(&shape, size)?;
    for ((row, column), value) in cells.indexed_iter() {
        if ![0.0, 1.0, 2.0].contains(value) {
            return Err(bad_value(format_args!(
                "the board has {value} at [{row}, {column}]; write 0 for an empty cell, 1 for the \
                 first player and 2 for the second"
            )));
        }
    }
    let discs = [None, Some(Side::First), Some(Side::Second)];
    Ok(Discs { rules, cells: cells.mapv(|value| discs[value as usize]), is_observation: false })
}

/// The discs in an array like those of [`planes`], for the side to move.
pub fn read_planes(array: &Bound<'_, PyAny>, size: Size) -> PyResult<Discs> {
    let cells = numbers(array)?;
    let shape = cells.shape().to_vec();
    let planes = cells.into_dimensionality::<Ix3>().ok().filter(|_| shape[2] == 2);
    let planes = planes.ok_or_else(|| {
        let shape = tuple(&shape);
        bad_value(format_args!("an observation has the shape (rows, columns, 2), not {shape}"))
    })?;
    let rules = rules_for(&shape, size)?;
    let pair = |cell: Cell| [0, 1].map(|plane| planes[(cell.row, cell.column, plane)]);
    for cell in rules.cells() {
        if ![[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]].contains(&pair(cell)) {
            return Err(bad_value(format_args!(
                "the observation has {:?} at [{}, {}]; a cell is [0, 0], [1, 0] or [0, 1]",
                pair(cell),
                cell.row,
                cell.column
            )));
        }
    }
    let mover = Side::after(planes.sum() as usize);
    let disc_at = |(row, column)| match pair(Cell { column, row }) {
        [1.0, _] => Some(mover),
        [_, 1.0] => Some(!mover),
        _ => None,
    };
    let cells = Array2::from_shape_fn((rules.rows(), rules.columns()), disc_at);
    Ok(Discs { rules, cells, is_observation: true })
}

/// Floats keep a 0.5 from being read as 0.
fn numbers(array: &Bound<'_, PyAny>) -> PyResult<ArrayD<f64>> {
    let numbers = plain_array::<f64>(array).map_err(|error| {
        reworded(array.py(), error, |error| {
            let cause = error.value(array.py());
            WrongType::new_err(format!("a board is an array of numbers: {cause}"))
        })
    })?;
    if numbers.ndim() > 3 || numbers.len() > 2 * Rules::MAX_SIDE.pow(2) {
        let shape = tuple(numbers.shape());
        return Err(bad_value(format_args!(
            "an array of the shape {shape} is too large for a board"
        )));
    }
    Ok(numbers.to_owned_array())
}

/// `array` with its items in order and aligned, which Rust's view of it relies on. A field of a
/// structured array is neither.
pub fn plain_array<'py, T: Element>(
    array: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    if let Ok(typed) = array.cast::<PyArrayDyn<T>>()
        && typed.is_c_contiguous()
        && typed.is_aligned()
    {
        return Ok(typed.clone());
    }
    let py = array.py();
    let copy = py.import("numpy")?.call_method1("require", (array, T::get_dtype(py), "CAE"))?;
    Ok(copy.cast_into()?)
}

/// The discs in `position`, if it is the array of a board or an observation, or a list of rows.
pub fn read_if_array(position: &Bound<'_, PyAny>, size: Size) -> PyResult<Option<Discs>> {
    let has_rows = || position.get_item(0).is_ok_and(|first| first.is_instance_of::<PyList>());
    match position.cast::<PyUntypedArray>().map(|array| array.ndim()) {
        Ok(1) => Ok(None),
        Ok(3) => read_planes(position, size).map(Some),
        Ok(_) => read_board(position, size).map(Some),
        Err(_) if position.is_instance_of::<PyList>() && has_rows() => {
            read_board(position, size).map(Some)
        }
        Err(_) => Ok(None),
    }
}

fn rules_for(shape: &[usize], size: Size) -> PyResult<Rules> {
    Size { rows: Some(shape[0]), columns: Some(shape[1]), ..size }.rules()
}

/// A shape as Python prints it.
pub fn tuple(shape: &[usize]) -> String {
    let lengths: Vec<String> = shape.iter().map(usize::to_string).collect();
    let comma = if shape.len() == 1 { "," } else { "" };
    format!("({}{comma})", lengths.join(", "))
}
