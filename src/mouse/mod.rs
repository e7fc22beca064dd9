//! The two-button mouse: presses, releases and moves in, moves on a board out.
