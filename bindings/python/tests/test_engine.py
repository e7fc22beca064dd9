import doctest
import inspect
import itertools
import os
import pickle
import time
from pathlib import Path

import numpy as np
import pytest

import minesweeper as ms


def layout(rows):
    return ms.read(rows.replace("/", "\n")).content


def test_the_docstring_and_the_readme_run():
    assert doctest.testmod(ms) == (0, 4)
    readme = Path(__file__).parent.parent / "README.md"
    results = doctest.testfile(str(readme), module_relative=False)
    assert results.attempted and not results.failed


def test_seeds_give_the_boards_and_ids_that_rust_gives():
    lines = Path(os.environ["DEALT_BY_RUST"]).read_text().splitlines()
    assert lines
    for seed, grade, game_id, rows in map(str.split, lines):
        asked = {"seed": int(seed), "difficulty": None if grade == "-" else grade}
        assert ms.deal("expert", start=(3, 4), **asked) == layout(rows)
        game = ms.Game("expert", **asked)
        game.reveal(3, 4)
        assert (game.id, game.verify()) == (game_id, "genuine")


def test_arrays_are_indexed_by_row_first():
    mines = ms.Layout(np.array([[0, 0], [0, 0], [1, 0]]).T)
    assert (mines.width, mines.height, str(mines)) == (3, 2, "..*\n...")
    assert mines.cells.tolist() == [[0, 1, ms.Cell.MINE], [0, 1, 1]]
    assert (mines.bbbv(), mines.openings(), mines.islands(), mines.zini()) == (2, 1, 1, 2)
    assert mines.fewest_clicks() == ms.Clicks(
        moves=[("reveal", 0, 0), ("reveal", 2, 1)], exact=True
    )
    assert mines._repr_html_().count("<td") == 6
    assert ms.read(mines.write("tatham", start=(0, 1))) == ms.File(
        content=mines, format="tatham", start=(0, 1)
    )


def test_the_solver_counts_and_samples():
    solution = ms.solve(ms.read("1?\n??", legend={"hidden": "?"}, mines=1).content)
    np.testing.assert_allclose(solution.risks, [[np.nan, 1 / 3], [1 / 3, 1 / 3]])
    assert (solution.exact, solution.layouts, solution.safe) == (True, 3, [])
    assert solution.outcomes(1, 1).chances[1] == pytest.approx(2 / 3)
    assert solution.perfect_play().win_chance == pytest.approx(1 / 3)
    samples = solution.samples(2000, seed=1, safe=[(1, 0)])
    np.testing.assert_allclose(samples.mean(0), [[0, 0], [0.5, 0.5]], atol=0.05)
    assert (samples == solution.samples(2000, seed=1, safe=[(1, 0)])).all()
    assert pickle.loads(pickle.dumps(solution)).layouts == 3


def test_the_mouse_reveals_on_release():
    game = ms.Game.from_layout(layout("..*.."))
    assert (game.mouse(ms.Input.LEFT_DOWN, 0.5, 0.5), game.pressed) == (None, [(0, 0)])
    game.cancel_mouse()
    assert (game.mouse(ms.Input.LEFT_UP, 0.5, 0.5), game.pressed) == (None, [])
    game.mouse(ms.Input.LEFT_DOWN, -1, 0)
    assert (game.mouse(ms.Input.LEFT_UP, 4.9, 0), str(game)) == ("opened", "HHH10")
    with pytest.raises(ms.Error, match="finite"):
        game.mouse(ms.Input.MOVE, float("nan"), 0)


def test_the_bot_wins_forgiving_games():
    for seed in range(10):
        game = ms.Game("expert", seed=seed, guesses="forgiving")
        assert ms.Bot().play(game) == "won" and game.assisted


@pytest.mark.parametrize("load", [ms.Game.load, lambda save: ms.read(save).content])
def test_the_clock_of_a_save_goes_on_without_the_time_in_between(load):
    began = time.monotonic()
    game = ms.Game.from_layout(layout(".*.*."))
    game.reveal(0, 0)
    time.sleep(0.05)
    save = game.save()
    saved = time.monotonic()
    time.sleep(0.1)
    resumed = time.monotonic()
    loaded = load(save)
    time.sleep(0.05)
    time_ms = loaded.scores().time_ms
    played = (saved - began) + (time.monotonic() - resumed)
    # Each of the two spans is rounded to a millisecond.
    assert 98 <= time_ms <= 1000 * played + 2


