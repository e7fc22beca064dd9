//! The small shapes that make a coin toss: two ways to place some mines that no clue tells apart.

/// A shape as steps right and down from its first cell. It is a toss if the `walls` are all mines or
/// off the board, and either the `heads` or the `tails` are mines but not both. Swapping the two
/// then changes no other cell's clue.
pub(crate) struct Shape {
    pub(crate) heads: &'static [(i32, i32)],
    pub(crate) tails: &'static [(i32, i32)],
    pub(crate) walls: &'static [(i32, i32)],
}

/// ```text
/// # . . #     # # #     # . . #
/// # H T #     . H .     . H T .
/// # . . #     . T .     . T H .
///             # # #     # . . #
/// ```
pub(crate) const TOSS_SHAPES: [Shape; 3] = [
    Shape {
        heads: &[(0, 0)],
        tails: &[(1, 0)],
        walls: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        heads: &[(0, 0)],
        tails: &[(0, 1)],
        walls: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        heads: &[(0, 0), (1, 1)],
        tails: &[(1, 0), (0, 1)],
        walls: &[(-1, -1), (2, -1), (-1, 2), (2, 2)],
    },
];
