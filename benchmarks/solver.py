"""Times the solver beside a peer, on the same positions in the same run.

    python3 benchmarks/solver.py POSITIONS [--first N] [--peer COMMAND]... [-- OPTIONS]

POSITIONS holds `MOVES SCORE` lines. A peer is given such a file as its last argument. It
solves each line from an empty table, and prints `{"wrong": N, "seconds": S}` without the
time that it spent clearing. OPTIONS go to `connect4 bench`.
"""

import argparse
import json
import shlex
import statistics
import subprocess
import tempfile
from pathlib import Path


def seconds(command: list[str]) -> float:
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    if report["wrong"]:
        raise SystemExit(f"{command[0]} had {report['wrong']} scores wrong")
    return float(report["seconds"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("positions", type=Path)
    parser.add_argument("options", nargs="*")
    parser.add_argument("--first", type=int)
    parser.add_argument("--peer", action="append", default=[])
    parser.add_argument("--program", default="target/release/connect4")
    arguments = parser.parse_intermixed_args()

    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(arguments.positions.read_text().splitlines(keepends=True)[: arguments.first])
        file.flush()
        ours = [arguments.program, "bench", file.name, "--json", "--no-book", *arguments.options]
        # Before and after the peers, so that a change in the machine's load shows in both.
        times = [seconds(ours)]
        peers = {peer: seconds([*shlex.split(peer), file.name]) for peer in arguments.peer}
        times += [seconds(ours), seconds(ours)]
    median = statistics.median(times)
    print(f"{arguments.positions.stem}: {median:.3f} s ({min(times):.3f} to {max(times):.3f})")
    for peer, time in peers.items():
        print(f"  {peer}: {time:.3f} s, {time / median:.1f} times as long")


if __name__ == "__main__":
    main()
