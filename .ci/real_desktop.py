"""Tries the window with a desktop's real services: the screen reader's bus, the portal, and a scale."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop import Desktop, desktop, running, wait_for
from game_window import game_window

SCREEN_HEIGHT = 900
READER_BUS = ["gdbus", "call", "--session", "--dest", "org.a11y.Bus", "--object-path", "/org/a11y/bus", "--method"]


@contextmanager
def session_bus(screen: Desktop) -> Iterator[None]:
    """A private bus, which starts the desktop's services when they are asked for."""
    address = f"unix:path={screen.home}/bus"
    screen.env.update(DBUS_SESSION_BUS_ADDRESS=address, GSETTINGS_BACKEND="keyfile", XDG_CURRENT_DESKTOP="GNOME")
    command = ["dbus-daemon", "--session", "--address", address]
    with running(command, env=screen.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        wait_for("the bus", (screen.home / "bus").exists)
        yield


def opponents_move_is_spoken(program: str, screen: Desktop) -> None:
    for setting in ["IsEnabled", "ScreenReaderEnabled"]:
        screen.run(*READER_BUS, "org.freedesktop.DBus.Properties.Set", "org.a11y.Status", setting, "<true>")
    address = screen.run(*READER_BUS, "org.a11y.Bus.GetAddress").stdout.split("'")[1]
    log = screen.home / "events"
    with (
        log.open("w") as events,
        running(["dbus-monitor", "--address", address], stdout=events),
        game_window(program, screen, "--mute", "--player2", "easy", "--moves", "1212"),
    ):
        wait_for("the window to join the bus", lambda: "member=Embed" in log.read_text())
        screen.run("xdotool", "key", "1")

        def is_announced() -> bool:
            announcements = log.read_text().split("member=Announcement")[1:]
            return any('"Computer played column 1"' in it.split("member=")[0] for it in announcements)

        wait_for("the announcement", is_announced)


def theme_follows_the_desktop(program: str, screen: Desktop) -> None:
    def choose(scheme: str) -> None:
        screen.run("gsettings", "set", "org.gnome.desktop.interface", "color-scheme", scheme)

    def brightness() -> int:
        return max(screen.pixel_row(4)[4])

    choose("prefer-dark")
    with game_window(program, screen, "--mute"):
        wait_for("the dark theme", lambda: 0 < brightness() < 64)
        choose("default")
        wait_for("the light theme", lambda: brightness() > 192)


def scaled_window_fits(program: str, screen: Desktop) -> None:
    screen.env["WINIT_X11_SCALE_FACTOR"] = "1.5"
    with game_window(program, screen, "--mute") as window:

        def height() -> int:
            geometry = screen.run("xdotool", "getwindowgeometry", "--shell", window).stdout
            return int(geometry.split("HEIGHT=")[1].split()[0])

        wait_for("room for a title bar and a panel", lambda: height() <= SCREEN_HEIGHT - 90)


def main(program: str) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, desktop(Path(home)) as screen:
        with session_bus(screen):
            opponents_move_is_spoken(program, screen)
            print("desktop: the computer's move is announced on the screen reader's bus")
            theme_follows_the_desktop(program, screen)
            print("desktop: the theme follows the portal, to dark and back")
        scaled_window_fits(program, screen)
        print("desktop: at scale 1.5 the window fits a screen 900 pixels high")


if __name__ == "__main__":
    main(sys.argv[1])
