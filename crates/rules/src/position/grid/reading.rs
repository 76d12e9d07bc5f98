//! Works out what a grid's symbols mean: gravity tells the empty cell and which way is up, and the
//! counts tell who began.

use std::cmp::Reverse;

use super::options::{GridOptions, Layout, Reading, Start};
use super::symbols::{different, empty_candidates, is_blank, player_symbols, red_player};
use super::turn::stated_turn;
use super::unread::Grid;
use crate::notation::excerpt;
use crate::position::error::{PositionError, PositionFault};
use crate::{Cell, Game, Impossible, Player, Rules, Side};

impl Grid {
    /// The position that the grid shows.
    ///
    /// It tries each symbol that could be the empty cell, with each order that the cells could be
    /// in, the likeliest first. If none gives a legal position, the error is about the reading
    /// that was most likely meant.
    pub fn read(&self, options: &GridOptions) -> Result<Reading, PositionError> {
        self.fault.clone().map_or(Ok(()), Err).map_err(PositionError)?;
        let (cells, census) = self.merged_symbols(&options.players);
        let mut first_fault = None;
        for empty in empty_candidates(&census, &options.players) {
            let discs: Vec<&str> = census.iter().copied().filter(|&it| Some(it) != empty).collect();
            if let [_, _, .., rarest] = discs[..] {
                let index = cells.iter().position(|cell| *cell == rarest).unwrap_or(0);
                let line = self.lines.get(index * self.lines.len() / cells.len()).copied();
                first_fault
                    .get_or_insert(PositionFault::ThirdSymbol(excerpt(rarest)).at_line(line));
                continue;
            }
            let symbols = player_symbols(&discs, &options.players);
            let owner =
                |&cell: &&str| symbols.iter().position(|it| Some(cell) != empty && it == cell);
            let owners: Vec<Option<usize>> = cells.iter().map(owner).collect();
            for layout in self.layouts(options) {
                let fault = match self.read_as(&owners, &symbols, layout, options) {
                    Ok(reading) => return Ok(reading),
                    Err(fault) => fault,
                };
                // If no disc floats, this reading is the one that was meant, and the fault is in
                // the position itself. There are two exceptions. Nothing can float on a full
                // board. And wrong counts may come of taking a disc for the empty cell, unless
                // that is the commonest symbol.
                let floats = matches!(fault, PositionFault::Floating { .. });
                let may_be_wrong_empty =
                    empty != Some(census[0]) && matches!(fault, PositionFault::GridCounts { .. });
                if !floats && empty.is_some() && !may_be_wrong_empty {
                    return Err(PositionError(fault));
                }
                first_fault.get_or_insert(fault);
            }
        }
        Err(PositionError(first_fault.unwrap_or(PositionFault::GridMissing)))
    }

    /// The orders that the cells may be in, the likeliest first. Columns come into question only
    /// for a list, or for a grid that has the expected size when it is turned on its side.
    fn layouts(&self, options: &GridOptions) -> Vec<Layout> {
        use Layout::{BottomFirst, ColumnsDown, ColumnsUp, TopFirst};
        match self.size {
            Some([height, width]) if [width, height] != options.size => vec![TopFirst, BottomFirst],
            None if self.is_by_columns => vec![ColumnsUp, ColumnsDown, TopFirst, BottomFirst],
            _ => vec![TopFirst, BottomFirst, ColumnsUp, ColumnsDown],
        }
    }

