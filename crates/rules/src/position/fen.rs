//! A position on one line: `7/7/7/7/3o3/3x3 x`.

use super::error::{PositionError, PositionFault, common_width};
use crate::notation::excerpt;
use crate::{Cell, Game, Impossible, Notation, Rules, Side};

impl Game {
    /// The position in `fen`, where `connect` discs in a line win.
    ///
    /// Rows run from the top, between slashes. `x` is a disc of the first side, `o` one
    /// of the second, and a number is that many empty cells. The side to move may follow,
    /// and then the word `moves` and the moves since. The FEN's own discs are
    /// [given](Self::given_discs).
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let game = Game::from_fen("7/7/7/7/3o3/3x3 x", 4)?;
    /// assert_eq!(game.given_discs(), 2);
    /// assert_eq!(Game::from_fen("7/7/7/7/3o3/3x3 x moves 35", 4)?.played_moves(), [2, 4]);
    /// assert!(Game::from_fen("7/7/7/7/3x3/7", 4).is_err(), "the disc floats");
    /// # Ok::<(), connect4_rules::PositionError>(())
    /// ```
    pub fn from_fen(fen: &str, connect: usize) -> Result<Self, PositionError> {
        read(fen, connect).map_err(PositionError)
    }

    /// The position as a FEN, which [`from_fen`](Self::from_fen) reads. It ends with the
    /// side whose disc would be next, also when the game is over.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// assert_eq!("4453".parse::<Game>()?.to_fen(), "7/7/7/7/3o3/2oxx2 x");
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    pub fn to_fen(&self) -> String {
        let rows: Vec<String> = (0..self.rules().rows()).map(|row| write_row(self, row)).collect();
        format!("{} {}", rows.join("/"), symbol(Side::after(self.moves().len())))
    }
}

fn symbol(side: Side) -> char {
    ['x', 'o'][side.index()]
}

/// Other programs write red and yellow.
fn side(symbol: char) -> Option<Side> {
    match symbol.to_ascii_lowercase() {
        'x' | 'r' => Some(Side::First),
        'o' | 'y' => Some(Side::Second),
        _ => None,
    }
}

fn write_row(game: &Game, row: usize) -> String {
    let cells: Vec<Option<Side>> =
        (0..game.rules().columns()).map(|column| game.get(Cell { column, row })).collect();
    let mut text = String::new();
    for run in cells.chunk_by(|left, right| left.is_none() && right.is_none()) {
        match run[0] {
            Some(side) => text.push(symbol(side)),
            None => text += &run.len().to_string(),
        }
    }
    text
}

fn read(fen: &str, connect: usize) -> Result<Game, PositionFault> {
    let (fen, moves) = fen.split_once(" moves").unwrap_or((fen, ""));
    let mut fields = fen.split_whitespace();
    let mut rows = Vec::new();
    for row in fields.next().unwrap_or_default().split('/') {
        rows.push(read_row(row)?);
    }
    let columns = common_width(rows.iter().map(Vec::len))?;
    let rules = Rules::new(rows.len(), columns, connect).map_err(PositionFault::Size)?;
    let game = match Game::from_discs(rules, |cell| rows[cell.row][cell.column]) {
        Ok(game) => game,
        Err(Impossible::Counts(discs)) => return Err(PositionFault::FenCounts(discs)),
        Err(impossible) => return Err(PositionFault::of(impossible, rules)),
    };

    let to_move = Side::after(game.moves().len());
    if let Some(field) = fields.next()
        && field.parse().ok().and_then(side) != Some(to_move)
    {
        return Err(PositionFault::WrongMover {
            expected: symbol(to_move).into(),
            found: excerpt(field),
        });
    }
    // Some programs add move counters, which say nothing new.
    if let Some(field) = fields.find(|field| field.parse::<u32>().is_err()) {
        return Err(PositionFault::FenExtra(excerpt(field)));
    }
    Notation::ONE_BASED.play_on(game, moves).map_err(PositionFault::FenMoves)
}

fn read_row(mut text: &str) -> Result<Vec<Option<Side>>, PositionFault> {
    let mut row = Vec::new();
    while let Some(first) = text.chars().next() {
        if !first.is_ascii_digit() {
            row.push(Some(side(first).ok_or(PositionFault::FenSymbol(first))?));
            text = &text[first.len_utf8()..];
            continue;
        }
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let Ok(run @ 1..=Rules::MAX_SIDE) = text[..digits].parse::<usize>() else {
            return Err(PositionFault::FenRun);
        };
        row.resize(row.len() + run, None);
        text = &text[digits..];
    }
    Ok(row)
}
