"""The forms that the command line reads, from text and from files."""

import json
import signal

import numpy as np
import pytest

import connect4_engine as c4

GAME = c4.Game("44536")
BOARD = GAME.to_numpy()


@pytest.mark.parametrize(
    "position",
    [
        "4 4 5 3 6",
        "ddecf",
        "1. D1 D2 2. E1 C1 3. F1",
        b"44536\r\n",
        "https://example.org/?moves=44536",
        GAME.to_fen(),
        BOARD,
        BOARD.tolist(),
        GAME.observation(),
        np.rec.fromarrays([BOARD, BOARD], "f8,?")["f0"],
        str(BOARD),
        json.dumps(BOARD.tolist()),
        {"board": BOARD.ravel().tolist(), "mark": 2},
    ],
)
def test_each_form_gives_the_same_position(position):
    assert c4.Game(position) == GAME


def test_what_is_assumed_is_a_warning_that_names_its_keyword():
    grid = "\n".join(["......."] * 4 + ["...o...", "..xxo.."])
    with pytest.warns(UserWarning, match="to_move="):
        c4.Game("\n".join(["......."] * 5 + ["..xo..."]))
    assert c4.Game(grid, to_move="x").discs == 4
    assert c4.Game("33425", zero_based=1) == GAME


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "games.csv"
    path.write_bytes("moves,score\r\n44536,1\r\n4,-1\r\n".encode(encoding))
    assert c4.read_games(path) == [GAME, c4.Game("4")]
    path.write_bytes(str(GAME).encode(encoding))
    assert c4.Game.load(str(path)) == GAME


def test_a_long_file_has_a_position_on_each_line(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("44536 # a remark that makes the line longer\n" * 30_000)
    assert c4.read_games(path) == [GAME] * 30_000
    with pytest.raises(ValueError, match="over 1 MiB"):
        c4.Game.load(path)


def test_ctrl_c_stops_the_reading_of_lines_that_hold_no_position(tmp_path):
    path = tmp_path / "games.txt"
    path.write_bytes(b"\n" * (200 << 20))
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.5)
    try:
        with pytest.raises(KeyboardInterrupt) as caught:
            c4.read_games(path)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    # Had it read to the end, it would have found the file empty first.
    assert caught.value.__context__ is None


def test_a_fault_in_a_file_names_the_file_and_the_line(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("4453\n4444444\n")
    with pytest.raises(ValueError, match=r"games\.txt: line 2: move 7"):
        c4.read_games(path)
    path.write_text("")
    with pytest.raises(ValueError, match="it is empty"):
        c4.read_games(path)
    with pytest.raises(FileNotFoundError, match=r"missing\.txt"):
        c4.Game.load(tmp_path / "missing.txt")
