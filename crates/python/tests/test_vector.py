"""VectorEnv, beside one Game for each of its games."""

import numpy as np
import pytest

import connect4_engine as c4
from connect4_engine import vector


@pytest.mark.parametrize("size", [{}, {"rows": 3, "columns": 4, "connect": 3}, {"columns": 15}])
def test_it_plays_as_games_do_and_leaves_old_arrays_alone(size):
    envs = vector.VectorEnv(16, seed=0, **size)
    games = [c4.Game(**size) for _ in range(envs.num_envs)]
    first_observations, first_masks = envs.reset()
    steps = []
    for _ in range(300):
        actions = envs.sample()
        games = [game.after(action) for game, action in zip(games, actions, strict=True)]
        rewards = np.array([game.winner is not None for game in games], np.float32)
        done = np.array([game.is_over for game in games])
        games = [c4.Game(**size) if game.is_over else game for game in games]
        observations = np.stack([game.observation() for game in games])
        masks = np.stack([game.action_mask() for game in games])
        steps.append((envs.step(actions), (observations, masks, rewards, done)))
    for step, expected in steps:
        for array, expected_array in zip(step, expected, strict=True):
            np.testing.assert_array_equal(array, expected_array, strict=True)
    assert not first_observations.any()
    assert first_masks.all()
    assert not envs.reset()[0].any()
    assert envs.step([0] * 16)[0].sum() == 16


def test_a_seed_repeats_the_samples():
    envs = vector.VectorEnv(64, seed=1)
    first = envs.sample()
    assert not np.array_equal(envs.sample(), first)
    envs.reset(seed=1)
    assert np.array_equal(envs.sample(), first)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int32, np.uint64, ">i8"])
def test_actions_may_be_any_integers_in_any_layout(dtype):
    actions = np.array([(6, True), (5, True), (4, True)], [("action", dtype), ("done", "?")])[
        "action"
    ]
    observations, *_ = vector.VectorEnv(3).step(actions)
    assert observations[:, -1, :, 1].argmax(axis=1).tolist() == [6, 5, 4]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([1, 0], r"actions\[1\]: column 0 is full"),
        ([1, 7], r"actions\[1\]: there is no column 7"),
        ([-1, 1], r"actions\[0\]: there is no column -1"),
        ([1], r"the shape \(2,\), not \(1,\)"),
        ([[1], [1]], r"not \(2, 1\)"),
        ([1.0, 1.5], "whole numbers, not float64"),
        (None, "shape"),
    ],
)
def test_a_bad_step_names_its_game_and_moves_none(actions, cause):
    envs = vector.VectorEnv(2)
    for _ in range(6):
        envs.step([0, 0])
    with pytest.raises(ValueError, match=cause):
        envs.step(actions)
    assert envs.step([1, 1])[0].sum() == 14


def test_a_size_past_a_limit_is_refused():
    with pytest.raises(ValueError, match="num_envs"):
        vector.VectorEnv(10**12)
    with pytest.raises(ValueError, match="up to 128"):
        vector.VectorEnv(1, rows=20, columns=20)
