//! Safe wrappers over the shim.

pub mod spawn;
mod start;
