//! The graphics hardware, for `ui::pixels`.

pub mod adapters;
pub mod beam;
mod memory;
pub mod palette;
pub mod planes;
pub(super) mod shapes;
mod source;
pub mod switching;

pub use memory::Memory;
pub use shapes::{Rows, Switch, TEXT_COLORS};
pub use source::Source;
