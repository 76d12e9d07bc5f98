//! `connect4 analyze`

use std::fmt::Display;
use std::io::{self, IsTerminal};

use connect4_coach::Assessment;
use connect4_engine::{Bounds, Error, Limits, Opponent, Prospect, Prospects, Solver, Watch};
use connect4_rules::{Cell, Game, Notation};
use connect4_words::coach::labels;
use connect4_words::{Catalogue, Naming, msg};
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
    estimates: Option<Vec<Option<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
    #[serde(flatten)]
    context: ContextJson,
}

/// Prints the score of every column of each position, and its chances if that is not proven.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let mut all = args.source.positions(board)?;
    let mut opponent = Opponent::new(args.search.engine(args.source.rules(&mut all, board)?)?);
    let notation = board.notation();
    positions::answer_each(all, |record, watch| {
        let game = &record.game;
        let prospects = match search(&mut opponent, game, args, notation, watch) {
            Err(Error::GameOver(_)) => Prospects::default(),
            prospects => prospects?,
        };
        let name = output::position_name(game, notation);
        if args.json {
            output::say_json(&json(game, &prospects, notation))?;
        } else if io::stdout().is_terminal() {
            let naming = PlayerOptions::default().naming(record, notation)?;
            output::say(drawing(game, &prospects, &naming))?;
        } else {
            output::say(format_args!("{name} {}", plain_answer(game, &prospects)))?;
            // Programs read the line by its fields, so the estimates can't be added to it.
            if prospects.depth > 0 && !prospects.is_exact() {
                output::warn(format_args!("{name}: {}", ranking(game, &prospects, notation)));
            }
        }
        Ok(match prospects.is_exact() {
            true => Answered::Fully,
            false if Solver::can_solve(game.rules()) => Answered::Partly,
            false => Answered::ByEstimates,
        })
    })
}

/// On a terminal, the labels are shown while they deepen.
fn search(
    opponent: &mut Opponent,
    game: &Game,
    args: &Args,
    notation: Notation,
    watch: &Watch,
) -> Result<Prospects, Error> {
    let limits = Limits::default().watch(watch.clone());
    let limits = args.search.time.into_iter().fold(limits, Limits::time);
    progress::analysing(watch, |show| match show {
        None => opponent.prospects(game, &limits),
        Some(show) => opponent.prospects_with(game, &limits, &mut |so_far| {
            show(format!("{}\n{}", header(game, notation), label_rows(game, so_far)));
        }),
    })
}

/// What `prospects` have for each column from the left, which is nothing for a full one.
fn by_column<'a>(
    game: &Game,
    prospects: &'a Prospects,
) -> impl Iterator<Item = Option<&'a Prospect>> {
    (0..game.rules().columns()).map(|column| prospects.get(column))
}

fn plain_answer(game: &Game, prospects: &Prospects) -> String {
    if let Some(result) = positions::result_name(game) {
        return result.to_owned();
    }
    let score = |it: Option<&Prospect>| it.map_or(".".to_owned(), |it| it.bounds.to_string());
    by_column(game, prospects).map(score).collect::<Vec<_>>().join(" ")
}

/// The columns, best first, as in "4: 62%, 5: 55%, 1: loses".
fn ranking(game: &Game, prospects: &Prospects, notation: Notation) -> String {
    let entry = |prospect: &Prospect| {
        let [label, _] = labels::assessment(Assessment::of(prospects, game, prospect.column));
        format!("{}: {label}", notation.number(prospect.column))
    };
    let entries = Vec::from_iter(prospects.columns.iter().map(entry));
    format!("by their estimated chances, the columns are {}", entries.join(", "))
}

fn json(game: &Game, prospects: &Prospects, notation: Notation) -> AnalysisJson {
    let bounds = || by_column(game, prospects).map(|it| it.map(|it| it.bounds));
    let chances = |it: Option<&Prospect>| it.map(|it| (1000.0 * it.chances()).round() / 1000.0);
    AnalysisJson {
        moves: output::numbers(game.moves(), notation),
        score: output::json_score(bounds().flatten().reduce(Bounds::best_of)),
        columns: bounds().map(output::json_score).collect(),
        estimates: (!prospects.is_exact())
            .then(|| by_column(game, prospects).map(chances).collect()),
        result: positions::result_name(game),
        context: ContextJson::new(game, notation),
    }
}

/// The board, wide enough to have each column's score in words under it.
fn drawing(game: &Game, prospects: &Prospects, naming: &Naming) -> String {
    let symbol = |cell| game.get(cell).map_or(' ', |side| naming.players[side.index()].symbol);
    let header = header(game, naming.notation);
    let rule = "-".repeat(header.len());
    let mut lines = vec![header, rule];
    for row in 0..game.rules().rows() {
        let columns = 0..game.rules().columns();
        lines.push(wide_row(game, columns.map(|column| symbol(Cell { column, row })), '|'));
    }
    if !game.is_over() {
        lines.push(label_rows(game, prospects));
    }
    if prospects.columns.iter().any(|prospect| prospect.estimate.is_some()) {
        lines.push(msg!("scores-estimated").to_string());
    }
    lines.push(naming.status(game.status(), None).to_string());
    lines.join("\n")
}

fn header(game: &Game, notation: Notation) -> String {
    wide_row(game, (0..game.rules().columns()).map(|column| notation.number(column)), '|')
}

/// The two rows that say what each column is worth.
fn label_rows(game: &Game, prospects: &Prospects) -> String {
    let label = |prospect: Option<&Prospect>, line: usize| match prospect {
        Some(it) => {
            let label = &labels::assessment(Assessment::of(prospects, game, it.column))[line];
            if is_crowded(game) {
                Catalogue::english().attribute(label, "short")
            } else {
                label.to_string()
            }
        }
        None => String::new(),
    };
    [0, 1]
        .map(|line| wide_row(game, by_column(game, prospects).map(|it| label(it, line)), ' '))
        .join("\n")
}

/// Whether whole words under each column would take more than 80 characters.
fn is_crowded(game: &Game) -> bool {
    game.rules().columns() > 11
}

fn wide_row(game: &Game, cells: impl Iterator<Item = impl Display>, edge: char) -> String {
    let width = if is_crowded(game) { 3 } else { 6 };
    let mut row = edge.to_string();
    for cell in cells {
        row += &format!("{cell:^width$}{edge}");
    }
    row
}
