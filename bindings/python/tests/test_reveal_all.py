import copy

import numpy as np
import pytest

import minesweeper as ms

pytestmark = pytest.mark.parametrize("kind", [ms.Board, ms.Game])

FORMS = {
    "list": lambda solution: solution.safe,
    "array": lambda solution: np.array(solution.safe, dtype=np.uint8),
    "flipped argwhere": lambda solution: np.argwhere(solution.risks == 0)[:, ::-1],
    "mask": lambda solution: solution.risks == 0,
    "mask by columns": lambda solution: np.asfortranarray(solution.risks == 0),
    "mask of lists": lambda solution: (solution.risks == 0).tolist(),
    "mask of any bytes": lambda solution: (np.uint8(solution.risks == 0) * 2).view(bool),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_safe_cells_in_any_form_open_as_one_by_one(kind, form):
    board = kind("expert", seed=3, first_click="opening")
    board.reveal(4, 4)
    solution = ms.solve(board)
    assert len(solution.safe) > 1
    one_by_one = copy.copy(board)
    for x, y in solution.safe:
        one_by_one.reveal(x, y)
    assert board.reveal_all(FORMS[form](solution)) == "opened"
    assert str(board) == str(one_by_one)


def test_the_type_tells_a_mask_from_pairs_of_the_same_shape(kind):
    layout = ms.Layout([[0, 0], [0, 1]])
    cells = np.array([[1, 0], [1, 0]])
    for given, shown in [(cells, "H1\nHH"), (cells == 1, "1H\n1H")]:
        board = kind.from_layout(layout)
        board.reveal_all(given)
        assert str(board) == shown


def test_the_first_cell_deals_and_none_deals_nothing(kind):
    board, single = kind("beginner", seed=1), kind("beginner", seed=1)
    for none in [[], (), np.empty((0, 2), int), np.zeros((9, 9), bool)]:
        assert (board.reveal_all(none), board.state) == ("opened", "undealt")
    board.reveal_all([(4, 5), (0, 0)])
    single.reveal(4, 5)
    assert board.layout == single.layout


def test_the_cells_after_the_end_stay_shut(kind):
    board = kind.from_layout(ms.Layout([[0, 1, 0]]))
    assert (board.reveal_all([(0, 0), (1, 0), (2, 0)]), str(board)) == ("lost", "1XH")
    assert board.reveal_all([(2, 0)]) == "ignored"


@pytest.mark.parametrize(
    ("cells", "error", "cause"),
    [
        ([(0, 0), (3, 0)], ms.Error, r"\(3, 0\)"),
        ([(0, 0), (-1, 0)], OverflowError, r"cells\[1\] is \[-1, 0\]"),
        ([(0, 0), (2**32, 0)], OverflowError, "4294967296"),
        (np.array([(0, 2**64 - 1)], np.uint64), OverflowError, "18446744073709551615"),
        ([(0, 0), (1,)], ValueError, "sequence"),
        ([(0, 0), (0.5, 0)], TypeError, "float64"),
        ((0, 0), ms.Error, r"integers of shape \(2,\)"),
        (np.ones((2, 3), int), ms.Error, r"boolean mask, not integers of shape \(2, 3\)"),
        (np.ones((3, 2), bool), ms.Error, r"must be \(2, 3\), not \(3, 2\)"),
        (np.ones(6, bool), ms.Error, r"not \(6,\)"),
        (np.zeros((2, 3)), TypeError, "float64"),
        (np.nonzero([[0, 0, 1], [1, 0, 0]]), TypeError, "pass the mask itself"),
        ({(0, 0)}, TypeError, "not set"),
        (None, TypeError, "not NoneType"),
    ],
)
def test_bad_cells_open_none(kind, cells, error, cause):
    board = kind.from_layout(ms.Layout([[0, 1, 0], [0, 0, 0]]))
    with pytest.raises(error, match=cause):
        board.reveal_all(cells)
    assert str(board) == "HHH\nHHH"