def test_a_game_becomes_a_replay_with_a_review():
    game = ms.Game.from_layout(layout(".*.*."))
    assert (game.reveal(0, 0), game.reveal(3, 0)) == ("opened", "lost")
    replay = ms.read(game.replay().write("rawvf")).content
    assert (replay.scores().outcome, replay.scores().left) == ("lost", 2)
    [guess] = replay.review().guesses
    assert (guess.cell, guess.forced, guess.risk) == ((3, 0), True, pytest.approx(1 / 3))
    assert pickle.loads(pickle.dumps(replay)).scores() == replay.scores()


@pytest.mark.parametrize("kind", [ms.Board, ms.Game])
def test_a_pickle_plays_on_as_its_original_does(kind):
    random = np.random.default_rng(0)
    for seed in range(120):
        board = kind(width=5, height=4, mines=seed % 6, seed=seed)
        for _ in range(30):
            copy = pickle.loads(pickle.dumps(board))
            move = random.choice(["reveal", "mark", "mark", "chord", "chord"])
            x, y = random.integers([5, 4])
            assert getattr(copy, move)(x, y) == getattr(board, move)(x, y)
            assert (str(copy), repr(copy), copy.layout) == (str(board), repr(board), board.layout)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: ms.Board("hard"), ms.Error, "intermediate or expert"),
        (lambda: ms.Board(width=9), ms.Error, "all of width, height and mines"),
        (lambda: ms.Board().reveal(9, 0), ms.Error, "off the 9x9 board"),
        (lambda: ms.Layout([[2]]), ms.Error, "not 0 or 1"),
        (lambda: ms.read("*.\n.q"), ms.FormatError, "line 2, column 2"),
        (
            lambda: ms.Game.from_id("MS041R0G40800GA0802YBG", limits=ms.Limits(cells=480)),
            ms.Error,
            "limit of 480",
        ),
        (lambda: ms.read("MS041R0G40800GA0802YBG"), ms.Error, "limit of 4194304"),
        (lambda: ms.solve(ms.Position([[2, 9]], 1)), ms.ImpossibleError, "clue"),
        (lambda: ms.deal("expert", bbbv=(1, 2), budget=1000), ms.BudgetError, "1000"),
        (lambda: ms.Layout([[0, 0, 1, 0]]).difficulty(0, 0, budget=0), ms.BudgetError, "0 steps"),
        (lambda: ms.solve(ms.Board()).samples(2**60), MemoryError, "no room"),
    ],
)
def test_an_error_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_no_argument_crashes_the_interpreter():
    game = ms.Game(seed=1)
    game.reveal(0, 0)
    things = [ms.Board(), game, game.layout, game.replay(), ms.solve(game), ms.Bot()]
    largest_u32 = 2**32 - 1
    values = [
        None,
        -1,
        0,
        largest_u32,
        2**64 - 1,
        1.5,
        "",
        "\ud800",
        b"\0",
        [],
        [[]],
        np.ones((2, 2)),
    ]
    calls = [ms.deal, ms.read, ms.solve, ms.Layout, ms.Position]
    calls += [getattr(each, name) for each in things for name in dir(each) if name[0] != "_"]
    argument_lists = [(), *itertools.product(values + things), *itertools.product(values, repeat=2)]
    answered = set()
    refused = set()
    for call, arguments in itertools.product(filter(callable, calls), argument_lists):
        try:
            inspect.signature(call).bind(*arguments)
        except TypeError:
            continue
        # A machine with enough memory would set about drawing these.
        if call.__name__ == "samples" and arguments[0] is largest_u32:
            continue
        # A panic would be a BaseException, which this lets through.
        try:
            call(*arguments)
            answered.add(call.__name__)
        except ms.Error:
            refused.add(call.__name__)
        except (TypeError, ValueError, OverflowError, MemoryError):
            pass
    # The arguments must get past Python's conversions, or the engine has seen none of them.
    assert answered & refused >= {"deal", "reveal", "chord", "mark", "difficulty"}
    assert refused >= {"read", "load", "from_id", "write", "outcomes", "Layout", "Position"}


def test_words_chat_and_sets_of_replays():
    mines = ms.read("-1 1 0", legend={"mine": "-1"}).content
    assert mines.write("discord", start=(2, 0)).decode() == "||💣||1️⃣0️⃣\n"
    evf = ms.read("Width: 2\nHeight: 1\n*0\n0 lc (24 8)\n0 lr (24 8)\n").content.write("evf")
    entry = b"a.evf\0" + len(evf).to_bytes(4, "big") + evf
    replays = ms.Replay.read_all(b"\0\0\0" + 2 * entry)
    assert [replay.scores().outcome for replay in replays] == ["won", "won"]
