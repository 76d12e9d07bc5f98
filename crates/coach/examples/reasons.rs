//! Counts the kinds of reason in games between the middle levels, and times their reviews.
//!
//! ```sh
//! cargo run --release -p connect4-coach --example reasons -- GAMES FIRST_SEED [BOARD]
//! ```

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};

use connect4_coach::{Analysis, EngineContext, Judgement, Kind};
use connect4_engine::{Level, Options};
use connect4_rules::{Game, Rules};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// Mistakes are counted apart from each of these moves on.
const STAGES: [usize; 3] = [1, 8, 12];

/// One game's review, by an engine that starts with an empty table.
struct TimedReview {
    judgements: Vec<Judgement>,
    verdict_time: Duration,
    whole_time: Duration,
}

fn review(game: &Game) -> Result<TimedReview, Box<dyn Error>> {
    let mut engine = EngineContext::new(Options::default().threads(1), None);
    let began = Instant::now();
    let mut verdicts = Vec::new();
    let mut before = game.clone();
    while let Some(column) = before.undo() {
        let analysis = Analysis::of(&mut engine, &before, &mut |_| ())?;
        verdicts.push(Judgement::of(&before, column, &analysis));
    }
    let verdict_time = began.elapsed();
    let explained = verdicts.into_iter().map(|judgement| judgement.explained(&mut engine));
    let judgements = explained.collect::<Result<_, _>>()?;
    Ok(TimedReview { judgements, verdict_time, whole_time: began.elapsed() })
}

fn print_times(name: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let [median, ninth_decile, longest] =
        [50, 90, 100].map(|it| times[(times.len() - 1) * it / 100]);
    println!("{name}: median {median:.2?}, nine in ten {ninth_decile:.2?}, longest {longest:.2?}");
}

fn print_kinds(mistakes: &[&Judgement]) {
    let mut counts = BTreeMap::new();
    for why in mistakes.iter().filter_map(|mistake| mistake.why()) {
        let name = match (&why.win.plan, why.win.tactic) {
            (Some(_), None) => {
                let start = why.start();
                match (why.win.has_plain_picture(&start), why.win.has_picture(&start)) {
                    (true, _) => "plan, whose line lacks one cell",
                    (false, true) => "plan, whose line lacks more",
                    (false, false) => "plan, with no picture",
                }
                .to_owned()
            }
            _ => format!("{:?}", why.theme()),
        };
        *counts.entry(name).or_insert(0) += 1;
    }
    for (name, count) in counts {
        println!("  {count:5}  {name}");
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let games: u64 = arguments.next().ok_or("give the number of games")?.parse()?;
    let first_seed: u64 = arguments.next().ok_or("give the first seed")?.parse()?;
    let rules = arguments.next().map_or(Ok(Rules::CLASSIC), |board| board.parse())?;

    let mut players = EngineContext::new(Options::default(), None);
    let mut reviews = Vec::new();
    for seed in first_seed..first_seed + games {
        let levels = [LEVELS[seed as usize % 3], LEVELS[seed as usize / 3 % 3]];
        reviews.push(review(&players.play_game(rules, levels, seed)?)?);
    }
    print_times("verdicts", reviews.iter().map(|review| review.verdict_time).collect());
    print_times("whole review", reviews.iter().map(|review| review.whole_time).collect());

    for (index, &from) in STAGES.iter().enumerate() {
        let stage = from..STAGES.get(index + 1).copied().unwrap_or(usize::MAX);
        let mistakes: Vec<&Judgement> = reviews
            .iter()
            .flat_map(|review| &review.judgements)
            .filter(|it| it.verdict.is_mistake() && stage.contains(&it.move_number()))
            .collect();
        let is_seen = |it: &Judgement| it.why().is_some_and(|why| why.win.kind() != Kind::Deep);
        let seen = mistakes.iter().filter(|mistake| is_seen(mistake)).count();
        let percent = 100.0 * seen as f64 / mistakes.len() as f64;
        println!(
            "from move {from}: {seen} of {} have a tactic or a plan, {percent:.1}%",
            mistakes.len()
        );
        print_kinds(&mistakes);
    }
    Ok(())
}
