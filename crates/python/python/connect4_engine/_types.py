"""The types that several modules name."""

from collections.abc import Callable, Iterable
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._native import Game

Int8Array = NDArray[np.int8]

Position = Game | str | Iterable[SupportsIndex] | NDArray[np.integer]
"""A game, text that Game reads, a list of columns from 0, or a board's array."""

Agent = Callable[[Game], SupportsIndex]
"""A function from a game to a column from 0."""

Progress = bool | Callable[[int, int | None], object]
"""True for a bar on stderr, or a function that hears how many are done, and of how many."""
