"""An observation shows the boards, and belongs to whoever was given it."""

import copy
import ctypes
import gc
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import minesweeper as ms

NAME = "minesweeper:Minesweeper-v0"
SEED_STRIDE = 0x9E3779B97F4A7C15
# Ways to keep an array's memory. `torch.from_numpy` holds the array, and DLPack a capsule.
HOLDS = {
    "array": lambda array: array,
    "slice": lambda array: array[1:][::2],
    "view": lambda array: array.view(np.int8).T,
    "memoryview": memoryview,
    "slice of a memoryview": lambda array: memoryview(array).cast("B")[3:],
    "ctypes": lambda array: (ctypes.c_uint8 * array.nbytes).from_buffer(array),
    "dlpack": np.from_dlpack,
}


def make(kind):
    """One board, or a batch with that autoreset mode."""
    env = gymnasium.make_vec(NAME, 4, autoreset_mode=kind) if kind else gymnasium.make(NAME)
    env.reset(seed=0)
    env.action_space.seed(0)
    return env.unwrapped


def play(env):
    """Takes a random step, resets if it must, and returns every array that came of it."""
    result = env.step(env.action_space.sample())
    ended = result[2] | result[3]
    restart = ()
    if isinstance(env, gymnasium.Env):
        restart = env.reset() if ended else ()
    elif env.metadata["autoreset_mode"] is AutoresetMode.DISABLED and ended.any():
        restart = env.reset(options={"reset_mask": ended})
    return tuple(arrays_in((result, restart, env.action_masks())))


def arrays_in(value):
    if isinstance(value, np.ndarray) and value.dtype != object:
        yield value
    elif isinstance(value, dict | tuple | np.ndarray):
        for each in value.values() if isinstance(value, dict) else value:
            yield from arrays_in(each)


@pytest.mark.parametrize("kind", [None, *AutoresetMode])
@pytest.mark.parametrize("hold", HOLDS.values(), ids=HOLDS)
def test_what_a_caller_keeps_never_changes(kind, hold):
    env = make(kind)
    kept = []
    for _ in range(10):
        kept += [(held, bytes(held)) for held in map(hold, play(env))]
        # These arrays are dropped, so there is memory to use again.
        play(env)
    del env
    gc.collect()
    play(make(kind))
    assert [bytes(held) for held, _ in kept] == [before for _, before in kept]


@pytest.mark.parametrize("kind", [None, *AutoresetMode])
def test_what_a_caller_writes_reaches_no_later_result(kind):
    env = make(kind)
    twin = make(kind)
    for step in range(40):
        arrays = play(env)
        assert data_equivalence(arrays, play(twin), exact=True)
        for array in arrays:
            array.fill(step % 2 * 77)


def test_memory_that_was_let_go_is_used_again():
    envs = make(AutoresetMode.NEXT_STEP)
    addresses = set()
    others = []
    for _ in range(20):
        cells, *_, info = envs.step([0] * 4)
        addresses |= {cells.ctypes.data, info["action_mask"].ctypes.data}
        # They would take the memory if it had gone back to the allocator.
        others.append(ms.Board(width=81, height=4, mines=1).cells)
    assert len(addresses) == 4


@pytest.mark.parametrize(
    "form",
    [
        list,
        lambda actions: actions.astype(np.int32),
        lambda actions: actions.astype(">i8"),
        lambda actions: actions.repeat(2)[::2],
        lambda actions: np.frombuffer(b"\0" + actions.tobytes(), np.int64, offset=1),
    ],
)
def test_actions_may_lie_in_memory_in_any_way(form):
    actions = np.array([3, 80, 0, 41])
    found = make(AutoresetMode.NEXT_STEP).step(form(actions))
    assert data_equivalence(found, make(AutoresetMode.NEXT_STEP).step(actions), exact=True)


@pytest.mark.parametrize(
    "rules",
    [
        {"level": "expert"},
        {"level": "beginner", "first_click": "any"},
        {"width": 4, "height": 3, "mines": 1},
        {"width": 70, "height": 9, "mines": 90},
        {"shape": ms.Shape.from_mask(".....\n.##..\n.....\n.....", grid="hex"), "mines": 2},
    ],
)
def test_episodes_are_those_of_plain_boards(rules):
    envs = gymnasium.make_vec(NAME, 1, render_mode="ansi", **rules)
    envs.reset(seed=0)
    seed = 0
    board = ms.Board(seed=seed, **rules)
    ended = False
    width = board.cells.shape[1]
    for step, action in enumerate(np.random.default_rng(0).integers(board.cells.size, size=400)):
        if ended:
            seed = (seed + SEED_STRIDE) % 2**64
            board = ms.Board(seed=seed, **rules)
        elif board.cells.flat[action] != ms.Cell.HOLE:
            board.reveal(action % width, action // width)
        cells, reward, terminated, truncated, info = envs.step([action])
        ended = terminated[0] or truncated[0]
        is_shown = (board.cells < ms.Cell.HIDDEN) | (board.cells == ms.Cell.HOLE)
        assert (cells[0] == np.where(is_shown, board.cells, ms.Cell.HIDDEN)).all()
        assert (reward[0] == -1) == (board.state == "lost")
        assert info["is_success"][0] == (board.state == "won")
        # Looking brings a board up to date, so most steps go without.
        if step % 7 == 0:
            assert copy.deepcopy(envs).render() == (f"{board}\n",)
            assert pickle.loads(pickle.dumps(envs)).render() == (f"{board}\n",)
            assert not terminated[0] or envs.bot_actions()[0] == 0
    assert seed != 0
