//! A strict 8086 simulator with 8088 clocks, and the benchmarks of the code generator.

pub mod kernels;
mod profile;
pub mod profiler;
mod report;
pub mod sim;

pub use profile::Profile;
pub use report::report;

/// A failure, with a sentence for the user.
pub type Error = Box<dyn std::error::Error + Send + Sync>;
