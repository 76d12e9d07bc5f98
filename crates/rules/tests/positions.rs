//! FENs, grids and keys.

use std::collections::HashSet;

use connect4_rules::{Cell, Game, Rules, Side};

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

/// Random games on several boards, finished and not.
fn random_games() -> Vec<Game> {
    let mut state: u32 = 1;
    let mut below = |count: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) as usize % count
    };
    let sizes = [
        "7x6",
        "3x3 connect 3",
        "9x1 connect 3",
        "1x9 connect 2",
        "12x12 connect 9",
        "30x20 connect 12",
    ];
    let mut games = Vec::new();
    for size in sizes.repeat(25) {
        let mut game = Game::new(size.parse().unwrap());
        game.play_randomly(&mut below);
        for _ in 0..below(3).pow(2) {
            game.undo();
        }
        games.push(game);
    }
    games
}

#[test]
fn every_text_form_of_a_game_reads_back() {
    for game in random_games() {
        let connect = game.rules().connect();
        assert_eq!(game.to_string().parse().as_ref(), Ok(&game));
        let from_fen = Game::from_fen(&game.to_fen(), connect).unwrap();
        let from_grid = Game::from_grid(&game.to_grid(), connect).unwrap();
        for found in [from_fen, from_grid] {
            assert_eq!(found.key(), game.key(), "{game}");
            assert_eq!(found.status(), game.status(), "{game}");
        }
    }
}

#[test]
fn the_empty_board_has_a_fen_and_a_grid() {
    assert_eq!(Game::default().to_fen(), "7/7/7/7/7/7 x");
    assert_eq!(Game::from_grid(&Game::default().to_grid(), 4), Ok(Game::default()));
}

#[test]
fn a_fen_may_use_other_letters_and_leave_out_or_add_fields() {
    for fen in ["7/7/7/7/3o3/2oxx2", "7/7/7/7/3Y3/2YRR2 r", " 7/7/7/7/3O3/2OXX2 X 0 3 "] {
        assert_eq!(Game::from_fen(fen, 4).unwrap().key(), game("4453").key(), "{fen}");
    }
}

#[test]
fn a_grid_may_be_typed_loosely() {
    let expected = game("4x2: 112").key();
    for grid in [
        "|O|.|_|·|\n\n  | X |x|||",
        "|1|2|3|4|\n|o| | | |\n|x|x| | |",
        "|0|1|2|3|\n|o| | | |\n|x|x| | |",
        "|a|b|c|d|\n--\n|o| | | |\n# Monday\n|x|x| | |\nAnn|Bo's turn",
        "Monday\n|o| | | |\n|x|x| | |\n---------",
    ] {
        assert_eq!(Game::from_grid(grid, 4).unwrap().key(), expected, "{grid}");
    }
}

#[test]
fn the_counts_and_then_the_captions_tell_who_began() {
    for (grid, fen) in [
        ("|x|o| | |", "xo2 x"),
        ("|x|o| | |\no to move", "ox2 x"),
        ("Next: Player 2's turn\n|1|2|0|0|", "ox2 x"),
        ("|o| | | |", "x3 o"),
        ("|x| | | |\n|o| | | |", "o3/x3 x"),
        ("|Y|R| | |", "ox2 x"),
    ] {
        assert_eq!(Game::from_grid(grid, 4).unwrap().to_fen(), fen, "{grid}");
    }
}

#[test]
fn given_discs_are_never_undone_or_shown_as_moves() {
    let mut game = Game::from_fen("7/7/7/7/3o3/2oxx2 x", 4).unwrap();
    assert_eq!((game.last_cell(), game.undo()), (None, None));
    game.play(0).unwrap();
    assert_eq!(game.to_string(), "7/7/7/7/3o3/2oxx2 x moves 1");
    assert_eq!(game.to_string().parse().as_ref(), Ok(&game));
    assert_eq!(game.mirrored().played_moves(), [6]);
    assert_eq!(game.rewound(0).moves().len(), 4);
}

#[test]
fn a_grid_that_no_game_reaches_says_why() {
    for (grid, cause) in [
        ("|x| | | |\n| |o| | |", "column 1, row 2 is floating"),
        ("|x|x|x|o|", "3 of x and 1 of o"),
        ("|o|o| | |", "counts are wrong"),
        ("|o|o|o|o|\n|x|x|x|x|", "after a win"),
        ("|o| | | |\n|o| | | |\n|x| | | |\n|x| | | |", "no order of moves reaches"),
        ("\n|x|o|x|o|q| |", "line 2: \"q\" is no disc"),
        ("|x|o|x|o|\u{1b}| |", "\"\\u{1b}\" is no disc"),
        ("| | | | |\n|x|o| |", "row 2 from the top has 3 cells"),
        ("| | | | |\n| | | | |\n|x|o| | | |", "line 3: row 3 from the top has 5 cells"),
        ("|x| | | |\nand\n|x|o| | | |", "there are 2 grids"),
        ("|x|o|", "a line of 4 does not fit"),
        ("4453", "there is no grid"),
    ] {
        let error = Game::from_grid(grid, 4).unwrap_err().to_string();
        assert!(error.contains(cause), "{grid}: {error}");
    }
}

#[test]
fn a_bad_fen_says_why() {
    for (fen, cause) in [
        ("7/x6 x", "the side to move is o, not \"x\""),
        ("7/x6 o soon", "\"soon\" does not belong"),
        ("7/é6", "'é' is not x, o or a number"),
        ("7/0x6", "1 to 64"),
        ("7/65", "1 to 64"),
        ("7/99999999999999999999999", "1 to 64"),
        ("", "1 to 64 columns"),
    ] {
        let error = Game::from_fen(fen, 4).unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}

#[test]
fn keys_count_the_published_numbers_of_positions() {
    let mut games = vec![Game::default()];
    for expected in [7, 49, 238, 1120, 4263] {
        let mut seen = HashSet::new();
        let mut next_games = Vec::new();
        for game in &games {
            for column in game.legal_columns() {
                let next = game.after(column).unwrap();
                if seen.insert(next.key()) {
                    next_games.push(next);
                }
            }
        }
        assert_eq!(next_games.len(), expected);
        games = next_games;
    }
    assert_ne!(Game::default().key(), Game::new(Rules::new(6, 7, 5).unwrap()).key());
}

#[test]
fn exactly_the_stacks_that_a_game_reaches_are_accepted() {
    let rules: Rules = "3x4 connect 3".parse().unwrap();
    let mut reached = HashSet::new();
    let mut games = vec![Game::new(rules)];
    while let Some(game) = games.pop() {
        if reached.insert(rules.cells().map(|cell| game.get(cell)).collect::<Vec<_>>()) {
            games.extend(game.legal_columns().map(|column| game.after(column).unwrap()));
        }
    }

    // A stack is a number from 1 to 31: its discs as bits, under a leading 1.
    for code in 0..31_usize.pow(3) {
        let disc_at = |Cell { column, row }| {
            let rest = (code / 31_usize.pow(column as u32) % 31 + 1) >> (3 - row);
            (rest > 1).then_some(Side::BOTH[rest % 2])
        };
        let discs: Vec<_> = rules.cells().map(disc_at).collect();
        let found = Game::from_discs(rules, disc_at);
        assert_eq!(found.is_ok(), reached.contains(&discs), "{discs:?}");
        assert!(found.iter().all(|game| rules.cells().all(|cell| game.get(cell) == disc_at(cell))));
    }
}
