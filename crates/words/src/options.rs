//! Advice for programmers: the flag or the keyword that changes how a position is read. The
//! command line and Python speak only English, so this is not in the catalogue.

use connect4_formats::{Assumption, ImportError};

use crate::Phrase;

/// How the reader of a message gives an option.
#[derive(Clone, Copy)]
pub enum OptionSyntax {
    /// As flags, on the command line.
    Flags,
    /// As keywords, in Python.
    Keywords,
}

impl OptionSyntax {
    /// `error`, with any option that would get past it.
    pub fn error(self, error: &ImportError) -> String {
        let output = self.pick(" (--zero-based does so in the output too)", "");
        let from_zero = || format!(", or pass {} to count from 0{output}", self.zero_based());
        let advice = match error {
            ImportError::AtLine(line, error) => {
                return format!("line {line}: {}", self.error(error));
            }
            ImportError::Moves(error) if error.is_zero_column() => from_zero(),
            ImportError::CountsFromZero(_) => from_zero(),
            ImportError::ListLength(..) => {
                let size = self.pick("--rows and --columns", "rows= and columns=");
                format!("; give its size with {size}")
            }
            ImportError::TableHeader => {
                format!(", or pass {} to read the first column", self.form("table"))
            }
            ImportError::OneGameOrTwo(_) => {
                let [one, two] = [self.form("moves"), self.form("lines")];
                format!(", or pass {one} for one and {two} for two")
            }
            ImportError::Several(_) => self.pick("", ", or use read_games").to_owned(),
            _ => String::new(),
        };
        format!("{}{advice}", Phrase::from(error))
    }

    /// `assumption`, with the option that changes it.
    pub fn assumption(self, assumption: &Assumption) -> String {
        let advice = match assumption {
            Assumption::Mover { other, .. } => {
                let option = self.pick(format!("--to-move={other}"), format!("to_move={other:?}"));
                format!("{option} if not")
            }
            Assumption::Size { usual_rows: Some(rows), .. } => {
                format!("{} if its empty top rows are left out", self.number("rows", *rows))
            }
            Assumption::Size { read, .. } => {
                let rows = self.number("rows", read.rows());
                format!("{rows} and {} to confirm that", self.number("columns", read.columns()))
            }
            Assumption::ColumnsFromOne => format!("{} if they count from 0", self.zero_based()),
            Assumption::RowsAreMoves => format!("{} if they are a grid", self.form("grid")),
            _ => return Phrase::from(assumption).to_string(),
        };
        format!("{}; pass {advice}", Phrase::from(assumption))
    }

    fn pick<T>(self, flag: T, keyword: T) -> T {
        match self {
            Self::Flags => flag,
            Self::Keywords => keyword,
        }
    }

    fn form(self, name: &str) -> String {
        self.pick(format!("--from {name}"), format!("form=\"{name}\""))
    }

    fn number(self, name: &str, value: usize) -> String {
        self.pick(format!("--{name} {value}"), format!("{name}={value}"))
    }

    fn zero_based(self) -> &'static str {
        self.pick("--from zero-based", "zero_based=True")
    }
}
