//! Pages that keep the computer thinking.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Result, ensure};
use connect4_coach::Rng;
use futures_util::{SinkExt, future};
use serde_json::json;
use tokio::time::{self, Instant};

use crate::delays::Delays;
use crate::pages::{command, drop_disc, is_over, next_text, open_page, seat_perfect_players};
use crate::process::Process;

const CLASS: usize = 30;
const LESSON: Duration = Duration::from_secs(40);
/// A review is taken to be done once its page has had no view for this long.
const QUIET: Duration = Duration::from_secs(5);
/// Games of `medium` against itself.
const REVIEWED_GAMES: [&str; 3] = [
    "713333425665552224446",
    "36314352254151124452552434332767666",
    "7146661422163511323346622443432517777755",
];

/// A visitor who has two perfect players think about a board that nobody has solved, for ever.
pub async fn search_for_ever(server: SocketAddr, number: usize) -> Result<()> {
    let (mut page, _) = open_page(server, "", "", number).await?;
    seat_perfect_players(&mut page, [10, 9], &["Player1", "Player2"]).await?;
    loop {
        if is_over(&next_text(&mut page).await?) {
            page.send(command(json!("NewGame"))).await?;
        }
    }
}

/// A class at one address plays `perfect` on 8×7, while one more pupil reviews games on 7×6.
pub async fn measure_class() -> Result<()> {
    let (server, _folder) = Process::new_server()?;
    let alone = review_games(server.address).await?;
    // The first server's tables know those games now.
    let (server, _folder) = Process::new_server()?;
    let end = Instant::now() + LESSON;
    let pupils = future::try_join_all((0..CLASS).map(|it| play_computer(server.address, it, end)));
    let reviews = async {
        time::sleep(QUIET).await;
        review_games(server.address).await
    };
    let (answers, beside_class) = future::try_join(pupils, reviews).await?;
    let answers = answers.concat();
    let cut_short = answers.iter().filter(|(_, is_cut_short)| *is_cut_short).count();
    let waits = Delays::new(answers.iter().map(|(wait, _)| *wait).collect());
    println!(
        "{CLASS} pages on 8×7: {} answers, {cut_short} said to be cut short:{waits}",
        answers.len()
    );
    println!("Whole reviews on 7×6: {alone:.2?} alone, and {beside_class:.2?} beside those pages");
    Ok(())
}

/// Moves at once each time. It returns how long each answer took, and whether it was cut short.
async fn play_computer(
    server: SocketAddr,
    seed: usize,
    end: Instant,
) -> Result<Vec<(Duration, bool)>> {
    let (mut page, _) = open_page(server, "", "", 0).await?;
    seat_perfect_players(&mut page, [8, 7], &["Player2"]).await?;
    let (mut rng, mut answers) = (Rng::new(seed as u64), Vec::new());
    let is_thinking = |view: &str| view.contains(r#""is_computer_thinking":true"#);
    while Instant::now() < end {
        let asked = Instant::now();
        page.send(drop_disc(rng.next_seed() as usize % 8)).await?;
        let mut view = next_text(&mut page).await?;
        if is_thinking(&view) {
            while is_thinking(&view) {
                view = next_text(&mut page).await?;
            }
            answers.push((asked.elapsed(), view.contains("less time to think")));
        }
        if is_over(&view) {
            page.send(command(json!("NewGame"))).await?;
            next_text(&mut page).await?;
        }
    }
    ensure!(!answers.is_empty(), "the computer never moved");
    Ok(answers)
}

/// How long each review took, from the opening of its page to its last view.
async fn review_games(server: SocketAddr) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    for moves in REVIEWED_GAMES {
        let began = Instant::now();
        let (mut page, view) = open_page(server, &format!("?moves={moves}"), "", 0).await?;
        if !view.contains(r#""mode":"Study""#) {
            page.send(command(json!("ToggleStudy"))).await?;
        }
        let (mut views, mut time) = (0, Duration::ZERO);
        while let Ok(view) = time::timeout(QUIET, next_text(&mut page)).await {
            view?;
            (views, time) = (views + 1, began.elapsed());
        }
        ensure!(views >= moves.len(), "{moves} was not reviewed");
        times.push(time);
    }
    Ok(times)
}
