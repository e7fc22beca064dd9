import copy
import pickle
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import minesweeper as ms

NAME = "minesweeper:Minesweeper-v0"
TINY = {"width": 4, "height": 3, "mines": 2}
RING = {"shape": ms.Shape.from_mask(".....\n.##..\n.....\n.....", grid="hex"), "mines": 3}
HARD = {"level": "intermediate", "guesses_only": True}
BOARDS = [{"level": "expert"}, {"no_guess": True}, TINY, RING, HARD]


def future(env, steps=30):
    """All that random actions lead to, over several episodes."""
    env.action_space.seed(0)
    seen = []
    for _ in range(steps):
        seen.append(env.step(env.action_space.sample())[:4])
        if isinstance(env, gymnasium.Env) and any(seen[-1][2:]):
            env.reset()
    return tuple(seen)


@pytest.mark.parametrize("board", BOARDS)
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
@pytest.mark.parametrize("rules", [{}, {"max_episode_steps": 3}, {"guesses_only": True}])
def test_the_batch_equals_gymnasiums_own(mode, rules):
    ours = gymnasium.make_vec(NAME, 6, autoreset_mode=mode, **TINY, **rules)
    theirs = gymnasium.make_vec(NAME, 6, "sync", {"autoreset_mode": mode}, **TINY, **rules)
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


@pytest.mark.parametrize("threads", [1, 3, 100])
def test_risks_label_a_whole_batch(threads):
    envs = gymnasium.make_vec(NAME, 8, level="expert")
    envs.reset(seed=0)
    cells, *_ = envs.step([200] * 8)
    expected = [ms.solve(ms.Position(each, 99)).risks for each in cells]
    np.testing.assert_allclose(envs.risks(threads=threads), expected, rtol=1e-6)


@pytest.mark.parametrize("actions", [[0, 12], [0, -1], [0], [0, 1.5], [[0, 1]], None])
def test_a_bad_action_moves_no_board(actions):
    envs = gymnasium.make_vec(NAME, 2, render_mode="ansi", **TINY)
    envs.reset()
    with pytest.raises((ms.Error, TypeError)):
        envs.step(actions)
    assert envs.render() == ("HHHH\n" * 3,) * 2


def test_a_deal_that_fails_moves_no_board():
    # No such row needs two clues at once, so the second board cannot be dealt.
    row = {"width": 4, "height": 1, "mines": 1, "no_guess": True, "difficulty": "two-clues"}
    envs = gymnasium.make_vec(NAME, 2, render_mode="ansi", **row)
    envs.reset(seed=0, options={"layout": [ms.Layout([[0, 0, 1, 0]]), None]})
    with pytest.raises(ms.Error):
        envs.step([0, 0])
    assert envs.render() == ("HHHH\n",) * 2


@pytest.mark.parametrize(
    ("rules", "risk"),
    [
        ({"first_click": "safe"}, 0),
        ({"first_click": "opening"}, 0),
        ({"first_click": "any"}, 10 / 81),
        ({"first_click": "any", "no_guess": True}, 0),
    ],
)
def test_the_first_clicks_risk_is_how_often_it_loses(rules, risk):
    envs = gymnasium.make_vec(NAME, 500, **rules)
    envs.reset(seed=0)
    np.testing.assert_allclose(envs.risks(), risk, rtol=1e-6)
    assert (envs.step([0] * 500)[1] == -1).mean() == pytest.approx(risk, rel=0.3)


@pytest.mark.parametrize("rules", [{"no_guess": True}, {"difficulty": "two-clues"}])
def test_no_guess_risks_are_proofs_or_unknown(rules):
    envs = gymnasium.make_vec(NAME, 8, level="intermediate", **rules)
    envs.reset(seed=0)
    cells, *_ = envs.step([100] * 8)
    plain = np.array([ms.solve(ms.Position(each, 40)).risks for each in cells])
    assert (plain == 0).any() and (plain == 1).any() and (plain % 1 > 0).any()
    np.testing.assert_array_equal(envs.risks(), np.where(plain % 1 == 0, plain, np.nan))


