//! Starting a child, and repairing the machine after it.

mod directories;
mod launch;
mod machine;
mod packer;
mod settings;
mod variables;

pub use directories::{Directories, is_fixed};
pub use launch::launch;
pub use settings::{launcher_number, switch_character};
