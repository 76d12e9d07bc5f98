"""Takes this system's program, its wheel or both from a folder of packages, and uses each briefly.

    python3 .ci/package_smoke.py target/packages program wheel
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from desktop import running

# For each system: its archive, and where the program for a prompt is in that.
ARCHIVES = {
    "linux": ("connect4-*-linux-*.tar.gz", "connect4-*/bin/connect4"),
    "win32": ("connect4-*-windows-*.zip", "command-line/connect4.exe"),
    "darwin": ("connect4-*-macos-*.zip", "Connect 4.app/Contents/MacOS/connect4"),
}
SAVED_GAME = "Zoë's été 棋.c4"
LOCAL = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Program:
    """A way to run `connect4`, in a folder of its own."""

    command: list[str]
    folder: Path
    env: dict[str, str]

    def run(self, *arguments: str, lines: str = "") -> str:
        """What it prints. It must succeed."""
        done = subprocess.run(
            [*self.command, *arguments], input=lines, cwd=self.folder, env=self.env,
            stdout=subprocess.PIPE, encoding="utf-8", timeout=120, check=True,
        )
        return done.stdout

    @contextmanager
    def serving(self) -> Iterator[str]:
        """The address of its server."""
        command = [*self.command, "serve", "--port", "0", "--data", "server"]
        with running(command, cwd=self.folder, env=self.env, stdout=subprocess.PIPE) as server:
            assert server.stdout
            yield server.stdout.readline().decode().strip()


def api(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    data = None if body is None else json.dumps(body).encode()
    with LOCAL.open(urllib.request.Request(url, data, headers), timeout=30) as answer:
        return json.load(answer)


def unpack(packages: Path, pattern: str, folder: Path) -> Path:
    [archive] = packages.glob(pattern)
    if sys.platform == "darwin":
        # Python's unzip would lose the permission to run.
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
    else:
        shutil.unpack_archive(archive, folder)
    return folder


def try_command_line(program: Program) -> None:
    assert program.run("solve", "4455") == "4455 18\n"
    program.run("play", "--name1", "Zoë", lines=f"1\n2\n1\n2\n1\n2\nsave {SAVED_GAME}\n")
    assert "Zoë wins" in program.run("play", "--load", SAVED_GAME, lines="1\n")
    with program.serving() as address:
        with LOCAL.open(address, timeout=30) as page:
            assert b"<title>Connect 4" in page.read()
        game = api(f"{address}api/games", {"name": "Ann"})
        assert api(f"{address}api/games/{game['id']}")["status"] == "waiting"


def try_program(packages: Path, home: Path) -> None:
    pattern, place = ARCHIVES[sys.platform]
    [path] = unpack(packages, pattern, home / "program").glob(place)
    env = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
    try_command_line(Program([str(path)], home, env | {"HOME": str(home), "APPDATA": str(home)}))
    print(f"{pattern}: solves, saves, loads and serves")


def try_wheel(packages: Path, home: Path) -> None:
    [wheel] = packages.glob("*.whl")
    venv.create(home, with_pip=True, symlinks=sys.platform != "win32")
    python = home / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--only-binary=:all:", wheel], check=True)
    subprocess.run([python, "-c", "import connect4_engine as c4; assert c4.Solver().solve('4455') == 18"], check=True)
    print(f"{wheel.name}: installs with no compiler, and solves")


def main(packages: str, *kinds: str) -> None:
    assert kinds, __doc__
    for kind in kinds:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            {"program": try_program, "wheel": try_wheel}[kind](Path(packages).resolve(), Path(home))


if __name__ == "__main__":
    main(*sys.argv[1:])
