"""The PettingZoo environment, under PettingZoo's own tests and beside its own game."""

import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.classic import connect_four_v3
from pettingzoo.test import api_test, render_test, seed_test

from connect4_engine import pettingzoo


# Those tests give the same advice about connect_four_v3.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("size", [{}, {"rows": 4, "columns": 9, "connect": 3}])
def test_it_passes_the_api_seed_and_render_tests(size):
    api_test(pettingzoo.env(**size), num_cycles=1000)
    seed_test(lambda: pettingzoo.env(**size))
    render_test(lambda **options: pettingzoo.env(**size, **options))


def state(env):
    observations = [env.observe(agent) for agent in env.possible_agents]
    arrays = [(key, it.dtype, it.tolist()) for seen in observations for key, it in seen.items()]
    last = env.last()[1:] if env.agents else None
    flags = [env.terminations, env.truncations]
    return (
        env.agents,
        env.agent_selection,
        env.rewards,
        flags,
        env.infos,
        last,
        arrays,
        env.unwrapped.board,
    )


@pytest.mark.parametrize("heeds_mask", [True, False])
def test_it_matches_connect_four_v3_step_for_step(heeds_mask):
    ours, theirs = pettingzoo.env(), connect_four_v3.env()
    for agent in theirs.possible_agents:
        assert ours.observation_space(agent) == theirs.observation_space(agent)
        assert ours.action_space(agent) == theirs.action_space(agent)
    rng = random.Random(1)
    endings = set()
    for _ in range(600):
        ours.reset()
        theirs.reset()
        for _agent in theirs.agent_iter():
            assert state(ours) == state(theirs)
            observation, reward, terminated, truncated, _ = theirs.last()
            columns = np.flatnonzero(observation["action_mask"]) if heeds_mask else range(7)
            action = None if terminated or truncated else rng.choice(columns)
            if action is None:
                endings.add((reward, truncated))
            ours.step(action)
            theirs.step(action)
        assert state(ours) == state(theirs)
    assert {(1, False), (-1, False), (0, False) if heeds_mask else (-1, True)} <= endings


def test_it_draws_an_image_of_the_same_size():
    envs = [module.env(render_mode="rgb_array") for module in [pettingzoo, connect_four_v3]]
    for env in envs:
        env.reset()
    empty, theirs = (env.render() for env in envs)
    assert (empty.shape, empty.dtype) == (theirs.shape, theirs.dtype)
    envs[0].step(0)
    rows, columns = np.nonzero((envs[0].render() != empty).any(axis=2))
    assert rows.min() > empty.shape[0] * 5 / 6
    assert columns.max() < empty.shape[1] / 7


def test_a_copy_goes_on_by_itself():
    env = pettingzoo.env()
    env.reset()
    env.step(3)
    for other in [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]:
        other.step(2)
        assert other.game.moves == [3, 2]
    assert env.game.moves == [3]


@pytest.mark.parametrize("action", [7, -1, None, 2.0, "3"])
def test_an_action_that_is_no_column_is_refused(action):
    env = pettingzoo.env()
    env.reset()
    with pytest.raises(ValueError, match="column"):
        env.step(action)
    assert (env.agent_selection, env.game.discs) == ("player_0", 0)


@pytest.mark.parametrize("module", [pettingzoo, connect_four_v3])
def test_code_can_reach_under_the_wrappers_as_the_tutorials_do(module):
    env = module.env()
    inner = env.env
    for column in (3, 5):
        env.reset()
        env.step(column)
        for board in (env.env.board, inner.env.board):
            assert np.argwhere(np.array(board).reshape(6, 7)).tolist() == [[5, column]]
    assert not hasattr(copy.deepcopy(inner).env.env, "env")
