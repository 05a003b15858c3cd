//! Benchmarks of games.

fn main() {}
