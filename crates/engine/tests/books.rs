//! The book and its journal, in each version, whole and damaged.

use std::fs;
use std::io::ErrorKind;

use connect4_engine::book_maker::{self, Plan};
use connect4_engine::{Book, Options, Solver};
use connect4_rules::Game;

const BOOK_V1: &[u8] = include_bytes!("samples/v1.book");
const BOOK_V2: &[u8] = include_bytes!("samples/v2.book");
const JOURNAL_V1: &str = include_str!("samples/v1.book.journal");
const JOURNAL_V2: &str = include_str!("samples/v2.book.journal");

/// The positions that the samples hold.
fn openings() -> Vec<Game> {
    let empty: Game = "5x4: -".parse().unwrap();
    let mut games = vec![empty.clone()];
    for first in 0..5 {
        let game = empty.after(first).unwrap();
        games.extend((0..5).map(|second| game.after(second).unwrap()));
        games.push(game);
    }
    games
}

/// The book that comes of a journal with this `text`, and the journal after that.
fn resume(text: &str) -> std::io::Result<(Vec<u8>, String)> {
    let folder = tempfile::tempdir()?;
    let journal = folder.path().join("journal");
    fs::write(&journal, text)?;
    let rules = openings()[0].rules();
    let plan = Plan { rules, depth: 2, extra: 0, earlier: None, options: Options::minimal() };
    Ok((book_maker::make(&plan, &journal, &|_, _| ())?, fs::read_to_string(&journal)?))
}

fn with_each_bit_flipped(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..8 * bytes.len()).map(|bit| {
        let mut flipped = bytes.to_vec();
        flipped[bit / 8] ^= 1 << (bit % 8);
        flipped
    })
}

#[test]
fn each_version_of_a_book_opens_whole() {
    let mut solver = Solver::new(Options::minimal()).unwrap();
    for bytes in [BOOK_V1, BOOK_V2] {
        let book = Book::from_bytes(bytes.to_vec()).unwrap();
        for game in openings() {
            assert_eq!(book.get(&game), solver.solve(&game).ok(), "{game}");
        }
    }
}

#[test]
fn each_version_of_a_journal_is_resumed_from_wherever_it_was_cut() {
    for journal in [JOURNAL_V1, JOURNAL_V2] {
        assert_eq!(resume(journal).unwrap(), (BOOK_V2.to_vec(), journal.to_owned()));
        assert_eq!(resume(&journal.replace('\n', "\r\n")).unwrap().0, BOOK_V2);
        for length in [0, 9, 60, journal.len() - 1] {
            let (book, resumed) = resume(&journal[..length]).unwrap();
            assert_eq!(book, BOOK_V2);
            assert_eq!(resume(&resumed).unwrap().1, resumed);
        }
    }
}

#[test]
fn any_flipped_bit_of_a_book_is_refused() {
    assert!(with_each_bit_flipped(BOOK_V2).all(|bytes| Book::from_bytes(bytes).is_err()));
}

#[test]
fn a_flipped_bit_that_version_1_cannot_show_still_gives_legal_moves() {
    let mut opened = 0;
    for book in with_each_bit_flipped(BOOK_V1).filter_map(|bytes| Book::from_bytes(bytes).ok()) {
        opened += 1;
        let mut solver = Solver::new(Options::minimal().book(Some(book))).unwrap();
        for game in openings().iter().step_by(6) {
            // A book that contradicts itself is an error too.
            let line = solver.best_line(game).unwrap_or_default();
            assert!(Game::from_moves(game.rules(), [game.moves(), &line].concat()).is_ok());
        }
    }
    assert!(opened > 0);
}

#[test]
fn a_changed_score_in_a_journal_is_refused() {
    let with_score = |journal: &str, score: &str| {
        let line = journal.lines().nth(2).unwrap();
        let mut fields: Vec<&str> = line.split(' ').collect();
        fields[1] = score;
        journal.replace(line, &fields.join(" "))
    };
    for journal in [with_score(JOURNAL_V2, "3"), with_score(JOURNAL_V1, "300")] {
        let error = resume(&journal).unwrap_err();
        assert_eq!(
            (error.kind(), error.to_string()),
            (ErrorKind::InvalidData, "line 3 is damaged; delete that line".into())
        );
    }
}

#[test]
fn the_built_in_book_is_whole_and_within_six_megabytes() {
    let bytes = include_bytes!("../src/book/7x6.book");
    assert!(bytes.len() <= 6_000_000 && Book::from_bytes(bytes.to_vec()).is_ok());
}
