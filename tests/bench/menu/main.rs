//! Benchmarks of menu.

fn main() {}
