mod storage;
mod tournaments;

use std::thread::JoinHandle;
use std::time::Duration;

use connect4_online::GameId;
use connect4_online::api::{Action, Clock, Ending, ErrorCode, NewGame, OfferKind, State};
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::Limits;
use crate::error::ApiError;

struct Fixture {
    games: Games,
    thread: Option<JoinHandle<()>>,
    folder: TempDir,
}

fn token(seat: char) -> Token {
    seat.to_string().repeat(32).parse().unwrap()
}

impl Fixture {
    fn in_folder(folder: TempDir, prepare: impl FnOnce(&Connection)) -> Self {
        let database = Database::open(folder.path()).unwrap();
        prepare(&database.connection);
        let (games, thread) = Games::start(Some(database), Limits::default()).unwrap();
        Self { games, thread, folder }
    }

    fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), |_| {})
    }

    fn from_sample() -> Self {
        Self::from_sql(include_str!("../../tests/samples/games-v1.sql"))
    }

    fn from_sql(sql: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = Connection::open(folder.path().join("games.db")).unwrap();
        file.execute_batch(sql).unwrap();
        Self::in_folder(folder, |_| {})
    }

    fn stop(self) -> TempDir {
        self.games.stop();
        self.thread.unwrap().join().unwrap();
        self.folder
    }

    /// Stops, runs `sql` on the file, and starts again.
    fn restart(self, sql: &str) -> Self {
        let folder = self.stop();
        Connection::open(folder.path().join("games.db")).unwrap().execute_batch(sql).unwrap();
        Self::in_folder(folder, |_| {})
    }

    async fn invitation(&self, clock: Option<Clock>) -> Result<GameId, ApiError> {
        let order = NewGame { name: "Ann".into(), clock, ..NewGame::default() };
        Ok(self.games.create(order, &token('a'), || Ok(())).await?.0)
    }

    /// A game in which each side has moved.
    async fn game(&self, clock: Option<Clock>) -> GameId {
        let id = self.invitation(clock).await.unwrap();
        self.games.join(id.clone(), "Bo", &token('b')).await.unwrap();
        self.drop_disc(&id, 0).await.unwrap();
        self.drop_disc(&id, 1).await.unwrap();
        id
    }

    async fn drop_disc(&self, id: &GameId, ply: usize) -> Result<(), ApiError> {
        let seat = Some(token(['a', 'b'][ply % 2]));
        self.games.act(id.clone(), seat, Action::Drop { column: 4, ply }.into()).await.map(|_| ())
    }

    async fn state(&self, id: &GameId) -> Result<State, ApiError> {
        Ok(self.games.read(id.clone()).await?.state.clone())
    }
}

const TEN_SECONDS: Option<Clock> = Some(Clock { seconds: 10, increment: 0 });

#[tokio::test]
async fn a_full_disk_refuses_what_it_cannot_store_and_says_so() {
    let limit =
        |connection: &Connection| connection.pragma_update(None, "max_page_count", 1).unwrap();
    let fixture = Fixture::in_folder(tempfile::tempdir().unwrap(), limit);
    let mut made = Vec::new();
    let failure = loop {
        match fixture.invitation(None).await {
            Ok(id) => made.push(id),
            Err(failure) => break failure,
        }
    };
    assert_eq!(failure.body().code, ErrorCode::DiskFull);
    let fixture = fixture.restart("");
    for id in &made {
        assert!(fixture.state(id).await.is_ok());
    }
    assert!(!made.is_empty());
}

#[tokio::test]
async fn a_move_that_is_not_stored_is_heard_by_nobody_and_stops_the_clock() {
    let fixture = Fixture::new();
    let id = fixture.game(Some(Clock { seconds: 3600, increment: 0 })).await;
    let mut watcher = fixture.games.subscribe(id.clone(), None).await.unwrap();
    let other = Connection::open(fixture.folder.path().join("games.db")).unwrap();
    let jam = "CREATE TRIGGER jam BEFORE UPDATE ON uptime BEGIN SELECT raise(ABORT, 'jam'); END";
    other.execute_batch(jam).unwrap();

    assert_eq!(fixture.drop_disc(&id, 2).await, Err(ApiError::Storage));
    assert_eq!(fixture.drop_disc(&id, 1).await, Ok(()));
    assert_eq!(fixture.games.check_health().await, Err(ApiError::Storage));
    while watcher.ready().is_some() {}
    // Each try at storing the time puts the clock back to where it was.
    let mut left = Vec::new();
    for _ in 0..4 {
        let state = watcher.next().await.unwrap();
        assert_eq!(state.moves, [4, 4]);
        left.push(state.clock_ms.unwrap()[0]);
    }
    assert!(left[0].abs_diff(left[3]) < 1000, "{left:?}");

    other.execute_batch("DROP TRIGGER jam").unwrap();
    assert_eq!(fixture.drop_disc(&id, 2).await, Ok(()));
    assert_eq!(fixture.games.check_health().await, Ok(()));
}

