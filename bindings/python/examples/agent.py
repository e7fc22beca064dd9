"""Trains a tiny agent on exact risks, and sets it beside the bot on the same boards.

Each clue tells each hidden neighbour how risky such a clue has proved to be. The agent adds up what
a cell is told, and reveals the one that sounds safest.
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import minesweeper
from minesweeper.env import MinesweeperVectorEnv

BOARDS, TRAINING_STEPS, TEST_SEED, LEARNING_RATE = 1000, 200, 10**6, 1.0
PLAIN_MINE, KINDS = 82, 83
Array = NDArray[Any]


def around(values: Array) -> Array:
    """The 3x3 block round each cell, on a new first axis."""
    _, height, width = values.shape
    padded = np.pad(values, ((0, 0), (1, 1), (1, 1)))
    return np.stack([padded[:, y : y + height, x : x + width] for y in range(3) for x in range(3)])


def clue_kinds(cells: Array) -> Array:
    """The kinds round each cell: a clue's missing mines and its room for them, or 0 for no clue."""
    hidden = cells == minesweeper.Cell.HIDDEN
    mines = hidden & around(~hidden & (cells == around(hidden).sum(0))).any(0)
    clues = 1 + 9 * (cells - around(mines).sum(0)) + around(hidden & ~mines).sum(0)
    kinds = around(np.where(hidden, 0, clues))
    return np.where(mines, PLAIN_MINE, kinds)


def choose(scores: Array, info: dict[str, Any]) -> Array:
    """The hidden cell with the lowest score on each board."""
    return np.asarray(np.where(info["action_mask"], scores.reshape(BOARDS, -1), np.inf).argmin(1))


def train(envs: MinesweeperVectorEnv) -> Array:
    """Logistic regression, on the positions that the agent's own play leads to."""
    weights = np.zeros(KINDS)
    cells, info = envs.reset(seed=0)
    for _ in range(TRAINING_STEPS):
        kinds = clue_kinds(cells)
        scores = weights[kinds].sum(0)
        errors = np.nan_to_num(1 / (1 + np.exp(-scores)) - envs.risks())
        pulls = np.bincount(kinds.ravel(), np.broadcast_to(errors, kinds.shape).ravel(), KINDS)
        weights -= LEARNING_RATE * pulls / (1 + np.bincount(kinds.ravel(), minlength=KINDS))
        cells, _, _, _, info = envs.step(choose(scores, info))
    return weights


def win_rate(envs: MinesweeperVectorEnv, weights: Array) -> float:
    """The share of boards whose first episode is won."""
    cells, info = envs.reset(seed=TEST_SEED)
    won, running = np.zeros(BOARDS, bool), np.ones(BOARDS, bool)
    while running.any():
        cells, _, ended, _, info = envs.step(choose(weights[clue_kinds(cells)].sum(0), info))
        won |= running & info["is_success"]
        running &= ~ended
    return float(won.mean())


if __name__ == "__main__":
    envs = gymnasium.make_vec("minesweeper:Minesweeper-v0", BOARDS, level="beginner")
    assert isinstance(envs, MinesweeperVectorEnv)
    print(f"agent wins {win_rate(envs, train(envs)):.1%}")
    bot = minesweeper.Bot()
    boards = (minesweeper.Board("beginner", seed=TEST_SEED + index) for index in range(BOARDS))
    print(f"bot wins {np.mean([bot.play(board) == 'won' for board in boards]):.1%}")
