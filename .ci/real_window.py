"""Plays a game by mouse in the real window, and checks what is seen and heard."""

import subprocess
import sys
import tempfile
import time
from array import array
from pathlib import Path

from desktop import Desktop, desktop, recorded_sound, running, wait_for

GOLD = (0xFF, 0xD2, 0x3F)
GAME = [4, 7, 5, 7, 3, 7, 2]


def loud_samples(recording: Path) -> list[int]:
    data = recording.read_bytes()
    return [at for at, sample in enumerate(array("h", data[: len(data) // 2 * 2])) if abs(sample) > 3000]


def clicks_in(recording: Path) -> int:
    """Counts loud samples that follow a tenth of a second of quiet."""
    loud = loud_samples(recording)
    return sum(at - before > 4800 for before, at in zip([-9999, *loud], loud))


def board_edges(screen: Desktop) -> tuple[int, int] | None:
    blue = [x for x, (red, _, blue) in enumerate(screen.pixel_row(400)) if blue > red + 120]
    return (blue[0], blue[-1]) if blue else None


def winning_marks_shown(screen: Desktop) -> bool:
    return any(GOLD in screen.pixel_row(y) for y in range(400, 700, 10))


def play(program: str, screen: Desktop, recording: Path | None) -> None:
    with running([program, "window"], env=screen.env, stderr=subprocess.PIPE) as game:
        wait_for("the board", lambda: board_edges(screen))
        assert game.stderr
        window = screen.run("xdotool", "search", "--name", "^Connect 4$").stdout.strip()
        assert window, "no window is titled Connect 4"
        screen.run("xdotool", "windowfocus", window)

        def click(column: int) -> None:
            # On a small screen the window shrinks just after it opens.
            edges = wait_for("the board", lambda: board_edges(screen))
            x = edges[0] + (edges[1] - edges[0]) * (2 * column - 1) // 14
            screen.run("xdotool", "mousemove", str(x), "400", "click", "1")

        for drops, column in enumerate(GAME, 1):
            assert not winning_marks_shown(screen), "the game was won too soon"
            if recording and drops == len(GAME):
                assert clicks_in(recording) == drops - 1, "a click sounded without a drop"
                loud_per_click = len(loud_samples(recording)) / (drops - 1)
            click(column)
            if recording:
                wait_for(f"click {drops}", lambda: clicks_in(recording) >= drops)
                # One pause is long enough for the sound device to go to sleep.
                time.sleep(1.5 if drops == 3 else 0.2)
        wait_for("the winning discs", lambda: winning_marks_shown(screen))
        if recording:
            # The tune may run into the last click, so it is told by how long it is loud.
            wait_for("the winner's tune", lambda: len(loud_samples(recording)) > 12 * loud_per_click)
            time.sleep(1.5)
            heard = clicks_in(recording)
            click(7)
            time.sleep(1)
            assert clicks_in(recording) == heard, "a click sounded after the end"
        screen.run("xdotool", "key", "ctrl+q")
        assert game.wait(10) == 0
        assert (errors := game.stderr.read()) == b"", errors


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as home, desktop(Path(home)) as screen:
        with recorded_sound(screen) as recording:
            play(program, screen, recording)
        print(f"window: {len(GAME)} drops by mouse, each heard once, and the win is marked and heard")
        wait_for("the window to go", lambda: not board_edges(screen))
        screen.env["WAYLAND_DISPLAY"] = "stale"
        play(program, screen, None)
        print("window: plays silently with no sound server, and past a stale WAYLAND_DISPLAY")


if __name__ == "__main__":
    main(sys.argv[1])
