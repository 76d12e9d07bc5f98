use connect4_engine::Level;
use connect4_session::{Controller, Session, Setup};
use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::*;
use crate::admission::Admissions;

const FOR_EVER: Duration = Duration::from_secs(3600);

fn pool(quick: Lane, long: Lane) -> Arc<SearchPool> {
    Arc::new(SearchPool { cores: 1, quick, long, idle_engines: Mutex::default() })
}

fn start_first_move(
    pool: &Arc<SearchPool>,
    level: Level,
) -> (Search, UnboundedReceiver<(JobId, Answer)>) {
    let mut setup = Setup::default();
    setup.first_game.game = "171717".parse().unwrap();
    setup.first_game.participants[0].controller = Controller::Computer(level);
    let wanted = Session::new(setup).wanted_job().cloned().unwrap();
    let share = Admissions::new(1).admit([127, 0, 0, 1].into()).unwrap().share;
    let (answers, answered) = mpsc::unbounded_channel();
    (pool.clone().start(wanted, share, answers), answered)
}

#[tokio::test]
async fn a_quick_job_needs_no_place_in_the_long_lane() {
    let pool = pool(Lane::new(1, FOR_EVER), Lane::new(0, FOR_EVER));
    let (_search, mut answered) = start_first_move(&pool, Level::Easy);
    assert_eq!(answered.recv().await.unwrap().1, Answer::Move(0));
}

#[tokio::test]
async fn a_job_that_runs_out_of_time_gives_its_best_so_far() {
    let pool = pool(Lane::new(1, Duration::ZERO), Lane::new(1, Duration::ZERO));
    let (_search, mut answered) = start_first_move(&pool, Level::Perfect);
    assert_eq!(answered.recv().await.unwrap().1, Answer::Move(0));
}

#[tokio::test]
async fn a_job_that_is_dropped_leaves_its_lane_and_never_answers() {
    let pool = pool(Lane::new(0, FOR_EVER), Lane::new(0, FOR_EVER));
    let (search, mut answered) = start_first_move(&pool, Level::Easy);
    task::yield_now().await;
    drop(search);
    assert_eq!(answered.recv().await, None);
}
