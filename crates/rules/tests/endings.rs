//! Games with known endings, and known counts of games.

use std::collections::HashSet;

use connect4_rules::{Game, Notation, Rules, Side, Status};

fn ending(size: (usize, usize, usize), moves: &str) -> (Status, String) {
    let rules = Rules::new(size.0, size.1, size.2).unwrap();
    let game = Notation::ONE_BASED.parse(rules, moves).unwrap();
    let mut cells: Vec<String> = (game.winning_cells().into_iter())
        .map(|cell| format!("{}{}", (b'a' + cell.column as u8) as char, rules.row_number(cell)))
        .collect();
    cells.sort();
    (game.status(), cells.join(" "))
}

#[test]
fn games_end_with_the_right_result_and_cells() {
    use Side::{First, Second};
    use Status::{Playing, Tied, Won};
    let classic = (6, 7, 4);
    for (size, moves, status, cells) in [
        (classic, "211131416572345677654327654322345677654321", Won(Second), "a3 a4 a5 a6"),
        (classic, "413343241175423173751556345146577766662222", Tied, ""),
        (classic, "7171717", Won(First), "g1 g2 g3 g4"),
        (classic, "76654554344", Won(First), "d4 e3 f2 g1"),
        (classic, "555544145244242", Playing(Second), ""),
        (classic, "112244553", Won(First), "a1 b1 c1 d1 e1"),
        (classic, "32551763523727552633326256747176161114", Won(Second), "a2 b2 c2 d2 e2 f2 g2"),
        (
            classic,
            "5667236512251516726446722434714437517153",
            Won(Second),
            "a4 a6 b4 b5 c4 d3 d4 e2 e4 f1 f4",
        ),
        (
            classic,
            "75123265151122265343623117566563377774",
            Won(Second),
            "a5 b2 b4 c2 c3 d2 e1 e2 e3 f2 f4 g2 g5",
        ),
        (classic, "7455667677", Won(Second), "d1 e2 f3 g4"),
        ((3, 3, 3), "11223", Won(First), "a1 b1 c1"),
        ((6, 9, 6), "1122334455", Playing(First), ""),
        ((5, 12, 4), "10,1,11,1,12,1,9", Won(First), "i1 j1 k1 l1"),
    ] {
        assert_eq!(ending(size, moves), (status, cells.to_owned()), "{moves}");
    }
}

fn sequences(game: &mut Game, length: usize) -> usize {
    let columns: Vec<usize> = game.legal_columns().collect();
    if length == 1 {
        return columns.len();
    }
    let mut count = 0;
    for column in columns {
        game.play(column).unwrap();
        count += sequences(game, length - 1);
        game.undo();
    }
    count
}

#[test]
fn move_sequences_match_the_published_counts() {
    let counts: Vec<usize> =
        (1..=8).map(|length| sequences(&mut Game::default(), length)).collect();
    assert_eq!(counts, [7, 49, 343, 2401, 16807, 117649, 823536, 5673234]);
}

#[test]
fn distinct_positions_match_oeis_a212693() {
    let mut level = vec![Game::default()];
    for expected in [7, 49, 238, 1120, 4263, 16422] {
        let mut seen = HashSet::new();
        let children = level.iter().flat_map(|game| {
            game.legal_columns().map(|column| {
                let mut child = game.clone();
                child.play(column).unwrap();
                child
            })
        });
        level = children
            .filter(|game| {
                seen.insert(game.rules().cells().map(|cell| game.get(cell)).collect::<Vec<_>>())
            })
            .collect();
        assert_eq!(level.len(), expected);
    }
}
