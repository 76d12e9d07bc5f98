//! The 7×6 book cut into small books, so that a page fetches only those that its game meets.
//!
//! A position's piece depends only on its three middle columns. So a position and its moves are
//! in four pieces at most, and a move at the side needs no new one.
//!
//! Work that spreads over a whole opening would need most of the pieces. For that there is one more,
//! which holds every position of seven or eight discs again.
//!
//! This module comes with the `book-tools` feature, and may change in any release.

use std::collections::{BTreeMap, BTreeSet};

use connect4_rules::{Game, Rules};

use crate::book::{Book, position_code, tools::stacks_in};

const PIECES: usize = 256;
/// The number of the piece that holds every position of seven or eight discs.
pub const WIDE_PIECE: usize = PIECES;
const WIDE_DISCS: usize = 8;
/// The opening holds the positions with up to this many discs.
const OPENING_DISCS: usize = 6;
/// With more discs than this, a search takes less time than a fetch.
const MOST_DISCS: usize = 12;

/// The files of the built-in book, cut up.
pub struct Files {
    /// What every game begins with.
    pub opening: Vec<u8>,
    /// The rest, by number.
    pub pieces: Vec<Vec<u8>>,
}

/// The file for [`Opponent::add_network`](crate::Opponent::add_network), which a page also fetches
/// only when it is needed.
pub const NETWORK: &[u8] = crate::evaluation::network::FILE;

/// Cuts up the built-in book.
pub fn files() -> Files {
    let mut opening = BTreeMap::new();
    let mut pieces = vec![BTreeMap::new(); PIECES + 1];
    for record in Book::built_in().records() {
        if record.discs() <= OPENING_DISCS {
            opening.insert(record.code, record.score);
        } else if record.discs() <= MOST_DISCS {
            pieces[piece_of(record.code)].insert(record.code, record.score);
            if record.discs() <= WIDE_DISCS {
                pieces[WIDE_PIECE].insert(record.code, record.score);
            }
        }
    }
    let write = |scores| Book::write(Rules::CLASSIC, scores);
    Files { opening: write(&opening), pieces: pieces.iter().map(write).collect() }
}

/// The numbers of the pieces that could hold `game`, or a position one move on.
pub fn wanted(game: &Game) -> BTreeSet<usize> {
    if game.rules() != Rules::CLASSIC {
        return BTreeSet::new();
    }
    let children = game.legal_columns().filter_map(|column| game.after(column).ok());
    let is_in_a_piece =
        |game: &Game| (OPENING_DISCS + 1..=MOST_DISCS).contains(&game.moves().len());
    let games = children.chain([game.clone()]).filter(is_in_a_piece);
    games.filter_map(|game| position_code(&game)).map(piece_of).collect()
}

/// The pieces for work on many `games`: the [wide one](WIDE_PIECE), and those that hold what it lacks.
pub fn wanted_widely(games: &[Game]) -> BTreeSet<usize> {
    let deeper = games.iter().filter(|game| game.moves().len() >= WIDE_DISCS);
    deeper.flat_map(wanted).chain([WIDE_PIECE]).collect()
}

/// The number of the piece for a position's code. A position and its mirror image get the same one.
fn piece_of(code: u128) -> usize {
    let stacks = stacks_in(code, Rules::CLASSIC);
    // Each of the middle columns as a number in base 3, with its top disc as the first digit.
    let [left, centre, right] = [2, 3, 4].map(|column| {
        stacks[column].iter().rfold(0, |number, side| 3 * number + side.index() as u16 + 1)
    });
    let middle = [left.min(right), centre, left.max(right)];
    crc32fast::hash(middle.map(u16::to_be_bytes).as_flattened()) as usize % PIECES
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Limits, Options, Solver};

    #[test]
    fn with_its_pieces_a_hard_position_needs_no_search() {
        let game: Game = "44444123".parse().unwrap();
        let mut solver = Solver::new(Options::minimal()).unwrap();
        let is_known = |solver: &mut Solver| {
            let columns = solver.analyze_within(&game, &Limits::default().nodes(0)).unwrap();
            columns.into_iter().flatten().all(|bounds| bounds.exact().is_some())
        };
        assert!(!is_known(&mut solver));
        let pieces = files().pieces;
        for piece in wanted(&game) {
            solver.add_book(Book::from_bytes(pieces[piece].clone()).unwrap());
        }
        assert!(is_known(&mut solver));
    }

    #[test]
    fn the_wide_piece_has_the_moves_of_a_position_of_seven_discs() {
        let game: Game = "4444412".parse().unwrap();
        assert_eq!(wanted_widely(std::slice::from_ref(&game)), [WIDE_PIECE].into());
        let piece = Book::from_bytes(files().pieces.swap_remove(WIDE_PIECE)).unwrap();
        for next in game.legal_columns().map(|column| game.after(column).unwrap()) {
            assert!(piece.get(&next).is_some(), "{next}");
        }
    }

    #[test]
    fn the_few_pieces_that_a_position_wants_hold_all_that_the_book_has_for_it() {
        let (whole, Files { opening, pieces }) = (Book::built_in(), files());
        let open = |bytes: &Vec<u8>| Book::from_bytes(bytes.clone()).unwrap();
        let mut found = 0;
        for moves in ["44444123222", "43334445532", "17262644435", "65432176543"] {
            for discs in 0..=moves.len() {
                let game: Game = moves[..discs].parse().unwrap();
                let wanted = wanted(&game);
                assert!(wanted.len() <= if discs < OPENING_DISCS { 0 } else { 4 }, "{game}");
                let mut books = vec![open(&opening)];
                books.extend(wanted.iter().map(|&piece| open(&pieces[piece])));
                for next in game.legal_columns().map(|column| game.after(column).unwrap()) {
                    let score = books.iter().find_map(|book| book.get(&next));
                    assert_eq!(score, whole.get(&next), "{next}");
                    found += usize::from(score.is_some() && discs >= 8);
                }
            }
        }
        assert!(found > 20);
        assert!(wanted(&"8x6: 4444333".parse().unwrap()).is_empty());
    }
}
