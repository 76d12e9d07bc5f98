//! Playing a plan out to its winning disc.

use connect4_engine::Error;
use connect4_engine::coaching::Oracle;
use connect4_rules::Game;

use crate::moves::stubborn_or_safe_move;
use crate::{Aim, Plan, Rng};

/// How many times a plan is played out, with other choices, to find its plainest ending.
const PLAY_OUTS: u64 = 6;

/// Of a few ways in which `plan` beats the side to move in `game`, the one with the plainest picture.
pub(crate) fn plainest_sequel(
    oracle: &mut Oracle,
    plan: &Plan,
    game: &Game,
) -> Result<Vec<usize>, Error> {
    let sequels = (0..PLAY_OUTS).map(|seed| play_out(oracle, plan, game.clone(), seed));
    let sequels = sequels.collect::<Result<Vec<_>, _>>()?;
    let obscurity = |sequel: &Vec<usize>| Aim::of(game, sequel).map(|aim| aim.obscurity());
    Ok(sequels.into_iter().min_by_key(obscurity).expect("there is a play-out"))
}

/// The moves by which `plan` beats the side to move in `game`. Where the plan leaves a choice,
/// `seed` makes it, and a seed of 0 takes the most central.
fn play_out(
    oracle: &mut Oracle,
    plan: &Plan,
    mut game: Game,
    seed: u64,
) -> Result<Vec<usize>, Error> {
    let defender = game.to_move();
    let mut rng = Rng::new(seed);
    let mut moves = Vec::new();
    while !game.is_over() {
        let column = if game.to_move() == defender {
            stubborn_or_safe_move(oracle, &game)?
        } else {
            let (_, choices) = plan.choices(&game);
            choices[if seed == 0 { 0 } else { rng.below(choices.len()) }]
        };
        game.play(column).expect("the move is legal");
        moves.push(column);
    }
    Ok(moves)
}
