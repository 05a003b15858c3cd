//! Benchmarks of spawn.

fn main() {}
