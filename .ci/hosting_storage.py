"""The server's database on a real small disk, and the guide's backup with the real sqlite3."""

import re
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from desktop import wait_for
from hosting_server import ROOT, ask, run, server_process, serving

# Six columns are filled in turn, which makes no line of seven.
BOARD = {"name": "Ann", "rows": 7, "columns": 7, "connect": 7}
MOVES_IN_GAME = 42


class Players:
    """Two players, who start another game whenever one is long enough."""

    def __init__(self) -> None:
        self.acknowledged: dict[str, int] = {}
        self.game = ""
        self.tokens: list[str] = []

    def try_move(self, url: str) -> int:
        """Returns the status of the answer to the move."""
        if self.acknowledged.get(self.game, MOVES_IN_GAME) == MOVES_IN_GAME:
            status, made = ask(f"{url}api/games", BOARD)
            assert status == 201, made
            self.game = f"api/games/{made['id']}"
            self.tokens = [made["token"], ask(f"{url}{self.game}/join", {"name": "Bo"})[1]["token"]]
            self.acknowledged[self.game] = 0
        ply = self.acknowledged[self.game]
        drop = {"action": "drop", "column": ply // 7 + 1, "ply": ply}
        status = ask(f"{url}{self.game}/actions", drop, self.tokens[ply % 2])[0]
        self.acknowledged[self.game] += status == 200
        return status

    def play(self, url: str, moves: int) -> None:
        for move in range(moves):
            status = self.try_move(url)
            assert status == 200, f"move {move} got {status}"


def stored_moves(url: str, game: str) -> int:
    return len(ask(f"{url}{game}")[1]["moves"])


@contextmanager
def small_disk(folder: Path, size: str) -> Iterator[None]:
    run("mount", "-t", "tmpfs", "-o", f"size={size}", "tmpfs", folder)
    try:
        yield
    finally:
        run("umount", folder)


def fill(disk: Path) -> None:
    subprocess.run(["sh", "-c", "cat /dev/zero >>filler"], cwd=disk, capture_output=True, check=False)


def try_small_disk(program: str, disk: Path) -> None:
    """Each run writes more to the log than the disk holds."""
    players = Players()
    with small_disk(disk, "30m"):
        for _ in range(2):
            with server_process([program, "serve"], disk) as (server, url):
                players.play(url, 4000)
                server.kill()
        with serving([program, "serve"], disk) as url:
            assert all(stored_moves(url, game) == moves for game, moves in players.acknowledged.items())


def try_disk_that_others_fill(program: str, disk: Path) -> None:
    players = Players()
    with small_disk(disk, "4m"):
        with server_process([program, "serve"], disk) as (server, url):
            players.play(url, 10)
            # The database must grow to take these from the log.
            invitations = [ask(f"{url}api/games", BOARD)[1]["id"] for _ in range(30)]
            server.kill()
        fill(disk)
        with serving([program, "serve"], disk) as url:
            # The log's own room is enough to go on in.
            players.play(url, 20)
            assert all(stored_moves(url, f"api/games/{game}") == 0 for game in invitations)
            # Now that room is taken too.
            run("sqlite3", disk / "games.db", "PRAGMA wal_checkpoint(TRUNCATE)")
            fill(disk)
            assert players.try_move(url) == 507
            assert stored_moves(url, players.game) == players.acknowledged[players.game]
            status, answer = ask(f"{url}health")
            assert status == 507 and "disk is full" in answer["error"], answer

            (disk / "filler").unlink()
            wait_for("the server to be well", lambda: ask(f"{url}health")[0] == 200)
            players.play(url, 1)


def follow_guide(section: str, data: Path, backups: Path) -> None:
    """Runs the commands under a heading of the guide."""
    guide = (ROOT / "docs/hosting.md").read_text()
    block = re.search(rf"^### {section}\n.*?```sh\n(.*?)```", guide, re.MULTILINE | re.DOTALL)
    assert block, section
    run("sh", "-ec", block[1].replace("/var/lib/connect4", str(data)).replace("/var/backups", str(backups)))


def try_backup_under_load(program: str, folder: Path) -> None:
    data = folder / "data"
    # So many games that a copy which starts again after each write would never end.
    more_games = """INSERT INTO games SELECT printf('%016x', value), host_token_hash, guest_token_hash, expires_at, game
        FROM games, generate_series(1, 50000)"""
    with serving([program, "serve"], data) as url:
        Players().play(url, 1)
    run("sqlite3", data / "games.db", more_games)

    tables = [Players() for _ in range(4)]
    is_done = Event()
    with server_process([program, "serve"], data) as (server, url), ThreadPoolExecutor() as pool:

        def keep_playing(players: Players) -> None:
            while not is_done.is_set():
                players.play(url, 1)

        playing = [pool.submit(keep_playing, players) for players in tables]
        try:
            wait_for("the games to begin", lambda: all(len(players.acknowledged) > 1 for players in tables))
            # The second backup replaces the first.
            follow_guide("Backing up", data, folder)
            acknowledged = [players.acknowledged.copy() for players in tables]
            follow_guide("Backing up", data, folder)
        finally:
            is_done.set()
        for table in playing:
            table.result()
        later = Players()
        later.play(url, 1)
        server.kill()

    assert (folder / "connect4.db").stat().st_mode & 0o077 == 0
    follow_guide("Restoring a backup", data, folder)
    assert run("sqlite3", data / "games.db", "PRAGMA integrity_check") == "ok\n"
    with serving([program, "serve"], data) as url:
        assert all(stored_moves(url, game) >= moves for games in acknowledged for game, moves in games.items())
        assert stored_moves(url, f"api/games/{50000:016x}") == 1
        assert ask(f"{url}{later.game}")[0] == 404
        Players().play(url, 1)


def try_synced_folders(program: str, folder: Path) -> None:
    """Each folder that gains a name is synced before the server answers."""
    trace, data = folder / "trace", folder / "new/server"
    tracer = ["strace", "--daemonize", "--decode-fds=path", "--trace=fsync", f"--output={trace}"]
    with serving([*tracer, program, "serve"], data):
        synced = set(re.findall(r"fsync\(\d+<(.*)>\) += 0", trace.read_text()))
    assert {str(path.resolve()) for path in (folder, data.parent, data)} <= synced, synced


TRIALS = (try_small_disk, try_disk_that_others_fill, try_backup_under_load, try_synced_folders)
