//! Short openings on the classic board that are draws, so that neither side starts with a win.

use connect4_rules::{Game, Rules};

use crate::Rng;

/// Every drawn position with four discs, apart from mirror images, as the moves that reach it. The
/// list spares a phone the download of the solver, and the test below checks it against the solver.
const DRAWN_OPENINGS: [u16; 101] = [
    1122, 1123, 1124, 1132, 1133, 1134, 1173, 1174, 1176, 1213, 1216, 1217, 1237, 1252, 1254, 1255,
    1257, 1262, 1263, 1266, 1267, 1273, 1311, 1316, 1325, 1334, 1346, 1354, 1427, 1435, 1436, 1445,
    1457, 1465, 1516, 1533, 1535, 1664, 1733, 1766, 1771, 1773, 2111, 2112, 2113, 2115, 2131, 2132,
    2133, 2135, 2162, 2166, 2167, 2221, 2224, 2253, 2254, 2255, 2257, 2262, 2264, 2343, 2422, 2433,
    2435, 2436, 2437, 2444, 2455, 2533, 2535, 2664, 2755, 2773, 3113, 3114, 3115, 3116, 3133, 3154,
    3222, 3243, 3246, 3252, 3254, 3255, 3256, 3333, 3345, 3433, 3444, 3533, 3545, 3555, 3633, 3663,
    3775, 4115, 4244, 4333, 4344,
];

/// One of those openings or its mirror image, chosen by `seed`. Its discs are given, since neither
/// player chose them.
pub fn fair_start(seed: u64) -> Game {
    let mut rng = Rng::new(seed);
    let game = game_of(DRAWN_OPENINGS[rng.below(DRAWN_OPENINGS.len())]).without_history();
    if rng.below(2) == 0 { game } else { game.mirrored() }
}

fn game_of(opening: u16) -> Game {
    let columns = [1000, 100, 10, 1].map(|place| usize::from(opening / place % 10 - 1));
    Game::from_moves(Rules::CLASSIC, columns).expect("any four moves are legal")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use connect4_engine::{Options, Score, Solver};

    use super::*;

    #[test]
    fn the_fair_starts_are_exactly_the_draws_with_four_discs() {
        let mut solver = Solver::new(Options::default().threads(1)).unwrap();
        let is_opening = |it: &u16| it.to_string().bytes().all(|it| (b'1'..=b'7').contains(&it));
        let games = (1111..=7777).filter(is_opening).map(game_of);
        let draws = games.filter(|game| solver.solve(game).unwrap() == Score::DRAW);
        let draws: BTreeSet<_> = draws.map(|game| game.to_fen()).collect();
        let dealt: BTreeSet<_> = (0..5000).map(|seed| fair_start(seed).to_fen()).collect();
        assert_eq!(dealt, draws);
    }
}
