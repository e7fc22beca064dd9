"""The Gymnasium environment "minesweeper:Minesweeper-v0", alone and as a batch.

Both take `level`, or `mines` with `width` and `height` or with `shape`, and `first_click`,
`no_guess` and `difficulty`. With `guesses_only`, each step goes on to reveal every cell that can be
proved safe.

- An observation holds each open cell's number at [y, x], or else `Cell.HIDDEN` or `Cell.HOLE`.
- The action `y * width + x` reveals that cell. `info["action_mask"]` is 1 for the hidden ones.
- The reward is the share of the safe cells that the action opened, or -1 for a mine.
- A win or a mine terminates, and `info["is_success"]` says which. Revealing an open cell or a
  hole does nothing, so an episode is truncated after as many steps as there are actions.
"""

import copy
import functools
import hashlib
import operator
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar, cast

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import picture
from ._engine import Batch, Layout
from .codes import Cell
from .errors import Error

Cells = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]
_Method = TypeVar("_Method", bound=Callable[..., Any])

_RENDERERS = {"ansi": picture.text, "rgb_array": picture.pixels}
_METADATA: Info = {"render_modes": list(_RENDERERS), "render_fps": 4}


def _spaces(batch: Batch) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    cells = batch.cells(0)
    highest = Cell.HOLE if batch.shape.holes else Cell.HIDDEN
    return spaces.Box(0, int(highest), cells.shape, np.uint8), spaces.Discrete(cells.size)


