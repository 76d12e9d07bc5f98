//! `connect4 review`

use connect4_coach::{EngineContext, Judgement, Verdict, judge_every_move};
use connect4_session::review_view;
use connect4_session::words::Voice;
use connect4_terminal::plain::review_text;
use serde::Serialize;

use crate::failure::CliResult;
use crate::options::{BoardOptions, GameSource, PlayerOptions, SearchOptions};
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
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let (game, voice) = args.source.read(board, &args.players)?;
    let mut engine = EngineContext::new(args.search.engine(game.rules())?, args.search.time);
    let bar = progress::bar(game.moves().len(), "moves");
    let judgements = judge_every_move(&mut engine, &game, &mut || bar.inc(1))?;
    drop(bar);

    if args.json {
        let moves = judgements.iter().map(|judgement| move_json(judgement, &voice)).collect();
        return Ok(output::say_json(&ReviewJson { moves })?);
    }
    let all_judged: Vec<Option<&Judgement>> = judgements.iter().map(Some).collect();
    let review = review_view(&game, &all_judged, None, &voice);
    output::say(output::game_text(&game, &voice))?;
    output::say(review_text(&review, voice.players.each_ref().map(|player| player.name())))?;
    Ok(())
}

fn move_json(judgement: &Judgement, voice: &Voice) -> MoveJson {
    MoveJson {
        column: voice.notation.number(judgement.column),
        score: judgement.scores.map(|scores| scores.played.value()),
        best: output::numbers(&judgement.best, voice.notation),
        verdict: match judgement.verdict {
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::MissedWin => "missed-win",
            Verdict::Blunder => "blunder",
            Verdict::Unknown => "unknown",
        },
        reason: voice.reason(judgement),
    }
}
