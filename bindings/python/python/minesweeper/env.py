"""The Gymnasium environment "minesweeper:Minesweeper-v0", alone and as a batch.

Both take `level`, or `width`, `height` and `mines`, and `first_click`, `no_guess` and `difficulty`.

- An observation holds each open cell's number at [y, x], and `Cell.HIDDEN` elsewhere.
- The action `y * width + x` reveals that cell. `info["action_mask"]` is 1 for the hidden ones.
- The reward is the share of the safe cells that the action opened, or -1 for a mine.
- A win or a mine terminates, and `info["is_success"]` says which. Revealing an open cell does
  nothing, so an episode is truncated after as many steps as there are cells.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import picture
from ._engine import Batch
from .codes import Cell
from .errors import Error

Cells = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

_RENDERERS = {"ansi": picture.text, "rgb_array": picture.pixels}
_METADATA: Info = {"render_modes": list(_RENDERERS), "render_fps": 4}


def _spaces(batch: Batch) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    cells = batch.cells(0)
    return spaces.Box(0, int(Cell.HIDDEN), cells.shape, np.uint8), spaces.Discrete(cells.size)


def _checked(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in _RENDERERS:
        raise Error(f"unknown render_mode: expected {' or '.join(_RENDERERS)}")
    return render_mode


def _draw_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**64, dtype=np.uint64))


class MinesweeperEnv(Env[Cells, int]):
    """One board. The episode after `reset(seed=s)` has the mines of `Board(seed=s)`."""

    metadata = _METADATA

    def __init__(self, *, render_mode: str | None = None, **board: Any) -> None:
        self._batch = Batch(1, **board)
        self._is_seeded = self._is_running = False
        self.render_mode = _checked(render_mode)
        self.observation_space, self.action_space = _spaces(self._batch)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Cells, Info]:
        """Begins an episode."""
        super().reset(seed=seed)
        if seed is None and not self._is_seeded:
            seed = _draw_seed(self.np_random)
        self._batch.reset(0, seed)
        self._is_seeded = self._is_running = True
        return self._observe()

    def step(self, action: int) -> tuple[Cells, float, bool, bool, Info]:
        """Reveals a cell."""
        if not self._is_running:
            raise ResetNeeded("no episode is running: call reset")
        reward, terminated, truncated = self._batch.step([action])
        self._is_running = not (terminated[0] or truncated[0])
        cells, info = self._observe()
        return cells, float(reward[0]), bool(terminated[0]), bool(truncated[0]), info

    def risks(self) -> NDArray[np.float32]:
        """Each cell's exact chance of a mine, at [y, x]. An open cell has NaN."""
        return self._batch.risks().squeeze(0)

    def render(self) -> Any:
        """The board as text or as pixels, by the `render_mode`."""
        return _RENDERERS[self.render_mode](self._batch.cells(0)) if self.render_mode else None

    def _observe(self) -> tuple[Cells, Info]:
        cells, hidden, won = self._batch.observe()
        return cells[0], {"action_mask": hidden[0], "is_success": bool(won[0])}


class MinesweeperVectorEnv(VectorEnv[Cells, ArrayLike, NDArray[Any]]):
    """Boards that step together in Rust. Board i plays as one alone does from the seed s + i."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **board: Any,
    ) -> None:
        self._batch = Batch(num_envs, **board)
        self._is_seeded = False
        self._ended = np.zeros(num_envs, bool)
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_METADATA, "autoreset_mode": self._mode}
        self.num_envs, self.render_mode = num_envs, _checked(render_mode)
        self.single_observation_space, self.single_action_space = _spaces(self._batch)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Cells, Info]:
        """Begins an episode on every board, or on those of `options["reset_mask"]`."""
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)), bool)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise Error(f"the seeds and the reset_mask must be {self.num_envs} long")
        if not self._is_seeded:
            for index in range(self.num_envs):
                self._batch.reset(index, _draw_seed(self.np_random))
            self._is_seeded = True
        for index in np.flatnonzero(chosen).tolist():
            self._batch.reset(index, seeds[index])
        self._ended &= ~chosen
        return self._observe()

    def step(self, actions: ArrayLike) -> tuple[Cells, NDArray[np.float64], Flags, Flags, Info]:
        """Reveals a cell on each board. Those whose episode ends follow the `autoreset_mode`."""
        if not self._is_seeded or self._mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded("a board has no episode running: call reset")
        rewards, terminated, truncated = self._batch.step(actions)
        self._ended = terminated | truncated
        cells, info = self._observe()
        if self._mode is AutoresetMode.SAME_STEP and self._ended.any():
            ended, final = self._ended.copy(), np.full(self.num_envs, None)
            for index in np.flatnonzero(ended):
                final[index] = cells[index]
            last = {key: ended if key.startswith("_") else value for key, value in info.items()}
            cells, info = self.reset(options={"reset_mask": ended})
            info |= {
                "final_obs": final,
                "_final_obs": ended,
                "final_info": last,
                "_final_info": ended,
            }
        return cells, rewards, terminated, truncated, info

    def risks(self) -> NDArray[np.float32]:
        """Each cell's exact chance of a mine, at [board, y, x]. An open cell has NaN."""
        return self._batch.risks()

    def render(self) -> Any:
        """Each board as text or as pixels, by the `render_mode`."""
        if self.render_mode is None:
            return None
        return tuple(
            map(_RENDERERS[self.render_mode], map(self._batch.cells, range(self.num_envs)))
        )

    def _observe(self) -> tuple[Cells, Info]:
        cells, hidden, won = self._batch.observe()
        every = np.ones(self.num_envs, bool)
        return cells, {
            "action_mask": hidden,
            "_action_mask": every,
            "is_success": won,
            "_is_success": every,
        }
