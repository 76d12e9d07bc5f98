"""A PettingZoo environment that stands in for `connect_four_v3`, step for step.

It needs `pip install "connect4-engine[pettingzoo]"`.

>>> game = env()
>>> game.reset()
>>> game.step(3)
>>> game.agent_selection
'player_1'
"""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.env_logger import EnvLogger

from ._actions import is_full_column
from ._native import Game
from ._rendering import RENDER_MODES, Rendering, check_render_mode, render
from ._types import Int8Array

__all__ = ["Connect4Env", "env", "raw_env"]

_PLAYERS = {"player_0": 1, "player_1": 2}
_OPPONENTS = {"player_0": "player_1", "player_1": "player_0"}
# An image has as many pixels as one of connect_four_v3 at the same screen_scaling.
_WIDTH, _HEIGHT = 99, 86
# How many wrappers connect_four_v3.env() puts around its game.
_WRAPPERS = 3


class Connect4Env(AECEnv[str, Any, Any]):
    """Connect 4 for "player_0", who begins, and "player_1".

    An observation has "observation", an int8 array of (rows, columns, 2) with the agent's own
    discs in plane 0 and row 0 on top, and "action_mask". A win pays 1, and a loss -1. A move in
    a full column ends the game, with -1 for the mover and 0 for the other. A column that is not
    on the board raises a ValueError.

    `game` is the Game so far, to give to a Solver or an Opponent.
    """

    metadata = {  # noqa: RUF012
        "name": "connect_four_v3",
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        render_mode: str | None = None,
        screen_scaling: int = 9,
        *,
        rows: int = 6,
        columns: int = 7,
        connect: int = 4,
    ) -> None:
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self.screen_scaling = screen_scaling
        self.game = Game(None, rows, columns, connect)
        self.possible_agents = list(_PLAYERS)
        self.action_spaces = {agent: spaces.Discrete(columns) for agent in _PLAYERS}
        self.observation_spaces = {agent: _observation_space(rows, columns) for agent in _PLAYERS}
        self._start_game()

    @property
    def board(self) -> list[int]:
        """A copy of the cells, row by row from the top: 0 is empty, 1 first and 2 second."""
        return [int(cell) for cell in self.game.to_numpy().flat]

    @property
    def env(self) -> Any:
        """This environment again, for code that reaches under wrappers, as in `env.env.board`."""
        return _Inner(self, _WRAPPERS - 1)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The space of an agent's columns."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. Nothing in it is left to chance, so the seed changes nothing."""
        self._start_game()

    def observe(self, agent: str) -> dict[str, Int8Array]:
        """The board as `agent` sees it. Its mask is empty unless it is the selected agent."""
        if agent not in _PLAYERS:
            raise ValueError(f"there is no agent {agent!r}; the agents are player_0 and player_1")
        if agent != self.agent_selection:
            mask = np.zeros(self.game.columns, np.int8)
        elif self.game.is_over:
            # connect_four_v3 still shows the columns that have room.
            mask = (self.game.to_numpy()[0] == 0).astype(np.int8)
        else:
            mask = self.game.action_mask()
        return {"observation": self.game.observation(_PLAYERS[agent]), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Plays a column for the selected agent or, once the game is over, takes its None."""
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
            return
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"it is the turn of {mover}, whose action is a column, not None")
        if is_full_column(self.game, action):
            self._forfeit(mover)
            return
        self.game.play(action)
        self.agent_selection = _OPPONENTS[mover]
        if self.game.is_over:
            self._end_game(mover)
        if self.render_mode == "human":
            self.render()

    def render(self) -> Rendering:
        """The board as an image for "rgb_array", or as text for "ansi". "human" prints it."""
        width = _WIDTH * self.screen_scaling
        return render(self.game, self.render_mode, width, _HEIGHT * self.screen_scaling)

    def close(self) -> None:
        """Does nothing, because nothing is held open."""

    def _start_game(self) -> None:
        self.game = Game(None, self.game.rows, self.game.columns, self.game.connect)
        self.agents = list(_PLAYERS)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(_PLAYERS, 0)
        self._cumulative_rewards = dict.fromkeys(_PLAYERS, 0)
        self.terminations = dict.fromkeys(_PLAYERS, False)
        self.truncations = dict.fromkeys(_PLAYERS, False)
        self.infos = {agent: {} for agent in _PLAYERS}

    def _end_game(self, mover: str) -> None:
        if self.game.winner is not None:
            self.rewards[mover] = 1
            self.rewards[_OPPONENTS[mover]] = -1
        self.terminations = dict.fromkeys(_PLAYERS, True)
        self._accumulate_rewards()

    def _forfeit(self, mover: str) -> None:
        EnvLogger.warn_on_illegal_move()
        self.rewards[mover] = -1.0
        self.terminations = dict.fromkeys(_PLAYERS, True)
        self.truncations = dict.fromkeys(_PLAYERS, True)
        self._accumulate_rewards()
        self._deads_step_first()


class _Inner:
    """Stands for an environment. Its own `env` goes only `depth` further, so that a loop that
    unwraps until there is no `env` comes to an end."""

    def __init__(self, outer: Connect4Env, depth: int) -> None:
        vars(self).update(_outer=outer, _depth=depth)

    def __getattr__(self, name: str) -> Any:
        if name == "env" and self._depth > 0:
            return _Inner(self._outer, self._depth - 1)
        # A copy is asked for attributes before it has any.
        if name in ("env", "_outer") or name.startswith("__"):
            raise AttributeError(name)
        return getattr(self._outer, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._outer, name, value)


def _observation_space(rows: int, columns: int) -> spaces.Dict:
    planes = spaces.Box(0, 1, (rows, columns, 2), np.int8)
    return spaces.Dict(
        {"observation": planes, "action_mask": spaces.Box(0, 1, (columns,), np.int8)}
    )


# The names that PettingZoo's own modules have. No wrapper is needed, so they are the same.
env = Connect4Env
raw_env = Connect4Env
