"""The coach's verdict on a move."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Plan:
    """A rule for all of the winner's later moves, proven against every defence.

    Win if you can, and block if you must. Never play right under a threat of the opponent,
    unless every move does. Of the moves left take a cell in `first`, or else one that its
    column allows, or else any.
    """

    columns: list[Literal["avoid", "even", "odd", "any"]]
    """What each column allows. Here rows are even or odd counted from 1 at the bottom."""
    first: list[tuple[int, int]]
    """The (row, column) of each cell to take as soon as possible, with row 0 on top."""


@dataclass(frozen=True)
class Why:
    """The win that a mistake allowed or missed."""

    kind: Literal["tactic", "plan", "deep"]
    """After `line`, a tactic wins at once, and a plan by its rule. Deep has no short reason."""
    side: int
    """Who wins: 1 or 2."""
    line: list[int]
    """The moves that set it up: after a blunder, or in place of a missed win."""
    cells: list[tuple[int, int]]
    """The (row, column) of each cell that the reason points at, with row 0 on top."""
    plan: Plan | None = None


@dataclass(frozen=True)
class MoveReview:
    """One move of a game, judged."""

    player: int
    """Who moved: 1 or 2."""
    column: int
    score: int | None
    """The move's score for its player, or None if it was not proven exactly in time."""
    best: list[int]
    """The columns with the top score, if that is proven."""
    verdict: Literal["best", "good", "missed-win", "blunder", "unknown"]
    reason: str
    """The verdict in words, with columns from 0. The first player is black, the second red."""
    why: Why | None
    """Given for a blunder or a missed win."""
    chances: float = 0.5
    """The score that its player can expect after it, from 0 to 1. With no proof it is a guess."""
    likely_mistake: bool = False
    """Whether the verdict is unknown, but another column's chances look much better."""


def move_review(fields: dict[str, Any]) -> MoveReview:
    """The review with the native module's `fields`."""
    if why := fields["why"]:
        if "plan" in why:
            why["plan"] = Plan(*why["plan"])
        fields["why"] = Why(**why)
    return MoveReview(**fields)
