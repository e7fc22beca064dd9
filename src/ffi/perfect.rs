//! perfect
