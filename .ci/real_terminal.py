"""Plays in a real terminal under tmux, and checks that every exit restores it."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import wait_for


def play(program: str, home: Path, ending: str) -> None:
    def tmux(*arguments: str) -> str:
        command = ["tmux", "-S", str(home / "tmux"), "-f", os.devnull, "-u", *arguments]
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "SHELL": "/bin/sh"}
        return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout

    def expect(text: str) -> None:
        wait_for(repr(text), lambda: text in tmux("capture-pane", "-p"))

    game = shlex.quote(f"echo $$ > pid; exec {shlex.quote(program)} play")
    script = f'before=$(stty -g); sh -c {game}; [ "$before" = "$(stty -g)" ] && echo restored; sleep 60'
    tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", str(home), script)
    try:
        expect("Player 1's turn")
        tmux("send-keys", "4", "Enter", "Right", "Space", "5", "3", "3")
        tmux("resize-window", "-x", "20", "-y", "6")
        expect("Too small")
        tmux("resize-window", "-x", "80", "-y", "24")
        tmux("send-keys", "2")
        expect("Player 1 wins!")
        if ending == "SIGTERM":
            os.kill(int((home / "pid").read_text()), signal.SIGTERM)
        else:
            tmux("send-keys", ending)
        expect("restored")
        assert tmux("display", "-p", "#{alternate_on} #{cursor_flag}") == "0 1\n"
    finally:
        tmux("kill-server")


def main(program: str) -> None:
    for ending in ["q", "C-c", "SIGTERM"]:
        with tempfile.TemporaryDirectory() as home:
            play(str(Path(program).resolve()), Path(home), ending)
        print(f"terminal: a game, a resize, and restored after {ending}")


if __name__ == "__main__":
    main(sys.argv[1])
