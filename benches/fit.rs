//! fit

fn main() {}
