"""Signs of life during long work."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ._errors import WrongType
from ._types import Progress

BAR_WIDTH = 30
SECONDS_BETWEEN_DRAWINGS = 0.2


class Bar:
    """One line on sys.stderr, which a notebook shows as a terminal does."""

    def __init__(self, total: int | None, things: str) -> None:
        self.total = total
        self.things = things
        self.done = 0
        self.began = time.monotonic()
        self.drawn = self.began

    def update(self, done: int) -> None:
        self.done = done
        if time.monotonic() - self.drawn >= SECONDS_BETWEEN_DRAWINGS:
            self.draw("")

    def draw(self, end: str) -> None:
        self.drawn = time.monotonic()
        count = f"{self.done:,}"
        if self.total:
            filled = "=" * (BAR_WIDTH * self.done // self.total)
            count = f"[{filled:{BAR_WIDTH}}] {count}/{self.total:,}"
        line = f"\r{count} {self.things}, {self.drawn - self.began:.0f} s"
        print(line, end=end, file=sys.stderr, flush=True)


@contextmanager
def reporting(
    progress: Progress, total: int | None, things: str
) -> Iterator[Callable[[int], object]]:
    """Gives a function that passes on how many things are done, in the way that was asked for."""
    if callable(progress):
        yield lambda done: progress(done, total)
    elif progress is True:
        bar = Bar(total, things)
        try:
            yield bar.update
        finally:
            bar.draw("\n")
    elif not progress:
        yield lambda _done: None
    else:
        raise WrongType(f"progress is True, False or a function, not {progress!r}")
