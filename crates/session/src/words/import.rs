//! Why a text is no position, and what had to be assumed of one that is.

use std::fmt::{self, Display, Formatter};

use connect4_rules::grid::Layout;

use super::grammar::count;
use crate::FrontEnd;
use crate::formats::{Assumption, ImportError};
use crate::text::printable;

const FORMS: &str = "moves, a FEN, a grid, a link, a table or a saved game";

impl Display for ImportError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::Empty => write!(f, "it is empty; give {FORMS}"),
            Self::NoForm => write!(f, "it is no position in any known form; give {FORMS}"),
            Self::Record(error) => error.fmt(f),
            Self::Position(error) => error.fmt(f),
            Self::Size(error) => error.fmt(f),
            Self::Moves(error) => error.fmt(f),
            Self::ListLength(cells, rules) => write!(
                f,
                "it is a list of {}, and a board {} wide and {} high has {}",
                count(*cells, "cell"),
                rules.columns(),
                rules.rows(),
                rules.area()
            ),
            Self::Link => {
                f.write_str("the link holds no moves; it should end as in ?moves=4453 or ?pos=4453")
            }
            Self::GameLink => {
                f.write_str("the link is to a game on a server; \"connect4 join\" opens it")
            }
            Self::LinkValue(key) => write!(f, "its \"{key}\" is damaged; ask for the link again"),
            Self::NoGrid => f.write_str("it holds no grid; write a line for each row"),
            Self::Json(cause) => write!(f, "the JSON is damaged or cut short: {cause}"),
            Self::JsonShape => f.write_str(
                "the JSON holds no position; give it a \"board\", \"moves\" or \"steps\"",
            ),
            Self::ReplayStep(step) => {
                write!(
                    f,
                    "in step {step} of the replay, the board is not one move on from the last"
                )
            }
            Self::TableHeader => f.write_str(
                "the table's header names no position; call that column moves, fen or board",
            ),
            Self::RowLength(fields, header) => write!(
                f,
                "the row has {}, and the header {header}; put quotes around a list of moves",
                count(*fields, "field")
            ),
            Self::SizeField(field) => {
                write!(f, "its size has \"{}\" where a whole number should be", printable(field))
            }
            Self::Rounded => f.write_str(
                "a spreadsheet has rounded the moves like a number; store that column as text",
            ),
            Self::OneGameOrTwo([first, second]) => write!(
                f,
                "lines {first} and {second} could be one game or two; put each game on one line"
            ),
            Self::Several([first, second]) => {
                write!(f, "lines {first} and {second} each start a position; give only one")
            }
            Self::AtLine(line, error) => write!(f, "line {line}: {error}"),
        }
    }
}

/// `error` for the command line, with any flag that would get past it.
pub fn error_with_flags(error: &ImportError) -> String {
    let advice = match error {
        ImportError::AtLine(line, error) => {
            return format!("line {line}: {}", error_with_flags(error));
        }
        ImportError::Moves(error) if error.is_zero_column() => {
            ", or pass --from zero-based to count from 0 (--zero-based does so in the output too)"
        }
        ImportError::ListLength(..) => "; give its size with --rows and --columns",
        ImportError::TableHeader => ", or pass --from table to read the first column",
        ImportError::OneGameOrTwo(_) => ", or pass --from moves for one and --from lines for two",
        _ => "",
    };
    format!("{error}{advice}")
}

/// `assumption` for the command line, with the flag that changes it.
pub fn assumption_with_flags(assumption: &Assumption) -> String {
    let advice = match assumption {
        Assumption::Mover { other, .. } => format!("; pass --to-move={other} if not"),
        Assumption::Size { usual_rows: Some(rows), .. } => {
            format!("; pass --rows {rows} if its empty top rows are left out")
        }
        Assumption::Size { read, .. } => {
            format!(
                "; pass --rows {} --columns {} to confirm that, or --connect for another line",
                read.rows(),
                read.columns()
            )
        }
        Assumption::ColumnsFromOne => "; pass --from zero-based if they count from 0".to_owned(),
        _ => String::new(),
    };
    format!("{}{advice}", what_was_assumed(assumption))
}

