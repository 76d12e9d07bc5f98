//! Reads a game in any form that people have one in.

use std::path::Path;

use connect4_rules::{Game, Notation, Side};

use super::Record;
use crate::position::Picture;
use crate::{BoardSize, files, read_fen};

/// A game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Imported {
    /// A saved game, with its players.
    Saved(Record),
    /// Moves, a FEN or a grid.
    Bare(Game),
}

impl Imported {
    /// The board and the moves.
    pub fn game(&self) -> &Game {
        match self {
            Self::Saved(Record { game, .. }) | Self::Bare(game) => game,
        }
    }
}

/// Reads the file at `path`, as [`read_game`] reads text. An error names the file.
pub fn read_game_file(
    path: &Path,
    size: BoardSize,
    symbols: [char; 2],
) -> Result<Imported, String> {
    let text = files::read_text(path).map_err(|error| error.to_string());
    text.and_then(|text| read_game(&text, size, symbols))
        .map_err(|cause| format!("{} can't be loaded: {cause}", path.display()))
}

/// Reads a saved game, a grid, a FEN, or moves with columns from 1.
///
/// What the text does not say of the board comes from `size`. A grid is in the two
/// sides' `symbols`, or in x and o.
pub fn read_game(text: &str, size: BoardSize, symbols: [char; 2]) -> Result<Imported, String> {
    let text = files::clean_text(text.as_bytes()).map_err(|error| error.to_string())?;
    let lines: Vec<(usize, &str)> = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .collect();
    if lines.is_empty() {
        return Err("it is empty; give a saved game, moves, a FEN or a grid".to_owned());
    } else if lines.iter().any(|(_, line)| line.starts_with('|')) {
        return read_grid(&lines, symbols)?.into_game(size.connect).map(Imported::Bare);
    } else if Record::is_meant(&lines) {
        return Record::read(&lines).map(Imported::Saved);
    }
    let joined =
        lines.iter().filter_map(|(_, line)| line.split('#').next()).collect::<Vec<_>>().join(" ");
    let game = if joined.contains('/') {
        read_fen(&joined, size.connect)
    } else {
        let rules = size.rules().map_err(|error| error.to_string())?;
        let advice = if lines.len() > 1 { " (all of its lines are read as one game)" } else { "" };
        Notation::ONE_BASED.parse(rules, &joined).map_err(|error| format!("{error}{advice}"))
    };
    game.map(Imported::Bare)
}

/// A grid as `show` prints it. The header and the status under it may be left out.
fn read_grid(lines: &[(usize, &str)], symbols: [char; 2]) -> Result<Picture, String> {
    let is_row = |(_, line): &(usize, &str)| line.starts_with('|');
    let rule = lines.iter().position(|(_, line)| line.len() > 1 && line.chars().all(|c| c == '-'));
    let below_header =
        rule.map(|rule| &lines[rule + 1..]).filter(|rest| rest.iter().any(is_row)).unwrap_or(lines);
    let (first, last) =
        (below_header.iter().position(is_row), below_header.iter().rposition(is_row));
    let mut rows = Vec::new();
    for &(number, line) in &below_header[first.unwrap_or(0)..=last.unwrap_or(0)] {
        let inside = line.strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        let cells = inside.ok_or(format!("line {number} should start and end with |"))?.split('|');
        rows.push((number, cells.map(str::trim).collect::<Vec<_>>()));
    }
    // A last row that lost its first bar would otherwise pass for the status.
    if let Some((number, _)) =
        below_header.iter().find(|line| !is_row(line) && line.1.matches('|').count() > 1)
    {
        return Err(format!("line {number} should start and end with |"));
    }
    let counts_up = |cells: &[&str]| {
        (0..2).any(|from: usize| {
            cells.iter().zip(from..).all(|(cell, number)| *cell == number.to_string())
        })
    };
    if rule.is_none() && rows.len() > 1 && rows[0].1.len() > 2 && counts_up(&rows[0].1) {
        rows.remove(0);
    }

    let side = |cell: &str, symbols: [char; 2]| {
        let exactly = |side: &Side| cell.parse() == Ok(symbols[side.index()]);
        let in_any_case =
            |side: &Side| cell.to_lowercase() == symbols[side.index()].to_lowercase().to_string();
        Side::BOTH.into_iter().find(exactly).or_else(|| Side::BOTH.into_iter().find(in_any_case))
    };
    let is_empty = |cell: &str| matches!(cell, "" | "." | "_" | "·");
    let cells =
        || rows.iter().flat_map(|(number, cells)| cells.iter().map(move |cell| (number, *cell)));
    let stranger = |symbols: [char; 2]| {
        cells().find(|(_, cell)| !is_empty(cell) && side(cell, symbols).is_none())
    };
    let symbols = match stranger(symbols) {
        None => symbols,
        Some(_) if stranger(['x', 'o']).is_none() => ['x', 'o'],
        Some((number, cell)) => {
            let cell: String = cell.chars().take(8).collect();
            return Err(format!(
                "line {number}: \"{cell}\" is no disc; write {}, {} or a space",
                symbols[0], symbols[1]
            ));
        }
    };
    Ok(Picture {
        rows: rows
            .iter()
            .map(|(_, cells)| cells.iter().map(|cell| side(cell, symbols)).collect())
            .collect(),
        symbols,
    })
}
