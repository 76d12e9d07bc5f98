"""How an agent did."""

from dataclasses import dataclass

from ._native import Game

WORST_PRINTED = 3


@dataclass(frozen=True)
class Record:
    """The games against one level, half of which the agent began."""

    wins: int
    draws: int
    losses: int
    illegal: int
    """How many of the losses were by an illegal move."""

    @property
    def score(self) -> float:
        """The share of the points, from 0 to 1, where a draw counts half."""
        return (self.wins + self.draws / 2) / (self.wins + self.draws + self.losses)


@dataclass(frozen=True)
class Stage:
    """The agent's choices in positions where some move would throw away a win or a draw."""

    positions: int
    kept: int
    """In how many its move kept the result."""
    by_chance: float
    """The share that random moves would keep."""

    @property
    def share(self) -> float:
        """The share that it kept, from 0 to 1."""
        return self.kept / self.positions


@dataclass(frozen=True)
class Mistake:
    """A position in which the agent's move changed the result, or was illegal."""

    game: Game
    played: int
    scores: list[int | None]
    """The score of each column, or None for a full one."""

    @property
    def best(self) -> list[int]:
        """The columns with the top score."""
        top = max(score for score in self.scores if score is not None)
        return [column for column, score in enumerate(self.scores) if score == top]

    @property
    def score(self) -> int | None:
        """The score of the move that was played, or None if it was illegal."""
        return self.scores[self.played] if 0 <= self.played < len(self.scores) else None

    def __str__(self) -> str:
        result = "which is illegal" if self.score is None else f"scoring {self.score}"
        best = self.best[0]
        # A move string would count its columns from 1, and the rest of the line counts from 0.
        game = f"Game({self.game.moves})"
        return f"{game}: played {self.played}, {result}; {best} scores {self.scores[best]}"


@dataclass(frozen=True, repr=False)
class Grade:
    """How an agent did. It prints as a report."""

    levels: dict[str, Record]
    """By level."""
    stages: dict[str, Stage]
    """For the "opening", the "middle" and the "ending", which are each a third of the board."""
    worst: list[Mistake]
    """Up to ten mistakes, with the greatest loss of score first."""

    @property
    def kept(self) -> float:
        """The share of all positions in which it kept the result, from 0 to 1."""
        stages = self.stages.values()
        return sum(stage.kept for stage in stages) / sum(stage.positions for stage in stages)

    def __repr__(self) -> str:
        lines = []
        if self.levels:
            width = max(9, *map(len, self.levels))
            lines.append(f"{'Against':{width}}  Score   Won  Drawn   Lost")
            lines += [_record_line(name.ljust(width), it) for name, it in self.levels.items()]
            lines.append("")
        lines.append("Result     Kept  By chance  Positions")
        for name, stage in self.stages.items():
            lines.append(f"{name:9}{stage.share:6.0%}{stage.by_chance:11.0%}{stage.positions:11}")
        if self.worst:
            lines += ["", "Worst moves, with columns from 0"]
            lines += [str(mistake) for mistake in self.worst[:WORST_PRINTED]]
        return "\n".join(lines)


def _record_line(level: str, record: Record) -> str:
    line = f"{level}{record.score:7.0%}{record.wins:6}{record.draws:7}{record.losses:7}"
    return f"{line}, {record.illegal} by an illegal move" if record.illegal else line
