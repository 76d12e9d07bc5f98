//! `connect4 analyze`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use connect4_engine::{Bounds, Error};
use connect4_rules::{Game, Notation};
use connect4_session::{Setup, words};
use serde::Serialize;
use serde_json::Value;

use crate::cli::{BoardOptions, PlayerOptions, SearchOptions, load};
use crate::failure::Outcome;
use crate::{output, positions, progress};

/// The arguments of `analyze`.
#[derive(clap::Args)]
pub struct Args {
    /// The positions. Without any, one a line is read from stdin
    #[arg(allow_negative_numbers = true)]
    moves: Vec<String>,
    /// Take the position from a file: a saved game, moves, a FEN or a grid
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    load: Option<PathBuf>,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Serialize)]
struct AnalysisJson {
    moves: Vec<usize>,
    score: Value,
    columns: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
}

/// Prints the score of every column of each position.
pub fn run(args: &Args, board: &BoardOptions) -> Outcome {
    // A file stands for its moves, on its own board.
    let (moves, board) = match &args.load {
        Some(path) => {
            let imported = load(path, board, &PlayerOptions::default())?;
            (&vec![board.notation().format(imported.game())], &board.sized(imported.game().rules()))
        }
        None => (&args.moves, board),
    };
    let (mut solver, notation) = (args.search.solver(board.rules()?)?, board.notation());
    positions::answer_each(moves, board, |game, watch| {
        solver.set_watch(watch.clone());
        let columns = match progress::searching(watch, || solver.analyze(game)) {
            Err(Error::GameOver(_)) => vec![None; game.rules().columns()],
            columns => columns?,
        };
        if args.json {
            output::say_json(&json(game, &columns, notation))?;
        } else if io::stdout().is_terminal() {
            output::say(drawing(game, &columns, notation))?;
        } else {
            let scores = columns
                .iter()
                .map(|bounds| bounds.map_or(".".to_owned(), |bounds| bounds.to_string()));
            let answer = positions::result(game)
                .map_or_else(|| scores.collect::<Vec<_>>().join(" "), str::to_owned);
            output::say(format_args!("{} {answer}", notation.format(game)))?;
        }
        Ok(columns.iter().flatten().all(|bounds| bounds.exact().is_some()))
    })
}

fn json(game: &Game, columns: &[Option<Bounds>], notation: Notation) -> AnalysisJson {
    let value = |bounds: Option<Bounds>| match bounds.map(|bounds| (bounds, bounds.exact())) {
        None => Value::Null,
        Some((_, Some(score))) => score.value().into(),
        Some((bounds, None)) => bounds.to_string().into(),
    };
    AnalysisJson {
        moves: output::numbers(game.moves(), notation),
        score: value(columns.iter().flatten().copied().reduce(Bounds::best_of)),
        columns: columns.iter().copied().map(value).collect(),
        result: positions::result(game),
    }
}

/// The board, wide enough to have each column's score in words under it.
fn drawing(game: &Game, columns: &[Option<Bounds>], notation: Notation) -> String {
    let players = Setup::default().sitters.map(|sitter| sitter.player);
    let row = |cells: &mut dyn Iterator<Item = String>, edge: &str| {
        cells.map(|cell| format!("{edge}{cell:^6}")).collect::<String>() + edge + "\n"
    };
    let plain = output::board_text(&game.to_board(players.each_ref()), notation);
    let mut text = String::new();
    for line in plain.lines() {
        text += &match line.strip_prefix('|') {
            Some(cells) => {
                row(&mut cells.split_terminator('|').map(|cell| cell.trim().to_owned()), "|")
            }
            None => "-".repeat(7 * columns.len() + 1) + "\n",
        };
    }
    if !game.is_over() {
        let labels: Vec<[String; 2]> = columns
            .iter()
            .map(|bounds| bounds.map(|b| words::bounds_label(b, game)).unwrap_or_default())
            .collect();
        (0..2).for_each(|line| {
            text += &row(&mut labels.iter().map(|label| label[line].clone()), " ")
        });
    }
    text + &words::status(game, players.each_ref())
}
