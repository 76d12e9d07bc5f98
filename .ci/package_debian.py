"""Installs a .deb in a bare Debian root, plays in its window, and removes it. It must run as root."""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import desktop
from real_window import play

# Debian 11 is from 2021, so its C library is older than that of any distribution from 2022.
RELEASE = "bullseye"


def files_in(root: Path) -> set[Path]:
    return {path for path in (root / "usr").rglob("*") if "connect4" in path.name.lower()}


def main(deb: Path) -> None:
    with tempfile.TemporaryDirectory() as name, desktop(Path(name)) as screen:
        root = Path(name) / "root"
        subprocess.run(["debootstrap", "--variant=minbase", RELEASE, root], stdout=subprocess.DEVNULL, check=True)

        def apt(*arguments: str) -> None:
            command = ["chroot", str(root), "apt-get", "--yes", "--no-install-recommends", *arguments]
            env = screen.env | {"DEBIAN_FRONTEND": "noninteractive"}
            done = subprocess.run(command, env=env, capture_output=True, check=False)
            assert done.returncode == 0, done

        (root / "tmp/game.deb").write_bytes(deb.read_bytes())
        apt("update")
        apt("install", "/tmp/game.deb")
        assert root / "usr/share/applications/connect4.desktop" in files_in(root)

        # The display is reached by its abstract socket, so nothing has to be mounted.
        launcher = Path(name) / "connect4"
        launcher.write_text(f'#!/bin/sh\nexec env HOME=/root chroot {shlex.quote(str(root))} connect4 "$@"\n')
        launcher.chmod(0o755)
        play(str(launcher), screen, None)

        apt("purge", "connect4")
        assert not files_in(root), files_in(root)
        assert len(list(root.glob("root/.local/share/connect4/history/*"))) == 1, "the game was not kept"
    print(f"{deb.name}: installs on a bare Debian {RELEASE}, plays in its window, and leaves only the player's files")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
