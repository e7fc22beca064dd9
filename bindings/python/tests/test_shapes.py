"""Shapes, lives, givens and puzzles."""

import pickle
import random

import numpy as np
import pytest

import minesweeper as ms

SHAPES = [
    ms.Shape(6, 4, grid=grid, wrap=wrap, holes=holes)
    for grid in ("square", "hex")
    for wrap in (False, True)
    for holes in ([], [(0, 0), (4, 1)])
]
each_shape = pytest.mark.parametrize("shape", SHAPES, ids=repr)


def copied(value):
    return pickle.loads(pickle.dumps(value))


def cells_of(shape):
    return [(x, y) for y in range(shape.height) for x in range(shape.width) if (x, y) in shape]


def test_a_shape_tells_its_cells():
    ring = ms.Shape.from_mask("...\n.#.\n...", grid="hex")
    assert ring == ms.Shape(3, 3, grid="hex", holes=[(1, 1)]) != ms.Shape(3, 3, holes=[(1, 1)])
    assert (ring.cell_count, ring.centre, ring.mask.split()) == (8, (1, 0), ["...", ".#.", "..."])
    assert ring.neighbours(0, 0) == [(1, 0), (0, 1)]
    assert (1, 1) not in ring and (-1, 0) not in ring


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ms.Shape(2, 5, wrap=True), "wrap"),
        (lambda: ms.Shape.from_mask("..\n."), "row"),
        (lambda: ms.Game("expert", shape=SHAPES[1]), "shape and mines"),
        (lambda: ms.Board(lives=0), "li[fv]e"),
        (lambda: ms.Layout([[0, 1]], SHAPES[0]), "the array is 2x1"),
        (lambda: ms.Layout([[0, 1]], ms.Shape.from_mask(".#")), "hole"),
        (lambda: ms.Position([[9, 1]], 0, ms.Shape.from_mask(".#")), "hole"),
        (lambda: ms.Position([[9, 15]], 0, ms.Shape(2, 1)), "hole"),
        (lambda: ms.Game.from_layout(ms.Layout([[0, 1]]), givens=[(1, 0)]), "mine"),
        (lambda: ms.read("1H", mines="some"), "unknown"),
    ],
)
def test_a_bad_argument_names_its_cause(call, cause):
    with pytest.raises(ms.Error, match=cause):
        call()


@each_shape
def test_everything_keeps_its_shape(shape):
    layout = ms.deal(shape=shape, mines=6, seed=1)
    for x, y in cells_of(shape):
        clue = sum(layout.mask[b, a] for a, b in shape.neighbours(x, y))
        assert layout.cells[y, x] == (ms.Cell.MINE if layout.mask[y, x] else clue)
    game = ms.Game(shape=shape, mines=6, seed=1, lives=2)
    game.reveal(*shape.centre)
    assert game.layout == layout == copied(layout) == ms.read(layout.write()).content
    position = ms.Position(game.cells, 6, shape)
    assert position == copied(position) == ms.read(position.write()).content
    for board in (layout, game, position, ms.Board.from_layout(layout), ms.Game.from_id(game.id)):
        assert copied(board).shape == shape
        assert [(x, y) for y, x in np.argwhere(board.cells == ms.Cell.HOLE)] == shape.holes
        assert repr(shape)[7:-1] in repr(board)
        assert ("margin-left" in board._repr_html_()) == (shape.grid == "hex")
    risks = copied(ms.solve(game)).risks
    assert np.array_equal(np.isnan(risks), game.cells != ms.Cell.HIDDEN)
    assert np.nansum(risks) == pytest.approx(6)


@each_shape
def test_a_board_pickles_after_any_moves(shape):
    draw = random.Random(1)
    for seed in range(40):
        board = ms.Board(shape=shape, mines=draw.choice([2, 8]), seed=seed, lives=1 + seed % 3)
        for _ in range(60):
            move = draw.choice([board.reveal, board.mark, board.mark] + [board.chord] * 6)
            if move(*draw.choice(cells_of(shape))) != "ignored":
                copy = copied(board)
                assert (str(copy), repr(copy), copy.hits) == (str(board), repr(board), board.hits)


