use connect4_coach::Rng;
use connect4_engine::Level;

use crate::{engine, game};

#[test]
fn the_computer_takes_a_win_wherever_it_is() {
    for (moves, column) in [("121212", 0), ("767676", 6)] {
        assert_eq!(engine().choose(&game(moves), Level::Easy, 1), Ok(column));
    }
}

#[test]
fn the_generator_repeats_for_a_seed_and_reaches_every_number_below_the_count() {
    let draw = |seed| {
        let mut rng = Rng::new(seed);
        (rng.next_seed(), [(); 200].map(|()| rng.below(7)))
    };
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1).0, draw(2).0);
    let mut numbers = draw(1).1.to_vec();
    numbers.sort_unstable();
    numbers.dedup();
    assert_eq!(numbers, [0, 1, 2, 3, 4, 5, 6]);
}
