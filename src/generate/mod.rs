//! No-guess and 3BV-ranged layouts.
