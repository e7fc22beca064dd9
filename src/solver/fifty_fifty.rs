//! The small patterns that make a 50/50: two ways to place some mines that no clue tells apart.

/// An arrangement of cells, as steps right and down from its first. It is a 50/50 if the `walls` are all
/// mines or off the board, and the cells of exactly one side are mines. Swapping the sides then
/// changes no other cell's clue.
pub(crate) struct Arrangement {
    pub(crate) side_a: &'static [(i32, i32)],
    pub(crate) side_b: &'static [(i32, i32)],
    pub(crate) walls: &'static [(i32, i32)],
}

/// A pair across, a pair down and a square, with `#` for a wall.
///
/// ```text
/// # . . #     # # #     # . . #
/// # A B #     . A .     . A B .
/// # . . #     . B .     . B A .
///             # # #     # . . #
/// ```
pub(crate) const ARRANGEMENTS: [Arrangement; 3] = [
    Arrangement {
        side_a: &[(0, 0)],
        side_b: &[(1, 0)],
        walls: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Arrangement {
        side_a: &[(0, 0)],
        side_b: &[(0, 1)],
        walls: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Arrangement {
        side_a: &[(0, 0), (1, 1)],
        side_b: &[(1, 0), (0, 1)],
        walls: &[(-1, -1), (2, -1), (-1, 2), (2, 2)],
    },
];
