import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import minesweeper as ms

NAME = "minesweeper:Minesweeper-v0"
TINY = {"width": 4, "height": 3, "mines": 2}


@pytest.mark.parametrize("board", [{"level": "expert"}, {"no_guess": True}, TINY])
def test_check_env_has_no_complaint(board):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, **board).unwrapped)


def test_an_episode_is_the_game_of_its_seed():
    env = gymnasium.make(NAME, level="expert", no_guess=True, render_mode="ansi")
    game, total, over = ms.Game("expert", seed=5, no_guess=True), 0, False
    env.reset(seed=5)
    while not over:
        x, y = game.hint().cell
        game.reveal(x, y)
        cells, reward, over, _, info = env.step(y * 30 + x)
        total += reward
        assert (cells == np.minimum(game.cells, ms.Cell.HIDDEN)).all()
        assert (info["action_mask"] == (cells == ms.Cell.HIDDEN).ravel()).all()
    assert info["is_success"] and total == pytest.approx(1)
    assert env.render() == f"{game}\n"


def test_repeating_an_action_truncates():
    env = gymnasium.make(NAME, width=3, height=2, mines=3, render_mode="rgb_array")
    env.reset(seed=0)
    assert [env.step(1)[3] for _ in range(6)] == [False] * 5 + [True]
    assert env.render().shape == (32, 48, 3)


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_batch_equals_gymnasiums_own(mode):
    ours = gymnasium.make_vec(NAME, 6, autoreset_mode=mode, **TINY)
    theirs = gymnasium.make_vec(NAME, 6, "sync", {"autoreset_mode": mode}, **TINY)
    assert type(ours).__module__ == "minesweeper.env"
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
    episodes = 0
    for actions in np.random.default_rng(0).integers(12, size=(200, 6)):
        (*found, info), (*expected, their_info) = ours.step(actions), theirs.step(actions)
        assert data_equivalence(tuple(found), tuple(expected), exact=True)
        assert info.keys() == their_info.keys()
        assert (info["action_mask"] == their_info["action_mask"]).all()
        ended = found[2] | found[3]
        episodes += ended.sum()
        if mode is AutoresetMode.SAME_STEP and ended.any():
            assert data_equivalence(info["final_obs"], their_info["final_obs"])
            assert (
                info["final_info"]["is_success"] == their_info["final_info"]["is_success"]
            ).all()
        if mode is AutoresetMode.DISABLED and ended.any():
            first, second = (env.reset(options={"reset_mask": ended})[0] for env in (ours, theirs))
            assert (first == second).all()
    assert episodes > 100


def test_risks_label_a_whole_batch():
    envs = gymnasium.make_vec(NAME, 8, level="expert")
    envs.reset(seed=0)
    cells, *_ = envs.step([200] * 8)
    expected = [ms.solve(ms.Position(each, 99)).risks for each in cells]
    np.testing.assert_allclose(envs.risks(), expected, rtol=1e-6)


@pytest.mark.parametrize("actions", [[0, 12], [0, -1], [0], [0, 1.5], [[0, 1]], None])
def test_a_bad_action_moves_no_board(actions):
    envs = gymnasium.make_vec(NAME, 2, render_mode="ansi", **TINY)
    envs.reset()
    with pytest.raises((ms.Error, TypeError)):
        envs.step(actions)
    assert envs.render() == ("HHHH\n" * 3,) * 2
