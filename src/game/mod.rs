//! One sitting.
