//! One guess at which cells are empty and which way is up, and who began if it is right.

use super::options::{GridOptions, Layout, Reading};
use super::symbols::{names, red_player};
use crate::notation::excerpt;
use crate::position::error::Fault;
use crate::{Cell, Game, Impossible, Player, Rules, Side};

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
    pub fn read(&self, options: &GridOptions, captions: &[String]) -> Result<Reading, Fault> {
        let count = |player| self.owners.iter().filter(|&&owner| owner == Some(player)).count();
        let discs = [count(0), count(1)];
        let leader = usize::from(discs[1] > discs[0]);
        let symbols = self.symbols.each_ref().map(|symbol| excerpt(symbol));
        let reading = |game, starter, is_starter_assumed| Reading {
            game,
            symbols: symbols.clone(),
            starter,
            red_player: red_player(self.symbols),
            is_starter_assumed,
            layout: self.layout,
            added_rows: self.added_rows,
        };
        let fault = |impossible| match impossible {
            Impossible::Counts(_) => Fault::GridCounts { discs, symbols: symbols.clone() },
            other => Fault::of(other, self.rules),
        };

        let likeliest = self.game(leader);
        if let Err(impossible @ (Impossible::Floating(_) | Impossible::Counts(_))) = likeliest {
            return Err(fault(impossible));
        }
        let stated = self.stated_mover(options)?;
        if discs[0] != discs[1] {
            let game = likeliest.map_err(fault)?;
            if stated == Some(leader) && !game.is_over() {
                let [found, expected] = [leader, 1 - leader].map(|player| symbols[player].clone());
                return Err(Fault::WrongMover { found, expected });
            }
            return Ok(reading(game, leader, false));
        }

        // With as many of each, whoever began is to move.
        let stated = stated.or_else(|| self.mover_in_captions(captions, &options.players));
        if let Some(starter) = stated {
            return Ok(reading(self.game(starter).map_err(fault)?, starter, false));
        }
        match (likeliest, self.game(1)) {
            (Ok(game), other) => {
                let is_assumed = other.is_ok() && discs[0] > 0 && !game.is_over();
                Ok(reading(game, 0, is_assumed))
            }
            (Err(_), Ok(game)) => Ok(reading(game, 1, false)),
            (Err(impossible), Err(_)) => Err(fault(impossible)),
        }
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

    fn player_named(&self, word: &str) -> Option<usize> {
        let exactly = self.symbols.iter().position(|symbol| symbol == word);
        exactly.or_else(|| self.symbols.iter().position(|symbol| names(word, symbol)))
    }

    fn stated_mover(&self, options: &GridOptions) -> Result<Option<usize>, Fault> {
        let Some(word) = &options.to_move else { return Ok(None) };
        let by_number = ["1", "2"].iter().position(|number| number == word);
        match self.player_named(word).or(by_number) {
            Some(player) => Ok(Some(player)),
            None => Err(Fault::UnknownMover {
                found: excerpt(word),
                symbols: self.symbols.each_ref().map(|symbol| excerpt(symbol)),
            }),
        }
    }

    /// The one player whom a caption gives the turn: "Ann's turn", "o to move", "Next: red".
    fn mover_in_captions(&self, captions: &[String], players: &[Player; 2]) -> Option<usize> {
        let mut movers = Vec::new();
        for caption in captions {
            for (player, usual) in players.iter().zip(&GridOptions::default().players) {
                if [player, usual].iter().any(|it| *caption == format!("{}'s turn", it.name())) {
                    movers.extend(self.player_named(&player.symbol().to_string()));
                }
            }
            let caption = caption.to_lowercase().replace("'s", "").replace("’s", "");
            if !["to move", "to play", "turn", "next"].iter().any(|cue| caption.contains(cue)) {
                continue;
            }
            let words = caption.split(|it: char| it.is_whitespace() || ",.:;!()".contains(it));
            for word in words {
                // "Turn 2" counts the turns.
                let is_count = word.parse::<u32>().is_ok() && !caption.contains("player");
                movers.extend(self.player_named(word).filter(|_| !is_count));
            }
        }
        movers.dedup();
        if let [mover] = movers[..] { Some(mover) } else { None }
    }
}
