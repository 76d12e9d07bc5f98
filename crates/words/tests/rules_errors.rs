//! The rules crate words its errors in English itself, and the catalogue words them again so that
//! they can be translated. These tests keep the two the same.

use std::error::Error;
use std::fs;

use connect4_rules::grid::{Grid, GridOptions};
use connect4_rules::{Cell, Game, Impossible, Notation, Player, Rules};
use connect4_words::{Catalogue, Phrase};

/// Checks that the catalogue says each of the `samples` as it displays itself, and that they
/// include every variant of the enum with this `name`, in this `file` of the rules' source.
fn check<E: Error>(file: &str, name: &str, samples: &[E])
where
    for<'a> Phrase: From<&'a E>,
{
    for error in samples {
        let phrase = Phrase::from(error);
        assert!(matches!(phrase, Phrase::Message(..)), "{error:?} is not in the catalogue");
        assert_eq!(Catalogue::english().say(&phrase), error.to_string());
    }
    // The enums are `non_exhaustive`, so the compiler can't tell this crate of a new variant.
    let source = fs::read_to_string(format!("../rules/src/{file}")).unwrap();
    let variants =
        syn::parse_file(&source).unwrap().items.into_iter().find_map(|item| match item {
            syn::Item::Enum(found) if found.ident == name => Some(found.variants),
            _ => None,
        });
    let shown = format!("{samples:?}");
    for variant in variants.expect(name) {
        let is_sampled = shown.split(|it: char| !it.is_alphabetic()).any(|it| variant.ident == it);
        assert!(is_sampled, "there is no sample of {name}::{}", variant.ident);
    }
}

#[test]
fn every_fault_of_moves_has_the_same_english() {
    let on_board = |columns, moves| {
        Notation::ONE_BASED.parse(Rules::new(6, columns, 4).unwrap(), moves).unwrap_err()
    };
    let lone = |text| Notation::ZERO_BASED.parse_move(&Game::default(), text).unwrap_err();
    let mut samples = vec![on_board(10, "4453"), on_board(27, "d"), lone(" "), lone("7")];
    samples.extend(["48", "4 \u{1b}[2J", "40", "4444444", "12121212"].map(|it| on_board(7, it)));
    samples.extend(["d0", "d1 d1", "d3", "44 5", "d 4", "2. d1", "4,,5"].map(|it| on_board(7, it)));
    check("notation/error.rs", "NotationFault", &samples);
}

#[test]
fn every_fault_of_a_fen_or_a_grid_has_the_same_english() {
    let fens = [
        "2/2",
        "4/4/5",
        "2x1/4",
        "4/xxx1",
        "4/q3",
        "4/\u{202e}3",
        "4/99",
        "4/x3 x",
        "4/x3 o more",
        "4/x3 o moves 9",
        "o3/x3/x3/o3",
    ];
    let mut samples = Vec::from(fens.map(|fen| Game::from_fen(fen, 4).expect_err(fen)));
    samples.push(Game::from_fen("xxxx1/oooo1", 4).unwrap_err());
    let grids = [
        "no rows here",
        "....\n.xo.\n\n\n....\nxo..",
        "|x|o|x|o|q| |",
        ".......\n......\n..xo...",
        "....\n....\nxxxo",
    ];
    samples.extend(grids.map(|grid| Game::from_grid(grid, 4).expect_err(grid)));
    let options = GridOptions {
        size: [1, 4],
        connect: 4,
        pads: false,
        players: [Player::new("Ann", 'x'), Player::new("Bo", 'o')],
        to_move: Some("green".to_owned()),
        usual_starter: None,
        captions: Vec::new(),
    };
    samples.push(Grid::of_list(&["x", "o", ".", "."]).read(&options).unwrap_err());
    check("position/error.rs", "PositionFault", &samples);
}

#[test]
fn every_impossible_position_has_the_same_english() {
    let samples = [
        Impossible::Floating(Cell { column: 2, row: 3 }),
        Impossible::Counts([4, 2]),
        Impossible::PlayAfterWin,
        Impossible::Unreachable,
        Impossible::SearchLimit,
    ];
    check("position/impossible.rs", "Impossible", &samples);
}

#[test]
fn every_wrong_size_has_the_same_english() {
    let sizes = [(0, 7, 4), (6, 70, 4), (6, 7, 1), (6, 7, 8)];
    let samples = sizes.map(|(rows, columns, connect)| Rules::new(rows, columns, connect));
    check("rules.rs", "RulesError", &samples.map(Result::unwrap_err));
}
