"""Agents in games by link and in tournaments, on a real server. CONNECT4 names the program."""

import json
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

import connect4_engine as c4

PROGRAM = os.environ.get("CONNECT4", Path(__file__).parents[3] / "target" / "debug" / "connect4")


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.start(0)

    def start(self, port):
        command = [PROGRAM, "serve", "--port", str(port), "--data", self.folder]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().strip()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.kill()
        self.start(self.url.rstrip("/").rsplit(":", 1)[1])

    def ask(self, path, body=None, token=""):
        data = json.dumps(body).encode() if body else None
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with urlopen(Request(f"{self.url}api/{path}", data, headers)) as response:
            return json.load(response)

    def wait_for(self, path, condition):
        for _ in range(3000):
            if condition(state := self.ask(path)):
                return state
            time.sleep(0.02)
        raise AssertionError(state)


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


def leftmost(game):
    return game.legal_moves()[0]


def test_an_agent_plays_a_game_and_its_rematch_through_a_restart(server):
    made = server.ask("games", {"name": "Ann", "columns": 8})
    path = f"games/{made['id']}"

    def act(condition, **action):
        server.wait_for(path, condition)
        server.ask(f"{path}/actions", action, made["token"])

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(c4.join, made["url"], leftmost, "Bot", wait=3)
        act(lambda it: it["names"] == ["Ann", "Bot"], action="offer", kind="draw")
        server.wait_for(path, lambda it: it["offer"]["declined"])
        for ply in range(0, 8, 2):
            act(lambda it: it["to_move"] == 1, action="drop", column=8, ply=ply)
            if ply == 2:
                server.restart()
        act(lambda it: it["winner"] == 1, action="offer", kind="rematch")
        act(lambda it: (it["round"], it["moves"]) == (2, [1]), action="resign")
        assert [game.moves for game in playing.result(60)] == [[7, 0, 7, 0, 7, 0, 7], [0]]


@pytest.mark.parametrize(("format", "games"), [("round-robin", 3), ("knockout", 4)])
def test_agents_play_a_whole_tournament(server, format, games):
    made = server.ask("tournaments", {"name": "Bots", "format": format, "pause": 0})
    path = f"tournaments/{made['id']}"
    with ThreadPoolExecutor(3) as pool:
        agents = ["medium", leftmost, leftmost]
        playing = [pool.submit(c4.join, made["url"], agent) for agent in agents]
        server.wait_for(path, lambda it: len(it["players"]) == 3)
        server.ask(f"{path}/actions", {"action": "start"}, made["token"])
        played = [future.result(120) for future in playing]
    state = server.ask(path)
    assert (state["status"], len(state["games"])) == ("finished", games)
    assert sum(map(len, played)) == 2 * games
    assert all(game.to_move is None for own in played for game in own)
    assert max(player["points"] for player in state["players"]) == len(played[0])


def test_an_agent_that_fails_resigns(server):
    made = server.ask("games", {"name": "Ann", "first": "friend"})
    with pytest.raises(ValueError, match="with 9, which is illegal"):
        c4.join(made["url"], lambda _: 9)
    assert server.ask(f"games/{made['id']}")["ending"] == "resigned"
    with pytest.raises(ValueError, match="both seats are taken"):
        c4.join(made["url"], leftmost)


def test_a_link_that_leads_nowhere_says_why(server):
    for query, cause in [
        ("", "give the whole link"),
        ("?game=../health", "give the whole link"),
        ("?game=abc", "no such game"),
        ("?tournament=abc", "no such tournament"),
        ("other/?game=abc", "no Connect 4 server|does not take"),
    ]:
        with pytest.raises(ValueError, match=cause):
            c4.join(server.url + query, leftmost)
    server.kill()
    with pytest.raises(ConnectionError, match="can't be reached"):
        c4.join(server.url + "?game=abc", leftmost)
    server.start(0)
