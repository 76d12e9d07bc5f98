"""Starting the server for a trial, and talking to it."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from desktop import running

ROOT = Path(__file__).parent.parent
OPENER = build_opener(ProxyHandler({}))


def run(*command: str | Path, **options: Any) -> str:
    done = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=60, **options)
    return str(done.stdout)


def ask(url: str, body: dict[str, Any] | None = None, token: str = "") -> tuple[int, Any]:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(url, json.dumps(body).encode() if body else None, headers)
    try:
        with OPENER.open(request, timeout=60) as answer:
            return answer.status, json.load(answer)
    except HTTPError as refusal:
        return refusal.code, json.load(refusal)


@contextmanager
def server_process(command: list[str], data: Path, **options: Any) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    """The server, and the address that it prints. That is empty if it does not start."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, **options}
    with running([*command, "--port", "0", "--data", str(data)], **options) as server:
        assert server.stdout
        yield server, server.stdout.readline().decode().strip()


@contextmanager
def serving(command: list[str], data: Path) -> Iterator[str]:
    """The address that the server prints."""
    with server_process(command, data) as (_, url):
        yield url