def test_holes_are_masked_and_do_nothing():
    env = gymnasium.make(NAME, **RING)
    cells, info = env.reset(seed=4)
    masks = env.get_wrapper_attr("action_masks")()
    assert masks.dtype == bool and np.flatnonzero(~masks).tolist() == [6, 7]
    assert (masks == info["action_mask"]).all()
    assert (np.isnan(env.unwrapped.risks()).ravel() == ~masks).all()
    assert data_equivalence(env.step(6)[:4], (cells, 0.0, False, False))
    board = ms.Board(seed=4, **RING)
    board.reveal(0, 0)
    cells, reward, *_ = env.step(0)
    assert (cells == board.cells).all() and reward == (cells < ms.Cell.HIDDEN).sum() / 15
    assert (env.reset()[0] == ms.Board(**RING).cells).all()


def test_a_batch_has_a_mask_for_each_board():
    envs = gymnasium.make_vec(NAME, 3, **RING)
    envs.reset(seed=0)
    cells, *_ = envs.step([0, 4, 19])
    expected = cells.reshape(3, 20) == ms.Cell.HIDDEN
    assert data_equivalence(envs.action_masks(), expected, exact=True)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("count", [None, 6])
def test_a_copy_has_the_same_future(clone, board, count):
    options = board | {"max_episode_steps": 5}
    env = gymnasium.make_vec(NAME, count, **options) if count else gymnasium.make(NAME, **options)
    env.reset()
    for steps in (0, 1, 2):
        future(env, steps)
        twin = clone(env)
        assert data_equivalence(future(twin, 12), future(env, 12), exact=True)


def test_a_given_layout_is_played_once():
    mask = [[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]
    env = gymnasium.make(NAME, render_mode="ansi", **TINY)
    for layout in (mask, ms.Layout(mask)):
        env.reset(seed=1, options={"layout": layout})
        np.testing.assert_allclose(env.unwrapped.risks(), 2 / 12, rtol=1e-6)
        assert env.step(0)[1:3] == (-1, True)
        assert env.render() == "XHHH\nHHHH\nHHH*\n"
    env.reset()
    assert not env.unwrapped.risks().any()

    envs = gymnasium.make_vec(NAME, 2, **TINY)
    envs.reset(options={"layout": mask})
    assert envs.step([0, 11])[1].tolist() == [-1, -1]
    envs.reset(options={"layout": [ms.Layout(mask), ms.Layout(np.flipud(mask))]})
    assert envs.step([0, 0])[2].tolist() == [True, False]


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"layuot": None}, "unknown option 'layuot'"),
        ({"layout": ms.Layout([[1, 1, 0]])}, "the layout has 2 mines on"),
        ({"layout": np.eye(3, 4, dtype=int)}, "the layout has 3 mines"),
    ],
)
def test_a_bad_option_changes_nothing(make, options, cause):
    env = make(NAME, **TINY)
    env.reset(seed=0)
    future(env, 1)
    twin = copy.deepcopy(env)
    with pytest.raises(ms.Error, match=cause):
        env.reset(seed=1, options=options)
    assert data_equivalence(future(env), future(twin), exact=True)


def test_seeds_keep_their_boards_and_may_be_long():
    def first_cells(seed):
        env = gymnasium.make(NAME, level="expert", first_click="opening")
        env.reset(seed=seed)
        return env.step(200)[0].tobytes()

    assert len({first_cells(seed) for seed in (0, 1, 2**64, 2**64 + 1, 2**128 - 1)}) == 5
    envs = gymnasium.make_vec(NAME, 2, level="expert", first_click="opening")
    envs.reset(seed=2**64 - 1)
    cells, *_ = envs.step([200, 200])
    assert [each.tobytes() for each in cells] == [first_cells(2**64 - 1), first_cells(2**64)]
    envs.reset(seed=0)
    envs.reset()
    assert envs.step([200, 200])[0][0].tobytes() == first_cells(0x9E3779B97F4A7C15)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_setting_np_random_decides_the_next_episodes(make):
    def after(seed, generator_seed):
        env = make(NAME)
        env.reset(seed=seed)
        env.np_random = np.random.default_rng(generator_seed)
        env.reset()
        return future(env)

    assert data_equivalence(after(1, 7), after(2, 7), exact=True)
    assert not data_equivalence(after(1, 7), after(1, 8), exact=True)


def test_guesses_only_stops_where_nothing_is_safe():
    env = gymnasium.make(NAME, **HARD).unwrapped
    guesses = wins = 0
    for seed in range(10):
        env.reset(seed=seed)
        total, over = 0, False
        while not over:
            _, reward, over, _, info = env.step(env.bot_action("fast"))
            total += reward
            assert over or np.nanmin(env.risks()) > 0
            guesses += not over
        wins += info["is_success"]
        assert not info["is_success"] or total == pytest.approx(1)
    assert guesses and wins