/// `error` for Python, with any keyword that would get past it.
pub fn error_with_keywords(error: &ImportError) -> String {
    let advice = match error {
        ImportError::AtLine(line, error) => {
            return format!("line {line}: {}", error_with_keywords(error));
        }
        ImportError::Moves(error) if error.is_zero_column() => {
            ", or pass zero_based=True to count from 0"
        }
        ImportError::ListLength(..) => "; give its size with rows= and columns=",
        ImportError::TableHeader => ", or pass form=\"table\" to read the first column",
        ImportError::OneGameOrTwo(_) => {
            ", or pass form=\"moves\" for one and form=\"lines\" for two"
        }
        ImportError::Several(_) => ", or use read_games",
        _ => "",
    };
    format!("{error}{advice}")
}

/// `assumption` for Python, with the keyword that changes it.
pub fn assumption_with_keywords(assumption: &Assumption) -> String {
    let advice = match assumption {
        Assumption::Mover { other, .. } => format!("; pass to_move={other:?} if not"),
        Assumption::Size { usual_rows: Some(rows), .. } => {
            format!("; pass rows={rows} if its empty top rows are left out")
        }
        Assumption::Size { read, .. } => {
            format!("; pass rows={}, columns={} to confirm that", read.rows(), read.columns())
        }
        Assumption::ColumnsFromOne => "; pass zero_based=True if they count from 0".to_owned(),
        _ => String::new(),
    };
    format!("{}{advice}", what_was_assumed(assumption))
}

/// `assumption` for someone at the board, with the way to change it there.
pub(crate) fn assumption_at_board(assumption: &Assumption, front_end: FrontEnd) -> String {
    let advice = match (assumption, front_end) {
        (Assumption::Mover { .. }, FrontEnd::Window) => {
            "; E and then T switches the turn".to_owned()
        }
        (Assumption::Mover { .. }, FrontEnd::Page) => {
            "; you can switch the turn under Study, in Set up a position".to_owned()
        }
        (Assumption::Mover { .. }, FrontEnd::Terminal) => {
            "; e and then t switches the turn".to_owned()
        }
        (Assumption::Mover { other, .. }, FrontEnd::Lines) => {
            format!("; if not, add the line \"{other} to move\"")
        }
        (Assumption::Size { usual_rows: Some(_), .. }, _) => {
            "; if its empty top rows are left out, add them".to_owned()
        }
        _ => String::new(),
    };
    format!("{}{advice}", what_was_assumed(assumption))
}

fn what_was_assumed(assumption: &Assumption) -> String {
    match assumption {
        Assumption::Mover { mover, .. } => {
            format!("either side could have begun, so it is assumed that {mover} is to move")
        }
        Assumption::Size { read, .. } => format!("the grid is taken for a whole board: {read}"),
        Assumption::AddedRows(rows) => format!("the grid got {} on top", count(*rows, "empty row")),
        Assumption::Layout(layout) => {
            let order = match layout {
                Layout::TopFirst => "from the top row down",
                Layout::BottomFirst => "from the bottom row up",
                Layout::ColumnsUp => "column by column, each from the bottom",
                Layout::ColumnsDown => "column by column, each from the top",
            };
            format!("the cells are read {order}, as otherwise discs would float")
        }
        Assumption::LastItemIsResult => {
            "the list has one item more than the board, and the last is taken for a result"
                .to_owned()
        }
        Assumption::ColumnsFromOne => "the list's columns are taken to count from 1".to_owned(),
        Assumption::EmptyField => "a row with no moves is taken for the empty board".to_owned(),
        Assumption::TableColumn(name) => {
            format!("the positions are read from the column \"{name}\"; rename it to use another")
        }
        Assumption::ScoreCouldBeMoves { moves, score, is_possible, all_moves } => {
            let doubt = if *is_possible {
                String::new()
            } else {
                format!(", but {score} can be no score there")
            };
            format!(
                "\"{moves} {score}\" is read as the moves {moves} and a score{doubt}; write \
                 {all_moves} if it is all moves"
            )
        }
    }
}
