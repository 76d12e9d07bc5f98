"""Plays a friend by link, with the server's API.

    pip install websockets
    python3 link_bot.py 'https://example.org/?game=k3v9m2p7q4t8h5b6'
"""

import json
import random
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect

server, game_id = sys.argv[1].split("?game=")
game = f"{server}api/games/{game_id}"


def post(route: str, body: dict[str, Any], headers: dict[str, str]) -> Any:
    with urlopen(Request(f"{game}/{route}", json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def choose(state: dict[str, Any]) -> int:
    """Any column that has room. Put your own ideas here."""
    columns = range(1, state["columns"] + 1)
    return random.choice([it for it in columns if state["moves"].count(it) < state["rows"]])


seat = post("join", {"name": "Bot"}, {})
bearer = {"Authorization": f"Bearer {seat['token']}"}
with connect(f"{game}/live".replace("http", "ws", 1), additional_headers=bearer) as socket:
    for message in socket:
        state = json.loads(message)
        if state["ending"]:
            print(state["status"], state["moves"])
            break
        if state["to_move"] == state["side"]:
            drop = {"action": "drop", "column": choose(state), "ply": len(state["moves"])}
            try:
                post("actions", drop, bearer)
            except HTTPError as refusal:
                # A 409 means that the game has moved on, and the socket will say how.
                if refusal.code != 409:
                    raise
