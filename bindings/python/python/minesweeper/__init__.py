"""An exact, reproducible and fast Minesweeper engine.

A cell is (x, y) from 0 at the top left. Arrays are indexed [y, x], as images are.

>>> import minesweeper
>>> board = minesweeper.Board(width=9, height=4, mines=6, seed=3, first_click="opening")
>>> board.reveal(0, 0)
'opened'
>>> minesweeper.solve(board).hint().cell
(2, 2)
"""

import gymnasium

from ._engine import (
    Board,
    Bot,
    ConstraintSolution,
    Game,
    Layout,
    Position,
    Replay,
    Shape,
    Solution,
    __version__,
    deal,
    make_puzzle,
    read,
    solve,
    solve_constraints,
    trend,
)
from .codes import Cell, Input
from .errors import BudgetError, Error, FormatError, ImpossibleError
from .results import (
    Advice,
    Clicks,
    Explanation,
    File,
    Guess,
    Hint,
    Limits,
    Odds,
    Outcomes,
    Pace,
    PatternTime,
    Pause,
    PerfectPlay,
    Puzzle,
    ReplayScores,
    Review,
    Scores,
    Speed,
    Statistics,
    Step,
    Trend,
    WastedClick,
    Win,
)

__all__ = [
    "Advice",
    "Board",
    "Bot",
    "BudgetError",
    "Cell",
    "Clicks",
    "ConstraintSolution",
    "Error",
    "Explanation",
    "File",
    "FormatError",
    "Game",
    "Guess",
    "Hint",
    "ImpossibleError",
    "Input",
    "Layout",
    "Limits",
    "Odds",
    "Outcomes",
    "Pace",
    "PatternTime",
    "Pause",
    "PerfectPlay",
    "Position",
    "Puzzle",
    "Replay",
    "ReplayScores",
    "Review",
    "Scores",
    "Shape",
    "Solution",
    "Speed",
    "Statistics",
    "Step",
    "Trend",
    "WastedClick",
    "Win",
    "__version__",
    "deal",
    "make_puzzle",
    "read",
    "solve",
    "solve_constraints",
    "trend",
]

gymnasium.register(
    "Minesweeper-v0",
    entry_point="minesweeper.env:MinesweeperEnv",
    vector_entry_point="minesweeper.env:MinesweeperVectorEnv",
)
