"""Trains a small network on the solver's labels, with numpy alone, and grades it."""

import random
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import connect4_engine as c4

Array = NDArray[np.float32]

POSITIONS = 40_000
HIDDEN = 128
EPOCHS = 25
BATCH = 128
# Earlier positions take the solver much longer.
FEWEST_DISCS = 14


def positions(count: int) -> list[c4.Game]:
    """Distinct positions from quick games, in which every fifth move is random."""
    rng = random.Random(0)
    found: dict[c4.Game, None] = {}
    while len(found) < count:
        game, player = c4.Game(), c4.Opponent("easy", seed=rng.getrandbits(64))
        while not game.is_over:
            if game.discs >= FEWEST_DISCS:
                found[game] = None
            game = game.after(
                rng.choice(game.legal_moves()) if rng.random() < 0.2 else player(game)
            )
    return list(found)[:count]


def features(game: c4.Game) -> Array:
    """For each column, the 7 by 7 cells around its landing cell: ours, theirs, and the empty."""
    planes = game.observation()
    cells = np.zeros((game.rows + 7, game.columns + 6, 3), np.int8)
    cells[4:-3, 3:-3] = np.dstack([planes, 1 - planes.sum(axis=2)])
    room = cells[..., 2].sum(axis=0)[3:-3]
    windows = [cells[top : top + 7, left : left + 7] for left, top in enumerate(room)]
    return np.reshape(windows, (game.columns, -1)).astype(np.float32)


def train(inputs: Array, scores: NDArray[np.int8]) -> tuple[Array, Array]:
    """The two layers of a network that rates a column, and learns to rate the best ones highest."""
    rng = np.random.default_rng(0)
    targets = np.exp((scores - scores.max(axis=1, keepdims=True).astype(np.float32)) / 2)
    targets /= targets.sum(axis=1, keepdims=True)
    first = rng.normal(0, 0.1, (inputs.shape[2], HIDDEN)).astype(np.float32)
    second = rng.normal(0, 0.05, HIDDEN).astype(np.float32)
    for epoch in range(EPOCHS):
        rate = 0.5 * (1 - epoch / EPOCHS) / BATCH
        for batch in np.array_split(rng.permutation(len(inputs)), len(inputs) // BATCH):
            seen = inputs[batch].reshape(-1, inputs.shape[2])
            hidden = np.maximum(seen @ first, 0)
            ratings = np.where(scores[batch] == c4.FULL, -np.inf, (hidden @ second).reshape(-1, 7))
            chances = np.exp(ratings - ratings.max(axis=1, keepdims=True))
            error = (chances / chances.sum(axis=1, keepdims=True) - targets[batch]).ravel()
            first -= rate * (seen.T * error) @ (hidden > 0) * second
            second -= rate * error @ hidden
    return first, second


def learn(count: int) -> Callable[[c4.Game], int]:
    """An agent that has learned from so many positions. It searches nothing."""
    games = positions(count)
    scores = c4.Solver().analyze_many(games, progress=True)
    first, second = train(np.stack([features(game) for game in games]), scores)

    def agent(game: c4.Game) -> int:
        ratings = np.maximum(features(game) @ first, 0) @ second
        return max(game.legal_moves(), key=lambda column: ratings[column])

    return agent


if __name__ == "__main__":
    print(c4.grade(learn(POSITIONS), progress=True))
