//! Why a text is no position, and what had to be assumed of one that is.
//!
//! The errors of the rules also display in English, for those who use that library alone. Their
//! enums may grow, so each match here falls back on that. A test checks that none has to.

use connect4_formats::{Assumption, ImportError};
use connect4_rules::grid::Layout;
use connect4_rules::{
    Impossible, NotationError, NotationFault, PositionError, PositionFault, Rules, RulesError,
};

use crate::{Phrase, msg};

/// A note about words that were passed over names at most this many lines.
const MOST_LISTED_LINES: usize = 6;

impl From<&RulesError> for Phrase {
    fn from(error: &RulesError) -> Self {
        match *error {
            RulesError::Rows(rows) => msg!("size-rows", most = Rules::MAX_SIDE, count = rows),
            RulesError::Columns(columns) => {
                msg!("size-columns", most = Rules::MAX_SIDE, count = columns)
            }
            RulesError::Connect { connect, .. } if connect < Rules::MIN_CONNECT => {
                msg!("size-short-line", least = Rules::MIN_CONNECT, connect = connect)
            }
            RulesError::Connect { connect, longest } => {
                msg!("size-long-line", connect = connect, longest = longest)
            }
            _ => error.to_string().into(),
        }
    }
}

impl From<&Impossible> for Phrase {
    fn from(error: &Impossible) -> Self {
        match *error {
            Impossible::Floating(cell) => msg!("impossible-floating", column = cell.column + 1),
            Impossible::Counts([first, second]) => {
                msg!("impossible-counts", first = first, second = second)
            }
            Impossible::PlayAfterWin => msg!("impossible-play-after-win"),
            Impossible::Unreachable => msg!("impossible-unreachable"),
            Impossible::SearchLimit => msg!("impossible-search-limit"),
            _ => error.to_string().into(),
        }
    }
}

impl From<&NotationError> for Phrase {
    fn from(error: &NotationError) -> Self {
        use NotationFault::*;
        let cause = match error.fault() {
            Blank(valid) => msg!("moves-blank", first = *valid.start(), last = *valid.end()),
            NotAColumn(text, valid) => {
                msg!("moves-not-a-column", text = text, first = *valid.start(), last = *valid.end())
            }
            MissingCommas(text, valid) => {
                let (first, last) = (*valid.start(), *valid.end());
                msg!("moves-missing-commas", text = text, first = first, last = last)
            }
            Zero(valid) => msg!("moves-zero", first = *valid.start(), last = *valid.end()),
            NoLetters(valid) => {
                msg!("moves-no-letters", first = *valid.start(), last = *valid.end())
            }
            Full(column) => msg!("moves-full", column = *column),
            GameOver => msg!("moves-game-over"),
            CellBelowBoard(cell, row) => msg!("moves-cell-below-board", cell = cell, row = *row),
            CellTaken(cell, row) => msg!("moves-cell-taken", cell = cell, row = *row),
            CellFloating(cell, row) => msg!("moves-cell-floating", cell = cell, row = *row),
            RunAmongSeparators(text) => msg!("moves-run-among-separators", text = text),
            NumbersAmongLetters => msg!("moves-numbers-among-letters"),
            MisplacedTurn(turn) => msg!("moves-misplaced-turn", turn = turn),
            StrayComma => msg!("moves-stray-comma"),
            _ => return error.to_string().into(),
        };
        match error.move_number() {
            Some(number) => msg!("moves-at-move", number = number, cause = cause),
            None => cause,
        }
    }
}

impl From<&PositionError> for Phrase {
    fn from(error: &PositionError) -> Self {
        use PositionFault::*;
        match error.fault() {
            Size(error) => error.into(),
            &UnevenRow { row_from_top, cells, expected } => {
                msg!("position-uneven-row", row = row_from_top, cells = cells, expected = expected)
            }
            &Floating { column, row } => msg!("position-floating", column = column, row = row),
            Impossible(error) => error.into(),
            &FenCounts([first, second]) => msg!("fen-counts", first = first, second = second),
            FenSymbol(symbol) => msg!("fen-symbol", symbol = format!("{symbol:?}")),
            FenRun => msg!("fen-run", most = Rules::MAX_SIDE),
            FenExtra(text) => msg!("fen-extra", text = text),
            FenMoves(error) => msg!("fen-moves", cause = error),
            GridMissing => msg!("grid-missing"),
            SeveralGrids(count) => msg!("grid-several", count = *count),
            ThirdSymbol(symbol) => msg!("grid-third-symbol", symbol = symbol),
            UnreadRow { expected } => msg!("grid-unread-row", cells = *expected),
            GridCounts { discs, symbols: [first, second] } => msg!(
                "grid-counts",
                first_count = discs[0],
                first = first,
                second_count = discs[1],
                second = second,
            ),
            UnknownMover { found, symbols: [first, second] } => {
                msg!("grid-unknown-mover", found = found, first = first, second = second)
            }
            WrongMover { found, expected } => {
                msg!("position-wrong-mover", found = found, expected = expected)
            }
            AtLine(line, error) => msg!("import-at-line", line = *line, cause = &**error),
            _ => error.to_string().into(),
        }
    }
}

