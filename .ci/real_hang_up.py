"""Takes a real terminal away from a game, and checks that it ends quietly and loses nothing."""

import os
import pty
import select
import signal
import subprocess
import sys
import tempfile
import termios
from pathlib import Path

from desktop import running, wait_for


def end_in_mid_game(program: str, home: Path, ending: str) -> None:
    emulator, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    settings_before = termios.tcgetattr(terminal)
    unfinished = home / ".local/share/connect4/unfinished"
    shown = bytearray()

    def read_screen() -> bytearray:
        while select.select([emulator], [], [], 0)[0]:
            shown.extend(os.read(emulator, 65536))
        return shown

    def is_autosaved() -> bool:
        read_screen()
        return any("moves: 45\n" in game.read_text() for game in unfinished.glob("*.c4"))

    # Only the leader of a session that has the terminal is sent SIGHUP.
    session = ["setsid", "--ctty"] if ending == "closing with SIGHUP" else ["setsid"]
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "TERM": "xterm"}
    with running([*session, program, "play"], env=env, stdin=terminal, stdout=terminal, stderr=subprocess.PIPE) as game:
        wait_for("the board", lambda: b"turn" in read_screen())
        os.write(emulator, b"45")
        wait_for("the autosave", is_autosaved)
        if ending == "SIGQUIT":
            game.send_signal(signal.SIGQUIT)
            wait_for("the end", lambda: read_screen() and game.poll() is not None)
            assert termios.tcgetattr(terminal) == settings_before, "the terminal was left raw"
        os.close(emulator)
        _, errors = game.communicate(timeout=30)
        assert (game.returncode, errors) == (0, b""), (game.returncode, errors)
    os.close(terminal)
    assert [file.suffix for file in unfinished.iterdir()] == [".c4"], "a lock was left, or the game was lost"


def main(program: str) -> None:
    for ending in ["closing with SIGHUP", "closing with no signal", "SIGQUIT"]:
        with tempfile.TemporaryDirectory() as home:
            end_in_mid_game(program, Path(home), ending)
        print(f"terminal: a quiet exit after {ending}")


if __name__ == "__main__":
    main(sys.argv[1])
