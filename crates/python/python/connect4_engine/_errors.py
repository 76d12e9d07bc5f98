"""The package's own exceptions."""

Proven = int | list[int | None]


class WrongType(TypeError, ValueError):
    """An argument of the wrong type. Like all bad input, it is a ValueError too."""


class OutOfTime(TimeoutError):
    """The time limit ran out.

    The score is proven to lie from `low` to `high`. After `analyze`, each of those is a list,
    with None for a full column.
    """

    def __init__(self, low: Proven, high: Proven) -> None:
        super().__init__(f"the time ran out with the score from {low} to {high}")
        self.low = low
        self.high = high

    def __reduce__(self) -> tuple[type["OutOfTime"], tuple[Proven, Proven]]:
        return OutOfTime, (self.low, self.high)
