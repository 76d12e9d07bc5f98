//! `connect4 solve`

use connect4_engine::{Error, Solver};
use connect4_rules::Game;

use crate::cli::{BoardOptions, SearchOptions};
use crate::failure::Outcome;
use crate::{output, positions, progress};

/// The arguments of `solve`.
#[derive(clap::Args)]
pub struct Args {
    /// The positions. Without any, one a line is read from stdin
    #[arg(allow_negative_numbers = true)]
    moves: Vec<String>,
    /// Give only the sign: 1, 0 or -1
    #[arg(long)]
    weak: bool,
    /// After the score, give the best line of play to the end
    #[arg(long, conflicts_with = "weak")]
    line: bool,
    #[command(flatten)]
    search: SearchOptions,
}

/// The score of `game` or, if `weak`, its sign.
pub fn score(solver: &mut Solver, game: &Game, weak: bool) -> Result<i32, Error> {
    if weak {
        solver.solve_weak(game).map(|outcome| outcome as i32)
    } else {
        solver.solve(game).map(|score| score.value())
    }
}

/// Prints each position's score.
pub fn run(args: &Args, board: &BoardOptions) -> Outcome {
    let (mut solver, notation) = (args.search.solver(board.rules()?)?, board.notation());
    positions::answer_each(&args.moves, board, |game, watch| {
        solver.set_watch(watch.clone());
        let answer = progress::searching(watch, || {
            let score = score(&mut solver, game, args.weak)?;
            let line = args.line.then(|| solver.best_line(game)).transpose()?;
            Ok(line.map_or(score.to_string(), |line| {
                format!("{score} {}", notation.format_moves(game.rules(), &line))
            }))
        });
        let (text, finished) = match answer {
            Ok(text) => (text, true),
            Err(Error::GameOver(_)) => {
                (positions::result(game).unwrap_or_default().to_owned(), true)
            }
            Err(Error::Stopped(bounds)) => {
                let ends = [bounds.low(), bounds.high()];
                let [low, high] =
                    ends.map(|end| if args.weak { end.outcome() as i32 } else { end.value() });
                (format!("{low}..{high}"), false)
            }
            Err(error) => return Err(error.into()),
        };
        output::say(format_args!("{} {text}", notation.format(game)))?;
        Ok(finished)
    })
}
