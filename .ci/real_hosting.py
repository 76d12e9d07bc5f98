"""The server with the real system: a second network, a full disk, a backup, and the example bot.

It needs root, for a network namespace and a small file system.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from desktop import running, wait_for

ROOT = Path(__file__).parent.parent
NEAR = "192.168.77.1"
FAR = "192.168.77.2"


def run(*command: str | Path, **options: Any) -> str:
    done = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=60, **options)
    return str(done.stdout)


def ask(url: str, body: dict[str, Any] | None = None, token: str = "") -> tuple[int, Any]:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(url, json.dumps(body).encode() if body else None, headers)
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
            return answer.status, json.load(answer)
    except HTTPError as refusal:
        return refusal.code, json.load(refusal)


@contextmanager
def serving(command: list[str], data: Path) -> Iterator[str]:
    """The address that the server prints."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with running([*command, "--port", "0", "--data", str(data)], **options) as server:
        assert server.stdout
        yield server.stdout.readline().decode().strip()


@contextmanager
def two_hosts() -> Iterator[tuple[list[str], list[str]]]:
    """For each of two machines on a network of their own, the prefix that runs a command there."""
    near, far = (f"connect4-{os.getpid()}-{name}" for name in ("near", "far"))
    with ExitStack() as tidying:
        for name in (near, far):
            run("ip", "netns", "add", name)
            tidying.callback(run, "ip", "netns", "delete", name)
        run("ip", "-n", near, "link", "add", "wire", "type", "veth", "peer", "wire", "netns", far)
        for name, address in ((near, NEAR), (far, FAR)):
            run("ip", "-n", name, "address", "add", f"{address}/24", "dev", "wire")
            run("ip", "-n", name, "link", "set", "wire", "up")
            run("ip", "-n", name, "link", "set", "lo", "up")
        wait_for("the wire", lambda: "state UP" in run("ip", "-n", near, "link", "show", "wire"))
        yield ["ip", "netns", "exec", near], ["ip", "netns", "exec", far]


def try_second_network(program: str, folder: Path) -> None:
    """The host plays from beside the server. The example bot and a watcher are on another machine."""
    with two_hosts() as (near, far), serving([*near, program, "serve", "--lan"], folder) as url:
        assert url.startswith(f"http://{NEAR}:"), url
        order = '{"name":"Ann","rows":1,"columns":3,"connect":3,"first":"friend"}'
        curl = ["curl", "--silent", "--fail", "--noproxy", "*"]
        made = json.loads(run(*near, *curl, "--data", order, url.replace(NEAR, "localhost") + "api/games"))
        assert made["url"].startswith(url), made["url"]
        assert "Ann invites you" in run(*far, *curl, made["url"])

        game = f"{url}api/games/{made['id']}"
        bot = [*far, sys.executable, str(ROOT / "examples/link_bot.py"), made["url"]]
        with running(bot, stdout=subprocess.PIPE) as guest:
            moves = wait_for("the bot's move", lambda: json.loads(run(*near, *curl, game))["moves"])
            drop = json.dumps({"action": "drop", "column": moves[0] % 3 + 1, "ply": 1})
            run(*near, *curl, "--oauth2-bearer", made["token"], "--data", drop, f"{game}/actions")
            assert guest.communicate(timeout=60)[0].startswith(b"tied")
        watched = run(*far, program, "join", made["url"], input="", env={**os.environ, "HOME": str(folder)})
        assert "Tied game!" in watched, watched


def try_full_disk_and_backup(program: str, folder: Path) -> None:
    disk = folder / "disk"
    disk.mkdir()
    with ExitStack() as tidying:
        run("mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk)
        tidying.callback(run, "umount", disk)
        url = tidying.enter_context(serving([program, "serve"], disk))
        made = ask(f"{url}api/games", {"name": "Ann"})[1]
        game = f"api/games/{made['id']}"
        ask(f"{url}{game}/join", {"name": "Bo"})

        subprocess.run(["dd", "if=/dev/zero", f"of={disk}/filler"], capture_output=True, check=False)
        drop = {"action": "drop", "column": 4, "ply": 0}
        status, answer = ask(f"{url}{game}/actions", drop, made["token"])
        assert status == 507 and "disk is full" in answer["error"], answer
        assert ask(f"{url}{game}")[1]["moves"] == []
        assert ask(f"{url}health")[0] == 507

        (disk / "filler").unlink()
        wait_for("the server to be well", lambda: ask(f"{url}health")[0] == 200)
        assert ask(f"{url}{game}/actions", drop, made["token"])[0] == 200

        backup = re.search(r"^sqlite3 .*", (ROOT / "docs/hosting.md").read_text(), re.MULTILINE)
        assert backup
        run("sh", "-c", backup[0].replace("/var/lib/connect4", str(disk)).replace("/var/backups", str(folder)))
    (folder / "connect4.db").rename(folder / "games.db")
    with serving([program, "serve"], folder) as url:
        assert ask(f"{url}{game}")[1]["moves"] == [4]


def main(program: str) -> None:
    for trial in (try_second_network, try_full_disk_and_backup):
        with tempfile.TemporaryDirectory() as folder:
            trial(program, Path(folder))
    print("hosting: a second network, a full disk and a backup all work")


if __name__ == "__main__":
    main(sys.argv[1])
