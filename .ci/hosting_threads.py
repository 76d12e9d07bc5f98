"""The server under a real limit on threads."""

import json
import shutil
from pathlib import Path

from desktop import wait_for
from hosting_server import ask, run, server_process
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

# The limit counts all of a user's threads, and does not bind root. Nobody has this number.
USER = 61844
TRY_AGAIN_LATER = 1013


def open_page(url: str) -> int | None:
    """Returns the code with which the server turns a page away, if it does."""
    with connect(url.replace("http", "ws") + "session", proxy=None) as page:
        page.send(json.dumps({"Start": {"unfinished": [], "query": ""}}))
        try:
            assert "Welcome" in json.loads(page.recv(60))
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else 0
    return None


def try_limit_on_threads(program: str, folder: Path) -> None:
    """Each thread that it starts with is refused in turn. Then it runs, with none to spare."""
    program = shutil.copy(program, str(folder))
    shutil.chown(folder, USER)
    log = folder / "log"
    for limit in range(1, 1000):
        command = ["prlimit", f"--nproc={limit}:", program, "serve"]
        with log.open("wb") as file, server_process(command, folder / "data", user=USER, stderr=file) as (server, url):
            if not url:
                assert server.wait(60) == 1 and "refused to start a thread" in log.read_text(), log.read_text()
                continue
            assert open_page(url) == TRY_AGAIN_LATER
            assert ask(f"{url}api/games", {"name": "Ann"})[0] == 201
            wait_for("the log to say why", lambda: "TasksMax" in log.read_text())

            run("prlimit", f"--pid={server.pid}", f"--nproc={limit + 10}:", user=USER)
            assert open_page(url) is None
            assert "panicked" not in log.read_text(), log.read_text()
            return
    raise SystemExit("the server never started")


TRIALS = (try_limit_on_threads,)
