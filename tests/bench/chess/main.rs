//! Benchmarks of chess.

fn main() {}
