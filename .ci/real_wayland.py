"""Plays a game under Weston, which shows its output in an X window so that it can be read."""

import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import Desktop, desktop, running, wait_for
from real_window import board_edges, winning_marks_shown

GAME = [4, 7, 5, 7, 3, 7, 2]
SOCKET = "wayland-test"
WESTON = ["weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config"]


def play(program: str, screen: Desktop) -> None:
    # With no DISPLAY, the game can't fall back to X11.
    env = {name: value for name, value in screen.env.items() if name != "DISPLAY"}
    env["WAYLAND_DISPLAY"] = SOCKET
    with running([program, "window", "--mute"], env=env, stderr=subprocess.DEVNULL) as game:
        edges = wait_for("the board", lambda: board_edges(screen))
        assert edges
        # Weston can lose a key that comes just as it gets the focus, so it gets that first.
        screen.run("xdotool", "mousemove", str(edges[0]), "400")
        window = screen.run("xdotool", "getmouselocation").stdout.split("window:")[1].strip()
        screen.run("xdotool", "windowfocus", "--sync", window)
        for column in GAME:
            assert not winning_marks_shown(screen), "the game was won too soon"
            x = edges[0] + (edges[1] - edges[0]) * (2 * column - 1) // 14
            screen.run("xdotool", "mousemove", str(x), "400", "click", "1")
        wait_for("the winning discs", lambda: winning_marks_shown(screen))
        screen.run("xdotool", "key", "ctrl+q")
        assert game.wait(30) == 0


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as home, desktop(Path(home)) as screen:
        weston = [*WESTON, f"--socket={SOCKET}", "--width=640", "--height=720"]
        with running(weston, env=screen.env, stderr=subprocess.DEVNULL):
            wait_for("Weston", (screen.home / SOCKET).exists)
            play(program, screen)
    print("wayland: a game is played by mouse and won, and Ctrl+Q quits")


if __name__ == "__main__":
    main(sys.argv[1])
