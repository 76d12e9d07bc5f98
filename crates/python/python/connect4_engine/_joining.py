"""An agent in a game by link, or in a tournament."""

import time
from contextlib import closing, suppress
from urllib.parse import parse_qs, urljoin, urlsplit

from ._errors import WrongType
from ._native import Game
from ._opponent import Opponent
from ._server import Json, Refused, Server
from ._types import Agent

OVERTAKEN = 409
"""The status of an action that no longer suits the game, which has changed meanwhile."""


def join(url: str, agent: str | Agent, name: str = "Python", *, wait: float = 60) -> list[Game]:
    """Lets `agent` play the game or the tournament at `url`, and returns the games that it played.

    The agent is a function from a Game to a column from 0, or one of LEVELS. It accepts every
    rematch and takeback, and declines every draw. In a game by link this returns once a game is
    over and the opponent has been away for `wait` seconds. In a tournament it returns at the end.

    If the agent raises an error, or gives an illegal move, it resigns and the error is raised.
    """
    if not isinstance(url, str):
        raise WrongType(f"the link must be text, and not {url!r}")
    link = urlsplit(url.strip())
    query = parse_qs(link.query)
    kind = "tournament" if "tournament" in query else "game"
    key = query.get(kind, [""])[0]
    if link.scheme not in ("http", "https") or not (key.isascii() and key.isalnum()):
        raise ValueError("give the whole link, such as https://example.org/?game=k3x9m2p7q4w8z5b6")

    player = _Player(Server(urljoin(link.geturl(), ".")), Opponent(agent))
    path = f"{kind}s/{key}"
    if passes := parse_qs(link.fragment).get("seat"):
        player.server.post(f"{path}/take", {"pass": passes[0]})
    else:
        player.server.post(f"{path}/join", {"name": name})
    if kind == "tournament":
        player.play_tournament(path)
    else:
        player.play_game(path, wait)
    return list(player.finished.values())


class _Player:
    def __init__(self, server: Server, opponent: Opponent) -> None:
        self.server = server
        self.opponent = opponent
        self.finished: dict[tuple[str, int], Game] = {}
        """By each game's path and round."""

    def play_tournament(self, path: str) -> None:
        with closing(self.server.follow(f"{path}/place")) as places:
            for place in filter(None, places):
                if place["status"] == "finished" or place["entry"] == "removed":
                    return
                if place["entry"] == "resting":
                    self.act(path, {"action": "ready"})
                # Places that came during a game still name it.
                if place["game"] and (f"games/{place['game']}", 1) not in self.finished:
                    self.play_game(f"games/{place['game']}", 0)

    def play_game(self, path: str, wait: float) -> None:
        """Plays until the game is over and no rematch is to be expected, or the seat is lost."""
        state: Json = {}
        version = 0
        last_sign_of_life = time.monotonic()
        with closing(self.server.follow(f"{path}/live")) as states:
            for news in states:
                # A state that an answer has overtaken calls for nothing.
                if news and news["version"] >= version:
                    if "side" not in news:
                        return
                    state, version = news, self.respond(path, news)
                    last_sign_of_life = time.monotonic()
                if not state.get("ending") or state["version"] < version:
                    continue
                is_opponent_here = state["present"][2 - state["side"]]
                has_waited = time.monotonic() >= last_sign_of_life + wait
                if "tournament" in state or (has_waited and not is_opponent_here):
                    return

    def respond(self, path: str, state: Json) -> int:
        """Does what `state` calls for, and returns the game's version after that."""
        side, offer = state["side"], state["offer"]
        answer = None
        if state["ending"]:
            self.finished[path, state["round"]] = _game_in(state)
        if offer and offer["side"] != side and not offer["declined"]:
            action = {"action": "decline" if offer["kind"] == "draw" else "accept"}
            answer = self.act(path, {**action, "kind": offer["kind"], "round": state["round"]})
        elif state["to_move"] == side:
            answer = self.act(path, self.choose_drop(path, state))
        elif state["can_claim"]:
            answer = self.act(path, {"action": "claim"})
        return int((answer or state)["version"])

    def choose_drop(self, path: str, state: Json) -> Json:
        game = _game_in(state)
        try:
            column = self.opponent(game)
            if column not in game.legal_moves():
                raise ValueError(f"the agent answered {game!r} with {column}, which is illegal")
        except Exception:
            # Nobody should be left waiting for an agent that has stopped.
            with suppress(Refused, ConnectionError):
                self.act(path, {"action": "resign"})
            raise
        return {"action": "drop", "column": column + 1, "ply": game.discs, "round": state["round"]}

    def act(self, path: str, action: Json) -> Json | None:
        try:
            return self.server.post(f"{path}/actions", action)
        except Refused as refusal:
            if refusal.status != OVERTAKEN:
                raise
            return None


def _game_in(state: Json) -> Game:
    moves = [column - 1 for column in state["moves"]]
    return Game(moves, rows=state["rows"], columns=state["columns"], connect=state["connect"])
