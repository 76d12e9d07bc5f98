"""The one illegal move that an environment answers with a loss, and not with an error."""

from typing import SupportsIndex

from ._native import Game


def is_full_column(game: Game, action: SupportsIndex) -> bool:
    """Whether `action` is a column of the board that has no room."""
    return action not in game.legal_moves() and action in range(game.columns)
