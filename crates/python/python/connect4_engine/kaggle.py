"""Agents for Kaggle's ConnectX, and its boards as games.

>>> act = agent("hard")
>>> act({"board": [0] * 42, "mark": 1}, {"rows": 6, "columns": 7, "inarow": 4}) in range(7)
True
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np

from ._native import Game, checked_seed
from ._opponent import Opponent
from ._types import Agent

__all__ = ["agent", "to_game"]

_Fields = Mapping[str, Any]

# Kaggle's own time for a move, in seconds.
_USUAL_TIMEOUT = 2
_SHARE_OF_TIMEOUT = 0.5


def to_game(observation: _Fields, configuration: _Fields) -> Game:
    """The position in a ConnectX observation."""
    try:
        board = np.reshape(observation["board"], (configuration["rows"], configuration["columns"]))
        return Game.from_numpy(board, configuration["inarow"])
    except KeyError as key:
        raise ValueError(f"the observation or the configuration has no {key}") from None


def agent(
    level: str | Agent = "perfect", seed: int | None = None
) -> Callable[[_Fields, _Fields], int]:
    """The computer at one of LEVELS, as a function that `kaggle_environments` can run.

    With a seed it repeats its games. On the classic board "perfect" is exact, and a rare slow
    move draws on the time that Kaggle keeps in reserve. On any other it takes half of the
    configuration's time for a move.

    In place of a level it takes your own function from a Game to a column.
    """
    return partial(_act, Opponent(level, seed), seed)


def _act(opponent: Opponent, seed: int | None, observation: _Fields, configuration: _Fields) -> int:
    game = to_game(observation, configuration)
    is_classic = (game.rows, game.columns, game.connect) == (6, 7, 4)
    timeout = configuration.get("actTimeout") or _USUAL_TIMEOUT
    opponent.time_limit = None if is_classic else _SHARE_OF_TIMEOUT * timeout
    opponent.seed = checked_seed(seed)
    return opponent(game)
