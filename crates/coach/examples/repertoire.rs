//! Finds a small repertoire for the first player, and prints it as `src/opening/repertoire.txt`.
//!
//! ```sh
//! cargo run --release -p connect4-coach --example repertoire > repertoire.txt
//! ```
//!
//! A repertoire is one winning move for each position that it can lead to, against every reply.
//! A position and its mirror image count as one. The search changes one move at a time, and now
//! and then accepts a change for the worse, so that it does not stop at the first dead end.

use std::collections::HashMap;
use std::error::Error;

use connect4_coach::{Rng, habit, is_in_opening};
use connect4_engine::{Options, Outcome, Solver};
use connect4_rules::{Game, Notation, Side};

const CHANGES: usize = 3_000_000;
/// A move that departs from the habit costs this many positions, since only those take learning.
const EXCEPTION_COST: usize = 10;

/// A position with the first player to move.
struct Position {
    game: Game,
    /// Each winning column, with the places of the positions after every reply to it.
    moves: Vec<(usize, Vec<usize>)>,
    habit: Option<usize>,
}

#[derive(Default)]
struct Graph {
    positions: Vec<Position>,
    places: HashMap<Vec<Option<Side>>, usize>,
}

impl Graph {
    /// Adds `game` and all that may follow it, and returns its place.
    fn add(&mut self, solver: &mut Solver, game: Game) -> Result<usize, Box<dyn Error>> {
        let discs = |game: &Game| Vec::from_iter(game.rules().cells().map(|it| game.get(it)));
        let keys = [discs(&game), discs(&game.mirrored())];
        if let Some(&place) = keys.iter().find_map(|key| self.places.get(key)) {
            return Ok(place);
        }
        let mut moves = Vec::new();
        for column in game.legal_columns() {
            let next = game.after(column)?;
            if !next.is_over() && solver.solve_weak(&next)? != Outcome::Loss {
                continue;
            }
            let replies = next.legal_columns().flat_map(|reply| next.after(reply));
            let places = replies.filter(is_in_opening).map(|it| self.add(solver, it));
            moves.push((column, places.collect::<Result<_, _>>()?));
        }
        self.places.insert(discs(&game), self.positions.len());
        self.positions.push(Position { habit: habit(&game), game, moves });
        Ok(self.positions.len() - 1)
    }

    /// The places of the positions that these `choices` of move can lead to.
    fn reached(&self, choices: &[usize]) -> Vec<usize> {
        let mut reached = vec![self.positions.len() - 1];
        let mut is_reached = vec![false; self.positions.len()];
        let mut done = 0;
        while let Some(&place) = reached.get(done) {
            for &next in &self.positions[place].moves[choices[place]].1 {
                if !std::mem::replace(&mut is_reached[next], true) {
                    reached.push(next);
                }
            }
            done += 1;
        }
        reached
    }

    fn is_exception(&self, place: usize, choices: &[usize]) -> bool {
        let position = &self.positions[place];
        Some(position.moves[choices[place]].0) != position.habit
    }

    fn cost(&self, reached: &[usize], choices: &[usize]) -> usize {
        let exceptions = reached.iter().filter(|&&place| self.is_exception(place, choices));
        reached.len() + EXCEPTION_COST * exceptions.count()
    }
}

/// For each position, the place among its winning moves of the one to play.
fn cheapest_choices(graph: &Graph) -> Vec<usize> {
    let by_habit =
        |it: &Position| it.moves.iter().position(|&(column, _)| Some(column) == it.habit);
    let mut choices: Vec<usize> =
        graph.positions.iter().map(|it| by_habit(it).unwrap_or_default()).collect();
    let mut reached = graph.reached(&choices);
    let mut cost = graph.cost(&reached, &choices);
    let mut cheapest = (cost, choices.clone());
    let mut rng = Rng::new(0);
    for change in 0..CHANGES {
        let place = reached[rng.below(reached.len())];
        let position = &graph.positions[place];
        // Nothing follows a last move, so there the habit is best wherever it wins.
        if position.moves.iter().all(|(_, next)| next.is_empty()) {
            continue;
        }
        let old_choice = std::mem::replace(&mut choices[place], rng.below(position.moves.len()));
        let new_reached = graph.reached(&choices);
        let new_cost = graph.cost(&new_reached, &choices);
        let slack = rng.below(1 + 3 * EXCEPTION_COST * (CHANGES - change) / CHANGES);
        if new_cost <= cost + slack {
            (cost, reached) = (new_cost, new_reached);
        } else {
            choices[place] = old_choice;
        }
        if cost < cheapest.0 {
            cheapest = (cost, choices.clone());
        }
    }
    cheapest.1
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut graph = Graph::default();
    graph.add(&mut Solver::new(Options::default())?, Game::default())?;
    let choices = cheapest_choices(&graph);
    let reached = graph.reached(&choices);
    let mut lines = Vec::new();
    for &place in reached.iter().filter(|&&place| graph.is_exception(place, &choices)) {
        let Position { game, moves, .. } = &graph.positions[place];
        lines.push(format!("{} {}", Notation::ONE_BASED.format(game), moves[choices[place]].0 + 1));
    }
    lines.sort_by_key(|line| (line.len(), line.clone()));
    println!("{}", lines.join("\n"));
    eprintln!("{} positions, of which {} depart from the habit", reached.len(), lines.len());
    Ok(())
}
