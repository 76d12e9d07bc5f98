"""Grading an agent: its games against the levels, and its choices beside the solver's."""

import random
from collections.abc import Iterable
from typing import SupportsIndex

import numpy as np

from ._errors import WrongType
from ._grade import Grade, Mistake, Record, Stage
from ._native import FULL, LEVELS, Game, checked_level, checked_seed
from ._opponent import Opponent, ask
from ._progress import reporting
from ._solver import Solver
from ._types import Agent, Progress

STAGES = {"opening": range(14), "middle": range(14, 28), "ending": range(28, 42)}
# The positions come from games between these, so that they are like those of real play.
SAMPLED_LEVELS = ("easy", "medium", "hard")
MOST_POSITIONS = 10_000
WORST_KEPT = 10


def grade(
    agent: Agent,
    *,
    games: int = 40,
    positions: int = 200,
    levels: Iterable[str | Agent] = LEVELS,
    seed: int | None = 0,
    progress: Progress = False,
) -> Grade:
    """Grades `agent`, a function from a Game on the classic board to a column from 0.

    The agent gets a copy, and `game.to_numpy()` or `game.observation()` is its board. It plays
    `games` games against each of `levels`, where an illegal move loses. Then it chooses in
    `positions` positions from each stage of the game. Those depend only on `seed`, so any two
    agents can be compared on them.

    A function in `levels` is played like a level, and is reported under its name.
    """
    if not callable(agent):
        raise WrongType(f"an agent is a function from a game to a column, not {agent!r}")
    _check_count("games", games, 1_000_000)
    _check_count("positions", positions, MOST_POSITIONS)
    if isinstance(levels, str) or not isinstance(levels, Iterable):
        raise WrongType(f"levels is a list of names, such as ['easy'], not {levels!r}")
    opponents = _by_name(levels)
    seed = checked_seed(seed)

    records = {}
    stages = {}
    mistakes = []
    with reporting(progress, len(opponents) + len(STAGES), "levels and stages") as report:
        for name, level in opponents.items():
            records[name] = _play_match(agent, level, games, random.Random(f"{seed} {name}"))
            report(len(records))
        for name, discs in STAGES.items():
            tests = _test_positions(discs, positions, random.Random(f"{seed} {name}"))
            stages[name], found = _examine(agent, tests)
            mistakes += found
            report(len(records) + len(stages))
    return Grade(records, stages, sorted(mistakes, key=_cost, reverse=True)[:WORST_KEPT])


def _check_count(name: str, count: int, most: int) -> None:
    if not isinstance(count, SupportsIndex) or not 1 <= count <= most:
        raise ValueError(f"{name} is a whole number from 1 to {most}, not {count!r}")


def _by_name(levels: Iterable[str | Agent]) -> dict[str, str | Agent]:
    """Each level once, and each function under its own name, with a number if that is taken."""
    named: dict[str, str | Agent] = {}
    for level in levels:
        if not callable(level):
            named[checked_level(level)] = level
            continue
        name = stem = getattr(level, "__name__", type(level).__name__)
        number = 1
        while name in named or name in LEVELS:
            number += 1
            name = f"{stem} {number}"
        named[name] = level
    return named


def _play_match(agent: Agent, level: str | Agent, games: int, rng: random.Random) -> Record:
    opponent = Opponent(level)
    wins = draws = illegal = 0
    for number in range(games):
        opponent.seed = rng.getrandbits(64)
        player = 1 + number % 2
        game = Game()
        while not game.is_over:
            column = ask(agent, game) if game.to_move == player else opponent(game)
            if column not in game.legal_moves():
                break
            game.play(column)
        if game.to_move == player:
            illegal += 1
        elif game.winner == player or not game.is_over:
            wins += 1
        elif game.winner is None:
            draws += 1
    return Record(wins, draws, games - wins - draws, illegal)


def _test_positions(discs: range, count: int, rng: random.Random) -> dict[Game, list[int | None]]:
    """Distinct positions with so many `discs` in which the move matters, and their scores."""
    solver = Solver()
    tests: dict[Game, list[int | None]] = {}
    while len(tests) < count:
        games = [_sample(rng.choice(discs), rng) for _ in range(count - len(tests))]
        games = [game for game in games if not game.is_over]
        for game, row in zip(games, solver.analyze_many(games), strict=True):
            if len(set(np.sign(row[row != FULL]))) > 1:
                tests.setdefault(game, [None if score == FULL else int(score) for score in row])
    return tests


def _sample(discs: int, rng: random.Random) -> Game:
    """A game between two levels, up to so many `discs` or its end. Its first two are random."""
    players = [Opponent(rng.choice(SAMPLED_LEVELS), rng.getrandbits(64)) for _ in range(2)]
    game = Game()
    while game.discs < discs and not game.is_over:
        game.play(rng.randrange(game.columns) if game.discs < 2 else players[game.discs % 2](game))
    return game


def _examine(agent: Agent, tests: dict[Game, list[int | None]]) -> tuple[Stage, list[Mistake]]:
    mistakes = []
    by_chance = 0.0
    for game, scores in tests.items():
        results = {
            column: np.sign(score) for column, score in enumerate(scores) if score is not None
        }
        keeping = [column for column, result in results.items() if result == max(results.values())]
        by_chance += len(keeping) / len(results)
        played = ask(agent, game)
        if played not in keeping:
            mistakes.append(Mistake(game, played, scores))
    return Stage(len(tests), len(tests) - len(mistakes), by_chance / len(tests)), mistakes


def _cost(mistake: Mistake) -> int:
    top = max(score for score in mistake.scores if score is not None)
    return top - (FULL if mistake.score is None else mistake.score)
