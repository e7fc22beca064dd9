"""Threads wait their turn, and Ctrl-C stops a long call or a wait."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import minesweeper as ms


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


def test_threads_share_a_solution():
    board = ms.Board("expert", seed=1, first_click="opening")
    board.reveal(15, 8)
    solution = ms.solve(board)

    def ask():
        return [(solution.safe, solution.hint(), solution.outcomes(0, 0)) for _ in range(20)]

    assert together(ask, ask, ask) == 3 * [ask()]


@pytest.mark.parametrize("kind", [ms.Board, ms.Game])
def test_threads_share_bots_and_boards(kind):
    bots = [ms.Bot(), ms.Bot("fast")]
    boards = [kind("intermediate", seed=seed) for seed in range(6)]

    def player(bot):
        return lambda: [bot.play(board) for board in boards]

    def watch():
        for board in 10 * boards:
            ms.solve(board)
            bots[0].advise(board)
            assert board != kind(seed=99)

    *ends, _ = together(player(bots[0]), player(bots[0]), player(bots[1]), watch)
    assert ends == 3 * [[board.state for board in boards]]


def test_no_move_of_any_thread_is_lost():
    game = ms.Game("expert", seed=1)
    together(*(lambda y=y: [game.mark(x, y) for x in range(30)] for y in range(16)))
    assert (game.cells == ms.Cell.FLAG).all()


# Threads here change places only when one blocks or enters the engine, so no test needs a delay.
#
# Python raises KeyboardInterrupt after a call in any case. So the call returns into a `map`, which
# records the result of one that ran to its end before Python can run a handler.
PRELUDE = """
import os, signal, sys, threading
from functools import partial
import numpy as np
import minesweeper as ms

ENDLESS = 2**60
sys.setswitchinterval(1000)

def interrupt(call, handler=signal.default_int_handler):
    "Sends Ctrl-C once the call is under way, and checks that this stops it."
    signal.signal(signal.SIGINT, handler)
    gate = threading.Event()
    threading.Thread(target=lambda: (gate.wait(), signal.raise_signal(signal.SIGINT))).start()
    results = []
    try:
        gate.set()
        results.extend(map(partial.__call__, [call]))
    except KeyboardInterrupt:
        assert not results, "the call ran to its end"
    else:
        raise AssertionError("the call was not interrupted")

def endless_solution():
    return ms.solve(ms.Position(np.full((5, 6), 9), 6), budget=ENDLESS)

def huge_board():
    return ms.Board(width=2000, height=2000, mines=600_000, seed=1, lives=10**6)

def endless_game():
    return ms.Game("expert", seed=1, bbbv=(30, 31))

def scattered(side):
    "A game with a third of its safe cells open, which no budget can count."
    layout = ms.deal(width=side, height=side, mines=side * side // 4, seed=1)
    is_given = ~layout.mask & (np.random.default_rng(1).random((side, side)) < 0.3)
    return ms.Game.from_layout(layout, givens=[(x, y) for y, x in np.argwhere(is_given)])

def guessed(game):
    game.reveal(*np.argwhere(game.cells == ms.Cell.HIDDEN)[700][::-1])
    return game

def squares(side):
    "Overlapping squares of nine cells, with three mines in each."
    cells = np.arange(side * side).reshape(side, side)
    corners = range(0, side - 2, 2)
    return [(cells[y : y + 3, x : x + 3].flat, 3) for y in corners for x in corners]

def busy():
    solution = endless_solution()
    threading.Thread(target=solution.perfect_play, daemon=True).start()
    return solution
"""


def run(*lines):
    """Runs the lines in a process of its own, which takes along the threads left working."""
    script = "\n".join([PRELUDE, *lines, "os._exit(0)"])
    subprocess.run([sys.executable, "-c", script], check=True, timeout=100)


def test_a_signal_handler_that_uses_the_busy_object_raises():
    run(
        "import pytest",
        "solution = endless_solution()",
        "with pytest.raises(RuntimeError, match='inside a call'):",
        "    interrupt(partial(solution.perfect_play), lambda *_: solution.safe)",
        "assert solution.safe == []",
    )


@pytest.mark.parametrize(
    ("board", "call"),
    [
        ("endless_game()", "bot.step, board"),
        ("endless_game()", "bot.play, board"),
        ("huge_board()", "bot.play, board"),
        ("scattered(100)", "board.odds, budget=ENDLESS"),
    ],
)
def test_ctrl_c_leaves_the_objects_free_and_unchanged(board, call):
    run(
        "bot = ms.Bot()",
        f"board = {board}",
        "before = board.cells",
        f"interrupt(partial({call}))",
        "assert (board.cells == before).all()",
        "assert not getattr(board, 'assisted', False)",
        "assert bot.play(ms.Board(seed=1)) == ms.Bot().play(ms.Board(seed=1))",
    )


@pytest.mark.parametrize(
    "call",
    [
        "ms.deal, 'expert', bbbv=(30, 31), budget=ENDLESS",
        "ms.make_puzzle, 'expert', bbbv=(30, 31), budget=ENDLESS",
        "endless_game().reveal, 4, 4",
        "ms.solve, scattered(100), budget=ENDLESS",
        "guessed(scattered(100)).review, budget=ENDLESS",
        "endless_solution().perfect_play",
        "ms.deal(width=99, height=99, mines=2000, seed=1).fewest_clicks, budget=ENDLESS",
        "ms.deal(width=2000, height=2000, mines=800_000, seed=1).statistics",
        "ms.solve_constraints, 25 * 25, squares(25), budget=ENDLESS",
        "getattr, busy(), 'safe'",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    run(f"interrupt(partial({call}))")
