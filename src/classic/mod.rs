//! The game of the C tutorials, on their two bordered arrays.