def test_a_board_that_a_chord_lost_with_lives_to_pay_pickles():
    board = ms.Board.from_layout(ms.Layout([[1, 1, 1], [0, 0, 0], [0, 0, 0]]), lives=2)
    board.reveal(0, 0)
    board.reveal(1, 1)
    board.mark(0, 1)
    board.mark(2, 1)
    assert board.chord(1, 1) == "lost"
    assert (str(copied(board)), copied(board).hits) == (str(board), 3)


def test_lives_givens_and_flagging_round_outlast_a_copy():
    game = ms.Game.from_layout(ms.Layout([[0, 1, 0, 1, 0, 0]]), lives=3, givens=[(2, 0)])
    assert game.reveal(1, 0) == "hit"
    assert game.flag_round(2, 0) == "flagged"
    copy = copied(game)
    assert (str(copy).strip(), copy.givens) == ("HX2FHH", [(2, 0)])
    assert (copy.lives, copy.lives_left, copy.hits, copy.scores().hits) == (3, 2, 1, 1)
    replay = copied(copied(game.replay()))
    assert np.array_equal(replay.cells_at(), game.cells)
    assert replay.events == game.replay().events
    assert copied(ms.solve(game)).risks[0, 1] == 1


def test_a_board_that_was_won_after_a_hit_pickles():
    board = ms.Board.from_layout(ms.Layout([[1, 0, 1]]), lives=2)
    assert (board.reveal(0, 0), board.reveal(1, 0)) == ("hit", "won")
    assert (copied(board).state, copied(board).hits) == ("won", 1)


def test_opening_the_start_leaves_the_clock_waiting():
    game = ms.Game.from_layout(ms.Layout([[0, 1, 0]]), (0, 0))
    assert (game.open_start(), game.open_start(), game.scores().time_ms) == ("opened", None, 0)


@each_shape
def test_a_puzzle_has_one_solution_and_plays_as_a_game(shape):
    puzzle = ms.make_puzzle(shape=shape, mines=5, seed=1)
    assert copied(puzzle) == puzzle
    assert puzzle.position.mines is None
    solution = ms.solve(puzzle.position)
    assert solution.layouts == 1
    assert ms.Layout(solution.samples(1)[0], shape) == puzzle.layout
    game = ms.Game.from_puzzle(puzzle)
    assert np.array_equal(game.cells, puzzle.position.cells)
    assert ms.Bot().play(game) == "won"


def test_a_position_with_one_solution_plays_as_a_game():
    game = ms.Game.from_position(ms.Position([[1, 9, 1, 9]], None), lives=2)
    assert (game.cells.tolist(), game.lives_left) == ([[1, 9, 1, 9]], 2)
    assert game.reveal(3, 0) == "won"
    with pytest.raises(ms.Error, match="more than one solution"):
        ms.Game.from_position(ms.Position([[9, 1, 9]], None))
    with pytest.raises(ms.ImpossibleError):
        ms.Game.from_position(ms.Position([[1, 9, 0]], None))


def test_puzzles_are_read_and_written():
    link = "https://puzz.link/p?mines/3/2/1g2g.g"
    position = ms.read(link).content
    assert position == ms.Position([[1, 9, 2], [9, ms.Cell.HOLE, 9]], None)
    assert position.write("puzz-link").decode().strip() == link
    assert ms.read(position.write("pzprv3")).content == position


def test_a_legend_gives_a_shape():
    legend = {"hole": "_", "hit": "!"}
    position = ms.read("_!H\n1HH", legend=legend, grid="hex", mines="unknown").content
    assert position.shape == ms.Shape(3, 2, grid="hex", holes=[(0, 0)])
    assert (position.mines, position.hits) == (None, 1)
    assert ms.read("*..\n...\n...", wrap=True).content.cells[2, 2] == 1
