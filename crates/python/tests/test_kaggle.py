"""The agents, in Kaggle's own runner."""

import json
import pickle

import kaggle_environments
import pytest

import connect4_engine as c4
from connect4_engine import kaggle


def run(agents, **configuration):
    env = kaggle_environments.make("connectx", configuration, debug=True)
    env.run(agents)
    assert [agent.status for agent in env.state] == ["DONE", "DONE"]
    return env


@pytest.mark.parametrize("level", c4.LEVELS)
def test_every_level_plays_both_sides(level):
    env = run([kaggle.agent(level, seed=1), pickle.loads(pickle.dumps(kaggle.agent(level)))])
    replay = c4.Game(json.dumps(env.toJSON()))
    assert replay.is_over
    assert replay == kaggle.to_game(env.state[0].observation, env.configuration)


def test_a_submitted_file_wins_with_perfect_play(tmp_path):
    path = tmp_path / "main.py"
    path.write_text("from connect4_engine import kaggle\n\nact = kaggle.agent('perfect')\n")
    assert run([str(path), "negamax"]).state[0].reward == 1


def test_it_plays_on_another_board():
    agents = [kaggle.agent("random", seed=1), kaggle.agent("hard", seed=1)]
    assert run(agents, rows=8, columns=10, inarow=5).state[1].reward == 1


def test_a_function_is_an_agent():
    act = kaggle.agent(lambda game: game.columns - game.discs)
    board = [0] * 41 + [1]
    assert act({"board": board, "mark": 2}, {"rows": 6, "columns": 7, "inarow": 4}) == 6
