"""The plain values that calls take and return.

Most declare the fields of a report in the library's `src/report`. A field that an earlier release
lacked has a default, which is what that release's pickles then have.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, get_args, get_type_hints

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._engine import Game, Layout, Position, Replay

Pos = tuple[int, int]
Click = tuple[str, int, int]


@dataclass(frozen=True, kw_only=True)
class Limits:
    """The most that a game ID, a save or a file may ask for.

    None stands for the default: 4,194,304 cells, 40 million steps and any number of moves.
    Only a limit that is given keeps a save from opening.
    """

    cells: int | None = None
    moves: int | None = None
    steps: int | None = None


@dataclass(frozen=True, kw_only=True)
class File:
    """What `read` found. `start` is the first click, if the file names one."""

    content: Layout | Position | Game | Replay
    format: str
    start: Pos | None


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A pencil puzzle. `position` shows the numbers of the `givens`, and `layout` is the solution."""

    position: Position
    layout: Layout
    givens: list[Pos]
    difficulty: str


@dataclass(frozen=True, kw_only=True)
class Step:
    """One argument of an explanation: its clues, and the cells that it proves."""

    reason: str
    clues: list[Pos]
    safe: list[Pos]
    mines: list[Pos]
    pattern: str | None
    text: str


@dataclass(frozen=True, kw_only=True)
class Hint:
    """A cell to reveal, with the clues and the proved mines that its `text` argues from."""

    cell: Pos
    reason: str
    risk: float
    exact: bool
    clues: list[Pos]
    mines: list[Pos]
    text: str
    steps: Sequence[Step] = ()
    pattern: str | None = None
    stages: tuple[str, str, str] = ("", "", "")
    fifty_fifty: Sequence[Pos] = ()
    wrong_flags: Sequence[Pos] = ()


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """Why a cell is a `mine`, or else safe. The `stages` are where to look, why, and the move."""

    cell: Pos
    mine: bool
    grade: str
    pattern: str | None
    steps: list[Step]
    stages: tuple[str, str, str]


@dataclass(frozen=True, kw_only=True)
class Advice:
    """A bot's next move. `kind` is "reveal", "flag", "chord" or "unflag"."""

    kind: str
    cell: Pos
    risk: float
    exact: bool
    text: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Odds:
    """The chance that revealing each cell hits a mine, at [y, x]. An open cell or a hole has NaN."""

    risks: NDArray[np.float64]
    exact: bool

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Odds):
            return NotImplemented
        return self.exact == other.exact and np.array_equal(self.risks, other.risks, equal_nan=True)


@dataclass(frozen=True, kw_only=True)
class Outcomes:
    """The chances that a cell is safe and shows 0 to 8. A dead cell can show only one number."""

    chances: list[float]
    dead: bool


@dataclass(frozen=True, kw_only=True)
class PerfectPlay:
    """The best chance of winning, and every cell whose reveal keeps it."""

    win_chance: float
    moves: list[Pos]


@dataclass(frozen=True, kw_only=True)
class Statistics:
    """The measures of a layout that need no search."""

    bbbv: int
    openings: int
    islands: int
    zini: int
    human_zini: int


@dataclass(frozen=True, kw_only=True)
class Clicks:
    """A win, as "reveal", "flag" or "chord" with x and y. If it is `exact`, none is shorter."""

    moves: list[Click]
    exact: bool


@dataclass(frozen=True, kw_only=True)
class Scores:
    """How well a game was played. A quotient whose divisor is 0 is None."""

    time_ms: int
    clicks: int
    bbbv: int
    solved_bbbv: int
    bbbv_per_second: float | None
    efficiency: float | None
    hits: int = 0


@dataclass(frozen=True, kw_only=True)
class ReplayScores(Scores):
    """The scores of the ranking sites. `outcome` is "won", "lost" or "unfinished"."""

    outcome: str
    left: int
    right: int
    double: int
    effective: int
    flags: int
    path: float
    correctness: float | None
    throughput: float | None
    estimated_seconds: float | None
    rqp: float | None
    stnb: float | None


@dataclass(frozen=True, kw_only=True)
class Guess:
    """The opening of a cell that was not proved safe. It is `forced` if no cell was safe.

    `action` is the reveal or the chord, `move_risk` the chance that it would hit a mine, and
    `step` its place among the replay's events or the game's moves.
    """

    cell: Pos
    risk: float
    least_risk: float
    safest: Pos
    forced: bool
    exact: bool
    hit_mine: bool
    time_ms: int
    action: Click | None = None
    move_risk: float | None = None
    step: int | None = None
    avoidable: bool | None = None
    kind: str | None = None
    comment: str | None = None
    open_first: Sequence[Pos] = ()
    explanation: Sequence[Step] = ()


@dataclass(frozen=True, kw_only=True)
class Review:
    """A game's guesses. `luck` is the mines that they were expected to hit, less those they did.

    `pluck` is -log10 of `survival_chance`, or None if a guess was certain to lose. The
    `undecided_moves` may have been guesses, and are left out because the budget ran out.
    """

    guesses: list[Guess]
    survival_chance: float
    luck: float
    avoidable_guesses: int
    wasted_clicks: int
    exact: bool
    pluck: float | None = None
    undecided_moves: int | None = None
    hits: int = 0


@dataclass(frozen=True, kw_only=True)
class Pause:
    """The time before a move, and the deduction it needed. `reason` is None if the budget ran out."""

    action: Click
    length_ms: int
    reason: str | None
    pattern: str | None
    time_ms: int
    step: int


@dataclass(frozen=True, kw_only=True)
class WastedClick:
    """A click that was not effective, or was undone. `cell` is None if it was on no cell."""

    kind: str
    cell: Pos | None
    time_ms: int


@dataclass(frozen=True, kw_only=True)
class Pace:
    """The five longest pauses, and each wasted click. Only a win has `fewest_clicks`."""

    pauses: list[Pause]
    wasted: list[WastedClick]
    fewest_clicks: int | None
    fewest_clicks_exact: bool | None


@dataclass(frozen=True, kw_only=True)
class Speed:
    """What compares from one won game to the next, or the means of that over several."""

    time_ms: float
    bbbv_per_second: float | None
    efficiency: float | None


@dataclass(frozen=True, kw_only=True)
class Win(Speed):
    """A won game: its place among those given, and its date in seconds since 1970."""

    game: int
    played_at: int | None


@dataclass(frozen=True, kw_only=True)
class PatternTime:
    """The pauses before the moves that needed one pattern, or else one reason."""

    pattern: str
    moves: int
    median_ms: int
    total_ms: int


@dataclass(frozen=True, kw_only=True)
class Trend:
    """The wins in order, the means of their `earlier` and `later` half, and the slowest patterns.

    The wins are `by_date` if all have one, and else in the order given. Halves need two wins.
    """

    games: int
    wins: list[Win]
    by_date: bool
    earlier: Speed | None
    later: Speed | None
    patterns: list[PatternTime]
    undecided_moves: int


_field_types = cache(get_type_hints)


def _build(kind: Any, value: Any) -> Any:
    """A report from the engine, with each dict in it as the dataclass that `kind` declares."""
    if isinstance(value, dict):
        if isinstance(kind, UnionType):
            [kind] = set(get_args(kind)) - {NoneType}
        types = _field_types(kind)
        return kind(**{name: _build(types[name], field) for name, field in value.items()})
    if isinstance(value, list):
        [item_kind] = get_args(kind)
        return [_build(item_kind, item) for item in value]
    return value
