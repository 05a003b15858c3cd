//! Benchmarks of zrf.

fn main() {}