def _checked(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in _RENDERERS:
        raise Error(f"unknown render_mode: expected {' or '.join(_RENDERERS)}")
    return render_mode


def _known(options: Info | None, *names: str) -> Info:
    for name in options or {}:
        if name not in names:
            raise Error(f"unknown option {name!r}: expected {' or '.join(names)}")
    return options or {}


def _layout(given: Layout | ArrayLike | None, batch: Batch) -> Layout | None:
    """A layout, or a mask of mines, that fits the boards."""
    if given is None:
        return None
    layout = given if isinstance(given, Layout) else Layout(given, batch.shape)
    if layout.shape != batch.shape or layout.mines != batch.mines:
        raise Error(
            f"the layout has {layout.mines} mines on {layout.shape}, "
            f"and the environment has {batch.mines} on {batch.shape}"
        )
    return layout


def _board_seed(seed: int | None) -> int | None:
    """Gymnasium's seeds have any length, and a board's has 64 bits. Longer ones are hashed."""
    if seed is None:
        return None
    seed = operator.index(seed)
    if seed < 0:
        raise OverflowError(f"the seed {seed} is negative")
    if seed < 2**64:
        return seed
    return int.from_bytes(hashlib.sha256(f"{seed:x}".encode()).digest()[:8], "big")


def _draw_seeds(random: np.random.Generator, count: int) -> list[int]:
    return [int(random.integers(2**64, dtype=np.uint64)) for _ in range(count)]


def _is_list_of_layouts(given: Any) -> bool:
    """Tells a list of layouts from one mask, which is a list of rows."""
    if isinstance(given, Layout) or not isinstance(given, Iterable):
        return False
    return any(each is None or isinstance(each, Layout) or np.ndim(each) == 2 for each in given)


def _reset_mask(given: ArrayLike) -> Flags:
    # A list of the boards' numbers is an easy slip, and would reset the wrong ones.
    chosen = np.array(given, bool)
    if (chosen != np.asarray(given)).any():
        raise Error("the reset_mask must hold True or False for each board")
    return chosen


def _in_turn(method: _Method) -> _Method:
    """Makes other threads wait, since one call of an environment makes several of its batch."""

    @functools.wraps(method)
    def locked(self: "_Boards", *args: Any, **kwargs: Any) -> Any:
        with self._turn:
            return method(self, *args, **kwargs)

    return cast(_Method, locked)


class _Boards:
    """The boards of either environment. Threads take turns at them, and a copy has its own."""

    def __init__(self, count: int, max_episode_steps: int | None = None, **board: Any) -> None:
        if count < 1:
            raise Error("num_envs must be at least 1")
        # To Gymnasium, -1 means no limit.
        limit = None if max_episode_steps == -1 else max_episode_steps
        self._batch = Batch(count, max_episode_steps=limit, **board)
        self._turn = threading.RLock()

    @_in_turn
    def __getstate__(self) -> Info:
        return vars(self) | {"_batch": copy.deepcopy(self._batch), "_turn": None}

    def __setstate__(self, state: Info) -> None:
        vars(self).update(state)
        self._turn = threading.RLock()


class MinesweeperEnv(_Boards, Env[Cells, int]):
    """One board. The episode after `reset(seed=s)` has the mines of `Board(seed=s)`."""

    metadata = _METADATA

    def __init__(self, *, render_mode: str | None = None, **board: Any) -> None:
        super().__init__(1, **board)
        self._is_seeded = self._is_running = False
        self.render_mode = _checked(render_mode)
        self.observation_space, self.action_space = _spaces(self._batch)

    @property
    def np_random(self) -> np.random.Generator:
        """The generator. Setting it draws the seeds of the episodes to come."""
        return super().np_random

    @np_random.setter
    @_in_turn
    def np_random(self, value: np.random.Generator) -> None:
        self._batch.reseed(_draw_seeds(value, 1))
        self._is_seeded = True
        self._np_random = value
        self._np_random_seed = -1

    @_in_turn
    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Cells, Info]:
        """Begins an episode, on the mines of `options["layout"]` if that is given."""
        layout = _layout(_known(options, "layout").get("layout"), self._batch)
        board_seed = _board_seed(seed)
        super().reset(seed=None if seed is None else int(seed))
        if seed is None and not self._is_seeded:
            self._batch.reseed(_draw_seeds(self.np_random, 1))
        self._batch.reset(0, board_seed, layout)
        self._is_seeded = self._is_running = True
        return self._present(*self._batch.observe())

    @_in_turn
    def step(self, action: int) -> tuple[Cells, float, bool, bool, Info]:
        """Reveals a cell."""
        if not self._is_running:
            raise ResetNeeded("no episode is running: call reset")
        observed, reward, terminated, truncated = self._batch.step([operator.index(action)])
        self._is_running = not (terminated[0] or truncated[0])
        cells, info = self._present(*observed)
        return cells, float(reward[0]), bool(terminated[0]), bool(truncated[0]), info

    @_in_turn
    def action_masks(self) -> Flags:
        """True for each action that reveals a hidden cell, as sb3-contrib asks for it."""
        return self._batch.observe()[1].squeeze(0).view(np.bool_)

    @_in_turn
    def risks(self) -> NDArray[np.float32]:
        """The exact chance that revealing each cell hits a mine, at [y, x].

        A protected first click has 0. An open cell or a hole has NaN. So has, in a no-guess
        environment, any cell that the clues do not settle, since its chance is not known.
        """
        return self._batch.risks(1).squeeze(0)

    @_in_turn
    def bot_action(self, strength: str = "default") -> int:
        """The action that `Bot(strength)` would take, or 0 if the game is over."""
        return int(self._batch.bot_actions(strength, 1)[0])

    @_in_turn
    def render(self) -> Any:
        """The board as text or as pixels, by the `render_mode`."""
        return _RENDERERS[self.render_mode](self._batch.cells(0)) if self.render_mode else None

    def _present(self, cells: Cells, hidden: NDArray[np.int8], won: Flags) -> tuple[Cells, Info]:
        return cells[0], {"action_mask": hidden[0], "is_success": bool(won[0])}


