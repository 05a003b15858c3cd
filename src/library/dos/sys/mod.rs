//! The one place that knows the target. Both sides have the same modules with the same operations;
//! the public modules above them hold the documentation, the checks and all shared logic.

#[cfg(not(target_arch = "msp430"))]
mod native;
#[cfg(target_arch = "msp430")]
mod pc;

#[cfg(not(target_arch = "msp430"))]
pub use native::*;
#[cfg(target_arch = "msp430")]
pub use pc::*;
