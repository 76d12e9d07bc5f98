"""The real window, started on a private desktop."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from desktop import Desktop, running, wait_for
from real_window import board_edges


@contextmanager
def game_window(program: str, screen: Desktop, *flags: str) -> Iterator[str]:
    """The id of a window that shows its board and has the keyboard."""
    with running([program, "window", *flags], env=screen.env, stderr=subprocess.DEVNULL):
        wait_for("the board", lambda: board_edges(screen))
        window = screen.run("xdotool", "search", "--name", "^Connect 4$").stdout.strip()
        screen.run("xdotool", "windowfocus", "--sync", window)
        yield window
    wait_for("the window to go", lambda: not board_edges(screen))