impl From<&ImportError> for Phrase {
    fn from(error: &ImportError) -> Self {
        match error {
            ImportError::Text(error) => error.into(),
            ImportError::Record(error) => error.into(),
            ImportError::Position(error) => error.into(),
            ImportError::Size(error) => error.into(),
            ImportError::Moves(error) => error.into(),
            ImportError::Worded(cause) => cause.into(),
            ImportError::Empty => msg!("import-empty"),
            ImportError::OnlyComments => msg!("import-only-comments"),
            ImportError::NoForm => msg!("import-no-form"),
            ImportError::LongLine => msg!("import-long-line"),
            ImportError::CountsFromZero(error) => msg!("import-counts-from-zero", cause = &**error),
            ImportError::SeveralLinks => msg!("import-several-links"),
            ImportError::EmptyField => msg!("import-empty-field"),
            ImportError::ListLength(cells, rules) => msg!(
                "import-list-length",
                cells = *cells,
                columns = rules.columns(),
                rows = rules.rows(),
                area = rules.area(),
            ),
            ImportError::Link => msg!("import-link-without-moves"),
            ImportError::GameLink => msg!("import-game-link"),
            ImportError::LinkValue(key) => msg!("import-link-value", key = *key),
            ImportError::NoGrid => msg!("import-no-grid"),
            ImportError::Json(parsers_words) => msg!("import-json", cause = parsers_words),
            ImportError::JsonShape => msg!("import-json-shape"),
            ImportError::ReplayStep(step) => msg!("import-replay-step", step = *step),
            ImportError::TableHeader => msg!("import-table-header"),
            &ImportError::RowLength(fields, header) => {
                msg!("import-row-length", fields = fields, header = header)
            }
            ImportError::SizeField(field) => msg!("import-size-field", field = field),
            ImportError::Rounded => msg!("import-rounded"),
            &ImportError::OneGameOrTwo([first, second]) => {
                msg!("import-one-game-or-two", first = first, second = second)
            }
            &ImportError::Several([first, second]) => {
                msg!("import-several", first = first, second = second)
            }
            ImportError::AtLine(line, error) => {
                msg!("import-at-line", line = *line, cause = &**error)
            }
        }
    }
}

impl From<&Assumption> for Phrase {
    fn from(assumption: &Assumption) -> Self {
        match assumption {
            Assumption::Mover { mover, .. } => msg!("assumed-mover", mover = mover),
            Assumption::Size { read, .. } => msg!(
                "assumed-size",
                columns = read.columns(),
                rows = read.rows(),
                connect = read.connect(),
            ),
            Assumption::AddedRows(rows) => msg!("assumed-rows", count = *rows),
            Assumption::Layout(layout) => {
                let layout = match layout {
                    Layout::TopFirst => "top-first",
                    Layout::BottomFirst => "bottom-first",
                    Layout::ColumnsUp => "columns-up",
                    Layout::ColumnsDown => "columns-down",
                };
                msg!("assumed-layout", layout = layout)
            }
            Assumption::LastItemIsResult => msg!("assumed-result"),
            Assumption::ColumnsFromOne => msg!("assumed-from-one"),
            Assumption::Field(name) => msg!("assumed-field", field = name),
            Assumption::Words(lines) => {
                let numbers = lines.iter().take(MOST_LISTED_LINES).map(|&line| line.into());
                let listed = Phrase::items(numbers.collect());
                if lines.len() > MOST_LISTED_LINES {
                    msg!("assumed-many-words", lines = listed)
                } else {
                    msg!("assumed-words", count = lines.len(), lines = listed)
                }
            }
            Assumption::Figures(figures) => msg!("assumed-figures", figures = figures),
            Assumption::RowsAreMoves => msg!("assumed-rows-are-moves"),
            Assumption::ScoreCouldBeMoves { moves, score, is_possible: true, all_moves } => {
                msg!("assumed-score", moves = moves, score = *score, all_moves = all_moves)
            }
            Assumption::ScoreCouldBeMoves { moves, score, is_possible: false, all_moves } => msg!(
                "assumed-impossible-score",
                moves = moves,
                score = *score,
                all_moves = all_moves,
            ),
        }
    }
}
