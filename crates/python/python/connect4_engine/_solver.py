"""Exact scores."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sized
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np

from ._errors import WrongType
from ._native import Engine
from ._progress import reporting
from ._review import MoveReview, move_review
from ._types import Int8Array, Position, Progress

DEFAULT_MEMORY_MIB = 256
# Few enough to take little memory, and so many that the threads seldom wait for the last one.
GAMES_AT_A_TIME = 8192


@dataclass(frozen=True)
class Prospect:
    """What a column is worth to the side to move."""

    column: int
    chances: float
    """The score to expect, from 0 to 1, where a draw counts a half."""
    proven: bool
    """Whether that is the result of perfect play, and no estimate."""


class Solver:
    """Finds exact scores, on any board with columns * (rows + 1) <= 128.

    A score belongs to the side to move. Above 0 it wins, the sooner the higher; 0 is a draw.

    Keep one solver, because it remembers its work. It uses `threads` threads, by default all
    cores, and takes up to `memory_mib` as a search needs it. `book` makes the openings of the
    classic board quick. None of these changes a score.

    Wherever a game is wanted, a move string or a board's array will do. A finished game raises a
    ValueError, and a search that outlasts `time_limit` seconds raises OutOfTime. Every search
    releases the interpreter's lock, and stops on Ctrl-C. Threads that share a solver search side by
    side, each with its own memory. A pickled solver keeps only its settings.
    """

    def __init__(
        self, threads: int | None = None, book: bool = True, *, memory_mib: int = DEFAULT_MEMORY_MIB
    ) -> None:
        if book not in (True, False):
            raise WrongType(f"book is True or False, not {book!r}")
        self._engine = Engine(threads, memory_mib, bool(book))
        self._threads = threads
        self._book = book
        self._memory_mib = memory_mib

    def solve(self, game: Position, *, time_limit: float | None = None) -> int:
        """The score of `game`."""
        return self._engine.solve(game, time_limit)

    def outcome(self, game: Position, *, time_limit: float | None = None) -> int:
        """1 if the side to move wins, 0 for a draw and -1 for a loss. It is quicker than solve."""
        return self._engine.outcome(game, time_limit)

    def analyze(self, game: Position, *, time_limit: float | None = None) -> list[int | None]:
        """The score of each column for the side to move, or None for a full one."""
        return self._engine.analyze(game, time_limit)

    def chances(self, game: Position, *, time_limit: float | None = 0.1) -> list[Prospect]:
        """Each legal column's chances, the best first, on a board of any size.

        It never runs out of time: what is not proven by then is estimated. Asked about the same
        game again, it goes on from where it stopped.
        """
        return [Prospect(*fields) for fields in self._engine.chances(game, time_limit)]

    def best_move(self, game: Position, *, time_limit: float | None = None) -> int:
        """A column with the top score: the one nearest the centre, and then the left one."""
        return self._engine.best_move(game, time_limit)

    def best_line(self, game: Position, *, time_limit: float | None = None) -> list[int]:
        """The best move for each side in turn, to the end of the game."""
        return self._engine.best_line(game, time_limit)

    def review(self, game: Position, *, time_limit: float | None = None) -> list[MoveReview]:
        """The coach's verdict on each move of `game`, which may be finished.

        `time_limit` is for each move. Without it, a move off the classic board gets a second, or
        on a board of 50 cells or more the whole review takes about three.
        """
        return [move_review(fields) for fields in self._engine.review(game, time_limit)]

    def analyze_many(
        self,
        games: Iterable[Position],
        *,
        time_limit: float | None = None,
        progress: Progress = False,
    ) -> Int8Array:
        """An int8 array of (games, columns) with each column's score, and FULL for a full one.

        `games` are on one board. Each is a game, a move string, or the array of a board or an
        observation where four discs win; a stack of such arrays will do too. A list is checked
        before any of it is searched. A generator is read as the work goes on.

        `time_limit` is for each game, and a score that it cuts short is UNPROVEN. `progress` is
        True for a bar, or a function that hears how many games are done, and of how many.
        """
        if isinstance(games, str | bytes | Mapping) or not isinstance(games, Iterable):
            raise WrongType(f"games is a list of games, not {type(games).__name__}")
        if isinstance(games, np.ndarray) and (games.ndim in (0, 2) or games.shape[2:] == (2,)):
            raise ValueError(
                f"an array of the shape {games.shape} may be one position; give [array] for that, "
                "or list(array) for several"
            )
        batch = self._engine.batch(time_limit)
        total = len(games) if isinstance(games, Sized) else None
        if isinstance(games, Collection) and len(games) > GAMES_AT_A_TIME:
            for start, part in _parts(games):
                batch.check(part, start)
        scores = bytearray()
        with reporting(progress, total, "positions") as report:
            for start, part in _parts(games):
                scores += batch.analyze(part, start, report)
                report(start + len(part))
        return np.frombuffer(scores, np.int8).reshape(-1, batch.columns)

    def clear(self) -> None:
        """Forgets all earlier work, and gives back its memory."""
        self._engine.clear()

    def __reduce__(self) -> tuple["partial[Solver]", tuple[int | None, bool]]:
        return partial(Solver, memory_mib=self._memory_mib), (self._threads, self._book)

    def __repr__(self) -> str:
        return f"Solver(threads={self._threads}, book={self._book}, memory_mib={self._memory_mib})"


def _parts(games: Iterable[object]) -> Iterator[tuple[int, list[object]]]:
    """`games`, a part at a time, each with the index of its first."""
    remaining = iter(games)
    start = 0
    while part := list(islice(remaining, GAMES_AT_A_TIME)):
        yield start, part
        start += len(part)
