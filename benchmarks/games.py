"""Times analysis and review of whole 7x6 games, beside BitBully with its 21 MB book.

    pip install bitbully
    python3 benchmarks/games.py [GAMES [LEVEL [RANDOM_MOVES]]]

Each program starts every game with an empty table, and keeps it through the game.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import bitbully

PROGRAM = "target/release/connect4"


def good_games(count: int, level: str, openings: int) -> list[str]:
    """A level against itself and against the hard level, from some random moves."""
    games: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        for opponent in [level, "hard"]:
            file = Path(folder, str(len(games)))
            match = ["arena", level, opponent, f"--games={count // 2}", f"--openings={openings}", "--seed=1", f"--out={file}"]
            subprocess.run([PROGRAM, *match], check=True, capture_output=True)
            games += sorted(line.split()[0] for line in file.read_text().splitlines())
    return games


def ours(game: str) -> list[tuple[float, dict[int, int]]]:
    """The seconds and the column scores of each position, through a pipe."""
    answers = []
    with subprocess.Popen([PROGRAM, "analyze"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        for discs in range(len(game)):
            began = time.perf_counter()
            print(game[:discs] or "-", file=process.stdin, flush=True)
            scores = process.stdout.readline().split()[1:]
            seconds = time.perf_counter() - began
            answers.append((seconds, {column: int(score) for column, score in enumerate(scores) if score != "."}))
    return answers


def theirs(agent: bitbully.BitBully, game: str) -> list[tuple[float, dict[int, int]]]:
    agent.reset_transposition_table()
    answers = []
    for discs in range(len(game)):
        board = bitbully.Board([int(digit) - 1 for digit in game[:discs]])
        began = time.perf_counter()
        scores = agent.score_all_moves(board)
        answers.append((time.perf_counter() - began, scores))
    return answers


def review_seconds(game: str) -> float:
    began = time.perf_counter()
    subprocess.run([PROGRAM, "review", game], check=True, capture_output=True)
    return time.perf_counter() - began


def main(count: int = 40, level: str = "perfect", openings: int = 2) -> None:
    agent = bitbully.BitBully(opening_book="12-ply-dist")
    times: dict[str, list[float]] = {"connect4 analyze": [], "BitBully": []}
    reviews: list[tuple[float, float]] = []
    for game in good_games(count, level, openings):
        answers = [ours(game), theirs(agent, game)]
        if [scores for _, scores in answers[0]] != [scores for _, scores in answers[1]]:
            raise SystemExit(f"the scores differ in the game {game}")
        for seconds, found in zip(times.values(), answers):
            seconds += [time for time, _ in found]
        reviews.append((review_seconds(game), sum(time for time, _ in answers[1])))
    for name, seconds in times.items():
        median, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
        print(f"{name}: {len(seconds)} positions in {sum(seconds):.2f} s, median {median:.2f} ms, worst {worst:.0f} ms")
    quicker = sum(review < peer for review, peer in reviews)
    print(f"connect4 review: {sum(review for review, _ in reviews):.2f} s, quicker than BitBully in {quicker} of {len(reviews)} games")


if __name__ == "__main__":
    main(*(int(word) if word.isdigit() else word for word in sys.argv[1:]))