    /// The position if the cells are in this `layout`. For each cell, `owners` has the player whose
    /// disc it holds, as an index into `symbols`.
    fn read_as(
        &self,
        owners: &[Option<usize>],
        symbols: &[String; 2],
        layout: Layout,
        options: &GridOptions,
    ) -> Result<Reading, PositionFault> {
        let is_by_rows = matches!(layout, Layout::TopFirst | Layout::BottomFirst);
        let [rows, columns] = self.size.filter(|_| is_by_rows).unwrap_or(options.size);
        let pads = options.pads && columns == options.size[1];
        let added_rows = if pads { options.size[0].saturating_sub(rows) } else { 0 };
        let rules =
            Rules::new(rows + added_rows, columns, options.connect).map_err(PositionFault::Size)?;
        let owner = |Cell { column, row }| {
            let from_top = usize::checked_sub(row, added_rows)?;
            *owners.get(match layout {
                Layout::TopFirst => from_top * columns + column,
                Layout::BottomFirst => (rows - 1 - from_top) * columns + column,
                Layout::ColumnsUp => column * rows + (rows - 1 - from_top),
                Layout::ColumnsDown => column * rows + from_top,
            })?
        };
        let begun_by =
            |starter| Game::from_discs(rules, |it| Some(Side::BOTH[owner(it)? ^ starter]));

        // The player with more discs began. If both have as many, a stated turn decides, and
        // failing that, whichever start can reach the position. If both can, it is the usual one.
        let discs = [0, 1].map(|player| owners.iter().filter(|&&it| it == Some(player)).count());
        let leader = usize::from(discs[1] > discs[0]);
        let stated = stated_turn(symbols, discs[0] + discs[1], options, &self.captions)?;
        let usual = usize::from(options.usual_starter.as_ref() == Some(&symbols[1]));
        let (game, starter, start) = match stated {
            _ if discs[0] != discs[1] => (begun_by(leader), leader, Start::Shown),
            // With as many of each, whoever began is to move.
            Some((mover, _)) => (begun_by(mover), mover, Start::Given),
            None => match [usual, 1 - usual].map(begun_by) {
                [Ok(game), Ok(_)] if discs[0] == 0 || game.is_over() => {
                    (Ok(game), usual, Start::Given)
                }
                [Ok(game), Ok(_)] => (Ok(game), usual, Start::Assumed),
                [Err(_), Ok(game)] => (Ok(game), 1 - usual, Start::Shown),
                [game, Err(_)] => (game, usual, Start::Shown),
            },
        };
        let red_player = red_player(symbols);
        let symbols = symbols.each_ref().map(|symbol| excerpt(symbol));
        let game = game.map_err(|impossible| match impossible {
            Impossible::Counts(_) => PositionFault::GridCounts { discs, symbols: symbols.clone() },
            other => PositionFault::of(other, rules),
        })?;
        let turn_line = stated.and_then(|(_, line)| line);
        let contradicts_discs = stated.is_some_and(|(mover, _)| discs[mover] > discs[1 - mover]);
        if contradicts_discs && !game.is_over() {
            let [found, expected] = [leader, 1 - leader].map(|player| symbols[player].clone());
            return Err(PositionFault::WrongMover { found, expected }.at_line(turn_line));
        }
        Ok(Reading { game, symbols, starter, red_player, start, turn_line, layout, added_rows })
    }

    /// The cells with each symbol spelled one way, and their *census*: the different symbols, the
    /// commonest first.
    ///
    /// Every [blank](is_blank) becomes the empty string. If there are then more than three symbols,
    /// letter case is ignored, since `X` may mark the last move among discs written as `x`.
    fn merged_symbols(&self, players: &[Player; 2]) -> (Vec<&str>, Vec<&str>) {
        let is_players = |cell: &str| players.iter().any(|it| cell.chars().eq([it.symbol()]));
        // A literal "" points at no memory, which makes some processors slow to compare it.
        let merged =
            self.cells().map(|it| if is_blank(it) && !is_players(it) { &it[..0] } else { it });
        let mut cells: Vec<&str> = merged.collect();
        let symbols = different(cells.iter().copied());
        for cell in cells.iter_mut().filter(|_| symbols.len() > 3) {
            *cell = symbols.iter().find(|it| it.eq_ignore_ascii_case(cell)).unwrap_or(cell);
        }
        let mut census = different(cells.iter().copied());
        census
            .sort_by_cached_key(|symbol| Reverse(cells.iter().filter(|it| *it == symbol).count()));
        (cells, census)
    }

    /// Whether no disc floats, with the top row first or last. It is much quicker than reading.
    pub(super) fn obeys_gravity(&self, players: &[Player; 2]) -> bool {
        let (cells, census) = self.merged_symbols(players);
        let empty = empty_candidates(&census, players).first().copied().flatten();
        let are_discs: Vec<bool> = cells.iter().map(|&cell| Some(cell) != empty).collect();
        let pairs = |[_, width]: [usize; 2]| are_discs.iter().zip(are_discs.iter().skip(width));
        // Each pair says whether a cell holds a disc, and whether the one in the next row does.
        self.size.is_some_and(|it| pairs(it).all(|(a, b)| a <= b) || pairs(it).all(|(a, b)| a >= b))
    }
}
