"""The computer's levels."""

import operator

from ._errors import WrongType
from ._native import Engine, Game, check_time_limit, checked_level, checked_seed
from ._solver import DEFAULT_MEMORY_MIB
from ._types import Agent, Position


class Opponent:
    """The computer at one of LEVELS, on any board. Call it with a game to get its column.

    Its move depends only on the game and `seed`, so give it another seed for another game. With
    no seed it draws one. "perfect" is exact on the classic board, and elsewhere thinks for a
    second; `time_limit` sets its seconds for a move on any board, and then the move depends on
    the clock too.

    In place of a level it takes a function from a Game to a column, which then chooses every move.
    """

    def __init__(
        self,
        level: str | Agent = "perfect",
        seed: int | None = None,
        *,
        time_limit: float | None = None,
    ) -> None:
        check_time_limit(time_limit)
        self.level = level if callable(level) else checked_level(level)
        self.seed = checked_seed(seed)
        self.time_limit = time_limit
        self._engine = _new_engine()

    def __call__(self, game: Position) -> int:
        """The column that it plays in `game`, from 0."""
        if callable(self.level):
            return ask(self.level, Game(game))
        return self._engine.choose(game, self.level, checked_seed(self.seed), self.time_limit)

    def __getstate__(self) -> tuple[str | Agent, int, float | None]:
        return self.level, self.seed, self.time_limit

    def __setstate__(self, state: tuple[str | Agent, int, float | None]) -> None:
        self.level, self.seed, self.time_limit = state
        self._engine = _new_engine()

    def __repr__(self) -> str:
        return f"Opponent({self.level!r}, seed={self.seed}, time_limit={self.time_limit})"


def ask(agent: Agent, game: Game) -> int:
    """The number that `agent` answers `game` with. It gets a copy, which it may change."""
    column = agent(game.copy())
    try:
        return operator.index(column)
    except TypeError:
        raise WrongType(f"the agent answered {game!r} with {column!r}, and no column") from None


def _new_engine() -> Engine:
    return Engine(None, DEFAULT_MEMORY_MIB, True)
