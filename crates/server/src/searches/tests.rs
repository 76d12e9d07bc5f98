use connect4_engine::Level;
use connect4_rules::Game;
use connect4_session::{EngineFailure, Job, Session, Setup};
use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::*;
use crate::admission::Admissions;

const FOR_EVER: Duration = Duration::from_secs(3600);

fn lane(places: usize, time: Duration) -> Lane {
    Lane::new(places, time, IdleEngines::default())
}

fn pool(quick: Lane, long: Lane) -> Arc<SearchPool> {
    Arc::new(SearchPool { quick, long, ..SearchPool::new() })
}

fn start(pool: &Arc<SearchPool>, job: Job) -> (Search, UnboundedReceiver<(JobId, Found)>) {
    let mut session = Session::new(Setup::default());
    session.apply(connect4_session::Command::Hint).unwrap();
    let wanted = WantedJob { job, ..session.wanted_job().cloned().unwrap() };
    let share = Admissions::new(Default::default()).share_of([127, 0, 0, 1].into());
    let (answers, answered) = mpsc::unbounded_channel();
    (pool.clone().start(wanted, share, answers), answered)
}

fn win_in_one() -> Job {
    Job::Move { game: "171717".parse().unwrap(), level: Level::Easy, seed: 0 }
}

/// It has no time limit of its own, and nobody has solved this board.
fn endless() -> Job {
    let game = Game::new("12x9".parse().unwrap());
    let goal = connect4_coach::PuzzleGoal::Save;
    let puzzle = Box::new(connect4_coach::Puzzle { game: game.clone(), goal, theme: None });
    Job::CheckAttempt { puzzle, before: game, column: 0 }
}

#[tokio::test]
async fn a_quick_job_needs_no_place_in_the_long_lane() {
    let pool = pool(lane(1, FOR_EVER), lane(0, FOR_EVER));
    let (_search, mut answered) = start(&pool, win_in_one());
    assert_eq!(answered.recv().await.unwrap().1, Found::InFull(Answer::Move(0)));
}

#[tokio::test]
async fn a_job_is_stopped_when_its_time_is_up() {
    let moment = Duration::from_millis(10);
    let pool = pool(lane(1, moment), lane(1, moment));
    let (_search, mut answered) = start(&pool, endless());
    let out_of_time = Answer::Failed(EngineFailure::OutOfTime);
    assert_eq!(answered.recv().await.unwrap().1, Found::CutShort(out_of_time));
}

#[tokio::test]
async fn a_job_that_is_dropped_never_answers_and_frees_its_place() {
    let pool = pool(lane(1, FOR_EVER), lane(0, FOR_EVER));
    let (search, mut never_answered) = start(&pool, endless());
    while pool.quick.places.available_permits() > 0 {
        tokio::task::yield_now().await;
    }
    let (_next, mut answered) = start(&pool, win_in_one());
    drop(search);
    assert_eq!(answered.recv().await.unwrap().1, Found::InFull(Answer::Move(0)));
    assert_eq!(never_answered.recv().await, None);
}

#[tokio::test]
async fn in_a_crowd_a_move_on_a_large_board_is_cut_short_and_takes_no_exact_jobs_place() {
    let pool = pool(lane(0, FOR_EVER), lane(0, FOR_EVER));
    let _crowd = Vec::from_iter((0..100).map(|_| pool.waiting_for_timed.enter(Instant::now())));
    let game = Game::new("12x9".parse().unwrap());
    let (_search, mut answered) = start(&pool, Job::Move { game, level: Level::Perfect, seed: 0 });
    assert!(matches!(answered.recv().await.unwrap().1, Found::CutShort(Answer::Move(_))));
}
