"""The Gymnasium environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import connect4_engine as c4
from connect4_engine.gymnasium import Connect4Env


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("level", c4.LEVELS)
def test_it_passes_the_checker_at_every_level(level):
    check_env(gymnasium.make("connect4_engine.gymnasium:Connect4-v0", opponent=level).unwrapped)


def play(env, agent, seed):
    observation, info = env.reset(seed=seed)
    terminated = False
    while not terminated:
        assert c4.Game.from_observation(observation) == env.game
        assert np.array_equal(info["action_mask"], env.action_masks())
        observation, reward, terminated, _, info = env.step(agent(env.game))
    return reward, info["player"]


def test_the_reward_is_the_agents_on_either_side():
    hard, random = c4.Opponent("hard", 1), c4.Opponent("random", 1)
    assert {play(Connect4Env("random"), hard, seed) for seed in range(8)} == {(1, 1), (1, 2)}
    assert {play(Connect4Env("hard"), random, seed) for seed in range(8)} == {(-1, 1), (-1, 2)}


def test_a_full_column_loses_and_no_column_is_refused():
    env = Connect4Env("random", player=1, rows=1, columns=7, connect=3)
    env.reset(seed=0)
    env.step(0)
    with pytest.raises(ValueError, match="no column 7"):
        env.step(7)
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated, info["illegal"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(1)


def test_a_function_is_an_opponent_and_loses_in_a_full_column():
    def rightmost(game):
        # What it does to its copy changes nothing.
        game.play(0)
        return np.int64(game.columns - 1)

    env = gymnasium.make("connect4_engine.gymnasium:Connect4-v0", opponent=rightmost, player=2)
    env.reset(seed=0)
    assert [env.step(column)[1] for column in (1, 2, 1)] == [0, 0, -1]
    assert env.unwrapped.game.moves == [6, 1, 6, 2, 6, 1, 6]

    env = Connect4Env(lambda _: 0, player=1, rows=1, columns=7, connect=3)
    env.reset()
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated, info["opponent_illegal"]) == (1, True, True)
