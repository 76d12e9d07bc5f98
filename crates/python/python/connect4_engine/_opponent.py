"""The computer's levels."""

from ._native import Engine, check_time_limit, checked_level, checked_seed
from ._solver import DEFAULT_MEMORY_MIB
from ._types import Position


class Opponent:
    """The computer at one of LEVELS, on any board. Call it with a game to get its column.

    Its move depends only on the game and `seed`, so give it another seed for another game. With
    no seed it draws one. "perfect" is exact on the classic board, and elsewhere thinks for a
    second; `time_limit` sets its seconds for a move on any board, and then the move depends on
    the clock too.
    """

    def __init__(
        self, level: str = "perfect", seed: int | None = None, *, time_limit: float | None = None
    ) -> None:
        check_time_limit(time_limit)
        self.level = checked_level(level)
        self.seed = checked_seed(seed)
        self.time_limit = time_limit
        self._engine = _new_engine()

    def __call__(self, game: Position) -> int:
        """The column that it plays in `game`, from 0."""
        return self._engine.choose(game, self.level, checked_seed(self.seed), self.time_limit)

    def __getstate__(self) -> tuple[str, int, float | None]:
        return self.level, self.seed, self.time_limit

    def __setstate__(self, state: tuple[str, int, float | None]) -> None:
        self.level, self.seed, self.time_limit = state
        self._engine = _new_engine()

    def __repr__(self) -> str:
        return f"Opponent({self.level!r}, seed={self.seed}, time_limit={self.time_limit})"


def _new_engine() -> Engine:
    return Engine(None, DEFAULT_MEMORY_MIB, True)
