//! Tournaments on disk: through failures, restarts, upgrades and old age.

use connect4_online::TournamentId;
use connect4_online::api::{Format, NewTournament, Status, TournamentAction, TournamentState};

use super::*;
use crate::admission::Admissions;

impl Fixture {
    /// A knockout between the tokens `a` and `b`, in which `a` starts the first game.
    async fn knockout(&self) -> TournamentId {
        let order = NewTournament {
            name: "Club".into(),
            format: Format::Knockout,
            pause: Some(0.0),
            ..NewTournament::default()
        };
        let id = self.games.create_tournament(order, &token('o'), || Ok(())).await.unwrap();
        for (name, seat) in [("Ann", 'a'), ("Bo", 'b')] {
            self.games.join_tournament(&id, name, &token(seat), Via::Api).await.unwrap();
        }
        self.start(&id).await;
        id
    }

    async fn start(&self, id: &TournamentId) {
        let admissions = Admissions::new(Limits::default());
        let budget = admissions.game_budget(&admissions.share_of([127, 0, 0, 1].into()));
        self.games
            .act_in_tournament(id, &token('o'), TournamentAction::Start, budget)
            .await
            .unwrap();
    }

    async fn tournament(&self, id: &TournamentId) -> Result<TournamentState, ApiError> {
        let snapshot = self.games.read_tournament(id).await?;
        Ok(snapshot.tournament().state(snapshot.overview(), snapshot.now()))
    }

    async fn statuses(&self, id: &TournamentId) -> Vec<Status> {
        self.tournament(id).await.unwrap().games.iter().map(|game| game.status).collect()
    }

    async fn resign(&self, game: GameId, seat: char) -> Result<(), ApiError> {
        self.games.act(game, Some(token(seat)), Action::Resign.into()).await.map(drop)
    }
}

#[tokio::test]
async fn a_result_whose_next_pairing_cannot_be_stored_is_undone_with_it() {
    let fixture = Fixture::new();
    let id = fixture.knockout().await;
    let jam = "CREATE TRIGGER jam BEFORE INSERT ON pairings WHEN new.number = 1
               BEGIN SELECT raise(ABORT, 'jam'); END";
    let mut fixture = fixture.restart(jam);
    assert_eq!(fixture.resign(id.game(0), 'a').await, Err(ApiError::Storage));
    for sql in ["", "DROP TRIGGER jam"] {
        assert_eq!(fixture.statuses(&id).await, [Status::Playing]);
        assert_eq!(fixture.state(&id.game(0)).await.unwrap().status, Status::Playing);
        assert_eq!(fixture.state(&id.game(1)).await, Err(ApiError::NoGame));
        fixture = fixture.restart(sql);
    }
    // Nothing but the game is asked for, and its tournament still hears of the result.
    fixture.resign(id.game(0), 'a').await.unwrap();
    assert_eq!(fixture.restart("").statuses(&id).await, [Status::Won, Status::Playing]);
}

#[tokio::test]
async fn a_game_that_nobody_opens_after_a_restart_is_forfeited_by_itself() {
    let fixture = Fixture::new();
    let id = fixture.knockout().await;
    let fixture = fixture.restart("UPDATE uptime SET milliseconds = milliseconds + 59700");
    let mut subscription = fixture.games.follow_tournament(&id, None).await.unwrap();
    while subscription.latest.tournament().pairings().len() < 2 {
        assert!(subscription.changed().await);
    }
    assert_eq!(fixture.state(&id.game(0)).await.unwrap().ending, Some(Ending::Abandoned));
}

#[tokio::test]
async fn a_game_that_is_gone_is_called_off_and_holds_nothing_up() {
    let fixture = Fixture::new();
    let id = fixture.knockout().await;
    let fixture = fixture.restart("DELETE FROM games");
    assert_eq!(fixture.statuses(&id).await, [Status::Tied, Status::Playing]);
}

#[tokio::test]
async fn a_tournament_is_deleted_with_its_pairings_after_a_month() {
    let mut fixture = Fixture::new();
    let id = fixture.knockout().await;
    for (days, is_kept) in [(29, true), (2, false)] {
        fixture = fixture
            .restart(&format!("UPDATE tournaments SET expires_at = expires_at - {days} * 86400"));
        assert_eq!(fixture.tournament(&id).await.is_ok(), is_kept);
    }
    let folder = fixture.stop();
    let file = Connection::open(folder.path().join("games.db")).unwrap();
    let rows = "SELECT (SELECT count(*) FROM pairings) + (SELECT count(*) FROM tournaments)";
    assert_eq!(file.query_row(rows, [], |row| row.get(0)), Ok(0));
}

#[tokio::test]
async fn a_database_of_version_1_takes_tournaments_and_keeps_its_games() {
    let fixture = Fixture::from_sample();
    let id = fixture.knockout().await;
    let fixture = fixture.restart("");
    assert_eq!(fixture.statuses(&id).await, [Status::Playing]);
    assert_eq!(fixture.state(&"0123456789abcdef".parse().unwrap()).await.unwrap().moves, [4, 5, 3]);
}

#[tokio::test]
async fn a_database_of_version_2_opens_whole() {
    let fixture = Fixture::from_sql(include_str!("../../../tests/samples/games-v2.sql"));
    let id: TournamentId = "p7tphqvrd08evn0i".parse().unwrap();
    let state = fixture.tournament(&id).await.unwrap();
    let table = state.players.iter().map(|it| (it.name.as_str(), it.points, it.rank));
    assert_eq!(Vec::from_iter(table), [("Cy", 0.0, 3), ("Ann", 0.5, 1), ("Bo", 0.5, 1)]);
    assert!(state.games[0].corrected);
    assert_eq!(fixture.state(&id.game(1)).await.unwrap().moves.len(), 5);
    fixture.resign(id.game(1), 'a').await.unwrap();
    assert_eq!(fixture.statuses(&id).await, [Status::Won, Status::Won, Status::Playing]);
}

#[tokio::test]
async fn after_a_restart_an_arena_waits_for_a_page_to_come_back() {
    let fixture = Fixture::new();
    let order = NewTournament { name: "Club".into(), ..NewTournament::default() };
    let id = fixture.games.create_tournament(order, &token('o'), || Ok(())).await.unwrap();
    for (seat, via) in [('a', Via::Page), ('b', Via::Api), ('c', Via::Api)] {
        fixture.games.join_tournament(&id, "Ann", &token(seat), via).await.unwrap();
    }
    let fixture = fixture.restart("");
    fixture.start(&id).await;
    assert_eq!(fixture.tournament(&id).await.unwrap().games[0].players, [1, 2]);
}

#[tokio::test]
async fn a_program_that_only_asks_is_not_taken_for_a_player_who_has_left() {
    let fixture = Fixture::new();
    let id = fixture.knockout().await;
    let folder = fixture.stop();
    let mut stored = Database::open(folder.path()).unwrap().load(&id.game(0)).unwrap();
    for (ply, role) in connect4_online::Role::BOTH.into_iter().enumerate() {
        stored.game.apply(role, Action::Drop { column: 4, ply }.into(), 0).unwrap();
    }
    let listener = order::Listener { number: 0, token: stored.seats.0[0] };
    let mut room = room::Room::new(stored, 0, 0);
    assert_eq!(room.deadline(0), Some(300_000));
    room.subscribe(listener, 1, 0).unwrap();
    room.unsubscribe(listener, 0);
    assert_eq!(room.deadline(0), Some(120_000));
}
