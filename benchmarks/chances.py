"""Compares the chances that `analyze` gives with how games really ended.

    connect4 arena perfect perfect --columns 8 --rows 8 --openings 6 --time 0.01 --threads 1 --out 8x8.txt
    python3 benchmarks/chances.py 8x8.txt 9x8.txt

Each file is named for its board. Some moves of each game are analysed for a tenth of a second, from the
last random one on. Moves whose outcome is proven are left out.
"""

import argparse
import json
import math
import random
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

BANDS = 5


class Sample(NamedTuple):
    """A move's estimated chances, and the points that its player went on to get."""

    chances: float
    points: float


def samples(path: Path, arguments: argparse.Namespace) -> Iterator[Sample]:
    """Analyses some moves of each game in `path`."""
    columns, rows = path.stem.split("x")
    board = ["--columns", columns, "--rows", rows, "--json"]
    rng = random.Random(1)
    for line in path.read_text().splitlines():
        text = line.split("#")[0].strip()
        moves = text.replace(",", " ").split() if int(columns) > 9 else list(text)
        is_won = line.endswith("wins")
        # Later moves are mostly proven, or all but decided.
        early = range(arguments.openings - 1, max(arguments.openings, len(moves) // 2))
        for ply in rng.sample(early, min(arguments.moves, len(early))):
            command = [arguments.program, "analyze", ",".join(moves[:ply]), *board, "--time=0.1"]
            answer = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
            chances = answer["estimates"][int(moves[ply]) - 1] if "estimates" in answer else 0
            if 0 < chances < 1 and chances != 0.5:
                yield Sample(chances, (len(moves) - ply) % 2 if is_won else 0.5)


def surprise(found: list[Sample], factor: float) -> float:
    """How badly the chances foretell the points, if the logarithms of their odds are scaled by `factor`."""
    total = 0.0
    for chances, points in found:
        scaled = 1 / (1 + (1 / chances - 1) ** factor)
        total -= points * math.log(scaled) + (1 - points) * math.log(1 - scaled)
    return total


def main() -> None:
    """Prints the chances and the points in each band of chances."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path, nargs="+")
    parser.add_argument("--openings", type=int, default=6, help="the random moves that each game starts with")
    parser.add_argument("--moves", type=int, default=2, help="how many moves of each game to analyse")
    parser.add_argument("--program", default="target/release/connect4")
    arguments = parser.parse_args()

    found = [sample for path in arguments.games for sample in samples(path, arguments)]
    for band in range(BANDS):
        members = [sample for sample in found if int(sample.chances * BANDS) == band]
        said = statistics.mean(sample.chances for sample in members)
        scored = statistics.mean(sample.points for sample in members)
        print(f"{len(members):5} moves: said {said:.1%}, scored {scored:.1%}")
    best = min((step / 20 for step in range(5, 60)), key=lambda factor: surprise(found, factor))
    print(f"These games would be fitted best by {best} times the present CALIBRATION.")


if __name__ == "__main__":
    main()
