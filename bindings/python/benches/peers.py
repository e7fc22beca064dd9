"""Times this package beside its peers on Expert: `pip install ms_toollib jumanji dm-tree`.

The contestants take turns. Each row has the medians of five runs, and the range of their ratios.
"""

import time
from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import jax
import jumanji.environments
import jumanji.wrappers
import ms_toollib
import numpy as np
from jumanji.environments.logic.minesweeper.generator import UniformSamplingGenerator

import minesweeper

HEIGHT, WIDTH, MINES = 16, 30, 99
BATCH_SIZES = 256, 2560
RUNS = 5
# In a run, a contestant goes through its inputs until this many seconds have passed.
SECONDS = 0.4
Contestant = tuple[Callable[[Any], object], Sequence[Any]]


def seconds_a_call(contestant: Contestant) -> float:
    call, inputs = contestant
    calls = 0
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SECONDS:
        for given in inputs:
            call(given)
        calls += len(inputs)
    return elapsed / calls


def race(name: str, ours: Contestant, theirs: Contestant, units: int = 1) -> None:
    """Calls each function on each of its inputs. A call does `units` of the work."""
    runs = np.array([[seconds_a_call(ours), seconds_a_call(theirs)] for _ in range(RUNS)])
    our_time, their_time = np.median(runs, axis=0) / units * 1e6
    ratios = runs[:, 1] / runs[:, 0]
    print(
        f"{name:20} {our_time:9.3f} µs {their_time:9.3f} µs {np.median(ratios):7.1f}x"
        f" ({ratios.min():.1f} to {ratios.max():.1f})",
        flush=True,
    )


def guess_position(seed: int) -> minesweeper.Board | None:
    """The bot's game at its first guess after 100 cells are open, with the proved mines flagged."""
    board, bot = minesweeper.Board("expert", seed=seed), minesweeper.Bot()
    while cell := bot.choose(board):
        solution = minesweeper.solve(board)
        if not solution.safe and (board.cells < minesweeper.Cell.HIDDEN).sum() >= 100:
            for x, y in solution.mines:
                board.mark(x, y, "flag")
            return board
        board.reveal(*cell)
    return None


def race_ms_toollib() -> None:
    """Each works on its own kind of board, which is made beforehand."""
    race(
        "deal",
        (lambda seed: minesweeper.deal("expert", seed=seed), range(2000)),
        (lambda _: ms_toollib.laymine(HEIGHT, WIDTH, MINES, 3, 3), range(2000)),
    )
    layouts = [minesweeper.deal("expert", seed=seed) for seed in range(2000)]
    grids = [np.where(each.mask, -1, each.cells.astype(int)).tolist() for each in layouts]
    assert [each.bbbv() for each in layouts] == list(map(ms_toollib.cal_bbbv, grids))
    race("3bv", (minesweeper.Layout.bbbv, layouts), (ms_toollib.cal_bbbv, grids))

    boards = [board for board in map(guess_position, range(300)) if board]
    # ms_toollib numbers hidden cells and flags from 10, where we do from 9.
    views = [np.where(each.cells > 8, each.cells + 1, each.cells).tolist() for each in boards]
    race(
        "probability",
        (lambda board: minesweeper.solve(board).risks, boards),
        (lambda view: ms_toollib.cal_probability_onboard(view, MINES), views),
    )
    race(
        "no-guess",
        (
            lambda seed: minesweeper.deal("expert", seed=seed, start=(3, 3), no_guess=True),
            range(500),
        ),
        (lambda _: ms_toollib.laymine_solvable(HEIGHT, WIDTH, MINES, 3, 3, 10**6), range(50)),
    )


def race_jumanji(boards: int, *, resets: bool) -> None:
    """Both take the same random cells, a batch step a call, and keep a result until the next.

    Ours always resets ended boards. Jumanji's step is compiled beforehand, gets its actions as its
    own arrays, and may write over its last state, which makes it faster.
    """
    actions = np.random.default_rng(0).integers(HEIGHT * WIDTH, size=(200, boards))
    ours = gymnasium.make_vec("minesweeper:Minesweeper-v0", boards, level="expert")
    our_result: object = ours.reset(seed=0)

    def our_step(cells: Any) -> None:
        nonlocal our_result
        our_result = ours.step(cells)

    theirs = jumanji.environments.Minesweeper(UniformSamplingGenerator(HEIGHT, WIDTH, MINES))
    if resets:
        theirs = jumanji.wrappers.AutoResetWrapper(theirs)
    their_result = jax.jit(jax.vmap(theirs.reset))(jax.random.split(jax.random.PRNGKey(0), boards))
    compiled = jax.jit(jax.vmap(theirs.step), donate_argnums=0)

    def their_step(cells: Any) -> None:
        nonlocal their_result
        state, _ = their_result
        their_result = jax.block_until_ready(compiled(state, cells))

    # With resets it deals every board anew in every step, so a few steps are slow and all alike.
    their_actions = actions[:3] if resets else actions
    cells = [jax.numpy.asarray(np.stack(np.divmod(each, WIDTH), 1)) for each in their_actions]
    their_step(cells[0])
    name = f"step {boards}, {'resets' if resets else 'none'}"
    race(name, (our_step, list(actions)), (their_step, cells), boards)


if __name__ == "__main__":
    print(f"{'':20} {'ours':>12} {'peer':>12} {'ratio':>8}")
    race_ms_toollib()
    for size in BATCH_SIZES:
        race_jumanji(size, resets=True)
        race_jumanji(size, resets=False)
