//! The code generator's tests: whatever Rust computes natively, it must compute on an 8086.

mod benchmarks;
mod cross_check;
mod errors;
mod examples;
mod float_routines;
mod folders;
mod harness;
mod interrupts;
mod published;
mod random;
mod simulator;
mod volatile;
mod wide_arithmetic;
