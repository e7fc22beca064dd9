//! bot

fn main() {}
