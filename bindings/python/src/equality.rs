//! When two views are the same.

use minesweeper::{State, View};

/// Whether a player or a solver could tell nothing apart.
pub fn shows_the_same(ours: View<'_>, theirs: View<'_>) -> bool {
    ours.shape() == theirs.shape()
        && ours.mine_total() == theirs.mine_total()
        && ours.state() == theirs.state()
        && ours.lives_left() == theirs.lives_left()
        && (ours.state() != State::Undealt || ours.first_click() == theirs.first_click())
        && ours.cells().eq(theirs.cells())
}
