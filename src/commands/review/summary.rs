//! `connect4 review --summary`

use std::collections::BTreeMap;

use connect4_coach::{EngineContext, Phase, Report, Summary};
use connect4_engine::batch::Workers;
use connect4_formats::Record;
use connect4_rules::{Side, Status};
use connect4_words::coach::{keys, summaries};
use connect4_words::{Naming, msg};
use serde::Serialize;

use crate::error::CliResult;
use crate::options::{BoardOptions, PlayerOptions, SearchOptions, Source};
use crate::{output, positions, progress};

/// How many games are read before any is reviewed. It bounds the memory, and keeps every core busy.
const GAMES_AT_ONCE: usize = 128;

/// The games so far, and the sum of each name's.
#[derive(Default)]
struct Totals {
    games: usize,
    players: BTreeMap<String, Summary>,
}

#[derive(Serialize)]
struct SummaryJson<'a> {
    games: usize,
    players: Vec<PlayerJson<'a>>,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a str,
    games: usize,
    mistakes: usize,
    phases: Vec<PhaseJson>,
    trend: Option<&'static str>,
    costliest: Vec<CostJson>,
}

#[derive(Serialize)]
struct PhaseJson {
    phase: &'static str,
    moves: usize,
    kept: usize,
}

#[derive(Serialize)]
struct CostJson {
    theme: &'static str,
    games: usize,
}

/// Adds up the games of `source`. A bad one is reported and skipped.
pub fn run(
    source: &Source,
    board: &BoardOptions,
    players: &PlayerOptions,
    search: &SearchOptions,
    as_json: bool,
) -> CliResult {
    let mut games = source.games(board, players)?;
    let count = source.count(board, players);
    let workers = Workers::new(search.engine(games.first_rules().unwrap_or_default())?)?;
    let bar = count.map_or_else(|| progress::counter("games"), |it| progress::bar(it, "games"));
    let mut totals = Totals::default();
    let mut review = |waiting: &mut Vec<(Record, Naming)>| -> CliResult {
        let games = Vec::from_iter(waiting.iter().map(|(record, _)| &record.game));
        let reports = workers.map(&games, |opponent, game| {
            let reports =
                EngineContext::borrowing(opponent, search.time, |it| Report::of(it, game));
            bar.inc(1);
            reports
        });
        for ((record, naming), reports) in waiting.drain(..).zip(reports) {
            totals.add(record.status(), &naming, reports?);
        }
        Ok(())
    };
    let mut waiting = Vec::new();
    let result = positions::for_each(games, |position| {
        let record = position.imported.record;
        let naming = players.naming(&record, board.notation())?;
        waiting.push((record, naming));
        if waiting.len() == GAMES_AT_ONCE { review(&mut waiting) } else { Ok(()) }
    });
    review(&mut waiting)?;
    drop(bar);

    if as_json {
        let players = totals.players.iter().map(|(name, it)| player_json(name, it)).collect();
        output::say_json(&SummaryJson { games: totals.games, players })?;
    } else {
        totals.print()?;
    }
    result
}

impl Totals {
    fn add(&mut self, status: Status, naming: &Naming, reports: [Report; 2]) {
        self.games += 1;
        for side in Side::BOTH {
            let name = naming.name(side).to_string();
            self.players.entry(name).or_default().add(&reports[side.index()], side, status);
        }
    }

    fn print(&self) -> CliResult {
        output::say(msg!("summary-read", count = self.games))?;
        for (name, summary) in &self.players {
            output::say(format_args!("\n{name}"))?;
            let rows = summaries::phases(summary)
                .into_iter()
                .map(|[part, kept]| format!("  {part}: {kept}"));
            let costs =
                summary.costliest().into_iter().map(|(it, games)| summaries::cost(it, games));
            let mut lines = vec![match summary.overall().proven {
                0 => msg!("summary-nothing-kept", count = summary.games).to_string(),
                _ => msg!("summary-games", count = summary.games).to_string(),
            }];
            lines.extend(rows);
            lines.extend(
                summaries::trend(summary).into_iter().chain(costs).map(|it| it.to_string()),
            );
            lines.iter().try_for_each(|line| output::say(format_args!("  {line}")))?;
        }
        Ok(())
    }
}

fn player_json<'a>(name: &'a str, summary: &Summary) -> PlayerJson<'a> {
    let phase_json = |phase: Phase| {
        let moves = summary.in_phase(phase);
        PhaseJson { phase: phase.name(), moves: moves.proven, kept: moves.kept }
    };
    let costs = summary.costliest().into_iter();
    PlayerJson {
        name,
        games: summary.games,
        mistakes: summary.overall().mistakes(),
        phases: Phase::ALL.map(phase_json).into(),
        trend: summary.trend().map(|trend| trend.name()),
        costliest: costs
            .map(|(theme, games)| CostJson { theme: keys::theme(theme), games })
            .collect(),
    }
}
