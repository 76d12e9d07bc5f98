//! Games from text, files and lists, through the importer that the command line uses.

use std::ffi::CString;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use connect4_formats::text::{MAX_TEXT_BYTES, decode_each_line, printable};
use connect4_formats::{
    Entry, Form, ImportError, ImportHints, Imported, read_game, read_positions,
};
use connect4_rules::{Game, Notation, Rules};
use connect4_words::OptionSyntax;
use pyo3::exceptions::{PyOSError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFrozenSet, PyMapping, PySet, PyString};

use crate::arguments::{self, Optional, Size};
use crate::arrays::read_if_array;
use crate::errors::{about, bad_value, illegal_move, reworded, wrong_type};
use crate::game_class::PyGame;

/// The most bytes in a file of many positions. Its games take ten times as much memory.
const MAX_FILE_BYTES: usize = 256 << 20;
const POSITION: &str = "a position is text, a list of columns, an array or a Game";

/// How to read a position.
#[derive(Default)]
pub struct Reader {
    size: Size,
    hints: ImportHints,
}

impl Reader {
    /// The reader for the keywords of `Game`.
    pub fn new(size: Size, form: Optional, to_move: Optional, zero_based: bool) -> PyResult<Self> {
        let hints = ImportHints {
            size: size.laid_over(Rules::CLASSIC),
            pads: size.rows.is_some(),
            notation: zero_based.then_some(Notation::ZERO_BASED),
            form: form.map(named_form).transpose()?,
            to_move: to_move.map(ToString::to_string),
            ..ImportHints::default()
        };
        Ok(Self { size, hints })
    }

    /// The game in text, in a list of columns from 0, in an array, or in another game.
    pub fn read(&self, position: &Bound<'_, PyAny>) -> PyResult<Game> {
        let py = position.py();
        if let Ok(game) = position.cast::<PyGame>() {
            self.of_right_size(game.try_borrow()?.0.clone())
        } else if let Ok(text) = position.cast::<PyString>() {
            let text = text.to_cow()?;
            self.read_bytes(py, if text.trim().is_empty() { b"-" } else { text.as_bytes() })
        } else if let Ok(bytes) = position.cast::<PyBytes>() {
            self.read_bytes(py, bytes.as_bytes())
        } else if position.cast::<PyMapping>().is_ok() {
            let json = py.import("json")?.call_method1("dumps", (position,));
            self.read(&json.map_err(|error| {
                reworded(py, error, |_| wrong_type("a dictionary holds only JSON", position))
            })?)
        } else if let Some(discs) = read_if_array(position, self.size)? {
            self.of_right_size(discs.game()?)
        } else if position.is_instance_of::<PySet>() || position.is_instance_of::<PyFrozenSet>() {
            Err(wrong_type("moves are in order, as in a list", position))
        } else {
            self.read_columns(position)
        }
    }

    /// The one game in a file.
    pub fn load(&self, path: &Bound<'_, PyAny>) -> PyResult<Game> {
        let bytes = file_bytes(path, MAX_TEXT_BYTES)?;
        self.read_bytes(path.py(), &bytes).map_err(|error| about(path.py(), path, error))
    }

    fn read_bytes(&self, py: Python<'_>, bytes: &[u8]) -> PyResult<Game> {
        if let Some(game) = self.read_digits(bytes) {
            return Ok(game);
        }
        let imported = read_game(bytes, &self.hints);
        self.accept(py, imported.map_err(|error| bad_value(OptionSyntax::Keywords.error(&error)))?)
    }

    /// The game, if `bytes` are a plain move string. Telling one from every other form takes the
    /// importer longer than many a search.
    fn read_digits(&self, bytes: &[u8]) -> Option<Game> {
        if self.hints.form.is_some() || !bytes.iter().all(u8::is_ascii_digit) || bytes.is_empty() {
            return None;
        }
        let notation = self.hints.notation.unwrap_or(Notation::ONE_BASED);
        notation.parse(self.hints.size.rules().ok()?, str::from_utf8(bytes).ok()?).ok()
    }

