//! The simulator under the name that it was first released with.

pub use pilota_simulator::{Error, Profile, kernels, report, sim};
