//! What the programs of the C tutorials call.

mod arrays;

// Not sections: minesweeper/classic/dialogue.h declares what they export.
mod bordered;
mod dialogue;
mod raw_array;
mod shape;
