"""A copy, a deep copy and a pickle equal their original, and answer as it does."""

import copy
import pickle

import numpy as np
import pytest

import minesweeper as ms

UPK = "Width: 3\nHeight: 1\nMode: UPK\nProgram: Sweeper\n*00\n0 lc (40 8)\n0 lr (40 8)\n"


@pytest.fixture(params=[copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def duplicate(request):
    return request.param


def stages(kind, seed):
    """A board before each of some random moves, with every rule and end among the seeds."""
    random = np.random.default_rng(seed)
    rule = ["any", "safe", "opening"][seed % 3]
    board = kind(
        width=5, height=4, mines=1 + seed % 5, seed=seed, first_click=rule, lives=1 + seed % 4
    )
    for _ in range(25):
        yield board
        move = random.choice(["reveal", "reveal", "mark", "mark", "chord"])
        getattr(board, move)(*random.integers([5, 4]))


def test_every_class_equals_its_copy_and_no_other(duplicate):
    def one_of_each(number):
        game = ms.Game(seed=number, no_guess=True)
        game.reveal(4, 4)
        return [
            game,
            ms.Board(seed=number),
            ms.Board.from_layout(game.layout),
            game.layout,
            game.replay(),
            ms.Position(game.cells, 10),
            ms.Shape(4, 4, grid="hex", holes=[(number, 0)]),
            ms.Bot(style=["no-flags", "efficient"][number]),
            ms.solve(game),
            ms.solve_constraints(2, [([0, 1], number)]),
            ms.make_puzzle(width=5, height=4, mines=4, seed=number),
            ms.Limits(steps=number),
            game.odds(),
            game.hint(),
        ]

    for original, other in zip(one_of_each(0), one_of_each(1), strict=True):
        assert duplicate(original) == original != other
        if type(original).__module__ == "minesweeper":
            assert hash(duplicate(original)) == hash(original)


@pytest.mark.parametrize("kind", [ms.Board, ms.Game])
def test_a_board_equals_its_copy_until_one_of_them_moves(kind, duplicate):
    for seed in range(20):
        for board in stages(kind, seed):
            twin = duplicate(board)
            assert twin == board
            if twin.mark(0, 0) != "ignored":
                assert twin != board


@pytest.mark.parametrize("kind", [ms.Board, ms.Game])
def test_boards_on_given_mines_have_hashes_of_their_own_that_last(kind):
    boards = [kind.from_layout(ms.deal(seed=seed)) for seed in range(20)]
    hashes = [hash(board) for board in boards]
    assert len(set(hashes)) == 20
    for board in boards:
        ms.Bot().play(board)
    assert [hash(board) for board in boards] == hashes


def test_a_copied_game_keeps_its_pause_and_what_was_undone(duplicate):
    game = ms.Game(seed=1)
    game.reveal(4, 4)
    game.undo()
    game.pause()
    twin = duplicate(game)
    assert twin == game and twin.paused
    with pytest.raises(ms.Error, match="pause"):
        twin.reveal(0, 0)
    twin.resume()
    assert twin.redo()


def test_a_copied_solution_answers_the_same_in_every_state(duplicate):
    states = set()
    for seed in range(40):
        for board in stages(ms.Board, seed):
            solution = ms.solve(board, budget=10_000 + seed)
            twin = duplicate(solution)
            assert (twin, repr(twin), twin.hint()) == (solution, repr(solution), solution.hint())
            np.testing.assert_array_equal(twin.risks, solution.risks)
            np.testing.assert_array_equal(twin.samples(2, seed=1), solution.samples(2, seed=1))
            states.add(board.state)
    assert states == {"undealt", "playing", "won", "lost"}


def test_a_copied_solution_keeps_its_conditions(duplicate):
    solution = ms.solve(ms.read("2x2x1\n1H\nHH").content)
    half = duplicate(solution.given(safe=[(1, 0)]))
    assert half == solution.given(safe=[(1, 0)]) != solution
    assert (solution.layouts, half.layouts, half.risks[1, 1]) == (3, 2, 0.5)
    assert half.hint() == solution.hint()
    assert duplicate(half.given(mines=[(0, 1)])).safe == [(1, 0), (1, 1)]
    assert not half.samples(20, seed=1)[:, 0, 1].any()
    with pytest.raises(ms.ImpossibleError):
        half.given(mines=[(1, 0)])


def test_a_copied_solution_keeps_its_budget_and_its_trust(duplicate):
    position = ms.read("3x1x1\nFHH").content
    assert duplicate(ms.solve(position, trust_flags=True)).safe == [(1, 0), (2, 0)]
    with pytest.raises(ms.BudgetError, match="7 steps"):
        duplicate(ms.solve(ms.Board(width=5, height=4, mines=4), budget=7)).perfect_play()


@pytest.mark.parametrize(
    "open_game",
    [
        lambda game, limits: ms.Game.from_id(game.id, limits=limits),
        lambda game, limits: ms.read(game.id, limits=limits).content,
        lambda game, limits: ms.Game.load(ms.Game.from_id(game.id).save(), limits=limits),
        lambda game, limits: ms.read(ms.Game.from_id(game.id).save(), limits=limits).content,
    ],
)
def test_a_copied_game_keeps_its_limits(open_game, duplicate):
    game = ms.Game("intermediate", seed=1, no_guess=True)
    game.reveal(4, 4)
    with pytest.raises(ms.Error, match="limit of 5"):
        duplicate(open_game(game, ms.Limits(steps=5))).open_start()
    assert duplicate(open_game(game, None)).open_start() == "opened"


def test_a_game_equals_its_loaded_save():
    game = ms.Game("intermediate", seed=1)
    for _ in range(3):
        assert ms.Game.load(game.save()) == game == ms.read(game.save()).content
        assert ms.Game.load(game.save(), limits=ms.Limits(steps=5)) == game
        earlier = game.save()
        ms.Bot().step(game)
        assert ms.Game.load(earlier) != game


def test_a_copied_replay_keeps_its_mode_and_its_program(duplicate):
    replay = ms.read(UPK).content
    assert b"upk" in replay.write("rawvf").lower()
    evf = replay.write("evf")
    entry = b"a.evf\0" + len(evf).to_bytes(4, "big") + evf
    for original in [
        replay,
        ms.read(UPK.encode("utf-16")).content,
        *ms.Replay.read_all(b"\0\0\0" + 2 * entry),
    ]:
        twin = duplicate(duplicate(original))
        assert (twin, twin.write("rawvf")) == (original, original.write("rawvf"))
