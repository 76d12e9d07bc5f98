"""Scores, batches, the levels and the review."""

import functools
import pickle
import random

import numpy as np
import pytest

import connect4_engine as c4
from connect4_engine import _solver


@pytest.fixture(scope="module")
def solver():
    return c4.Solver(threads=2)


@functools.cache
def brute_force(game):
    """The score of each column, by plain minimax."""
    scores = [None] * game.columns
    for column in game.legal_moves():
        after = game.after(column)
        if after.winner:
            scores[column] = (game.rows * game.columns + 1 - game.discs) // 2
        elif after.is_over:
            scores[column] = 0
        else:
            scores[column] = -max(score for score in brute_force(after) if score is not None)
    return scores


def late_positions(count):
    rng = random.Random(1)
    games = []
    while len(games) < count:
        game = c4.Game()
        while game.discs < 33 and not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        if not game.is_over:
            games.append(game)
    return games


def test_the_known_scores(solver):
    assert solver.analyze("") == [-2, -1, 0, 1, 0, -1, -2]
    assert solver.solve("4455") == solver.solve(c4.Game("4455")) == 18
    assert [solver.outcome(moves) for moves in ["", "3", "4"]] == [1, 0, -1]
    assert solver.best_move("4455") == 2
    assert c4.Game([3, 3, 4, 4, *solver.best_line("4455")]).winner == 1
    assert c4.Solver(threads=1, book=False).solve(c4.Game(rows=4, columns=6)) == -1


def test_every_way_to_ask_agrees_with_brute_force(solver, monkeypatch):
    monkeypatch.setattr(_solver, "GAMES_AT_A_TIME", 16)
    games = late_positions(50)
    expected = [brute_force(game) for game in games]
    assert [solver.analyze(game) for game in games] == expected
    table = np.array([[-128 if it is None else it for it in row] for row in expected], np.int8)
    for batch in [
        games,
        (game.to_text() for game in games),
        np.stack([game.to_numpy() for game in games]),
        np.stack([game.observation() for game in games]),
    ]:
        np.testing.assert_array_equal(solver.analyze_many(batch), table, strict=True)
    assert solver.analyze_many([]).shape == (0, 7)
    assert solver.analyze_many([c4.Game(rows=4, columns=4)]).tolist() == [[0, 0, 0, 0]]


def test_a_time_limit_gives_what_was_proven(solver):
    unsolved = c4.Game(rows=9, columns=12)
    for question in [solver.solve, solver.outcome, solver.best_move, solver.best_line]:
        with pytest.raises(TimeoutError) as stopped:
            question(unsolved, time_limit=0.02)
        assert stopped.value.low < stopped.value.high
    with pytest.raises(c4.OutOfTime) as stopped:
        solver.analyze(unsolved, time_limit=0.02)
    assert len(pickle.loads(pickle.dumps(stopped.value)).low) == 12
    assert (solver.analyze_many([unsolved], time_limit=0.02) == c4.UNPROVEN).all()
    assert solver.solve("445566") == 18


def test_progress_is_shown_only_when_asked_for(solver, capsys):
    games = late_positions(5)
    heard = []
    solver.analyze_many(games, progress=lambda done, total: heard.append((done, total)))
    assert heard[-1] == (5, 5)
    assert capsys.readouterr().err == ""
    solver.analyze_many(games, progress=True)
    assert "5/5 positions" in capsys.readouterr().err


def test_a_long_list_is_checked_before_any_of_it_is_searched(solver, monkeypatch):
    monkeypatch.setattr(_solver, "GAMES_AT_A_TIME", 2)
    heard = []
    with pytest.raises(ValueError, match=r"games\[4\]: move 1"):
        solver.analyze_many(["4", "4", "4", "4", "9"], progress=lambda *count: heard.append(count))
    assert heard == []


def test_the_review_has_the_verdicts_and_their_reasons(solver):
    moves = solver.review("264322332333")
    last = moves[-1]
    assert (len(moves), last.player, last.column, last.verdict) == (12, 2, 2, "blunder")
    assert (last.why.kind, last.why.side, len(last.why.plan.columns)) == ("plan", 1, 7)
    before = c4.Game("26432233233")
    assert last.score == solver.analyze(before)[2]
    assert solver.best_move(before) in last.best
    missed_block = solver.review("4141413")[5]
    assert "column 3" in missed_block.reason
    assert solver.review("414141")[5].column == 0
    assert solver.review("") == []


def test_the_levels_repeat_for_a_seed_and_take_a_win():
    def play(opponent):
        game = c4.Game()
        while not game.is_over:
            game.play(opponent(game))
        return game.to_text()

    easy = c4.Opponent("Easy")
    assert play(easy) == play(pickle.loads(pickle.dumps(easy)))
    assert len({play(c4.Opponent("easy", seed)) for seed in range(5)}) > 1
    assert [c4.Opponent(level)("121213") for level in c4.LEVELS[1:]] == [0] * 5
    assert c4.Opponent(time_limit=0.05)(c4.Game(rows=20, columns=20)) in range(20)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda solver: solver.solve("1212121"), "the game is over"),
        (lambda solver: solver.solve(c4.Game(rows=20, columns=20)), "smaller board"),
        (lambda solver: solver.solve(None), "a position is text"),
        (lambda solver: solver.solve("4", time_limit=0), "above 0, not 0"),
        (lambda solver: solver.solve("4", time_limit=float("nan")), "above 0, not nan"),
        (lambda solver: solver.analyze_many("4453"), "list of games, not str"),
        (lambda solver: solver.analyze_many(["4", "1212121"]), r"games\[1\]: the game is over"),
        (lambda solver: solver.analyze_many(["4", 4]), r"games\[1\]: a position is text"),
        (lambda solver: solver.analyze_many(["4", c4.Game(rows=4)]), r"games\[1\]: its board"),
        (lambda solver: solver.analyze_many(np.zeros((6, 7))), r"give \[array\]"),
        (lambda solver: solver.analyze_many(np.zeros((6, 7, 2))), r"give \[array\]"),
        (lambda solver: solver.analyze_many(np.ones((2, 6, 7))), r"games\[0\]: the counts"),
        (lambda _: c4.Solver(book="my.book"), "True or False"),
        (lambda _: c4.Opponent(time_limit=-1), "above 0"),
        (lambda _: c4.Solver(threads=0), "threads is a whole number from 1 to 1024"),
        (lambda _: c4.Solver(memory_mib=-1), "memory_mib"),
        (lambda _: c4.Opponent("cruel"), "the levels are random"),
        (lambda _: c4.Opponent("easy", seed=-1), "seed is a whole number"),
        (lambda _: c4.Opponent("easy")("1212121"), "the game is over"),
    ],
)
def test_bad_input_raises_a_value_error_with_the_cause(solver, ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask(solver)


def test_chances_rank_every_column_and_say_which_are_proven(solver):
    exact = solver.chances("4455", time_limit=None)
    assert exact[0] == c4.Prospect(column=2, chances=1.0, proven=True)

    trap = c4.Game("4,4,5", rows=12, columns=12)
    ranked = solver.chances(trap)
    assert sorted(it.column for it in ranked) == list(range(12))
    assert {it.column for it in ranked[:2]} == {2, 5}
    assert all(0.01 <= it.chances <= 0.99 and not it.proven for it in ranked)

    slip = solver.review(trap.after(0), time_limit=0.02)[-1]
    assert (slip.verdict, slip.likely_mistake, slip.chances) == ("unknown", True, 0.01)
