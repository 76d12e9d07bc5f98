"""Times the Python package beside the packages that it can replace, in one run.

    pip install crates/python "pettingzoo[classic]" open-spiel pgx bitbully
    python benchmarks/python_package.py [environments] [solver] [memory]

Each pair runs the same loop, in turns, and the ratio of each turn is reported.
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import bitbully
import jax
import numpy as np
import pgx
import pyspiel
from pettingzoo.classic import connect_four_v3

import connect4_engine as c4
from connect4_engine import pettingzoo, vector

TURNS = 7
SECONDS = 1.0
GAMES_IN_STEP = 1024
BITBULLY_TURNS = 2

# It runs for a while, and returns how many things it did in a second.
Trial = Callable[[], float]


def compare(name: str, ours: Trial, theirs: Trial, turns: int = TURNS) -> None:
    rates = [(ours(), theirs()) for _ in range(turns)]
    our_rate, their_rate = np.median(rates, axis=0)
    ratios = [mine / other for mine, other in rates]
    print(
        f"{name}: {our_rate:,.0f} a second against {their_rate:,.0f}; "
        f"{statistics.median(ratios):.2f} times, from {min(ratios):.2f} to {max(ratios):.2f}"
    )


def steps_a_second(play_game: Callable[[], int]) -> float:
    steps = 0
    began = time.perf_counter()
    while time.perf_counter() - began < SECONDS:
        steps += play_game()
    return steps / (time.perf_counter() - began)


def pettingzoo_game(env: Any) -> int:
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(random.choice(observation["action_mask"].nonzero()[0]))
            steps += 1
    return steps


def our_game() -> int:
    game = c4.Game()
    steps = 0
    while not game.is_over:
        game.observation()
        game.play(random.choice(game.legal_moves()))
        steps += 1
    return steps


def open_spiel_game(rules: Any) -> int:
    state = rules.new_initial_state()
    steps = 0
    while not state.is_terminal():
        state.observation_tensor()
        state.apply_action(random.choice(state.legal_actions()))
        steps += 1
    return steps


def vector_steps(envs: vector.VectorEnv) -> float:
    """Only the step is timed, and not the choice of the moves."""
    steps = 0
    seconds = 0.0
    while seconds < SECONDS:
        actions = envs.sample()
        began = time.perf_counter()
        envs.step(actions)
        seconds += time.perf_counter() - began
        steps += envs.num_envs
    return steps / seconds


def pgx_trial() -> Trial:
    """The compiled step alone. Finished games start again outside the timing, to pgx's gain."""
    env = pgx.make("connect_four")
    step = jax.jit(jax.vmap(env.step))
    start = jax.vmap(env.init)(jax.random.split(jax.random.key(0), GAMES_IN_STEP))
    rng = np.random.default_rng(0)

    def restart(state: Any) -> Any:
        choose = jax.vmap(jax.numpy.where)
        return jax.tree.map(lambda new, old: choose(state.terminated, new, old), start, state)

    compiled_restart = jax.jit(restart)

    def trial() -> float:
        state = start
        steps = 0
        seconds = 0.0
        while seconds < SECONDS:
            masks = np.asarray(state.legal_action_mask)
            actions = jax.device_put((rng.random(masks.shape) * masks).argmax(axis=1))
            jax.block_until_ready((state, actions))
            began = time.perf_counter()
            state = jax.block_until_ready(step(state, actions))
            seconds += time.perf_counter() - began
            steps += GAMES_IN_STEP
            state = compiled_restart(state)
        return steps / seconds

    # The first run compiles.
    trial()
    return trial


def environments() -> None:
    ours = partial(pettingzoo_game, pettingzoo.env())
    theirs = partial(pettingzoo_game, connect_four_v3.env())
    compare("PettingZoo", partial(steps_a_second, ours), partial(steps_a_second, theirs))
    theirs = partial(open_spiel_game, pyspiel.load_game("connect_four"))
    compare("OpenSpiel", partial(steps_a_second, our_game), partial(steps_a_second, theirs))
    compare("pgx", partial(vector_steps, vector.VectorEnv(GAMES_IN_STEP, seed=0)), pgx_trial())


def positions(count: int, discs: range) -> list[c4.Game]:
    """Each from a game of its own at the medium level, after two random moves."""
    rng = random.Random(1)
    games: list[c4.Game] = []
    while len(games) < count:
        game = c4.Game([rng.randrange(7), rng.randrange(7)])
        player = c4.Opponent("medium", rng.getrandbits(64))
        wanted = rng.choice(discs)
        while game.discs < wanted and not game.is_over:
            game.play(player(game))
        if not game.is_over:
            games.append(game)
    return games


def compare_solvers(name: str, games: list[c4.Game]) -> None:
    expected = c4.Solver().analyze_many(games)
    peer = bitbully.BitBully(opening_book="12-ply-dist")
    boards = [bitbully.Board(game.moves) for game in games]

    def ours(threads: int) -> float:
        began = time.perf_counter()
        c4.Solver(threads).analyze_many(games)
        return len(games) / (time.perf_counter() - began)

    def theirs() -> float:
        peer.reset_transposition_table()
        began = time.perf_counter()
        answers = [peer.score_all_moves(board) for board in boards]
        seconds = time.perf_counter() - began
        table = [[scores.get(column, c4.FULL) for column in range(7)] for scores in answers]
        if table != expected.tolist():
            raise SystemExit("the scores differ")
        return len(games) / seconds

    compare(f"{name}, two threads over one", partial(ours, 2), partial(ours, 1))
    compare(f"{name}, one thread over BitBully", partial(ours, 1), theirs, BITBULLY_TURNS)


def solver() -> None:
    compare_solvers("2 to 11 discs", positions(150, range(2, 12)))
    compare_solvers("12 to 23 discs", positions(1500, range(12, 24)))
    compare_solvers("24 to 35 discs", positions(20_000, range(24, 36)))


def memory() -> None:
    """The peak of a new process, whose batch is a generator."""
    moves = "\n".join(game.to_text() for game in positions(5000, range(20, 36)))
    script = """
import itertools, sys
import connect4_engine as c4
games = itertools.islice(itertools.cycle(sys.stdin.read().split()), int(sys.argv[1]))
scores = c4.Solver().analyze_many(games)
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1]
print(f"{len(scores):,} positions: {int(peak) / 1024:.0f} MiB, the result {scores.nbytes / 2**20:.1f}")
"""
    for count in [10_000, 100_000, 500_000]:
        subprocess.run(
            [sys.executable, "-c", script, str(count)], input=moves, text=True, check=True
        )


if __name__ == "__main__":
    parts = {"environments": environments, "solver": solver, "memory": memory}
    for part in sys.argv[1:] or parts:
        parts[part]()
