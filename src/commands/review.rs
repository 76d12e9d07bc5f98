//! `connect4 review`

use connect4_session::coach::{Judgement, Review, Voice};
use connect4_session::{Desk, words};
use serde::Serialize;

use crate::cli::{BoardOptions, GameSource, PlayerOptions, SearchOptions};
use crate::failure::Outcome;
use crate::terminal::graph;
use crate::{output, progress};

/// The arguments of `review`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: GameSource,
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
}

#[derive(Serialize)]
struct MoveJson {
    column: usize,
    score: Option<i32>,
    best: Vec<usize>,
    verdict: &'static str,
    reason: String,
}

/// Judges every move of a game.
pub fn run(args: &Args, board: &BoardOptions) -> Outcome {
    let (game, players) = args.source.read(board, &args.players)?;
    let (notation, mut desk) =
        (board.notation(), Desk::new(args.search.engine(game.rules())?, args.search.time));
    let bar = progress::bar(game.moves().len(), "moves");
    let judgements = Judgement::of_every_move(&mut desk, &game, &|| bar.inc(1))?;
    drop(bar);

    let voice = Voice { players: players.each_ref(), notation };
    if args.json {
        let json = |judgement: &Judgement| MoveJson {
            column: notation.number(judgement.column),
            score: judgement.scores.map(|[score, _]| score.value()),
            best: output::numbers(&judgement.best, notation),
            verdict: judgement.verdict.name(),
            reason: judgement.reason(voice),
        };
        return Ok(output::say_json(&ReviewJson { moves: judgements.iter().map(json).collect() })?);
    }
    output::say(output::game_text(&game, voice.players, notation))?;
    Ok(output::say(text(&Review { moves: judgements.iter().map(Some).collect() }, voice))?)
}

/// The graph, how each player did, and the turning points.
pub fn text(review: &Review<'_>, voice: Voice<'_>) -> String {
    const WIDTH: usize = 78;
    if review.moves.is_empty() {
        return "\nThere are no moves to review.".to_owned();
    }
    let mut lines = vec![
        String::new(),
        format!(
            "{} is winning above the line, and {} below it.",
            voice.players[0], voice.players[1]
        ),
    ];
    lines.extend(graph::lines(review, WIDTH, 3, None));
    lines.push(String::new());
    lines.extend(review.summary(voice));
    for judgement in review.turning_points() {
        lines.extend([String::new(), judgement.heading(voice)]);
        let mut reason = judgement.reason(voice);
        if let Some(lesson) = judgement
            .lesson
            .as_ref()
            .filter(|lesson| lesson.plan.pattern.is_some() && lesson.plan.line.len() > 1)
        {
            let line = voice.moves(&lesson.line());
            reason += &format!(" The line, from this move: {line}.");
        }
        lines.extend(words::wrap(&reason, WIDTH - 2).into_iter().map(|line| format!("  {line}")));
    }
    lines.join("\n")
}
