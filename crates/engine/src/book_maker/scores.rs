//! The scores so far, in memory and in a journal.
//!
//! A record is `MOVES SCORE NODES`, where the nodes are what the score cost. Those of version 1
//! have no checksum, so they only name positions to prove again.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use connect4_rules::{Cell, Game, Notation, Rules};

use crate::book::{position_code, tools::stacks_in};
use crate::journal::{Headings, Journal};
use crate::{Book, Score};

/// The most discs in a book's position. With 64 columns, its code still fits.
pub const MAX_DEPTH: usize = 16;

pub(super) struct Scores {
    journal: Journal,
    /// By position code.
    pub known: BTreeMap<u128, Score>,
    /// The positions of a book or a journal that has no checksums. Their scores are not taken.
    pub to_prove: Vec<Game>,
}

impl Scores {
    /// The scores in the journal at `path`, and in the `earlier` book.
    pub fn open(path: &Path, rules: Rules, earlier: Option<&Book>) -> io::Result<Self> {
        let headings = Headings {
            current: format!("# book journal 2: {rules}"),
            unchecked: Some(format!("# book journal: {rules}")),
        };
        let (journal, records) = Journal::open(path, &headings, |record| parse(record, rules))?;
        let scores_if = |has_checksum: bool| {
            earlier
                .filter(|book| book.has_checksum() == has_checksum)
                .into_iter()
                .flat_map(Book::records)
                .map(|record| (record.code, record.score))
        };
        let known = scores_if(true).chain(records.checked).collect();
        let unchecked: BTreeSet<u128> =
            scores_if(false).chain(records.unchecked).map(|(code, _)| code).collect();
        // Damage can make a code that is no position, or none that a book holds.
        let games = unchecked.into_iter().filter_map(|code| position_of(code, rules));
        let to_prove = games.filter(|it| !it.is_over() && it.moves().len() <= MAX_DEPTH).collect();
        Ok(Self { journal, known, to_prove })
    }

    pub fn get(&self, game: &Game) -> Option<Score> {
        Score::of_finished(game).or_else(|| self.known.get(&code(game)).copied())
    }

    pub fn add(&mut self, game: &Game, score: Score, nodes: u64) -> io::Result<()> {
        self.known.insert(code(game), score);
        self.journal.add(&format!("{} {score} {nodes}", Notation::ONE_BASED.format(game)))
    }
}

/// The code of a position that could be in a book.
pub(super) fn code(game: &Game) -> u128 {
    position_code(game).expect("a book is never deeper than MAX_DEPTH")
}

/// The position that has this [`code`](position_code), if there is one.
fn position_of(code: u128, rules: Rules) -> Option<Game> {
    let stacks = stacks_in(code, rules);
    let disc_at = |cell: Cell| stacks[cell.column].get(rules.rows() - 1 - cell.row).copied();
    Game::from_discs(rules, disc_at).ok().filter(|game| position_code(game) == Some(code))
}

fn parse(record: &str, rules: Rules) -> Option<(u128, Score)> {
    let [moves, score, nodes] = record.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let game = Notation::ONE_BASED.parse(rules, moves).ok()?;
    let score: Score = score.parse().ok()?;
    nodes.parse::<u64>().ok()?;
    score.is_possible(rules, game.moves().len()).then_some((position_code(&game)?, score))
}
