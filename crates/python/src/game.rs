//! The methods of the class `Game`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use connect4_formats::game_as_text;
use connect4_rules::{Game, Notation, Player, Rules, Side, Status};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::{self, Optional, Size};
use crate::errors::{bad_value, illegal_move};
use crate::game_class::PyGame;
use crate::reading::Reader;
use crate::{arrays, picture};

/// The arguments that make an empty board: no position, and the rows, columns and line length.
type EmptyBoard = (Option<bool>, usize, usize, usize);
/// What pickle keeps beside them: the FEN of any given discs, and the moves.
type State = (Option<String>, Vec<usize>);

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (position=None, rows=None, columns=None, connect=None, *, form=None, to_move=None, zero_based=false))]
    fn new(
        position: Optional,
        rows: Optional,
        columns: Optional,
        connect: Optional,
        form: Optional,
        to_move: Optional,
        #[pyo3(from_py_with = Bound::is_truthy)] zero_based: bool,
    ) -> PyResult<Self> {
        let size = Size::new(rows, columns, connect)?;
        Ok(Self(match position {
            Some(position) => Reader::new(size, form, to_move, zero_based)?.read(position)?,
            None => Game::new(size.rules()?),
        }))
    }

    /// The one game or position in a file. The keywords are those of Game.
    #[staticmethod]
    #[pyo3(signature = (path, rows=None, columns=None, connect=None, *, form=None, to_move=None, zero_based=false))]
    fn load(
        path: &Bound<'_, PyAny>,
        rows: Optional,
        columns: Optional,
        connect: Optional,
        form: Optional,
        to_move: Optional,
        #[pyo3(from_py_with = Bound::is_truthy)] zero_based: bool,
    ) -> PyResult<Self> {
        let size = Size::new(rows, columns, connect)?;
        Ok(Self(Reader::new(size, form, to_move, zero_based)?.load(path)?))
    }

    /// The position in an array like that of to_numpy. Its discs can't be undone.
    #[staticmethod]
    #[pyo3(signature = (array, connect=None))]
    fn from_numpy(array: &Bound<'_, PyAny>, connect: Optional) -> PyResult<Self> {
        Ok(Self(arrays::read_board(array, Size::new(None, None, connect)?)?.game()?))
    }

    /// The position in the observation of the side to move. Its discs can't be undone.
    #[staticmethod]
    #[pyo3(signature = (array, connect=None))]
    fn from_observation(array: &Bound<'_, PyAny>, connect: Optional) -> PyResult<Self> {
        Ok(Self(arrays::read_planes(array, Size::new(None, None, connect)?)?.game()?))
    }

    /// The board's height.
    #[getter]
    fn rows(&self) -> usize {
        self.0.rules().rows()
    }

    /// The board's width.
    #[getter]
    fn columns(&self) -> usize {
        self.0.rules().columns()
    }

    /// How many discs in a line win.
    #[getter]
    fn connect(&self) -> usize {
        self.0.rules().connect()
    }

    /// The columns that were played, from 0. Discs that came with a grid or an array have none.
    #[getter]
    fn moves(&self) -> Vec<usize> {
        self.0.played_moves().to_vec()
    }

    /// How many discs are on the board.
    #[getter]
    fn discs(&self) -> usize {
        self.0.moves().len()
    }

    /// 1 or 2, or None once the game is over.
    #[getter]
    fn to_move(&self) -> Option<usize> {
        self.0.to_move().map(player_number)
    }

    /// 1 or 2, or None if the game goes on or is tied.
    #[getter]
    fn winner(&self) -> Option<usize> {
        match self.0.status() {
            Status::Won(side) => Some(player_number(side)),
            Status::Playing(_) | Status::Tied => None,
        }
    }

    /// Whether the game is won or tied.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The (row, column) of each disc of the winning lines, with row 0 on top.
    #[getter]
    fn winning_cells(&self) -> Vec<(usize, usize)> {
        self.0.winning_cells().iter().map(|cell| (cell.row, cell.column)).collect()
    }

    /// Drops a disc in a column, from 0. An illegal move raises a ValueError, and changes nothing.
    fn play(&mut self, column: &Bound<'_, PyAny>) -> PyResult<()> {
        let rules = self.0.rules();
        let column = arguments::column(column, rules)?;
        self.0.play(column).map_err(|error| bad_value(illegal_move(error, rules)))?;
        Ok(())
    }

    /// Takes back the last move, and returns its column.
    fn undo(&mut self) -> PyResult<usize> {
        self.0.undo().ok_or_else(|| bad_value("no move was played that could be taken back"))
    }

    /// A copy of the game with one more move.
    fn after(&self, column: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut next = self.copy();
        next.play(column)?;
        Ok(next)
    }

    /// A copy of the game with left and right exchanged.
    fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    /// A game of its own, with the same moves.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The columns that can be played, from 0. There are none once the game is over.
    fn legal_moves(&self) -> Vec<usize> {
        let mut columns = Vec::with_capacity(self.columns());
        columns.extend(self.0.legal_columns());
        columns
    }

    /// A new int8 array with 1 for each column that can be played, and 0 for the rest.
    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        let is_legal = |column| i8::from(self.0.landing_cell(column).is_ok());
        PyArray1::from_iter(py, (0..self.columns()).map(is_legal))
    }

    /// A new int8 array of (rows, columns), with row 0 on top: 0 is an empty cell, 1 a disc of
    /// the first player, and 2 one of the second.
    fn to_numpy<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        arrays::board(&self.0).into_pyarray(py)
    }

    /// A new int8 array of (rows, columns, 2), as in PettingZoo: plane 0 has a 1 for each disc of
    /// `player`, and plane 1 for each of the other's. By default that is whose turn it is, or
    /// would be. Row 0 is the top.
    #[pyo3(signature = (player=None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        player: Optional,
    ) -> PyResult<Bound<'py, PyArray3<i8>>> {
        let side = match player {
            Some(player) => Side::BOTH[arguments::whole("player", player, 1..=2)? as usize - 1],
            None => Side::after(self.discs()),
        };
        Ok(arrays::planes(&self.0, side).into_pyarray(py))
    }

    /// The moves as the command line writes them, from 1, after a FEN of any discs that have none.
    fn to_text(&self) -> String {
        game_as_text(&self.0, Notation::ONE_BASED)
    }

    /// The position on one line, as in "7/7/7/7/3o3/2oxx2 x".
    fn to_fen(&self) -> String {
        self.0.to_fen()
    }

    fn _repr_svg_(&self) -> String {
        picture::svg(&self.0)
    }

    fn __str__(&self) -> String {
        let players = ['x', 'o'].map(|symbol| Player::new("", symbol));
        let symbol = |side: Side| players[side.index()].symbol();
        let status = match self.0.status() {
            Status::Playing(side) => format!("{} to move", symbol(side)),
            Status::Won(side) => format!("{} wins!", symbol(side)),
            Status::Tied => "Tied game!".to_owned(),
        };
        format!("{}{status}", self.0.to_board(players.each_ref()))
    }

    fn __repr__(&self) -> String {
        let text = self.to_text();
        let (_, rows, columns, connect) = self.empty_board();
        if self.0.rules() == Rules::CLASSIC {
            format!("Game('{text}')")
        } else {
            format!("Game('{text}', rows={rows}, columns={columns}, connect={connect})")
        }
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.key() == other.0.key()
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.0.key())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, EmptyBoard, State) {
        let fen = (self.0.given_discs() > 0).then(|| self.0.rewound(0).to_fen());
        (py.get_type::<Self>(), self.empty_board(), (fen, self.moves()))
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: State) -> PyResult<()> {
        let (fen, moves) = state;
        if let Some(fen) = fen {
            self.0 = Game::from_fen(&fen, self.connect()).map_err(bad_value)?;
        }
        for column in moves {
            self.0.play(column).map_err(bad_value)?;
        }
        Ok(())
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Optional<'_, 'py>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(bad_value("a game's array is always a copy"));
        }
        let array = self.to_numpy(py).into_any();
        match dtype {
            Some(dtype) => array.call_method1("astype", (dtype,)),
            None => Ok(array),
        }
    }
}

impl PyGame {
    fn empty_board(&self) -> EmptyBoard {
        (None, self.rows(), self.columns(), self.connect())
    }
}

/// 1 for the first side, and 2 for the second.
pub fn player_number(side: Side) -> usize {
    side.index() + 1
}
