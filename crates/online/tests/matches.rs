//! A match, on a clock that the test turns.

use connect4_online::Role::{Guest, Host};
use connect4_online::api::OfferKind::{Draw, Rematch, Takeback};
use connect4_online::api::{Action, ActionRequest, Clock, Ending, OfferKind, State, Status, Whose};
use connect4_online::{Match, Rejection, Role};
use connect4_rules::{Rules, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

const MINUTE: u64 = 60_000;
const BLITZ: Option<Clock> = Some(Clock { seconds: 180, increment: 2 });

struct Table {
    game: Match,
    now: u64,
}

impl Table {
    fn on(rules: &str, clock: Option<Clock>) -> Self {
        let mut game =
            Match::new(rules.parse().unwrap(), clock, "Ann".into(), Side::First).unwrap();
        game.join("Bo".into(), 0).unwrap();
        Self { game, now: 0 }
    }

    fn after(moves: &str, clock: Option<Clock>) -> Self {
        let mut table = Self::on("7x6", clock);
        table.play(moves);
        table
    }

    fn act(&mut self, role: Role, action: Action) -> Result<(), Rejection> {
        self.game.apply(role, action.into(), self.now)
    }

    fn play(&mut self, moves: &str) {
        for digit in moves.bytes() {
            let state = self.state();
            let role = if state.to_move == Some(state.host_side) { Host } else { Guest };
            self.act(role, drop_at(usize::from(digit - b'0'), state.moves.len())).unwrap();
        }
    }

    fn agree(&mut self, asker: Role, kind: OfferKind) {
        self.act(asker, Action::Offer { kind }).unwrap();
        self.act(Role::BOTH[1 - asker.index()], Action::Accept { kind }).unwrap();
    }

    fn state(&self) -> State {
        self.game.state(self.now)
    }

    fn result(&self) -> (Option<Ending>, Option<u8>) {
        (self.state().ending, self.state().winner.map(u8::from))
    }
}

fn drop_at(column: usize, ply: usize) -> Action {
    Action::Drop { column, ply }
}

#[test]
fn the_state_has_the_promised_shape() {
    let mut table = Table::after("44", BLITZ);
    table.now = 1800;
    let expected = json!({
        "rows": 6, "columns": 7, "connect": 4, "moves": [4, 4], "status": "playing", "to_move": 1,
        "winner": null, "winning_cells": [], "ending": null, "names": ["Ann", "Bo"],
        "clock_ms": [178200, 180000], "clock": {"seconds": 180, "increment": 2},
        "clock_running": true, "present": [false, false], "offer": null, "can_claim": false,
        "version": 4, "round": 1, "wins": [0, 0], "host_side": 1,
        "opening": 0, "seat_changes": [0, 0],
    });
    assert_eq!(json!(table.state()), expected);
}

#[test]
fn an_invitation_waits_for_one_guest() {
    let mut game = Match::new(Rules::CLASSIC, None, "Ann".into(), Side::Second).unwrap();
    assert_eq!(game.state(0).names, [None, Some("Ann".into())]);
    assert_eq!(game.apply(Host, Action::Resign.into(), 0), Err(Rejection::NotStarted));
    assert_eq!(game.apply(Host, Action::Cancel.into(), 0), Ok(()));
    game.join("Ann".into(), 0).unwrap();
    assert_eq!(game.join("Cy".into(), 0), Err(Rejection::SeatsTaken));
    assert_eq!(game.apply(Host, Action::Cancel.into(), 0), Err(Rejection::SeatsTaken));
    assert_eq!(game.apply(Host, drop_at(4, 0).into(), 0), Err(Rejection::WrongTurn));
    assert_eq!(game.apply(Guest, drop_at(4, 0).into(), 0), Ok(()));
}

#[test]
fn a_line_or_a_full_board_ends_it() {
    let table = Table::after("1212121", None);
    assert_eq!(table.result(), (Some(Ending::Line), Some(1)));
    let mut cells = table.state().winning_cells;
    cells.sort();
    assert_eq!(cells, [[1, 1], [1, 2], [1, 3], [1, 4]]);

    let mut table = Table::on("4x1", None);
    table.play("1234");
    assert_eq!((table.result(), table.state().status), ((Some(Ending::Full), None), Status::Tied));
}

#[test]
fn a_repeated_drop_changes_nothing_and_a_stale_one_is_refused() {
    let mut table = Table::after("444444", BLITZ);
    let before = table.game.clone();
    table.now = 500;
    assert_eq!(table.act(Guest, drop_at(4, 5)), Ok(()));
    assert_eq!(table.act(Host, drop_at(4, 0)), Ok(()));
    assert_eq!(table.act(Host, drop_at(4, 5)), Err(Rejection::StalePly { ply: 6 }));
    assert_eq!(table.act(Host, drop_at(3, 4)), Err(Rejection::StalePly { ply: 6 }));
    assert_eq!(table.act(Host, drop_at(3, usize::MAX)), Err(Rejection::StalePly { ply: 6 }));
    assert_eq!(table.act(Host, drop_at(4, 6)), Err(Rejection::ColumnFull { column: 4 }));
    assert_eq!(table.act(Host, drop_at(0, 6)), Err(Rejection::NoSuchColumn { column: 0 }));
    assert_eq!(table.game, before);

    let mut table = Table::after("1212121", None);
    assert_eq!(table.act(Host, drop_at(1, 6)), Ok(()));
    assert_eq!(table.act(Guest, drop_at(2, 7)), Err(Rejection::Over));
}

#[test]
fn the_clock_starts_once_each_side_has_moved_and_a_move_adds_time() {
    let mut table = Table::after("", BLITZ);
    for column in ["4", "4"] {
        table.now += 4 * MINUTE;
        table.play(column);
    }
    table.now += 5000;
    table.play("3");
    table.now += 1000;
    assert_eq!(table.state().clock_ms, Some([177_000, 179_000]));

    table.now += 179_000;
    assert_eq!(table.game.loss_time(), Some(table.now));
    assert_eq!(table.act(Guest, drop_at(3, 3)), Err(Rejection::Over));
    assert_eq!(table.result(), (Some(Ending::Time), Some(1)));
    table.now += MINUTE;
    assert_eq!(table.state().clock_ms, Some([177_000, 0]));

    let short = Some(Clock { seconds: 9, increment: 0 });
    assert_eq!(
        Match::new(Rules::CLASSIC, short, "A".into(), Side::First),
        Err(Rejection::BadClock)
    );
}

#[test]
fn a_draw_needs_both_and_lapses_with_the_other_sides_move() {
    let mut table = Table::after("44", None);
    table.act(Host, Action::Offer { kind: Draw }).unwrap();
    assert_eq!(table.act(Host, Action::Accept { kind: Draw }), Err(Rejection::NoSuchOffer));
    assert_eq!(table.act(Guest, Action::Offer { kind: Takeback }), Err(Rejection::OfferWaiting));
    table.play("3");
    assert!(table.state().offer.is_some());
    table.play("3");
    assert_eq!(table.act(Guest, Action::Accept { kind: Draw }), Err(Rejection::NoSuchOffer));

    table.act(Host, Action::Offer { kind: Draw }).unwrap();
    table.act(Guest, Action::Decline { kind: Draw }).unwrap();
    assert!(table.state().offer.unwrap().declined);
    assert_eq!(table.act(Guest, Action::Accept { kind: Draw }), Err(Rejection::NoSuchOffer));

    table.act(Guest, Action::Offer { kind: Draw }).unwrap();
    table.act(Host, Action::Offer { kind: Draw }).unwrap();
    assert_eq!(table.result(), (Some(Ending::Agreed), None));
}

#[test]
fn a_takeback_goes_back_to_before_the_askers_last_move() {
    let mut table = Table::after("4", BLITZ);
    let ask = Action::Offer { kind: Takeback };
    assert_eq!(table.act(Guest, ask), Err(Rejection::NothingToTakeBack));
    table.play("536");
    table.agree(Guest, Takeback);
    assert_eq!(table.state().moves, [4, 5, 3]);
    table.now = 7000;
    table.agree(Guest, Takeback);
    assert_eq!((table.state().moves, table.state().clock_running), (vec![4], false));
    assert_eq!(table.state().clock_ms, Some([180_000; 2]));
}

#[test]
fn both_clocks_go_back_with_the_move() {
    let mut table = Table::after("44", Some(Clock { seconds: 60, increment: 10 }));
    let mut turns = Vec::new();
    for (column, thought) in [("1", 0), ("2", 3000), ("3", 25_000), ("5", 500), ("6", 9000)] {
        turns.push(table.state().clock_ms);
        table.now += thought;
        table.play(column);
    }
    for _ in 0..3 {
        table.now += 4000;
        table.agree(Host, Takeback);
        assert_eq!(table.state().clock_ms, turns[4]);
        table.play("6");
    }
    for (asker, turn) in [(Guest, 3), (Guest, 1), (Host, 0)] {
        table.now += 4000;
        table.agree(asker, Takeback);
        assert_eq!(table.state().clock_ms, turns[turn]);
    }
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_tally() {
    let mut table = Table::after("44", BLITZ);
    assert_eq!(table.act(Host, Action::Offer { kind: Rematch }), Err(Rejection::NotOver));
    table.game.arrive(Host);
    table.now = 9000;
    table.act(Guest, Action::Resign).unwrap();
    assert_eq!(table.result(), (Some(Ending::Resigned), Some(1)));
    table.agree(Guest, Rematch);

    let state = table.state();
    assert_eq!(state.names, [Some("Bo".into()), Some("Ann".into())]);
    assert_eq!((state.wins, state.present, state.round), ([0, 1], [false, true], 2));
    assert_eq!((state.moves.len(), state.clock_ms), (0, Some([180_000; 2])));
    let late = ActionRequest { action: Action::Resign, round: Some(1) };
    assert_eq!(table.game.apply(Guest, late, 9000), Err(Rejection::StaleRound { round: 2 }));
}

#[test]
fn a_game_is_claimed_only_from_a_mover_who_has_long_gone() {
    let hour = Some(Clock { seconds: 3600, increment: 0 });
    for (clock, turn) in [(hour, 5 * MINUTE), (None, 72 * 60 * MINUTE)] {
        let mut table = Table::after("444", clock);
        table.now = turn - 1;
        assert_eq!(table.act(Host, Action::Claim), Err(Rejection::TooSoonToClaim));
        table.now = turn;
        assert!(table.state().can_claim);
        assert_eq!(table.act(Guest, Action::Claim), Err(Rejection::TooSoonToClaim));

        table.game.arrive(Guest);
        assert!(!table.state().can_claim);
        table.game.leave(Guest, turn);
        assert_eq!(table.game.claim_time(), Some(turn + 5 * MINUTE));
        table.now = turn + 5 * MINUTE;
        table.act(Host, Action::Claim).unwrap();
        assert_eq!(table.result(), (Some(Ending::Abandoned), Some(1)));
    }
}

fn any_action() -> impl Strategy<Value = Option<Action>> {
    let kind = prop::sample::select(vec![Draw, Takeback, Rematch]);
    prop_oneof![
        12 => Just(None),
        4 => kind.clone().prop_map(|kind| Some(Action::Offer { kind })),
        3 => kind.clone().prop_map(|kind| Some(Action::Accept { kind })),
        1 => kind.prop_map(|kind| Some(Action::Decline { kind })),
        1 => prop::sample::select(vec![Action::Resign, Action::Claim]).prop_map(Some),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_actions_leave_a_game_that_is_legal_and_can_be_stored(
        steps in prop::collection::vec((0..2_usize, any_action(), 0..6_usize, 0..2500_u64), 0..150),
    ) {
        let mut table = Table::on("4x4", Some(Clock { seconds: 10, increment: 1 }));
        for (role, action, column, delay) in steps {
            table.now += delay;
            table.game.check_time(table.now);
            let before = table.game.clone();
            let action = action.unwrap_or(drop_at(column, table.state().moves.len()));
            if table.act(Role::BOTH[role], action).is_err() {
                prop_assert_eq!(&table.game, &before);
            }
            let state = table.state();
            prop_assert!(state.game().is_some());
            prop_assert_eq!(state.to_move.is_some(), state.ending.is_none());
            prop_assert!(state.wins[0] + state.wins[1] <= state.round);
            let stored = serde_json::to_string(&table.game).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Match>(&stored).unwrap(), &table.game);
        }
    }
}

#[test]
fn every_round_starts_after_the_opening_which_is_nobodys_move() {
    let invitation = || Match::new(Rules::CLASSIC, BLITZ, "Ann".into(), Side::First).unwrap();
    for moves in [&[0][..], &[8], &[1; 7], &[1, 2, 1, 2, 1, 2, 1]] {
        assert_eq!(invitation().with_opening(moves), Err(Rejection::BadMoves), "{moves:?}");
    }
    let mut table = Table { game: invitation().with_opening(&[3, 4, 4]).unwrap(), now: 0 };
    table.game.join("Bo".into(), 0).unwrap();
    assert_eq!(table.act(Host, drop_at(3, 0)), Err(Rejection::WrongTurn));
    table.play("5");
    let takeback = Action::Offer { kind: Takeback };
    assert_eq!(table.act(Host, takeback), Err(Rejection::NothingToTakeBack));
    assert!(!table.state().clock_running);
    table.play("6");
    assert!(table.state().clock_running);
    table.agree(Guest, Takeback);
    assert_eq!(table.state().moves, [3, 4, 4]);
    assert_eq!(table.act(Guest, takeback), Err(Rejection::NothingToTakeBack));

    table.play("11");
    table.act(Host, Action::Resign).unwrap();
    table.agree(Host, Rematch);
    let state = table.state();
    assert_eq!((&state.moves[..], state.to_move), (&[3, 4, 4][..], Some(state.host_side)));
}

#[test]
fn a_claim_against_someone_who_never_moved_calls_the_game_off() {
    for (moves, claimant, winner) in [("", Guest, None), ("4", Host, None), ("44", Guest, Some(2))]
    {
        let mut table = Table::after(moves, BLITZ.map(|it| Clock { seconds: 3600, ..it }));
        table.now = 5 * MINUTE;
        table.act(claimant, Action::Claim).unwrap();
        assert_eq!(table.result(), (Some(Ending::Abandoned), winner));
        assert_eq!(table.state().wins.iter().sum::<u32>(), u32::from(winner.is_some()));
    }
}

#[test]
fn a_pass_lapses_after_a_day_and_with_the_seat_of_whoever_asked_for_it() {
    let mut table = Table::after("44", None);
    table.game.open_pass(Host, Whose::Own, [1; 32], 0).unwrap();
    table.game.open_pass(Host, Whose::Opponent, [2; 32], 0).unwrap();
    table.game.open_pass(Guest, Whose::Opponent, [3; 32], 0).unwrap();
    table.game.open_pass(Host, Whose::Own, [1; 32], 60 * MINUTE).unwrap();
    assert_eq!(table.game.use_pass([1; 32], 24 * 60 * MINUTE), Err(Rejection::BadPass));
    assert_eq!(table.game.use_pass([1; 32], MINUTE), Ok(Host));
    assert_eq!(table.game.use_pass([2; 32], MINUTE), Err(Rejection::BadPass));
}
