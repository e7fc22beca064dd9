"""Times this package beside its peers on Expert: `pip install ms_toollib jumanji dm-tree`.

The contestants take turns, and each counts with its best round.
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
BOARDS, STEPS, ROUNDS = 256, 200, 5
Contestant = tuple[Callable[[Any], object], Sequence[Any]]


def race(name: str, ours: Contestant, theirs: Contestant, units: int = 1) -> None:
    """Calls each function on each of its inputs. A call does `units` of the work."""
    best = [np.inf, np.inf]
    for _ in range(ROUNDS):
        for place, (call, inputs) in enumerate([ours, theirs]):
            start = time.perf_counter()
            for given in inputs:
                call(given)
            best[place] = min(best[place], (time.perf_counter() - start) / len(inputs) / units)
    print(f"{name:12} {best[0] * 1e6:9.3f} µs {best[1] * 1e6:9.3f} µs {best[1] / best[0]:7.1f}x")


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


def race_jumanji(name: str, wrap: Callable[[Any], Any]) -> None:
    """Both take the same random cells, a batch step a call. Ours always resets ended boards."""
    actions = np.random.default_rng(0).integers(HEIGHT * WIDTH, size=(STEPS, BOARDS))
    ours = gymnasium.make_vec("minesweeper:Minesweeper-v0", BOARDS, level="expert")
    ours.reset(seed=0)

    theirs = wrap(jumanji.environments.Minesweeper(UniformSamplingGenerator(HEIGHT, WIDTH, MINES)))
    state, _ = jax.vmap(theirs.reset)(jax.random.split(jax.random.PRNGKey(0), BOARDS))
    compiled = jax.jit(jax.vmap(theirs.step))

    def step(cells: Any) -> None:
        nonlocal state
        state, _ = jax.block_until_ready(compiled(state, cells))

    cells = [jax.numpy.stack(np.divmod(each, WIDTH), 1) for each in actions[:50]]
    race(name, (ours.step, list(actions)), (step, cells), BOARDS)


if __name__ == "__main__":
    print(f"{'':12} {'ours':>12} {'peer':>12} {'ratio':>8}")
    race_ms_toollib()
    race_jumanji("step, resets", jumanji.wrappers.AutoResetWrapper)
    race_jumanji("step, none", lambda env: env)