    fn read_columns(&self, columns: &Bound<'_, PyAny>) -> PyResult<Game> {
        let py = columns.py();
        let rules = self.size.rules()?;
        let mut game = Game::new(rules);
        for (index, item) in columns
            .try_iter()
            .map_err(|it| reworded(py, it, |_| wrong_type(POSITION, columns)))?
            .enumerate()
        {
            let item = item?;
            let played = arguments::column(&item, rules).and_then(|column| {
                game.play(column).map_err(|error| bad_value(illegal_move(error, rules)))
            });
            played.map_err(|error| about(py, format_args!("moves[{index}]"), error))?;
        }
        Ok(game)
    }

    /// Warns of whatever had to be assumed.
    fn accept(&self, py: Python<'_>, imported: Imported) -> PyResult<Game> {
        for assumption in &imported.assumptions {
            let message = CString::new(printable(&OptionSyntax::Keywords.assumption(assumption)))?;
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 1)?;
        }
        self.of_right_size(imported.record.game)
    }

    fn of_right_size(&self, game: Game) -> PyResult<Game> {
        let rules = game.rules();
        if self.size.laid_over(rules) != rules.into() {
            return Err(bad_value(format_args!(
                "the position is {rules}, and the arguments give another size; leave them out"
            )));
        }
        Ok(game)
    }
}

fn named_form(name: &Bound<'_, PyAny>) -> PyResult<Form> {
    match name.to_string().as_str() {
        "moves" => Ok(Form::Moves),
        "lines" => Ok(Form::Lines),
        "grid" => Ok(Form::Grid),
        "table" => Ok(Form::Table),
        other => Err(bad_value(format_args!(
            "there is no form {other:?}; the forms are moves, lines, grid and table"
        ))),
    }
}

/// The whole of a file of at most `limit` bytes.
fn file_bytes(path: &Bound<'_, PyAny>, limit: usize) -> PyResult<Vec<u8>> {
    let refusal = |_: &PyErr| wrong_type("a path is text or a Path", path);
    let name: PathBuf = path.extract().map_err(|error| reworded(path.py(), error, refusal))?;
    let mut bytes = Vec::new();
    let read =
        path.py().detach(|| File::open(name)?.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        PyOSError::new_err((error.raw_os_error(), error.kind().to_string(), path.to_string()))
    })?;
    if bytes.len() > limit {
        let mebibytes = limit >> 20;
        return Err(bad_value(format_args!("{path}: it is over {mebibytes} MiB; split it up")));
    }
    Ok(bytes)
}

/// A list of every game or position in a file of up to 256 MiB.
///
/// The file may be a list, a table, JSON lines, grids, or any other form that the command
/// line reads. The keywords are those of Game. A bad position raises a ValueError that names
/// its line.
#[pyfunction]
#[pyo3(signature = (path, rows=None, columns=None, connect=None, *, form=None, to_move=None, zero_based=false))]
pub fn read_games(
    path: &Bound<'_, PyAny>,
    rows: Optional,
    columns: Optional,
    connect: Optional,
    form: Optional,
    to_move: Optional,
    #[pyo3(from_py_with = Bound::is_truthy)] zero_based: bool,
) -> PyResult<Vec<PyGame>> {
    let py = path.py();
    let reader = Reader::new(Size::new(rows, columns, connect)?, form, to_move, zero_based)?;
    let bytes = file_bytes(path, MAX_FILE_BYTES)?;
    // Ctrl-C is looked for at each line, since many lines may be read for one position.
    let mut interrupted = Ok(());
    let lines = decode_each_line(&bytes).take_while(|_| {
        interrupted = py.check_signals();
        interrupted.is_ok()
    });
    let games = read_positions(lines, reader.hints.clone()).map(|Entry { line, result }| {
        py.check_signals()?;
        let refusal = |error: ImportError| OptionSyntax::Keywords.error(&error.at_line(line));
        let imported = result.map_err(|it| bad_value(format_args!("{path}: {}", refusal(it))))?;
        let game = reader.accept(py, imported);
        game.map(PyGame).map_err(|error| about(py, format_args!("{path}: line {line}"), error))
    });
    let games: PyResult<Vec<PyGame>> = games.collect();
    let games = interrupted.and(games)?;
    if games.is_empty() {
        let cause = OptionSyntax::Keywords.error(&ImportError::Empty);
        return Err(bad_value(format_args!("{path}: {cause}")));
    }
    Ok(games)
}
