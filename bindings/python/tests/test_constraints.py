import itertools

import numpy as np
import pytest

import minesweeper as ms


@pytest.mark.parametrize("total", [None, 3])
def test_constraints_agree_with_trying_every_layout(total):
    sets = [([0, 1, 3, 5, 6], 1), ([1, 2, 4, 6, 7], 3), ([2], 1), ([5], 0)]
    layouts = np.array(list(itertools.product([False, True], repeat=9)))
    for cells, mines in sets + ([] if total is None else [(range(9), total)]):
        layouts = layouts[layouts[:, cells].sum(1) == mines]
    risks = layouts.mean(0)
    solution = ms.solve_constraints(9, sets, total)
    np.testing.assert_allclose(solution.risks, risks)
    assert solution.layouts == len(layouts) == pytest.approx(10**solution.layouts_log10)
    assert solution.safe == np.flatnonzero(risks == 0).tolist()
    assert solution.mines == np.flatnonzero(risks == 1).tolist()
    samples = solution.samples(3000, seed=1)
    assert set(map(tuple, samples)) == set(map(tuple, layouts))
    np.testing.assert_allclose(samples.mean(0), risks, atol=0.04)


def test_cells_may_be_any_iterable():
    sets = [({0, 1}, 1), [np.array([1, 2]), 1], (range(2, 3), 1)]
    assert ms.solve_constraints(3, iter(sets)).mines == [0, 2]


@pytest.mark.parametrize(
    ("sets", "error", "cause"),
    [
        ([([0, 1], 1), ([0, 1], 2)], ms.ImpossibleError, "constraint"),
        ([([3], 1)], ms.Error, "cell 3"),
        ([(itertools.repeat(0), 1)], ms.Error, "twice"),
    ],
)
def test_bad_constraints_name_their_fault(sets, error, cause):
    with pytest.raises(error, match=cause):
        ms.solve_constraints(3, sets)
