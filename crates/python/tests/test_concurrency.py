"""Threads, processes and Ctrl-C. No test is timed: a failure is a search that never ends."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import connect4_engine as c4

POSITIONS = ["4455", "44445555", "4453621", "2643223323"]
SOLVER = c4.Solver(threads=2)
UNSOLVED = "c4.Game(rows=9, columns=12)"
PATIENCE = 120


def solve_with_inherited_solver(moves):
    return SOLVER.solve(moves), SOLVER.analyze_many([moves]).max()


def test_threads_share_a_solver():
    expected = [SOLVER.analyze(moves) for moves in POSITIONS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(SOLVER.analyze, POSITIONS * 3)) == expected * 3


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_processes_take_a_solver_that_has_worked(method):
    expected = [SOLVER.solve(moves) for moves in POSITIONS]
    games = [c4.Game(moves) for moves in POSITIONS]
    SOLVER.analyze_many(games)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(SOLVER.solve, games).get(PATIENCE) == expected
        if method == "fork":
            pairs = pool.map_async(solve_with_inherited_solver, POSITIONS).get(PATIENCE)
            assert pairs == list(zip(expected, expected, strict=True))


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize(
    "search",
    [
        "solver.solve(game)",
        "solver.outcome(game)",
        "solver.analyze(game)",
        "solver.best_line(game)",
        "solver.analyze_many([game] * 20_000)",
        "while True: solver.analyze_many(boards)",
        "solver.review(game.after(0).after(1), time_limit=1e6)",
        "c4.Opponent(time_limit=1e6)(game)",
    ],
)
def test_ctrl_c_stops_a_search_and_the_solver_goes_on(search):
    # The timer's thread runs only if the search has released the interpreter's lock.
    script = f"""
import os, signal, threading
import connect4_engine as c4
signal.signal(signal.SIGINT, signal.default_int_handler)
solver, game = c4.Solver(), {UNSOLVED}
boards = c4.Game("4455").to_numpy()[None].repeat(300_000, 0)
try:
    threading.Timer(0.3, os.kill, [os.getpid(), {signal.SIGINT:d}]).start()
    {search}
except KeyboardInterrupt:
    print(solver.solve("4455"))
"""
    assert run(script) == "18\n"


@pytest.mark.parametrize("raised", [KeyboardInterrupt, MemoryError, LookupError])
@pytest.mark.parametrize(
    "use",
    [
        lambda value: c4.Game.from_numpy(value),
        lambda value: SOLVER.analyze_many([[[value] * 7] * 6]),
        lambda value: SOLVER.analyze_many([[value]]),
        lambda value: SOLVER.solve("4455", time_limit=value),
        lambda value: c4.Game().play(value),
        lambda value: c4.Game(rows=value),
    ],
)
def test_an_exception_during_a_conversion_is_not_blamed_on_the_value(use, raised):
    class Interrupted:
        def __index__(self):
            raise raised

    with pytest.raises(raised):
        use(Interrupted())


@pytest.mark.skipif(sys.platform != "linux", reason="no other system is known to refuse this stack")
@pytest.mark.parametrize("search", ["analyze_many(['4455'])", "best_line('4455')"])
def test_a_refused_thread_is_an_os_error(search):
    script = f"""
import connect4_engine as c4
try:
    c4.Solver().{search}
except OSError as error:
    print(error)
"""
    assert "refused to start a thread" in run(script, RUST_MIN_STACK=str(2**60))


def test_a_program_ends_while_a_daemon_thread_searches():
    script = f"""
import threading, time
import connect4_engine as c4
threading.Thread(target=c4.Solver().solve, args=[{UNSOLVED}], daemon=True).start()
time.sleep(0.3)
print("ended")
"""
    assert run(script) == "ended\n"


def test_an_exception_from_progress_stops_the_batch_on_the_callers_thread():
    def give_up(done, total):
        raise LookupError(threading.current_thread().name)

    with pytest.raises(LookupError, match="MainThread"):
        SOLVER.analyze_many([c4.Game(rows=9, columns=12)], progress=give_up)


def run(script, **variables):
    command = [sys.executable, "-c", script]
    ended = subprocess.run(
        command,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout
