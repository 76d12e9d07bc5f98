"""Starts, ends and restarts a real PulseAudio under a running game."""

import sys
import tempfile
import time
from pathlib import Path

from desktop import Desktop, desktop, recorded_sound, wait_for
from game_window import game_window
from real_window import clicks_in

# Longer than a disc falls and the device then stays open.
QUIET_SECONDS = 2


def expect_click(screen: Desktop, recording: Path) -> None:
    screen.run("xdotool", "key", "2")
    wait_for("the click", lambda: clicks_in(recording))


def late_and_restarted_server(program: str, screen: Desktop) -> None:
    with game_window(program, screen):
        screen.run("xdotool", "key", "1")
        for _ in range(2):
            time.sleep(QUIET_SECONDS)
            # The server ends while the click's device is still open.
            with recorded_sound(screen) as recording:
                expect_click(screen, recording)


def muted_game(program: str, screen: Desktop) -> None:
    with recorded_sound(screen) as recording, game_window(program, screen, "--mute"):
        screen.run("xdotool", "key", "1")
        for _ in range(10):
            time.sleep(QUIET_SECONDS / 10)
            streams = screen.run("pactl", "list", "short", "sink-inputs").stdout
            assert not streams, f"a muted game has a stream: {streams}"
        screen.run("xdotool", "key", "m")
        expect_click(screen, recording)


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as home, desktop(Path(home)) as screen:
        late_and_restarted_server(program, screen)
        print("sound: the next drop is heard after the server starts late, and after it restarts")
        muted_game(program, screen)
        print("sound: a muted game opens no stream")


if __name__ == "__main__":
    main(sys.argv[1])
