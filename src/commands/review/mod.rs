//! `connect4 review`

mod summary;

use connect4_coach::{ColumnRule, EngineContext, Explanation, Judgement, finish, judge_every_move};
use connect4_formats::Colour;
use connect4_rules::{Cell, Game, Notation, Side};
use connect4_terminal::plain::review_text;
use connect4_view::printed_review;
use connect4_words::Naming;
use connect4_words::coach::verdicts;
use serde::Serialize;

use crate::error::CliResult;
use crate::options::{BoardOptions, PlayerOptions, SearchOptions, Source};
use crate::output::ContextJson;
use crate::{output, positions, progress};

/// The arguments of `review`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Add up the games for each player, on all cores, and print nothing of each one
    #[arg(long)]
    summary: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    players: PlayerOptions,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Serialize)]
struct ReviewJson {
    moves: Vec<MoveJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finish: Option<FinishJson>,
    #[serde(flatten)]
    context: ContextJson,
}

#[derive(Serialize)]
struct MoveJson {
    column: usize,
    score: Option<i32>,
    best: Vec<usize>,
    verdict: &'static str,
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<WhyJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<EstimateJson>,
}

#[derive(Serialize)]
struct EstimateJson {
    chances: f64,
    best_chances: f64,
    best_column: usize,
    likely_mistake: bool,
}

#[derive(Serialize)]
struct FinishJson {
    #[serde(rename = "move")]
    number: usize,
    why: WhyJson,
}

#[derive(Serialize)]
struct WhyJson {
    kind: &'static str,
    side: usize,
    line: Vec<usize>,
    cells: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<PlanJson>,
}

#[derive(Serialize)]
struct PlanJson {
    columns: Vec<&'static str>,
    first: Vec<[usize; 2]>,
}

/// Judges every move of each game.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    if args.summary {
        return summary::run(&args.source, board, &args.players, &args.search, args.json);
    }
    let mut games = args.source.games(board, &args.players)?;
    let rules = games.first_rules().unwrap_or_default();
    let mut engine = EngineContext::new(args.search.engine(rules)?, args.search.time);
    let mut is_first = true;
    positions::for_each(games, |position| {
        let record = &position.imported.record;
        let naming = args.players.naming(record, board.notation())?;
        if !is_first && !args.json {
            output::say("")?;
        }
        is_first = false;
        review(&record.game, record.learner(), &naming, &mut engine, args.json)
    })
}

fn review(
    game: &Game,
    learner: Option<Side>,
    naming: &Naming,
    engine: &mut EngineContext,
    as_json: bool,
) -> CliResult {
    let bar = progress::bar(game.played_moves().len(), "moves");
    let judgements = judge_every_move(engine, game, &mut || bar.inc(1))?;
    drop(bar);

    if as_json {
        let moves = judgements.iter().map(|judgement| move_json(judgement, naming)).collect();
        return Ok(output::say_json(&ReviewJson {
            moves,
            finish: finish(game).map(|it| FinishJson {
                number: it.move_number(),
                why: why_json(&it, &it.win.cells, naming.notation),
            }),
            context: ContextJson::new(game, naming.notation),
        })?);
    }
    let review = printed_review(game, &judgements, learner, naming);
    let names = Colour::BOTH.map(|colour| naming.player_with(colour).name.to_string());
    output::say(output::game_text(game, naming))?;
    output::say(review_text(&review, [&names[0], &names[1]]))?;
    Ok(())
}

fn move_json(judgement: &Judgement, naming: &Naming) -> MoveJson {
    MoveJson {
        column: naming.notation.number(judgement.column),
        score: judgement.scores.map(|scores| scores.played.value()),
        best: output::numbers(&judgement.best, naming.notation),
        verdict: judgement.verdict.name(),
        reason: verdicts::reason(naming, judgement).to_string(),
        why: judgement.why().map(|why| why_json(why, &judgement.cells_of_why(), naming.notation)),
        estimate: judgement.scores.is_none().then(|| EstimateJson {
            chances: f64::from(judgement.chances.played) / 100.0,
            best_chances: f64::from(judgement.chances.top) / 100.0,
            best_column: naming.notation.number(judgement.best_column()),
            likely_mistake: judgement.is_likely_mistake(),
        }),
    }
}

fn why_json(why: &Explanation, cells: &[Cell], notation: Notation) -> WhyJson {
    let rules = why.before.rules();
    let places = |cells: &[Cell]| -> Vec<[usize; 2]> {
        cells.iter().map(|&cell| [notation.number(cell.column), rules.row_number(cell)]).collect()
    };
    WhyJson {
        kind: why.win.kind().name(),
        side: why.winner().index() + 1,
        line: output::numbers(&why.win.line, notation),
        cells: places(cells),
        plan: why.win.plan.as_ref().map(|plan| PlanJson {
            columns: plan.columns.iter().copied().map(ColumnRule::name).collect(),
            first: places(&plan.first),
        }),
    }
}
