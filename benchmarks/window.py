"""Start-up time, idle CPU and memory of the window, beside another program's.

    python3 benchmarks/window.py target/release/connect4 /usr/games/gnome-four-in-a-row
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent.parent / ".ci"))
from desktop import Desktop, desktop, running, wait_for  # noqa: E402

RUNS = 11
IDLE_SECONDS = 5


def painted(screen: Desktop) -> bool:
    """Whether anything but the black root window is on the screen."""
    return any(pixel != (0, 0, 0) for pixel in screen.pixel_row(200))


def cpu_ticks(pid: int) -> int:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return int(fields[11]) + int(fields[12])


def peak_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def start(program: str, screen: Desktop, measure_idle: bool) -> float:
    wait_for("an empty screen", lambda: not painted(screen))
    began = time.perf_counter()
    with running([program], env=screen.env, stderr=subprocess.DEVNULL) as process:
        wait_for("the first frame", lambda: painted(screen), every=0.002)
        seconds = time.perf_counter() - began
        if measure_idle:
            screen.run("xdotool", "mousemove", "300", "300", "click", "--repeat", "3", "--delay", "600", "1")
            time.sleep(3)
            before = cpu_ticks(process.pid)
            time.sleep(IDLE_SECONDS)
            ticks = cpu_ticks(process.pid) - before
            print(f"{program}: peak {peak_mib(process.pid):.0f} MiB, {ticks} CPU ticks in {IDLE_SECONDS} idle seconds")
    return seconds


def main(programs: list[str]) -> None:
    with tempfile.TemporaryDirectory() as home, desktop(Path(home)) as screen:
        rounds = [[start(program, screen, False) for program in programs] for _ in range(RUNS)]
        for program, times in zip(programs, zip(*rounds)):
            print(f"{program}: first frame after {statistics.median(times) * 1000:.0f} ms (median of {RUNS})")
            start(program, screen, True)


if __name__ == "__main__":
    main(sys.argv[1:])
