"""The dataclasses say what the engine gives, and still take what earlier releases pickled."""

import dataclasses
import pickle
import time
import types
import typing
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pytest

import minesweeper as ms

# A Beginner board of 8x8 is the smallest that has every score.
REPLAY = """Width: 8
Height: 8
Mines: 10
Board:
0*0*0000
00000000
00000000
00000000
00000000
00000000
00000000
********
0.00 lc (8 8)
0.00 lr (8 8)
2.00 lc (56 8)
2.00 lr (56 8)
"""
DATED = """Timestamp: 1600000000
Width: 3
Height: 1
Mines: 1
Board:
0*0
0.00 lc (8 8)
0.00 lr (8 8)
2.00 lc (40 8)
2.00 lr (40 8)
"""


def check(value, kind, fields):
    """Asserts that `value` has the type `kind` all through. Notes in `fields` which have a value."""
    origin = typing.get_origin(kind)
    arguments = typing.get_args(kind)
    if origin is types.UnionType:
        [kind] = set(arguments) - {type(None)}
        if value is not None:
            check(value, kind, fields)
    elif origin in (list, Sequence):
        assert type(value) is list
        for item in value:
            check(item, arguments[0], fields)
    elif origin is tuple:
        assert type(value) is tuple
        for item, item_kind in zip(value, arguments, strict=True):
            check(item, item_kind, fields)
    else:
        assert type(value) is kind
        if dataclasses.is_dataclass(kind):
            for name, field_kind in typing.get_type_hints(kind).items():
                field = getattr(value, name)
                check(field, field_kind, fields)
                fields[kind.__name__, name] |= field not in (None, [])


def rash_win(seed):
    """A game that opens the safe cells in reading order, and wastes a click."""
    game = ms.Game("beginner", seed=seed, no_guess=True)
    game.reveal(4, 4)
    game.chord(4, 4)
    time.sleep(0.002)
    for y, x in np.argwhere(~game.layout.mask):
        if game.cells[y, x] == ms.Cell.HIDDEN:
            game.reveal(x, y)
    return game


def test_a_report_has_the_declared_fields_and_types():
    replay = ms.read(REPLAY).content
    wrong_flag = ms.read("3x2x2\n121\nHFH").content
    coin_toss = ms.read("2x2x1\n11\nHH").content
    pattern = ms.Game.from_layout(ms.read("*.*\n...\n...").content)
    pattern.reveal(0, 2)
    pattern.reveal(1, 0)
    games = [rash_win(seed) for seed in range(3)]
    dated = ms.read(DATED).content
    reports = [
        (replay.scores(), ms.ReplayScores),
        (replay.review(), ms.Review),
        (replay.layout.statistics(), ms.Statistics),
        (replay.layout.fewest_clicks(), ms.Clicks),
        (ms.solve(ms.Position([[1, 9, 1, 9, 9]], 2)).hint(), ms.Hint),
        (ms.solve(wrong_flag).hint(), ms.Hint),
        (ms.solve(coin_toss).hint(), ms.Hint),
        (ms.solve(wrong_flag).explain("wrong-flag"), ms.Explanation),
        (ms.Bot().advise(coin_toss), ms.Advice),
        (games[0].scores(), ms.Scores),
        *((game.review(), ms.Review) for game in games),
        (games[0].pace(), ms.Pace),
        (pattern.pace(), ms.Pace),
        (ms.trend(games), ms.Trend),
        (ms.trend([dated]), ms.Trend),
    ]
    fields = defaultdict(bool)
    for report, kind in reports:
        check(report, kind, fields)
    # None, or an empty list, shows nothing of a field's type.
    assert [field for field, has_value in fields.items() if not has_value] == []


def test_a_pickled_replay_keeps_its_date():
    replay = pickle.loads(pickle.dumps(ms.read(DATED).content))
    assert replay.played_at == ms.trend([replay]).wins[0].played_at == 1_600_000_000


def test_the_results_that_release_1_1_pickled_load():
    pickled = Path(__file__).with_name("results-1.1.0.pickle").read_bytes()
    hint, scores, review = pickle.loads(pickled)
    assert (hint.cell, hint.clues) == ((1, 0), [(0, 0)])
    assert scores == ms.Scores(
        time_ms=4000, clicks=2, bbbv=3, solved_bbbv=1, bbbv_per_second=0.25, efficiency=0.5
    )
    [guess] = review.guesses
    assert (guess.cell, guess.risk, guess.step) == ((0, 0), 0.5, None)
    # A field that the pickle lacks, and that has no default, would raise here.
    for result in (hint, guess, review):
        assert dataclasses.replace(result) == result


def test_odds_and_reviews_follow_the_rules_of_the_game_within_a_budget():
    layout = ms.deal("beginner", seed=1, start=(4, 4))
    game = ms.Game.from_layout(layout, (4, 4))
    odds = game.odds()
    assert (odds.risks[4, 4], odds.exact, game.assisted) == (0, True, True)
    assert odds.risks[0, 0] == pytest.approx(10 / 80)
    game.reveal(0, 0)
    for played in (game, game.replay()):
        assert 10 ** -played.review().pluck == pytest.approx(70 / 80)
        assert played.review(budget=0).undecided_moves == 1
