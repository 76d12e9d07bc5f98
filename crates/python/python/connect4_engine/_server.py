"""A client of a server's API, which outlasts a lost connection or a restart."""

import json
import secrets
import time
from collections.abc import Generator
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]

ANSWER_SECONDS = 10
RETRY_SECONDS = 1
PATIENCE_SECONDS = 300
"""How long to keep trying a server that has answered before."""


class Refused(ValueError):
    """The server would not do it. `status` is that of HTTP."""

    def __init__(self, status: int, body: bytes | bytearray) -> None:
        try:
            cause = str(json.loads(body)["error"])
        except (ValueError, KeyError, TypeError):
            cause = f"no Connect 4 server answers at that address ({status})"
        super().__init__("".join(filter(str.isprintable, cause)))
        self.status = status

    def may_pass(self) -> bool:
        """Whether the same request may work later."""
        return self.status == 429 or self.status >= 500


class Server:
    """The server whose page is at `address`, as one player sees it."""

    def __init__(self, address: str) -> None:
        self._api = f"{address}api/"
        # The token is made here, so a request that is sent twice takes only one seat.
        self._headers = {"Authorization": f"Bearer {secrets.token_urlsafe(32)}"}
        self._has_answered = False
        self._failing_since: float | None = None

    def post(self, path: str, body: Json) -> Json:
        """The answer to a request."""
        request = Request(self._api + path, json.dumps(body).encode(), self._headers)
        while True:
            try:
                with urlopen(request, timeout=ANSWER_SECONDS) as response:
                    return self._read(response.read())
            except HTTPError as error:
                self._wait_to_retry(Refused(error.code, error.read()))
            except (OSError, HTTPException) as error:
                self._wait_to_retry(error)

    def follow(self, path: str) -> Generator[Json | None, None, None]:
        """Each message of a socket, until the server ends it. A quiet second gives None."""
        # Only this needs the library, and importing it would slow every program's start.
        from websockets import ConnectionClosedOK, InvalidStatus, WebSocketException
        from websockets.sync.client import connect

        address = f"ws{self._api.removeprefix('http')}{path}"
        while True:
            try:
                # With no limit on the queue, pings are answered however long an agent thinks.
                with connect(address, additional_headers=self._headers, max_queue=None) as socket:
                    while True:
                        try:
                            message = self._read(socket.recv(timeout=1))
                        except TimeoutError:
                            message = None
                        yield message
            except InvalidStatus as error:
                self._wait_to_retry(Refused(error.response.status_code, error.response.body))
            except (OSError, WebSocketException) as error:
                # A proxy that is going away closes with another code than 1000.
                if isinstance(error, ConnectionClosedOK) and error.rcvd and error.rcvd.code == 1000:
                    return
                self._wait_to_retry(error)

    def _read(self, text: str | bytes) -> Json:
        try:
            answer: Json = json.loads(text)
        except ValueError:
            raise Refused(200, b"") from None
        self._has_answered, self._failing_since = True, None
        return answer

    def _wait_to_retry(self, error: Exception) -> None:
        if isinstance(error, Refused) and not (error.may_pass() and self._has_answered):
            raise error from None
        self._failing_since = self._failing_since or time.monotonic()
        if not self._has_answered or time.monotonic() > self._failing_since + PATIENCE_SECONDS:
            cause = getattr(error, "reason", error)
            raise ConnectionError(f"the server at {self._api} can't be reached: {cause}") from None
        time.sleep(RETRY_SECONDS)