@pytest.mark.parametrize("threads", [1, 3])
def test_bot_actions_are_the_bots(threads):
    envs = gymnasium.make_vec(NAME, 5, level="intermediate")
    envs.reset(seed=0)
    boards = [ms.Board("intermediate", seed=seed) for seed in range(5)]
    for _ in range(6):
        cells = [ms.Bot().choose(board) for board in boards]
        actions = envs.bot_actions(threads=threads)
        assert actions.tolist() == [cell[1] * 16 + cell[0] if cell else 0 for cell in cells]
        if None in cells:
            break
        envs.step(actions)
        for board, cell in zip(boards, cells, strict=True):
            board.reveal(*cell)


def test_counts_of_zero_are_refused():
    with pytest.raises(ms.Error, match="num_envs"):
        gymnasium.make_vec(NAME, 0)
    with pytest.raises(ms.Error, match="threads"):
        gymnasium.make_vec(NAME, 2).risks(threads=0)
    with pytest.raises(ms.Error, match="max_episode_steps"):
        gymnasium.make_vec(NAME, 2, max_episode_steps=0)


def test_two_threads_on_a_batch_take_turns():
    envs = gymnasium.make_vec(NAME, 32, level="expert", first_click="opening")
    envs.reset(seed=0)
    with ThreadPoolExecutor(2) as pool:
        labels = pool.submit(lambda: [envs.risks() for _ in range(20)])
        pool.submit(future, envs, 50).result()
        assert np.shape(labels.result()) == (20, 32, 16, 30)


def test_each_thread_sees_the_result_of_its_own_step():
    envs = gymnasium.make_vec(NAME, 8, autoreset_mode="SameStep", **TINY)
    envs.reset(seed=0)

    def play(seed):
        for actions in np.random.default_rng(seed).integers(12, size=(400, 8)):
            cells, _, terminated, truncated, info = envs.step(actions)
            ended = terminated | truncated
            assert (cells[ended] == ms.Cell.HIDDEN).all()
            assert (info.get("_final_obs", False) == ended).all()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(play, range(2)))
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_a_shallow_copy_has_its_own_boards(make):
    env = make(NAME, **TINY).unwrapped
    env.reset(seed=0)
    twin = copy.copy(env)
    assert data_equivalence(future(twin), future(env), exact=True)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_a_seed_is_any_integer_from_zero(make):
    def after(seed):
        env = make(NAME)
        env.reset(seed=seed)
        return future(env)

    assert data_equivalence(after(np.int64(3)), after(3), exact=True)
    with pytest.raises(TypeError, match="integer"):
        after(1.5)
    with pytest.raises(OverflowError, match="negative"):
        after(-1)


def test_a_list_of_layouts_may_mix_their_kinds():
    mask = np.array([[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]])
    envs = gymnasium.make_vec(NAME, 3, **TINY)
    envs.reset(options={"layout": [mask, None, ms.Layout(mask)]})
    assert (envs.step([0, 0, 0])[1] == -1).tolist() == [True, False, True]


def test_a_reset_mask_of_board_numbers_is_refused():
    envs = gymnasium.make_vec(NAME, 3, **TINY)
    with pytest.raises(ms.Error, match="True or False"):
        envs.reset(options={"reset_mask": np.arange(3)})


def test_a_cell_is_not_an_action():
    env = gymnasium.make(NAME, **TINY)
    env.reset()
    with pytest.raises(TypeError, match="tuple"):
        env.step((1, 2))


def test_a_limit_of_minus_one_is_no_limit():
    limited, plain = (gymnasium.make_vec(NAME, 2, max_episode_steps=most) for most in (-1, None))
    limited.reset(seed=0)
    plain.reset(seed=0)
    assert data_equivalence(future(limited), future(plain), exact=True)


def test_a_lost_board_keeps_its_observation_and_labels():
    env = gymnasium.make(NAME, **TINY).unwrapped
    env.reset(options={"layout": [[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]})
    cells, *_ = env.step(1)
    risks = env.risks()
    assert data_equivalence(env.step(0)[:3], (cells, -1.0, True))
    np.testing.assert_array_equal(env.risks(), risks)
