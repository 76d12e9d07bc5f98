"""A private X display and a private sound server, for trying the real window."""

import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


def wait_for(what: str, look: Callable[[], T], seconds: float = 30, every: float = 0.05) -> T:
    """Returns the first true answer of `look`, or fails."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise SystemExit(f"timed out waiting for {what}")
        time.sleep(every)
    return found


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A process that is ended when the block is left."""
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.kill()


class Desktop:
    """A display whose pixels can be read, and an environment that leads to it."""

    def __init__(self, home: Path, display: str) -> None:
        self.home = home
        self.env = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home), "DISPLAY": display}

    def run(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=30)

    def pixel_row(self, y: int) -> list[tuple[int, int, int]]:
        """One line of the screen as (red, green, blue), from Xvfb's XWD file."""
        with (self.home / "Xvfb_screen0").open("rb") as screen:
            header = struct.unpack(">25I", screen.read(100))
            size, line_bytes, colours = header[0], header[12], header[19]
            screen.seek(size + 12 * colours + y * line_bytes)
            line = screen.read(line_bytes)
        return list(zip(line[2::4], line[1::4], line[0::4]))


@contextmanager
def desktop(home: Path) -> Iterator[Desktop]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-fbdir", str(home), "-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield Desktop(home, ":" + server.stdout.readline().decode().strip())


@contextmanager
def recorded_sound(screen: Desktop) -> Iterator[Path]:
    """Starts PulseAudio with a null sink, and records it as 48 kHz 16-bit mono."""
    server = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
    server += ["-L", "module-native-protocol-unix", "-L", "module-null-sink sink_name=game rate=48000"]
    recorder = ["parec", "-d", "game.monitor", "--format=s16le", "--rate=48000", "--channels=1", "--latency-msec=20"]
    recording = screen.home / "sound.raw"
    with running(server, env=screen.env, stderr=subprocess.DEVNULL), recording.open("wb") as file:
        wait_for("the null sink", lambda: "game" in screen.run("pactl", "list", "short", "sinks").stdout)
        with running(recorder, env=screen.env, stdout=file):
            wait_for("the recording to start", lambda: recording.stat().st_size)
            yield recording
