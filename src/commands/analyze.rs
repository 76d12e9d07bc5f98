//! `connect4 analyze`

use std::fmt::Display;
use std::io::{self, IsTerminal};

use connect4_coach::Assessment;
use connect4_engine::{Bounds, Error};
use connect4_rules::{Cell, Game, Notation};
use connect4_words::Naming;
use connect4_words::coach::labels;
use serde::Serialize;
use serde_json::Value;

use crate::error::CliResult;
use crate::options::{BoardOptions, PlayerOptions, SearchOptions, Source};
use crate::output::ContextJson;
use crate::positions::Answered;
use crate::{output, positions, progress};

/// The arguments of `analyze`.
#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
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
    #[serde(flatten)]
    context: ContextJson,
}

/// Prints the score of every column of each position.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let mut all = args.source.positions(board)?;
    let mut solver = args.search.solver(args.source.rules(&mut all, board)?)?;
    let notation = board.notation();
    positions::answer_each(all, |record, watch| {
        let game = &record.game;
        solver.set_watch(watch.clone());
        let columns = match progress::searching(watch, || solver.analyze(game)) {
            Err(Error::GameOver(_)) => vec![None; game.rules().columns()],
            columns => columns?,
        };
        if args.json {
            output::say_json(&json(game, &columns, notation))?;
        } else if io::stdout().is_terminal() {
            output::say(drawing(
                game,
                &columns,
                &PlayerOptions::default().naming(record, notation)?,
            ))?;
        } else {
            output::say(format_args!(
                "{} {}",
                output::position_name(game, notation),
                plain_answer(game, &columns)
            ))?;
        }
        let is_exact = columns.iter().flatten().all(|bounds| bounds.exact().is_some());
        Ok(if is_exact { Answered::Fully } else { Answered::Partly })
    })
}

fn plain_answer(game: &Game, columns: &[Option<Bounds>]) -> String {
    if let Some(result) = positions::result_name(game) {
        return result.to_owned();
    }
    let score =
        |bounds: &Option<Bounds>| bounds.map_or(".".to_owned(), |bounds| bounds.to_string());
    columns.iter().map(score).collect::<Vec<_>>().join(" ")
}

fn json(game: &Game, columns: &[Option<Bounds>], notation: Notation) -> AnalysisJson {
    AnalysisJson {
        moves: output::numbers(game.moves(), notation),
        score: output::json_score(columns.iter().flatten().copied().reduce(Bounds::best_of)),
        columns: columns.iter().copied().map(output::json_score).collect(),
        result: positions::result_name(game),
        context: ContextJson::new(game, notation),
    }
}

/// The board, wide enough to have each column's score in words under it.
fn drawing(game: &Game, columns: &[Option<Bounds>], naming: &Naming) -> String {
    let notation = naming.notation;
    let symbol = |cell| game.get(cell).map_or(' ', |side| naming.players[side.index()].symbol);

    let header = wide_row((0..columns.len()).map(|column| notation.number(column)), '|');
    let rule = "-".repeat(header.len());
    let mut lines = vec![header, rule];
    for row in 0..game.rules().rows() {
        lines.push(wide_row((0..columns.len()).map(|column| symbol(Cell { column, row })), '|'));
    }
    if !game.is_over() {
        let labels: Vec<[String; 2]> = columns.iter().map(|&bounds| label(game, bounds)).collect();
        lines.push(wide_row(labels.iter().map(|[upper, _]| upper), ' '));
        lines.push(wide_row(labels.iter().map(|[_, lower]| lower), ' '));
    }
    lines.push(naming.status(game.status(), None).to_string());
    lines.join("\n")
}

fn label(game: &Game, bounds: Option<Bounds>) -> [String; 2] {
    let Some(bounds) = bounds else { return Default::default() };
    match Assessment::of_bounds(bounds, game) {
        Some(assessment) => labels::assessment(assessment).map(|line| line.to_string()),
        None => ["?".to_owned(), String::new()],
    }
}

fn wide_row(cells: impl Iterator<Item = impl Display>, edge: char) -> String {
    let mut row = edge.to_string();
    for cell in cells {
        row += &format!("{cell:^6}{edge}");
    }
    row
}
