//! Empty: it goes with its `mod` line.
