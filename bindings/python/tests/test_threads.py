"""Threads wait their turn, and Ctrl-C stops a long call or a wait."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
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


def endless_solution():
    return ms.solve(ms.Position(np.full((5, 6), 9), 6), budget=2**63)


def test_a_signal_handler_that_uses_the_busy_object_raises():
    solution = endless_solution()
    before = signal.signal(signal.SIGINT, lambda *_: solution.safe)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    try:
        with pytest.raises(RuntimeError, match="inside a call"):
            solution.perfect_play()
    finally:
        signal.signal(signal.SIGINT, before)
    assert solution.safe == []


# Python raises KeyboardInterrupt after a call in any case. So the call returns into a `map`, which
# records the result of one that ran to its end before Python can run a handler.
INTERRUPT = """
import os, signal, threading, time
from functools import partial
import numpy as np
import minesweeper as ms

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
    solution = ms.solve(ms.Position(np.full((5, 6), 9), 6), budget=2**63)
    threading.Thread(target=solution.perfect_play, daemon=True).start()
    time.sleep(0.1)
    return solution

ENDLESS = 2**60
call = {call}
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
results = []
try:
    results.extend(map(partial.__call__, [call]))
except KeyboardInterrupt:
    os._exit(len(results))
os._exit(2)
"""


@pytest.mark.parametrize(
    "call",
    [
        "ms.deal, 'expert', bbbv=(30, 31), budget=ENDLESS",
        "ms.make_puzzle, 'expert', bbbv=(30, 31), budget=ENDLESS",
        "endless_game().reveal, 4, 4",
        "ms.Bot().step, endless_game()",
        "ms.Bot().play, endless_game()",
        "ms.Bot().play, ms.Board(width=2000, height=2000, mines=600_000, seed=1, lives=10**6)",
        "ms.solve, scattered(100), budget=ENDLESS",
        "scattered(100).odds, budget=ENDLESS",
        "guessed(scattered(100)).review, budget=ENDLESS",
        "ms.solve(ms.Position(np.full((5, 6), 9), 6), budget=ENDLESS).perfect_play",
        "ms.deal(width=99, height=99, mines=2000, seed=1).fewest_clicks, budget=ENDLESS",
        "ms.deal(width=2000, height=2000, mines=800_000, seed=1).statistics",
        "ms.solve_constraints, 25 * 25, squares(25), budget=ENDLESS",
        "busy().hint",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    # A process of its own takes along the threads that are left working.
    script = INTERRUPT.format(call=f"partial({call})")
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
