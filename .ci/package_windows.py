"""Unzips the package for Windows, and plays with it. Run it by `.ci/wine`."""

import os
import re
import shlex
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import Desktop, desktop, recorded_sound, running, wait_for
from package_smoke import ARCHIVES, SAVED_GAME, Program, api, try_command_line, unpack
from real_window import board_edges, play, winning_marks_shown

WINDOW_SUBSYSTEM, CONSOLE_SUBSYSTEM = 2, 3


def check_headers(program: Path, subsystem: int) -> None:
    data = program.read_bytes()
    [header] = struct.unpack_from("<I", data, 0x3C)
    assert struct.unpack_from("<H", data, header + 92) == (subsystem,), program
    assert subprocess.check_output(["wrestool", "--list", "--type=group_icon", program]), "it has no icon"
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
    assert not re.search(r"DLL Name: lib", headers), "it needs one of MinGW's libraries"


def focus_game(screen: Desktop) -> None:
    wait_for("the board", lambda: board_edges(screen))
    window = screen.run("xdotool", "search", "--onlyvisible", "--name", "^Connect 4$").stdout.strip()
    screen.run("xdotool", "windowfocus", "--sync", window)


def quit_game(screen: Desktop) -> None:
    screen.run("xdotool", "key", "ctrl+q")
    wait_for("the window to go", lambda: not board_edges(screen))


def finish_saved_game(game: Program, screen: Desktop) -> None:
    with running([*game.command, "--mute", "--load", SAVED_GAME], cwd=game.folder, env=game.env):
        focus_game(screen)
        screen.run("xdotool", "key", "1")
        wait_for("the win", lambda: winning_marks_shown(screen))
        quit_game(screen)


def fail_with_no_console(game: Program, screen: Desktop) -> None:
    def box() -> str:
        return screen.run("xdotool", "search", "--onlyvisible", "--name", "^Connect 4$").stdout.strip()

    # `start` gives it nowhere to print, as Explorer does.
    with running(["wine", "start", "/wait", "/unix", game.command[1], "--load", "missing.c4"], env=game.env):
        window = wait_for("the box that gives the cause", box)
        assert not board_edges(screen)
        screen.run("xdotool", "windowfocus", "--sync", window, "key", "Return")
        wait_for("the box to go", lambda: not box())


def join_timed_game(game: Program, address: str, screen: Desktop) -> None:
    made = api(f"{address}api/games", {"name": "Ann", "first": "me", "clock": {"seconds": 180, "increment": 0}})
    url = f"{address}api/games/{made['id']}"
    with running([*game.command, "join", made["url"], "--name", "Zoë", "--window"], env=game.env):
        focus_game(screen)
        wait_for("the guest", lambda: api(url)["names"] == ["Ann", "Zoë"])

        def has_answered() -> bool:
            screen.run("xdotool", "key", "2")
            return len(api(url)["moves"]) % 2 == 0

        for turn, column in enumerate([1, 1, 1, 7]):
            api(f"{url}/actions", {"action": "drop", "column": column, "ply": 2 * turn}, made["token"])
            wait_for("the guest's move", has_answered, every=0.5)
        end = api(url)
        assert end["winner"] == 2 and 0 < end["clock_ms"][1] < 180_000, end
        wait_for("the win", lambda: winning_marks_shown(screen))
        quit_game(screen)


def main(packages: Path) -> None:
    with tempfile.TemporaryDirectory() as name, desktop(Path(name)) as screen:
        screen.env |= {key: value for key, value in os.environ.items() if key.startswith(("WINE", "LC_"))}
        pattern, place = ARCHIVES["win32"]
        folder = unpack(packages, pattern, Path(name) / "Mes jeux préférés")
        check_headers(folder / "Connect 4.exe", WINDOW_SUBSYSTEM)
        check_headers(folder / place, CONSOLE_SUBSYSTEM)
        game, prompt = (Program(["wine", str(folder / it)], folder, screen.env) for it in ["Connect 4.exe", place])

        # A double click gives no arguments.
        launcher = Path(name) / "double-click"
        launcher.write_text(f"#!/bin/sh\nexec {shlex.join(game.command)}\n")
        launcher.chmod(0o755)
        with recorded_sound(screen) as recording:
            play(str(launcher), screen, recording)
        print("Wine: the game has an icon and no console, and each drop is seen and heard")
        try_command_line(prompt)
        finish_saved_game(game, screen)
        print("Wine: the command line works, and a game is saved and loaded under a name with accents")
        fail_with_no_console(game, screen)
        print("Wine: with no console, a failure is shown in a box")
        with prompt.serving() as address:
            join_timed_game(game, address, screen)
        print("Wine: the window joins a timed game by link, and plays it to the end")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
