//! The book and its journal, in each version, whole and damaged.

use std::fs;
use std::io::ErrorKind;

use connect4_engine::book_maker::{self, Plan};
use connect4_engine::{Book, Error, Options, Solver};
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
        let (book, resumed) = resume(journal).unwrap();
        assert!(book == BOOK_V2 && resumed.starts_with(journal));
        assert_eq!(resumed == journal, journal == JOURNAL_V2, "only version 1 is solved again");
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

fn damaged_books_that_open() -> Vec<Book> {
    let books: Vec<Book> = with_each_bit_flipped(BOOK_V1).flat_map(Book::from_bytes).collect();
    assert!(books.len() > 50);
    books
}

#[test]
fn a_flipped_bit_that_version_1_cannot_show_gives_no_wrong_answer() {
    let games: Vec<Game> = openings().into_iter().step_by(5).collect();
    let answers = |solver: &mut Solver, game| Ok((solver.analyze(game)?, solver.solve(game)?));
    let mut plain = Solver::new(Options::minimal()).unwrap();
    let right: Vec<Result<_, Error>> = games.iter().map(|game| answers(&mut plain, game)).collect();
    let mut found = 0;
    for book in damaged_books_that_open() {
        let mut solver = Solver::new(Options::minimal().book(Some(book))).unwrap();
        for (game, right) in games.iter().zip(&right) {
            match answers(&mut solver, game) {
                Err(Error::WrongBook) => found += 1,
                answer => assert_eq!(&answer, right, "{game}"),
            }
        }
    }
    assert!(found > 10);
}

#[test]
fn a_version_1_book_gets_its_checksum_only_with_scores_that_were_proven_again() {
    let whole = Book::from_bytes(BOOK_V1.to_vec()).unwrap();
    let rules = whole.rules();
    let remade = |earlier: Book| {
        let folder = tempfile::tempdir().unwrap();
        let earlier = Some(earlier);
        let plan = Plan { rules, depth: 0, extra: 0, earlier, options: Options::minimal() };
        book_maker::make(&plan, &folder.path().join("journal"), &|_, _| ()).unwrap()
    };
    assert_eq!(remade(whole.clone()), BOOK_V2);
    for book in damaged_books_that_open().into_iter().filter(|book| book.rules() == rules) {
        let book = Book::from_bytes(remade(book)).unwrap();
        for game in openings() {
            assert!(book.get(&game).is_none_or(|score| Some(score) == whole.get(&game)), "{game}");
        }
    }
}

#[test]
fn the_scores_in_a_version_1_journal_are_proven_again() {
    let damaged = JOURNAL_V1.replace("12 -1 ", "12 3 ");
    assert_ne!(damaged, JOURNAL_V1);
    assert_eq!(resume(&damaged).unwrap().0, BOOK_V2);
}

#[test]
fn a_line_from_a_wrong_book_with_a_right_checksum_blames_the_book() {
    let mut bytes = BOOK_V2[..BOOK_V2.len() - 4].to_vec();
    // The first record is the empty board's, which is a draw.
    let score = 9 + usize::from(bytes[8]);
    bytes[score] = 2;
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    let book = Book::from_bytes(bytes).unwrap();
    let mut solver = Solver::new(Options::minimal().book(Some(book))).unwrap();
    assert_eq!(solver.best_line(&openings()[0]), Err(Error::WrongBook));
    assert_eq!(solver.best_move(&openings()[0]), Err(Error::WrongBook));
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
