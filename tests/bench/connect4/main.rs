//! Benchmarks of connect4.

fn main() {}