class MinesweeperVectorEnv(_Boards, VectorEnv[Cells, ArrayLike, NDArray[Any]]):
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
        super().__init__(num_envs, **board)
        self._is_seeded = self._has_begun = False
        self._ended = np.zeros(num_envs, bool)
        self._every = np.ones(num_envs, bool)
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_METADATA, "autoreset_mode": self._mode}
        self.num_envs, self.render_mode = num_envs, _checked(render_mode)
        self.single_observation_space, self.single_action_space = _spaces(self._batch)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    @property
    def np_random(self) -> np.random.Generator:
        """The generator. Setting it draws the seeds of the episodes to come."""
        return super().np_random

    @np_random.setter
    @_in_turn
    def np_random(self, value: np.random.Generator) -> None:
        self._batch.reseed(_draw_seeds(value, self.num_envs))
        self._is_seeded = True
        self._np_random = value
        self._np_random_seed = -1

    @_in_turn
    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Cells, Info]:
        """Begins an episode on every board, or on those of `options["reset_mask"]`.

        `options["layout"]` gives the mines: one layout for all, or a layout or None for each board.
        """
        options = _known(options, "layout", "reset_mask")
        count = self.num_envs
        if seed is not None and not isinstance(seed, Iterable):
            seed = operator.index(seed)
        given_seeds = range(seed, seed + count) if isinstance(seed, int) else seed
        seeds = [None] * count if given_seeds is None else list(map(_board_seed, given_seeds))
        layouts = self._layouts(options.get("layout"))
        chosen = _reset_mask(options.get("reset_mask", np.ones(count, bool)))
        if len(seeds) != count or len(layouts) != count or chosen.shape != (count,):
            raise Error(f"the seeds, the layouts and the reset_mask must be {count} long")
        if isinstance(seed, int):
            super().reset(seed=seed)
        if not self._is_seeded:
            self._batch.reseed(_draw_seeds(self.np_random, count))
        if not self._has_begun:
            for index in np.flatnonzero(~chosen).tolist():
                self._batch.reset(index)
        self._is_seeded = self._has_begun = True
        for index in np.flatnonzero(chosen).tolist():
            self._batch.reset(index, seeds[index], layouts[index])
        self._ended = self._ended & ~chosen
        return self._present(*self._batch.observe())

    @_in_turn
    def step(self, actions: ArrayLike) -> tuple[Cells, NDArray[np.float64], Flags, Flags, Info]:
        """Reveals a cell on each board. Those whose episode ends follow the `autoreset_mode`."""
        if not self._has_begun or self._mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded("a board has no episode running: call reset")
        observed, rewards, terminated, truncated = self._batch.step(actions)
        cells, info = self._present(*observed)
        if self._mode is AutoresetMode.NEXT_STEP:
            return cells, rewards, terminated, truncated, info
        self._ended = terminated | truncated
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

    @_in_turn
    def action_masks(self) -> Flags:
        """True at [board, action] for each action that reveals a hidden cell."""
        return self._batch.observe()[1].view(np.bool_)

    @_in_turn
    def risks(self, *, threads: int = 1) -> NDArray[np.float32]:
        """As for `MinesweeperEnv.risks`, at [board, y, x]."""
        return self._batch.risks(threads)

    @_in_turn
    def bot_actions(self, strength: str = "default", *, threads: int = 1) -> NDArray[np.int64]:
        """The action that `Bot(strength)` would take on each board, or 0 if its game is over."""
        return self._batch.bot_actions(strength, threads)

    @_in_turn
    def render(self) -> Any:
        """Each board as text or as pixels, by the `render_mode`."""
        if self.render_mode is None:
            return None
        return tuple(
            map(_RENDERERS[self.render_mode], map(self._batch.cells, range(self.num_envs)))
        )

    def _layouts(self, given: Any) -> list[Layout | None]:
        if _is_list_of_layouts(given):
            return [_layout(each, self._batch) for each in given]
        return [_layout(given, self._batch)] * self.num_envs

    def _present(self, cells: Cells, hidden: NDArray[np.int8], won: Flags) -> tuple[Cells, Info]:
        every = self._every.copy()
        return cells, {
            "action_mask": hidden,
            "_action_mask": every,
            "is_success": won,
            "_is_success": every,
        }
