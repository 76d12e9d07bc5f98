//! One guess at which cells are empty and which way is up, and who began if it is right.

use super::options::{Caption, GridOptions, Layout, Reading, Start};
use super::symbols::red_player;
use super::turn::stated_turn;
use crate::notation::excerpt;
use crate::position::error::Fault;
use crate::{Cell, Game, Impossible, Rules, Side};

/// One guess at a grid's meaning.
pub(super) struct Guess<'a> {
    /// For each cell of the grid, the index of the player whose disc it holds.
    pub owners: &'a [Option<usize>],
    pub symbols: &'a [String; 2],
    pub layout: Layout,
    pub rules: Rules,
    pub added_rows: usize,
}

impl Guess<'_> {
    pub fn read(&self, options: &GridOptions, captions: &[Caption]) -> Result<Reading, Fault> {
        let count = |player| self.owners.iter().filter(|&&owner| owner == Some(player)).count();
        let discs = [count(0), count(1)];
        let leader = usize::from(discs[1] > discs[0]);
        let symbols = self.symbols.each_ref().map(|symbol| excerpt(symbol));
        let fault = |impossible| match impossible {
            Impossible::Counts(_) => Fault::GridCounts { discs, symbols: symbols.clone() },
            other => Fault::of(other, self.rules),
        };

        let likeliest = self.game(leader);
        if let Err(impossible @ (Impossible::Floating(_) | Impossible::Counts(_))) = likeliest {
            return Err(fault(impossible));
        }
        let stated = stated_turn(self.symbols, discs[0] + discs[1], options, captions)?;
        let (game, starter, start) = match stated {
            _ if discs[0] != discs[1] => (likeliest, leader, Start::Shown),
            // With as many of each, whoever began is to move.
            Some(turn) => (self.game(turn.player), turn.player, Start::Given),
            None => match (likeliest, self.game(1)) {
                (Ok(game), Ok(_)) if discs[0] == 0 || game.is_over() => (Ok(game), 0, Start::Given),
                (Ok(_), Ok(game)) if options.usual_starter.as_ref() == Some(&symbols[1]) => {
                    (Ok(game), 1, Start::Assumed)
                }
                (Ok(game), Ok(_)) => (Ok(game), 0, Start::Assumed),
                (Err(_), Ok(game)) => (Ok(game), 1, Start::Shown),
                (game, Err(_)) => (game, 0, Start::Shown),
            },
        };
        let game = game.map_err(fault)?;
        if let Some(turn) = stated
            && discs[turn.player] > discs[1 - turn.player]
            && !game.is_over()
        {
            let [found, expected] = [leader, 1 - leader].map(|player| symbols[player].clone());
            let fault = Fault::WrongMover { found, expected };
            return Err(if let Some(line) = turn.line { fault.at_line(line) } else { fault });
        }
        Ok(Reading {
            game,
            red_player: red_player(self.symbols),
            symbols,
            starter,
            start,
            turn_line: stated.and_then(|turn| turn.line),
            layout: self.layout,
            added_rows: self.added_rows,
        })
    }

    /// The game in which the player with the index `starter` began.
    fn game(&self, starter: usize) -> Result<Game, Impossible> {
        let rows = self.rules.rows() - self.added_rows;
        let columns = self.rules.columns();
        Game::from_discs(self.rules, |Cell { column, row }| {
            let from_top = row.checked_sub(self.added_rows)?;
            let from_bottom = rows - 1 - from_top;
            let index = match self.layout {
                Layout::TopFirst => from_top * columns + column,
                Layout::BottomFirst => from_bottom * columns + column,
                Layout::ColumnsUp => column * rows + from_bottom,
                Layout::ColumnsDown => column * rows + from_top,
            };
            let owner = (*self.owners.get(index)?)?;
            Some(if owner == starter { Side::First } else { Side::Second })
        })
    }
}
