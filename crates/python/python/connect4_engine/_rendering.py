"""A game as the environments show it."""

import numpy as np
from numpy.typing import NDArray

from ._native import COLOURS, Game

RENDER_MODES = ["human", "ansi", "rgb_array"]
# A disc's radius, as a share of its cell.
DISC_RADIUS = 0.4

Rendering = NDArray[np.uint8] | str | None


def check_render_mode(mode: str | None) -> None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"there is no render_mode {mode!r}; give one of {RENDER_MODES}, or None")


def render(game: Game, mode: str | None, width: int, height: int) -> Rendering:
    """The game as pixels or as text. For a human it is printed."""
    if mode == "rgb_array":
        return pixels(game, width, height)
    if mode == "ansi":
        return str(game)
    if mode == "human":
        print(game, end="\n\n")
    return None


def pixels(game: Game, width: int, height: int) -> NDArray[np.uint8]:
    """An image of (height, width, 3)."""
    rows, down = np.divmod((np.arange(height) + 0.5) * game.rows / height, 1)
    columns, across = np.divmod((np.arange(width) + 0.5) * game.columns / width, 1)
    is_in_slot = np.hypot(down[:, None] - 0.5, across - 0.5) < DISC_RADIUS
    discs = game.to_numpy()[np.ix_(rows.astype(int), columns.astype(int))]
    board = len(COLOURS) - 1
    return np.array(COLOURS, np.uint8)[np.where(is_in_slot, discs, board)]
