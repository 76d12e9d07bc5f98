//! Why a text is no position, and what had to be assumed of one that is.

use std::fmt::{self, Display, Formatter};

use connect4_rules::grid::Layout;

use super::grammar::count;
use crate::FrontEnd;
use crate::formats::{Assumption, ImportError};
use crate::text::printable;

/// How many lines a note names.
const MOST_LISTED: usize = 6;
const FORMS: &str = "moves, a FEN, a grid, a link, a table or a saved game";

impl Display for ImportError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::Empty => write!(f, "it is empty; give {FORMS}"),
            Self::OnlyComments => f.write_str(
                "every line starts with #, and so is a comment; take the # off the position",
            ),
            Self::NoForm => write!(f, "it is no position in any known form; give {FORMS}"),
            Self::LongLine => f.write_str("it is over 128 KiB long; give each position a line"),
            Self::Record(error) => error.fmt(f),
            Self::Position(error) => error.fmt(f),
            Self::Size(error) => error.fmt(f),
            Self::Moves(error) => error.fmt(f),
            Self::CountsFromZero(error) => {
                write!(f, "all of it seems to count from 0, so no more is read: {error}")
            }
            Self::SeveralLinks => f.write_str("it has links to two positions; give each a line"),
            Self::EmptyField => f.write_str("its position is blank; write - for the empty board"),
            Self::ListLength(cells, rules) => {
                let (cells, area) = (count(*cells, "cell"), rules.area());
                let size = format!("{} wide and {} high", rules.columns(), rules.rows());
                write!(f, "it is a list of {cells}, and a board {size} has {area}")
            }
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
                "the JSON holds no position; give it \"moves\", \"steps\", or a \"board\" that is a list of \
                 whole rows or of all the cells",
            ),
            Self::ReplayStep(step) => {
                write!(f, "in step {step} of the replay, the board is not one move after the last")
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

/// How the reader of a message gives an option.
#[derive(Clone, Copy)]
pub enum Syntax {
    /// As flags, on the command line.
    Flags,
    /// As keywords, in Python.
    Keywords,
}

impl Syntax {
    fn pick<T>(self, flag: T, keyword: T) -> T {
        match self {
            Self::Flags => flag,
            Self::Keywords => keyword,
        }
    }

    fn form(self, name: &str) -> String {
        self.pick(format!("--from {name}"), format!("form=\"{name}\""))
    }

    fn zero_based(self) -> &'static str {
        self.pick("--from zero-based", "zero_based=True")
    }

    /// `error`, with any option that would get past it.
    pub fn error(self, error: &ImportError) -> String {
        let output = self.pick(" (--zero-based does so in the output too)", "");
        let from_zero = format!(", or pass {} to count from 0{output}", self.zero_based());
        let size = self.pick("--rows and --columns", "rows= and columns=");
        let [table, moves, lines] = ["table", "moves", "lines"].map(|name| self.form(name));
        let advice = match error {
            ImportError::AtLine(line, error) => {
                return format!("line {line}: {}", self.error(error));
            }
            ImportError::Moves(error) if error.is_zero_column() => from_zero,
            ImportError::CountsFromZero(_) => from_zero,
            ImportError::ListLength(..) => format!("; give its size with {size}"),
            ImportError::TableHeader => format!(", or pass {table} to read the first column"),
            ImportError::OneGameOrTwo(_) => {
                format!(", or pass {moves} for one and {lines} for two")
            }
            ImportError::Several(_) => self.pick("", ", or use read_games").to_owned(),
            _ => String::new(),
        };
        format!("{error}{advice}")
    }

    /// `assumption`, with the option that changes it.
    pub fn assumption(self, assumption: &Assumption) -> String {
        let to_move = |side| self.pick(format!("--to-move={side}"), format!("to_move={side:?}"));
        let number = |name, it| self.pick(format!("--{name} {it}"), format!("{name}={it}"));
        let advice = match assumption {
            Assumption::Mover { other, .. } => format!("{} if not", to_move(other)),
            Assumption::Size { usual_rows: Some(rows), .. } => {
                format!("{} if its empty top rows are left out", number("rows", *rows))
            }
            Assumption::Size { read, .. } => {
                let [rows, columns] =
                    [number("rows", read.rows()), number("columns", read.columns())];
                format!("{rows} and {columns} to confirm that")
            }
            Assumption::ColumnsFromOne => format!("{} if they count from 0", self.zero_based()),
            Assumption::RowsAreMoves => format!("{} if they are a grid", self.form("grid")),
            _ => return what_was_assumed(assumption),
        };
        format!("{}; pass {advice}", what_was_assumed(assumption))
    }
}

/// `assumption` for someone at the board, with the way to change it there.
pub(crate) fn assumption_at_board(assumption: &Assumption, front_end: FrontEnd) -> String {
    let advice = match assumption {
        Assumption::Mover { other, .. } => match front_end {
            FrontEnd::Window => "; E and then T switches the turn",
            FrontEnd::Page => "; you can switch the turn under Study, in Set up a position",
            FrontEnd::Terminal => "; e and then t switches the turn",
            FrontEnd::Lines => &format!("; if not, add the line \"{other} to move\""),
        },
        Assumption::Size { usual_rows: Some(_), .. } => {
            "; if its empty top rows are left out, add them"
        }
        _ => "",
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
        Assumption::LastItemIsResult => "the item after the cells is taken for a result".to_owned(),
        Assumption::ColumnsFromOne => "the list's columns are taken to count from 1".to_owned(),
        Assumption::Field(name) => {
            format!("the position is read from \"{}\"; rename that to use another", printable(name))
        }
        Assumption::Words(lines) => {
            let listed = Vec::from_iter(lines.iter().take(MOST_LISTED).map(usize::to_string));
            let more = if lines.len() > MOST_LISTED { " and others" } else { "" };
            let noun = if lines.len() == 1 { "line" } else { "lines" };
            format!("the words on {noun} {}{more} are passed over", listed.join(", "))
        }
        Assumption::Figures(numbers) => format!(
            "\"{}\" after the position is passed over; if it is more moves, write them all in one way",
            printable(numbers)
        ),
        Assumption::RowsAreMoves => "lines of 1s and 2s are read as a game each".to_owned(),
        Assumption::ScoreCouldBeMoves { moves, score, is_possible, all_moves } => {
            let impossible = format!(", but {score} can be no score there");
            let doubt = if *is_possible { "" } else { &impossible };
            format!(
                "\"{moves} {score}\" is read as the moves {moves} and a score{doubt}; write \
                 {all_moves} if it is all moves"
            )
        }
    }
}
