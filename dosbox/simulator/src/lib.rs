//! A strict 8086 simulator with 8088 clocks, and the benchmarks of the code generator.

#[cfg(feature = "tools")]
pub mod kernels;
#[cfg(feature = "tools")]
mod profile;
#[cfg(feature = "tools")]
pub mod profiler;
#[cfg(feature = "tools")]
mod report;
pub mod sim;

#[cfg(feature = "tools")]
pub use {profile::Profile, report::report};

/// A failure, with a sentence for the user.
pub type Error = Box<dyn std::error::Error + Send + Sync>;
