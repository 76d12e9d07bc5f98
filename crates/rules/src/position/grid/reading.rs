//! Works out what a grid's symbols mean: gravity tells the empty cell and which way is up.

use std::cmp::Reverse;

use super::cells::different;
use super::guess::Guess;
use super::options::{GridOptions, Layout, Reading};
use super::symbols::{Precedence, is_always_disc, is_blank, is_usually_empty, precedence};
use super::unread::Grid;
use crate::notation::excerpt;
use crate::position::error::{Fault, PositionError};
use crate::{Player, Rules};

impl Grid {
    /// The position, or the fault in the likeliest reading of it.
    pub fn read(&self, options: &GridOptions) -> Result<Reading, PositionError> {
        self.try_guesses(options).map_err(PositionError)
    }

    fn try_guesses(&self, options: &GridOptions) -> Result<Reading, Fault> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let layouts = self.layouts(options);
        let cells = self.merged_symbols(&options.players);
        let census = census(&cells);
        let mut faults = Vec::new();
        for empty in empty_candidates(&census, &options.players) {
            let discs: Vec<&str> = census.iter().copied().filter(|&it| Some(it) != empty).collect();
            if let Some(&rarest) = discs.get(2..).and_then(<[&str]>::last) {
                faults.push(self.third_symbol(&cells, rarest));
                continue;
            }
            let symbols = player_symbols(&discs, &options.players);
            let owner =
                |&cell: &&str| symbols.iter().position(|it| Some(cell) != empty && it == cell);
            let owners: Vec<Option<usize>> = cells.iter().map(owner).collect();

            let mut layout_faults = Vec::new();
            for &(layout, [rows, columns]) in &layouts {
                let pads = options.pads && columns == options.size[1];
                let added_rows = if pads { options.size[0].saturating_sub(rows) } else { 0 };
                let rules = Rules::new(rows + added_rows, columns, options.connect);
                let rules = rules.map_err(Fault::Size)?;
                let guess = Guess { owners: &owners, symbols: &symbols, layout, rules, added_rows };
                match guess.read(options, &self.captions) {
                    Ok(reading) => return Ok(reading),
                    Err(fault @ Fault::Floating { .. }) => layout_faults.push(fault),
                    // Gravity agrees with this guess, so the fault is in the position. Wrong
                    // counts may still come of taking a disc for the empty cell.
                    Err(fault)
                        if empty.is_some()
                            && (empty == Some(census[0])
                                || !matches!(fault, Fault::GridCounts { .. })) =>
                    {
                        return Err(fault);
                    }
                    Err(fault) => {
                        layout_faults.push(fault);
                        break;
                    }
                }
            }
            faults.extend(layout_faults);
        }
        Err(faults.into_iter().next().unwrap_or(Fault::GridMissing))
    }

    /// The orders that the cells may be in, the likeliest first, each with its rows and columns.
    fn layouts(&self, options: &GridOptions) -> Vec<(Layout, [usize; 2])> {
        let expected = options.size;
        let by_rows = |size| vec![(Layout::TopFirst, size), (Layout::BottomFirst, size)];
        let by_columns = vec![(Layout::ColumnsUp, expected), (Layout::ColumnsDown, expected)];
        let Some([height, width]) = self.size else {
            let orders = if self.is_by_columns {
                [by_columns, by_rows(expected)]
            } else {
                [by_rows(expected), by_columns]
            };
            return orders.concat();
        };
        let mut layouts = by_rows([height, width]);
        if [width, height] == expected {
            layouts.extend(by_columns);
        }
        layouts
    }

    /// The cells, with every blank as the empty string. Letter case counts only where
    /// nothing else tells two discs apart.
    fn merged_symbols(&self, players: &[Player; 2]) -> Vec<&str> {
        let is_players = |cell: &str| players.iter().any(|it| cell.chars().eq([it.symbol()]));
        let merged = |cell| if is_blank(cell) && !is_players(cell) { "" } else { cell };
        let mut cells: Vec<&str> = self.cells().map(merged).collect();
        let symbols = census(&cells);
        if symbols.len() > 3 {
            for cell in &mut cells {
                *cell = symbols.iter().find(|it| it.eq_ignore_ascii_case(cell)).unwrap_or(cell);
            }
        }
        cells
    }

    fn third_symbol(&self, cells: &[&str], symbol: &str) -> Fault {
        let index = cells.iter().position(|cell| *cell == symbol).unwrap_or(0);
        Fault::ThirdSymbol(excerpt(symbol))
            .at_line(self.lines[index * self.lines.len() / cells.len()])
    }

    /// Whether no disc floats, with the top row first or last. It is much quicker than reading.
    pub(super) fn obeys_gravity(&self, players: &[Player; 2]) -> bool {
        let cells = self.merged_symbols(players);
        let Some([_, width]) = self.size else { return false };
        let Some(&empty) = empty_candidates(&census(&cells), players).first() else { return false };
        let is_empty = |cell: &&str| Some(*cell) == empty;
        let pairs = || cells.iter().map(is_empty).zip(cells.iter().skip(width).map(is_empty));
        pairs().all(|(upper, lower)| upper || !lower)
            || pairs().all(|(upper, lower)| lower || !upper)
    }
}

/// The different symbols in `cells`, the commonest first.
fn census<'a>(cells: &[&'a str]) -> Vec<&'a str> {
    let mut symbols = different(cells.iter().copied());
    symbols.sort_by_cached_key(|symbol| Reverse(cells.iter().filter(|it| *it == symbol).count()));
    symbols
}

/// The symbols that may be the empty cell, the likeliest first. `None` is a full board.
fn empty_candidates<'a>(census: &[&'a str], players: &[Player; 2]) -> Vec<Option<&'a str>> {
    if census.contains(&"") {
        return vec![Some("")];
    }
    let (usual, others): (Vec<&str>, Vec<&str>) =
        census.iter().partition(|symbol| is_usually_empty(symbol));
    let mut candidates: Vec<Option<&str>> = usual.into_iter().map(Some).collect();
    if census.len() == 2 {
        candidates.push(None);
    }
    // A row of x with one o is a wrong count, and not one disc among empty cells.
    let could_be_empty = |symbol: &&str| census.len() > 2 || !is_always_disc(symbol, players);
    candidates.extend(others.into_iter().filter(could_be_empty).map(Some));
    candidates
}

/// The symbols of player 1 and player 2, given the up to two that are on the board.
fn player_symbols(discs: &[&str], players: &[Player; 2]) -> [String; 2] {
    let [one, two] = players.each_ref().map(|player| player.symbol().to_string());
    let rank = |symbol| (precedence(symbol, players), symbol);
    match *discs {
        [second, first] if rank(first) < rank(second) => [first.to_owned(), second.to_owned()],
        [first, second] => [first.to_owned(), second.to_owned()],
        [only] if precedence(only, players) >= Precedence::UsuallySecond => [one, only.to_owned()],
        [only] => [only.to_owned(), two],
        _ => [one, two],
    }
}
