"""A Gymnasium environment: one agent against the computer at any level, or against a function.

It needs `pip install "connect4-engine[gymnasium]"`. Importing this module registers
"Connect4-v0", so `gymnasium.make("connect4_engine.gymnasium:Connect4-v0")` works anywhere.

>>> env = Connect4Env("easy", player=1)
>>> observation, info = env.reset(seed=0)
>>> observation, reward, terminated, truncated, info = env.step(3)
>>> int(observation.sum())
2
"""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._actions import is_full_column
from ._native import Game
from ._opponent import Opponent
from ._rendering import RENDER_MODES, Rendering, check_render_mode, render
from ._types import Agent, Int8Array

__all__ = ["Connect4Env"]

_CELL_PIXELS = 64


class Connect4Env(gymnasium.Env[Int8Array, SupportsIndex]):
    """A step is the agent's move and the reply of `opponent`.

    That is one of LEVELS, or a function that gets a copy of the Game and returns a column.

    The agent is `player` 1, who begins, or 2. By default each game draws one. An observation is
    an int8 array of (rows, columns, 2), with the agent's discs in plane 0 and row 0 on top. The
    info has "action_mask" and "player". A win pays 1, a tie 0 and a loss -1. A move in a full
    column loses, with "illegal" in the info, or "opponent_illegal" if it was the function's.

    `game` is the Game so far, to give to a Solver.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        opponent: str | Agent = "medium",
        *,
        player: int | None = None,
        rows: int = 6,
        columns: int = 7,
        connect: int = 4,
        render_mode: str | None = None,
    ) -> None:
        if player not in (None, 1, 2):
            raise ValueError(f"player is 1, 2, or None for either, not {player!r}")
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self.game = Game(None, rows, columns, connect)
        self.action_space = gymnasium.spaces.Discrete(columns)
        self.observation_space = gymnasium.spaces.Box(0, 1, (rows, columns, 2), np.int8)
        self._opponent = Opponent(opponent)
        self._wanted_player = player
        self._player = 1
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Int8Array, dict[str, Any]]:
        """Starts a new game, in which the opponent may have made the first move."""
        super().reset(seed=seed)
        self._opponent.seed = int(self.np_random.integers(2**63))
        self._player = self._wanted_player or int(self.np_random.integers(1, 3))
        self.game = Game(None, self.game.rows, self.game.columns, self.game.connect)
        self._is_playing = True
        self._reply()
        return self.game.observation(self._player), self._info()

    def step(self, action: SupportsIndex) -> tuple[Int8Array, float, bool, bool, dict[str, Any]]:
        """Plays a column and, unless that ends the game, the opponent's reply."""
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("no game is under way; call reset() first")
        if is_full_column(self.game, action):
            self._is_playing = False
            info = {**self._info(), "illegal": True}
            return self.game.observation(self._player), -1.0, True, False, info
        self.game.play(action)
        if not self._reply():
            self._is_playing = False
            info = {**self._info(), "opponent_illegal": True}
            return self.game.observation(self._player), 1.0, True, False, info
        self._is_playing = not self.game.is_over
        reward = 0.0
        if self.game.winner is not None:
            reward = 1.0 if self.game.winner == self._player else -1.0
        return self.game.observation(self._player), reward, self.game.is_over, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which columns can be played, under the name that masked learners look for."""
        return self.game.action_mask().astype(np.bool_)

    def render(self) -> Rendering:
        """The board as an image for "rgb_array", or as text for "ansi". "human" prints it."""
        width = _CELL_PIXELS * self.game.columns
        return render(self.game, self.render_mode, width, _CELL_PIXELS * self.game.rows)

    def _reply(self) -> bool:
        """Plays the opponent's move, if it is to move. False if it chose a full column."""
        if self.game.to_move not in (None, self._player):
            column = self._opponent(self.game)
            if is_full_column(self.game, column):
                return False
            self.game.play(column)
        if self.render_mode == "human":
            self.render()
        return True

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.game.action_mask(), "player": self._player}


gymnasium.register("Connect4-v0", entry_point="connect4_engine.gymnasium:Connect4Env")
