"""Pastes into the real window from another program, and copies back out of it."""

import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import Desktop, desktop, running, wait_for
from real_window import board_edges, winning_marks_shown

WON_GAME_AS_CELLS = "d1 d2 e1 e2 c1 c2 b1"
WON_GAME_AS_DIGITS = "4455332"


def clipboard_text(screen: Desktop) -> str:
    return screen.run("xclip", "-selection", "clipboard", "-out").stdout


def paste_and_copy(program: str, screen: Desktop) -> None:
    source = screen.home / "game.txt"
    source.write_text(WON_GAME_AS_CELLS)
    # With -quiet, xclip stays in the foreground and owns the clipboard until it is replaced.
    owner = ["xclip", "-selection", "clipboard", "-quiet", str(source)]
    with (
        running(owner, env=screen.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL),
        running([program, "window", "--mute"], env=screen.env),
    ):
        wait_for("the board", lambda: board_edges(screen))
        wait_for("the other program's text", lambda: clipboard_text(screen) == WON_GAME_AS_CELLS)
        window = screen.run("xdotool", "search", "--name", "^Connect 4$").stdout.strip()
        screen.run("xdotool", "windowfocus", "--sync", window)

        screen.run("xdotool", "key", "ctrl+v")
        wait_for("the pasted game", lambda: winning_marks_shown(screen))
        screen.run("xdotool", "key", "ctrl+c")
        wait_for("the copied moves", lambda: clipboard_text(screen) == WON_GAME_AS_DIGITS)


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as home, desktop(Path(home)) as screen:
        paste_and_copy(program, screen)
    print("clipboard: a game is pasted from xclip, and its moves are copied back")


if __name__ == "__main__":
    main(sys.argv[1])
