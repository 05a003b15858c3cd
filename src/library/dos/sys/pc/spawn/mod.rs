//! Starting a child, and repairing the machine after it.

mod directories;
mod hand_over;
mod launch;
mod loader;
mod machine;
mod packer;
mod settings;
mod variables;

pub use directories::{Directories, is_fixed};
pub use hand_over::hand_over;
pub use launch::launch;
pub use loader::fetch_loader;
pub use settings::{environment_size, launcher_number, shell_takes_paths, switch_character};
