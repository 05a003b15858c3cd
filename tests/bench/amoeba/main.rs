//! Benchmarks of amoeba.

fn main() {}