#[tokio::test]
async fn no_clock_runs_while_the_server_waits_for_its_last_clients() {
    let fixture = Fixture::new();
    let id = fixture.game(TEN_SECONDS).await;
    fixture.games.stop_clocks();
    let before = fixture.state(&id).await.unwrap();
    tokio::time::sleep(Duration::from_millis(30)).await;
    assert_eq!(fixture.state(&id).await.unwrap(), before);
}

#[tokio::test]
async fn a_flag_falls_by_itself_and_stays_down() {
    let fixture = Fixture::new();
    let id = fixture.game(TEN_SECONDS).await;
    let fixture = fixture.restart("UPDATE uptime SET milliseconds = milliseconds + 9700");
    let mut watcher = fixture.games.subscribe(id.clone(), None).await.unwrap();
    while watcher.next().await.unwrap().ending != Some(Ending::Time) {}
    let fixture = fixture.restart("UPDATE uptime SET milliseconds = 0");
    assert_eq!(fixture.state(&id).await.unwrap().ending, Some(Ending::Time));
}

#[tokio::test]
async fn nobody_counts_as_long_gone_just_after_a_restart() {
    let fixture = Fixture::new();
    let id = fixture.game(None).await;
    let four_days = Duration::from_hours(96).as_millis();
    let fixture = fixture.restart(&format!("UPDATE uptime SET milliseconds = {four_days}"));
    assert!(!fixture.state(&id).await.unwrap().can_claim);
}

#[tokio::test]
async fn invitations_expire_after_a_week_and_games_after_a_month() {
    let days_pass =
        |days: u32| format!("UPDATE games SET expires_at = expires_at - {days} * 86400");
    let mut fixture = Fixture::new();
    let ids = [fixture.invitation(None).await.unwrap(), fixture.game(None).await];
    for (days, expected) in
        [(6, [true, true]), (2, [false, true]), (21, [false, true]), (2, [false; 2])]
    {
        fixture = fixture.restart(&days_pass(days));
        assert_eq!(
            [fixture.state(&ids[0]).await.is_ok(), fixture.state(&ids[1]).await.is_ok()],
            expected
        );
    }
    let fixture = fixture.restart("");
    let file = Connection::open(fixture.folder.path().join("games.db")).unwrap();
    assert_eq!(file.query_row("SELECT count(*) FROM games", [], |row| row.get(0)), Ok(0));
}

#[tokio::test]
async fn a_database_of_version_1_opens_whole() {
    let fixture = Fixture::from_sample();
    let id: GameId = "0123456789abcdef".parse().unwrap();
    let state = fixture.state(&id).await.unwrap();
    assert_eq!(state.names, [Some("Bo".into()), Some("Ann".into())]);
    assert_eq!((state.moves, state.round, state.wins), (vec![4, 5, 3], 2, [0, 1]));
    assert_eq!(state.clock_ms.unwrap()[0], 3_597_000);
    assert!(state.offer.is_some());
    let finished = fixture.state(&"fedcba9876543210".parse().unwrap()).await.unwrap();
    assert_eq!(finished.ending, Some(Ending::Resigned));
    let drop = Action::Drop { column: 1, ply: 3 };
    assert!(fixture.games.act(id, Some(token('a')), drop.into()).await.is_ok());
}

#[tokio::test]
async fn a_takeback_in_a_stored_game_gains_no_time_and_drops_no_flag() {
    let fixture = Fixture::from_sample();
    let take_back = async |id: &str| {
        let kind = OfferKind::Takeback;
        let act = |seat, action: Action| {
            fixture.games.act(id.parse().unwrap(), Some(token(seat)), action.into())
        };
        act('a', Action::Offer { kind }).await.unwrap();
        act('b', Action::Accept { kind }).await.unwrap().state.clock_ms.unwrap()
    };
    assert_eq!(take_back("aaaaaaaaaaaaaaaa").await, [10_000, 605_000]);
    assert_eq!(take_back("aaaaaaaaaaaaaaaa").await, [10_000, 595_000]);
    assert_eq!(take_back("bbbbbbbbbbbbbbbb").await, [600_000; 2]);
}
